"""What `predict`, `parse` and `features` return."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from copy import deepcopy
from functools import cached_property
from typing import TYPE_CHECKING, Any, overload

from dsense import formats
from dsense.core.document import Document, typed_text
from dsense.display import Displayed
from dsense.errors import UsageError
from dsense.formats import short_texts
from dsense.formats.source import Rows
from dsense.plurals import counted

if TYPE_CHECKING:
    import pandas as pd


class Relations(Sequence[dict[str, Any]], Displayed):
    """One flat record per relation, in input order. `documents` has the same relations with their texts.

    Each record is the caller's own copy.
    """

    def __init__(self, documents: Iterable[Document]) -> None:
        self.documents = list(documents)

    @cached_property
    def _records(self) -> list[dict[str, Any]]:
        return list(formats.records(self.documents))

    @overload
    def __getitem__(self, index: int) -> dict[str, Any]: ...
    @overload
    def __getitem__(self, index: slice) -> list[dict[str, Any]]: ...
    def __getitem__(self, index: int | slice) -> dict[str, Any] | list[dict[str, Any]]:
        return deepcopy(self._records[index])

    def __iter__(self) -> Iterator[dict[str, Any]]:
        return formats.records(self.documents)

    def __len__(self) -> int:
        return sum(len(document.relations) for document in self.documents)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and list(self) == list(other)

    def __repr__(self) -> str:
        return f"<{counted(len(self), 'relation')} in {counted(len(self.documents), 'document')}>"

    def to_dataframe(self) -> "pd.DataFrame":
        import pandas as pd

        if not len(self):
            return pd.DataFrame(columns=formats.columns_of(name for it in self.documents for name in it.columns or ()))
        return pd.DataFrame(list(self))


Documents = Document | Relations | Iterable[Document]

Texts = str | Iterable[str] | Documents | Iterable[Mapping[str, Any]]
"""Also a Series of strings, or a DataFrame."""


def documents_of(corpus: Documents) -> list[Document]:
    if isinstance(corpus, Relations):
        return corpus.documents
    documents = list(corpus) if isinstance(corpus, Iterable) else [corpus]
    if not all(isinstance(document, Document) for document in documents):
        raise UsageError("expected documents: get them from dsense.read(path) or dsense.from_records(rows)")
    return documents


def texts_of(given: Texts, rows: Rows | None) -> list[Document]:
    """Documents as they are, and one for each string or row."""
    if isinstance(given, str | Document | Relations):
        documents = [typed_text(given)] if isinstance(given, str) else documents_of(given)
    else:
        documents = short_texts.from_python(given, rows)
    if rows and rows.text_column is None:
        return [line for document in documents for line in short_texts.from_lines(document)]
    if rows and any(document.columns is None for document in documents):
        raise UsageError("text_column needs a DataFrame or dicts. For a file, use dsense.read(path, text_column=…)")
    return documents
