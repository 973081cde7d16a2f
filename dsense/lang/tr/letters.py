"""Turkish letter case and the spellings that count as the same word."""

import unicodedata

_LOWER = str.maketrans("Iİ’‘ʼ`´", "ıi'''''")
_PLAIN = str.maketrans("çğıöşüâîû", "cgiosuaiu", "\u0307\ufeff\u00ad\u200b")


def lower(text: str) -> str:
    """Lower case by Turkish rules, composed, with straight apostrophes."""
    return unicodedata.normalize("NFC", text).translate(_LOWER).lower()


def plain(text: str) -> str:
    """As typed without Turkish letters: `ÇÜNKÜ`, `çünkü` and `cunku` all give `cunku`."""
    return lower(text).translate(_PLAIN)
