"""Finds a table row's connective and arguments in their text, after a person has edited its cells or added it."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from difflib import SequenceMatcher
from functools import cached_property

from dsense.core.document import Span
from dsense.formats import offsets

_TOKEN = re.compile(r"[\w\u0300-\u036f]+|[^\s\ufeff]")
_NEAR = 300
"""Characters round a relation within which a cell's words may lie in several pieces."""
_MORE_PIECES = 2
_CONNECTIVE = 0


class NotInTextError(ValueError):
    def __init__(self, role: int) -> None:
        self.role = role


def _folded(token: str) -> str:
    """A spreadsheet changes capitals and quotation marks as one types."""
    return offsets.wording(token).replace("İ", "i").lower().replace("ı", "i")


def _words(cell: str) -> list[str]:
    return [_folded(token) for token in _TOKEN.findall(cell)]


def _gap(one: Span, other: Span) -> int:
    return max(0, one.start - other.end, other.start - one.end) if one and other else 0


class SpanFinder:
    def __init__(self, text: str) -> None:
        self.text = text

    @cached_property
    def _tokens(self) -> list[tuple[int, int]]:
        return [token.span() for token in _TOKEN.finditer(self.text)]

    @cached_property
    def _words(self) -> list[str]:
        return [_folded(self.text[start:end]) for start, end in self._tokens]

    def fits(self, cell: str, span: Span) -> bool:
        return (not span or span.end <= len(self.text)) and offsets.same_wording(span.text(self.text), cell)

    def spans(self, cells: Sequence[str], claimed: Sequence[Span], above: Span) -> list[Span]:
        """The connective, Arg1 and Arg2. Of equally good places for a new row, the nearest to the row `above` wins."""
        old = [span if cell.strip() else Span() for cell, span in zip(cells, claimed, strict=True)]
        found = {role: old[role] for role, cell in enumerate(cells) if self.fits(cell, old[role])}
        if len(found) == len(cells):
            return old
        if any(old):
            try:
                spans = self._completed(cells, old, found)
                # A row that was copied and typed over has lost both arguments, and its offsets mean nothing.
                if any(new.shared(was) for new, was in zip(spans[1:], old[1:], strict=True)):
                    return spans
            except NotInTextError:
                if any(span for role, span in found.items() if role != _CONNECTIVE):
                    raise
        return self._of_new_row(cells, Span.merged([it for span in old for it in span.ranges]) or above)

    def _of_new_row(self, cells: Sequence[str], near: Span) -> list[Span]:
        """Starts from each place of one cell, the rarest, and keeps the one whose other cells lie closest."""
        everywhere = range(len(self._tokens))
        places = {role: self._places(_words(cell), everywhere) for role, cell in enumerate(cells) if cell.strip()}
        role = min(places, key=lambda it: (not places[it], len(places[it])))
        rows, error = [], NotInTextError(role)
        empty = {it: Span() for it in range(len(cells)) if it not in places}
        for place in sorted(map(self._span, places[role]), key=lambda it: _gap(it, near))[:100]:
            try:
                rows.append(self._completed(cells, [Span()] * len(cells), empty | {role: place}))
            except NotInTextError as missing:
                error = missing
        if not rows:
            raise error
        return min(rows, key=lambda row: max(it.end for it in row if it) - min(it.start for it in row if it))

    def _completed(self, cells: Sequence[str], old: Sequence[Span], found: dict[int, Span]) -> list[Span]:
        found = dict(found)
        # The connective comes last, because so short a cell is placed by its arguments.
        for role in sorted(set(range(len(cells))) - set(found), reverse=True):
            others = [it for it in found.values() if it] or [it for it in old if it]
            found[role] = self._found(cells[role], old[role], others)
            if not found[role]:
                raise NotInTextError(role)
        return [found[role] for role in range(len(cells))]

    def _found(self, cell: str, old: Span, others: Sequence[Span]) -> Span:
        """Within its old span, then near its relation, then anywhere in one piece."""
        words, most = _words(cell), max(1, len(old.ranges)) + _MORE_PIECES
        if old:
            if span := self._in_pieces(words, self._between(old.start, old.end), old, others, most):
                return span
            # A suffix may be a connective by itself.
            part, whole = cell.strip(), self.text[old.start : old.end]
            if whole.endswith(part) or whole.startswith(part):
                start = old.start + (len(whole) - len(part) if whole.endswith(part) else 0)
                return Span(((start, start + len(part)),))
        known = [it for it in (old, *others) if it]
        near = self._between(min(it.start for it in known) - _NEAR, max(it.end for it in known) + _NEAR)
        return self._in_pieces(words, near, old, others, most) or self._span(
            self._best(self._places(words, range(len(self._tokens))), old, others)
        )

    def _in_pieces(self, words: list[str], within: range, old: Span, others: Sequence[Span], most: int) -> Span:
        """The longest run of the words is placed first, and the rest as close as can be on each side of it."""
        around = self._words[within.start : within.stop]
        first, _, size = SequenceMatcher(None, words, around, autojunk=False).find_longest_match()
        if not size or not most:
            return Span()
        place = self._best(self._places(words[first : first + size], within), old, others)
        span = self._span(place)
        sides = (
            (words[:first], range(within.start, place.start)),
            (words[first + size :], range(place.stop, within.stop)),
        )
        pieces = [self._in_pieces(rest, side, old, [span], most - 1) for rest, side in sides if rest]
        whole = Span.merged([it for piece in (span, *pieces) for it in piece.ranges])
        return whole if all(pieces) and len(whole.ranges) <= most else Span()

    def _best(self, places: list[range], old: Span, others: Sequence[Span]) -> range:
        def remoteness(place: range) -> tuple[bool, int, int]:
            span = self._span(place)
            return not span.shared(old), sum(_gap(span, it) + span.shared(it) for it in others), _gap(span, old)

        return min(places, key=remoteness, default=range(0))

    def _places(self, words: list[str], within: range) -> list[range]:
        size, own = len(words), self._words
        starts = range(within.start, within.stop - size + 1) if words else ()
        return [range(at, at + size) for at in starts if own[at] == words[0] and own[at : at + size] == words]

    def _between(self, start: int, end: int) -> range:
        return range(bisect_left(self._tokens, (start, 0)), bisect_left(self._tokens, (end, 0)))

    def _span(self, place: range) -> Span:
        return Span(((self._tokens[place[0]][0], self._tokens[place[-1]][1]),)) if place else Span()
