"""Reading and writing users' files."""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from dsense import lang as languages
from dsense.core.document import Document
from dsense.errors import FormatError, UsageError, check_choice
from dsense.formats import discovery, short_texts, text
from dsense.formats.output import Output
from dsense.formats.source import Rows, Source
from dsense.formats.tables import csv, jsonl
from dsense.formats.tables.empty import columns_of, write_with_header
from dsense.formats.tables.from_records import documents as documents_from
from dsense.formats.tables.to_records import records
from dsense.keywords import documented
from dsense.notes import note

__all__ = ["check_output", "columns_of", "from_records", "read", "read_texts", "records", "write"]

PathName = str | os.PathLike[str]


class Format(NamedTuple):
    family: str
    """Formats of one family keep each other's details, such as a table's own spelling of a cell."""
    read: Callable[[Source], Iterable[Document]]
    write: Callable[[Iterator[Document], Output], None]
    remarks: Callable[[Source], Iterable[str]] = lambda source: ()
    """What a person wrote in a file outside its relations."""


def _format(name: str) -> Format:
    """Imported on first use: lxml and openpyxl take longer to import than a small file takes to read."""
    match name:
        case "xml":
            from dsense.formats.datt import reader as datt_reader
            from dsense.formats.datt import writer as datt_writer

            return Format("xml", datt_reader.read, datt_writer.write, datt_reader.remarks)
        case "conllu" | "tok":
            from dsense.formats.conllu import reader as conllu_reader
            from dsense.formats.conllu import writer as conllu_writer

            return Format("tokens", conllu_reader.read, conllu_writer.write)
        case "rels":
            from dsense.formats.disrpt import reader, writer

            return Format("rels", reader.read, writer.write)
        case "xlsx":
            from dsense.formats.tables import xlsx

            return Format("table", xlsx.read, partial(write_with_header, xlsx.write))
        case "pipe":
            from dsense.formats import pdtb

            return Format("pipe", pdtb.read, pdtb.write)
        case "csv" | "tsv":
            return Format("table", csv.read, partial(write_with_header, csv.write), csv.title_rows)
        case "jsonl":
            return Format("table", jsonl.read, jsonl.write)
        case "srt" | "vtt":
            from dsense.formats import subtitles

            return Format("text", subtitles.read_srt if name == "srt" else subtitles.read_vtt, text.write)
        case "html":
            from dsense.formats import markup

            return Format("text", markup.read, text.write)
        case "docx":
            from dsense.formats import word

            return Format("text", word.read, text.write)
    return Format("text", text.read, text.write)


def _read(source: Source, format: str, texts: bool) -> Iterator[Document]:
    if source.rows and source.rows.text_column is not None:
        if format not in (*discovery.TABLES, "txt"):
            raise source.error(None, "is not a table", "Leave out --text-column, or give CSV, TSV, Excel or JSON Lines")
        yield from short_texts.from_table(source, format)
    elif source.rows:
        if format not in discovery.PROSE:
            raise source.error(None, "is not running text", "Leave out --lines; for a table, use --text-column")
        yield from (it for document in _format(format).read(source) for it in short_texts.from_lines(document))
    else:
        try:
            yield from _format(format).read(source)
        except FormatError as error:
            if format in discovery.TABLES and "connective, arg1 and arg2" in error.remedy:
                how = "name their column" if texts or source.plain else "use `dsense parse`"
                remedy = f"For a table of texts, {how} with --text-column. For relations: {error.remedy}"
                raise source.error(error.line, error.cause, remedy) from None
            raise


def _documents(paths: PathName | Iterable[PathName], settings: Source, texts: bool) -> Iterator[Document]:
    names = [os.fspath(path) for path in ([paths] if isinstance(paths, str | os.PathLike) else paths)]
    homes: dict[str, str] = {}
    for source, format in discovery.sources(names, settings, texts):
        try:
            document = None
            for document in _read(source, format, texts):
                if homes.setdefault(document.id, source.name) == source.name:
                    yield document
                else:  # two files never share a name for their documents
                    yield replace(document, id=f"{document.id} ({source.name})")
            if document is None and not settings.problems:
                note("%s has no rows.", source.name)
        except FormatError as error:
            settings.report(error)


@documented
def read(
    paths: PathName | Iterable[PathName],
    *,
    lang: str | None = None,
    encoding: str | None = None,
    problems: list[FormatError] | None = None,
    plain: bool = False,
    text_column: str | None = None,
    id_column: str | None = None,
    lines: bool = False,
) -> list[Document]:
    """The documents in files and folders of any format; `-` is standard input."""
    rows = Rows.asked(text_column, id_column, lines)
    settings = Source(None, languages.checked(lang), encoding, problems, plain=plain, rows=rows)
    return list(_documents(paths, settings, texts=rows is not None))


def read_texts(
    paths: PathName | Iterable[PathName],
    *,
    lang: str | None = None,
    encoding: str | None = None,
    rows: Rows | None = None,
) -> Iterator[Document]:
    """Running text, one document at a time, with its tokens if it has any but without relations."""
    noted = set()
    for document in _documents(paths, Source(None, languages.checked(lang), encoding, rows=rows), texts=True):
        if document.extent != "whole" and document.sources not in noted:
            noted.add(document.sources)
            note("%s came without its raw text, so only the words of its spans are read.", document.id)
        yield replace(document, relations=(), left_out=(), origin=document.origin if document.sentences else None)


def check_output(path: PathName, format: str | None = None) -> str:
    """The format that `write` would use: JSON Lines for `-`, and pipe files for a folder."""
    if format is not None:
        check_choice("format", format, discovery.FORMATS)
        return format
    name, suffix = os.fspath(path), Path(path).suffix.lower()
    if name == "-":
        return "jsonl"
    if suffix in discovery.EXTENSIONS:
        return discovery.EXTENSIONS[suffix]
    if name and (not suffix or name.endswith(("/", os.sep)) or Path(name).is_dir()):
        return "pipe"
    raise UsageError(f"no format is known for {name!r}: end it in .{', .'.join(discovery.FORMATS)}, or name a folder")


def write(documents: Iterable[Document], path: PathName, *, format: str | None = None, force: bool = False) -> None:
    """Write in the format of the path's extension: atomically, and over a person's work only with `force`."""
    name = check_output(path, format)
    chosen = _format(name)
    with Output(None if os.fspath(path) == "-" else Path(path), name, chosen.family, force) as output:
        chosen.write(output.watch(documents), output)
        output.finish(chosen.read, chosen.remarks)


def from_records(given: Iterable[Mapping[str, Any]], lang: str | None = None) -> list[Document]:
    """Documents with exactly one relation per record. An error's line is the record's number, from 1."""
    source = Source(None, languages.checked(lang), title="records")
    documents = list(documents_from(enumerate(given, 1), source))
    for line, reason in (row for document in documents for row in document.left_out):
        raise source.error(line, f"the record is {reason}", "Complete it or remove it")
    return documents
