"""Documents from flat records, whatever table they came from."""

import json
import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from copy import deepcopy
from dataclasses import replace
from functools import lru_cache
from itertools import groupby
from typing import Any, NamedTuple

from dsense.core import sense_paths
from dsense.core.document import MARKED_TYPES, Document, LeftOut, Relation, RelationType, Span
from dsense.errors import FormatError
from dsense.formats import limits, offsets, relation_fields, review
from dsense.formats.relation_fields import as_text
from dsense.formats.source import Source
from dsense.formats.tables import at_offsets, grids
from dsense.formats.tables.find_spans import NotInTextError, SpanFinder
from dsense.formats.tables.own_labels import heading_of_senses
from dsense.formats.tables.row_text import lay_out_rows

TEXTS = ("connective", "arg1", "arg2")
SPANS = ("connective_spans", "arg1_spans", "arg2_spans")
STANDARD = (*TEXTS, "doc", "type", "sense", *SPANS, "connective_form")
WHOLE_TEXT, SENTENCE = "dsense_text", "dsense_sentence"
"""A document's text, in any one of its records, and the words round a relation, which only a reviewer reads."""
_OTHERS = ("predicted", "runners_up", "unknown_connective", review.VERDICT, SENTENCE)
_HEADINGS = {relation_fields.key(name): name for name in (*STANDARD, *_OTHERS)}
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
    verdict: str | None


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
        raise grids.too_wide(source, line)
    if missing := [name for name in TEXTS if name not in names and not (name == "connective" and "type" in names)]:
        found = ", ".join(names)[:200]
        raise source.error(line, f"has no {' or '.join(missing)} among ({found})", "Give connective, arg1 and arg2")
    grids.check_distinct(names, source, line)


def no_header(source: Source, first_row: str) -> FormatError:
    cause = f"has no header row with arg1 and arg2 (it begins {first_row[:80]!r})" if first_row else "is empty"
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
            cause = grids.other_width(cells, names)
            source.report(source.error(number, cause, "Complete the row, and quote any cell that holds the separator"))
            continue
        record = dict(zip(names, [*cells, *[""] * (width - len(cells))], strict=False))
        for name in unnamed:
            if record[name] == "":
                del record[name]
        yield number, record


def documents(
    records: Iterable[tuple[int, Record]], source: Source, texts: Iterable[Document] = ()
) -> Iterator[Document]:
    """Consecutive records with one `doc` form a document. If its text is among `texts`, they may be in any order."""
    known = {it.id.strip(): it for it in texts}
    rows = list(_rows(_taking_texts(records, known, source), source))
    if label := heading_of_senses([row.cells["sense"] for row in rows], [row.columns for row in rows], source):
        for row in rows:
            row.cells["sense"] = relation_fields.joined_senses(row.columns.get(label))
    own: dict[str, list[_Row]] = {name: [] for name in known}
    others: list[_Row] = []
    for row in rows:
        own.get(row.doc or source.stem, others).append(row)
    if others and not all(own.values()):
        remedy = f"If it is that of {next(name for name in own if not own[name])!r}, put this name back in `doc`"
        source.doubt(others[0].line, "the file has no text for this row's document", remedy, each=False)
    for name, document in known.items():
        if found := _in_text(document, own[name], source):
            yield found
        else:
            others += own[name]
    room = limits.FILLER
    for doc, run in groupby(others, lambda row: row.doc):
        given = list(run)
        rows = [row for row in given if not row.left_out]
        placed = _at_offsets(rows, source, room)
        text, spans = placed or lay_out_rows([row.texts for row in rows], source.language)
        room -= len(text) if placed else 0
        document = Document(doc or source.stem, text, extent="spans" if placed else "rows")
        yield _filled(document, list(zip(rows, spans, strict=True)), given, source)


def _filled(document: Document, placed: list[tuple[_Row, list[Span]]], given: list[_Row], source: Source) -> Document:
    relations, left_out = [], [LeftOut(row.line, row.left_out) for row in given if row.left_out]
    for row, spans in placed:
        if row.verdict == review.REJECTED:
            left_out.append(review.as_left_out(_relation(row, spans)))
        else:
            relations.append(_relation(row, spans))
    return replace(
        document, relations=tuple(relations), lang=source.lang, sources=source.paths, left_out=tuple(left_out)
    )


def _taking_texts(
    records: Iterable[tuple[int, Record]], texts: dict[str, Document], source: Source
) -> Iterator[tuple[int, Record]]:
    """Moves the texts that records carry into `texts`. A document without relations has a record with nothing else."""
    for line, record in records:
        if WHOLE_TEXT in record:
            record = dict(record)
            text, name = record.pop(WHOLE_TEXT), as_text(record.get("doc")).strip() or source.stem
            if text and isinstance(text, str) and texts.setdefault(name, Document(name, text)).text != text:
                source.report(source.error(line, f"gives {name!r} a second text", "Give each text its own `doc`"))
            if not any(as_text(value) for heading, value in record.items() if heading != "doc"):
                continue
        yield line, record


def _in_text(document: Document, rows: list[_Row], source: Source) -> Document | None:
    """Where a cell and its offsets differ, a person has edited the cell, and its words are looked for.

    None if they are missing from a text that is not whole, where they may well be right.
    """
    finder, above, placed = SpanFinder(document.text), Span(), []
    for row in rows:
        if row.left_out:
            continue
        claimed = [_claimed(row.cells[name]) for name in SPANS]
        try:
            spans = finder.spans(row.texts, claimed, above)
        except NotInTextError as missing:
            if document.extent != "whole":
                return None
            cause = f"{TEXTS[missing.role]} {row.texts[missing.role][:60]!r} is not in the text of {document.id}"
            source.report(source.error(row.line, cause, "Copy its words as the text has them, or delete the row"))
            continue
        for role, span in enumerate(spans):
            if span:
                row.texts[role] = row.cells[TEXTS[role]] = span.text(document.text)
        is_edited = any(span and span != was for span, was in zip(spans, claimed, strict=True))
        if is_edited and row.verdict == review.UNREVIEWED and not as_text(row.cells["sense"]):
            remedy = f"Set its {review.VERDICT} to {review.ACCEPTED}, or give it a sense, to make it gold"
            source.doubt(row.line, "a span was corrected, but the row is still unreviewed", remedy, each=False)
        above = spans[2] or spans[1]
        placed.append((row, spans))
    return _filled(replace(document, origin=review.UnderReview()), placed, rows, source)


def _claimed(cell: Any) -> Span:
    try:
        return Span.merged(ranges_in(cell))
    except (ValueError, RecursionError):
        return Span()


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
        cells["sense"] = relation_fields.joined_senses(cells["sense"])
    connective, arg1, arg2 = cells["connective"].strip(), cells["arg1"].strip(), cells["arg2"].strip()
    type = relation_fields.relation_type(as_text(cells["type"]), bool(connective), source, line)
    texts = [cells["connective"] if type in MARKED_TYPES else "", cells["arg1"], cells["arg2"]]
    left_out = relation_fields.incomplete(type, connective, arg1, arg2, source, line)
    columns.pop(SENTENCE, None)
    verdict = review.verdict_in(columns.pop(review.VERDICT, None), source, line)
    return _Row(line, as_text(cells["doc"]).strip() or None, type, texts, cells, columns, left_out, verdict)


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
    cells: list[at_offsets.Cell] = []
    spans = []
    for row in rows:
        own = []
        for name, text in zip(SPANS, row.texts, strict=True):
            try:
                ranges = ranges_in(row.cells[name]) if text else []
            except (ValueError, RecursionError):
                at_offsets.note_misfit(at_offsets.Cell(row.line, name, text, ()), source)
                return None
            if text and not ranges:
                return None
            if ranges:
                cells.append(at_offsets.Cell(row.line, name, text, ranges))
            own.append(Span.merged(ranges))
        spans.append(own)
    whole = at_offsets.rebuilt(cells, source, room)
    return None if whole is None else (whole, spans)


def _relation(row: _Row, spans: list[Span]) -> Relation:
    core, sense, columns = (row.type, spans[0], spans[1], spans[2]), as_text(row.cells["sense"]), row.columns
    label, prediction = relation_fields.take_label(columns), relation_fields.take_prediction(columns)
    extras = ("inserted connectives",) if row.cells["connective"] != row.texts[0] else ()
    origin = relation_fields.Origin("table", sense, core, row.cells, extras, (row.cells["connective"],) * len(extras))
    masked = relation_fields.is_masked(*row.texts[1:])
    subtype = relation_fields.subtype(as_text(row.cells["type"]))
    relation = Relation(*core, sense_paths.parse(sense), label, columns, prediction, row.line, masked, origin, subtype)
    # Somebody who writes `?` or `none` as the sense has not accepted the predicted one.
    is_doubted = bool(sense.strip()) and not relation.senses and row.type not in relation_fields.SENSELESS
    return review.judged(relation, None if is_doubted else row.verdict)
