"""What one word shows of where a sentence ends, before the text has been cut into sentences."""

from functools import lru_cache

from dsense.core.document import Token, is_finite
from dsense.lang.language import Language

_LEANING = ("CCONJ", "SCONJ", "ADP", "DET", "ADV", "AUX")


@lru_cache(1 << 14)
def word_alone(word: str, language: Language) -> Token | None:
    """The first token of a word that is analysed by itself; None in a language without an analyser."""
    sentences = language.analyser.analyse(word, syntax=False) if language.analyser else ()
    return sentences[0].tokens[0] if sentences else None


def leans_on_next(last: Token) -> bool:
    """Whether its part of speech needs a word after it."""
    return last.upos in _LEANING and not is_finite(last)


def is_unfinished(last: Token) -> bool:
    """Whether a sentence can hardly end in this word."""
    feats = last.feats
    if is_finite(last):
        return last.upos == "AUX" and "Cnd" in feats.get("Mood", "")
    return leans_on_next(last) or feats.get("VerbForm") in ("Conv", "Part") or feats.get("Case") in ("Gen", "Ins")


def is_closing_verb(last: Token) -> bool:
    return is_finite(last) and not is_unfinished(last)
