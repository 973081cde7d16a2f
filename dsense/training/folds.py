"""Folds that keep each text, with its copies and translations, on one side."""

from collections.abc import Hashable, Sequence

import numpy as np
from numpy.typing import NDArray

Indices = NDArray[np.intp]
BLOCK, BLOCK_FOLDS = 50, 3


def numbered(keys: Sequence[Hashable]) -> Indices:
    numbers: dict[Hashable, int] = {}
    return np.array([numbers.setdefault(key, len(numbers)) for key in keys], np.intp)


def in_blocks(count: int) -> Indices:
    """The fold of each of a parser's examples. Neighbours are held out together, since those of one text are alike."""
    return np.arange(count) // max(1, min(BLOCK, count // BLOCK_FOLDS**2)) % BLOCK_FOLDS


def fold_numbers(units: Indices, folds: int, seed: int) -> Indices:
    """Each row's place among folds of similar size. Rows of one unit are never parted."""
    _, unit_of, sizes = np.unique(units, return_inverse=True, return_counts=True)
    loads = [0] * min(folds, len(sizes))
    fold_of = np.zeros(len(sizes), np.intp)
    for unit in np.random.RandomState(seed).permutation(len(sizes)):
        fold_of[unit] = lightest = loads.index(min(loads))
        loads[lightest] += sizes[unit]
    return np.asarray(fold_of[unit_of])


def split(units: Indices, folds: int, seed: int) -> list[tuple[Indices, Indices]]:
    """The (training, test) positions of each fold."""
    row_folds = fold_numbers(units, folds, seed)
    return [(np.flatnonzero(row_folds != fold), np.flatnonzero(row_folds == fold)) for fold in np.unique(row_folds)]
