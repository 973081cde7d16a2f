"""Fits the analyser's hashed weight tables with the project's one learner."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix

from dsense.maxent.fit import fit_choices, fit_matrix, fit_ranking
from dsense.maxent.hashing import STEPS_PER_UNIT, Codes, Indices, Templates, Weights


def _matrix(templates: Templates, keys: Codes) -> Any:
    slots = templates.slots(keys).astype(np.int32)
    starts = np.arange(0, slots.size + 1, slots.shape[1])
    return csr_matrix((np.ones(slots.size, np.float32), slots.ravel(), starts), shape=(len(slots), templates.size))


def _rounded(weights: NDArray[np.float32]) -> Weights:
    return np.round(weights * STEPS_PER_UNIT).astype(np.int16)


def fit_contests(templates: Templates, contests: list[tuple[Codes, Codes]], *, c: float) -> Weights:
    """Weights under which the first option of each pair outscores the second."""
    better, worse = zip(*contests, strict=True)
    matrix, pairs = _matrix(templates, np.vstack(better + worse)), sum(map(len, better))
    # fit_ranking returns one class's half of the log-odds.
    return _rounded(2 * fit_ranking(matrix, range(pairs), range(pairs, 2 * pairs), c=c, tolerance=5e-5))


def fit_classes(templates: Templates, keys: Codes, labels: list[str], *, c: float) -> tuple[list[str], Weights]:
    """The sorted classes, and a column of weights for each."""
    classes, weights, bias = fit_matrix(_matrix(templates, keys), labels, c=c, tolerance=3e-4)
    # The first template is a constant, so its slot can carry the bias.
    weights[templates.slots(keys[0, :1])] += bias
    return classes.tolist(), _rounded(weights)


def fit_options(templates: Templates, keys: Codes, starts: Indices, right: NDArray[np.bool_], *, c: float) -> Weights:
    """Weights under which the right options of each choice are likely. A choice runs from its place in `starts`."""
    return _rounded(fit_choices(_matrix(templates, keys), starts, right, c=c))
