"""One output: its files appear together at the end, none replaces an input, and what they lack is said."""

import re
import sys
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack
from itertools import chain, islice
from pathlib import Path
from typing import BinaryIO

from dsense.atomic import refuse_to_replace, replacing
from dsense.document import Document
from dsense.errors import FormatError
from dsense.formats.fields import Origin
from dsense.formats.source import Source, note

STAMP = re.compile(r"dsense:(whole|spans|rows):(\w*)")
"""Left in a file that dsense writes: the extent of its raw text, and a checksum if dsense wrote that file too."""
_UNSAFE_IN_NAMES = re.compile(r'[\x00-\x1f<>:"/\\|?*]|^[.~]')
_REBUILT = {
    "spans": "The raw text is rebuilt from the spans, and is blank between them.",
    "rows": "The rows have no offsets, so the raw text is made up of the rows, one after another.",
}


def encoded(text: str) -> bytes:
    # A file name that is not valid Unicode can reach us as a document's id.
    return text.encode(errors="replace")


class Output(ExitStack):
    def __init__(self, path: Path | None, format: str) -> None:
        """`path` is None for standard output."""
        super().__init__()
        self.path, self.format = path, format
        self._inputs: set[Path] = set()
        self._written: list[Path] = []
        self._stale: list[Path] = []
        self._lost: dict[str, None] = {}
        self._notes: dict[str, None] = {}

    def error(self, cause: str, remedy: str) -> FormatError:
        return FormatError(self.path or "standard output", None, cause, remedy)

    def cannot_hold(self, *what: str) -> None:
        self._lost.update(dict.fromkeys(what))

    def say(self, message: str) -> None:
        self._notes[message] = None

    def watch(self, documents: Iterable[Document], family: str) -> Iterator[Document]:
        """Pass the documents on, learning their sources and what only their own format could hold."""
        for document in documents:
            if not self._inputs.issuperset(document.sources):
                self._inputs.update(document.sources)
                refuse_to_replace([self.path] if self.path else [], document.sources)
            for relation in document.relations:
                origin = relation.origin
                if isinstance(origin, Origin) and origin.extras and origin.format != family:
                    self.cannot_hold(*origin.extras)
            yield document

    def finish(self) -> None:
        refuse_to_replace(self._written + self._stale, self._inputs)
        for path in self._stale:
            path.unlink()
        self.close()
        for message in self._notes:
            note("%s", message)
        if self._lost:
            note("%s cannot hold, and so leaves out: %s.", self.path or "Standard output", ", ".join(self._lost))

    def open(self, path: Path) -> BinaryIO:
        self._written.append(path)
        return self.enter_context(replacing(path))

    def put(self, path: Path | None, parts: Iterable[str]) -> None:
        if path is None:
            sys.stdout.writelines(parts)
        else:
            with self.open(path) as stream:
                stream.writelines(map(encoded, parts))

    def one_file_each(self, documents: Iterator[Document]) -> Iterator[tuple[Document, str | None]]:
        """Each document with its file's stem in the output folder, or None when the output is its one file."""
        first = list(islice(documents, 2))
        path = self.path
        if len(first) < 2 and (path is None or (path.suffix and not path.is_dir())):
            yield first[0] if first else Document("empty", "", extent="spans"), None
            return
        if path is None or (path.exists() and not path.is_dir()):
            raise self.error(
                "is not a folder, and each document needs a file of its own", "Name a folder or a new path"
            )
        earlier = {file for file in path.rglob("*") if file.is_file()}
        taken: dict[str, int] = {}
        for document in chain(first, documents):
            stem = name = _UNSAFE_IN_NAMES.sub("_", document.id)[:60] or "document"
            while name.casefold() in taken:
                taken[stem.casefold()] += 1
                name = f"{stem}-{taken[stem.casefold()]}"
            taken[name.casefold()] = 1
            yield document, name
        if path.suffix:
            self.say(f"{path} is a folder, because each document needs a file of its own.")
        if others := [file for file in earlier if file.stem.casefold() not in taken]:
            self.say(f"{path} still holds {len(others)} earlier files, such as {min(others).name}.")

    def put_with_raw(self, path: Path, render: Callable[[str], str], raw: Path, document: Document, keep: bool) -> None:
        """Write `render(stamp)`, and the raw text if `keep`. Another text is replaced only if dsense wrote it."""
        is_users = path.is_file() and not STAMP.search(path.read_bytes().decode("latin-1"))
        if is_users and path not in document.sources and raw.resolve() in map(Path.resolve, document.sources):
            cause = f"holds annotations of {raw.name} that dsense did not write"
            raise FormatError(path, None, cause, "Move it, or choose another output name")
        data = encoded(document.text.replace("\r\n", "\r\r\n"))
        old = Source(raw, document.lang) if raw.exists() else None
        ours = old is not None and path.is_file() and _checksum(old.data).encode() in old.companion(path).data
        checksum = ""
        if not keep:
            if ours:
                self._stale.append(raw)
            elif old:
                self.say(f"{raw} was there already, and will be taken for the raw text of {path.name}.")
        elif old and (old.data == data or _holds(old, document)):
            checksum = _checksum(old.data) if ours else ""
        elif old and not ours:
            remedy = "Move it, or choose another output name"
            raise FormatError(raw, None, f"holds another text, and the raw text of {path.name} must go there", remedy)
        else:
            checksum = _checksum(data)
            with self.open(raw) as stream:
                stream.write(data)
        if keep and document.extent != "whole":
            self.say(_REBUILT[document.extent])
        self.put(path, [render(f"dsense:{document.extent}:{checksum}")])


def _checksum(data: bytes) -> str:
    return f"raw{zlib.crc32(data):08x}"


def _holds(raw: Source, document: Document) -> bool:
    try:
        return raw.path in document.sources[1:] or raw.text == document.text
    except FormatError:
        return False
