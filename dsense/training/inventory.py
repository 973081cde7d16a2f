"""Gives a base model's senses the names that they have in a user's inventory, such as TDB 1.1's."""

from collections import Counter
from collections.abc import Collection, Sequence

import numpy as np

from dsense.features.extract import Row
from dsense.maxent.weights import Linear
from dsense.senses.classifier import ROOT, Classifier, weights_name

_COUNTERPARTS = {
    "Level-of-detail": "Restatement",
    "Equivalence": "Restatement",
    "Disjunction": "Alternative",
    "Substitution": "Correction Alternative",
    "Arg1-as-denier": "Expectation",
    "Arg2-as-denier": "Contra-expectation",
    "Arg1-as-detail": "Generalization",
    "Arg2-as-detail": "Specification",
    "Arg2-as-cond": "Hypothetical General",
}
"""PDTB-3's senses in TDB 1.1, which follows PDTB-2."""


def in_users_inventory(
    base: Classifier, rows: Sequence[Row], paths: Sequence[Sequence[str]]
) -> tuple[Classifier, list[str]]:
    """The renamed classifier, and the changes in words. `paths` has each row's sense at each level that it was given.

    All that the base knows of a sense then serves its new name, for connectives that the user's data lacks too.
    """
    weights: dict[str, Linear] = {}
    changes: list[str] = []

    def visit(stored: str, name: str, depth: int, reaching: Sequence[int]) -> None:
        node = base.node(stored)
        if node is None:
            return
        below = {at for at, path in enumerate(paths) if len(path) > depth and [ROOT, *path][depth] == name}
        reaching = [at for at in reaching if at in below]
        best = node.scores([rows[at].features for at in reaching]).argmax(axis=1).tolist()
        used = {paths[at][depth] for at in below}
        sources: dict[str, list[tuple[int, list[int]]]] = {}
        for column, sense in enumerate(node.classes):
            own = [at for at, answer in zip(reaching, best, strict=True) if answer == column]
            answers = [(rows[at].form, paths[at][depth]) for at in own]
            if new := None if sense in used else _new_name(sense, answers, used - {*node.classes, name}):
                changes.append(f"{sense} is now {new}")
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
    return Classifier(base.family, weights, base.counts), changes


def _new_name(sense: str, answers: Sequence[tuple[str, str]], new: Collection[str]) -> str | None:
    """Which of the user's `new` senses stands for one of the base's that they never use.

    `answers` has the connective and the user's label wherever the base gives that sense.
    """
    counterparts = _COUNTERPARTS.get(sense.rpartition(".")[2], "").split()
    known = [it for name in counterparts for it in new if it.rpartition(".")[2] == name]
    for label, times in Counter(label for _, label in answers).most_common(1):
        forms = {form or number for number, (form, own) in enumerate(answers) if own == label}
        # Any other name that goes with a single connective is a habit of that connective alone.
        if label in new and 2 * times > len(answers) and (len(forms) > 1 or label in known):
            return label
    return next(iter(known), None)


def _merged(node: Linear, columns: dict[str, list[int]]) -> Linear:
    """Where several senses become one, whatever spoke for any of them speaks for it."""
    weights = np.column_stack([node.weights[:, own].max(axis=1) for own in columns.values()])
    return Linear(tuple(columns), node.features, weights, np.array([node.bias[own].max() for own in columns.values()]))
