"""The public functions that need no model: files in, files out, and the derived attributes."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import chain
from os import PathLike
from typing import TYPE_CHECKING, Any

from dsense import formats, parallel
from dsense.archive import bundled_path
from dsense.document import Document
from dsense.errors import DataError
from dsense.lang import sentences_of
from dsense.results import Corpus, Relations, documents_of

if TYPE_CHECKING:
    import pandas as pd


def write(documents: Corpus, path: str | PathLike[str], *, force: bool = False) -> None:
    """Write in the format of the path's extension. Only `force` replaces a person's work, and nothing an input."""
    formats.write(documents_of(documents), path, force=force)


def to_dataframe(documents: Corpus) -> "pd.DataFrame":
    """One row per relation."""
    return Relations(documents_of(documents)).to_dataframe()


def from_records(rows: "pd.DataFrame | Iterable[Mapping[str, Any]]", lang: str = "tr") -> list[Document]:
    """Documents from flat records with at least `connective`, `arg1` and `arg2`."""
    if hasattr(rows, "to_dict"):
        rows = rows.astype(object).where(rows.notna(), None).to_dict("records")  # type: ignore[union-attr,assignment]
    return formats.from_records(rows, lang=lang)  # type: ignore[arg-type]


def sample() -> list[Document]:
    """One short annotated text to try things on. It is model-labelled, and the bundled model never saw it."""
    return formats.read(bundled_path("sample"))


def analysed(document: Document) -> Document:
    sentences = sentences_of(document)
    if sentences is None:
        raise DataError(f"dsense cannot analyse '{document.lang}'. Use a UD parser such as UDPipe or Stanza.")
    return replace(document, sentences=sentences)


def analyze(text: str) -> Document:
    """Turkish text with its UD tokens in `sentences`."""
    return analysed(Document("text", text.replace("\r\n", "\n")))


def feature_table(documents: Corpus, *, jobs: int = 1) -> Relations:
    """The relations with the thesis's attributes derived from the text. A user's own move to `annotated_…`."""
    from dsense.features.extraction import derive_attributes, parts
    from dsense.features.thesis import attribute_name

    given = documents_of(documents)
    tasks = [(part,) for part in parts(given)]
    found = chain.from_iterable(list(parallel.run(derive_attributes, tasks, jobs, "Deriving features")))

    def merged(own: Mapping[str, object]) -> dict[str, object]:
        kept = {f"annotated_{name}" if attribute_name(name) else name: value for name, value in own.items()}
        # On a second pass the user's values are already set aside, and must win over our earlier ones.
        return kept | {name: own[name] for name in own if name.startswith("annotated_")} | dict(next(found))

    return Relations(
        replace(document, relations=tuple([replace(it, columns=merged(it.columns)) for it in document.relations]))
        for document in given
    )
