"""Chooses the strength of regularisation by the log loss on inner folds of the training rows."""

from typing import Any

import numpy as np

from dsense.maxent.weights import softmax
from dsense.training.folds import Indices, fold_numbers
from dsense.training.sense_node import Node, NodeFit, Targets, TrainingRows

INNER_FOLDS = 3
STRENGTHS = (0.0003, 0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1.0, 3.0, 10.0)
"""The values of scikit-learn's C that are tried."""
_FIRST_STEP = STRENGTHS.index(0.1)
_ENOUGH_HELD_OUT = 1000
"""When one inner fold has this many rows, the others are not needed."""
_TOLERATED_LOSS = 0.01
"""The next stronger regularisation is taken if it raises the log loss by no more than this share."""
_ROUGH_TOLERANCE = 1e-3
_FOLLOWING_ITERATIONS = 2
"""Newton's method needs no more to get from the weights at one strength to those at the next."""


def _side_by_side(matrix: Any, copies: int) -> Any:
    """The block-diagonal matrix of the copies. scipy's block_diag takes ten times as long."""
    from scipy.sparse import csr_matrix

    number, (height, width) = np.arange(copies)[:, None], matrix.shape
    columns, ends = matrix.indices + width * number, matrix.indptr[1:] + matrix.nnz * number
    shape = copies * height, copies * width
    return csr_matrix((np.tile(matrix.data, copies), columns.ravel(), np.append(0, ends)), shape)


class _InnerFolds:
    """The first `count` folds as one problem, in which each has its own copy of the rows and columns.

    On a few hundred rows a call to scikit-learn costs more than its arithmetic, so one fit serves all the folds.
    """

    def __init__(self, problem: TrainingRows, targets: Targets, folds: Indices, count: int) -> None:
        matrix, number = _side_by_side(problem.matrix, count), np.arange(count)[:, None]
        scales, weights = np.tile(problem.scales, count), np.tile(problem.weights, count)
        rows = (targets.rows + len(folds) * number).ravel()
        copies = Targets(rows, np.tile(targets.labels, count), np.tile(targets.weights, count))
        is_held = (folds[targets.rows] == number).ravel()
        self._fit = NodeFit(problem._replace(matrix=matrix, scales=scales, weights=weights), copies.where(~is_held))
        held = copies.where(is_held)
        self._held, self._weights = matrix[held.rows][:, self._fit.columns], held.weights
        self._is_gold = held.labels[:, None] == self._fit.classes
        self._nodes: dict[int, Node] = {}
        self._losses: dict[int, float] = {}

    def loss(self, step: int) -> float:
        if step not in self._losses:
            if near := self._nodes.get(step - 1) or self._nodes.get(step + 1):
                node = self._fit.at(STRENGTHS[step], near, tolerance=0, iterations=_FOLLOWING_ITERATIONS)
            else:
                node = self._fit.at(STRENGTHS[step], tolerance=_ROUGH_TOLERANCE)
            of_gold = (softmax(self._held @ node.weights + node.bias) * self._is_gold).sum(axis=1)
            self._nodes[step], self._losses[step] = node, float(-self._weights @ np.log(of_gold + 1e-6))
        return self._losses[step]


def choose_strength(problem: TrainingRows, targets: Targets) -> float:
    """Walk along `STRENGTHS` while the inner folds' log loss falls."""
    folds = fold_numbers(problem.units, INNER_FOLDS, problem.seed)
    sizes, step = np.bincount(folds), _FIRST_STEP
    if len(sizes) < 2:
        return STRENGTHS[step]
    loss = _InnerFolds(problem, targets, folds, 1 if sizes[0] >= _ENOUGH_HELD_OUT else len(sizes)).loss
    for direction in (1, -1):
        while 0 <= step + direction < len(STRENGTHS) and loss(step) > loss(step + direction):
            step += direction
    # On other people's texts and habits, a simpler model does better than these folds can show.
    if step and loss(step - 1) <= loss(step) * (1 + _TOLERATED_LOSS):
        step -= 1
    return STRENGTHS[step]
