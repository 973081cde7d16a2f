"""Shows the library's notes and progress on standard error."""

import logging
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, cast

import click

from dsense.parallel import PROGRESS

if TYPE_CHECKING:
    from rich.progress import Progress

QUIET_SECONDS = 1.0
"""Work that ends sooner shows no progress, and does not wait for rich to be imported."""
LOG_SECONDS = 5
"""A log file cannot redraw a bar, so it gets a line this often."""


class _Notes(logging.Handler):
    def __init__(self) -> None:
        super().__init__()
        self._due = time.monotonic() + QUIET_SECONDS
        self._bar: Progress | None = None
        self._said: set[str] = set()

    def emit(self, record: logging.LogRecord) -> None:
        with suppress(OSError):  # work goes on when its notes have nowhere to go
            if record.name == PROGRESS.name:
                self._progress(*cast(tuple[str, int, int], record.args))
            elif (note := record.getMessage()) not in self._said:
                self._said.add(note)
                self.wipe()
                click.echo(f"Note: {note}", err=True)

    def _progress(self, description: str, done: int, total: int) -> None:
        if done == total:
            self.wipe()
        elif time.monotonic() >= self._due and not sys.stderr.isatty():
            self._due = time.monotonic() + LOG_SECONDS
            click.echo(f"{description}: {done}" + f" of {total}" * bool(total), err=True)
        elif time.monotonic() >= self._due:
            from rich.console import Console
            from rich.progress import Progress

            if self._bar is None:
                self._bar = Progress(console=Console(stderr=True), transient=True, redirect_stdout=False)
                self._bar.add_task(description, total=total or None)
                self._bar.start()
            self._bar.update(self._bar.task_ids[0], description=f"{description}: {done}", completed=done)

    def wipe(self) -> None:
        if self._bar:
            self._bar.stop()
            self._bar = None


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
