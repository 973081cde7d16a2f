"""Runs a function over documents in batches, which share the analyser's fixed costs and the way to a worker."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, groupby
from typing import TypeVar

from dsense import lang, parallel
from dsense.core.document import Document, Relation

Result = TypeVar("Result")
_ROWS = 1000
"""Of a table, in one batch: few enough to bound memory."""


def in_batches(
    function: Callable[..., list[Result]], documents: Iterable[Document], jobs: int, description: str, *more: object
) -> Iterator[Result]:
    """All that `function(batch, *more)` gives, in order. A table's rows keep their order, but not their documents."""
    tasks = [(batch, *more) for batch in lang.batches(_parts(documents))]
    return chain.from_iterable(parallel.run(function, tasks, jobs, description))


def _parts(documents: Iterable[Document]) -> Iterator[Document]:
    """A table's rows are independent, so they are repacked evenly."""

    def table(document: Document) -> object:
        return (document.sources, document.lang) if document.extent == "rows" and not document.sentences else None

    for key, run in groupby(documents, table):
        if key is None:
            yield from run
        else:
            rows = [(document, relation) for document in run for relation in document.relations]
            yield from (_packed(rows[first : first + _ROWS]) for first in range(0, len(rows), _ROWS))


def _packed(rows: Sequence[tuple[Document, Relation]]) -> Document:
    texts, relations, size = [], [], 0
    for document, it in rows:
        spans = it.spans
        edges = [offset for span in spans for piece in span.ranges for offset in piece] or [0]
        start, end = min(edges), max(edges)
        connective, arg1, arg2 = (span.moved(size - start) for span in spans)
        relations.append(Relation(it.type, connective, arg1, arg2, columns=it.columns, line=it.line))
        texts.append(document.text[start:end] + "\n\n")
        size += len(texts[-1])
    return replace(rows[0][0], text="".join(texts), relations=tuple(relations), origin=None)
