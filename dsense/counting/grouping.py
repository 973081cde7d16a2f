"""Sorts documents into groups, by their folder, their name or a column, and counts their words."""

import os
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from dsense import lang
from dsense.core.document import Document, Relation, Span
from dsense.errors import UsageError
from dsense.formats.discovery import name_parts
from dsense.formats.relation_fields import as_text
from dsense.formats.tables.text_rows import heading
from dsense.lang.reflow import Reflowed

_WORD = re.compile(r"[^\W_]\S*")
BLANK = "(blank)"


def words_in(document: Document) -> int:
    """Runs of signs between blanks that have a letter or a digit. A word that is split over two lines is one."""
    return len(_WORD.findall(Reflowed(document.text, lang.get(document.lang)).text))


def check_column(documents: Sequence[Document], by: str) -> str:
    """`by` as the data spells it."""
    if by in ("folder", "doc"):
        return by
    rows = (row for it in documents for row in (it.columns or {}, *map(_columns, it.relations)))
    names = {name: None for row in rows for name in row}
    if found := heading(by, names) or heading(f"annotated_{by}", names):
        return str(found)
    raise UsageError(f"there is no column {by!r} to count by: choose from {', '.join(['folder', 'doc', *names])}")


def _columns(relation: Relation) -> Mapping[str, object]:
    return {**relation.columns, "label": relation.label} if relation.label else relation.columns


def grouped(documents: Sequence[Document], by: str, named: Sequence[Path]) -> list[tuple[str, Document]]:
    """Each document with its group. `named` has the paths that the user gave."""
    if by == "folder":
        return list(zip(_folders(documents, named), documents, strict=True))
    return [it for document in documents for it in ([(document.id, document)] if by == "doc" else _parts(document, by))]


def _folders(documents: Sequence[Document], named: Sequence[Path]) -> list[str]:
    """Of several named folders, the one that holds the file; else its own. The start that all share is left out."""
    roots = sorted({Path(os.path.abspath(it)) for it in named if it.is_dir()}, reverse=True)  # noqa: PTH100

    def folder(document: Document) -> tuple[str, ...]:
        if document.extent != "whole" and "/" in document.id:  # a table from `parse` has the folders in `doc`
            return tuple(document.id.split("/")[:-1])
        if not document.sources:
            return ("all",)
        path = Path(os.path.abspath(document.sources[0]))  # noqa: PTH100 (a link belongs to the folder that it is in)
        root = next(filter(path.is_relative_to, roots), None) if len(roots) > 1 else None
        return root.parts if root else tuple(name_parts(path)[:-1])

    folders = list(map(folder, documents))
    differing = (depth for depth, names in enumerate(zip(*folders, strict=False)) if len(set(names)) > 1)
    shared = next(differing, min(map(len, folders)) - 1)
    return ["/".join(parts[shared:]) for parts in folders]


def _parts(document: Document, column: str) -> Iterator[tuple[str, Document]]:
    """Where the column changes within a document, as a speaker does, each value gets the words of its relations."""
    values = defaultdict(list)
    for relation in document.relations:
        values[as_text(_columns(relation).get(column)).strip() or BLANK].append(relation)
    if len(values) < 2:
        yield next(iter(values), as_text((document.columns or {}).get(column)).strip() or BLANK), document
        return
    for value, relations in values.items():
        text = [" "] * len(document.text)
        for start, end in Span.merged(piece for it in relations for span in it.spans for piece in span.ranges).ranges:
            text[start:end] = document.text[start:end]
        yield value, replace(document, text="".join(text), relations=tuple(relations), extent="spans")
