"""From the paths that a user names to the files to read, each with its format."""

import os
import re
import shlex
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from dsense.errors import FormatError
from dsense.formats import limits
from dsense.formats.companions import ANNOTATION_FOLDERS, is_beside_raw_folder, raw_text_of, tokens_of
from dsense.formats.source import BOM, Source
from dsense.formats.tables.csv import find_header
from dsense.notes import note

FORMATS = ("xml", "pipe", "csv", "tsv", "xlsx", "jsonl", "conllu", "tok", "rels", "txt")
EXTENSIONS = {f".{name}": name for name in FORMATS} | {".ndjson": "jsonl"}
TABLES = ("csv", "tsv", "xlsx", "jsonl")
_EXTRACTED = {".srt": "srt", ".vtt": "vtt", ".docx": "docx", ".html": "html", ".htm": "html", ".xhtml": "html"}
"""Formats whose text is extracted, and which are never written."""
PROSE = ("txt", *dict.fromkeys(_EXTRACTED.values()))
_READABLE = EXTENSIONS | _EXTRACTED
_NEVER_DATA = re.compile(
    r"\..*|~\$.*|__MACOSX|__pycache__|(readme|licen[cs]e|changelog)([-_.].*)?|options\.cfg"
    r"|adjudication_groups\.xml|thumbs\.db|desktop\.ini",
    re.IGNORECASE | re.DOTALL,
)
_SIGNS = {
    "vtt": r"\s*WEBVTT\b",
    "srt": r"\s*(\d+\s+)?\d+:\d\d:\d\d[,.]\d+ *--> *\d",
    "html": r"(?i)\s*(<\?xml[^>]*>\s*)?<(!doctype html|(html|head|body|div|p|h1)[\s>])",
    "xml": r"\s*<(\?xml|Document\b|!DOCTYPE Document)",
    "jsonl": r'\s*(\[\s*)?\{\s*"[^"\n]*"\s*:',
    "pipe": r"\s*\w*(\|[^|\n]*){20}",
    "rels": r"\s*[^\n]*\bunit1_toks\t",
    "conllu": r"(#[^\n]*\n|\n)*+1(-[0-9]+)?(\t[^\t\n]*){9}",
}
_OTHER_PROGRAMS = (".xls", ".ods", ".doc", ".odt", ".rtf", ".zip", ".gz")
_OUR_PAGE = re.compile(rb"<title>[^<]* \xc2\xb7 dsense</title>")


def format_of(source: Source) -> str:
    """By extension. A `.txt` file, an unknown extension and standard input are recognised by their content."""
    suffix = source.path.suffix.lower() if source.path else ""
    if _READABLE.get(suffix, "txt") != "txt":
        return _READABLE[suffix]
    if suffix in _OTHER_PROGRAMS:
        raise source.error(
            None, f"dsense does not read {suffix} files", "Unpack it, or save it as .xlsx, .csv, .docx or .txt"
        )
    if suffix == ".pdf" or source.data.startswith(b"%PDF-"):
        raise source.error(None, "is a PDF, which dsense does not read", _pdf_remedy(source.path or Path("FILE.pdf")))
    if source.data.startswith(b"PK\x03\x04"):
        return "docx" if b"word/document.xml" in source.data else "xlsx"
    head = source.text[:100_000].lstrip(BOM).replace("\r", "\n")
    for name, sign in _SIGNS.items():
        if re.match(sign, head):
            return name
    if source.path and is_beside_raw_folder(source.path):
        return "pipe"
    is_table = re.search(r"(?i)arg(ument)?[ _-]?2", head) and find_header(head.split("\n", limits.TITLE_ROWS + 1))
    return "csv" if is_table else "txt"


def _pdf_remedy(path: Path) -> str:
    return f"Convert it first: `{shlex.join(['pdftotext', '-enc', 'UTF-8', str(path), str(path.with_suffix('.txt'))])}`"


def _walk(folder: Path, settings: Source, seen: set[str]) -> Iterator[Path]:
    if (real := os.path.realpath(folder)) in seen:
        return
    seen.add(real)
    try:
        entries = sorted(folder.iterdir())
    except OSError as error:
        settings.report(FormatError(folder, None, f"cannot be listed ({error.strerror})", "Check its permissions"))
        return
    for entry in entries:
        is_annotators_notes = entry.name == "comment" and (folder / "raw").is_dir()
        if not _NEVER_DATA.fullmatch(entry.name) and not is_annotators_notes:
            yield from _walk(entry, settings, seen) if entry.is_dir() else [entry]


class _File(NamedTuple):
    path: Path | None
    """None is standard input."""
    folder: Path | None = None
    """The folder in which it was found, unless the user named the file itself."""


def _listed(paths: Sequence[str], settings: Source) -> dict[str, _File]:
    """Each file once, by its real path."""
    files: dict[str, _File] = {}
    for name in paths:
        if name == "-":
            files[name] = _File(None)
        elif os.path.isdir(name):  # noqa: PTH112 (Path("") is the current folder)
            found = list(_walk(Path(name), settings, set()))
            if not found:
                settings.report(FormatError(name, None, "has no files to read", "Check the path"))
            for file in found:
                files.setdefault(os.path.realpath(file), _File(file, Path(name)))
        elif os.path.lexists(name):
            files[os.path.realpath(name)] = _File(Path(name))
        else:
            settings.report(FormatError(name, None, "no such file or folder", "Check the path"))
    return files


def name_parts(path: Path) -> list[str]:
    """A path's folders and stem, without the PDTB Annotator's `ann/01/` or `raw/01/`."""
    parts = [*path.parent.parts, path.stem]
    layout = (*ANNOTATION_FOLDERS, "raw")
    if len(parts) > 2 and parts[-3].lower() in layout and parts[-2].isdecimal():
        del parts[-3:-1]
    elif len(parts) > 1 and parts[-2].lower() in ("ann", "raw"):
        del parts[-2]
    return parts


def _document_names(files: Sequence[_File]) -> dict[Path | None, str]:
    """A file's path under the folder that was named, or its stem. Where two are alike, more of their paths is used."""
    parts = {it.path: name_parts(it.path.absolute()) for it in files if it.path}
    lengths = {
        path: max(1, len(parts[path]) - len(folder.absolute().parts)) if folder else 1 for path, folder in files if path
    }
    while True:
        alike: dict[str, list[Path]] = defaultdict(list)
        for path, length in lengths.items():
            alike["/".join(parts[path][-length:])].append(path)
        clashing = [paths for paths in alike.values() if any(parts[it] != parts[paths[0]] for it in paths)]
        if not clashing:
            return {path: name for name, paths in alike.items() for path in paths}
        for path in chain.from_iterable(clashing):
            lengths[path] += 1


def _companions(path: Path) -> list[Path]:
    suffix = path.suffix.lower()
    if suffix in (".rels", ".conllu"):
        return [other for other in (path.with_suffix(".tok"), tokens_of(path)) if other and other != path]
    raw = raw_text_of(path) if suffix in (".xml", ".pipe", ".txt", "") else None
    return [raw] if raw else []


def _redundant(files: Sequence[Path], texts: bool) -> set[str]:
    """Files that need no reading of their own.

    A raw text is read together with its annotations. When only `texts` are wanted, the annotations are skipped.
    So is a subtitle, Word or HTML file whose extracted text lies beside it with annotations.
    """
    listed = {os.path.realpath(file) for file in files}
    redundant: set[str] = set()
    annotated: set[str] = set()
    for file in files:
        companions = listed.intersection(map(os.path.realpath, _companions(file)))
        if companions:
            redundant |= {os.path.realpath(file)} if texts and file.suffix.lower() != ".conllu" else companions
            annotated |= companions
    for file in files:
        if file.suffix.lower() in _EXTRACTED and os.path.realpath(raw := file.with_suffix(".txt")) in annotated:
            note("%s was passed over for %s, which has annotations.", file, raw.name)
            redundant.add(os.path.realpath(file))
    return redundant


def sources(paths: Sequence[str], settings: Source, texts: bool) -> Iterator[tuple[Source, str]]:
    """What to read for its relations, or with `texts` for its running text. Files passed over are noted."""
    listed = _listed(paths, settings)
    redundant = _redundant([file.path for file in listed.values() if file.path], texts)
    files = [file for real, file in listed.items() if real not in redundant]
    names = _document_names(files)
    passed_over, used = [], False
    by_column = bool(settings.rows and settings.rows.text_column is not None)
    unwanted = (
        (*PROSE, "xml", "pipe", "conllu", "tok", "rels")
        if by_column
        else TABLES
        if texts
        else ()
        if settings.plain
        else PROSE
    )
    for path, folder in files:
        source, named = replace(settings, path=path, doc=names.get(path)), folder is None
        try:
            format = format_of(source) if named or (path and _may_be_data(path)) else None
            if format in PROSE and named and not (texts or settings.plain):
                is_empty = format == "txt" and not source.text.strip()
                cause = "is empty" if is_empty else "is plain text, with no marked relations"
                raise source.error(None, cause, "Give an annotation file, or let `dsense parse` find relations in text")
        except FormatError as error:
            settings.report(error)
            continue
        if format is None or (not named and format in unwanted):
            passed_over.append(source.name)
        else:
            used = True
            yield source, format
    wanted = "tables" if by_column else "running text" if texts or settings.plain else "annotations"
    if (texts or settings.plain) and (pdf := next((it for it in passed_over if it.lower().endswith(".pdf")), None)):
        note("dsense does not read a PDF such as %s. %s.", pdf, _pdf_remedy(Path(pdf)))
    if passed_over and not used:
        remedy = (
            "Name the files to read"
            if texts or settings.plain
            else "Give annotation files, or use `dsense parse` on plain text"
        )
        settings.report(FormatError(", ".join(paths), None, f"has no {wanted}", remedy))
    elif passed_over:
        others = f" and {len(passed_over) - 10} more" if len(passed_over) > 10 else ""
        note("Passed over, as not %s: %s%s.", wanted, ", ".join(passed_over[:10]), others)


def _may_be_data(path: Path) -> bool:
    suffix = path.suffix.lower()
    is_special = path.exists() and not path.is_file()
    if suffix == ".html" and path.is_file():
        # A report or a view that was saved among the texts is not one of them.
        with suppress(OSError), path.open("rb") as stream:
            return not _OUR_PAGE.search(stream.read(2000))
    return not is_special and (
        suffix in EXTENSIONS or suffix in _EXTRACTED or (not suffix and is_beside_raw_folder(path))
    )
