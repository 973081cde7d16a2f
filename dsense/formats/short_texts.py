"""Many short texts, each a document of its own: the rows of a table, the lines of a file, or a list of strings."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from dsense.core.document import Document
from dsense.errors import UsageError
from dsense.formats.relation_fields import PREDICTION, as_text
from dsense.formats.source import BOM, Rows, Source
from dsense.formats.tables import text_rows
from dsense.formats.tables.from_records import Record

SAMPLE = 100
"""Short texts that together show their language. One alone is too short for that."""


def from_table(source: Source, format: str) -> Iterator[Document]:
    assert source.rows and source.rows.text_column is not None
    records = text_rows.records(source, format, source.rows.text_column)
    return _documents(((line, f"{source.stem}:{line}", record) for line, record in records), source, source.rows)


def from_lines(document: Document) -> list[Document]:
    lines = enumerate(document.text.lstrip(BOM).replace("\r", "\n").split("\n"), 1)
    shared: dict[str, Any] = {"lang": document.lang, "sources": document.sources, "columns": document.columns or {}}
    return [Document(f"{document.id}:{number}", line, **shared) for number, line in lines if line.strip()]


def from_python(given: Any, rows: Rows | None) -> list[Document]:
    """From strings, dicts or documents, a Series or a DataFrame. A text is named by its index."""
    if hasattr(given, "notna"):
        known = given.astype(object).where(given.notna(), None)
        items = list(zip(given.index, known.to_dict("records") if given.ndim > 1 else known, strict=True))
    elif isinstance(given, Iterable) and not isinstance(given, bytes):
        items = list(given.items() if isinstance(given, Mapping) else enumerate(given))
    else:
        raise UsageError("expected a string, a list or Series of strings, or documents from dsense.read(path)")
    if all(isinstance(item, Document) for _, item in items):
        return [item for _, item in items]
    by_column = rows if rows and rows.text_column is not None else None
    for name, item in items:
        if not (isinstance(item, Mapping) if by_column else isinstance(item, str) or _is_missing(item)):
            wanted = "a row of a table" if by_column else "a string. For a table, name its text_column"
            raise UsageError(f"item {name!r} is a {type(item).__name__}, not {wanted}")
    records = ((at, str(name), item if by_column else {"text": item}) for at, (name, item) in enumerate(items, 1))
    return list(_documents(records, Source(None, None, title="the table"), by_column or Rows("text")))


def samples(documents: Sequence[Document]) -> list[Document]:
    """The documents to judge the language by: the whole texts, and the first short ones joined into one."""
    short = [document for document in documents if document.columns is not None][:SAMPLE]
    joined = [replace(first, text="\n".join(it.text for it in short)) for first in short[:1]]
    return [document for document in documents if document.columns is None] + joined


def _is_missing(value: object) -> bool:
    return value is None or (isinstance(value, float) and not math.isfinite(value))


def _documents(records: Iterable[tuple[int, str, Record]], source: Source, rows: Rows) -> Iterator[Document]:
    """Each record comes with its line, and with the name that it gets if it has no id."""
    taken: Counter[str] = Counter()
    for line, unnamed, record in records:
        # The user's columns must not be taken for those of a prediction.
        cells = {
            f"annotated_{name}" if name in PREDICTION else str(name): None if _is_missing(value) else value
            for name, value in record.items()
        }
        text = cells.pop(_heading(rows.text_column or "", cells, source, line))
        if isinstance(text, list | dict):
            raise source.error(line, f"{rows.text_column} is not text", "Give it as one string")
        given = as_text(cells[_heading(rows.id_column, cells, source, line)]).strip() if rows.id_column else ""
        name = first = given or unnamed
        while name in taken:
            taken[first] += 1
            name = f"{first} ({taken[first]})"
            cause = f"the id {first[:40]!r} is used again, so this text is named {name[:50]!r}"
            source.doubt(line, cause, "To avoid such numbers, give each row an id of its own", each=False)
        taken[name] = 1
        yield Document(name, as_text(text).replace("\r\n", "\n"), lang=source.lang, sources=source.paths, columns=cells)


def _heading(wanted: str, cells: Mapping[str, object], source: Source, line: int) -> str:
    found: str | None = wanted if wanted in cells else text_rows.heading(wanted, cells)
    if found is None:
        raise text_rows.no_column(source, line, wanted, cells)
    return found
