"""Cuts long texts into windows and gathers short ones, so that each task is of a size that parses quickly."""

from bisect import bisect_left, bisect_right
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import fields, replace
from operator import attrgetter
from typing import Any, NamedTuple

from dsense import lang
from dsense.core.document import Document, Prediction, Relation, RelationType, Sentence, Span
from dsense.lang.reflow import PARAGRAPH_BREAK, Reflowed

SIZE = 100_000
MARGIN = 3_000
"""Characters of context on each side: room for the three sentences that an Arg1 may reach back."""

Packed = tuple[RelationType, list[tuple[tuple[int, int], ...]], tuple[Any, ...] | None]
"""A relation as plain tuples, which come back from a worker several times faster than dataclasses."""
_PREDICTION_FIELDS = attrgetter(*(field.name for field in fields(Prediction)))


class Batch(NamedTuple):
    """One task: windows of one or many documents, laid end to end."""

    text: str
    sentences: tuple[Sentence, ...] | None
    passages: list[int]
    """The offsets at which the stretches begin that no relation leaves."""


class _Window(NamedTuple):
    document: Document
    reflowed: Reflowed
    excerpt: range
    """The part of the reflowed text that is read."""
    own: range
    """The relations that stand here are this window's."""


def packed(relation: Relation, prediction: Prediction | None) -> Packed:
    return relation.type, [it.ranges for it in relation.spans], _PREDICTION_FIELDS(prediction) if prediction else None


def anchor(relation: Relation) -> int:
    """Where a relation stands in its text."""
    return (relation.connective or relation.arg2).start


def _windows(document: Document) -> Iterator[_Window]:
    # A document that brings its tokens is in memory already, and stays in one piece, as it is.
    has_tokens = document.sentences is not None
    reflowed = Reflowed(document.text, None if has_tokens else lang.get(document.lang))
    length = len(reflowed.text)
    size = length + 1 if has_tokens else SIZE
    for start in range(0, max(length, 1), size):
        excerpt = range(max(start - MARGIN, 0), min(start + size + MARGIN, length))
        yield _Window(document, reflowed, excerpt, range(start, start + size))


def _gathered(windows: Iterable[_Window]) -> Iterator[list[_Window]]:
    gathered: list[_Window] = []
    size = 0
    for window in windows:
        own = SIZE if window.document.sentences is not None else len(window.excerpt) + len(PARAGRAPH_BREAK)
        if gathered and size + own > SIZE:
            yield gathered
            gathered, size = [], 0
        gathered.append(window)
        size += own
    if gathered:
        yield gathered


def _batch(windows: list[_Window]) -> Batch:
    texts, passages, at = [], [], 0
    for _, reflowed, excerpt, _ in windows:
        starts = reflowed.passages
        inside = starts[bisect_right(starts, excerpt.start) : bisect_left(starts, excerpt.stop)]
        passages += [at, *(at + start - excerpt.start for start in inside)]
        texts.append(reflowed.text[excerpt.start : excerpt.stop])
        at += len(excerpt) + len(PARAGRAPH_BREAK)
    return Batch(PARAGRAPH_BREAK.join(texts), windows[0].document.sentences, passages)


def _shared_out(windows: list[_Window], found: list[Packed]) -> Iterator[tuple[_Window, list[Relation]]]:
    """Each window with its own relations, at their offsets in the user's text."""
    anchors = [(connective or arg2)[0][0] for _, (connective, _, arg2), _ in found]
    at = 0
    for window in windows:
        document, reflowed, excerpt, own = window
        shift = excerpt.start - at
        first, last = bisect_left(anchors, own.start - shift), bisect_left(anchors, min(own.stop, excerpt.stop) - shift)
        relations = []
        for type, spans, prediction in found[first:last]:
            connective, arg1, arg2 = (
                Span(tuple([reflowed.original(start + shift, end + shift) for start, end in it])) for it in spans
            )
            guess = Prediction(*prediction) if prediction else None
            relations.append(Relation(type, connective, arg1, arg2, columns=document.columns or {}, prediction=guess))
        yield window, relations
        at += len(excerpt) + len(PARAGRAPH_BREAK)


def in_pieces(
    documents: Iterable[Document], parse: Callable[[Iterator[Batch]], Iterable[list[Packed]]], whole: bool
) -> Iterator[Document]:
    """Each document with the relations that `parse` gives for its windows: all at once, or window by window."""
    waiting: deque[list[_Window]] = deque()

    def cut() -> Iterator[Batch]:
        for windows in _gathered(window for document in documents for window in _windows(document)):
            waiting.append(windows)
            yield _batch(windows)

    relations: list[Relation] = []
    for found in parse(cut()):
        for (document, reflowed, _, own), more in _shared_out(waiting.popleft(), found):
            relations += more
            if own.stop >= len(reflowed.text) or not whole:
                marks = tuple([relation.connective for relation in relations if relation.connective])
                # What a reader kept of a file belongs to the relations that are replaced, or else to the tokens.
                origin = document.origin if document.sentences else None
                yield replace(
                    document, relations=tuple(relations), tagged_connectives=marks, left_out=(), origin=origin
                )
                relations = []
