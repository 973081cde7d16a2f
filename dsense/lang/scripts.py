"""Letters and marks that writers of a language use interchangeably, or leave out."""

_ARABIC_MARKS = [*range(0x610, 0x61B), 0x640, *range(0x64B, 0x660), *range(0x6D6, 0x6EE), ord("`")]
_JOINERS = [0x200C, 0x200D, 0x200E, 0x200F]
_ARABIC = {
    **dict.fromkeys([*_ARABIC_MARKS, *_JOINERS], ""),
    **dict.fromkeys(map(ord, "أإآٱ\N{ARABIC LETTER SUPERSCRIPT ALEF}"), "ا"),
    **dict.fromkeys(map(ord, "ىی"), "ي"),
}
_GURMUKHI = {
    **dict.fromkeys([*map(ord, "\N{GURMUKHI ADDAK}\N{GURMUKHI SIGN NUKTA}"), *_JOINERS], ""),
    ord("\N{GURMUKHI TIPPI}"): "\N{GURMUKHI SIGN BINDI}",
}
_VARIANTS = {"ar": _ARABIC, "pa": _GURMUKHI}


def without_variants(word: str, lang: str) -> str:
    if lang not in _VARIANTS:
        return word
    # A small alif over a final ya only says how that letter is read.
    return word.replace("ى\N{ARABIC LETTER SUPERSCRIPT ALEF}", "ى").translate(_VARIANTS[lang])
