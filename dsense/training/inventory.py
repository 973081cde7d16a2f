"""Gives a base model's senses the names that they have in a user's inventory, such as TDB 1.1's."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from dsense.core import sense_paths
from dsense.features.extract import Row
from dsense.maxent.weights import Linear
from dsense.senses.classifier import ROOT, Classifier, weights_name


def in_users_inventory(base: Classifier, rows: Sequence[Row], paths: Sequence[Sequence[str]]) -> Classifier:
    """`paths` has each row's sense at each level that it was given.

    All that the base knows of a sense then serves its new name, for connectives that the user's data lacks too.
    """
    weights: dict[str, Linear] = {}

    def visit(stored: str, name: str, depth: int, reaching: Sequence[int]) -> None:
        node = base.node(stored)
        if node is None:
            return
        reaching = [at for at in reaching if len(paths[at]) > depth and [ROOT, *paths[at]][depth] == name]
        best = node.scores([rows[at].features for at in reaching]).argmax(axis=1).tolist()
        used = {path[depth] for path in paths if len(path) > depth}
        sources: dict[str, list[tuple[int, list[int]]]] = {}
        for column, sense in enumerate(node.classes):
            own = [at for at, answer in zip(reaching, best, strict=True) if answer == column]
            new = None if sense in used else _new_name([(rows[at].form, paths[at][depth]) for at in own], node.classes)
            # Below a renamed sense, the base's names mean nothing.
            if new or stored == name:
                sources.setdefault(new or sense, []).append((column, own))
        if sources:
            weights[weights_name(base.family, name)] = _merged(
                node, {sense: [column for column, _ in own] for sense, own in sources.items()}
            )
        for sense, columns in sources.items():
            column, own = max(columns, key=lambda it: len(it[1]))
            if node.classes[column] != stored:
                visit(node.classes[column], sense, depth + 1, own)

    visit(ROOT, ROOT, 0, range(len(rows)))
    return Classifier(base.family, weights, base.counts)


def _new_name(answers: Sequence[tuple[str, str]], stored: Sequence[str]) -> str | None:
    """What the user writes where the base gives a sense that they never use. An answer is a connective and a label."""
    for label, times in Counter(label for _, label in answers).most_common(1):
        forms = {form or number for number, (form, own) in enumerate(answers) if own == label}
        # A name of the user's own that goes with one connective is a habit of that connective alone.
        if label not in stored and 2 * times > len(answers) and (len(forms) > 1 or label in sense_paths.KNOWN):
            return label
    return None


def _merged(node: Linear, columns: dict[str, list[int]]) -> Linear:
    """Where several senses become one, whatever spoke for any of them speaks for it."""
    weights = np.column_stack([node.weights[:, own].max(axis=1) for own in columns.values()])
    return Linear(tuple(columns), node.features, weights, np.array([node.bias[own].max() for own in columns.values()]))
