"""Sets a stored table of weights beside new examples, and makes the table that results from moving it."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from dsense.maxent.adapt import Choices, Move
from dsense.maxent.fit import vectorise
from dsense.maxent.weights import Floats, Linear
from dsense.training.folds import Indices

BIAS = ""
"""Stands for the bias among the features."""
_SMALLEST_STEP = 0.002
_NEW_CLASS_HANDICAP = 2.0
"""In log-odds below the rarest stored class, so that a new class takes only the cases that it has earned."""


class Labelled(NamedTuple):
    rows: Sequence[Sequence[str]]
    labels: Sequence[str]
    weights: Floats
    folds: Indices


class AdaptedTable:
    """`freedom` has the features whose weights may move, and `least` their variance at any strength.

    Those that are `rare` may serve to remember a single example.
    """

    def __init__(
        self,
        base: Linear,
        given: Labelled,
        freedom: Mapping[str, float],
        least: Mapping[str, float],
        rare: Collection[str],
    ) -> None:
        from scipy.sparse import identity, kron

        self._base = base = _with_classes(base, sorted(set(given.labels) - set(base.classes)))
        self._features, matrix = vectorise([[it for it in (BIAS, *row) if it in freedom] for row in given.rows])
        size = len(base.classes)
        # Each class is one option of a choice, with its own copy of the features.
        self.choices = Choices(
            kron(matrix, identity(size), "csr"),
            base.scores(given.rows).ravel(),
            (np.array(given.labels)[:, None] == np.array(base.classes)).ravel(),
            np.arange(len(given.rows)) * size,
            given.weights,
            given.folds,
            np.repeat([freedom[it] for it in self._features], size),
            np.repeat([least.get(it, 0.0) for it in self._features], size),
            np.repeat([it != BIAS and it in rare for it in self._features], size),
        )

    def after(self, move: Move) -> Linear:
        return moved(self._base, self._features, move)


def moved(base: Linear, features: Sequence[str], move: Move) -> Linear:
    steps = move.steps.reshape(len(features), len(base.classes))
    scaled = Linear(base.classes, base.features, base.weights * move.factor, base.bias * move.factor)
    added = {it: step for it, step in zip(features, steps, strict=True) if np.abs(step).max() >= _SMALLEST_STEP}
    bias = scaled.bias + added.pop(BIAS, 0)
    table = scaled.plus(added)
    return Linear(table.classes, table.features, table.weights, bias.astype(np.float32))


def _with_classes(base: Linear, added: Sequence[str]) -> Linear:
    weights = np.pad(base.weights, ((0, 0), (0, len(added))))
    bias = np.pad(base.bias, (0, len(added)), constant_values=base.bias.min() - _NEW_CLASS_HANDICAP)
    return Linear((*base.classes, *added), base.features, weights, bias) if added else base
