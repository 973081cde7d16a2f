"""Applies saved logistic-regression weights, with numpy alone."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, repeat

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]


def softmax(scores: Floats) -> Floats:
    raised = np.exp(scores - scores.max(axis=-1, keepdims=True))
    return np.asarray(raised / raised.sum(axis=-1, keepdims=True))


def softmax_by_choice(scores: Floats, starts: NDArray[np.intp]) -> Floats:
    """Each option's probability within its choice. The options of one stand together, from its place in `starts`."""
    sizes = np.diff(starts, append=len(scores))
    raised = np.exp(scores - np.repeat(np.maximum.reduceat(scores, starts), sizes))
    return np.asarray(raised / np.repeat(np.add.reduceat(raised, starts), sizes))


@dataclass(frozen=True, eq=False)
class Linear:
    """One weight per feature and class. A feature is a string that is present or absent."""

    classes: tuple[str, ...]
    features: Sequence[str]
    weights: NDArray[np.float32]
    bias: NDArray[np.float32]

    @cached_property
    def index(self) -> dict[str, int]:
        return dict(zip(self.features, range(len(self.features)), strict=True))

    @cached_property
    def _padded(self) -> NDArray[np.float32]:
        """The weights plus a last row of zeros, which index -1 gives to unseen features."""
        return np.vstack([self.weights, np.zeros((1, len(self.classes)), np.float32)])

    def scores(self, rows: Sequence[Sequence[str]]) -> Floats:
        """Log-odds, one line per row and one column per class. Score many rows in one call for speed."""
        lengths = np.fromiter(map(len, rows), np.intp, len(rows))
        found = np.fromiter(map(self.index.get, chain.from_iterable(rows), repeat(-1)), np.intp, lengths.sum())
        totals = np.zeros((len(rows), len(self.classes)))
        if len(found):
            filled = lengths > 0
            totals[filled] = np.add.reduceat(self._padded[found], (lengths.cumsum() - lengths)[filled])
        return totals + self.bias

    def probabilities(self, rows: Sequence[Sequence[str]]) -> Floats:
        return softmax(self.scores(rows))

    def plus(self, added: Mapping[str, Floats]) -> "Linear":
        """With these weights, one for each class, added to those of their features, which may be new."""
        new = [feature for feature in added if feature not in self.index]
        table = Linear(self.classes, [*self.features, *new], np.pad(self.weights, ((0, len(new)), (0, 0))), self.bias)
        for feature, weights in added.items():
            table.weights[table.index[feature]] += weights
        return table

    def evidence(self, row: Iterable[str], direction: Floats) -> list[tuple[str, float]]:
        """Each known feature's push along `direction` (a weighting of the classes), strongest first."""
        known = [feature for feature in row if feature in self.index]
        pushes = self.weights[[self.index[feature] for feature in known]] @ direction
        return sorted(zip(known, pushes.tolist(), strict=True), key=lambda pair: -pair[1])
