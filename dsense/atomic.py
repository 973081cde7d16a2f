"""Writes that appear whole or not at all, and that replace nothing which a person made.

A CSV file, a LaTeX table or a plot has no place for a checksum, so dsense *seals* each file that it writes: it puts
the checksum into the last digits of the file's modification time. Any edit breaks the seal. So may a copy, and then
the file is only treated with more care than it needs.
"""

import os
import stat
import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, Self

from dsense.errors import FormatError

_SEALS = 100_000
"""The microseconds in a tenth of a second, which is the most that a seal moves a file's time by."""


def _seal_of(path: Path, holds_gold: bool) -> int:
    checksum = 0
    with path.open("rb") as stream:
        while block := stream.read(1 << 20):
            checksum = zlib.crc32(block, checksum)
    return (checksum + holds_gold) % _SEALS


def is_sealed(path: Path, holds_gold: bool = False) -> bool:
    """Whether the file is as dsense wrote it. One that holds gold senses has a seal of another kind."""
    return path.stat().st_mtime_ns // 1000 % _SEALS == _seal_of(path, holds_gold)


def _seal(path: Path, holds_gold: bool) -> None:
    now = path.stat().st_mtime_ns // 1000
    sealed = now - (now - _seal_of(path, holds_gold)) % _SEALS
    with suppress(PermissionError):  # some network drives keep the time to themselves
        os.utime(path, ns=(now * 1000, sealed * 1000))


def unless_sealed(path: Path) -> str | None:
    """What replacing the file would lose, for a writer that knows no more about it than its seal."""
    return None if is_sealed(path) else "was edited, or was not written by dsense"


Loss = Callable[[Path], str | None]
"""Says what replacing an existing file would lose, or None if nothing."""


def refuse_to_lose(path: Path, loss: Loss = unless_sealed) -> None:
    """The rule for every writer. `--force` skips it."""
    if path.is_file():
        status = path.stat()
        cause = "is read-only" if not status.st_mode & stat.S_IWUSR else loss(path) if status.st_size else None
        if cause:
            raise FormatError(path, None, cause, "Choose another output, or replace it with --force")


def refuse_to_replace(outputs: Iterable[Path], inputs: Iterable[Path]) -> None:
    """Raise if any output is one of the inputs or the file behind standard input, under whatever name or link."""
    existing = {_identity(path.stat()): path for path in outputs if path.is_file()}
    statuses = [source.stat() for source in inputs if source.exists()] if existing else []
    with suppress(OSError):
        statuses.append(os.fstat(0))
    for status in statuses:
        if output := existing.get(_identity(status)):
            raise FormatError(output, None, "is an input, and inputs are never replaced", "Choose another output")


def _identity(status: os.stat_result) -> tuple[int, int]:
    return status.st_dev, status.st_ino


class Transaction:
    """Files that are written aside, and take their places together at `commit`. A new folder appears in one step."""

    def __init__(self) -> None:
        self.staged: dict[Path, Path] = {}
        """Where each output waits."""
        self._moves: dict[Path, Path] = {}
        self._removed: list[Path] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        for waiting in filter(Path.exists, self._moves.values()):
            import shutil  # slow to import, and needed only after a failure

            shutil.rmtree(waiting) if waiting.is_dir() else waiting.unlink()

    @contextmanager
    def open(self, path: Path) -> Iterator[BinaryIO]:
        if path.exists() and not path.is_file():
            cause = "is a folder, not a file" if path.is_dir() else "is a device or a pipe, not a file"
            raise FormatError(path, None, cause, "Name a file, or - for standard output")
        target = Path(os.path.realpath(path))
        with _writing(path):
            top = next(place for place in (target, *target.parents) if place.parent.exists())
            waiting = self._moves.setdefault(top, top.with_name(f".{os.urandom(6).hex()}.part"))
            staged = self.staged[path] = waiting / target.relative_to(top)
            staged.parent.mkdir(parents=True, exist_ok=True)
            with staged.open("wb") as stream:
                if target.exists():
                    # Licensed corpora are often kept private; a rewrite must not widen who can read them.
                    staged.chmod(target.stat().st_mode)
                yield stream

    def remove(self, path: Path) -> None:
        self._removed.append(path)

    def changes(self, path: Path) -> bool:
        return path not in self.staged or self.staged[path].read_bytes() != path.read_bytes()

    def commit(self, inputs: Iterable[Path], force: bool, loss: Loss = unless_sealed, holds_gold: bool = False) -> None:
        outputs = [*self.staged, *self._removed]
        refuse_to_replace(outputs, inputs)
        for path in () if force else outputs:
            refuse_to_lose(path, lambda old: loss(old) if self.changes(old) else None)
        for staged in self.staged.values():
            _seal(staged, holds_gold)
        try:
            self._put_in_place()
        finally:
            self._put_in_place()  # Ctrl-C between two renames must not leave half of each output

    def _put_in_place(self) -> None:
        for target, waiting in self._moves.items():
            with _writing(target):
                _move(waiting, target)
        for path in self._removed:
            path.unlink(missing_ok=True)


def _move(waiting: Path, target: Path) -> None:
    if waiting.is_dir() and target.is_dir():  # another run has made the folder in the meantime
        for child in waiting.iterdir():
            _move(child, target / child.name)
    elif waiting.exists():
        waiting.replace(target)


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise FormatError(path, None, f"cannot be written ({error.strerror})", "Choose another output path") from error


def encoded(text: str) -> bytes:
    # A file name that is not valid Unicode can reach us as a document's id.
    return text.encode(errors="replace")


def write_texts(
    texts: Mapping[Path, str], inputs: Iterable[Path] = (), force: bool = False, stale: Iterable[Path] = ()
) -> None:
    """Write these files, and remove the `stale` ones, all or nothing."""
    with Transaction() as files:
        for path, text in texts.items():
            with files.open(path) as stream:
                stream.write(encoded(text))
        for path in stale:
            files.remove(path)
        files.commit(inputs, force)
