"""Relations as flat records, and those records as a grid with one header."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from copy import deepcopy
from itertools import islice
from typing import Any

from dsense.core.document import Document
from dsense.formats import relation_fields
from dsense.formats.output import Output
from dsense.formats.tables.from_records import SPANS, STANDARD, TEXTS, ranges_in
from dsense.lang import connective_form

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


def noting_losses(documents: Iterable[Document], output: Output) -> Iterator[Document]:
    for document in documents:
        # Relations that `parse` found come from a text that the user still has.
        if document.extent == "whole" and document.relations and not any(it.prediction for it in document.relations):
            output.cannot_hold("the text between the spans")
        yield document


def grid(documents: Iterable[Document], output: Output) -> Iterator[list[Any]]:
    """The header, then the rows. Any record may add a column, so the records wait in a temporary file."""
    import pickle
    from tempfile import SpooledTemporaryFile

    names = dict.fromkeys(name for name in STANDARD if name not in SPANS)
    remaining, batches = records(noting_losses(documents, output), flat=True), 0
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
