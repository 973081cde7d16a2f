"""Which marked connective, if any, belongs to each DISRPT relation, and so which unit is Arg2.

Only the units, the tokens and the marks are looked at: the file's direction, type and labels give the sense away.
"""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from dsense.document import Document, RelationType, Span
from dsense.formats.marks import Positions
from dsense.lang import normalise, profile

Unit = Sequence[range]
"""Runs of token positions, in text order."""
_FOLLOW_THEIR_ARG1 = ("conjunction", "adverbial", "clitic")
_END_THEIR_CLAUSE = ("converb", "postposition")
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
        sentence = self._sentence
        in_first, in_second = (any(mark.start in run for run in unit) for unit in (first, second))
        one_sentence = sentence[first[-1].stop - 1] >= sentence[second[0].start]
        may_close = self.head_final and one_sentence and mark.kind not in _FOLLOW_THEIR_ARG1
        if may_close:
            for unit, inside, is_first in ((first, in_first, True), (second, in_second, False)):
                edge = unit[-1].stop
                gap = self._between(mark.stop, edge) if inside else self._between(edge, mark.start)
                if mark.stop >= edge - _NEAR and not gap and (inside or mark.start >= edge):
                    yield (0 if is_first or first[-1].stop > edge else 2), 0, is_first
        if mark.kind in _END_THEIR_CLAUSE:
            return
        opening = second[0].start
        if not in_second and not in_first and first[0].start <= mark.start < opening:
            gap = self._between(mark.stop, opening)
            if gap <= _NEAR:
                yield (1 if gap else 0), gap, False
        elif in_second or opening <= mark.start < second[-1].stop and not in_first:
            depth = self._between(opening, mark.start)
            if not depth:
                yield 0, 0, False
            elif sentence[mark.start] == sentence[opening]:
                yield 3, depth, False
        elif in_first and one_sentence and not self._between(mark.stop, opening):
            yield 2, 0, False
        opens_first = mark.start <= first[-1].stop and not self._between(*sorted((mark.start, first[0].start)))
        adjoins_first = mark.stop <= first[0].start and not self._between(mark.stop, first[0].start)
        if one_sentence and (opens_first or adjoins_first) and mark.kind not in _FOLLOW_THEIR_ARG1:
            yield 1, 0, mark.kind != "paired"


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
