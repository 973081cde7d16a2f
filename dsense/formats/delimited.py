"""CSV and TSV, as spreadsheets save them and as people type them."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import chain

from dsense.document import Document
from dsense.formats import flat, limits, rows
from dsense.formats.fields import as_text
from dsense.formats.output import Output
from dsense.formats.source import BOM, Source

# A spreadsheet runs a cell that begins with one of these signs, unless an apostrophe comes first.
_FORMULA = re.compile(r"'*[=+\-@\t\r]")
_NUMBER = re.compile(r"[+-][0-9]+([.,][0-9]+)?([eE][+-]?[0-9]+)?")
_SUFFIX = re.compile(r"-[^\W\d_]+( [^\W\d_]+)*")
_LONGEST_HEADER = 100_000


def find_header(lines: list[str]) -> tuple[int, str] | None:
    """The header's place among the lines, and its separator."""
    for at, line in enumerate(lines[: limits.TITLE_ROWS + 1]):
        for separator in "\t;,|":
            if rows.is_header(line[:_LONGEST_HEADER].split(separator)):
                return at, separator
    return None


def read(source: Source) -> Iterator[Document]:
    lines = source.lines
    found = find_header(lines)
    if found is None:
        raise rows.no_header(source, next(filter(str.strip, lines), ""))
    at, separator = found
    csv.field_size_limit(max(csv.field_size_limit(), limits.FILE_BYTES))
    (line, header), *body = _grid(lines[at:], at + 1, separator, source)
    if not rows.is_header(header):
        raise rows.no_header(source, lines[at])
    yield from rows.documents(rows.under_header(header, line, body, source), source)


def _grid(lines: list[str], first: int, separator: str, source: Source) -> list[tuple[int, list[str]]]:
    # Scripts write tab-separated files with no quoting, where a cell may well begin with a quotation mark.
    is_regular = separator == "\t" and len({line.count("\t") for line in lines if line.strip()}) == 1
    padded = f"{separator} " in lines[0]
    reader = csv.reader((line + "\n" for line in lines), delimiter=separator, strict=True, skipinitialspace=padded)
    grid, line = [], first
    try:
        for cells in reader:
            grid.append((line, cells))
            line = first + reader.line_num
    except csv.Error:
        if not is_regular:
            remedy = 'Put the whole cell in quotation marks, and double the ones inside it ("")'
            raise source.error(line, "a quotation mark is out of place or never closed", remedy) from None
    if is_regular and len(grid) != len(lines):
        grid = [(line, row.split("\t")) for line, row in enumerate(lines, first)]
    return [(line, [it[1:] if it[:1] == "'" and _FORMULA.match(it) else it for it in cells]) for line, cells in grid]


def guarded(value: object) -> str:
    text = as_text(value)
    return "'" + text if _FORMULA.match(text) and not _NUMBER.fullmatch(text) else text


def write(documents: Iterator[Document], output: Output) -> None:
    output.put(output.path, _lines(documents, output))


def _lines(documents: Iterator[Document], output: Output) -> Iterator[str]:
    table = flat.grid(documents, output)
    header = next(table)
    form = header.index("connective_form")
    if output.format == "csv" and output.path:
        yield BOM  # Without it, Excel reads the file in the Windows code page.
    buffer = io.StringIO()
    writer = csv.writer(buffer, "excel" if output.format == "csv" else "excel-tab")
    for row in chain([header], table):
        cells = list(map(guarded, row))
        # Scripts look for `-ken` as it is, and a bare name can compute nothing.
        if _SUFFIX.fullmatch(row[form]):
            cells[form] = row[form]
        writer.writerow(cells)
        yield buffer.getvalue()[:-2] + "\n"
        buffer.seek(0)
        buffer.truncate()
