"""Runs independent tasks in order, on any number of workers, and reports progress."""

import logging
from collections.abc import Callable, Iterable, Iterator, Sized
from itertools import starmap
from typing import Any, TypeVar

from dsense.errors import UsageError

Result = TypeVar("Result")
PROGRESS = logging.getLogger("dsense.progress")
"""Gets an INFO record with the arguments (description, done, total or 0) as each task ends."""


def run(
    function: Callable[..., Result], tasks: Iterable[tuple[Any, ...]], jobs: int, description: str, total: int = 0
) -> Iterator[Result]:
    """`function(*task)` for each task. The joblib backend is the caller's choice, so Dask runs the same code."""
    if jobs == 0:
        raise UsageError("jobs cannot be 0: give a number of workers, or -1 for all cores")
    total = len(tasks) if isinstance(tasks, Sized) else total
    if jobs == 1 or total == 1:
        results: Iterable[Result] = starmap(function, tasks)
    else:
        from joblib import Parallel, delayed

        results = Parallel(jobs, return_as="generator")(delayed(function)(*task) for task in tasks)
    for done, result in enumerate(results, 1):
        PROGRESS.info("%s: %d of %d", description, done, total)
        yield result
