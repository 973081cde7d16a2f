"""Which marked connective, if any, belongs to each DISRPT relation, and so which unit is Arg2.

Only the units, the tokens and the marks are looked at: the file's direction, type and labels give the sense away.
"""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from dsense.core.document import Document, RelationType, Span
from dsense.formats.conllu.connective_tags import Positions
from dsense.lang import normalise, profile

Unit = Sequence[range]
"""Runs of token positions, in text order."""
_FOLLOW_THEIR_ARG1 = ("conjunction", "adverbial", "clitic")
_END_THEIR_CLAUSE = ("converb", "postposition")
_AT_EDGE, _BEFORE, _NEAR_EDGE, _INSIDE, _DOUBTFUL = range(5)
_NEAR = 3
"""Words that may lie between a unit and a mark outside it, such as a modifier or another connective."""


class Role(NamedTuple):
    type: RelationType
    connective: Span
    arg2_first: bool


class _Mark(NamedTuple):
    start: int
    stop: int
    span: Span
    kind: str
    """The lexicon's kind of connective; empty if it is not listed."""


class _Claim(NamedTuple):
    """Lower is stronger: a mark at the units' edges before one inside, then the tightest relation."""

    rank: int
    size: int
    distance: int
    relation: int
    mark: int
    arg2_first: bool


class _Text:
    def __init__(self, document: Document) -> None:
        sentences = document.sentences or ()
        tokens = [token for sentence in sentences for token in sentence.tokens]
        self.head_final = profile(document.lang).head_final
        self._sentence = [number for number, sentence in enumerate(sentences) for _ in sentence.tokens]
        self._words = list(accumulate((any(map(str.isalnum, token.form)) for token in tokens), initial=0))
        positions = Positions(tokens)
        self.marks = [
            _Mark(run.start, run.stop, span, _kind(document, span))
            for span in document.marks or ()
            for run in positions.under(span)
        ]
        self._starts = [mark.start for mark in self.marks]

    def _between(self, start: int, stop: int) -> int:
        return max(0, self._words[stop] - self._words[start])

    def claims(self, relation: int, first: Unit, second: Unit) -> Iterator[_Claim]:
        start, stop = min(first[0].start, second[0].start), max(first[-1].stop, second[-1].stop)
        size = sum(map(len, (*first, *second)))
        for at in range(bisect_left(self._starts, start - 2 * _NEAR), bisect_left(self._starts, stop + _NEAR)):
            if found := min(self._readings(self.marks[at], first, second), default=None):
                rank, distance, arg2_first = found
                yield _Claim(rank, size, distance, relation, at, arg2_first)

    def _readings(self, mark: _Mark, first: Unit, second: Unit) -> Iterator[tuple[int, int, bool]]:
        """Each way in which the mark could join the units: its rank, its distance from the edge, and who hosts it."""
        one_sentence = self._sentence[first[-1].stop - 1] >= self._sentence[second[0].start]
        subordinates = mark.kind not in _FOLLOW_THEIR_ARG1
        if self.head_final and subordinates:
            yield from self._closing(mark, first, second, one_sentence)
        if mark.kind not in _END_THEIR_CLAUSE:
            yield from self._opening_second(mark, first, second, one_sentence)
            if subordinates:
                yield from self._opening_first(mark, first, one_sentence)

    def _closing(self, mark: _Mark, first: Unit, second: Unit, one_sentence: bool) -> Iterator[tuple[int, int, bool]]:
        for unit in (first, second):
            edge = unit[-1].stop
            gap = self._between(mark.stop, edge) + self._between(edge, mark.start)
            if mark.start >= unit[0].start and gap <= (mark.start < edge):
                between_units = unit is first or edge < first[-1].stop
                is_usual = between_units and not gap and mark.kind in _END_THEIR_CLAUSE
                # At distance 1, so that a conjunction which opens the next unit wins: *gelirse ve görürse*.
                yield (_DOUBTFUL if not one_sentence else _AT_EDGE if is_usual else _NEAR_EDGE), 1 + gap, unit is first

    def _opening_second(
        self, mark: _Mark, first: Unit, second: Unit, one_sentence: bool
    ) -> Iterator[tuple[int, int, bool]]:
        opening = second[0].start
        gap, depth = self._between(mark.stop, opening), self._between(opening, mark.start)
        if not first[0].start <= mark.start < second[-1].stop:
            return
        if mark.kind == "subordinator" and not one_sentence:
            # One that opens a sentence usually joins two clauses within that sentence.
            if gap <= _NEAR and depth < _NEAR and not _holds(first, mark):
                yield _DOUBTFUL, gap + depth, False
        elif _holds(first, mark) and not _holds(second, mark):
            if one_sentence and not gap and not depth:
                yield _NEAR_EDGE, 0, False
        elif not depth:
            if gap <= _NEAR:
                yield (_BEFORE if gap else _AT_EDGE), gap, False
        elif self._sentence[mark.start] == self._sentence[opening]:
            yield _INSIDE, depth, False

    def _opening_first(self, mark: _Mark, first: Unit, one_sentence: bool) -> Iterator[tuple[int, int, bool]]:
        opening = first[0].start
        if mark.start >= first[-1].stop or self._between(mark.stop, opening):
            return
        depth = self._between(opening, mark.start)
        if one_sentence and depth < _NEAR:
            yield (_NEAR_EDGE if depth else _BEFORE), depth, mark.kind != "paired"
        elif mark.kind == "altlex" and _holds(first, mark):
            yield _DOUBTFUL, depth, True


def _holds(unit: Unit, mark: _Mark) -> bool:
    return any(mark.start in run for run in unit)


def _kind(document: Document, span: Span) -> str:
    return normalise(span.text(document.text), document.lang).kind


def roles(document: Document, pairs: Sequence[tuple[Unit, Unit]]) -> list[Role]:
    """The strongest claims win, and a mark goes to one relation."""
    text = _Text(document)
    claims = [claim for at, pair in enumerate(pairs) if all(pair) for claim in text.claims(at, *pair)]
    chosen: dict[int, _Claim] = {}
    taken: set[int] = set()
    for claim in sorted(claims):
        if claim.relation not in chosen and claim.mark not in taken:
            chosen[claim.relation] = claim
            taken.add(claim.mark)
    found = [Role("Implicit", Span(), False)] * len(pairs)
    for at, claim in chosen.items():
        mark = text.marks[claim.mark]
        found[at] = Role("AltLex" if mark.kind == "altlex" else "Explicit", mark.span, claim.arg2_first)
    return found
