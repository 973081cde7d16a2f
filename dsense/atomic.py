"""Writes that leave either the old file or the whole new one."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from dsense.errors import FormatError


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Open a file that takes the place of `path` only when the block ends without an error."""
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".{os.urandom(6).hex()}.part")
    try:
        if path.exists() and not (path.is_file() or path.is_dir()):
            raise FormatError(path, None, "is a device or a pipe, not a file", "Name a file, or - for standard output")
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("xb") as stream:
                if target.exists():
                    # Licensed corpora are often kept private; a rewrite must not widen who can read them.
                    draft.chmod(target.stat().st_mode)
                yield stream
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise FormatError(path, None, f"cannot be written ({error.strerror})", "Choose another output path") from error


def write_text(path: Path, text: str) -> None:
    with replacing(path) as stream:
        stream.write(text.encode(errors="replace"))


def refuse_to_replace(outputs: Iterable[Path], inputs: Iterable[Path]) -> None:
    """Raise if any output is one of the inputs, under whatever name or link."""
    existing = {_identity(path): path for path in outputs if path.exists()}
    for source in inputs if existing else ():
        if source.exists() and (output := existing.get(_identity(source))):
            raise FormatError(output, None, "is an input, and inputs are never replaced", "Choose another output")


def _identity(path: Path) -> tuple[int, int]:
    status = path.stat()
    return status.st_dev, status.st_ino
