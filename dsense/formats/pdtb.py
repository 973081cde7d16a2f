"""The PDTB-3 Annotator's pipe files: one relation a row, with offsets into a raw text."""

import re
from collections.abc import Iterator
from functools import partial
from typing import Literal, NamedTuple
from urllib.parse import parse_qsl, quote

from dsense.core import sense_paths
from dsense.core.document import MARKED_TYPES, Document, LeftOut, Relation, Span
from dsense.errors import FormatError
from dsense.formats import drafts, misfit, offsets, relation_fields, review
from dsense.formats.companions import raw_text_of, raw_text_places
from dsense.formats.output import STAMP, Output
from dsense.formats.source import Source
from dsense.notes import note
from dsense.plurals import counted

FIELDS = 34
_TYPE, _CONNECTIVE, _INSERTED, _ARG1, _ARG2, _VERDICT, _REMARK, _ANCHOR, _PROVENANCE = 0, 1, 7, 14, 20, 27, 28, 31, 32
_SENSES = (8, 9, 11, 12)
_EXTRAS = {"attribution": (6, 19, 25), "supplements": (13, 26), "second inserted connectives": (10,)}
_NEW_ROW = "||Wr|Comm|Null|Null||||||||||Inh|Null|Null|Null|||Inh|Null|Null|Null|||||||||"
_USUAL = dict(enumerate(_NEW_ROW.split("|")))
_NOT_EXTRA = {_TYPE, _CONNECTIVE, _INSERTED, _ARG1, _ARG2, _REMARK, _ANCHOR, _PROVENANCE, *_SENSES}
_OUR_REMARK = "dsense?"
_RESERVED = re.compile(r"[%&=+|\r\n]")
_PDTB2_FIELDS = 48


class _Dropped(NamedTuple):
    rows: tuple[tuple[int, str], ...]


def read(source: Source) -> Iterator[Document]:
    relations, dropped, left_out = [], [], []
    extent: Literal["whole", "spans", "rows"] = "whole"
    for line, row in enumerate(source.lines, 1):
        if not row.strip():
            continue
        try:
            result = _relation(row, source, line)
        except FormatError as error:
            source.report(error)
            continue
        if isinstance(result, str):
            dropped.append((line, row))
            left_out.append(LeftOut(line, result))
        elif isinstance(result, LeftOut):
            left_out.append(result)
        else:
            relations.append(result)
    if stamp := STAMP.search(source.text):
        extent = "spans" if stamp[1] == "spans" else "rows" if stamp[1] == "rows" else "whole"
    raw = _raw(source)
    text, fitting = _annotated_text(drafts.settled(relations), source, raw)
    sources, origin = source.paths + raw.paths, _Dropped(tuple(dropped))
    yield Document(source.stem, text, fitting, source.lang, extent, None, None, sources, tuple(left_out), origin)


def _raw(source: Source) -> Source:
    if source.path is None:
        raise source.error(None, "is a pipe file, which needs its raw text", "Name the file instead")
    if raw := raw_text_of(source.path):
        return source.companion(raw)
    expected = next(raw_text_places(source.path), None)
    remedy = f"Put it at {expected}" if expected else "Keep the file in ann/, and a text of the same name in raw/"
    raise source.error(None, "its raw text file is missing", remedy)


def _relation(row: str, source: Source, line: int) -> Relation | LeftOut | str:
    """The row's relation, or why it is left out. One that was rejected in a review is left out with its spans."""
    cells = row.split("|")
    if len(cells) == _PDTB2_FIELDS:
        cause = f"the row has PDTB-2's {_PDTB2_FIELDS} columns, and dsense reads PDTB-3's {FIELDS}"
        raise source.error(line, cause, "Convert it to PDTB-3's layout, or to a table with connective, arg1 and arg2")
    if not FIELDS - 2 <= len(cells) < 2 * FIELDS - 1:
        cause = f"the row has {counted(len(cells), 'field')}, not {FIELDS}"
        raise source.error(line, cause, "Save it from the PDTB Annotator")
    is_rejected = cells[_VERDICT].strip().lower() == review.REJECTED
    if is_rejected and f"{review.VERDICT}={review.REJECTED}" not in cells[_REMARK]:
        return review.REJECTED
    type = relation_fields.relation_type(cells[_TYPE], bool(cells[_CONNECTIVE]), source, line)
    try:
        connective, arg1, arg2 = [
            Span.merged(offsets.parse_ranges(written))
            for written in (cells[_CONNECTIVE] if type in MARKED_TYPES else "", cells[_ARG1], cells[_ARG2])
        ]
    except ValueError as error:
        raise source.error(line, f"{str(error)[:40]!r} is not a span", "Write start..end, joined by ;") from None
    if reason := relation_fields.incomplete(type, connective, arg1, arg2, source, line):
        return reason
    columns = {"inserted": cells[_INSERTED]} if cells[_INSERTED] else {}
    own_remark, _, our_remark = cells[_REMARK].partition(_OUR_REMARK)
    columns.update(parse_qsl(our_remark, keep_blank_values=True))
    if columns.get(review.VERDICT) == review.REJECTED:  # the Annotator's own field decides
        del columns[review.VERDICT]
    label, prediction = relation_fields.take_label(columns), relation_fields.take_prediction(columns)
    sense, core = ";".join([cells[at] for at in _SENSES if cells[at]]), (type, connective, arg1, arg2)
    extras = tuple([name for name, places in _EXTRAS.items() for at in places if cells[at]])
    extras += ("adjudication remarks",) * bool(own_remark)
    values = [(at, it) for at, it in enumerate(cells) if it and at not in _NOT_EXTRA and it != _USUAL.get(at)]
    values += [(_REMARK, own_remark)] * bool(own_remark)
    origin = relation_fields.Origin("pipe", sense, core, row, extras, tuple(values))
    relation = Relation(
        *core,
        sense_paths.parse(sense),
        label,
        columns,
        prediction,
        line,
        False,
        origin,
        relation_fields.subtype(cells[_TYPE]),
    )
    return review.as_left_out(relation) if is_rejected else relation


def _annotated_text(relations: tuple[Relation, ...], source: Source, raw: Source) -> tuple[str, tuple[Relation, ...]]:
    """The text that the offsets count in, and the relations that fit it."""
    offset = misfit.first_misfit(relations, raw.text, source.language)
    if offset is None:
        return raw.text, relations
    for earlier, change in offsets.earlier_forms(raw.text):
        if misfit.confirms(relations, earlier, raw.text, source.language):
            note("%s is read as it was when annotated: %s.", raw.name, change)
            return earlier, relations
    fitting = tuple([it for it in relations if _end(it) < offset])
    first = next(it for it in relations if _end(it) >= offset)
    shown = (first.connective or first.arg2).text(raw.text)[:40]
    where = "are past the end of" if _end(first) > len(raw.text) else f"give {shown!r}, and cut words of"
    cause = f"the offsets miss their text: from character {offset} on they {where} {raw.name}"
    remedy = offsets.likely_cause(
        raw, lambda stretch: misfit.fits_closely(relations, stretch(raw.text), source.language), offset
    )
    source.report(source.error(first.line, cause, remedy))
    return raw.text, fitting


def _end(relation: Relation) -> int:
    return max(span.end for span in relation.spans if span)


def write(documents: Iterator[Document], output: Output) -> None:
    if output.path is None:
        raise output.error("cannot take a pipe file and its raw text", "Name a .pipe file or a folder")
    for document, stem in output.one_file_each(documents):
        path, raw = output.path, output.path.with_suffix(".txt") if not stem else output.path
        if stem:
            folder, _, name = stem.rpartition("/")
            path, raw = (output.path / folder / side / "01" / f"{name}.txt" for side in ("ann", "raw"))
        output.put_with_raw(path, partial(_render, document, output), raw, document, keep=True)


def _render(document: Document, output: Output, stamp: str) -> str:
    dropped = list(reversed(document.origin.rows)) if isinstance(document.origin, _Dropped) else []
    rows = []
    for relation in review.with_rejected(drafts.filled(document.relations), document):
        while dropped and dropped[-1][0] < (relation.line or 0):
            rows.append(dropped.pop()[1])
        rows.append(_row(relation, output, stamp))
    if document.sentences:
        output.cannot_hold("tokens")
    return "".join([f"{row}\n" for row in rows + [row for _, row in reversed(dropped)]])


def _row(relation: Relation, output: Output, stamp: str) -> str:
    origin = relation_fields.origin_in("pipe", relation)
    cells = origin.detail.split("|") if origin else _new_cells(relation)
    cells += [""] * (FIELDS - len(cells))
    if not origin or STAMP.fullmatch(cells[_PROVENANCE]):
        cells[_PROVENANCE] = stamp
    if relation_fields.own_spelling(origin, relation) is None:
        for at, sense in zip(_SENSES, (*relation.senses, *[""] * len(_SENSES)), strict=False):
            cells[at] = _plain(sense)
        if len(relation.senses) > len(_SENSES):
            output.cannot_hold("senses after the fourth")
    columns = relation_fields.further_columns(relation, flat=True)
    if columns.get(review.VERDICT) == review.REJECTED:
        cells[_VERDICT] = "Rejected"
    if isinstance(inserted := columns.get("inserted"), str) and inserted and inserted == _plain(inserted):
        cells[_INSERTED] = columns.pop("inserted")
    remark = "&".join(
        [f"{_escaped(name)}={_escaped(relation_fields.as_text(value))}" for name, value in columns.items()]
    )
    cells[_REMARK] = cells[_REMARK].partition(_OUR_REMARK)[0] + (_OUR_REMARK + remark if remark else "")
    return "|".join(cells)


def _new_cells(relation: Relation) -> list[str]:
    cells = _NEW_ROW.split("|")
    cells[_TYPE] = relation.type_name
    for at, span in ((_CONNECTIVE, relation.connective), (_ARG1, relation.arg1), (_ARG2, relation.arg2)):
        cells[at] = ";".join([f"{start}..{end}" for start, end in span.ranges])
    cells[_ANCHOR] = cells[_CONNECTIVE] or str((relation.arg2 or relation.arg1 or Span(((0, 0),))).start)
    return cells


def _plain(text: str) -> str:
    return text.replace("|", "/").replace("\n", " ").replace("\r", " ")


def _escaped(text: str) -> str:
    return _RESERVED.sub(lambda found: quote(found[0]), text)
