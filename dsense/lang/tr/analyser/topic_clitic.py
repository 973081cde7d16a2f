"""Tells -(y)sA as the topic clitic *ise* (*bense*, "as for me") from the conditional copula (*hastaysa*, "if ill").

The two are spelt alike and the treebanks tag them alike, so the tagger cannot learn the difference. A topic is the
first phrase of a clause that goes on to a predicate of its own. A conditional is itself the predicate of a clause.
"""

import re
from collections.abc import Sequence
from itertools import takewhile

from dsense.core.document import Token, is_finite
from dsense.core.tree import NOUNS
from dsense.lang.tr.letters import plain

ENDINGS = frozenset({"sa", "se", "SA", "SE"})

_COPULA = "+Cop+Cond+A3sg"
_NOMINAL = (*NOUNS, "PRON")
_SUFFIX = re.compile("['’]?(?:(?<=[aeıioöuüâîû'’])y)?s[ae]$", re.IGNORECASE)
# No copula follows an accusative (*dergiyiyse*) or a name without an apostrophe (*Aliyse*), so the tagger takes these
# for unknown words. Vowel harmony tells them from a name such as *Rümeysa*.
_ON_UNKNOWN = re.compile(r"\w\w(?:[aıou]ysa|[eiöü]yse)$")
_TIMES = {"şimdi", "bugün", "dün", "yarın", "sonra", "bazen", "sabah", "akşam", "gece", "gündüz"}
# These and the words that follow are spelt as `plain` gives them.
_ADVERBS = {"nedense", "neredeyse", "nerdeyse", "oysa", "gerekse"}
_IF = {"eger", "sayet"}
_AFTER_CONDITIONAL = {"de", "da", "bile", "dahi", "ve", "veya", "ya", "diye", *_IF}


def host(form: str) -> str:
    """The word without the clitic."""
    return _SUFFIX.sub("", form)


def is_topic(sentence: Sequence[Token], word: int) -> bool:
    token, before = sentence[word], sentence[:word]
    if not may_be_host(token):
        return False
    if _cannot_be_predicate(token):
        return True
    after = [it for it in sentence[word + 1 :] if it.upos != "PUNCT"]
    if not after or plain(after[0].form) in _AFTER_CONDITIONAL:
        return False
    if any(plain(it.form) in _IF for it in before) or not _opens_clause(token, before):
        return False
    return sentence[-1].form != "?" and not _may_be_consequence(next(filter(is_finite, after), None), token)


def may_be_host(token: Token) -> bool:
    """A topic is a noun phrase or a time. An adjective, a tensed verb or a question word is a predicate."""
    if token.feats.get("PronType") == "Int" or plain(token.form) in _ADVERBS:
        return False
    if not token.xpos.endswith(_COPULA):
        return token.upos in NOUNS and not is_finite(token) and bool(_ON_UNKNOWN.search(token.form))
    if token.upos == "VERB":  # *kalanlarsa* is a noun phrase, but *gitmektense* is a converb
        return token.feats.get("Case", "Abl") != "Abl"
    return token.upos in _NOMINAL or "Person[psor]" in token.feats or token.lemma in _TIMES


def _cannot_be_predicate(token: Token) -> bool:
    """As a predicate, a pronoun of the first or second person would have its ending: *bensem*, "if it is me"."""
    return host(plain(token.form)) in ("ben", "sen", "biz", "siz")


def _opens_clause(token: Token, before: Sequence[Token]) -> bool:
    """Whether only its own modifiers precede it. A conditional may have a subject there: *babası doktorsa*."""
    for modifier in takewhile(lambda it: not _ends_clause(it), reversed(before)):
        if modifier.upos in ("PUNCT", "CCONJ"):
            continue
        if not _modifies(modifier, token):
            return False
        if _heads_relative_clause(modifier):  # what stands before it may be its own
            return True
        token = modifier if modifier.upos in _NOMINAL else token
    return True


def _ends_clause(token: Token) -> bool:
    return is_finite(token) or token.lemma in ("var", "yok") or token.form in (";", ":")


def _heads_relative_clause(word: Token) -> bool:
    is_participle = word.feats.get("VerbForm") == "Part" and word.feats.get("Case", "Nom") == "Nom"
    return is_participle or word.xpos.endswith("Rel")


def _modifies(word: Token, head: Token) -> bool:
    case = word.feats.get("Case")
    if case == "Gen" and not _heads_relative_clause(word):
        return "Person[psor]" in head.feats
    if head.upos == "PRON" or word.lemma == "bir":  # a pronoun takes no attribute, and a topic is seldom indefinite
        return False
    if word.upos in ("DET", "ADJ", "NUM") or _heads_relative_clause(word):
        return True
    in_compound = head.feats.get("Person[psor]") == "3" and word.upos != "PRON" and "Person[psor]" not in word.feats
    return case == "Nom" and (in_compound or word.upos == head.upos == "PROPN")


def _may_be_consequence(predicate: Token | None, token: Token) -> bool:
    """What follows from a condition is asked for or foretold, and seldom reported as a fact."""
    if predicate is None:
        return False
    feats = predicate.feats
    if any(mood in feats.get("Mood", "") for mood in ("Imp", "Opt", "Nec")):
        return True
    foretells = feats.get("Tense") == "Fut" or (feats.get("Aspect"), feats.get("Tense")) == ("Hab", "Pres")
    if not foretells or token.lemma in _TIMES:
        return False
    # A bare noun and a place are the usual predicates: *öğrenciyse indirim alır*, *evdeyse uğrarız*.
    return feats.get("Person") != "3" or token.xpos == "Noun" + _COPULA or token.feats.get("Case") == "Loc"
