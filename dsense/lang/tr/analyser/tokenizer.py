"""Cuts text into tokens and sentences, without moving an offset."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from functools import cache
from itertools import accumulate, pairwise
from typing import NamedTuple

MAX_TOKENS = 120
"""A longer sentence is cut, at a comma if it has one, because parsing time grows with the cube of the length."""
WRAPPED_WIDTHS = range(50, 121)
"""The lengths of lines that were probably broken only to fit a page."""

_TITLES = (
    "Dr|Prof|Doç|Yrd|Av|Op|Uzm|Sn|Hz|Alb|Org|Gen|Müh|Öğr|Gör|Arş|Mah|Cad|Sok|Apt|No|Tel|Mr|Mrs|St|[Bb]kz|[Öö]rn|krş"
)
_ABBREVIATIONS = "vb|vs|vd|yy|Ltd|Şti"
_LETTER = r"[\w\u0300-\u036f\u00ad]"
_SUFFIXES = rf"(?:['’‘ʼ`´][^\W\d]{_LETTER}*)?"
_TOKEN = rf"""(
    [^\W\d_]++(?=[\s,])
  | (?:https?://|www\.)[^\s<>"]{{0,2000}}[\w/]
  | \w[\w.+-]{{0,63}}@\w+(?:\.\w+)+
  | (?:{_TITLES}|{_ABBREVIATIONS}|{_TITLES.upper()})\.(?!\.){_SUFFIXES}
  | (?:[A-ZÇĞİÖŞÜ]\.){{2,}}{_SUFFIXES}
  | (?:[IVX]{{1,5}}|[A-ZÇĞİÖŞÜ]|\d{{1,2}})\.(?=[ \u00a0]+[^\W\d]|\r?\n[a-zçğıöşü])
  | \d{{3,4}}\.(?=\s[a-zçğıöşü])
  | (?:\d+[.,:/](?=\d))*+\w{_LETTER}*(?:-(?=[^\W\d])\w{_LETTER}*)*{_SUFFIXES}
  | [.!?…]+ | --+
  | [^\s\ufeff\u200b]
)"""
_STOP = r"[.!?…](?<![.!?…].)[.!?…]*+|[\n)]"
_CLOSERS = frozenset("\"'”’»)]")
_REPORTING = ("diye", "dedi", "diyor", "demiş", "derdi")


class Segments(NamedTuple):
    """The tokens of a text, in columns."""

    forms: list[str]
    starts: list[int]
    ends: list[int]
    bounds: list[int]
    """The first token of each sentence, and lastly the number of tokens."""


@cache
def _patterns() -> tuple[re.Pattern[str], re.Pattern[str]]:
    return re.compile(_TOKEN, re.VERBOSE), re.compile(_STOP)


def segment(text: str) -> Segments:
    token, stop = _patterns()
    pieces = token.split(text)
    offsets = list(accumulate(map(len, pieces)))
    tokens = Segments(pieces[1::2], offsets[:-1:2], offsets[1::2], [0])
    breaks = {0, len(tokens.forms)}
    for match in stop.finditer(text):
        following = bisect_left(tokens.starts, match.end())
        if 0 < following < len(tokens.forms):
            if match[0] == ")":
                # A remark such as (Alkış) between two sentences is one of its own.
                opening = (index for index in range(max(following - 6, 0), following) if tokens.forms[index] == "(")
                if tokens.forms[following][0].isupper() and not breaks.isdisjoint(opening):
                    breaks.add(following)
            elif match[0] != "\n":
                breaks.add(_after_stop(tokens, following))
            elif following not in breaks and _ends_line(text, tokens, following):
                breaks.add(following)
    for first, last in pairwise(sorted(breaks)):
        tokens.bounds.extend(cuts(tokens.forms, first, last))
    return tokens


def _after_stop(tokens: Segments, following: int) -> int:
    """The token that opens a new sentence after the stop before `following`, or 0 if the sentence goes on."""
    forms, mark = tokens.forms, tokens.forms[following - 1]
    if mark[0] not in ".!?…":
        return following if mark[:-1] in _ABBREVIATIONS.split("|") and forms[following][0].isupper() else 0
    first = following
    while following < len(forms) and forms[following] in _CLOSERS:
        if tokens.starts[following] > tokens.ends[following - 1] and forms[following] in "\"'":
            break
        following += 1
    if following == len(forms) or forms[following] in ",;:" or (first > 1 and forms[first - 2] == "("):
        return 0
    if forms[following][0].islower():
        spaced = tokens.starts[following] > tokens.ends[following - 1]
        if following > first or len(mark) > 1 or mark == "…" or not spaced or forms[following].startswith(_REPORTING):
            return 0
    return following


def _ends_line(text: str, tokens: Segments, following: int) -> bool:
    """Whether the line break before `following` ends a sentence."""
    end, opener = tokens.ends[following - 1], tokens.forms[following]
    if text.count("\n", end, tokens.starts[following]) > 1:
        return True
    if opener[0].islower() or tokens.forms[following - 1] in (",", "ve", "ile", "veya"):
        return False
    return opener in "-–—•*" or end - text.rfind("\n", 0, end) - 1 not in WRAPPED_WIDTHS


def cuts(forms: list[str], first: int, last: int) -> Iterator[int]:
    """Cut the sentence from `first` to `last` into pieces of at most `MAX_TOKENS` tokens, and yield their ends."""
    while last - first > MAX_TOKENS:
        ends = range(first + MAX_TOKENS, first + MAX_TOKENS // 2, -1)
        first = next((end for end in ends if forms[end - 1] in (",", ";", ":")), ends[0])
        yield first
    yield last


def chunks(text: str, size: int = 100_000) -> Iterator[tuple[int, int]]:
    """Ranges of about `size` characters that cover the text. Analysed one by one, they give the whole's sentences."""
    start, reach = 0, size
    while start + reach < len(text):
        window = text[start : start + reach]
        tokens = segment(window)
        # The window's last two sentences may be incomplete.
        openings = (tokens.starts[bound] for bound in reversed(tokens.bounds[1:-2]))
        if cut := next(filter(None, (_safe_cut(window, opening) for opening in openings)), 0):
            yield start, start + cut
            start, reach = start + cut, size
        else:
            reach *= 2
    yield start, len(text)


def _safe_cut(window: str, opening: int) -> int:
    """Where to cut before the sentence at `opening`, or 0 if the rest of its line would then look wrapped."""
    line_start = window.rfind("\n", 0, opening) + 1
    if not window[line_start:opening].strip():
        return line_start
    rest_of_line = window[opening : opening + 2 * WRAPPED_WIDTHS.stop].partition("\n")[0]
    return opening if len(rest_of_line.rstrip()) > WRAPPED_WIDTHS.stop and window[opening - 1] == " " else 0
