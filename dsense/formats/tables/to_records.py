"""Relations as flat records, and those records as a grid with one header."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from copy import deepcopy
from dataclasses import replace
from itertools import count, islice
from typing import Any

from dsense.core.document import Document
from dsense.formats import relation_fields, review
from dsense.formats.output import Output
from dsense.formats.tables.from_records import SPANS, STANDARD, TEXTS, ranges_in
from dsense.lang import connective_form

BETWEEN_SPANS = "the text between the spans"
_BATCH = 2000


def records(documents: Iterable[Document], flat: bool = False) -> Iterator[dict[str, Any]]:
    predicted = False
    for document in documents:
        text, has_offsets = document.text, document.extent != "rows"
        predicted = predicted or any(relation.prediction for relation in document.relations)
        for relation in document.relations:
            origin = relation_fields.origin_in("table", relation)
            spans = relation.spans
            record: dict[str, Any] = {
                name: origin.detail[name] if origin else span.text(text)
                for name, span in zip(TEXTS, spans, strict=True)
            }
            record["doc"], record["type"] = document.id, relation.type_name
            record["sense"] = relation_fields.own_spelling(origin, relation) or ";".join(relation.senses)
            for name, span in zip(SPANS, spans, strict=True):
                if has_offsets:
                    record[name] = list(map(list, span.ranges))
                elif origin and relation_fields.as_text(cell := origin.detail[name]):
                    record[name] = cell
                    with suppress(ValueError, RecursionError):
                        record[name] = list(map(list, ranges_in(cell)))
            record["connective_form"] = connective_form(document, relation)
            for name, value in relation_fields.further_columns(relation, flat).items():
                record[f"annotated_{name}" if name in STANDARD else name] = (
                    deepcopy(value) if isinstance(value, list | dict) and name in relation.columns else value
                )
            if predicted and "predicted" not in record:
                # An EntRel has no sense to predict, but scripts read these two from every record.
                record |= {
                    f"annotated_{name}": record.pop(name) for name in relation_fields.PREDICTION if name in record
                }
                record |= {"predicted": None, "confidence": None}
            yield record


def needs_its_text(document: Document) -> bool:
    # Relations that `parse` found come from a text that the user still has.
    is_annotated = bool(document.relations) and not any(it.prediction for it in document.relations)
    return document.extent == "whole" and (is_annotated or review.is_under_review(document))


def noting_losses(documents: Iterable[Document], output: Output) -> Iterator[Document]:
    for document in documents:
        if needs_its_text(document):
            output.cannot_hold(BETWEEN_SPANS)
        yield review.with_verdicts(document) if review.is_under_review(document) else document


def named_apart(documents: Iterable[Document]) -> Iterator[Document]:
    """A table finds a text by its document's name, so two texts cannot share one."""
    texts: dict[str, int] = {}
    for it in documents:
        names = (f"{it.id} ({number})" if number > 1 else it.id for number in count(1))
        own = hash(it.text)
        yield it if it.extent != "whole" else replace(it, id=next(n for n in names if texts.setdefault(n, own) == own))


def grid(documents: Iterable[Document], output: Output) -> Iterator[list[Any]]:
    """The header, then the rows."""
    return grid_of(noting_losses(documents, output))


def grid_of(documents: Iterable[Document]) -> Iterator[list[Any]]:
    """Any record may add a column, so the records wait in a temporary file."""
    import pickle
    from tempfile import SpooledTemporaryFile

    names = dict.fromkeys(name for name in STANDARD if name not in SPANS)
    remaining, batches = records(documents, flat=True), 0
    with SpooledTemporaryFile(16 << 20) as spool:
        while batch := list(islice(remaining, _BATCH)):
            for record in batch:
                names.update(record)
            pickle.dump(batch, spool)
            batches += 1
        header = [name for name in STANDARD if name in names]
        header += sorted(
            [name for name in names if name not in STANDARD], key=lambda name: name in relation_fields.PREDICTION
        )
        yield header
        spool.seek(0)
        for _ in range(batches):
            for record in pickle.load(spool):
                yield list(map(record.get, header))
