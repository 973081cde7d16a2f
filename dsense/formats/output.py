"""Writes one output of one or many files, protects what is in its way, and notes what the format cannot hold."""

import re
import sys
import zlib
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from pathlib import Path

from dsense.atomic import Transaction, encoded, is_sealed, refuse_to_replace, unless_sealed
from dsense.core.document import Document
from dsense.errors import FormatError
from dsense.formats import work
from dsense.formats.relation_fields import Origin
from dsense.formats.source import Source
from dsense.notes import note
from dsense.plurals import counted

STAMP = re.compile(r"dsense:(whole|spans|rows):(\w*)")
"""Goes into each XML and pipe file. It says how complete the raw text is, with its checksum if dsense wrote it."""
_UNSAFE_IN_NAMES = re.compile(r'[\x00-\x1f<>:"/\\|?*]|^[.~]')
_DEEPEST_FOLDER = 8
_REBUILT = {
    "spans": "The raw text is rebuilt from the spans, and is blank between them.",
    "rows": "The rows have no offsets, so the raw text is made up of the rows, one after another.",
}
_Reader = Callable[[Source], Iterable[Document]]
_Remarks = Callable[[Source], Iterable[str]]


class Output(Transaction):
    def __init__(self, path: Path | None, format: str, family: str, force: bool = False) -> None:
        """`path` is None for standard output."""
        super().__init__()
        self.path, self.format, self._family, self.force = path, format, family, force
        self._lang: str | None = None
        self._inputs: set[Path] = set()
        self._raw_texts: set[Path] = set()
        self._facts: set[work.Fact] = set()
        self._holds_gold = False
        self._lost: dict[str, None] = {}
        self._notes: dict[str, None] = {}

    def error(self, cause: str, remedy: str) -> FormatError:
        return FormatError(self.path or "standard output", None, cause, remedy)

    def cannot_hold(self, *what: str) -> None:
        self._lost.update(dict.fromkeys(what))

    def say(self, message: str) -> None:
        self._notes[message] = None

    def watch(self, documents: Iterable[Document]) -> Iterator[Document]:
        """Pass the documents on, learning their sources, their content and what only their own format could hold."""
        may_lose_work = not self.force and self.path is not None and self.path.exists()
        for document in documents:
            self._lang = document.lang
            if not self._inputs.issuperset(document.sources):
                self._inputs.update(document.sources)
                refuse_to_replace([self.path] if self.path else [], document.sources)
            if may_lose_work:
                self._facts.update(work.facts(document, self._family))
            self._holds_gold |= bool(document.tagged_connectives) and not (
                document.relations or document.tags_are_guesses
            )
            for relation in document.relations:
                self._holds_gold |= bool(relation.senses or relation.label)
                origin = relation.origin
                if isinstance(origin, Origin) and origin.extras and origin.format != self._family:
                    self.cannot_hold(*origin.extras)
            yield document

    def _loss(self, path: Path, read: _Reader, remarks: _Remarks) -> str | None:
        """An untouched output of ours gives way, except that gold senses never give way to an output without any."""
        if path in self._raw_texts or is_sealed(path) or (self._holds_gold and is_sealed(path, holds_gold=True)):
            return None
        # In the other formats, a person's edits cannot all be told from what is read.
        if self.format not in ("xml", "pipe", "csv", "tsv", "jsonl"):
            return "holds annotated senses" if is_sealed(path, holds_gold=True) else unless_sealed(path)
        old = Source(path, self._lang)
        try:
            loss = work.loss(list(read(old)), self._facts, self._family, old.text)
        except FormatError:
            return unless_sealed(path)
        new = self.staged[path].read_bytes()
        keeps_remarks = all(encoded(it) in new for it in remarks(old))
        return loss or (None if keeps_remarks else "holds comments that the new output would lose")

    def finish(self, read: _Reader, remarks: _Remarks) -> None:
        """`read` and `remarks` are this format's own, and examine a file that is in the way."""
        self.commit(self._inputs, self.force, lambda path: self._loss(path, read, remarks), self._holds_gold)
        for message in self._notes:
            note("%s", message)
        if self._lost:
            note("%s cannot hold, and so leaves out: %s.", self.path or "Standard output", ", ".join(self._lost))

    def put(self, path: Path | None, parts: Iterable[str]) -> None:
        if path is None:
            sys.stdout.writelines(parts)
        else:
            with self.open(path) as stream:
                stream.writelines(map(encoded, parts))

    def one_file_each(self, documents: Iterator[Document]) -> Iterator[tuple[Document, str | None]]:
        """Each document with its name in the output folder, or with None when the output is its one file."""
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
            parts = [document.id] if ".." in document.id else document.id.split("/", _DEEPEST_FOLDER)
            stem = name = "/".join([_UNSAFE_IN_NAMES.sub("_", part)[:60] for part in parts if part]) or "document"
            while name.casefold() in taken:
                taken[stem.casefold()] += 1
                name = f"{stem}-{taken[stem.casefold()]}"
            taken[name.casefold()] = 1
            yield document, name
        if path.suffix:
            self.say(f"{path} is a folder, because each document needs a file of its own.")
        if others := earlier.difference(self.staged, self._raw_texts):
            self.say(f"{path} still holds {counted(len(others), 'earlier file')}, such as {min(others).name}.")

    def put_with_raw(self, path: Path, render: Callable[[str], str], raw: Path, document: Document, keep: bool) -> None:
        """Write `render(stamp)`, and the raw text if `keep`. Another text is replaced only if dsense wrote it."""
        self._raw_texts.add(raw)
        data = encoded(document.text.replace("\r\n", "\r\r\n"))
        old = Source(raw, document.lang) if raw.exists() else None
        ours = old is not None and path.is_file() and _checksum(old.data).encode() in old.companion(path).data
        ours = ours and not _has_other_annotations(raw, path)
        checksum = ""
        if not keep:
            if ours:
                self.remove(raw)
            elif old:
                self.say(f"{raw} was there already, and will be taken for the raw text of {path.name}.")
        elif old and (old.data == data or _holds(old, document)):
            checksum = _checksum(old.data) if ours else ""
        elif old and not ours and not self.force:
            remedy = "Choose another output, or replace it with --force"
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


def _has_other_annotations(raw: Path, path: Path) -> bool:
    """Whether another file beside the raw text has a person's work, with offsets into that text."""
    others = {raw.with_suffix(".xml"), raw.with_suffix(".pipe")} - {path}
    return any(other.is_file() and not is_sealed(other) for other in others)


def _holds(raw: Source, document: Document) -> bool:
    try:
        return raw.path in document.sources[1:] or raw.text == document.text
    except FormatError:
        return False
