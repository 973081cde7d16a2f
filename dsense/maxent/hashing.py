"""Feature templates over columns of integers, hashed into a weight table, so that numpy scores a whole text at once."""

from collections.abc import Mapping
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

Codes = NDArray[np.uint32]
Indices = NDArray[np.intp]
Columns = Mapping[str, NDArray[np.generic]]
Weights = NDArray[np.int16]
"""Integers, so that rounding cannot make a word's score depend on the rest of its batch."""
STEPS_PER_UNIT = 32
"""The analyser's weights are rounded to this many steps per unit of log-odds."""


def code(text: str) -> int:
    """The integer that stands for a string, the same in every process."""
    return crc32(text.encode("utf-8", "replace"))


def _multiplier(template: str, name: str) -> int:
    # CRC is linear, so similar names would get related multipliers if it were not squared.
    return (code(f"{template}/{name}") ** 2 >> 16) & 0xFFFFFFFF | 1


class Templates:
    """Features that each combine some named columns. `a+b c+d+e` is two templates.

    A template's hash key is a weighted sum of its columns. So one word's part of the key can be computed once, and
    reused in every pair that the word is in.
    """

    def __init__(self, templates: str, bits: int) -> None:
        self.templates = templates.split()
        self.size = 1 << bits
        self._shift = np.uint32(32 - bits)
        self._plans: dict[tuple[str, ...], list[tuple[Indices, Indices, Codes]]] = {}

    def keys(self, columns: Columns) -> Codes:
        """The part of each key that these columns give: one row per item, one column per template."""
        names = tuple(columns)
        if names not in self._plans:
            self._plans[names] = self._plan(names)
        values = np.array(list(columns.values()), np.uint32)
        values += np.uint32(1)
        keys = np.zeros((len(self.templates), values.shape[1]), np.uint32)
        for lines, sources, multipliers in self._plans[names]:
            terms = values.take(sources, axis=0)
            terms *= multipliers
            keys[lines] += terms
        return np.ascontiguousarray(keys.T)

    def _plan(self, names: tuple[str, ...]) -> list[tuple[Indices, Indices, Codes]]:
        """Group the additions into rounds with at most one per template, so that a round is one numpy operation."""
        rounds: dict[int, list[tuple[int, int, int]]] = {}
        for line, template in enumerate(self.templates):
            for turn, name in enumerate(name for name in template.split("+") if name in names):
                rounds.setdefault(turn, []).append((line, names.index(name), _multiplier(template, name)))
        tables = [np.array(terms, np.int64).T for terms in rounds.values()]
        return [(lines, sources, factors.astype(np.uint32)[:, None]) for lines, sources, factors in tables]

    def slots(self, keys: Codes) -> Codes:
        return keys >> self._shift

    def scores(self, weights: Weights, keys: Codes) -> NDArray[np.int32]:
        """One score per row of `keys`, or one per row and class if `weights` has a column for each class."""
        if weights.ndim == 2:  # adding whole tables, template by template, is twice as fast here
            return np.asarray(weights.take(self.slots(keys).T, axis=0).sum(axis=0, dtype=np.int32))
        return np.asarray(np.einsum("ij->i", weights.take(self.slots(keys)), dtype=np.int32))
