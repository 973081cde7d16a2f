"""Excel workbooks. Every visible sheet that has our header is read."""

import io
import re
import warnings
import zipfile
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing
from datetime import date, time, timedelta
from itertools import chain, islice
from typing import Any

import openpyxl
from lxml.etree import SerialisationError
from openpyxl.cell import Cell, WriteOnlyCell
from openpyxl.styles import Alignment, Font
from openpyxl.utils import get_column_letter, range_boundaries

from dsense.core.document import Document
from dsense.formats import limits
from dsense.formats.archives import office_archive
from dsense.formats.output import Output
from dsense.formats.relation_fields import as_text
from dsense.formats.source import Source
from dsense.formats.tables import draft_workbook, from_records, grids, to_records
from dsense.notes import note

_EXCEL_ROWS, _EXCEL_CELL = 1 << 20, 32_767
# Excel spells a character that XML forbids as _x000C_, and so the underscore of text that looks like that too.
_NEEDS_ESCAPE = re.compile(r"[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4})")
_ESCAPE = re.compile(r"_x(00[01][0-9A-F]|005F|FFF[EF])_")
_MERGED = re.compile(rb'mergeCell ref="([A-Z0-9:]+)"')
_UNCOMPUTED = re.compile(rb"</(?:\w+:)?f>(?!<(?:\w+:)?v>[^<])")
_WIDTHS = {"connective": 16, "arg1": 50, "arg2": 50, "sense": 36}
_OWN_SHEETS = (draft_workbook.TEXT_SHEET, draft_workbook.SENSE_SHEET)
Grid = list[tuple[int, list[Any]]]


def read(source: Source) -> Iterator[Document]:
    sheets = sheets_of(source, from_records.is_header)
    text_rows, _ = (sheets.pop(title, []) for title in _OWN_SHEETS)
    texts = list(draft_workbook.texts_in([cells for _, cells in text_rows], source))
    headers = {
        title: next(
            (at for at, (_, cells) in enumerate(grid[: limits.TITLE_ROWS + 1]) if from_records.is_header(cells)), None
        )
        for title, grid in sheets.items()
    }
    if all(at is None for at in headers.values()):
        raise from_records.no_header(
            source, next((", ".join(map(as_text, it[0][1])) for it in sheets.values() if it), "")
        )
    tables = []
    for title, grid in sheets.items():
        if (at := headers[title]) is not None:
            line, header = grid[at]
            tables.append(from_records.under_header(header, line, grid[at + 1 :], source))
        elif grid:
            note("%s: the sheet %r has no arg1 and arg2 columns, and was passed over.", source.name, title)
    # The rows of one text belong together, even if a reviewer has moved some to another sheet.
    for records in [chain(*tables)] if texts else tables:
        yield from from_records.documents(records, source, texts)


def sheets_of(source: Source, is_header: Callable[[list[Any]], bool]) -> dict[str, Grid]:
    """`is_header` tells the sheets that will be used, whose formulas must have results."""
    archive = office_archive(source, "an .xlsx workbook", "Save it again from Excel as .xlsx or CSV")
    with archive as opened, warnings.catch_warnings(action="ignore"):
        return _visible_sheets(source, opened, is_header)


def _visible_sheets(
    source: Source, archive: zipfile.ZipFile, is_header: Callable[[list[Any]], bool]
) -> dict[str, Grid]:
    sheets = {}
    for sheet in _worksheets(source, computed=True):
        if sheet.sheet_state != "visible" and sheet.title not in _OWN_SHEETS:
            note("%s: the sheet %r is hidden, and was passed over.", source.name, sheet.title)
            continue
        # In read-only mode, which bounds its memory, openpyxl tells neither merged cells nor formulas from values.
        xml = archive.read(sheet._worksheet_path)
        grid = sheets[sheet.title] = _values(sheet, source)
        if _UNCOMPUTED.search(xml) and any(is_header(cells) for _, cells in grid[: limits.TITLE_ROWS + 1]):
            _refuse_uncomputed(sheet.title, source)
        _fill_merged(grid, _MERGED.findall(xml))
    return sheets


def _worksheets(source: Source, computed: bool) -> list[Any]:
    sheets: list[Any] = openpyxl.load_workbook(io.BytesIO(source.data), read_only=True, data_only=computed).worksheets
    for sheet in sheets:
        sheet.reset_dimensions()
    return sheets


def _values(sheet: Any, source: Source) -> Grid:
    """The rows that hold anything, with their numbers. A formula gives its saved result."""
    grid = []
    for line, values in enumerate(islice(sheet.iter_rows(values_only=True), _EXCEL_ROWS), 1):
        if any(value is not None for value in values[limits.COLUMNS :]):
            raise grids.too_wide(source, line)
        if cells := [_value(value) for value in values[: limits.COLUMNS]]:
            grid.append((line, cells))
    width = max((len(cells) for _, cells in grid), default=0)
    if len(grid) * width > limits.FILE_BYTES // 8:
        raise source.error(None, f"has a sheet of {len(grid):,} by {width:,} cells", "Remove unused columns")
    for _, cells in grid:
        cells += [""] * (width - len(cells))
    return grid


def _refuse_uncomputed(title: str, source: Source) -> None:
    """A script can save a formula without its result, which would read as an empty cell."""
    results, formulas = (
        next(it for it in _worksheets(source, computed) if it.title == title) for computed in (True, False)
    )
    for cells in zip(results.iter_rows(), formulas.iter_rows(), strict=False):
        for result, formula in zip(*cells, strict=False):
            if formula.data_type == "f" and result.value is None and result.data_type == "n":
                cause = f"the formula {str(formula.value)[:40]!r} in {formula.coordinate} has no saved result"
                raise source.error(
                    formula.row, cause, "Open the workbook in Excel and save it, or type the text itself"
                )


def _fill_merged(grid: Grid, merged: list[bytes]) -> None:
    """A cell that is merged down several rows belongs to each of them."""
    used = [(line, cells) for line, cells in grid if any(cell != "" for cell in cells)]
    lines = [line for line, _ in used]
    for reference in merged:
        column, top, _, bottom = range_boundaries(reference.decode())
        own = used[bisect_left(lines, top) : bisect_right(lines, bottom)] if column and top and bottom else []
        if column and own and own[0][0] == top and column <= len(own[0][1]):
            for _, cells in own[1:]:
                cells[column - 1] = own[0][1][column - 1]


def _value(value: object) -> object:
    if isinstance(value, str):
        return _ESCAPE.sub(lambda found: chr(int(found[1], 16)), value) if "_x" in value else value
    if isinstance(value, date | time | timedelta):
        return str(value).removesuffix(" 00:00:00")
    return value if isinstance(value, int | float) else "" if value is None else "="


def write(documents: Iterator[Document], output: Output) -> None:
    if output.path is None:
        raise output.error("cannot take a workbook", "Name an .xlsx file")
    book, draft = openpyxl.Workbook(write_only=True), draft_workbook.Draft()
    sheet = book.create_sheet("relations")
    packed = io.BytesIO()
    try:
        with closing(sheet):
            rows = to_records.grid_of(draft.prepared(documents))
            header = next(rows)
            if is_draft := from_records.SENTENCE in header:
                _write_draft(sheet, header, rows, draft, output)
            else:
                _set_widths(sheet, header, _WIDTHS)
                _append(sheet, chain([header], rows), output)
        if is_draft:
            for title, hidden_rows in draft.hidden_sheets().items():
                with closing(book.create_sheet(title)) as hidden:
                    hidden.sheet_state = "hidden"
                    _append(hidden, hidden_rows, output)
        elif draft.leaves_out_text:
            output.cannot_hold(to_records.BETWEEN_SPANS)
        book.save(packed)
    except SerialisationError as error:  # openpyxl keeps the rows in a temporary file, through lxml
        raise output.error(f"cannot be written ({error})", "Free some space in the temporary folder") from error
    with output.open(output.path) as stream:
        stream.write(packed.getbuffer())


def _write_draft(
    sheet: Any, header: list[str], rows: Iterator[list[Any]], draft: draft_workbook.Draft, output: Output
) -> None:
    first = [name for name in draft_workbook.WIDTHS if name in header]
    names = first + [name for name in header if name not in first]
    order = list(map(header.index, names))
    _set_widths(sheet, names, draft_workbook.WIDTHS)
    for name in ("connective", "doc"):  # so that a new row keeps `-ken` and `0012` as they are typed
        sheet.column_dimensions[get_column_letter(names.index(name) + 1)].number_format = "@"
    styled: list[Any] = [WriteOnlyCell(sheet) for _ in range(3)]
    heading, plain, wrapped = styled
    heading.font = Font(name="Calibri", size=11, bold=True)
    plain.alignment, wrapped.alignment = (Alignment("left", "top", wrap_text=it) for it in (False, True))
    models = [wrapped if name in draft_workbook.WRAPPED else plain for name in first]
    line = 1
    for line, cells in _cells(sheet, chain([names], ([row[at] for at in order] for row in rows)), output):
        # A height that is not marked as the user's own is fitted again when rows are edited or sorted.
        sheet.row_dimensions[line] = {"ht": str(draft_workbook.height(dict(zip(first, cells, strict=False))))}
        for column, model in enumerate(models if line > 1 else [heading] * len(cells)):
            if not isinstance(cells[column], Cell | None):
                cells[column] = WriteOnlyCell(sheet, cells[column])
                # Assigning the alignment itself looks it up again for each cell, which is slow.
                cells[column]._style = model._style
        sheet.append(cells)
        del sheet.row_dimensions[line]
    sheet.auto_filter.ref = f"A1:{get_column_letter(len(names))}{line}"
    draft.add_lists(sheet, names)


def _set_widths(sheet: Any, header: Sequence[str], widths: dict[str, int]) -> None:
    sheet.freeze_panes = "A2"
    for column, name in enumerate(header, 1):
        if name in widths:
            sheet.column_dimensions[get_column_letter(column)].width = widths[name]


def _append(sheet: Any, rows: Iterable[Sequence[object]], output: Output) -> None:
    for _, cells in _cells(sheet, rows, output):
        sheet.append(cells)


def _cells(sheet: Any, rows: Iterable[Sequence[object]], output: Output) -> Iterator[tuple[int, list[Any]]]:
    for line, row in enumerate(rows, 1):
        if line > _EXCEL_ROWS:
            raise output.error(f"would have more than Excel's {_EXCEL_ROWS:,} rows", "Write CSV or JSON Lines")
        yield line, [_cell(value, sheet, output) for value in row]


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
