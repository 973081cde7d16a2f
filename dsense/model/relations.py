"""What `predict`, `parse` and `features` return."""

from collections.abc import Iterable, Iterator, Sequence
from copy import deepcopy
from functools import cached_property
from typing import TYPE_CHECKING, Any, overload

from dsense import formats
from dsense.core.document import Document
from dsense.display import Displayed
from dsense.errors import UsageError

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
        return f"<{len(self)} relations in {len(self.documents)} documents>"

    def to_dataframe(self) -> "pd.DataFrame":
        import pandas as pd

        return pd.DataFrame(list(self))


Documents = Document | Relations | Iterable[Document]


def documents_of(corpus: Documents) -> list[Document]:
    if isinstance(corpus, Relations):
        return corpus.documents
    documents = list(corpus) if isinstance(corpus, Iterable) else [corpus]
    if not all(isinstance(document, Document) for document in documents):
        raise UsageError("expected documents: get them from dsense.read(path) or dsense.from_records(rows)")
    return documents
