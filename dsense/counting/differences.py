"""Tests whether a connective or a sense is more frequent in some groups than in others.

Words of one document are not independent: a writer who likes *ancak* uses it throughout. So it is whole documents that
are shuffled among the groups.
"""

from collections import Counter
from collections.abc import Sequence
from typing import get_args

import numpy as np

from dsense.counting.study import Difference, Kind, Unit
from dsense.evaluation.significance import MIN_TEXTS, PERMUTATIONS, holm
from dsense.maxent.hashing import Indices
from dsense.maxent.weights import Floats
from dsense.notes import note

FEWEST = 10
"""Rarer connectives and senses could hardly show a difference, and are not tested."""
_SHUFFLES_AT_ONCE = 100
_ENOUGH = 200
"""After this many shuffles as extreme as the data, p is known well enough (Besag and Clifford 1991)."""


def tallies(units: Sequence[Unit], items: Sequence[tuple[Kind, str]]) -> Floats:
    """A line for each document and a column for each connective or sense."""
    columns = {item: place for place, item in enumerate(items)}
    found = np.zeros((len(units), len(items)))
    for line, unit in enumerate(units):
        for item in _items(unit):
            if item in columns:
                found[line, columns[item]] += 1
    return found


def _items(unit: Unit) -> list[tuple[Kind, str]]:
    return [(kind, name) for it in unit.occurrences for kind in get_args(Kind) if (name := getattr(it, kind))]


def differences(units: Sequence[Unit], seed: int) -> list[Difference]:
    """The surest first. A group with one document shows nothing about its kind, and is left out."""
    sizes = Counter(unit.group for unit in units if unit.words)
    tested = [unit for unit in units if unit.words and sizes[unit.group] > 1]
    names, groups = np.unique([unit.group for unit in tested], return_inverse=True)
    if len(sizes) > 1 and min(sizes.values()) < MIN_TEXTS:
        note(
            "Some groups have under %d documents, so real differences may be missed. One alone is not tested.",
            MIN_TEXTS,
        )
    seen = Counter(item for unit in tested for item in _items(unit))
    items = sorted(item for item, n in seen.items() if n >= FEWEST)
    if len(names) < 2 or not items:
        return []
    p_values = _p_values(tallies(tested, items), np.array([unit.words for unit in tested], float), groups, seed)
    # The rare ones count in the correction too, which keeps false alarms well under 5%, and not just at it.
    corrected = holm([*p_values, *[1.0] * (len(seen) - len(items))])
    return sorted((Difference(*item, p) for item, p in zip(items, corrected, strict=False)), key=lambda it: it.p_value)


def _p_values(counts: Floats, words: Floats, groups: Indices, seed: int) -> list[float]:
    excess = counts - np.outer(words, counts.sum(0) / words.sum())
    observed = _spread(excess, words, groups[None])[0] - 1e-9  # ties count against a difference
    as_extreme, tried = np.ones(len(observed)), np.ones(len(observed))
    random = np.random.default_rng(seed)
    for _ in range(PERMUTATIONS // _SHUFFLES_AT_ONCE):
        if not len(unsettled := np.flatnonzero(as_extreme < _ENOUGH)):
            break
        shuffled = random.permuted(np.tile(groups, (_SHUFFLES_AT_ONCE, 1)), axis=1)
        as_extreme[unsettled] += (_spread(excess[:, unsettled], words, shuffled) >= observed[unsettled]).sum(0)
        tried[unsettled] += _SHUFFLES_AT_ONCE
    return list((as_extreme / tried).tolist())


def _spread(excess: Floats, words: Floats, groupings: Indices) -> Floats:
    """For each grouping and column, how far the groups' rates lie apart, in units of their own standard errors.

    Those units keep the test fair when one group has long documents and another short ones.
    """
    from scipy.sparse import csc_array

    (times, documents), groups = groupings.shape, int(groupings.max()) + 1
    lines = (groupings + groups * np.arange(times)[:, None]).T.ravel()
    members = csc_array((np.ones(len(lines)), lines, times * np.arange(documents + 1)), (times * groups, documents))
    sizes, sums, squares = ((members @ it).reshape(times, groups, -1) for it in (words[:, None], excess, excess**2))
    rates, weights = sums / sizes, sizes**2 / (squares + 1e-9)
    mean = (weights * rates).sum(1, keepdims=True) / weights.sum(1, keepdims=True)
    return np.asarray((weights * (rates - mean) ** 2).sum(1))
