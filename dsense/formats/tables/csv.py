"""CSV and TSV, as spreadsheets save them and as people type them."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain

from dsense.core import sense_paths
from dsense.core.document import Document
from dsense.errors import FormatError
from dsense.formats import limits
from dsense.formats.output import Output
from dsense.formats.relation_fields import as_text
from dsense.formats.source import BOM, Source
from dsense.formats.tables import from_records, grids, to_records
from dsense.formats.tables.grids import Grid

# A spreadsheet runs a cell that begins with one of these signs, unless an apostrophe comes first.
_FORMULA = re.compile(r"'*[=+\-@\t\r]")
_NUMBER = re.compile(r"[+-][0-9]+([.,][0-9]+)?([eE][+-]?[0-9]+)?")


def find_header(lines: list[str]) -> tuple[int, str] | None:
    """The header's place among the lines, and its separator."""
    for at, line in enumerate(lines[: limits.TITLE_ROWS + 1]):
        for separator in grids.SEPARATORS:
            if from_records.is_header(line[: grids.LONGEST_HEADER].split(separator)):
                return at, separator
    return None


def read(source: Source) -> Iterator[Document]:
    lines = source.lines
    found = find_header(lines)
    if found is None:
        raise from_records.no_header(source, next(filter(str.strip, lines), ""))
    at, separator = found
    (line, header), *body = _grid(lines[at:], at + 1, separator, source)
    if not from_records.is_header(header):
        raise from_records.no_header(source, lines[at])
    if separator in ",;" and f"{separator} " not in lines[at]:
        body = list(_unshifted(header, body, separator, source))
    yield from from_records.documents(from_records.under_header(header, line, body, source), source)


def title_rows(source: Source) -> list[str]:
    lines = source.lines
    at, _ = find_header(lines) or (0, "")
    return lines[:at]


def _grid(lines: list[str], first: int, separator: str, source: Source) -> Grid:
    swallows_rows = partial(_swallows_rows, header=lines[0], separator=separator)
    try:
        grid = grids.delimited(lines, first, separator, source, swallows_rows)
    except FormatError:
        # Scripts write tab-separated files with no quoting, where a cell may well begin with a quotation mark.
        if separator != "\t" or not _are_rows(lines, lines[0], separator):
            raise
        grid = [(line, row.split("\t")) for line, row in enumerate(lines, first)]
    return [(line, [it[1:] if it[:1] == "'" and _FORMULA.match(it) else it for it in cells]) for line, cells in grid]


def _swallows_rows(cells: list[str], lines: list[str], header: str, separator: str) -> bool:
    """Whether a record of several lines is rather several rows, between two stray quotation marks."""
    if len(lines) == 1 or not any(separator in cell and "\n" in cell for cell in cells):
        return False
    # A cell of the right record may hold a line break and separators, but hardly as many as a whole row has.
    widths = {_width(line, separator) for line in lines}
    whole = len(cells) != len(header.split(separator)) or widths == {len(cells)}
    return whole and _are_rows(lines, header, separator)


def _width(line: str, separator: str) -> int:
    """The number of cells in a line. A comma with a blank after it is taken for part of the text."""
    return 1 + line.count(separator) - (0 if separator == "\t" else line.count(f"{separator} "))


def _are_rows(lines: list[str], header: str, separator: str) -> bool:
    """Whether each line could be a row by itself."""
    names = from_records.column_names(tuple(header.split(separator)))
    fewest = max(names.index("arg1"), names.index("arg2")) + 1
    return all(fewest <= _width(line, separator) <= len(names) for line in lines if line.strip())


def _unshifted(header: list[str], body: Grid, separator: str, source: Source) -> Iterator[tuple[int, list[str]]]:
    """Reports the rows in which a comma of the text was taken for a separator, and pushed an argument aside."""
    names = from_records.column_names(tuple(map(str.strip, header)))
    column = names.index("sense") if "sense" in names else len(names)
    written = Counter(cells[column] for _, cells in body if len(cells) > column and sense_paths.parse(cells[column]))
    unknown = {it for it in written if sense_paths.parse(it)[0].partition(".")[0] not in sense_paths.KNOWN}
    uses_known_senses = 2 * sum(map(written.__getitem__, unknown)) < written.total()
    texts = [at for at, name in enumerate(names) if at and name in from_records.TEXTS]
    for line, cells in body:
        sense = cells[column] if len(cells) > column else ""
        after_comma = any(cells[at].startswith(" ") for at in texts if at < len(cells))
        is_stray = sense in unknown and written[sense] == 1
        looks_like_text = uses_known_senses and (sense[:1].islower() or " " in sense)
        too_long = len(cells) > len(names)
        if any(cell.strip() for cell in cells[len(names) :]):
            yield line, cells  # refused later, for its number of cells
        elif (is_stray and (after_comma or too_long)) or (after_comma and too_long):
            found = f", so that {sense[:40]!r} is its sense" if is_stray else ""
            cause = f"a {separator!r} within an argument seems to have shifted the row's cells{found}"
            remedy = (
                "Put that argument in quotation marks; or, if the row is right, remove its stray blank or separator"
            )
            source.report(source.error(line, cause, remedy))
        else:
            if is_stray and looks_like_text:
                # The row is well formed, and may as well hold a sense of the user's own, such as `other`.
                cause = f"{sense[:40]!r} is read as a sense, though no other row has it"
                source.doubt(line, cause, "If it is part of an argument, put that in quotation marks", each=False)
            yield line, cells


def guarded(value: object) -> str:
    text = as_text(value)
    return "'" + text if _FORMULA.match(text) and not _NUMBER.fullmatch(text) else text


def write(documents: Iterator[Document], output: Output) -> None:
    write_rows(to_records.grid(documents, output), output)


def write_rows(rows: Iterator[Sequence[object]], output: Output) -> None:
    output.put(output.path, _lines(rows, output))


def _lines(table: Iterator[Sequence[object]], output: Output) -> Iterator[str]:
    header = next(table)
    if output.format == "csv" and output.path:
        yield BOM  # Without it, Excel reads the file in the Windows code page.
    buffer = io.StringIO()
    writer = csv.writer(buffer, "excel" if output.format == "csv" else "excel-tab")
    for row in chain([header], table):
        writer.writerow(map(guarded, row))
        yield buffer.getvalue()[:-2] + "\n"
        buffer.seek(0)
        buffer.truncate()
