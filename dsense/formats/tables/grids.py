"""Rows of cells under a header, whether they hold relations or texts."""

import csv
from collections.abc import Callable, Sequence

from dsense.errors import FormatError
from dsense.formats import limits
from dsense.formats.source import Source
from dsense.plurals import counted

SEPARATORS = "\t;,|"
LONGEST_HEADER = 100_000
Grid = list[tuple[int, list[str]]]
"""Each row with the line on which it begins."""


def delimited(
    lines: list[str],
    first: int,
    separator: str,
    source: Source,
    is_misquoted: Callable[[list[str], list[str]], bool] = lambda cells, lines: False,
) -> Grid:
    """`first` is the number of the header's line. `is_misquoted` may refuse a row, given its cells and its lines."""
    padded = f"{separator} " in lines[0]
    reader = csv.reader((line + "\n" for line in lines), delimiter=separator, strict=True, skipinitialspace=padded)
    grid, line = [], first
    usual = csv.field_size_limit(limits.FILE_BYTES)
    try:
        for cells in reader:
            if is_misquoted(cells, lines[line - first : reader.line_num]):
                raise csv.Error
            grid.append((line, cells))
            line = first + reader.line_num
    except csv.Error:
        remedy = 'Put the whole cell in quotation marks, and double the ones inside it ("")'
        raise source.error(line, "a quotation mark is out of place or never closed", remedy) from None
    finally:
        csv.field_size_limit(usual)
    return grid


def too_wide(source: Source, line: int) -> FormatError:
    return source.error(line, f"has more than the limit of {limits.COLUMNS:,} columns", "Remove some")


def check_distinct(names: Sequence[str], source: Source, line: int) -> None:
    if len(set(names)) < len(names):
        twice = next(name for name in names if names.count(name) > 1)
        raise source.error(line, f"has two columns named {twice!r}", "Rename one of them")


def other_width(cells: Sequence[object], names: Sequence[str]) -> str:
    return f"the row has {counted(len(cells), 'cell')} but the header has {len(names)}"
