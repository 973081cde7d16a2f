"""A clause's overt subject, and what its predicate says of a missing one."""

from dsense.anaphora.agreement import ANIMATE, UNKNOWN, Traits, agrees, filled
from dsense.anaphora.lexicon import Lexicon
from dsense.clauses import Clause, is_finite, morphology
from dsense.document import Token

_NUMBERS = {"sg": "Sing", "pl": "Plur"}
_SUBJECTS = ("nsubj", "csubj")
_NOT_ARGUMENTS = ("CCONJ", "SCONJ", "PUNCT", "ADV", "ADJ")
_NOUNS = ("NOUN", "PROPN")


def subject_of(clause: Clause, lexicon: Lexicon) -> int | None:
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


def implied_subject(clause: Clause, lexicon: Lexicon) -> Traits:
    """Person and number from the predicate's ending, and animacy from its meaning."""
    marked = morphology(clause, lexicon.profile)
    traits = Traits("2", "Sing") if marked.mood == "Imp" else UNKNOWN
    if marked.person is not None:
        traits = Traits(marked.person[0], _NUMBERS[marked.person[1:]])
    predicate = clause.sentence.tokens[clause.predicate]
    sentient = _is_active("sentient-verbs", predicate, lexicon) or _is_active("transitive-verbs", predicate, lexicon)
    return filled(traits, ANIMATE) if sentient else traits


def _is_active(listed: str, verb: Token, lexicon: Lexicon) -> bool:
    return verb.upos == "VERB" and lexicon.lists_word(listed, verb.lemma) and "Pass" not in verb.feats.get("Voice", "")


def shares_subject(clause: Clause, word: int, lexicon: Lexicon) -> bool:
    """Whether the word is the predicate, or a part of the clause that cannot have a subject of its own."""
    token = clause.sentence.tokens[word]
    if word == clause.predicate or word not in clause.words:
        return True
    if token.deprel.startswith(("root", "compound", "xcomp", "aux", "cop")):
        return True
    return token.upos == "VERB" and lexicon.fold(token.form).endswith(tuple(lexicon.words("same-subject-endings")))


def _by_case(clause: Clause, lexicon: Lexicon) -> int | None:
    """An automatic tree often takes a bare object or a time for the subject, so case and agreement check it."""
    tokens = clause.sentence.tokens
    unlabelled = None
    for word in clause.words:
        token = tokens[word]
        if word == clause.predicate:
            continue
        if token.deprel.startswith(_SUBJECTS):
            if shares_subject(clause, token.head - 1, lexicon) and _can_be_subject(clause, word, lexicon):
                return word
        elif unlabelled is None and token.upos in _NOUNS and token.feats.get("Case", "Nom") == "Nom":
            likely = _is_stray_object(clause, word) or _stands_free(clause, word, lexicon)
            unlabelled = word if likely and _can_be_subject(clause, word, lexicon) else None
    return unlabelled


def _can_be_subject(clause: Clause, word: int, lexicon: Lexicon) -> bool:
    tokens = clause.sentence.tokens
    token, predicate = tokens[word], tokens[clause.predicate]
    finite = is_finite(predicate)
    if token.feats.get("Case", "Nom") not in (("Nom",) if finite else ("Nom", "Gen")):
        return False
    if token.upos in ("PRON", "PROPN"):
        return True
    is_modifier = token.upos in ("ADJ", "ADV") and token.feats.get("Number") != "Plur"
    if token.feats.get("VerbForm") == "Conv" or (is_modifier and not _is_animate(token, lexicon)):
        return False
    if lexicon.lists_word("inert", token.lemma) and not _is_active("time-verbs", predicate, lexicon):
        return predicate.upos != "VERB" and word == clause.words[0]
    if finite and predicate.feats.get("Person") in ("1", "2"):
        return lexicon.lists_word("and", tokens[word + 1].form) if word < clause.predicate else False
    if not _is_active("transitive-verbs", predicate, lexicon):
        return True
    if any(tokens[other].feats.get("Case") == "Acc" for other in clause.words):
        return True
    # The verb lacks its object. That is a caseless noun just before it, or a thing whose accusative looks possessive.
    if not _is_animate(token, lexicon):
        return word + 1 != clause.predicate and ("Person[psor]" not in token.feats or _has_object(clause))
    leads = all(tokens[other].upos in _NOT_ARGUMENTS for other in clause.words if other < word)
    return word + 1 != clause.predicate or leads or token.feats.get("Number") == "Plur"


def _has_object(clause: Clause) -> bool:
    return any(clause.sentence.tokens[word].deprel.startswith(("obj", "ccomp", "compound")) for word in clause.words)


def _is_stray_object(clause: Clause, word: int) -> bool:
    """The object of a predicate that can have none."""
    token, predicate = clause.sentence.tokens[word], clause.sentence.tokens[clause.predicate]
    objectless = predicate.upos != "VERB" or "Pass" in predicate.feats.get("Voice", "")
    return objectless and token.deprel == "obj" and token.head - 1 == clause.predicate


def _stands_free(clause: Clause, word: int, lexicon: Lexicon) -> bool:
    """A person or animal that is no part of a compound, and is not governed by a postposition."""
    tokens = clause.sentence.tokens
    token = tokens[word]
    if not _is_animate(token, lexicon):
        return False
    if token.deprel.startswith(("flat", "conj", "appos", "vocative")) or (word and tokens[word - 1].upos == "DET"):
        return False
    if word + 1 < len(tokens):
        after = tokens[word + 1]
        in_compound = token.head == word + 2 and "Person[psor]" in after.feats and "Person[psor]" not in token.feats
        if after.upos == "ADP" or (in_compound and token.upos == "NOUN"):
            return False
        if word + 1 == clause.predicate and token.upos == "NOUN" and "Person[psor]" not in token.feats:
            return False  # a bare object, or the complement of *become*
    owner = next((other for other in range(word + 1, clause.predicate) if tokens[other].upos == "VERB"), None)
    return owner is None or word == clause.words[0] or shares_subject(clause, owner, lexicon)


def _is_animate(token: Token, lexicon: Lexicon) -> bool:
    lemma = lexicon.fold(token.lemma)
    if token.upos == "PROPN":
        return agrees(lexicon.tables["names"].get(lemma, UNKNOWN), ANIMATE)
    traits = lexicon.noun(lemma, lemma)
    return bool(traits.animacy) and agrees(traits, ANIMATE)
