"""Reads DISRPT's `.rels` of any release, with the tokens and marks in the `.conllu` or `.tok` of the same stem."""

import re
from collections import defaultdict, deque
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple, cast

from dsense.core import sense_paths
from dsense.core.document import PROPOSED, SUBTYPES, Document, Prediction, Relation, RelationType, Span, Token
from dsense.errors import FormatError
from dsense.formats import offsets, relation_fields
from dsense.formats.companions import tokens_of
from dsense.formats.conllu import reader as conllu_reader
from dsense.formats.disrpt.assign_connectives import Assignment, Unit, assign
from dsense.formats.disrpt.row_notes import GENERATOR, RowNote, read_notes
from dsense.formats.source import Source
from dsense.formats.tables.row_text import lay_out_rows
from dsense.notes import note
from dsense.plurals import counted

HEADER = (
    *("doc", "unit1_toks", "unit2_toks", "unit1_txt", "unit2_txt", "u1_raw", "u2_raw", "s1_toks", "s2_toks"),
    *("unit1_sent", "unit2_sent", "dir", "rel_type", "orig_label", "label"),
)
GAP = "<*>"
_NEEDED = HEADER[:5]
_NOT_COLUMNS = {"doc", "label", *HEADER[3:11]}
_RUN = re.compile(r"\s*([0-9]{1,9})(?:-([0-9]{1,9}))?\s*")


class _Row(NamedTuple):
    line: int
    cells: dict[str, str]

    @property
    def units(self) -> tuple[str, str]:
        return self.cells["unit1_toks"], self.cells["unit2_toks"]

    @property
    def texts(self) -> tuple[str, str]:
        return self.cells["unit1_txt"], self.cells["unit2_txt"]


def read(source: Source) -> Iterator[Document]:
    rows = list(_rows(source))
    if source.problems is None and (masked := sum(relation_fields.is_masked(*row.texts) for row in rows)):
        note(
            "%s: the text is masked in %d of %s, so any result there is a guess. DISRPT's process_underscores.py "
            "restores it.",
            *(source.name, masked, counted(len(rows), "row")),
        )
    path = tokens_of(source.path) if source.path else None
    if path is None:
        yield from _without_tokens(rows, source)
        return
    texts = {text.id: text for text in conllu_reader.read(source.companion(path), tolerant=True)}
    is_format_1 = _is_format_1(list(texts.values()))
    for name, run in groupby(rows, lambda row: row.cells["doc"]):
        own = list(run)
        if name in texts:
            document = _with_tokens(own, texts[name], source)
            yield replace(document, relations=tuple(map(_as_guess, document.relations))) if is_format_1 else document
        else:
            cause = f"the document {name!r} is not in {path.name}"
            source.report(source.error(own[0].line, cause, "Take both files from the same release"))


def _is_format_1(texts: list[Document]) -> bool:
    """Whether dsense wrote the tokens before it noted which labels are guesses."""
    opening = [text.sentences[0].comments for text in texts if text.sentences]
    return any(GENERATOR in comments for comments in opening) and not any(any(read_notes(text)) for text in texts)


def _as_guess(relation: Relation) -> Relation:
    """Format 1 wrote gold senses into `orig_label`, so a `label` without one came from a model."""
    if not relation.label or relation.columns.get("orig_label") != "_":
        return relation
    return replace(relation, senses=(), label=None, prediction=Prediction(relation.label, 0, is_label=True))


def _rows(source: Source) -> Iterator[_Row]:
    lines = [(line, row.split("\t")) for line, row in enumerate(source.lines, 1) if row.strip()]
    spelling = {relation_fields.key(name): name for name in HEADER}
    first, written = lines[0] if lines else (1, [])
    header = [spelling.get(relation_fields.key(name), name) for name in written]
    if missing := [name for name in _NEEDED if name not in header]:
        raise source.error(first, f"the header has no {', '.join(missing)}", "Begin with DISRPT's tab-separated header")
    if len(set(header)) < len(header):
        raise source.error(first, "the header names a column twice", "Remove one")
    for line, cells in lines[1:]:
        if len(cells) == len(header):
            yield _Row(line, dict(zip(header, cells, strict=True)))
        else:
            cause = f"the row has {counted(len(cells), 'column')} but the header has {len(header)}"
            source.report(source.error(line, cause, "Separate columns with tabs, and write _ for an empty one"))


def _unit(written: str, column: str, line: int, size: int, source: Source) -> Unit:
    runs = []
    for part in written.split(",") if written.strip() not in ("_", "") else ():
        found = _RUN.fullmatch(part)
        first, last = (int(found[1]), int(found[2] or found[1])) if found else (0, 0)
        if not 0 < first <= last <= size:
            cause = f"{column} has {part[:40]!r}, which is no range within the document's {counted(size, 'token')}"
            raise source.error(line, cause, "Count tokens from 1, and take both files from the same release")
        runs.append((first - 1, last))
    return [range(*run) for run in Span.merged(runs).ranges]


def _with_tokens(rows: list[_Row], document: Document, source: Source) -> Document:
    tokens = [token for sentence in document.sentences or () for token in sentence.tokens]
    kept, pairs = [], []
    for row in rows:
        try:
            unit1, unit2 = (_unit(row.cells[name], name, row.line, len(tokens), source) for name in HEADER[1:3])
            pairs.append((unit1, unit2))
            kept.append(row)
        except FormatError as error:
            source.report(error)
    astray = [row for row, pair in zip(kept, pairs, strict=True) if _is_astray(row, pair[1], tokens)]
    if len(astray) * 2 > len(kept):
        cause = f"the token numbers miss their text in {len(astray)} of this document's {counted(len(kept), 'row')}"
        source.doubt(astray[0].line, cause, "Take the tokens from the same release, and restore any masked text")

    def span(unit: Unit) -> Span:
        return Span(tuple([(tokens[run[0]].start, tokens[run[-1]].end) for run in unit]))

    notes = list(read_notes(document))
    as_written = [(it.unit1, it.unit2, it.guess) for it in notes if it.guess]
    untouched = as_written == [(*row.units, label) for row in kept if (label := row.cells.get("label", "_")) != "_"]
    waiting: dict[tuple[str, str], deque[RowNote]] = defaultdict(deque)
    for it in notes:
        waiting[it.unit1, it.unit2].append(it)
    relations = []
    for row, (first, second), assigned in zip(kept, pairs, assign(document, pairs), strict=True):
        noted = waiting[row.units].popleft() if waiting[row.units] else None
        if noted:
            type = SUBTYPES.get(noted.type, cast(RelationType, noted.type))
            assigned = Assignment(
                type, span(_unit(noted.connective, "the connective", row.line, len(tokens), source)), noted.arg2_first
            )
        relation = _relation(row, assigned, span(first), span(second), document.text)
        relations.append(_as_noted(relation, noted, untouched) if noted else relation)
    return replace(document, relations=tuple(relations), sources=source.paths + document.sources)


def _as_noted(relation: Relation, noted: RowNote, untouched: bool) -> Relation:
    """A label that a model gave is gold only once a person has edited the document's rows."""
    relation = replace(relation, subtype=relation_fields.subtype(noted.type))
    if not noted.guess:
        return relation
    gold = sense_paths.parse(relation_fields.as_text(relation.columns.get("orig_label")))
    if untouched:
        prediction = Prediction(noted.guess, noted.confidence or 0, is_label=True)
        return replace(relation, senses=gold, label=None, prediction=prediction)
    return replace(relation, columns={**relation.columns, PROPOSED: noted.guess})


def _is_astray(row: _Row, unit: Unit, tokens: list[Token]) -> bool:
    """Blanks are ignored, since Thai and Chinese have none."""
    text = offsets.wording(row.texts[1]).replace(" ", "")
    return bool(unit and text) and not text.startswith(offsets.wording(tokens[unit[0].start].form).replace(" ", ""))


def _without_tokens(rows: list[_Row], source: Source) -> Iterator[Document]:
    if not all(relation_fields.is_masked(*row.texts) for row in rows):
        note(
            "%s has no .conllu or .tok of the same stem, so no connective is known and every row is read as implicit.",
            source.name,
        )
    for name, run in groupby(rows, lambda row: row.cells["doc"]):
        own = list(run)
        units = [["", *(it.replace(f" {GAP} ", " ") for it in row.texts)] for row in own]
        text, spans = lay_out_rows(units, source.language)
        assigned = Assignment("Implicit", Span(), False)
        relations = [_relation(row, assigned, found[1], found[2], text) for row, found in zip(own, spans, strict=True)]
        yield Document(name, text, tuple(relations), source.lang, "rows", sources=source.paths)


def _relation(row: _Row, assigned: Assignment, first: Span, second: Span, text: str) -> Relation:
    cells = row.cells
    core = (assigned.type, assigned.connective, *((second, first) if assigned.arg2_first else (first, second)))
    label, sense = cells.get("label", "").strip(), cells.get("orig_label", "")
    if not sense_paths.parse(sense) and sense_paths.KNOWN.issuperset(sense_paths.parse(label)):
        sense = label
    return Relation(
        *core,
        sense_paths.parse(sense),
        None if sense_paths.is_placeholder(label) else label,
        {name: value for name, value in cells.items() if name not in _NOT_COLUMNS},
        line=row.line,
        masked=not (first or second) or relation_fields.is_masked(first.text(text), second.text(text)),
        origin=relation_fields.Origin("rels", sense, core, cells),
        subtype=relation_fields.subtype(cells.get("rel_type", "")),
    )
