"""Punjabi, in Gurmukhi."""

from dsense.lang.language import JOINERS, Language
from dsense.lang.profiles import Profile

_VARIANTS = str.maketrans(
    "\N{GURMUKHI TIPPI}", "\N{GURMUKHI SIGN BINDI}", "\N{GURMUKHI ADDAK}\N{GURMUKHI SIGN NUKTA}" + JOINERS
)


class Punjabi(Language):
    def _fold(self, word: str) -> str:
        return super()._fold(word).translate(_VARIANTS)


PUNJABI = Punjabi(Profile("pa", pro_drop=True, head_final=True, negations=frozenset(["ਨਹੀਂ", "ਨਾ"])))
