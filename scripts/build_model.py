"""Rebuilds the bundled sense model from annotations/."""

from pathlib import Path

import dsense
from dsense.maxent.archive import bundled_path
from dsense.model import BUNDLED

if __name__ == "__main__":
    dsense.train(dsense.read(Path(__file__).parent.parent / "annotations")).save(bundled_path(BUNDLED))
