"""Tells a line that was broken to fit a page from one that ends a paragraph, a heading or a list item."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from dsense.core.document import Token
from dsense.lang.language import Language
from dsense.lang.lone_words import is_closing_verb, is_unfinished, word_alone
from dsense.lang.typography import CLOSERS, EMOJI, MARKER, SUPERSCRIPTS

_GAP = re.compile(r"(?<!\s)[^\S\n\r\u2028]*+[\n\r\u2028]\s*+")
_LINE_END = re.compile(r"\r\n|[\n\r\u2028]")
_NOTE = rf"\d{{1,3}}|[{SUPERSCRIPTS}]+|[(\[][^(\[]{{1,30}}[)\]]"
_ENDED = re.compile(rf"(?:[.!?…:]|{EMOJI})[{re.escape(CLOSERS)}*_ ]*(?:{_NOTE})?\Z").search
_INNER_END = re.compile(rf"\w\w[.!?…]+[{re.escape(CLOSERS)}]* +[^\w\s]?[^\W\d_a-z]").findall
_WORDS = re.compile(r"[^\W_][\w'’\u00ad]*").findall
_FULL = 0.9
"""A line is full when the next word would take it past this share of the width. Letters differ in width in print."""
_COMMON = 0.2
"""A kind of line break is the habit of a block when it makes up this share of the block's breaks."""
_WIDEST_PAGE = 130
_SENTENCE_OPENERS = ("PRON", "CCONJ", "SCONJ", "ADV")


class LineBreak(NamedTuple):
    start: int
    end: int
    """With the blanks on both sides."""
    is_wrap: bool
    """Whether it stands for no more than a space."""


def line_breaks(text: str, language: Language) -> Iterator[LineBreak]:
    """In text order. A blank line always ends a paragraph, and the blocks between them are judged one by one."""
    lines: list[str] = []
    gaps: list[tuple[int, int]] = []
    done = 0
    for gap in _GAP.finditer(text):
        lines.append(text[done : gap.start()])
        done = gap.end()
        # A form feed is a page break, which PDF converters put inside sentences too.
        if lines[-1] and done < len(text) and ("\f" in gap[0] or len(_LINE_END.findall(gap[0])) == 1):
            gaps.append(gap.span())
        else:
            yield from _Block(lines, language).judged(gaps)
            yield LineBreak(*gap.span(), False)
            lines, gaps = [], []
    yield from _Block([*lines, text[done:]], language).judged(gaps)


def ends_sentence(line: str) -> bool:
    """Whether its punctuation says so. A footnote or a remark such as (Alkış) may follow the stop."""
    return bool(_ENDED(line[-50:]))


def ends_in_verb(line: str, language: Language) -> bool:
    """Only in a head-final language does that show the end of a sentence."""
    last = _last_word(line, language)
    return bool(last and language.profile.head_final and last.form.islower() and is_closing_verb(last))


def _last_word(line: str, language: Language) -> Token | None:
    words = _WORDS(line[-60:])
    return word_alone(words[-1], language) if words and line.rstrip("*_").endswith(words[-1]) else None


def _starts_in_lower_case(line: str) -> bool:
    return line.lstrip("*_")[:1].islower()


class _Block:
    """The lines between two blank lines."""

    def __init__(self, lines: Sequence[str], language: Language) -> None:
        self._lines, self._pairs, self._language = lines, list(pairwise(lines)), language

    def judged(self, gaps: Sequence[tuple[int, int]]) -> Iterator[LineBreak]:
        opening, in_first_sentence = self._lines[0], True
        for gap, (line, following) in zip(gaps, self._pairs, strict=True):
            in_first_sentence = in_first_sentence and not ends_sentence(line) and not _INNER_END(line)
            is_wrap = self._is_wrap(line, following, opening, in_first_sentence)
            if not is_wrap:
                opening, in_first_sentence = following, True
            yield LineBreak(*gap, is_wrap)

    def _is_wrap(self, line: str, following: str, opening: str, may_be_heading: bool) -> bool:
        """`opening` is the first line of the paragraph that `line` is in."""
        is_ended, is_item = ends_sentence(line), bool(MARKER.match(opening))
        is_full = self._is_wrapped and self._is_full(line, following)
        if marker := MARKER.match(following):
            # A dash or an ordinal in a sentence may also happen to open a line.
            is_ordinal = bool(marker["number"]) and marker["number"][:-1] not in ("1", "a")
            return not (is_ended or is_item) and (is_full or is_ordinal)
        if _starts_in_lower_case(following) or line.endswith((",", "(")) or self._ends_in_abbreviation(line):
            return True
        if following[0] in ",;:)]”»":
            return True
        if is_item:
            return not opening.startswith("#") and (is_full or (not is_ended and self._is_unfinished(line)))
        if not is_ended:
            return self._goes_on(line, following, is_full, may_be_heading)
        if is_full or self._is_ragged:
            return True
        return self._has_a_sentence_a_line and following[0].isalnum() and line[-1] in ".!?…"

    def _goes_on(self, line: str, following: str, is_full: bool, may_be_heading: bool) -> bool:
        """Whether a sentence goes on before a capital, a digit or a sign."""
        if (is_full and not may_be_heading) or self._is_unfinished(line):
            return True
        if ends_in_verb(line, self._language):
            return not may_be_heading and self._is_ragged and not self._opens_sentence(following)
        if is_full or self._is_ragged:
            stands_out = line is self._lines[0] and 5 * len(line) < len(following) <= _WIDEST_PAGE
            is_heading = self._opens_sentence(following) or (stands_out and not self._reads_on(line, following))
            return not (may_be_heading and is_heading)
        if may_be_heading and self._is_regular:
            return False
        return self._reads_on(line, following) if may_be_heading else not self._opens_sentence(following)

    def _reads_on(self, line: str, following: str) -> bool:
        """By the words alone: the capital that opens the next line belongs to a name, and the line is no title."""
        words, ahead = _WORDS(line[-_WIDEST_PAGE:]), _WORDS(following[:60])
        if not words or not ahead or self._opens_sentence(following) or len(following) > _WIDEST_PAGE:
            return False
        if len(words) > 1 and not any(word.islower() for word in (words[-1], *(it for it in words if len(it) > 3))):
            return False
        first = word_alone(ahead[0], self._language)
        in_long_name = (len(words) > 1 and words[-1].istitle()) or "".join(ahead[1:2]).istitle()
        return in_long_name or ahead[0][0].isdigit() or bool(first and first.upos == "PROPN")

    def _is_unfinished(self, line: str) -> bool:
        # A heading has capitals, and may end in any word.
        last = _last_word(line, self._language)
        return bool(last and last.form.islower() and is_unfinished(last))

    def _opens_sentence(self, line: str) -> bool:
        first = word_alone(line[:40].split()[0], self._language)
        return bool(first and first.form.istitle() and first.upos in _SENTENCE_OPENERS)

    def _ends_in_abbreviation(self, line: str) -> bool:
        last = line[-7:].split()[-1]
        if len(last) > 6 or not last.endswith(".") or not last[0].isupper():
            return False
        token = word_alone(last, self._language)
        return len(last) == 2 or bool(token and token.form == last)

    def _is_full(self, line: str, following: str) -> bool:
        return len(line) + 1 + len(following[:80].split()[0]) > _FULL * self._width

    @cached_property
    def _width(self) -> int:
        """Nearly the longest line, since a long word or address may stick out."""
        return sorted(map(len, self._lines))[len(self._lines) * 9 // 10]

    @cached_property
    def _plain_wraps(self) -> list[tuple[str, str]]:
        return [it for it in self._pairs if _starts_in_lower_case(it[1]) or it[0].endswith(",")]

    @cached_property
    def _is_wrapped(self) -> bool:
        return len(self._plain_wraps) >= _COMMON * len(self._pairs)

    @cached_property
    def _is_regular(self) -> bool:
        """Whether nearly all the wrapped lines are full, so that a short line was ended on purpose."""
        return self._is_wrapped and sum(self._is_full(*it) for it in self._plain_wraps) >= _FULL * len(
            self._plain_wraps
        )

    @cached_property
    def _is_ragged(self) -> bool:
        """Whether short lines often break inside a sentence, so that a line's length says nothing."""
        short = [it for it in self._pairs if not ends_sentence(it[0]) and not self._is_full(*it)]
        inside = sum(
            _starts_in_lower_case(following)
            or line.endswith(",")
            or self._is_unfinished(line)
            or self._reads_on(line, following)
            or bool(_INNER_END(line) and not self._opens_sentence(following))
            for line, following in short
            if not MARKER.match(following)
        )
        return inside >= _COMMON * len(self._pairs)

    @cached_property
    def _has_a_sentence_a_line(self) -> bool:
        """Then, as in subtitles, a new line says nothing about paragraphs."""
        return sum(len(_INNER_END(line)) for line in self._lines) < sum(map(ends_sentence, self._lines)) / 2
