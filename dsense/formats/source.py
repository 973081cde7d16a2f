"""One input: its bytes, its text, and where its faults are reported."""

import re
import sys
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from dsense import lang
from dsense.errors import FormatError, UsageError
from dsense.formats import limits
from dsense.lang.language import Language
from dsense.notes import note

BOM = "\ufeff"
_MOJIBAKE = re.compile("Ã[§¼¶‡œ–©¨¤£\x87\x96\x9c]|Ä[±°Ÿž\x9e\x9f]|Å[Ÿž\x9e\x9f]")
"""What Turkish and other accented letters become when UTF-8 is opened in a Windows code page."""


class Rows(NamedTuple):
    """Asks for one document per row of a table or, without `text_column`, per line."""

    text_column: str | None = None
    id_column: str | None = None

    @classmethod
    def asked(cls, text_column: str | None, id_column: str | None, lines: bool) -> "Rows | None":
        if id_column is not None and text_column is None:
            raise UsageError("--id-column needs --text-column, which names the column with the texts")
        if lines and text_column is not None:
            raise UsageError("give --lines for a text file, or --text-column for a table, but not both")
        return cls(text_column, id_column) if lines or text_column is not None else None


@dataclass
class Source:
    path: Path | None
    """None for standard input."""
    lang: str | None
    encoding: str | None = None
    problems: list[FormatError] | None = None
    title: str = "stdin"
    """The name of an input that has no path."""
    plain: bool = False
    """Whether plain text is welcome where relations are read."""
    doc: str | None = None
    """The name of its document, where that is not the file's stem."""
    rows: Rows | None = None
    """How the input is cut into short texts, if it is."""
    _doubted: set[str] = field(default_factory=set, init=False)

    @property
    def name(self) -> str:
        return str(self.path or self.title)

    @property
    def stem(self) -> str:
        return self.doc or (self.path.stem if self.path else self.title)

    @property
    def language(self) -> Language:
        return lang.get(self.lang)

    @property
    def paths(self) -> tuple[Path, ...]:
        return (self.path,) if self.path else ()

    def companion(self, path: Path) -> "Source":
        return replace(self, path=path)

    def error(self, line: int | None, cause: str, remedy: str) -> FormatError:
        return FormatError(self.name, line, cause, remedy)

    def report(self, error: FormatError) -> None:
        """Raise, unless the caller collects problems and wants the reading to go on."""
        if self.problems is None:
            raise error
        self.problems.append(error)

    def doubt(self, line: int | None, cause: str, remedy: str, each: bool = True) -> None:
        """A fault that the reader can work around. Only the first with this remedy gets a note.

        A caller that collects problems gets every one of them instead, unless `each` is off.
        """
        is_first = remedy not in self._doubted
        self._doubted.add(remedy)
        if self.problems is not None and each:
            self.problems.append(self.error(line, cause, remedy))
        elif is_first:
            note("%s", self.error(line, cause, remedy))

    def check_size(self, size: int, limit: int | None = None) -> None:
        limit = limit or limits.FILE_BYTES
        if size > limit:
            raise self.error(None, f"holds more than the limit of {limit >> 20} MB", "Split it")

    @cached_property
    def data(self) -> bytes:
        try:
            if self.path and self.path.is_file():
                self.check_size(self.path.stat().st_size)
                return self.path.read_bytes()
            if self.path:
                with self.path.open("rb") as stream:
                    data = stream.read(limits.FILE_BYTES + 1)
            elif sys.stdin is None:
                raise self.error(None, "is closed", "Name a file, or pipe the text in")
            else:
                data = sys.stdin.buffer.read(limits.FILE_BYTES + 1)
        except OSError as error:
            raise self.error(None, f"cannot be read ({error.strerror})", "Check the path and its permissions") from None
        self.check_size(len(data))
        return data

    @cached_property
    def text(self) -> str:
        """The text that offsets count: CRLF has become LF, and a UTF-8 BOM is still there."""
        encoding = self.encoding or self._detected_encoding()
        remedy = "Save it as UTF-8 text, or name its encoding with --encoding"
        try:
            text = self.data.decode(encoding)
        except LookupError:
            raise UsageError(f"unknown encoding {encoding!r}: try utf-8, utf-16 or cp1254") from None
        except UnicodeError as error:
            line = self.data.count(b"\n", 0, getattr(error, "start", 0)) + 1
            raise self.error(line, f"is not {encoding.replace('_', '-').upper()} text", remedy) from None
        if "\0" in text:
            raise self.error(text.count("\n", 0, text.index("\0")) + 1, "holds a NUL, so it is not text", remedy)
        if not self.encoding:
            self._refuse_mojibake(text)
        return text.replace("\r\n", "\n")

    def _refuse_mojibake(self, text: str) -> None:
        first = _MOJIBAKE.search(text)
        if first and len(_MOJIBAKE.findall(text)) > sum(map(text.count, "çğıöşüéè")):
            cause = f"is UTF-8 that was opened in a Windows code page and saved again (mojibake, such as {first[0]!r})"
            remedy = "Open the original as UTF-8, or repair it with ftfy; --encoding utf-8 reads it as it is"
            raise self.error(text.count("\n", 0, first.start()) + 1, cause, remedy)

    def _detected_encoding(self) -> str:
        from charset_normalizer import from_bytes

        # Offsets and masked text look like noise to the library, so it may rule out only what does not decode.
        allowed = ["utf_8", "utf_16", self.language.profile.codepage]
        found = from_bytes(self.data, 1, 32, threshold=100, cp_isolation=allowed, preemptive_behaviour=False)
        encoding = min((match.encoding for match in found), key=allowed.index, default=allowed[0])
        if encoding == allowed[-1]:
            note("%s is not UTF-8, and was read as %s. If that is wrong, use --encoding.", self.name, encoding)
        return encoding

    @property
    def lines(self) -> list[str]:
        return self.text.lstrip(BOM).replace("\r", "\n").split("\n")
