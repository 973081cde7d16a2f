"""Moves a base model's sense classifiers towards a user's labels."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import NamedTuple

import numpy as np

from dsense.core import sense_paths
from dsense.features.extract import Row
from dsense.maxent.adapt import adapt
from dsense.maxent.weights import Linear
from dsense.senses.classifier import Classifier, weights_name
from dsense.training.adapted_table import BIAS, AdaptedTable, Labelled
from dsense.training.folds import fold_numbers
from dsense.training.habits import FEWEST, FREE, habits
from dsense.training.inventory import in_users_inventory
from dsense.training.sense_node import NodeFit, TrainingRows
from dsense.training.sense_tree import node_targets, path_of
from dsense.training.strength import INNER_FOLDS

_NEW_NODE_C = 0.1


class FittedTree(NamedTuple):
    weights: dict[str, Linear]
    strength: float
    habits: Collection[str] = ()
    renamed: Collection[str] = ()


def adapt_tree(
    problem: TrainingRows,
    level: int | None,
    base: Classifier,
    rows: Sequence[Row],
    features: Sequence[str],
    passed_over: Sequence[str],
) -> FittedTree:
    """`rows` are the problem's as strings, and `features` names its columns. Senses that it lacks stay as they were."""
    paths = [list(dict.fromkeys(path_of(gold[0], level))) for gold in problem.golds]
    base, renamed = in_users_inventory(base, rows, paths)
    found = _habits(base, rows, problem.golds, level, passed_over)
    least = {f"connective:form={form}": FREE for form in found}
    freedom = {BIAS: 1.0} | dict(zip(features, (problem.scales**2).tolist(), strict=True))
    # People correct the errors first, so a connective's examples count only as far as its uses were reviewed.
    judged, waiting = Counter(row.form for row in rows), Counter(passed_over)
    shares = np.array(
        [1.0 if it.form in found else judged[it.form] / (judged[it.form] + waiting[it.form]) for it in rows]
    )
    folds = fold_numbers(problem.units, INNER_FOLDS, problem.seed)
    # Only a word or an ending beside one connective is rare enough to remember an example by.
    tied = {feature for feature in features if "@" in feature}
    weights, tables = dict(base.weights), {}
    for name, targets in node_targets(problem, level).items():
        if node := base.node(name):
            own = [rows[at].features for at in targets.rows]
            given = Labelled(
                own, targets.labels.tolist(), targets.weights * shares[targets.rows] ** 3, folds[targets.rows]
            )
            tables[weights_name(base.family, name)] = AdaptedTable(
                node, given, freedom, least, tied - node.index.keys()
            )
        else:
            weights[weights_name(base.family, name)] = NodeFit(problem, targets).at(_NEW_NODE_C).named(features)
    moves, strength = adapt([it.choices for it in tables.values()])
    weights |= {name: table.after(move) for (name, table), move in zip(tables.items(), moves, strict=True)}
    return FittedTree(weights, strength, found, renamed)


def _habits(
    base: Classifier,
    rows: Sequence[Row],
    golds: Sequence[tuple[str, ...]],
    level: int | None,
    passed_over: Sequence[str],
) -> list[str]:
    """The connectives that have one at any level. A few corrections among many uses that were passed over are none."""

    def fewest(form: str, uses: int) -> int:
        """One example outweighs a base that has none, and two do if the user's data has no other."""
        return 1 if form not in base.counts else 2 if uses == 2 else FEWEST

    found: set[str] = set()
    for depth in range(1, level + 1) if level else [None]:
        senses, _, chosen = base.distribution(rows, depth)
        answers = (
            (row.form, sense_paths.cut(gold[0], depth), sense_paths.is_correct(senses[best], gold, depth))
            for row, gold, best in zip(rows, golds, chosen.tolist(), strict=True)
            if row.form
        )
        found.update(habits(answers, fewest, passed_over))
    return sorted(found)
