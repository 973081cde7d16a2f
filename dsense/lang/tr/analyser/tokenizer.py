"""Cuts text into tokens and sentences, without moving an offset."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterator
from functools import cache
from itertools import accumulate, pairwise
from typing import NamedTuple

from dsense.core.document import Token
from dsense.lang.line_breaks import line_breaks
from dsense.lang.tr import TURKISH
from dsense.lang.tr.analyser.marks import HIDDEN, find_marks, hide
from dsense.lang.typography import CLOSERS, SUPERSCRIPTS, emoji

MAX_TOKENS = 120
"""A longer sentence is cut, at a comma if it has one, because parsing time grows with the cube of the length."""

_LONG_LINE = 240
"""No page is this wide, so the end of such a line is judged alike with or without its start."""
_LONGEST_BRACKET = 160
"""No sentence ends inside brackets that hold up to this many characters."""

# These abbreviations never end a sentence. They match as listed, with a capital, and all in capitals.
_LEADING = (
    "dr prof doç yrd uzm sn hz alb yzb bnb tğm korg tuğg müh öğr arş dt ecz vet mr mrs ms st mah cad apt blv ltd "
    "bkz bk bknz krş karş örn çev ed eds hzl akt nşr thk trc sad yy ing alm fr lat osm yun üniv fak enst ank ist"
)
# So do these, but only as listed: in lower case or all in capitals they are words that can end a sentence.
_TITLES = "Av Op Org Gen Gör Sok Tel Haz Der Yay Ar Far Tic San Yar Huk Mad Ör İng İst Ph No NO OP ORG GEN"
# These are abbreviations before a number, in either case.
_BEFORE_NUMBER = "no nr nu sf sh sy ss pp vol mad md fık par prg bl böl şek tab res dn dipn vr cil yak"
# These end a sentence when a capital follows.
_TRAILING = ("vb.", "vs.", "vd.", "v.b.", "v.s.", "şti.", "age.", "agm.", "ibid.", "al.")
_OPENERS = "Ancak|Ama|Fakat|Çünkü|Oysa|Ayrıca|Böylece|Dolayısıyla|Yani|Sonra|Bu|Bunun|Buna|Bunlar|Burada|Nitekim|Zira"
_UPPER, _LOWER, _CONSONANTS = "A-ZÇĞİÖŞÜÝÞÐ", "a-zçğıöşüýþð", "b-df-hj-np-tv-zçğş"


def _either(words: str, *cases: Callable[[str], str]) -> str:
    return "|".join(dict.fromkeys(case(word) for word in words.split() for case in (str, *cases)))


_ABBREVIATION = rf"""(?=\w{{1,4}}\.)(?:
    (?:[{_UPPER}]\.){{2,}} | (?:[{_LOWER}]\.){{2,}}+(?![{_LOWER}])   # T.C., a.g.e.
  | (?:{_either(_LEADING, str.title, str.upper)}|{_either(_TITLES)}|[Şş]ti|ŞTİ|ag[em]|[Ii]bid|V[BSD])\.(?!\.)
  | (?:{_either(_BEFORE_NUMBER, str.title, str.upper)})\.(?=\s?[\dIVX:])
  | (?:(?<=\()(?:haz|der|yay|ör)|(?<=et[ ])al)\.
    # A word without a vowel is an abbreviation, or a sound such as `hmm`.
  | (?![Hh]m|[Şş]ş)[{_CONSONANTS}BCÇDF-HJ-NP-TŞV-Z][{_CONSONANTS}]{{1,3}}\.(?![.{_LOWER}])
  | (?<![.'’])[{_CONSONANTS}aeö]\.(?=\s?(?:\d|[IVX]+\b))   # s. 12, c. II
  | (?<=\d[ ])m\. | (?<=\w[ ])[bv]\.(?=[ ][{_UPPER}])   # 3 m., Ali b. Ahmed
)"""
_LETTER = r"[\w\u0300-\u036f\u00ad]"
_SUFFIXES = rf"(?:['’‘ʼ`´][^\W\d]{_LETTER}*)?"
_SPACE = rf"{HIDDEN}*[ \u00a0][ \u00a0{HIDDEN}]*"
_TOKEN = rf"""(
    [^\W\d_]++(?=[\s,])
  | (?:https?://|www\.)[^\s<>"{HIDDEN}]{{0,2000}}[\w/]
  | \w[\w.+-]{{0,63}}@\w+(?:\.\w+)+
  | {_ABBREVIATION}{_SUFFIXES}
    # Initials and ordinals. In `Tablo 3. Ancak` the stop is a full stop, but not in a list's `3. Bu`.
  | (?:(?<![^\n])|(?<=[.!?:][ ])(?<![ (][a-z]\.[ ])(?<![ (](?:md|ss)\.[ ])|(?!\w+\.\s+(?:{_OPENERS})\b))
    (?:[IVX]{{1,6}}|[{_UPPER}]|\d{{1,2}})\.(?={_SPACE}[^\W\d]|,|[-–]\d+\.)
  | [{_UPPER}]\.(?=[{_UPPER}][{_LOWER}]|[ ]?[(&\d])
  | \d{{3,4}}\.(?=\s(?:[{_LOWER}]|Yıl\b|Madde|Sokak|Cadde))
  | (?:\d+[.,:/](?=\d))*+\w{_LETTER}*
    (?:(?:-(?=[^\W\d])|(?:(?<=[^\W\d])-|(?<=\u00ad))[ ]?\r?\n[ ]*(?=[{_LOWER}]))\w{_LETTER}*)*{_SUFFIXES}
  | [.!?…]+ | --+
  | [^\s{HIDDEN}\u200b]
)"""
_STOP = r"[.!?…](?<![.!?…].)[.!?…]*+|\n"
# Only the opening bracket is consumed, so that brackets of the other shape inside are found too.
_BRACKET = rf"\((?=([^()]{{1,{_LONGEST_BRACKET}}})\))|\[(?=([^][]{{1,{_LONGEST_BRACKET}}})\])"
_CLOSERS = frozenset(CLOSERS)
_REPORTING = ("diye", "dedi", "diyor", "demiş", "derdi")
_UNITS = ("m.", "km.", "cm.", "mm.", "kg.", "gr.", "mg.", "lt.", "ml.", "dk.", "krş.")


class Segments(NamedTuple):
    """The tokens of a text, in columns."""

    forms: list[str]
    starts: list[int]
    ends: list[int]
    bounds: list[int]
    """The first token of each sentence, and lastly the number of tokens."""
    marks: dict[int, Token]
    """The footnote and emphasis marks among the tokens, by index."""


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    """Compiled on first use, to keep start-up short."""
    return re.compile(pattern, re.VERBOSE)


def segment(text: str) -> Segments:
    text = _unwrapped(text)
    marks = find_marks(text, lambda word: _compiled(_ABBREVIATION).match(word))
    text = hide(text, marks)
    pieces = _compiled(_TOKEN).split(text)
    offsets = list(accumulate(map(len, pieces)))
    tokens = Segments(pieces[1::2], offsets[:-1:2], offsets[1::2], [0], {})
    for first, last in pairwise(sorted(_breaks(text, tokens))):
        tokens.bounds.extend(cuts(tokens.forms, first, last))
    return _with_marks(text, tokens, marks) if marks else tokens


def _unwrapped(text: str) -> str:
    """With blanks for each wrap, and a line feed for every other line break. A hyphenated word stays as it is."""
    pieces, done = [], 0
    for start, end, is_wrap in line_breaks(text, TURKISH):
        is_in_word = is_wrap and text[start - 1] in "-\u00ad" and text[end].islower()
        # A mark belongs to the sentence on its own line.
        is_before_mark = text[start - 1 : start] in tuple(".!?…") and text[end : end + 1] in tuple("[*_" + SUPERSCRIPTS)
        if not is_in_word:
            pieces += [text[done:start], (" " if is_wrap and not is_before_mark else "\n") * (end - start)]
            done = end
    return "".join([*pieces, text[done:]])


def _breaks(text: str, tokens: Segments) -> set[int]:
    """The tokens that open a sentence, and the number of tokens."""
    breaks = {0, len(tokens.forms)}
    breaks.update(bisect_left(tokens.starts, end) for _, end, is_stop in emoji(text, TURKISH) if is_stop)
    for match in _compiled(_STOP).finditer(text):
        following = bisect_left(tokens.starts, match.end())
        if 0 < following < len(tokens.forms):
            if match[0] == "\n":
                breaks.add(following if tokens.ends[following - 1] <= match.start() else 0)
            elif match.end() == tokens.ends[following - 1]:
                breaks.add(_after_stop(text, tokens, following))
    for match in _compiled(_BRACKET).finditer(text):
        inside = match[1] or match[2]
        opening = bisect_left(tokens.starts, match.start())
        following = bisect_left(tokens.starts, match.end() + len(inside) + 1)
        if not _compiled(r"\n\W*\n").search(inside):
            breaks.difference_update(range(opening + 1, following))
            # A remark such as (Alkış) between two sentences is one of its own.
            if opening in breaks and following < len(tokens.forms) and tokens.forms[following][0].isupper():
                breaks.add(following)
    return breaks | {len(tokens.forms)}


def _after_stop(text: str, tokens: Segments, following: int) -> int:
    """The token that opens a new sentence after the stop before `following`, or 0 if the sentence goes on."""
    forms, stop = tokens.forms, tokens.forms[following - 1]
    if stop[0] not in ".!?…":
        counted = following > 1 and forms[following - 2][0].isdigit()
        # `Kaya vd.` is the subject of what follows, while `md. 5 vd.` and `300 m.` are complete.
        may_end = counted if stop in (*_UNITS, "vd.") else stop.lower() in _TRAILING
        return following if may_end and forms[following][0].isupper() else 0
    first = following
    while following < len(forms) and forms[following] in _CLOSERS:
        gap = text[tokens.ends[following - 1] : tokens.starts[following]]
        if "\n" in gap or (gap.strip(HIDDEN) and forms[following] in "\"'"):
            break
        following += 1
    if following == len(forms) or forms[following] in ",;:" or (first > 1 and forms[first - 2] == "("):
        return 0
    if forms[following][0].islower():
        spaced = text[tokens.ends[following - 1] : tokens.starts[following]].strip(HIDDEN)
        if following > first or len(stop) > 1 or stop == "…" or not spaced or forms[following].startswith(_REPORTING):
            return 0
    return following


def _with_marks(text: str, tokens: Segments, marks: list[Token]) -> Segments:
    """Add the marks to the tokens. Between two sentences, a mark goes with the one on its line or that it touches."""
    edges = {0, len(text)}
    for bound in tokens.bounds:
        start = tokens.ends[bound - 1] if bound else 0
        end = tokens.starts[bound] if bound < len(tokens.forms) else len(text)
        if "\n" in text[start:end]:
            edges.update(offset for offset in range(start, end) if text[offset] == "\n")
        elif 0 < bound < len(tokens.forms):
            edges.add(start + len(text[start:end].rstrip(HIDDEN)))
    rows = [*zip(tokens.starts, tokens.ends, tokens.forms, strict=True), *((m.start, m.end, m.form) for m in marks)]
    rows.sort()
    starts = [start for start, _, _ in rows]
    bounds = sorted({bisect_left(starts, edge) for edge in edges})
    by_index = {bisect_left(starts, mark.start): mark for mark in marks}
    return Segments([form for _, _, form in rows], starts, [end for _, end, _ in rows], bounds, by_index)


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
        # The window's last two sentences may be incomplete, and a bracket near its end may close beyond it.
        bracket = _compiled(r"[(\[]").search(window, len(window) - _LONGEST_BRACKET - 1)
        last = bracket.start() if bracket else len(window)
        openings = (tokens.starts[bound] for bound in reversed(tokens.bounds[1:-2]) if tokens.starts[bound] <= last)
        if cut := next(filter(None, (_safe_cut(window, opening) for opening in openings)), 0):
            yield start, start + cut
            start, reach = start + cut, size
        else:
            reach *= 2
    yield start, len(text)


def _safe_cut(window: str, opening: int) -> int:
    """Where to cut before the sentence at `opening`, or 0 if that would change how its line's end is judged."""
    line_start = window.rfind("\n", 0, opening) + 1
    if not window[line_start:opening].strip():
        return line_start
    return opening if "\n" not in window[opening : opening + _LONG_LINE] and window[opening - 1] == " " else 0
