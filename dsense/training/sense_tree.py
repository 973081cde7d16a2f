"""Fits the classifiers of one family's sense hierarchy on rows of the feature table."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from dsense.core import sense_paths
from dsense.features.columns import is_column
from dsense.features.registry import ALONE, CROSSED, group_of
from dsense.maxent import fit
from dsense.maxent.weights import Floats, Linear, softmax
from dsense.senses import classifier
from dsense.training.folds import Indices, split

INNER_FOLDS = 3
STRENGTHS = (0.0003, 0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1.0, 3.0, 10.0)
"""The values of scikit-learn's C that are tried."""
_FIRST_STEP = STRENGTHS.index(0.1)
ENOUGH_HELD_OUT = 4000
"""When one inner fold has this many rows, the others are not needed to choose the regularisation."""
TOLERATED_LOSS = 0.01
"""The next stronger regularisation is taken if it raises the log loss by no more than this share."""

# Most implicit relations are Expansion, and the cues are weak: unweighted, the rest are hardly ever found.
_BALANCE = {"implicit": 0.4}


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


class Node(NamedTuple):
    classes: tuple[str, ...]
    columns: Indices
    weights: NDArray[np.float32]
    bias: NDArray[np.float32]

    def probabilities(self, matrix: Any) -> Floats:
        return softmax(matrix[:, self.columns] @ self.weights + self.bias)

    def named(self, features: Sequence[str]) -> Linear:
        return Linear(self.classes, [features[column] for column in self.columns], self.weights, self.bias)


class Targets(NamedTuple):
    """A row with several senses appears once for each, and they share its weight."""

    rows: Indices
    labels: NDArray[Any]
    weights: Floats

    def within(self, rows: Indices) -> "Targets":
        kept = np.isin(self.rows, rows)
        return Targets(self.rows[kept], self.labels[kept], self.weights[kept])


def column_scales(features: Sequence[str], groups: Collection[str]) -> Floats:
    """The features are sorted, so each group is one run of columns."""
    scales = np.zeros(len(features))
    for name in groups:
        first, end = "=>" if is_column(name.lstrip(ALONE + CROSSED)) else ":;"
        scales[bisect_left(features, name + first) : bisect_left(features, name + end)] = group_of(name).scale
    return scales


def fit_tree(problem: TrainingRows, level: int | None) -> tuple[dict[str, Node], float]:
    """A classifier per node down to `level` (None for flat labels), and the C that the inner folds chose."""
    targets = node_targets(problem, level)
    c = problem.c or _choose_strength(problem, targets[classifier.ROOT])
    return {name: fit_node(problem, found, c) for name, found in targets.items()}, c


def path_of(sense: str, level: int | None) -> list[str]:
    """The sense at each level down to `level`. A flat label is its own path."""
    return [sense] if level is None else [sense_paths.cut(sense, depth) for depth in range(1, level + 1)]


def node_targets(problem: TrainingRows, level: int | None) -> dict[str, Targets]:
    """What each node learns from. A partial label trains only the levels that it has."""
    seen = {sense for gold in problem.golds for sense in gold}
    # Where *Condition* has no subtypes but has a +SpeechAct variant, the plain name is a full sense, not a partial one.
    subtyped = {sense_paths.cut(sense, 2) for sense in seen if sense.count(".") > 1 and "+" not in sense}
    varied = {sense_paths.cut(sense, 2) for sense in seen if "+" in sense.partition(".")[2]} - subtyped

    def steps(sense: str) -> list[tuple[str, str]]:
        path = path_of(sense, level)
        edges = zip([classifier.ROOT, *path], path, strict=False)
        return [(parent, child) for parent, child in edges if parent != child or parent in varied]

    steps_of = {sense: steps(sense) for sense in seen}
    shares: dict[str, dict[tuple[int, str], float]] = defaultdict(lambda: defaultdict(float))
    for row, gold in enumerate(problem.golds):
        for sense in gold:
            for parent, child in steps_of[sense]:
                shares[parent][row, child] += problem.weights[row] / len(gold)
    return {
        name: Targets(
            np.array([row for row, _ in found]),
            np.array([label for _, label in found]),
            _balanced(found, _BALANCE.get(problem.family, 0) if name == classifier.ROOT else 0),
        )
        for name, found in sorted(shares.items())
    }


def _balanced(shares: dict[tuple[int, str], float], power: float) -> Floats:
    weights = np.array(list(shares.values()))
    sizes = Counter(label for _, label in shares)
    # A class of a few stray labels is boosted no more than one with a twentieth of the rows.
    boosted = weights / np.array([max(sizes[label], len(shares) / 20) for _, label in shares]) ** power
    return np.asarray(boosted * weights.sum() / boosted.sum())


def fit_node(problem: TrainingRows, targets: Targets, c: float) -> Node:
    matrix = problem.matrix[targets.rows]
    # A word seen once teaches nothing, but a connective seen once does. The count is made on these rows alone.
    times = np.repeat(np.maximum(problem.weights[targets.rows], 1), np.diff(matrix.indptr))
    counts = np.bincount(matrix.indices, times, matrix.shape[1])
    useful = (problem.scales > 0) & (counts >= np.where(problem.scales > 1, 1, 2))
    columns = np.flatnonzero(useful & (len(set(targets.labels)) > 1))
    scales = problem.scales[columns]
    scaled = matrix[:, columns]
    scaled.data *= scales[scaled.indices]
    classes, weights, bias = fit.fit_matrix(scaled, targets.labels, c=c, weights=targets.weights)
    return Node(tuple(classes.tolist()), columns, (weights * scales[:, None]).astype(np.float32), bias)


def _choose_strength(problem: TrainingRows, targets: Targets) -> float:
    """Walk along `STRENGTHS` while the inner folds' log loss falls."""
    folds = split(problem.units, INNER_FOLDS, problem.seed)
    if len(folds) < 2:
        return STRENGTHS[_FIRST_STEP]
    if len(folds[0][1]) >= ENOUGH_HELD_OUT:
        del folds[1:]

    @cache
    def loss(step: int) -> float:
        total = 0.0
        for training, test in folds:
            node, held = fit_node(problem, targets.within(training), STRENGTHS[step]), targets.within(test)
            probabilities = node.probabilities(problem.matrix[held.rows])
            of_gold = (probabilities * (held.labels[:, None] == np.array(node.classes))).sum(axis=1)
            total -= held.weights @ np.log(of_gold + 1e-6)
        return total

    step = _FIRST_STEP
    for direction in (1, -1):
        while 0 <= step + direction < len(STRENGTHS) and loss(step + direction) < loss(step):
            step += direction
    # On other people's texts and habits, a simpler model does better than these folds can show.
    if step and loss(step - 1) <= loss(step) * (1 + TOLERATED_LOSS):
        step -= 1
    return STRENGTHS[step]
