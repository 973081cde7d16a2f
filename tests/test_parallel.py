import gc
import os
import threading
import time

import joblib
import pytest

from dsense import parallel


def where(number, seconds=0, cargo=None):
    time.sleep(seconds)
    return number, os.getpid()


def places(tasks):
    numbers, processes = zip(*parallel.run(where, tasks, 2, "Testing"), strict=True)
    assert numbers == tuple(range(len(numbers)))
    return ["here" if it == os.getpid() else "away" for it in processes]


def test_short_work_starts_no_workers():
    assert places([(number,) for number in range(50)]) == ["here"] * 50


@pytest.mark.parametrize("given", [list, iter])
def test_long_work_goes_to_workers_once_two_tasks_have_shown_it(given, monkeypatch):
    monkeypatch.setattr(parallel, "LONG_SECONDS", 0.1)
    assert places(given([(number, 0.05) for number in range(6)])) == ["here"] * 2 + ["away"] * 4


def test_work_that_is_slower_to_send_than_to_do_stays(monkeypatch):
    monkeypatch.setattr(parallel, "LONG_SECONDS", 0)
    cargo = list(map(str, range(500_000)))
    assert places([(number, 0, cargo) for number in range(4)]) == ["here"] * 4


def test_a_backend_that_the_caller_chose_gets_every_task():
    with joblib.parallel_config(backend="threading"):
        threads = set(parallel.run(threading.get_ident, [()] * 4, 2, "Testing"))
    assert threading.get_ident() not in threads


def test_a_task_that_fails_leaves_garbage_collection_on():
    with pytest.raises(ZeroDivisionError):
        list(parallel.run(divmod, [(1, 0)], 1, "Testing"))
    assert gc.isenabled()
