"""Cuts a long text into windows that can be parsed apart, in bounded memory and on any number of workers."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import fields, replace
from operator import attrgetter
from typing import Any, NamedTuple

from dsense.core.document import Document, Prediction, Relation, RelationType, Span

SIZE = 100_000
MARGIN = 3_000
"""Characters of context on each side: room for the three sentences that an Arg1 may reach back."""

Packed = tuple[RelationType, list[tuple[tuple[int, int], ...]], tuple[Any, ...] | None]
"""A relation as plain tuples, which come back from a worker several times faster than dataclasses."""
_PREDICTION_FIELDS = attrgetter(*(field.name for field in fields(Prediction)))


class Window(NamedTuple):
    excerpt: Document
    offset: int
    """Where the excerpt begins in the whole text."""
    own: range
    """The relations that stand here, in the excerpt's offsets, are this window's."""

    def packed(self, relation: Relation, prediction: Prediction | None) -> Packed:
        """With offsets into the whole text."""
        spans = [
            tuple([(start + self.offset, end + self.offset) for start, end in span.ranges]) for span in relation.spans
        ]
        return relation.type, spans, _PREDICTION_FIELDS(prediction) if prediction else None


def _unpacked(packed: Packed) -> Relation:
    type, (connective, arg1, arg2), prediction = packed
    return Relation(
        type, Span(connective), Span(arg1), Span(arg2), prediction=Prediction(*prediction) if prediction else None
    )


def anchor(relation: Relation) -> int:
    """Where a relation stands in its text."""
    return (relation.connective or relation.arg2).start


def _windows(document: Document) -> Iterator[Window]:
    length = max(len(document.text), 1)
    # A document that brings its tokens is in memory already, and stays in one piece.
    size = SIZE if document.sentences is None else length
    for start in range(0, length, size):
        offset, end = max(start - MARGIN, 0), start + size
        text = document.text[offset : end + MARGIN]
        excerpt = Document(document.id, text, lang=document.lang, sentences=document.sentences)
        yield Window(excerpt, offset, range(start - offset, end - offset))


def in_pieces(
    documents: Iterable[Document], parse: Callable[[Iterator[Window]], Iterable[list[Packed]]], whole: bool
) -> Iterator[Document]:
    """Each document with the relations that `parse` gives for its windows: all at once, or window by window."""
    waiting: deque[tuple[Document, bool]] = deque()

    def cut() -> Iterator[Window]:
        for document in documents:
            for window in _windows(document):
                waiting.append((document, window.offset + window.own.stop >= len(document.text)))
                yield window

    relations: list[Relation] = []
    for found in parse(cut()):
        document, is_last = waiting.popleft()
        relations += map(_unpacked, found)
        if is_last or not whole:
            marks = tuple([relation.connective for relation in relations if relation.connective])
            # What a reader kept of a file belongs to the relations that are replaced, unless it belongs to the tokens.
            origin = document.origin if document.sentences else None
            yield replace(document, relations=tuple(relations), tagged_connectives=marks, left_out=(), origin=origin)
            relations = []
