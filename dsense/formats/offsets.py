"""Checks character offsets against a text, and rebuilds a missing text from the pieces that are quoted."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from dsense.formats import limits
from dsense.formats.source import BOM, Source

_RANGE = re.compile(r"\s*([0-9]{1,12})\.\.([0-9]{1,12})\s*")
_UNSEEN = re.compile(r"[\s\x00-\x1f\ufeff\ufffe\uffff]+")
_BEYOND_16_BITS = re.compile("[\U00010000-\U0010ffff]")
_STRAIGHT = str.maketrans("’‘ʼ“”", "'''\"\"")


class Quote(NamedTuple):
    """Text that an annotation quotes, with the place that it claims."""

    start: int
    end: int
    text: str
    line: int | None


def parse_ranges(written: str) -> list[tuple[int, int]]:
    """`3..7;9..12`, or a ValueError."""
    ranges = []
    for part in filter(str.strip, written.split(";")):
        found = _RANGE.fullmatch(part)
        if not found or int(found[1]) > int(found[2]):
            raise ValueError(part)
        ranges.append((int(found[1]), int(found[2])))
    return ranges


def same_wording(one: str, other: str) -> bool:
    return one == other or wording(one) == wording(other)


def wording(text: str) -> str:
    return _UNSEEN.sub(" ", unicodedata.normalize("NFC", text)).translate(_STRAIGHT).strip()


def earlier_forms(text: str) -> Iterator[tuple[str, str]]:
    """What a raw text may have been when it was annotated, before an editor saved it again, and how that differs."""
    toggled = text[1:] if text.startswith(BOM) else BOM + text
    yield toggled, "one character at its start, such as a BOM, was added or removed"
    for form in ("NFC", "NFD"):
        if not unicodedata.is_normalized(form, text):
            yield unicodedata.normalize(form, text), f"it was {form}"
            yield unicodedata.normalize(form, toggled), f"it was {form}, and its BOM was added or removed"


def _in_utf16_units(text: str) -> str:
    return _BEYOND_16_BITS.sub(r"\g<0>\g<0>", text)


OTHER_COUNTS: dict[str, Callable[[str], str]] = {
    "count the CR of each line break": lambda text: text.replace("\n", "\r\n"),
    "count UTF-16 units, in which an emoji is two": _in_utf16_units,
    "count both the CR of each line break and UTF-16 units": lambda text: _in_utf16_units(text.replace("\n", "\r\n")),
    "count UTF-8 bytes": lambda text: "".join([char * len(char.encode(errors="replace")) for char in text]),
}
"""How other tools count offsets, each with a way to stretch a text until such offsets fit it."""


def likely_cause(raw: Source, fit: Callable[[Callable[[str], str]], bool], offset: int) -> str:
    """The remedy for offsets that miss their text from `offset` on. `fit` tries them under another way of counting."""
    for name, stretch in OTHER_COUNTS.items():
        if stretch(raw.text) != raw.text and fit(stretch):
            return f"They seem to {name}: convert them to characters, with CRLF as one"
    line = raw.text.count("\n", 0, offset) + 1
    return f"The text was probably edited in or before its line {line}: restore the text that was annotated"


def fitted(text: str, length: int) -> str | None:
    """The quoted text in the Unicode form that has the length of its span."""
    if len(text) == length:
        return text
    forms = (unicodedata.normalize(form, quoted) for quoted in (text, text.strip()) for form in ("NFC", "NFD"))
    return next((form for form in forms if len(form) == length), None)


def check_reach(end: int, source: Source, line: int | None) -> None:
    if end > limits.OFFSET:
        raise source.error(line, f"the offset {end} is past the limit of {limits.OFFSET:,}", "Correct the offset")


def rebuild(pieces: Iterable[Quote]) -> tuple[str, list[Quote]]:
    """A text with each piece at its offsets and filler between, and the pieces that contradict an earlier one."""
    ordered = sorted(pieces, key=lambda piece: piece.start)
    parts: list[str] = []
    reached = 0
    for start, end, quoted, _ in ordered:
        if start > reached:
            parts.append(_filler(start - reached, parts[-1] if parts else "", quoted))
        if end > reached:
            parts.append(quoted[max(0, reached - start) :])
            reached = end
    text = "".join(parts)
    return text, [piece for piece in ordered if not same_wording(text[piece.start : piece.end], piece.text)]


def _filler(size: int, before: str, after: str) -> str:
    # Arguments leave out their full stop, so a capital after a gap is the usual sign of a new sentence.
    breaks = before and size > 1 and (after.lstrip("\"“'‘(")[:1].isupper() or before.endswith(tuple(".!?…")))
    return "\n\n".ljust(size) if breaks else " " * size
