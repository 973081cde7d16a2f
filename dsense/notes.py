"""Notes for the user. They go to the `dsense` logger, and a result keeps those that were made while it was computed."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_COLLECTED: ContextVar[list[str] | None] = ContextVar("notes", default=None)


def note(message: str, *values: object) -> None:
    """`values` fill the message's % fields, as in logging."""
    message = message % values if values else message
    collected = _COLLECTED.get()
    if collected is not None and message not in collected:
        collected.append(message)
    logging.getLogger("dsense").warning("%s", message)


@contextmanager
def collecting() -> Iterator[list[str]]:
    """Gives a list that receives each note made within the block."""
    collected: list[str] = []
    token = _COLLECTED.set(collected)
    try:
        yield collected
    finally:
        _COLLECTED.reset(token)
