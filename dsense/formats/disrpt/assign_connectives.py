"""Which tagged connective, if any, belongs to each DISRPT relation, and so which unit is Arg2.

Only the units, the tokens and the tags are looked at: the file's direction, type and labels give the sense away.
"""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from dsense import lang
from dsense.core.document import Document, RelationType, Span
from dsense.core.token_index import TokenIndex

Unit = Sequence[range]
"""Runs of token positions, in text order."""
_FOLLOW_THEIR_ARG1 = ("conjunction", "adverbial", "clitic")
_END_THEIR_CLAUSE = ("converb", "postposition")
_AT_EDGE, _BEFORE, _NEAR_EDGE, _INSIDE, _DOUBTFUL = range(5)
_NEAR = 3
"""Words that may lie between a unit and a tag outside it, such as a modifier or another connective."""


class Assignment(NamedTuple):
    type: RelationType
    connective: Span
    arg2_first: bool


class _Tag(NamedTuple):
    start: int
    stop: int
    span: Span
    kind: str
    """The lexicon's kind of connective; empty if it is not listed."""


class _Claim(NamedTuple):
    """A relation's claim to a tag. Claims sort from the strongest: at the units' edges, then by the fewest tokens."""

    rank: int
    size: int
    distance: int
    relation: int
    tag: int
    arg2_first: bool


class _Text:
    def __init__(self, document: Document) -> None:
        index, language = TokenIndex(document.sentences or ()), lang.get(document.lang)
        self.head_final, self._sentence = language.profile.head_final, index.sentence
        self._words = list(accumulate((any(map(str.isalnum, token.form)) for token in index.tokens), initial=0))
        self.tags = [
            _Tag(run.start, run.stop, span, language.normalise(span.text(document.text)).kind)
            for span in document.tagged_connectives or ()
            for run in index.runs(span)
        ]
        self._starts = [tag.start for tag in self.tags]

    def _between(self, start: int, stop: int) -> int:
        return max(0, self._words[stop] - self._words[start])

    def claims(self, relation: int, first: Unit, second: Unit) -> Iterator[_Claim]:
        start, stop = min(first[0].start, second[0].start), max(first[-1].stop, second[-1].stop)
        size = sum(map(len, (*first, *second)))
        for at in range(bisect_left(self._starts, start - 2 * _NEAR), bisect_left(self._starts, stop + _NEAR)):
            if found := min(self._readings(self.tags[at], first, second), default=None):
                rank, distance, arg2_first = found
                yield _Claim(rank, size, distance, relation, at, arg2_first)

    def _readings(self, tag: _Tag, first: Unit, second: Unit) -> Iterator[tuple[int, int, bool]]:
        """Each way in which the tag could join the units: its rank, its distance from the edge, and who hosts it."""
        one_sentence = self._sentence(first[-1].stop - 1) >= self._sentence(second[0].start)
        subordinates = tag.kind not in _FOLLOW_THEIR_ARG1
        if self.head_final and subordinates:
            yield from self._closing(tag, first, second, one_sentence)
        if tag.kind not in _END_THEIR_CLAUSE:
            yield from self._opening_second(tag, first, second, one_sentence)
            if subordinates:
                yield from self._opening_first(tag, first, one_sentence)

    def _closing(self, tag: _Tag, first: Unit, second: Unit, one_sentence: bool) -> Iterator[tuple[int, int, bool]]:
        for unit in (first, second):
            edge = unit[-1].stop
            gap = self._between(tag.stop, edge) + self._between(edge, tag.start)
            if tag.start >= unit[0].start and gap <= (tag.start < edge):
                between_units = unit is first or edge < first[-1].stop
                is_usual = between_units and not gap and tag.kind in _END_THEIR_CLAUSE
                # At distance 1, so that a conjunction which opens the next unit wins: *gelirse ve görürse*.
                yield (_DOUBTFUL if not one_sentence else _AT_EDGE if is_usual else _NEAR_EDGE), 1 + gap, unit is first

    def _opening_second(
        self, tag: _Tag, first: Unit, second: Unit, one_sentence: bool
    ) -> Iterator[tuple[int, int, bool]]:
        opening = second[0].start
        gap, depth = self._between(tag.stop, opening), self._between(opening, tag.start)
        if not first[0].start <= tag.start < second[-1].stop:
            return
        if tag.kind == "subordinator" and not one_sentence:
            # One that opens a sentence usually joins two clauses within that sentence.
            if gap <= _NEAR and depth < _NEAR and not _holds(first, tag):
                yield _DOUBTFUL, gap + depth, False
        elif _holds(first, tag) and not _holds(second, tag):
            if one_sentence and not gap and not depth:
                yield _NEAR_EDGE, 0, False
        elif not depth:
            if gap <= _NEAR:
                yield (_BEFORE if gap else _AT_EDGE), gap, False
        elif self._sentence(tag.start) == self._sentence(opening):
            yield _INSIDE, depth, False

    def _opening_first(self, tag: _Tag, first: Unit, one_sentence: bool) -> Iterator[tuple[int, int, bool]]:
        opening = first[0].start
        if tag.start >= first[-1].stop or self._between(tag.stop, opening):
            return
        depth = self._between(opening, tag.start)
        if one_sentence and depth < _NEAR:
            yield (_NEAR_EDGE if depth else _BEFORE), depth, tag.kind != "paired"
        elif tag.kind == "altlex" and _holds(first, tag):
            yield _DOUBTFUL, depth, True


def _holds(unit: Unit, tag: _Tag) -> bool:
    return any(tag.start in run for run in unit)


def assign(document: Document, pairs: Sequence[tuple[Unit, Unit]]) -> list[Assignment]:
    """The strongest claims win, and a tag goes to one relation."""
    text = _Text(document)
    claims = [claim for at, pair in enumerate(pairs) if all(pair) for claim in text.claims(at, *pair)]
    chosen: dict[int, _Claim] = {}
    taken: set[int] = set()
    for claim in sorted(claims):
        if claim.relation not in chosen and claim.tag not in taken:
            chosen[claim.relation] = claim
            taken.add(claim.tag)
    found = [Assignment("Implicit", Span(), False)] * len(pairs)
    for at, claim in chosen.items():
        tag = text.tags[claim.tag]
        found[at] = Assignment("AltLex" if tag.kind == "altlex" else "Explicit", tag.span, claim.arg2_first)
    return found
