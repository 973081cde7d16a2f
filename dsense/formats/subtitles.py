"""The spoken text of SubRip and WebVTT files, line by line, without numbers, times and tags."""

import html
import re
import warnings
from collections.abc import Iterator

import pysubs2

from dsense.core.document import Document
from dsense.formats.source import Source
from dsense.lang.line_breaks import ends_sentence

PAUSE = 4000
"""The milliseconds of silence after a sentence that start a new paragraph."""
_WORD_TIME = re.compile(r"<[\d:]+\.\d+>")
_CARRIED_OVER = re.compile(r"(?:\.\.\.|…)\n(?:\.\.\.|…) ?")
_TIMES = re.compile(r"\s*(?:\d+:)?\d+:\d\d[,.]\d{2,3}\s*-->\s*(?:\d+:)?\d+:\d\d[,.]\d{2,3}")
_REMEDY = "Give each subtitle a line of times, such as 00:00:01{0}000 --> 00:00:03{0}500"


def read_srt(source: Source) -> Iterator[Document]:
    yield _document(source, "srt", _REMEDY.format(","))


def read_vtt(source: Source) -> Iterator[Document]:
    yield _document(source, "vtt", _REMEDY.format("."))


def _document(source: Source, format: str, remedy: str) -> Document:
    given, word_times = _WORD_TIME.subn("", "\n".join(source.lines))
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Possible missed subtitle")  # the next line reports those, with a remedy
        cues = pysubs2.SSAFile.from_string(given, format)
    _refuse_lost_cues(source, len(cues), remedy)
    lines: list[str] = []
    last_end = 0
    for cue in cues:
        # In WebVTT, what follows a blank line is a note or the name of the next cue.
        spoken = cue.plaintext.partition("\n\n")[0] if format == "vtt" else cue.plaintext
        own = [it for line in html.unescape(spoken).split("\n") if (it := line.strip())]
        if word_times and own[:1] == lines[-1:]:  # automatic captions show each line twice as they scroll
            own = own[1:]
        if own and lines and cue.start - last_end >= PAUSE and ends_sentence(lines[-1]):
            lines.append("")
        lines += own
        last_end = cue.end
    text = _CARRIED_OVER.sub("\n", "".join(line + "\n" for line in lines))
    return Document(source.stem, text, lang=source.lang, sources=source.paths)


def _refuse_lost_cues(source: Source, found: int, remedy: str) -> None:
    """The library takes a damaged line of times for text, and passes over all that comes before the first good one."""
    timed = [(number, line) for number, line in enumerate(source.lines, 1) if re.match(r"\s*\d[\d:,. ]*-+>", line)]
    if len(timed) > found:
        number, line = next((it for it in timed if not _TIMES.match(it[1])), timed[0])
        raise source.error(number, f"the times {line.strip()[:40]!r} cannot be read", remedy)
    if not found and len(source.text.split()) > 1:
        raise source.error(1, "has no subtitles", f"{remedy}; or, if it is plain text, rename it to .txt")
