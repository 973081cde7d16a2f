"""The columns of a parse that found nothing, and so has no records to show them."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain

from dsense.core.document import Document, Prediction, Relation, Span
from dsense.formats.output import Output
from dsense.formats.tables.csv import guarded, write_rows
from dsense.formats.tables.to_records import records

Writer = Callable[[Iterator[Document], Output], None]


def columns_of(own: Iterable[str]) -> list[str]:
    """Those of a relation that `parse` finds in a row with these columns of its own."""
    guess = Prediction("", 0, connective_confidence=0)
    found = Relation("Explicit", Span(), Span(), Span(), columns=dict.fromkeys(own), prediction=guess)
    return list(next(records([Document("", "", (found,))])))


def write_with_header(write: Writer, documents: Iterator[Document], output: Output) -> None:
    """`write` takes its header from the records. If a parse has none, the header is written here."""
    own: dict[str, None] = {}
    for document in documents:
        if document.relations or document.tagged_connectives != ():
            return write(chain([document], documents), output)
        own.update(dict.fromkeys(document.columns or ()))
    header = columns_of(own)
    if output.format == "xlsx" and output.path:
        from openpyxl import Workbook

        book = Workbook(write_only=True)
        book.create_sheet("relations").append(list(map(guarded, header)))
        with output.open(output.path) as stream:
            return book.save(stream)
    return write_rows(iter([header]), output)
