"""Excel workbooks. Every sheet that has our header is read."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from datetime import date, time, timedelta
from itertools import islice
from typing import Any

import openpyxl
from openpyxl.cell import WriteOnlyCell

from dsense.document import Document
from dsense.errors import FormatError
from dsense.formats import flat, limits, rows
from dsense.formats.fields import as_text
from dsense.formats.output import Output
from dsense.formats.source import Source, note

_EXCEL_ROWS, _EXCEL_CELL = 1 << 20, 32_767
# Excel spells a character that XML forbids as _x000C_, and so the underscore of text that looks like that too.
_NEEDS_ESCAPE = re.compile(r"[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4})")
_ESCAPE = re.compile(r"_x(00[01][0-9A-F]|005F|FFF[EF])_")
Grid = list[tuple[int, list[Any]]]


def read(source: Source) -> Iterator[Document]:
    sheets = _sheets(source)
    headers = {
        title: next((at for at, (_, cells) in enumerate(grid[: limits.TITLE_ROWS + 1]) if rows.is_header(cells)), None)
        for title, grid in sheets.items()
    }
    if all(at is None for at in headers.values()):
        raise rows.no_header(source, next((", ".join(map(as_text, it[0][1])) for it in sheets.values() if it), ""))
    for title, grid in sheets.items():
        if (at := headers[title]) is not None:
            line, header = grid[at]
            yield from rows.documents(rows.under_header(header, line, grid[at + 1 :], source), source)
        elif grid:
            note("%s: the sheet %r has no arg1 and arg2 columns, and was passed over.", source.name, title)


def _sheets(source: Source) -> dict[str, Grid]:
    try:
        with zipfile.ZipFile(io.BytesIO(source.data)) as archive:
            source.check_size(sum(member.file_size for member in archive.infolist()))
            for member in archive.infolist():
                with archive.open(member) as part:
                    if b"<!DOCTYPE" in part.read(1 << 16).replace(b"\0", b""):
                        raise source.error(None, "declares entities, which are never expanded", "Save it from Excel")
        sheets = _values(source, computed=False)
        formulas = [(title, it) for title, grid in sheets.items() for it in grid if any(map(_is_formula, it[1]))]
        if formulas:
            results = {title: dict(grid) for title, grid in _values(source, computed=True).items()}
            for title, (line, cells) in formulas:
                for at, result in enumerate(results[title].get(line, [])):
                    cells[at] = cells[at] if result == "" else result
    except FormatError:
        raise
    except Exception as error:  # A damaged workbook makes openpyxl raise nearly anything.
        cause = f"is damaged, encrypted or not an .xlsx workbook ({type(error).__name__})"
        raise source.error(None, cause, "Save it again from Excel as .xlsx or CSV") from error
    return sheets


def _is_formula(value: object) -> bool:
    return isinstance(value, str) and value.startswith("=")


def _values(source: Source, computed: bool) -> dict[str, Grid]:
    """The rows that hold anything, with their numbers. `computed` gives each formula's saved result."""
    sheets: dict[str, Grid] = {}
    with warnings.catch_warnings(action="ignore"):
        book = openpyxl.load_workbook(io.BytesIO(source.data), read_only=True, data_only=computed)
        for sheet in book.worksheets:
            sheet.reset_dimensions()
            grid = sheets[sheet.title] = []
            for line, values in enumerate(islice(sheet.iter_rows(values_only=True), _EXCEL_ROWS), 1):
                if any(value is not None for value in values[limits.COLUMNS :]):
                    raise source.error(line, f"has more than the limit of {limits.COLUMNS:,} columns", "Remove some")
                if cells := [_value(value) for value in values[: limits.COLUMNS]]:
                    grid.append((line, cells))
            width = max((len(cells) for _, cells in grid), default=0)
            if len(grid) * width > limits.FILE_BYTES // 8:
                raise source.error(None, f"has a sheet of {len(grid):,} by {width:,} cells", "Remove unused columns")
            for _, cells in grid:
                cells += [""] * (width - len(cells))
    return sheets


def _value(value: object) -> object:
    if isinstance(value, str):
        return _ESCAPE.sub(lambda found: chr(int(found[1], 16)), value) if "_x" in value else value
    if isinstance(value, date | time | timedelta):
        return str(value).removesuffix(" 00:00:00")
    return value if isinstance(value, int | float) else "" if value is None else "="


def write(documents: Iterator[Document], output: Output) -> None:
    if output.path is None:
        raise output.error("cannot take a workbook", "Name an .xlsx file")
    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet("relations")
    sheet.freeze_panes = "A2"
    for column, width in zip("ABCF", (16, 50, 50, 36), strict=True):
        sheet.column_dimensions[column].width = width
    try:
        for line, row in enumerate(flat.grid(documents, output), 1):
            if line > _EXCEL_ROWS:
                raise output.error(f"would have more than Excel's {_EXCEL_ROWS:,} rows", "Write CSV or JSON Lines")
            sheet.append([_cell(value, sheet, output) for value in row])
    finally:
        sheet.close()
    book.save(output.open(output.path))


def _cell(value: object, sheet: Any, output: Output) -> object:
    if value is None or (isinstance(value, int | float) and abs(value) < 1e15):
        return value
    text = _NEEDS_ESCAPE.sub(lambda found: f"_x{ord(found[0]):04X}_", as_text(value))
    if len(text) > _EXCEL_CELL:
        raise output.error(f"would have a cell longer than Excel's {_EXCEL_CELL:,} characters", "Write JSON Lines")
    if not text.startswith(("=", "#")):
        return text or None
    # openpyxl would store these as a formula or an error value.
    cell = WriteOnlyCell(sheet, text)
    cell.data_type, cell.quotePrefix = "s", True
    return cell
