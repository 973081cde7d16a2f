"""Feature templates over columns of integers, hashed into a weight table, so that numpy scores a whole text at once."""

from collections.abc import Mapping
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

Codes = NDArray[np.uint32]
Indices = NDArray[np.intp]
Weights = NDArray[np.int16]
"""Whole numbers, so that a sum is the same whatever else is scored with it."""
Columns = Mapping[str, NDArray[np.generic]]


def code(text: str) -> int:
    """The integer that stands for a string, the same in every process."""
    return crc32(text.encode("utf-8", "replace"))


def _multiplier(template: str, name: str) -> int:
    # CRC is linear, so similar names would get related multipliers if it were not squared.
    return (code(f"{template}/{name}") ** 2 >> 16) & 0xFFFFFFFF | 1


class Templates:
    """Conjunctions of named columns, written `a+b c+d+e`.

    A template's key is a sum over its columns. So the part that depends on one word is computed once for that word,
    and added to the other parts for each pair that the word is in.
    """

    def __init__(self, templates: str, bits: int) -> None:
        self.templates = templates.split()
        self.size = 1 << bits
        self._shift = np.uint32(32 - bits)
        self._plans: dict[tuple[str, ...], list[tuple[Indices, Indices, Codes]]] = {}

    def keys(self, columns: Columns) -> Codes:
        """These columns' share of each template's key: one line per item, one column per template."""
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
        """Rounds of additions, in each of which a template takes at most one column."""
        rounds: dict[int, list[tuple[int, int, int]]] = {}
        for line, template in enumerate(self.templates):
            for turn, name in enumerate(name for name in template.split("+") if name in names):
                rounds.setdefault(turn, []).append((line, names.index(name), _multiplier(template, name)))
        tables = [np.array(terms, np.int64).T for terms in rounds.values()]
        return [(lines, sources, factors.astype(np.uint32)[:, None]) for lines, sources, factors in tables]

    def slots(self, keys: Codes) -> Codes:
        return keys >> self._shift

    def scores(self, weights: Weights, keys: Codes) -> NDArray[np.int32]:
        return np.asarray(weights.take(self.slots(keys), axis=0).sum(axis=1, dtype=np.int32))
