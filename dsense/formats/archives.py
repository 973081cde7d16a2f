"""Opens the zip archives of Word and Excel, and refuses those that would unpack or expand without bounds."""

import io
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager

from dsense.errors import FormatError
from dsense.formats.source import Source


@contextmanager
def office_archive(source: Source, kind: str, remedy: str) -> Iterator[zipfile.ZipFile]:
    """A failure within the block is reported as damage: a damaged file makes its reader raise nearly anything."""
    try:
        with zipfile.ZipFile(io.BytesIO(source.data)) as archive:
            source.check_size(sum(member.file_size for member in archive.infolist()))
            for member in archive.infolist():
                with archive.open(member) as part:
                    if b"<!DOCTYPE" in part.read(1 << 16).replace(b"\0", b"") and not member.filename.endswith(".svg"):
                        raise source.error(None, "declares entities, which are never expanded", remedy)
            yield archive
    except FormatError:
        raise
    except Exception as error:
        raise source.error(None, f"is damaged, encrypted or not {kind} ({type(error).__name__})", remedy) from error
