"""What a `.rels` file has no column for. dsense keeps it in comments of the `.conllu` that it writes beside one."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from dsense.core.document import RELATION_TYPES, SUBTYPES, Document

GENERATOR = "# generator = dsense, for the .rels file of the same stem"
_PREFIX = "# dsense_relation = "


class RowNote(NamedTuple):
    unit1: str
    unit2: str
    type: str
    connective: str
    """Token numbers, like the units."""
    arg2_first: bool
    guess: str | None
    """The row's `label`, if a model gave it."""
    confidence: float | None


def read_notes(document: Document) -> Iterator[RowNote]:
    """A comment that somebody has damaged is only a comment."""
    for comment in document.sentences[0].comments if document.sentences else ():
        if comment.startswith(_PREFIX):
            try:
                found = RowNote(*json.loads(comment.removeprefix(_PREFIX)))
            except (ValueError, TypeError, RecursionError):
                continue
            if all(isinstance(it, str) for it in found[:4]) and found.type in (*RELATION_TYPES, *SUBTYPES):
                yield found


def with_notes(document: Document, notes: Sequence[RowNote]) -> Document:
    first, *others = document.sentences or ()
    comments = [comment for comment in first.comments if not comment.startswith(_PREFIX)]
    comments += [_PREFIX + json.dumps(it) for it in notes]
    return replace(document, sentences=(replace(first, comments=tuple(comments)), *others))
