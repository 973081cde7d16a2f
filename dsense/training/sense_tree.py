"""Fits the classifiers of one family's sense hierarchy on rows of the feature table."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence

import numpy as np

from dsense.core import sense_paths
from dsense.features.columns import is_column
from dsense.features.registry import group_of, plain
from dsense.maxent.weights import Floats
from dsense.senses import classifier
from dsense.training.sense_node import Node, NodeFit, Targets, TrainingRows
from dsense.training.strength import choose_strength

# Most implicit relations are Expansion, and the cues are weak: unweighted, the rest are hardly ever found.
_BALANCE = {"implicit": 0.4}


def column_scales(features: Sequence[str], groups: Collection[str]) -> Floats:
    """The features are sorted, so each group is one run of columns."""
    scales = np.zeros(len(features))
    for name in groups:
        first, end = "=>" if is_column(plain(name)) else ":;"
        scales[bisect_left(features, name + first) : bisect_left(features, name + end)] = group_of(name).scale
    return scales


def fit_tree(problem: TrainingRows, level: int | None) -> tuple[dict[str, Node], float]:
    """A classifier per node down to `level` (None for flat labels), and the C that the inner folds chose."""
    targets = node_targets(problem, level)
    c = problem.c or choose_strength(problem, targets[classifier.ROOT])
    return {name: NodeFit(problem, found).at(c) for name, found in targets.items()}, c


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
