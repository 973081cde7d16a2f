"""A table of plain text, which every output format can render, and how numbers are written in one."""

import re
from collections.abc import Sequence
from typing import NamedTuple


class Table(NamedTuple):
    name: str
    """Short, and fit for a file name."""
    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    note: str = ""


def text_columns(table: Table) -> list[bool]:
    """Which columns hold words, and are set flush left. The others hold figures."""
    figure = re.compile(r"[<+-]?[\d.–]*( to [+-]?[\d.]+)?")
    return [
        not place or not all(figure.fullmatch(row[place]) for row in table.rows) for place in range(len(table.header))
    ]


def column_blocks(table: Table, most: int = 16) -> list[Table]:
    """Parts that each fit across a page, and each have the row names."""
    blocks = []
    for first in range(1, len(table.header), most):
        header, *rows = ([row[0], *row[first : first + most]] for row in (table.header, *table.rows))
        blocks.append(table._replace(header=header, rows=rows))
    return blocks


def percent(share: float) -> str:
    return f"{100 * share:.1f}"


def points(difference: float) -> str:
    return f"{round(100 * difference, 1) + 0.0:+.1f}"


def p_value(p: float | None) -> str:
    return "" if p is None else "<0.001" if p < 0.001 else f"{p:.3f}"
