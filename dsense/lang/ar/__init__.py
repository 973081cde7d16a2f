"""Arabic."""

from dsense.lang.language import JOINERS, Language
from dsense.lang.profiles import Profile

_SMALL_ALIF = "\N{ARABIC LETTER SUPERSCRIPT ALEF}"
_DIACRITICS = [*range(0x610, 0x61B), 0x640, *range(0x64B, 0x660), *range(0x6D6, 0x6EE), ord("`")]
_VARIANTS = {
    **dict.fromkeys([*_DIACRITICS, *map(ord, JOINERS)], ""),
    **dict.fromkeys(map(ord, "أإآٱ" + _SMALL_ALIF), "ا"),
    **dict.fromkeys(map(ord, "ىی"), "ي"),
}


class Arabic(Language):
    def _fold(self, word: str) -> str:
        # A small alif over a final ya only says how that letter is read.
        return super()._fold(word).replace("ى" + _SMALL_ALIF, "ى").translate(_VARIANTS)


ARABIC = Arabic(Profile("ar", "cp1256", pro_drop=True, negations=frozenset(["لا", "لم", "لن", "ليس"])))
