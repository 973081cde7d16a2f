"""The records of any table that has a column of texts, whatever its other columns are."""

import csv
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Any

from dsense.errors import FormatError
from dsense.formats import limits
from dsense.formats.relation_fields import as_text, key
from dsense.formats.source import Source
from dsense.formats.tables import grids, jsonl
from dsense.formats.tables.from_records import Record
from dsense.notes import note

Grid = Sequence[tuple[int, Sequence[Any]]]


def records(source: Source, format: str, column: str) -> Iterable[tuple[int, Record]]:
    """Each with its line."""
    if format == "jsonl":
        return jsonl.records_of(source)
    return _from_workbook(source, column) if format == "xlsx" else _under_header(_grid(source, column), source)


def heading(wanted: str, headings: Iterable[Any]) -> Any:
    """The heading that the user means, however they typed its case and blanks; None if there is none."""
    alike = [it for it in headings if key(as_text(it)) == key(wanted) and (key(wanted) or it == wanted)]
    return wanted if wanted in alike else next(iter(alike), None)


def no_column(source: Source, line: int, wanted: str, found: Iterable[object]) -> FormatError:
    names = ", ".join(map(as_text, found))[:200]
    cause = f"has no column {wanted!r} among ({names})" if names else "is empty"
    return source.error(line, cause, "Name one of its columns, from a header row")


def _from_workbook(source: Source, column: str) -> Iterator[tuple[int, Record]]:
    from dsense.formats.tables import xlsx

    found = xlsx.sheets_of(source, lambda cells: heading(column, cells) is not None)
    sheets = {title: grid for title, grid in found.items() if grid}
    headers = {title: _header([cells for _, cells in grid], column) for title, grid in sheets.items()}
    if all(at is None for at in headers.values()):
        raise no_column(source, 1, column, next((grid[0][1] for grid in sheets.values()), ()))
    for title, at in headers.items():
        if at is None:
            note("%s: the sheet %r has no column %r, and was passed over.", source.name, title, column)
        else:
            yield from _under_header(sheets[title][at:], source)


def _header(rows: Iterable[Sequence[Any]], column: str) -> int | None:
    first = enumerate(islice(rows, limits.TITLE_ROWS + 1))
    return next((at for at, cells in first if heading(column, cells) is not None), None)


def _grid(source: Source, column: str) -> Grid:
    """From the header on. A lone column is read as tab-separated, so that the commas of its texts stay in them."""
    lines = source.lines
    top = [it[: grids.LONGEST_HEADER] for it in lines[: limits.TITLE_ROWS + 1]]
    found = []
    for separator in grids.SEPARATORS:
        rows = [next(csv.reader([it], delimiter=separator)) for it in top]
        if (at := _header(rows, column)) is not None:
            found.append((at, -len(rows[at]), separator))
    if not found:
        raise no_column(source, 1, column, [line for line in lines if line.strip()][:1])
    at, _, separator = min(found)
    return _rows(lines[at:], at + 1, separator, source)


def _rows(lines: list[str], first: int, separator: str, source: Source) -> Grid:
    tabs = lines[0].count("\t")
    if separator == "\t" and tabs and all(line.count("\t") == tabs for line in lines if line.strip()):
        # Scripts write tab-separated files with no quoting, where a text may well begin with a quotation mark.
        return [(number, list(map(_unquoted, line.split("\t")))) for number, line in enumerate(lines, first)]
    return grids.delimited(lines, first, separator, source)


def _unquoted(cell: str) -> str:
    is_quoted = len(cell) > 1 and cell[0] == cell[-1] == '"' and '"' not in cell[1:-1].replace('""', "")
    return cell[1:-1].replace('""', '"') if is_quoted else cell


def _under_header(grid: Grid, source: Source) -> Iterator[tuple[int, Record]]:
    (line, header), *body = grid
    if len(header) > limits.COLUMNS:
        raise grids.too_wide(source, line)
    names = [as_text(cell).strip() or f"column_{at}" for at, cell in enumerate(header, 1)]
    grids.check_distinct(names, source, line)
    unnamed = [name for name, cell in zip(names, header, strict=True) if not as_text(cell).strip()]
    for number, cells in body:
        if any(as_text(cell).strip() for cell in cells[len(names) :]):
            cause = grids.other_width(cells, names)
            source.report(source.error(number, cause, "Put any cell that holds the separator in quotation marks"))
        elif cells != header and any(as_text(cell).strip() for cell in cells):
            record = zip(names, [*cells, *[""] * len(names)], strict=False)
            yield number, {name: cell for name, cell in record if cell != "" or name not in unnamed}
