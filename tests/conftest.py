import os
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import settings

import dsense
from dsense import parallel
from dsense.cli import commands

# The tests run in several processes, whose idle BLAS threads would only compete.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
settings.register_profile("quick", max_examples=40, derandomize=True, deadline=None, database=None)
settings.load_profile("quick")


@pytest.fixture(scope="session")
def outside():
    """The folder of outside corpora. Tests that use it are marked `outside_data`."""
    folder = os.environ.get("DSENSE_DATA")
    if not folder:
        pytest.skip("set DSENSE_DATA to the folder of outside corpora")
    return Path(folder)


def pytest_collection_modifyitems(items):
    for item in items:
        if "outside" in item.fixturenames:
            item.add_marker(pytest.mark.outside_data)


@pytest.fixture(scope="session")
def annotations():
    return Path(__file__).parent.parent / "annotations"


@pytest.fixture(scope="session")
def corpus(annotations):
    """Ten of our own texts, from several genres."""
    return dsense.read(sorted(annotations.glob("00000?0[12].xml")))


@pytest.fixture
def eager_workers(monkeypatch):
    """More than one job starts workers, however little there is to do."""
    monkeypatch.setattr(parallel, "LONG_SECONDS", 0)
    monkeypatch.setattr(parallel, "SENDING_SHARE", float("inf"))


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Runs the command in an empty folder, and checks its exit code."""
    monkeypatch.chdir(tmp_path)

    def invoke(*arguments, code=0, stdin=None):
        result = CliRunner().invoke(commands, list(map(str, arguments)), stdin, catch_exceptions=False)
        assert result.exit_code == code, result.output
        return result

    return invoke
