"""DISRPT's connective marks in the MISC column, in the spelling of each release."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence

from dsense.core.document import Span, Token

MARK = re.compile(r"(?:^|(?<=[|\t]))(?:Seg=([BI])-Conn|Conn=([BI])-conn|Conn=O)(?=\||$)", re.MULTILINE)
LATEST = {"B": "Conn=B-conn", "I": "Conn=I-conn", "O": "Conn=O"}
OF_2023 = {"B": "Seg=B-Conn", "I": "Seg=I-Conn", "O": ""}


def marked_spans(tokens: Iterable[Token]) -> tuple[Span, ...]:
    ranges: list[tuple[int, int]] = []
    inside = False
    for token in tokens:
        found = MARK.search(token.misc) if "-conn" in token.misc or "-Conn" in token.misc else None
        tag = found and (found[1] or found[2])
        if tag == "I" and inside:
            ranges[-1] = (ranges[-1][0], token.end)
        elif tag:
            ranges.append((token.start, token.end))
        inside = bool(tag)
    return tuple([Span((pair,)) for pair in ranges])


class Positions:
    """Finds the tokens under character ranges."""

    def __init__(self, tokens: Sequence[Token]) -> None:
        self._starts, self._ends = [token.start for token in tokens], [token.end for token in tokens]

    def under(self, span: Span) -> list[range]:
        runs = (range(bisect_right(self._ends, start), bisect_left(self._starts, end)) for start, end in span.ranges)
        return [run for run in runs if run]


def tags(tokens: Sequence[Token], marks: Iterable[Span]) -> list[str]:
    """B, I or O for each token. Each piece of a discontinuous connective begins anew, as in DISRPT's own files."""
    tagged, positions = ["O"] * len(tokens), Positions(tokens)
    for run in sorted((run for mark in marks for run in positions.under(mark)), key=lambda run: (run.start, -run.stop)):
        free = [at for at in run if tagged[at] == "O"]
        for at in free:
            tagged[at] = "B" if at == free[0] else "I"
    return tagged


def with_mark(misc: str, mark: str) -> str:
    """The MISC column with this mark, which may be empty, in the place of any that it had."""
    if misc in ("_", mark):
        return mark or "_"
    replaced, had = MARK.subn(mark, misc)
    return "|".join(filter(None, replaced.split("|") if had else [misc, mark])) or "_"
