"""Footnote and emphasis marks. They are tokens, but are hidden while the words around them are analysed."""

import re
from bisect import bisect_left
from collections.abc import Callable, Sequence

from dsense.core.document import Token
from dsense.lang.typography import SUPERSCRIPTS, emphasis

HIDDEN = "\ufeff"
"""Stands in for each character of a mark, so that offsets stay the same. It is never part of a token."""

_NOTE = r"\^?\d{1,3}(?:[,–-] ?\d{1,3}){0,9}|[a-z*]|[Nn]ot \d{1,2}|kaynak belirtilmeli"
_MONTHS = "Ocak|Şubat|Mart|Nisan|Mayıs|Haziran|Temmuz|Ağustos|Eylül|Ekim|Kasım|Aralık"
_FOOTNOTE = rf"\[(?:{_NOTE})\]|[{SUPERSCRIPTS}]++(?:,[{SUPERSCRIPTS}]++)*"
# The look-ahead at the start lets the search skip quickly over ordinary letters.
_MARK = re.compile(
    rf"""(?=[\[0-9{SUPERSCRIPTS}])(?:
        (?P<note>(?-x:{_FOOTNOTE}))
      | (?P<number>(?:(?<=[^\d\s.][.!?…])|(?<=\.\.\.)|(?<=[.!?…]["”’»)]))[0-9]{{1,3}}
          (?=[ ]*(?:[\r\n]|\Z)|\s+["“(*_]*(?!(?:{_MONTHS})\b)[A-ZÇĞİÖŞÜÝÞ]))
    )""",
    re.VERBOSE,
)
_is_footnote = re.compile(_FOOTNOTE).fullmatch
_takes_exponent = re.compile(r"(?:(?<![\w'’])(?:[kcdm]?m|[a-np-z])|(?<!\d)\d{1,2})\Z").search
_last_word = re.compile(r"[^\W\d_]*\.\Z").search
_LEAVES = ("punct", "case", "mark", "cc", "aux", "cop", "fixed", "det")
"""UD allows words with these relations no dependents of their own."""


def find_marks(text: str, is_abbreviation: Callable[[str], object]) -> list[Token]:
    """The marks of a text in order, as tokens without heads."""
    # The star of the footnote `[*]` is no emphasis.
    marks = [(start, end, "PUNCT", "Emphasis") for start, end in emphasis(text) if text[start - 1 : end + 1] != "[*]"]
    for match in _MARK.finditer(text):
        start, end = match.span()
        if match["note"]:
            found = match[0][0] == "[" or not _takes_exponent(text, max(start - 3, 0), start)
        else:
            word = _last_word(text, max(start - 12, 0), start)
            found = not (word and (len(word[0]) == 2 or is_abbreviation(word[0] + match[0])))
        if found:
            marks.append((start, end, "SYM", "Footnote"))
    return [
        Token(text[start:end], text[start:end], upos, {}, 0, "_", start, end, xpos)
        for start, end, upos, xpos in sorted(marks)
    ]


def given_mark(token: Token) -> Token | None:
    """A token that someone else cut, tagged as a mark if its form alone shows that it is one."""
    if token.form in ("**", "__"):
        return Token(token.form, token.form, "PUNCT", {}, 0, "_", token.start, token.end, "Emphasis")
    if _is_footnote(token.form):
        return Token(token.form, token.form, "SYM", {}, 0, "_", token.start, token.end, "Footnote")
    return None


def hide(text: str, marks: Sequence[Token]) -> str:
    pieces, done = [], 0
    for mark in marks:
        pieces += [text[done : mark.start], HIDDEN * len(mark.form)]
        done = mark.end
    return "".join([*pieces, text[done:]])


def insert(words: Sequence[Token], marks: dict[int, Token], syntax: bool) -> list[Token]:
    """One sentence with its marks put back. `marks` has them by their positions in the result."""
    places = [place for place in range(len(words) + len(marks)) if place not in marks]
    numbers = [0, *(place + 1 for place in places)]
    tokens = {place: word._replace(head=numbers[word.head]) for place, word in zip(places, words, strict=True)}
    for place, mark in marks.items():
        if syntax:
            head = numbers[_host(words, bisect_left(places, place))] if words else int(place > 0)
            mark = mark._replace(head=head, deprel="root" if not head else "punct" if mark.upos == "PUNCT" else "dep")
        tokens[place] = mark
    return [tokens[place] for place in range(len(tokens))]


def _host(words: Sequence[Token], preceding: int) -> int:
    """The ID of the word that a mark hangs from: the one before it, or the nearest above that may have dependents."""
    host = max(preceding, 1)
    while words[host - 1].deprel in _LEAVES:
        host = words[host - 1].head
    return host
