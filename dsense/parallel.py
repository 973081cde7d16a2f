"""Runs independent tasks in order, on any number of workers, and reports progress."""

import gc
import logging
import pickle
import sys
from collections.abc import Callable, Iterable, Iterator, Sized
from contextlib import contextmanager
from time import perf_counter
from typing import Any, TypeVar

from dsense.errors import UsageError

Result = TypeVar("Result")
Task = tuple[Any, ...]
PROGRESS = logging.getLogger("dsense.progress")
"""Gets an INFO record with the arguments (description, done, total or 0) as each task ends."""
LONG_SECONDS = 4.0
"""Less work than this does not repay the time that workers take to start."""
SENDING_SHARE = 0.3
"""Nor does a task that takes more than this share of its time to send and to get back."""


def run(
    function: Callable[..., Result], tasks: Iterable[Task], jobs: int, description: str, total: int = 0
) -> Iterator[Result]:
    """`function(*task)` for each task. The joblib backend is the caller's choice, so Dask runs the same code."""
    if jobs == 0:
        raise UsageError("jobs cannot be 0: give a number of workers, or -1 for all cores")
    total = len(tasks) if isinstance(tasks, Sized) else total
    if jobs == 1 or total == 1:
        results: Iterable[Result] = (_call(function, task) for task in tasks)
    elif _has_chosen_backend():
        results = _on_workers(function, tasks, jobs)
    else:
        results = _on_workers_if_faster(function, iter(tasks), jobs, total)
    for done, result in enumerate(results, 1):
        PROGRESS.info("%s: %d of %d", description, done, total)
        yield result


@contextmanager
def without_garbage_collection() -> Iterator[None]:
    """Tokens and features hold no cycles, yet Python would spend a fifth of its time searching them for some."""
    was_collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_collecting:
            gc.enable()


def _call(function: Callable[..., Result], task: Task) -> Result:
    with without_garbage_collection():
        return function(*task)


def _has_chosen_backend() -> bool:
    """joblib is slow to import, and a caller who has chosen a backend has imported it."""
    joblib = sys.modules.get("joblib")
    return joblib is not None and not isinstance(joblib.parallel.get_active_backend()[0], joblib.parallel.LokyBackend)


def _on_workers(function: Callable[..., Result], tasks: Iterable[Task], jobs: int) -> Iterable[Result]:
    from joblib import Parallel, delayed

    results: Iterable[Result] = Parallel(jobs, return_as="generator")(delayed(_call)(function, it) for it in tasks)
    return results


def _on_workers_if_faster(
    function: Callable[..., Result], tasks: Iterator[Task], jobs: int, total: int
) -> Iterator[Result]:
    """Tasks run here until the latest one shows that the rest are worth sending away."""
    for done, task in enumerate(tasks, 1):
        started = perf_counter()
        result = _call(function, task)
        took = perf_counter() - started
        # The first task fills the caches, and so says little. A stream is expected to go on for a good while yet.
        left = total - done if total else 3 * done
        is_worth = done > 1 and took * left > LONG_SECONDS and _sending_time(task, result) < SENDING_SHARE * took
        yield result
        if is_worth:
            yield from _on_workers(function, tasks, jobs)


def _sending_time(*objects: object) -> float:
    started = perf_counter()
    pickle.loads(pickle.dumps(objects))
    return perf_counter() - started
