"""Bootstrap intervals, the paired test and Holm's correction."""

from collections.abc import Sequence

import numpy as np

from dsense.maxent.weights import Floats
from dsense.training.folds import Indices

SIGNIFICANT = 0.05
RESAMPLES = 1000
PERMUTATIONS = 20_000
MIN_TEXTS = 10
"""With fewer documents than this, relations are resampled instead."""


def resampled(tallies: Floats, seed: int) -> Floats:
    """Bootstrap sums of per-unit tallies, one per resample."""
    units = len(tallies)
    # Many units have the same tallies, so drawing from the distinct ones is the same bootstrap at far less cost.
    distinct, times = np.unique(tallies.reshape(units, -1), axis=0, return_counts=True)
    draws = np.random.RandomState(seed).multinomial(units, times / units, RESAMPLES)
    return np.asarray((draws @ distinct).reshape(RESAMPLES, *tallies.shape[1:]))


def interval(estimates: Floats) -> tuple[float, float]:
    low, high = np.percentile(estimates, [2.5, 97.5])
    return float(low), float(high)


def paired_p_value(correct: Floats, reference: Floats, units: Indices, seed: int) -> float:
    """Two-sided permutation test of equal accuracy, swapping the two systems' answers unit by unit.

    Ties count against a difference, so identical systems get 1.
    """
    differences = np.bincount(units, correct - reference).round().astype(int)
    sizes, times = np.unique(np.abs(differences[differences != 0]), return_counts=True)
    kept_signs = np.random.RandomState(seed).binomial(times, 0.5, (PERMUTATIONS, len(sizes)))
    as_extreme = np.abs((2 * kept_signs - times) @ sizes) >= abs(differences.sum())
    return float((as_extreme.sum() + 1) / (PERMUTATIONS + 1))


def difference_interval(correct: Floats, reference: Floats, units: Indices, seed: int) -> tuple[float, float]:
    """The 95% interval of the gain in accuracy, from resampling the two systems' answers together."""
    unit_of = np.unique(units, return_inverse=True)[1]
    gains, sizes = resampled(np.column_stack([np.bincount(unit_of, correct - reference), np.bincount(unit_of)]), seed).T
    return interval(gains / sizes)


def holm(p_values: Sequence[float]) -> list[float]:
    order = np.argsort(p_values, kind="stable")
    adjusted = np.empty(len(order))
    adjusted[order] = np.maximum.accumulate(np.array(p_values)[order] * np.arange(len(order), 0, -1))
    return list(np.minimum(adjusted, 1).tolist())
