"""Frees a subject that an automatic analysis has taken for a modifier or an object, in a head-final language.

A subject has no case ending, and neither has the first half of a compound; an accusative can look like a possessive.
"""

from collections.abc import Sequence

from dsense.core.document import Token, is_finite
from dsense.lang.gazetteer import Gazetteer

_MODIFIERS = ("nmod", "amod", "compound")
_NOUNS = ("NOUN", "PROPN")


def case_of(token: Token) -> str:
    return token.feats.get("Case", "Nom")


def as_subject(tokens: Sequence[Token], word: int, lexicon: Gazetteer) -> Token | None:
    """The word as a caseless noun, if it opens its clause and is better read as the subject."""
    token = tokens[word]
    if token.upos not in ("NOUN", "ADJ") or "VerbForm" in token.feats or word + 1 == len(tokens):
        return None
    if (
        case_of(token) == "Dat"
        and lexicon.fold(token.form) in lexicon.tables["nouns"]
        and lexicon.names_living(token.form)
    ):
        # The whole word names a person, so its last vowel is no dative.
        subject = token._replace(lemma=lexicon.fold(token.form), feats={**token.feats, "Case": "Nom"})
    elif case_of(token) == "Acc" and _is_false_accusative(tokens, word, lexicon):
        subject = token._replace(feats={**token.feats, "Case": "Nom", "Person[psor]": "3"})
    elif case_of(token) == "Nom" and token.deprel.startswith(_MODIFIERS) and _cannot_modify(tokens, word, lexicon):
        subject = token._replace(upos="NOUN")
    else:
        return None
    return subject if not lexicon.lists_word("inert", token.lemma) and _opens_clause(tokens, word, lexicon) else None


def _opens_clause(tokens: Sequence[Token], word: int, lexicon: Gazetteer) -> bool:
    """Only adverbials come before it."""
    for before in reversed(tokens[:word]):
        if is_finite(before):
            break
        is_argument = before.upos in (*_NOUNS, "PRON") and case_of(before) in ("Nom", "Acc", "Dat")
        if is_argument and not lexicon.lists_word("inert", before.lemma):
            return False
    return True


def _is_false_accusative(tokens: Sequence[Token], word: int, lexicon: Gazetteer) -> bool:
    verb = next((token for token in tokens[word:] if token.upos == "VERB"), None)
    if verb is None or not is_finite(verb) or "Cau" in verb.feats.get("Voice", ""):
        return False
    certain = "Person[psor]" in tokens[word].feats or tokens[word].form.endswith(tuple(lexicon.words("accusatives")))
    return not certain and lexicon.lists_word("intransitive-verbs", verb.lemma)


def _cannot_modify(tokens: Sequence[Token], word: int, lexicon: Gazetteer) -> bool:
    token, after = tokens[word], tokens[word + 1]
    living, possessed = lexicon.names_living(token.lemma), "Person[psor]" in after.feats
    if (token.upos == "ADJ" and not living) or lexicon.lists_word("plural-quantifiers", token.form):
        return False
    if token.feats.get("Person[psor]") in ("1", "2"):
        return after.upos != "PROPN"  # but for *my uncle Ali*
    if after.upos == "DET":
        return living and not lexicon.lists_word("one", after.form)
    if after.upos not in _NOUNS:
        return after.upos in ("ADV", "NUM", "PRON")
    if lexicon.lists_word("inert", after.lemma) and (not possessed or "Person[psor]" in token.feats):
        return True
    if not living:
        return False
    if after.upos == "PROPN" or lexicon.names_living(after.lemma):
        return possessed and case_of(after) != "Nom"  # otherwise it is a title or an epithet
    # A person begins a compound far less often than a clause, so only a compound that could be the subject holds.
    return not possessed or case_of(after) != "Nom" or is_finite(after) or after.deprel == "nmod:poss"
