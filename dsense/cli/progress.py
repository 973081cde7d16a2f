"""Shows the library's notes and progress on standard error."""

import logging
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import cast

import click

from dsense.parallel import PROGRESS

QUIET_SECONDS = 1.0
"""Work that ends sooner shows no progress."""


class _Notes(logging.Handler):
    def __init__(self) -> None:
        super().__init__()
        self._live = sys.stderr.isatty()
        self._due = time.monotonic() + QUIET_SECONDS
        self._drawn = 0
        self._said: set[str] = set()

    def emit(self, record: logging.LogRecord) -> None:
        with suppress(OSError):  # work goes on when its notes have nowhere to go
            self._show(record)

    def _show(self, record: logging.LogRecord) -> None:
        if record.name == PROGRESS.name:
            self._progress(*cast(tuple[str, int, int], record.args))
        elif (note := record.getMessage()) not in self._said:
            self._said.add(note)
            self.wipe()
            click.echo(f"Note: {note}", err=True)

    def _progress(self, description: str, done: int, total: int) -> None:
        if done == total:
            self.wipe()
        elif (now := time.monotonic()) >= self._due:
            line = f"{description}: {done} of {total}" if total else f"{description}: {done}"
            # A terminal redraws one line; a log file gets a new line now and then.
            self._due = now + (0.1 if self._live else 5)
            click.echo(f"\r{line:{self._drawn}}" if self._live else line, err=True, nl=not self._live)
            self._drawn = len(line) if self._live else 0

    def wipe(self) -> None:
        if self._drawn:
            click.echo(f"\r{'':{self._drawn}}\r", err=True, nl=False)
            self._drawn = 0


@contextmanager
def shown_on_stderr() -> Iterator[None]:
    logger, handler = logging.getLogger("dsense"), _Notes()
    level = logger.level
    logger.addHandler(handler)
    logger.setLevel(logging.INFO)
    try:
        yield
    finally:
        handler.wipe()
        logger.removeHandler(handler)
        logger.setLevel(level)
