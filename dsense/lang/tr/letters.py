"""Turkish letter case and the spellings that count as the same word."""

import re
import unicodedata

# Turkish text that was decoded as Western European has the Icelandic letters that share its bytes.
_RESTORED = str.maketrans("ýþðÝÞÐ’‘ʼ`´", "ışğİŞĞ'''''", "\ufeff\u00ad\u200b")
_BROKEN_WORD = re.compile(r"(?<=\w)[-\u00ad\u2010][^\S\n]*\n\s*(?=\w)")
_UNDERLINING = re.compile(r"(?<!\w)_{1,3}(?=[^\W_])|(?<=[^\W_])_{1,3}(?!\w)")
_PLAIN = str.maketrans("çğıöşüâîû", "cgiosuaiu", "\u0307")


def restore(text: str) -> str:
    """Composed, with `ýþð` as `ışğ` and straight apostrophes; without invisible signs, `_emphasis_` or hyphenation."""
    joined = _BROKEN_WORD.sub("", text) if "\n" in text else text
    bare = _UNDERLINING.sub("", joined) if "_" in joined else joined
    return unicodedata.normalize("NFC", bare).translate(_RESTORED)


def lower(text: str) -> str:
    """Restored, and in lower case by Turkish rules."""
    return restore(text).replace("I", "ı").replace("İ", "i").lower()


def plain(text: str) -> str:
    """As typed without Turkish letters: `İÇİN`, `IÇIN`, `için` and `icin` all give `icin`."""
    return lower(text).translate(_PLAIN)
