"""Joins the Centering transitions in data/labels/transitions.tsv with their relations."""

import csv
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from dsense.core.document import Document
from dsense.formats.offsets import parse_ranges
from scripts.real_text import DOCUMENT_SETS, LABELS, SENTENCE_SETS, texts


def documents(data: Path, part: str | None, sample: str | None = None, folder: Path = LABELS) -> Iterator[Document]:
    """Only the relations that have a transition, which is in their columns `trans` and `SameSubject`."""
    with (folder / "transitions.tsv").open(encoding="utf-8") as stream:
        rows = [row for row in csv.DictReader(stream, delimiter="\t") if sample in (None, row["sample"])]
    labels = {
        (row["doc"], *parse_ranges(row["connective"])): {it: row[it] for it in ("trans", "SameSubject")} for row in rows
    }
    for document in (it for genre in DOCUMENT_SETS + SENTENCE_SETS for it in texts(data, genre, part)):
        found = ((it, labels.get((document.id, *it.connective.ranges))) for it in document.relations)
        if relations := tuple([replace(it, columns=columns) for it, columns in found if columns and it.arg1]):
            yield replace(document, relations=relations)
