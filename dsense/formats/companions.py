"""Where the file that goes with an annotation file lies."""

import re
from collections.abc import Iterator
from pathlib import Path

ANNOTATION_FOLDERS = ("ann", "gold")


def _raw_folders(path: Path) -> Iterator[Path]:
    """`raw/01` and `raw` for a file in `ann/01`."""
    folder = path.parent if {*map(str.lower, path.parts)} & {*ANNOTATION_FOLDERS} else path.resolve().parent
    for parent in (folder, *folder.parents[:1]):
        if parent.name.lower() in ANNOTATION_FOLDERS:
            for name in ("raw", "Raw", "RAW"):
                yield parent.with_name(name) / folder.relative_to(parent)
                yield parent.with_name(name)


def is_beside_raw_folder(path: Path) -> bool:
    return any(folder.is_dir() for folder in _raw_folders(path))


def raw_text_places(path: Path) -> Iterator[Path]:
    # One text may be annotated in parts, each in a file of its own.
    for stem in dict.fromkeys([path.stem, re.sub(r"(?<=.)_(inter|intra)", "", path.stem)]):
        if path.suffix.lower() not in (".txt", ""):
            yield from (path.with_name(stem + suffix) for suffix in (".txt", ".TXT"))
        yield from (folder / (stem + suffix) for folder in _raw_folders(path) for suffix in (".txt", ".TXT", ""))


def raw_text_of(path: Path) -> Path | None:
    return next(filter(Path.is_file, raw_text_places(path)), None)


def tokens_of(path: Path) -> Path | None:
    return next(filter(Path.is_file, map(path.with_suffix, (".conllu", ".tok", ".CONLLU", ".TOK"))), None)
