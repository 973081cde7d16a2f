"""A clause's overt subject, and what its predicate says of a missing one."""

from collections.abc import Sequence

from dsense.core.document import Token, is_finite
from dsense.lang.agreement import ANIMATE, UNKNOWN, Traits, agrees, filled
from dsense.lang.clauses import Clause
from dsense.lang.gazetteer import Gazetteer
from dsense.lang.morphology import morphology

_NUMBERS = {"sg": "Sing", "pl": "Plur"}
_SUBJECTS = ("nsubj", "csubj")
_NOT_ARGUMENTS = ("CCONJ", "SCONJ", "PUNCT", "ADV", "ADJ")
_QUOTES = frozenset('"“”«»')
_NOUNS = ("NOUN", "PROPN")


def subject_of(clause: Clause, lexicon: Gazetteer) -> int | None:
    """The position of the subject's head, which may be an expletive or a clause."""
    if lexicon.follows("subject-by-case"):
        return _by_case(clause, lexicon)
    tokens, expletive = clause.sentence.tokens, None
    for word in clause.words:
        if tokens[word].head - 1 == clause.predicate:
            if tokens[word].deprel.startswith(_SUBJECTS):
                return word
            if tokens[word].deprel == "expl":
                expletive = word
    return expletive


def implied_subject(clause: Clause, lexicon: Gazetteer) -> Traits:
    """Person and number from the predicate's ending, and animacy from its meaning."""
    marked = morphology(clause, lexicon.profile)
    traits = Traits("2", "Sing") if marked.mood == "Imp" else UNKNOWN
    if marked.person is not None:
        traits = Traits(marked.person[0], _NUMBERS[marked.person[1:]])
    return filled(traits, ANIMATE) if _wants_agent(clause, lexicon) else traits


def _is_active(listed: str, verb: Token, lexicon: Gazetteer) -> bool:
    return verb.upos == "VERB" and lexicon.lists_word(listed, verb.lemma) and "Pass" not in verb.feats.get("Voice", "")


def shares_subject(clause: Clause, word: int, lexicon: Gazetteer) -> bool:
    """Whether the word is the predicate, or a part of the clause that cannot have a subject of its own."""
    token = clause.sentence.tokens[word]
    if word == clause.predicate or word not in clause.words:
        return True
    if token.deprel.startswith(("root", "compound", "xcomp", "aux", "cop")):
        return True
    return token.upos == "VERB" and lexicon.fold(token.form).endswith(tuple(lexicon.words("same-subject-endings")))


def _by_case(clause: Clause, lexicon: Gazetteer) -> int | None:
    """An automatic tree often takes an object or a time for the subject, so case, agreement and animacy check it."""
    tokens = clause.sentence.tokens
    labelled = unlabelled = None
    for word in _outside_quotation(clause):
        token = tokens[word]
        if token.deprel.startswith(_SUBJECTS):
            if labelled is None and shares_subject(clause, token.head - 1, lexicon):
                labelled = word if _can_be_subject(clause, word, lexicon) else None
        elif unlabelled is None and token.upos in _NOUNS and token.feats.get("Case", "Nom") == "Nom":
            likely = _is_stray_object(clause, word) or _stands_free(clause, word, lexicon)
            unlabelled = word if likely and _can_be_subject(clause, word, lexicon) else None
    if labelled is None or unlabelled is None:
        return unlabelled if labelled is None else labelled
    doubted = _wants_agent(clause, lexicon) and tokens[labelled].upos == "NOUN" and unlabelled < labelled
    return unlabelled if doubted and not _is_animate(tokens[labelled], lexicon) else labelled


def _outside_quotation(clause: Clause) -> Sequence[int]:
    """The clause's words, less its predicate and any direct speech that the predicate reports."""
    tokens = clause.sentence.tokens
    marks = [word for word in range(clause.predicate) if tokens[word].form in _QUOTES]
    quoted = range(marks[0], marks[-1]) if marks and len(marks) % 2 == 0 else ()
    return [word for word in clause.words if word != clause.predicate and word not in quoted]


def _wants_agent(clause: Clause, lexicon: Gazetteer) -> bool:
    predicate = clause.sentence.tokens[clause.predicate]
    return _is_active("sentient-verbs", predicate, lexicon) or _is_active("transitive-verbs", predicate, lexicon)


def _can_be_subject(clause: Clause, word: int, lexicon: Gazetteer) -> bool:
    tokens = clause.sentence.tokens
    token, predicate = tokens[word], tokens[clause.predicate]
    finite, adjacent = is_finite(predicate), word + 1 == clause.predicate
    if token.feats.get("Case", "Nom") not in (("Nom",) if finite else ("Nom", "Gen")):
        return False
    if token.feats.get("VerbForm") == "Conv" or _is_dependent(tokens, word, lexicon):
        return False
    if token.upos in ("PRON", "PROPN"):
        return True
    if finite and predicate.feats.get("Person") in ("1", "2"):
        return word < clause.predicate and lexicon.lists_word("and", tokens[word + 1].form)
    if _is_animate(token, lexicon):
        if _is_hidden_object(clause, word, lexicon):
            return False
        # Just before a transitive verb that has no other object, it is that object unless it leads the clause.
        leads = all(tokens[other].upos in _NOT_ARGUMENTS for other in clause.words if other < word)
        return leads or not adjacent or token.feats.get("Number") == "Plur" or not _lacks_object(clause, lexicon)
    if token.upos in ("ADJ", "ADV") and token.feats.get("Number") != "Plur":
        return False
    if lexicon.lists_word("inert", token.lemma):
        if predicate.upos == "VERB":
            return adjacent and _is_active("time-verbs", predicate, lexicon)
        return word == clause.words[0]
    if ("Person[psor]" in token.feats or "VerbForm" in token.feats) and _wants_agent(clause, lexicon):
        return False  # an accusative that looks possessive, a body part in a phrase of manner, or an infinitive
    # A thing before a transitive verb is its bare object, unless something else can be.
    between = tokens[word + 1 : clause.predicate]
    is_thing = lexicon.noun(lexicon.fold(token.lemma), "").animacy == "Inan"
    last_bare = not any(other.upos == "NOUN" and other.feats.get("Case", "Nom") == "Nom" for other in between)
    return not ((is_thing or last_bare) and _lacks_object(clause, lexicon))


def _is_hidden_object(clause: Clause, word: int, lexicon: Gazetteer) -> bool:
    """A noun in mid-clause whose possessive can be an accusative, where the verb has nothing else for an object."""
    tokens = clause.sentence.tokens
    if tokens[word].feats.get("Person[psor]") != "3" or word == clause.words[0]:
        return False
    before = tokens[word - 1]
    if before.upos in ("PUNCT", "CCONJ") or before.feats.get("Case") == "Gen":
        return False
    has_complement = any(tokens[other].deprel in ("obj", "ccomp", "xcomp") for other in clause.words)
    return not has_complement and _lacks_object(clause, lexicon)


def _is_dependent(tokens: Sequence[Token], word: int, lexicon: Gazetteer) -> bool:
    """A caseless word that the next one claims: a quantifier, half of a doubled adverb, a postposition's object."""
    end = word + 1
    while end < len(tokens) - 1 and tokens[end].deprel == "flat":
        end += 1
    if end == len(tokens):
        return False
    token, after = tokens[word], tokens[end]
    if after.upos == "NOUN" and lexicon.lists_word("plural-quantifiers", token.form):
        return True
    if token.upos == "NOUN" and token.lemma in (after.lemma, word and tokens[word - 1].lemma):
        return True
    # *With* also joins two subjects.
    joins = lexicon.lists_word("and", after.form) and any(other.upos != "VERB" for other in tokens[end + 1 : end + 2])
    return lexicon.lists_word("caseless-postpositions", after.form) and not joins


def _lacks_object(clause: Clause, lexicon: Gazetteer) -> bool:
    tokens = clause.sentence.tokens
    transitive = _is_active("transitive-verbs", tokens[clause.predicate], lexicon)
    return transitive and not any(tokens[word].feats.get("Case") == "Acc" for word in clause.words)


def _is_stray_object(clause: Clause, word: int) -> bool:
    """The object of a predicate that can have none."""
    token, predicate = clause.sentence.tokens[word], clause.sentence.tokens[clause.predicate]
    objectless = predicate.upos != "VERB" or "Pass" in predicate.feats.get("Voice", "")
    return objectless and token.deprel == "obj" and token.head - 1 == clause.predicate


def _stands_free(clause: Clause, word: int, lexicon: Gazetteer) -> bool:
    """A person or animal that is no part of a compound, and no bare object."""
    tokens = clause.sentence.tokens
    token = tokens[word]
    if not _is_animate(token, lexicon):
        return False
    if token.deprel.startswith(("flat", "conj", "appos", "vocative")):
        return False
    after = tokens[min(word + 1, len(tokens) - 1)]
    if token.deprel == "amod" and lexicon.lists_word("one", after.form):
        return False
    # *The miller the seed* and *the miller's seed* are spelt alike; a verb in want of an agent settles it.
    in_compound = token.head == word + 2 and after.upos in _NOUNS and token.upos == "NOUN"
    if in_compound and (_is_animate(after, lexicon) or after.upos == "PROPN" or not _wants_agent(clause, lexicon)):
        return False
    if token.deprel == "obj" and word + 1 == clause.predicate and _is_active("transitive-verbs", after, lexicon):
        return False
    if word + 1 == clause.predicate and token.upos == "NOUN" and "Person[psor]" not in token.feats:
        return (
            after.upos == "VERB"
            and after.lemma not in lexicon.profile.light_verbs
            and not _lacks_object(clause, lexicon)
        )
    owner = next((other for other in range(word + 1, clause.predicate) if tokens[other].upos == "VERB"), None)
    return owner is None or word == clause.words[0] or shares_subject(clause, owner, lexicon)


def _is_animate(token: Token, lexicon: Gazetteer) -> bool:
    if token.upos == "PROPN":
        return agrees(lexicon.tables["names"].get(lexicon.fold(token.lemma), UNKNOWN), ANIMATE)
    return lexicon.names_living(token.lemma)
