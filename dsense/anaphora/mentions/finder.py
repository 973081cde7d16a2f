"""The one mention finder: the referring expressions of a clause."""

from collections.abc import Sequence
from functools import lru_cache

from dsense.anaphora.mentions.mention import ARGUMENTS, Mention, Role
from dsense.anaphora.mentions.turkish import evokes, is_counted, is_degree
from dsense.anaphora.mentions.turkish_subjects import implied_subject, shares_subject, subject_of
from dsense.core.document import Token
from dsense.lang.agreement import UNKNOWN, Traits, filled
from dsense.lang.clauses import Clause
from dsense.lang.gazetteer import Gazetteer

_ROLES: dict[str, Role] = {
    "nsubj": "subject",
    "expl": "subject",
    "obj": "object",
    "iobj": "indirect",
    "obl": "oblique",
    "advmod": "oblique",
    "nmod": "modifier",
    "dislocated": "oblique",
    "vocative": "modifier",
    "orphan": "modifier",
}
_INSIDE_PHRASE = frozenset(
    {"flat", "fixed", "compound", "goeswith", "det", "amod", "nummod", "case", "mark", "reparandum"}
)
_NOMINAL = frozenset({"NOUN", "PROPN", "PRON"})
_NEVER = frozenset({"PUNCT", "ADP", "AUX", "CCONJ", "SCONJ", "PART"})
_THIRD = Traits(person="3")


def find_mentions(clause: Clause, number: int, lexicon: Gazetteer, null_subject: bool) -> list[Mention]:
    """In text order, a null subject first. `number` is the sentence's position in its document."""
    tokens = clause.sentence.tokens
    subject = subject_of(clause, lexicon)
    pronouns, inert, fold = lexicon.tables["pronouns"], lexicon.words("inert"), lexicon.fold
    selective = lexicon.follows("evoking-rules")
    found = [_null_subject(clause, number, lexicon)] if subject is None and null_subject else []
    nouns: dict[int, Mention] = {}
    for word in clause.words:
        token = tokens[word]
        if token.upos in _NEVER:
            continue
        form = fold(token.form)
        if not selective and form in inert:
            continue
        relation = token.deprel.partition(":")[0]
        if (
            token.upos == "PRON"
            or "Poss" in token.feats
            or (form in pronouns and not _is_homonym(token, form, lexicon))
        ):
            mention = _pronoun(token, form, relation, number, word, lexicon)
        elif _heads_noun_phrase(token, relation) or (word == subject and relation != "csubj"):
            mention = _noun(token, form, number, word, lexicon)
        else:
            continue
        if mention is None or (selective and is_degree(tokens, word, lexicon)):
            continue
        mention.role, mention.governor = ("subject", clause.predicate) if word == subject else role_of(tokens, word)
        if selective and word != subject:
            _attach_by_case(mention, clause, lexicon)
        if mention.form in ("noun", "name"):
            if selective and is_counted(tokens, word, lexicon):
                mention.traits = mention.traits._replace(number="Sing,Plur")
            if word == subject and selective:
                found += _null_possessor(tokens, mention)
            if selective and not evokes(clause, word, mention.role, lexicon):
                continue
            nouns[word] = mention
        found.append(mention)
    return _with_phrases(found, nouns, clause, lexicon) if nouns else found


def _is_homonym(token: Token, form: str, lexicon: Gazetteer) -> bool:
    """A name or noun that is spelt like a pronoun, once case and accents are folded: *Hans*, *IT*."""
    if token.upos == "PROPN":
        return form not in lexicon.words("inflected")
    return token.upos == "NOUN" and lexicon.lists_word("inert", token.lemma)


def _heads_noun_phrase(token: Token, relation: str) -> bool:
    if token.upos not in _NOMINAL:
        return relation in ("nsubj", "obj")
    return relation not in _INSIDE_PHRASE or token.feats.get("Case") == "Gen"


def role_of(tokens: Sequence[Token], word: int) -> tuple[Role, int]:
    token = tokens[word]
    if token.deprel == "conj" and tokens[token.head - 1].upos in _NOMINAL:
        token = tokens[token.head - 1]
    relation = token.deprel.partition(":")[0]
    if token.deprel.endswith(":poss") or "Poss" in token.feats:
        return "possessor", token.head - 1
    if relation in ("conj", "appos", "dep", "list"):
        return "modifier", token.head - 1
    return _ROLES.get(relation, "predicate"), token.head - 1


def _attach_by_case(mention: Mention, clause: Clause, lexicon: Gazetteer) -> None:
    """Give the clause's predicate what an infinitive or converb governs, since the two have one subject."""
    token, tokens = mention.token, clause.sentence.tokens
    case = token.feats.get("Case", "Nom")
    own = shares_subject(clause, mention.governor, lexicon)
    if mention.role == "subject" and own:
        mention.role = "oblique" if case not in ("Nom", "Acc") else "object"
    if mention.form == "pronoun":
        if lexicon.lists_word("locally-bound", token.lemma):
            mention.role = "modifier"
            return
        # An overt pronoun is not the subject even as a possessor; only a relative clause sets it free.
        if case == "Gen" or not tokens[mention.governor].deprel.startswith("acl"):
            own, mention.role = True, mention.role if mention.role in ARGUMENTS[1:] else "oblique"
    if own and mention.role in ARGUMENTS:
        mention.governor = clause.predicate


def _marked(token: Token, suffix: str = "") -> Traits:
    feats = token.feats
    return Traits(feats.get("Person" + suffix, ""), feats.get("Number" + suffix, ""), feats.get("Gender" + suffix, ""))


def _pronoun(token: Token, form: str, relation: str, number: int, word: int, lexicon: Gazetteer) -> Mention | None:
    feats = token.feats
    possessive = "Poss" in feats
    if (
        not possessive
        and (token.upos == "DET" or relation in _INSIDE_PHRASE)
        and form not in lexicon.words("inflected")
    ):
        return None
    if feats.get("PronType") in ("Rel", "Int", "Int,Rel"):
        return None
    traits = lexicon.tables["pronouns"].get(form)
    listed = traits is not None
    if traits is None:
        if feats.get("PronType", "Prs" if "Person" in feats else "") != "Prs":
            # *Somebody* and *many* introduce a referent; *each other* does not.
            introduces = feats.get("PronType", "Ind") in ("Ind", "Tot", "Dem") and not possessive
            return _noun(token, form, number, word, lexicon) if introduces else None
        # A possessive's own gender and number may be those of the thing possessed.
        traits = _marked(token, "[psor]" if "Number[psor]" in feats else "")
        traits = traits._replace(person=traits.person or feats.get("Person", ""))
    traits = filled(traits, _THIRD)
    if traits.person != "3":
        return Mention(number, word, token, "participant", "modifier", traits, traits.person + traits.number)
    reflexive = form in lexicon.words("reflexives") or (not listed and "Reflex" in feats)
    return Mention(number, word, token, "reflexive" if reflexive else "pronoun", "modifier", traits)


def _noun(token: Token, form: str, number: int, word: int, lexicon: Gazetteer) -> Mention:
    feats, is_name = token.feats, token.upos == "PROPN"
    # One plural suffix serves *their book*, *their books* and *her books*.
    count = "Sing,Plur" if feats.get("Number[psor]") == "Plur" and feats.get("Person[psor]") == "3" else None
    key, traits = _entry(lexicon, form, token.lemma, is_name, count or feats.get("Number", ""), feats.get("Gender", ""))
    return Mention(number, word, token, "name" if is_name else "noun", "modifier", traits, key)


@lru_cache(maxsize=1 << 15)
def _entry(lexicon: Gazetteer, form: str, lemma: str, is_name: bool, number: str, gender: str) -> tuple[str, Traits]:
    key = form if lemma == "_" else lexicon.fold(lemma)
    listed = lexicon.noun(key, form)
    if is_name:
        names = lexicon.tables["names"]
        listed = filled(names.get(key) or names.get(form, UNKNOWN), lexicon.tables["nouns"].get(key, UNKNOWN))
    traits = filled(Traits("3", number, gender), listed)
    if is_name and not traits.number:
        traits = traits._replace(number="Sing")
    if traits.number != "Plur" and key in lexicon.words("notional-plurals"):
        traits = traits._replace(number="Sing,Plur")
    return key + "+" * (traits.number == "Plur"), traits


def _null_subject(clause: Clause, number: int, lexicon: Gazetteer) -> Mention:
    predicate = clause.sentence.tokens[clause.predicate]
    traits = implied_subject(clause, lexicon)
    key = traits.person + traits.number if traits.person in ("1", "2") else ""
    return Mention(number, clause.predicate, predicate, "null", "subject", traits, key, clause.predicate, True, "∅")


def _null_possessor(tokens: Sequence[Token], owned: Mention) -> list[Mention]:
    """*Her daughter* realises the mother too, where only a suffix says *her*."""
    traits = _marked(owned.token, "[psor]")
    if traits.person == "3":
        before = tokens[max(0, owned.word - 3) : owned.word]
        in_compound = before and before[-1].upos in _NOMINAL and before[-1].head == owned.word + 1
        if in_compound or any(token.feats.get("Case") == "Gen" for token in before):
            return []
    elif not traits.person:
        return []
    key = "" if traits.person == "3" else traits.person + traits.number
    return [Mention(owned.sentence, owned.word, owned.token, "null", "possessor", traits, key, owned.word, True, "∅")]


def _with_phrases(found: list[Mention], nouns: dict[int, Mention], clause: Clause, lexicon: Gazetteer) -> list[Mention]:
    """Let names and titles describe the head that they belong to, and add a plural for each coordination."""
    tokens = clause.sentence.tokens
    grouped = set()
    for word in clause.words:
        token = tokens[word]
        head = nouns.get(token.head - 1)
        if head is None or token.upos not in _NOMINAL:
            continue
        if token.deprel == "conj" and head.word not in grouped:
            grouped.add(head.word)
            plural = Traits("3", "Plur", animacy=head.traits.animacy)
            key = f"{head.key}&{lexicon.fold(token.lemma)}"
            group = Mention(head.sentence, head.word, head.token, "group", head.role, plural, key, head.governor)
            found.insert(found.index(head), group)
        elif _describes(token, word, head):
            part = _noun(token, lexicon.fold(token.form), head.sentence, word, lexicon)
            head.traits = filled(head.traits, Traits(sex=part.traits.sex, animacy=part.traits.animacy))
            if part.form == "name":
                head.form, head.key = "name", f"{head.key} {part.key}" if head.form == "name" else part.key
            if word in nouns and nouns[word] in found:
                found.remove(nouns[word])
                nouns[word] = head
    return found


def _describes(token: Token, word: int, head: Mention) -> bool:
    if token.deprel in ("appos", "nmod:desc") or token.deprel.startswith("flat"):
        return True
    is_title = token.deprel == "nmod" and word == head.word - 1 and token.upos == "NOUN"
    return is_title and head.token.upos == "PROPN" and token.feats.get("Case") != "Gen"
