"""Folds that keep each text, with its copies and translations, on one side."""

from collections.abc import Hashable, Sequence

import numpy as np
from numpy.typing import NDArray

Indices = NDArray[np.intp]


def numbered(keys: Sequence[Hashable]) -> Indices:
    numbers: dict[Hashable, int] = {}
    return np.array([numbers.setdefault(key, len(numbers)) for key in keys], np.intp)


def split(units: Indices, folds: int, seed: int) -> list[tuple[Indices, Indices]]:
    """(training, test) positions for folds of similar size. Rows of one unit are never parted."""
    _, unit_of, sizes = np.unique(units, return_inverse=True, return_counts=True)
    loads = [0] * min(folds, len(sizes))
    fold_of = np.zeros(len(sizes), np.intp)
    for unit in np.random.RandomState(seed).permutation(len(sizes)):
        fold_of[unit] = lightest = loads.index(min(loads))
        loads[lightest] += sizes[unit]
    row_folds = fold_of[unit_of]
    return [(np.flatnonzero(row_folds != fold), np.flatnonzero(row_folds == fold)) for fold in range(len(loads))]
