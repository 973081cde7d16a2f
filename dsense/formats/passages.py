"""Where paragraphs and sentences begin, closely enough to show a text to a reader in any language."""

import re
from itertools import pairwise

_WRAPPED_WIDTHS = range(30, 121)
_BLOCK = re.compile(r"\S.*(?:\n.*\S.*)*")
_STOP = r"""[.!?…؟।]["'”’»)]*"""
_SENTENCE_GAP = re.compile(rf"{_STOP}\s+(?=\S)")
_CLOSED_LINE = re.compile(rf"(?:{_STOP}|:)\s*$")


def paragraph_starts(text: str) -> list[int]:
    """After a blank line, and after any line break but one that only wraps a paragraph to a fixed width."""
    starts = []
    for block in _BLOCK.finditer(text):
        lines, at = block[0].split("\n"), block.start()
        width = max(map(len, lines))
        # A line was full if the next word had no room on it. A tenth is allowed for letters of unequal width.
        full = [len(line) + 1 + len(after.split()[0]) > 0.9 * width for line, after in pairwise(lines)]
        is_wrapped = width in _WRAPPED_WIDTHS and any(
            is_full and not _CLOSED_LINE.search(line) for is_full, line in zip(full, lines, strict=False)
        )
        starts.append(at)
        for is_full, (line, after) in zip(full, pairwise(lines), strict=True):
            at += len(line) + 1
            if not (is_wrapped and is_full) and not after.lstrip()[0].islower():
                starts.append(at)
    return starts


def sentence_starts(text: str) -> list[int]:
    """Always begins with 0."""
    after_stops = (gap.end() for gap in _SENTENCE_GAP.finditer(text) if not text[gap.end()].islower())
    return sorted({0, *paragraph_starts(text), *after_stops})
