"""Fits the classifier at one node of the sense hierarchy on rows of the feature table."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from dsense.maxent.fit import ITERATIONS, TOLERANCE, fit_matrix
from dsense.maxent.weights import Floats, Linear
from dsense.training.folds import Indices


class TrainingRows(NamedTuple):
    """Training rows of one family, small enough to send to a worker."""

    matrix: Any
    golds: Sequence[tuple[str, ...]]
    units: Indices
    """Rows of one unit stay together in the inner folds."""
    scales: Floats
    """Per column; 0 masks it."""
    family: str
    seed: int
    weights: Floats
    """Per row."""
    c: float | None = None
    """None leaves the regularisation to the inner folds."""


class Targets(NamedTuple):
    """A row with several senses appears once for each, and they share its weight."""

    rows: Indices
    labels: NDArray[Any]
    weights: Floats

    def where(self, kept: NDArray[np.bool_]) -> "Targets":
        return Targets(self.rows[kept], self.labels[kept], self.weights[kept])


class Node(NamedTuple):
    classes: tuple[str, ...]
    columns: Indices
    weights: NDArray[np.float32]
    bias: NDArray[np.float32]

    def named(self, features: Sequence[str]) -> Linear:
        return Linear(self.classes, [features[column] for column in self.columns.tolist()], self.weights, self.bias)


def _distinct(matrix: Any, codes: Indices, weights: Floats) -> tuple[Any, Indices, Floats]:
    """Equal examples as one, with all their weight. Seen through few groups, most relations equal another."""
    # Rows that differ have other sums of random numbers, bar a chance of about one in a trillion for each pair.
    numbers = np.random.default_rng(0).random(matrix.shape[1] + 1)
    _, first, same = np.unique(matrix @ numbers[1:] + codes * numbers[0], return_index=True, return_inverse=True)
    return matrix[first], codes[first], np.bincount(same, weights).astype(float)


class NodeFit:
    """One node's examples, ready to be fitted at any strength."""

    def __init__(self, problem: TrainingRows, targets: Targets) -> None:
        matrix = problem.matrix[targets.rows]
        self.classes, codes = np.unique(targets.labels, return_inverse=True)
        # A word seen once teaches nothing, but a connective seen once does. The count is made on these rows alone.
        times = np.repeat(np.maximum(problem.weights[targets.rows], 1), np.diff(matrix.indptr))
        counts = np.bincount(matrix.indices, times, matrix.shape[1])
        useful = (problem.scales > 0) & (counts >= np.where(problem.scales > 1, 1, 2))
        self.columns = np.flatnonzero(useful & (len(self.classes) > 1))
        self._scales = problem.scales[self.columns]
        self._matrix, self._codes, self._weights = _distinct(matrix[:, self.columns], codes, targets.weights)
        self._matrix.data *= self._scales[self._matrix.indices]

    def at(
        self, c: float, near: Node | None = None, tolerance: float = TOLERANCE, iterations: int = ITERATIONS
    ) -> Node:
        """`near` has the same classes and columns, and weights to start from."""
        scales = self._scales[:, None]
        start = near and (near.weights / scales, near.bias)
        _, weights, bias = fit_matrix(
            self._matrix,
            self._codes,
            c=c,
            weights=self._weights,
            start=start,
            tolerance=tolerance,
            iterations=iterations,
        )
        return Node(tuple(self.classes.tolist()), self.columns, (weights * scales).astype(np.float32), bias)
