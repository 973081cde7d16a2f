"""Documents from flat records, whatever table they came from."""

import json
import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from copy import deepcopy
from functools import lru_cache
from itertools import groupby
from typing import Any, NamedTuple

from dsense.core import sense_paths
from dsense.core.document import MARKED_TYPES, Document, LeftOut, Relation, RelationType, Span
from dsense.errors import FormatError
from dsense.formats import limits, offsets, relation_fields
from dsense.formats.offsets import Quote
from dsense.formats.relation_fields import as_text
from dsense.formats.source import Source
from dsense.formats.tables.row_text import lay_out_rows

TEXTS = ("connective", "arg1", "arg2")
SPANS = ("connective_spans", "arg1_spans", "arg2_spans")
STANDARD = (*TEXTS, "doc", "type", "sense", *SPANS, "connective_form")
_HEADINGS = {relation_fields.key(name): name for name in (*STANDARD, "predicted", "runners_up", "unknown_connective")}
_SYNONYMS = {"conn": "connective", "argument1": "arg1", "argument2": "arg2", "senses": "sense", "document": "doc"}
_SYNONYMS |= {"docid": "doc", "relationtype": "type"}
_SPREADSHEET_ERRORS = {"#NAME?", "#REF!", "#VALUE!", "#AD?", "#BAŞV!", "#DEĞER!"}
"""In English and in Turkish Excel. Typing `-ken` into a cell gives the first."""
Record = Mapping[Any, Any]


class _Row(NamedTuple):
    line: int
    doc: str | None
    type: RelationType
    texts: list[str]
    """Connective, Arg1 and Arg2. An inserted connective is left out."""
    cells: dict[str, Any]
    columns: dict[str, Any]
    left_out: str | None


@lru_cache(maxsize=256)
def column_names(headings: tuple[str, ...]) -> tuple[str, ...]:
    """The headings, with ours in their standard spelling. A synonym counts only where the real name is absent."""
    keys = [relation_fields.key(heading) for heading in headings]
    known = _HEADINGS | {synonym: name for synonym, name in _SYNONYMS.items() if name not in keys}
    if "predicted" in keys:
        known |= {"confidence": "confidence", "reasons": "reasons"}
    return tuple([known.get(key, heading) for key, heading in zip(keys, headings, strict=True)])


def is_header(cells: Sequence[object]) -> bool:
    return {"arg1", "arg2"} <= set(column_names(tuple(map(as_text, cells[: limits.COLUMNS]))))


def check_columns(names: Sequence[str], source: Source, line: int) -> None:
    if len(names) > limits.COLUMNS:
        raise source.error(line, f"has more than the limit of {limits.COLUMNS:,} columns", "Remove some")
    if missing := [name for name in TEXTS if name not in names and not (name == "connective" and "type" in names)]:
        found = ", ".join(names)[:200]
        raise source.error(line, f"has no {' or '.join(missing)} among ({found})", "Give connective, arg1 and arg2")
    if len(set(names)) < len(names):
        twice = next(name for name in names if names.count(name) > 1)
        raise source.error(line, f"has two columns named {twice!r}", "Rename one of them")


def no_header(source: Source, first_row: str) -> FormatError:
    cause = f"has no header row (it begins {first_row[:80]!r})" if first_row else "is empty"
    return source.error(1, cause, "Name the columns connective, arg1 and arg2, and if you have them sense and doc")


def under_header(
    header: Sequence[object], line: int, rows: Sequence[tuple[int, Sequence[Any]]], source: Source
) -> Iterator[tuple[int, Record]]:
    """The records of a grid. Empty rows and repeats of the header are not records."""
    headings = [as_text(cell).strip() for cell in header]
    if not headings[-1]:
        used = max((at for _, cells in rows for at, cell in enumerate(cells, 1) if cell != ""), default=0)
        while not headings[-1] and len(headings) > used:
            headings.pop()
    unnamed = [f"column_{at + 1}" for at, heading in enumerate(headings) if not heading]
    names = column_names(tuple([heading or f"column_{at + 1}" for at, heading in enumerate(headings)]))
    check_columns(names, source, line)
    width, needed = len(names), max(names.index("arg1"), names.index("arg2")) + 1
    for number, cells in rows:
        if not any(as_text(cell).strip() for cell in cells) or cells == header:
            continue
        if len(cells) < needed or any(as_text(cell).strip() for cell in cells[width:]):
            cause = f"the row has {len(cells)} cells but the header has {width}"
            source.report(source.error(number, cause, "Complete the row, and quote any cell that holds the separator"))
            continue
        record = dict(zip(names, [*cells, *[""] * (width - len(cells))], strict=False))
        for name in unnamed:
            if record[name] == "":
                del record[name]
        yield number, record


def documents(records: Iterable[tuple[int, Record]], source: Source) -> Iterator[Document]:
    """Consecutive records with one `doc` form a document."""
    room = limits.FILLER
    for doc, run in groupby(_rows(records, source), lambda row: row.doc):
        given = list(run)
        rows = [row for row in given if not row.left_out]
        placed = _at_offsets(rows, source, room)
        text, spans = placed or lay_out_rows([row.texts for row in rows], source.language)
        room -= len(text) if placed else 0
        yield Document(
            doc or source.stem,
            text,
            tuple(map(_relation, rows, spans)),
            source.lang,
            "spans" if placed else "rows",
            sources=source.paths,
            left_out=tuple([LeftOut(row.line, row.left_out) for row in given if row.left_out]),
        )


def _rows(records: Iterable[tuple[int, Record]], source: Source) -> Iterator[_Row]:
    headings: tuple[str, ...] | None = None
    names: tuple[str, ...] = ()
    doc = None
    for line, record in records:
        try:
            if tuple(record) != headings:
                names, headings = column_names(tuple(map(str, record))), None
                check_columns(names, source, line)
                headings = tuple(record)
            row = _row(dict(zip(names, record.values(), strict=True)), source, line)
            # People name a document in its first row only, or in one merged cell.
            doc = row.doc or (doc if "doc" in names else None)
            yield row if row.doc == doc else row._replace(doc=doc)
        except FormatError as error:
            source.report(error)


def _row(columns: dict[str, Any], source: Source, line: int) -> _Row:
    for name, value in columns.items():
        if isinstance(value, float) and not math.isfinite(value):
            columns[name] = None
        elif isinstance(value, list | dict) and source.path is None:
            columns[name] = deepcopy(value)  # the caller still holds the record
    cells = {name: columns.pop(name, None) for name in STANDARD}
    for name in TEXTS:
        if isinstance(cells[name], dict) and "RawText" in cells[name]:
            remedy = "Convert it to records with connective, arg1 and arg2 as plain text"
            raise source.error(line, "is in the CoNLL-2016 shared task's format, which dsense does not read", remedy)
        if isinstance(cells[name], list | dict):
            raise source.error(line, f"{name} is not text", "Give it as one string")
        cells[name] = as_text(cells[name])
        if cells[name] in _SPREADSHEET_ERRORS:
            remedy = "Type the text again, after an apostrophe if it begins with -, + or ="
            raise source.error(line, f"{name} is the spreadsheet error {cells[name]}", remedy)
    if isinstance(cells["sense"], list):
        cells["sense"] = ";".join(map(as_text, cells["sense"]))
    connective, arg1, arg2 = cells["connective"].strip(), cells["arg1"].strip(), cells["arg2"].strip()
    type = relation_fields.relation_type(as_text(cells["type"]), bool(connective), source, line)
    texts = [cells["connective"] if type in MARKED_TYPES else "", cells["arg1"], cells["arg2"]]
    left_out = relation_fields.incomplete(type, connective, arg1, arg2, source, line)
    return _Row(line, as_text(cells["doc"]).strip() or None, type, texts, cells, columns, left_out)


def ranges_in(cell: Any) -> list[tuple[int, int]]:
    """`[[0, 8]]` as a list or as text, or `0..8`. Anything else is a ValueError."""
    if isinstance(cell, str):
        if "[" not in cell:
            return offsets.parse_ranges(cell)
        cell = json.loads(cell)
    try:
        ranges = [(int(start), int(end)) for start, end in (() if cell is None else cell)]
    except (TypeError, OverflowError) as error:
        raise ValueError(cell) from error
    if not all(0 <= start < end for start, end in ranges):
        raise ValueError(cell)
    return ranges


def _at_offsets(rows: list[_Row], source: Source, room: int) -> tuple[str, list[list[Span]]] | None:
    """The text at its real offsets, if every row has spans and they agree."""
    remedy = "Correct the spans; until then the rows of that document are read without them"
    pieces: list[Quote] = []
    spans = []
    for row in rows:
        own = []
        for name, text in zip(SPANS, row.texts, strict=True):
            try:
                ranges = ranges_in(row.cells[name]) if text else []
                if text and not ranges:
                    return None
                pieces += _pieces(text, ranges, row.line)
            except (ValueError, RecursionError):
                source.doubt(row.line, f"the offsets in {name} miss their text {text[:60]!r}", remedy)
                return None
            own.append(Span.merged(ranges))
        spans.append(own)
    last = max(pieces, key=lambda piece: piece.end, default=None)
    if last is None:
        return None
    offsets.check_reach(last.end, source, last.line)
    if last.end > room:
        source.doubt(last.line, "the spans cover too much text to rebuild", "Keep the rows of each doc together")
        return None
    text, clashes = offsets.rebuild(pieces)
    for piece in clashes:
        source.doubt(piece.line, f"the offsets {piece.start}..{piece.end} hold other text in another row", remedy)
    return None if clashes else (text, spans)


def _pieces(text: str, ranges: list[tuple[int, int]], line: int) -> list[Quote]:
    if not ranges:
        return []
    sized = offsets.fitted(text, sum([end - start + 1 for start, end in ranges]) - 1)
    if sized is None:
        raise ValueError(text)
    pieces, at = [], 0
    for start, end in ranges:
        pieces.append(Quote(start, end, sized[at : at + end - start], line))
        at += end - start + 1
    return pieces


def _relation(row: _Row, spans: list[Span]) -> Relation:
    core, sense, columns = (row.type, spans[0], spans[1], spans[2]), as_text(row.cells["sense"]), row.columns
    label, prediction = relation_fields.take_label(columns), relation_fields.take_prediction(columns)
    extras = ("inserted connectives",) if row.cells["connective"] != row.texts[0] else ()
    origin = relation_fields.Origin("table", sense, core, row.cells, extras, (row.cells["connective"],) * len(extras))
    masked = relation_fields.is_masked(*row.texts[1:])
    subtype = relation_fields.subtype(as_text(row.cells["type"]))
    return Relation(*core, sense_paths.parse(sense), label, columns, prediction, row.line, masked, origin, subtype)
