"""Where paragraphs and sentences begin, closely enough to show a text to a reader in any language."""

import re

from dsense import lang
from dsense.core.document import Document
from dsense.lang.line_breaks import line_breaks

_SENTENCE_GAP = re.compile(r"""[.!?…؟।]["'”’»)]*\s+(?=\S)""")


def paragraph_starts(document: Document) -> list[int]:
    """Always begins with 0."""
    breaks = line_breaks(document.text, lang.get(document.lang))
    return [0, *(it.end for it in breaks if not it.is_wrap and it.start and it.end < len(document.text))]


def sentence_starts(document: Document) -> list[int]:
    text = document.text
    after_stops = (gap.end() for gap in _SENTENCE_GAP.finditer(text) if not text[gap.end()].islower())
    return sorted({*paragraph_starts(document), *after_stops})
