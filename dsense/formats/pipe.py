"""The PDTB-3 Annotator's pipe files: one relation a row, with offsets into a raw text."""

import re
from collections.abc import Iterator
from functools import partial
from typing import Literal, NamedTuple
from urllib.parse import parse_qsl, quote

from dsense import senses
from dsense.document import Document, LeftOut, Relation, Span
from dsense.errors import FormatError
from dsense.formats import fields, offsets
from dsense.formats.companions import raw_text_of, raw_text_places
from dsense.formats.output import STAMP, Output
from dsense.formats.source import Source, note

FIELDS = 34
_TYPE, _CONNECTIVE, _INSERTED, _ARG1, _ARG2, _VERDICT, _REMARK, _ANCHOR, _PROVENANCE = 0, 1, 7, 14, 20, 27, 28, 31, 32
_SENSES = (8, 9, 11, 12)
_EXTRAS = {"attribution": (6, 19, 25), "supplements": (13, 26), "second inserted connectives": (10,)}
_NEW_ROW = "||Wr|Comm|Null|Null||||||||||Inh|Null|Null|Null|||Inh|Null|Null|Null|||||||||"
_OUR_REMARK = "dsense?"
_RESERVED = re.compile(r"[%&=+|\r\n]")
_FEWEST_TO_JUDGE, _MOST_MISSES = 8, 0.3
"""A file's offsets miss their text when, of enough arguments, over this share have an edge off a word's edge."""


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
        else:
            relations.append(result)
    if stamp := STAMP.search(source.text):
        extent = "spans" if stamp[1] == "spans" else "rows" if stamp[1] == "rows" else "whole"
    raw = _raw(source)
    text = _annotated_text(relations, source, raw)
    inside = []
    for relation in relations:
        end = max([span.end for span in (relation.connective, relation.arg1, relation.arg2) if span])
        if end > len(text):
            cause = f"the offsets miss their text: {end} is past the end of {raw.name} ({len(text)} characters)"
            source.report(source.error(relation.line, cause, "Restore the raw text that was annotated"))
        else:
            inside.append(relation)
    sources, origin = source.paths + raw.paths, _Dropped(tuple(dropped))
    yield Document(source.stem, text, tuple(inside), source.lang, extent, None, None, sources, tuple(left_out), origin)


def _raw(source: Source) -> Source:
    if source.path is None:
        raise source.error(None, "is a pipe file, which needs its raw text", "Name the file instead")
    if raw := raw_text_of(source.path):
        return source.companion(raw)
    expected = next(raw_text_places(source.path), None)
    remedy = f"Put it at {expected}" if expected else "Keep the file in ann/, and a text of the same name in raw/"
    raise source.error(None, "its raw text file is missing", remedy)


def _relation(row: str, source: Source, line: int) -> Relation | str:
    """The row's relation, or why it is left out."""
    cells = row.split("|")
    if not FIELDS - 2 <= len(cells) < 2 * FIELDS - 1:
        raise source.error(line, f"the row has {len(cells)} fields, not {FIELDS}", "Save it from the PDTB Annotator")
    if cells[_VERDICT].strip().lower() == "rejected":
        return "rejected"
    type = fields.relation_type(cells[_TYPE], bool(cells[_CONNECTIVE]), source, line)
    try:
        connective, arg1, arg2 = [
            offsets.span_of(offsets.parse_ranges(written))
            for written in (cells[_CONNECTIVE] if type in fields.MARKED else "", cells[_ARG1], cells[_ARG2])
        ]
    except ValueError as error:
        raise source.error(line, f"{str(error)[:40]!r} is not a span", "Write start..end, joined by ;") from None
    if reason := fields.incomplete(type, connective, arg1, arg2, source, line):
        return reason
    columns = {"inserted": cells[_INSERTED]} if cells[_INSERTED] else {}
    if remark := cells[_REMARK].partition(_OUR_REMARK)[2]:
        columns.update(parse_qsl(remark, keep_blank_values=True))
    label, prediction = fields.take_label(columns), fields.take_prediction(columns)
    sense, core = ";".join([cells[at] for at in _SENSES if cells[at]]), (type, connective, arg1, arg2)
    extras = tuple([name for name, places in _EXTRAS.items() for at in places if cells[at]])
    origin = fields.Origin("pipe", sense, core, row, extras)
    return Relation(*core, senses.parse(sense), label, columns, prediction, line, False, origin)


def _annotated_text(relations: list[Relation], source: Source, raw: Source) -> str:
    """A pipe file quotes no text, so the only sign of shifted offsets is arguments that begin or end inside words."""
    ranges = [(it.line, *pair) for it in relations for pair in it.arg1.ranges + it.arg2.ranges]

    def misses(text: str) -> list[int | None]:
        return [line for line, start, end in ranges if not _on_word_edges(text, start, end)]

    missed, allowed = misses(raw.text), _MOST_MISSES * len(ranges)
    if len(missed) > allowed:
        for earlier, change in offsets.earlier_forms(raw.text):
            if len(misses(earlier)) <= allowed / 3:
                note("%s is read as it was when annotated: %s.", raw.name, change)
                return earlier
        if len(ranges) >= _FEWEST_TO_JUDGE:
            cause = f"the offsets miss their text: {len(missed)} of {len(ranges)} arguments cut a word of {raw.name}"
            source.report(source.error(missed[0], cause, "Restore the raw text that was annotated"))
    return raw.text


def _on_word_edges(text: str, start: int, end: int) -> bool:
    # Scripts from CJK onwards are written without spaces, so any place may be a word's edge.
    pairs = text[start - 1 : start + 1] if start else "", text[end - 1 : end + 1]
    return end <= len(text) and not any(len(pair) == 2 and pair.isalpha() and pair < "\u2e80" for pair in pairs)


def write(documents: Iterator[Document], output: Output) -> None:
    if output.path is None:
        raise output.error("cannot take a pipe file and its raw text", "Name a .pipe file or a folder")
    for document, stem in output.one_file_each(documents):
        path, raw = output.path, output.path.with_suffix(".txt") if not stem else output.path
        if stem:
            path, raw = (output.path / side / "01" / f"{stem}.txt" for side in ("ann", "raw"))
        output.put_with_raw(path, partial(_render, document, output), raw, document, keep=True)


def _render(document: Document, output: Output, stamp: str) -> str:
    dropped = list(reversed(document.origin.rows)) if isinstance(document.origin, _Dropped) else []
    rows = []
    for relation in document.relations:
        while dropped and dropped[-1][0] < (relation.line or 0):
            rows.append(dropped.pop()[1])
        rows.append(_row(relation, output, stamp))
    if document.sentences:
        output.cannot_hold("tokens")
    return "".join([f"{row}\n" for row in rows + [row for _, row in reversed(dropped)]])


def _row(relation: Relation, output: Output, stamp: str) -> str:
    origin = fields.origin_in("pipe", relation)
    cells = origin.detail.split("|") if origin else _new_cells(relation)
    cells += [""] * (FIELDS - len(cells))
    if not origin or STAMP.fullmatch(cells[_PROVENANCE]):
        cells[_PROVENANCE] = stamp
    written = relation.senses
    if not written and relation.prediction and relation.type not in fields.SENSELESS:
        written = (relation.prediction.sense,)
    if written != relation.senses or fields.own_spelling(origin, relation) is None:
        for at, sense in zip(_SENSES, (*written, *[""] * len(_SENSES)), strict=False):
            cells[at] = _plain(sense)
        if len(written) > len(_SENSES):
            output.cannot_hold("senses after the fourth")
    columns = fields.further_columns(relation, flat=True)
    if isinstance(inserted := columns.get("inserted"), str) and inserted and inserted == _plain(inserted):
        cells[_INSERTED] = columns.pop("inserted")
    remark = "&".join([f"{_escaped(name)}={_escaped(fields.as_text(value))}" for name, value in columns.items()])
    cells[_REMARK] = cells[_REMARK].partition(_OUR_REMARK)[0] + (_OUR_REMARK + remark if remark else "")
    return "|".join(cells)


def _new_cells(relation: Relation) -> list[str]:
    cells = _NEW_ROW.split("|")
    cells[_TYPE] = relation.type
    for at, span in ((_CONNECTIVE, relation.connective), (_ARG1, relation.arg1), (_ARG2, relation.arg2)):
        cells[at] = ";".join([f"{start}..{end}" for start, end in span.ranges])
    cells[_ANCHOR] = cells[_CONNECTIVE] or str((relation.arg2 or relation.arg1 or Span(((0, 0),))).start)
    return cells


def _plain(text: str) -> str:
    return text.replace("|", "/").replace("\n", " ").replace("\r", " ")


def _escaped(text: str) -> str:
    return _RESERVED.sub(lambda found: quote(found[0]), text)
