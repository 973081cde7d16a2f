import os
from pathlib import Path

import pytest
from hypothesis import settings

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
