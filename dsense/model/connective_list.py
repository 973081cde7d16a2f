"""Reads a user's list of connectives: a line for each, with its kind and usual sense, or with `remove`."""

import csv
import re
from collections.abc import Iterator, Sequence
from os import PathLike
from pathlib import Path

from dsense.core import sense_paths
from dsense.core.document import ListedConnective
from dsense.formats.relation_fields import key
from dsense.formats.source import Source
from dsense.lang.connectives import GAP, KINDS, REMOVE

_KINDS = (*KINDS, REMOVE)
_KIND_WORD = re.compile(rf"(?i)\s+({'|'.join(_KINDS)})(?:\s+|$)")
_HEADINGS = {"connective": 0, "connectives": 0, "form": 0, "kind": 1, "type": 1, "sense": 2, "usualsense": 2}
_EXAMPLE = "Write lines such as `buna mukabil, adverbial, Comparison.Contrast` or `ki, remove`"


def read_connectives(path: str | PathLike[str], lang: str) -> tuple[ListedConnective, ...]:
    source = Source(Path(path), lang)
    if source.data.startswith(b"PK\3\4"):
        raise source.error(None, "is a workbook or a document, and not text", "Save it as CSV")
    found: dict[ListedConnective, int] = {}
    for line, cells in _rows(source):
        for entry in _entries(source, line, *cells):
            found.setdefault(entry, line)
    if not found:
        raise source.error(None, "lists no connective", _EXAMPLE)
    earlier: dict[str, list[ListedConnective]] = {}
    for entry, line in found.items():
        for other in earlier.setdefault(source.language.fold(entry.spelling), []):
            if REMOVE in (entry.kind, other.kind) or entry.kind == other.kind:
                raise source.error(line, f"{entry.spelling!r} is listed otherwise in line {found[other]}", "Keep one")
        earlier[source.language.fold(entry.spelling)].append(entry)
    return tuple(found)


def _cells(line: str) -> list[str]:
    """Without a separator, the kind parts the connective from its sense."""
    separator = re.search(r"[\t;,|]", line)
    cells = (
        next(csv.reader([line], delimiter=separator[0], skipinitialspace=True))
        if separator
        else _KIND_WORD.split(line, 1)
    )
    return [cell.strip() for cell in cells]


def _rows(source: Source) -> Iterator[tuple[int, Sequence[str]]]:
    """Each line's connective, kind and sense. A header may put them in another order, and have a title above it."""
    lines = [(number, it) for number, it in enumerate(source.lines, 1) if key(it) and it.lstrip(' \t"')[0] != "#"]
    rows = [(number, _cells(line[:1000])) for number, line in lines]
    places, first = [0, 1, 2], 0
    for at, (_, cells) in enumerate(rows):
        named = {_HEADINGS[key(cell)]: place for place, cell in enumerate(cells) if key(cell) in _HEADINGS}
        if {0, 1} <= set(named):
            places, first = [named.get(field, len(cells)) for field in range(3)], at + 1
            break
    header = rows[first - 1][1] if first else None
    for number, cells in rows[first:]:
        if cells != header:
            yield number, [cells[place] if place < len(cells) else "" for place in places]


def _entries(source: Source, line: int, written: str, kind: str, sense: str) -> Iterator[ListedConnective]:
    language, senses = source.language, sense_paths.parse(sense)
    spellings = [" ".join(re.sub(r"\.{3}|…", f" {GAP} ", it).split()) for it in written.split("=")]
    if key(kind) not in _KINDS:
        cause = f"the kind {kind[:40]!r} is unknown" if kind else f"{written[:40]!r} has no kind"
        raise source.error(line, cause, f"Use {', '.join(_KINDS)}. {_EXAMPLE}")
    if not all(key(piece) for it in spellings for piece in it.split(GAP)):
        raise source.error(line, f"the connective {written[:40]!r} lacks a word", _EXAMPLE)
    kind = key(kind)
    if kind != REMOVE and len(senses) != 1:
        raise source.error(line, f"{written[:40]!r} needs one usual sense", _EXAMPLE)
    if kind == "converb" or spellings[0].startswith("-"):
        suffixes = {key(it): it for it in language.lexicon.suffixes}
        if key(spellings[0]) not in suffixes or kind not in ("converb", REMOVE):
            remedy = f"List whole words, or as a converb one of {', '.join(suffixes.values())}"
            raise source.error(line, f"the suffix {written[:40]!r} cannot be added", remedy)
        spellings = [suffixes[key(spellings[0])]]
    else:
        spellings = list(map(language.lower, spellings))
    # A connective of ours keeps its name, which the model's weights go by.
    ours = language.lexicon.entries(language.fold(spellings[0]).replace(GAP, "").split())
    form = ours[0].form if ours else spellings[0]
    for spelling in spellings:
        yield ListedConnective(spelling, form, kind, "" if kind == REMOVE else senses[0])
