"""Fits the analyser's hashed weight tables with the project's one learner."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix

from dsense.lang.tr.analyser.hashing import Codes, Templates
from dsense.maxent.fit import fit_matrix
from dsense.maxent.weights import Linear

_STEPS_PER_UNIT = 32
"""Weights are rounded to this many steps per unit of log-odds, which also lets the file shrink."""
_TABLE_WIDTH = 512


def _matrix(templates: Templates, keys: Codes) -> Any:
    slots = templates.slots(keys).astype(np.int32)
    starts = np.arange(0, slots.size + 1, slots.shape[1])
    return csr_matrix((np.ones(slots.size, np.float32), slots.ravel(), starts), shape=(len(slots), templates.size))


def _stage(weights: NDArray[np.float32], classes: list[str]) -> Linear:
    rounded = np.round(weights * _STEPS_PER_UNIT) + np.float32(0)
    return Linear(tuple(classes), [""] * len(rounded), rounded, np.zeros(len(classes), np.float32))


def fit_ranking(templates: Templates, contests: list[tuple[Codes, Codes]], *, c: float) -> Linear:
    """Weights under which the first of each pair of options outscores the second. The table is stored folded."""
    better, worse = (np.vstack(side) for side in zip(*contests, strict=True))
    # Every other pair is turned round, to give the learner two classes.
    wins = np.arange(len(better))[:, None] % 2 == 0
    differences = _matrix(templates, np.where(wins, better, worse)) - _matrix(templates, np.where(wins, worse, better))
    _, weights, _ = fit_matrix(differences, wins.ravel(), c=c, tolerance=5e-5)
    return _stage((weights[:, 1] - weights[:, 0]).reshape(-1, _TABLE_WIDTH), [""] * _TABLE_WIDTH)


def fit_classes(templates: Templates, keys: Codes, labels: list[str], *, c: float) -> Linear:
    classes, weights, bias = fit_matrix(_matrix(templates, keys), labels, c=c, tolerance=3e-4)
    # The first template is a constant, so its slot can carry the bias.
    weights[templates.slots(keys[0, :1])] += bias
    return _stage(weights, classes.tolist())
