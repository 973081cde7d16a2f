"""Senses as one path: a classifier at each node of the hierarchy chooses among that node's children."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from dsense.linear import Floats

ROOT = ""
Children = Callable[[str], tuple[Sequence[str], Floats] | None]
"""A node's children with their probabilities for each row, or None at a leaf."""


class Distribution(NamedTuple):
    senses: list[str]
    probabilities: Floats
    chosen: NDArray[np.intp]
    """Made from the top down, so the choice at one level always extends the choice at the level above."""


def descend(children: Children, rows: int, depth: int, node: str = ROOT) -> Distribution:
    found = children(node) if depth else None
    if found is None:
        return Distribution([node], np.ones((rows, 1)), np.zeros(rows, np.intp))
    names, shares = found
    below = [descend(children, rows, depth - 1, name) for name in names]
    offsets = np.cumsum([0, *(len(branch.senses) for branch in below)])
    choices = np.array([branch.chosen + offset for branch, offset in zip(below, offsets, strict=False)])
    return Distribution(
        [sense for branch in below for sense in branch.senses],
        np.hstack([branch.probabilities * shares[:, [column]] for column, branch in enumerate(below)]),
        choices[shares.argmax(axis=1), np.arange(rows)],
    )
