"""Reading and writing users' files. A format's module is imported only when a file needs it."""

import os
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from importlib import import_module
from pathlib import Path
from typing import Any

from dsense.core.document import Document
from dsense.errors import FormatError, UsageError, check_choice
from dsense.formats import discovery
from dsense.formats.source import Source
from dsense.lang.codes import language_code
from dsense.notes import note

__all__ = ["check_output", "from_records", "read", "read_texts", "records", "write"]

PathName = str | os.PathLike[str]
# Each format's reader, its writer, and the name under which its relations keep their origin.
_MODULES = {
    "xml": ("datt_reader", "datt_writer", "xml"),
    "pipe": ("pipe", "pipe", "pipe"),
    "csv": ("delimited", "delimited", "table"),
    "tsv": ("delimited", "delimited", "table"),
    "xlsx": ("xlsx", "xlsx", "table"),
    "jsonl": ("jsonl", "jsonl", "table"),
    "conllu": ("conllu_reader", "conllu_writer", "tokens"),
    "tok": ("conllu_reader", "conllu_writer", "tokens"),
    "rels": ("rels_reader", "rels_writer", "rels"),
    "txt": ("plain", "plain", "text"),
}


def _documents(paths: PathName | Iterable[PathName], settings: Source, texts: bool) -> Iterator[Document]:
    names = [os.fspath(path) for path in ([paths] if isinstance(paths, str | os.PathLike) else paths)]
    homes: dict[str, str] = {}
    for source, format in discovery.sources(names, settings, texts):
        try:
            document = None
            for document in import_module(f"{__name__}.{_MODULES[format][0]}").read(source):
                if homes.setdefault(document.id, source.name) == source.name:
                    yield document
                else:  # two files never share a name for their documents
                    yield replace(document, id=f"{document.id} ({source.name})")
            if document is None and not settings.problems:
                note("%s has no rows.", source.name)
        except FormatError as error:
            settings.report(error)


def read(
    paths: PathName | Iterable[PathName],
    *,
    lang: str = "tr",
    encoding: str | None = None,
    problems: list[FormatError] | None = None,
    plain: bool = False,
) -> list[Document]:
    """The documents in files and folders of any format; `-` is standard input.

    The first bad row or file raises a FormatError, unless `problems` is a list: then each is added to it.
    With `plain`, plain text is read too, as documents without relations.
    """
    return list(_documents(paths, Source(None, language_code(lang), encoding, problems, plain=plain), texts=False))


def read_texts(
    paths: PathName | Iterable[PathName], *, lang: str = "tr", encoding: str | None = None
) -> Iterator[Document]:
    """Running text, one document at a time, with its tokens if it has any but without relations."""
    noted = set()
    for document in _documents(paths, Source(None, language_code(lang), encoding), texts=True):
        if document.extent != "whole" and document.sources not in noted:
            noted.add(document.sources)
            note("%s came without its raw text, so only the words of its spans are read.", document.id)
        yield replace(document, relations=(), left_out=(), origin=document.origin if document.sentences else None)


def check_output(path: PathName, format: str | None = None) -> str:
    """The format that `write` would use: JSON Lines for `-`, and pipe files for a folder."""
    if format is not None:
        check_choice("format", format, _MODULES)
        return format
    name, suffix = os.fspath(path), Path(path).suffix.lower()
    if name == "-":
        return "jsonl"
    if suffix in discovery.EXTENSIONS:
        return discovery.EXTENSIONS[suffix]
    if name and (not suffix or name.endswith(("/", os.sep)) or Path(name).is_dir()):
        return "pipe"
    raise UsageError(f"no format is known for {name!r}: end it in .{', .'.join(_MODULES)}, or name a folder")


def write(documents: Iterable[Document], path: PathName, *, format: str | None = None, force: bool = False) -> None:
    """Write in the format of the path's extension: atomically, and over a person's work only with `force`."""
    from dsense.formats.output import Output

    format = check_output(path, format)
    reader, writer, family = _MODULES[format]
    with Output(None if os.fspath(path) == "-" else Path(path), format, family, force) as output:
        import_module(f"{__name__}.{writer}").write(output.watch(documents), output)
        output.finish(import_module(f"{__name__}.{reader}").read)


def records(documents: Iterable[Document]) -> Iterator[dict[str, Any]]:
    """One flat record per relation, in order."""
    from dsense.formats.tables import to_records

    return to_records.records(documents)


def from_records(given: Iterable[Mapping[str, Any]], lang: str = "tr") -> list[Document]:
    """Documents with exactly one relation per record. An error's line is the record's number, from 1."""
    from dsense.formats.tables import from_records

    source = Source(None, language_code(lang), title="records")
    documents = list(from_records.documents(enumerate(given, 1), source))
    for line, reason in (row for document in documents for row in document.left_out):
        raise source.error(line, f"the record is {reason}", "Complete it or remove it")
    return documents
