"""From the paths that a user names to the files to read, each with its format."""

import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from dsense.errors import FormatError
from dsense.formats import limits
from dsense.formats.companions import is_beside_raw_folder, raw_text_of, tokens_of
from dsense.formats.source import BOM, Source, note

EXTENSIONS = {
    f".{name}": name for name in ("xml", "pipe", "csv", "tsv", "xlsx", "jsonl", "conllu", "tok", "rels", "txt")
}
EXTENSIONS |= {".ndjson": "jsonl"}
_TABLES = ("csv", "tsv", "xlsx", "jsonl")
_NEVER_DATA = re.compile(
    r"\..*|~\$.*|__MACOSX|__pycache__|(readme|licen[cs]e|changelog)([-_.].*)?|options\.cfg"
    r"|adjudication_groups\.xml|thumbs\.db|desktop\.ini",
    re.IGNORECASE | re.DOTALL,
)
_SIGNS = {
    "xml": r"\s*<(\?xml|Document\b|!DOCTYPE Document)",
    "jsonl": r'\s*(\[\s*)?\{\s*"[^"\n]*"\s*:',
    "pipe": r"\s*\w*(\|[^|\n]*){20}",
    "rels": r"\s*[^\n]*\bunit1_toks\t",
    "conllu": r"(#[^\n]*\n|\n)*+1(-[0-9]+)?(\t[^\t\n]*){9}",
}
_OTHER_PROGRAMS = (".xls", ".ods", ".doc", ".docx", ".odt", ".pdf", ".rtf", ".zip", ".gz")


def format_of(source: Source) -> str:
    """By extension. A `.txt` file, an unknown extension and standard input are recognised by their content."""
    suffix = source.path.suffix.lower() if source.path else ""
    if EXTENSIONS.get(suffix, "txt") != "txt":
        return EXTENSIONS[suffix]
    if suffix in _OTHER_PROGRAMS:
        raise source.error(None, f"dsense does not read {suffix} files", "Unpack it, or save it as .xlsx, .csv or .txt")
    if source.data.startswith(b"PK\x03\x04"):
        return "xlsx"
    head = source.text[:100_000].lstrip(BOM).replace("\r", "\n")
    for name, sign in _SIGNS.items():
        if re.match(sign, head):
            return name
    if source.path and is_beside_raw_folder(source.path):
        return "pipe"
    if re.search(r"(?i)arg(ument)?[ _-]?2", head):
        from dsense.formats.delimited import find_header

        if find_header(head.split("\n", limits.TITLE_ROWS + 1)):
            return "csv"
    return "txt"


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


def _listed(paths: Sequence[str], settings: Source) -> dict[Path | None, bool]:
    """Each file once, and whether the user named it. None is standard input."""
    files: dict[str, tuple[Path | None, bool]] = {}
    for name in paths:
        if name == "-":
            files[name] = (None, True)
        elif os.path.isdir(name):  # noqa: PTH112 (Path("") is the current folder)
            found = list(_walk(Path(name), settings, set()))
            if not found:
                settings.report(FormatError(name, None, "has no files to read", "Check the path"))
            for file in found:
                files.setdefault(os.path.realpath(file), (file, False))
        elif os.path.lexists(name):
            files[os.path.realpath(name)] = (Path(name), True)
        else:
            settings.report(FormatError(name, None, "no such file or folder", "Check the path"))
    return dict(files.values())


def _companions(path: Path) -> list[Path]:
    suffix = path.suffix.lower()
    if suffix in (".rels", ".conllu"):
        return [other for other in (path.with_suffix(".tok"), tokens_of(path)) if other and other != path]
    raw = raw_text_of(path) if suffix in (".xml", ".pipe", ".txt", "") else None
    return [raw] if raw else []


def _redundant(files: Sequence[Path], texts: bool) -> set[str]:
    """The files that are read through another one or, when only text is wanted, whose text another one has."""
    listed = {os.path.realpath(file) for file in files}
    redundant: set[str] = set()
    for file in files:
        companions = listed.intersection(map(os.path.realpath, _companions(file)))
        if companions:
            redundant |= {os.path.realpath(file)} if texts and file.suffix.lower() != ".conllu" else companions
    return redundant


def sources(paths: Sequence[str], settings: Source, texts: bool) -> Iterator[tuple[Source, str]]:
    """What to read for its relations, or with `texts` for its running text. Files passed over are noted."""
    files = _listed(paths, settings)
    redundant = _redundant([file for file in files if file], texts)
    passed_over, used = [], False
    for path, named in files.items():
        if path and os.path.realpath(path) in redundant:
            continue
        source = replace(settings, path=path)
        try:
            format = format_of(source) if named or (path and _may_be_data(path)) else None
            if format == "txt" and named and not (texts or settings.plain):
                cause = "is plain text, with no marked relations" if source.text.strip() else "is empty"
                raise source.error(None, cause, "Give an annotation file, or let `dsense parse` find relations in text")
        except FormatError as error:
            settings.report(error)
            continue
        if format is None or (not named and format in (_TABLES if texts else () if settings.plain else ("txt",))):
            passed_over.append(source.name)
        else:
            used = True
            yield source, format
    wanted = "running text" if texts else "annotations"
    if passed_over and not used:
        remedy = "Name the files to read" if texts else "Give annotation files, or use `dsense parse` on plain text"
        settings.report(FormatError(", ".join(paths), None, f"has no {wanted}", remedy))
    elif passed_over:
        others = f" and {len(passed_over) - 10} more" if len(passed_over) > 10 else ""
        note("Passed over, as not %s: %s%s.", wanted, ", ".join(passed_over[:10]), others)


def _may_be_data(path: Path) -> bool:
    suffix = path.suffix.lower()
    is_special = path.exists() and not path.is_file()
    return not is_special and (suffix in EXTENSIONS or (not suffix and is_beside_raw_folder(path)))
