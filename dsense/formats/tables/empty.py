"""The columns of a result that has no records to show them."""

from collections.abc import Iterable
from dataclasses import replace

from dsense.core.document import Document, Prediction, Relation, Span
from dsense.formats.tables.to_records import records


def columns_of(documents: Iterable[Document]) -> list[str]:
    """Those that a relation would have if `parse` had found one in these documents."""
    own = {name: None for document in documents for name in document.columns or ()}
    found = Relation("Explicit", Span(), Span(), Span(), columns=own)
    found = replace(found, prediction=Prediction("", 0, connective_confidence=0))
    return list(next(records([Document("", "", (found,))])))
