"""Rebuilds running text from table rows that give their offsets, but come without the text."""

import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from dsense.formats import offsets
from dsense.formats.offsets import Quote
from dsense.formats.source import Source

_MOST_BLANKS = 2
"""A cell that is shorter than its span by more than this has been edited, and not just trimmed."""
_REMEDY = "Correct the spans; until then the rows of that document are read without them"


class Cell(NamedTuple):
    """A connective or an argument, with the offsets that its row claims for it."""

    line: int
    column: str
    """The name of the column with the offsets."""
    text: str
    ranges: Sequence[tuple[int, int]]

    @property
    def length(self) -> int:
        """Of the text that its ranges would give, joined by blanks."""
        return sum([end - start + 1 for start, end in self.ranges]) - 1

    def pieces(self, text: str) -> list[Quote]:
        pieces, at = [], 0
        for start, end in self.ranges:
            pieces.append(Quote(start, end, text[at : at + end - start], self.line))
            at += end - start + 1
        return pieces


def note_misfit(cell: Cell, source: Source) -> None:
    source.doubt(cell.line, f"the offsets in {cell.column} miss their text {cell.text[:60]!r}", _REMEDY)


def rebuilt(cells: Sequence[Cell], source: Source, room: int) -> str | None:
    """The text with every cell at its offsets, if they all agree and it is no longer than `room`."""
    pieces: list[Quote] = []
    trimmed = []
    # A cell is also too short if its text had ç as two characters. One that fits with ç as one rules that out.
    is_composed = any(len(it.text) == it.length and not unicodedata.is_normalized("NFD", it.text) for it in cells)
    for cell in cells:
        sized = offsets.fitted(cell.text, cell.length)
        may_be_trimmed = 0 < cell.length - len(cell.text) <= _MOST_BLANKS and cell.text == cell.text.strip()
        if may_be_trimmed and (sized is None or is_composed):
            trimmed.append(cell)
        elif sized is not None:
            pieces += cell.pieces(sized)
        else:
            note_misfit(cell, source)
            return None
    if trimmed:
        pieces += _with_blanks(trimmed, pieces)
    last = max(pieces, key=lambda piece: piece.end, default=None)
    if last is None:
        return None
    offsets.check_reach(last.end, source, last.line)
    if last.end > room:
        source.doubt(last.line, "the spans cover too much text to rebuild", "Keep the rows of each doc together")
        return None
    text, clashes = offsets.rebuild(pieces)
    for piece in clashes:
        source.doubt(piece.line, f"the offsets {piece.start}..{piece.end} hold other text in another row", _REMEDY)
    if trimmed and not clashes:
        # Without the text, a lost blank cannot be told from a deleted full stop.
        cause = f"{trimmed[0].text[:60]!r} seems to have lost a blank at its edge, and keeps its offsets"
        source.doubt(trimmed[0].line, cause, "If you shortened it, correct its offsets too", each=False)
    return None if clashes else text


def _with_blanks(trimmed: Sequence[Cell], others: Sequence[Quote]) -> list[Quote]:
    """Gives back the blanks that a spreadsheet trimmed, on the side where the other cells leave room for them."""
    known = {at: char for piece in others for at, char in enumerate(piece.text, piece.start)}

    def faults(cell: Cell, text: str) -> tuple[int, int]:
        """Characters that differ from another cell's, and edges at which two words would run together."""
        pieces = cell.pieces(text)
        chars = ((known.get(at, char), char) for piece in pieces for at, char in enumerate(piece.text, piece.start))
        edges = (pair for it in pieces for pair in ((it.start - 1, it.text[:1]), (it.end, it.text[-1:])))
        return (
            sum(not offsets.same_wording(*pair) for pair in chars),
            sum(char.isalnum() and known.get(at, "").isalnum() for at, char in edges),
        )

    def choices(cell: Cell) -> list[tuple[tuple[int, int], str]]:
        texts = [(" " * before + cell.text).ljust(cell.length) for before in range(cell.length - len(cell.text) + 1)]
        return sorted([(faults(cell, text), text) for text in texts], key=lambda it: it[0])

    placed = []
    # Cells whose side is plain go first, so that the others can follow them.
    for cell in sorted(trimmed, key=lambda it: choices(it)[1][0], reverse=True):
        for piece in cell.pieces(choices(cell)[0][1]):
            placed.append(piece)
            known.update(enumerate(piece.text, piece.start))
    return placed
