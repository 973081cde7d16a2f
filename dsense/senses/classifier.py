"""The sense classifier: from rows of features to senses, with probabilities and reasons.

A sense is a path down the hierarchy. At each node, a logistic regression chooses among that node's children.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from dsense.core import sense_paths
from dsense.core.document import Prediction
from dsense.features.explain import describe
from dsense.features.extract import Row
from dsense.maxent.weights import Floats, Linear
from dsense.senses.baseline import Counts

RUNNERS_UP = 2
REASONS = 4
UNKNOWN_TRUST = 1 / 3
"""The share of the probability that follows the model when the connective is unknown; the rest is spread evenly."""

ROOT = ""
Children = Callable[[str], tuple[Sequence[str], Floats] | None]
"""A node's children with their probabilities for each row, or None at a leaf."""


class Distribution(NamedTuple):
    senses: list[str]
    probabilities: Floats
    chosen: NDArray[np.intp]
    """Made from the top down, so the choice at one level always extends the choice at the level above."""


def descend(children: Children, rows: int, depth: int, node: str = ROOT) -> Distribution:
    found = children(node) if depth else None
    if found is None:
        return Distribution([node], np.ones((rows, 1)), np.zeros(rows, np.intp))
    names, shares = found
    below = [descend(children, rows, depth - 1, name) for name in names]
    offsets = np.cumsum([0, *(len(branch.senses) for branch in below)])
    choices = np.array([branch.chosen + offset for branch, offset in zip(below, offsets, strict=False)])
    return Distribution(
        [sense for branch in below for sense in branch.senses],
        np.hstack([branch.probabilities * shares[:, [column]] for column, branch in enumerate(below)]),
        choices[shares.argmax(axis=1), np.arange(rows)],
    )


def weights_name(family: str, node: str = ROOT) -> str:
    return f"senses/{family}:{node}"


@dataclass(frozen=True)
class Classifier:
    """One family's weights. Every sense that dsense gives or scores comes from here."""

    family: str
    weights: Mapping[str, Linear]
    counts: Counts
    """The senses of each connective in training."""

    def node(self, name: str) -> Linear | None:
        return self.weights.get(weights_name(self.family, name))

    def is_unknown(self, row: Row) -> bool:
        """Whether training showed neither this explicit connective, nor one that the lexicon lists under its class."""
        if not row.explicit or row.form in self.counts:
            return False
        known = self.weights[weights_name(self.family)].index
        return not any(feature.startswith("lexicon:") and feature in known for feature in row.features)

    def distribution(self, rows: Sequence[Row], level: int | None) -> Distribution:
        features = [row.features for row in rows]

        def children(name: str) -> tuple[Sequence[str], Floats] | None:
            node = self.node(name)
            return None if node is None else (node.classes, node.probabilities(features))

        names, probabilities, _ = found = descend(children, len(rows), level or 1)
        doubted = np.fromiter(map(self.is_unknown, rows), bool, len(rows))
        probabilities[doubted] = UNKNOWN_TRUST * probabilities[doubted] + (1 - UNKNOWN_TRUST) / len(names)
        return found

    def predict(self, rows: Sequence[Row], level: int | None, explain: bool = False) -> list[Prediction]:
        """With no `level`, the classes are a DISRPT file's flat labels."""
        names, probabilities, chosen = self.distribution(rows, level)
        rankings = np.argsort(-probabilities, axis=1, kind="stable")[:, : RUNNERS_UP + 1].tolist()
        predictions = []
        for row, shares, best, ranking in zip(
            rows, probabilities.round(4).tolist(), chosen.tolist(), rankings, strict=True
        ):
            runners_up = tuple([(names[other], shares[other]) for other in ranking if other != best][:RUNNERS_UP])
            reasons, unknown = _reasons(self, row, names[best], level or 1) if explain else (), self.is_unknown(row)
            if explain and unknown:
                reasons = (f"“{row.form}” is an unknown connective, so this is a guess", *reasons)
            predictions.append(Prediction(names[best], shares[best], runners_up, unknown, reasons, level is None))
        return predictions


def _reasons(classifier: Classifier, row: Row, sense: str, depth: int) -> tuple[str, ...]:
    """The features that most raise the log-odds of each step of the path over the step's other choices."""
    pushes: dict[str, float] = {}
    usual = [feature for feature in row.features if feature.startswith("lexicon:usual=")]
    # The lexicon's sense is three features, one for each level. They are shown as one: the deepest that agrees.
    path = {sense_paths.cut(sense, level) for level in sense_paths.LEVELS}
    followed = usual[:1] + [feature for feature in usual if feature.partition("=")[2] in path]
    name = ROOT
    for level in range(1, depth + 1):
        node = classifier.node(name)
        if node is None:
            break
        name = sense if sense in node.classes and level == depth else sense_paths.cut(sense, level)
        if len(node.classes) > 1:
            direction = np.full(len(node.classes), -1 / (len(node.classes) - 1))
            direction[node.classes.index(name)] = 1
            for feature, push in node.evidence(row.features, direction):
                feature = followed[-1] if feature in usual else feature
                pushes[feature] = pushes.get(feature, 0) + push
    strongest = sorted(pushes.items(), key=lambda item: -item[1])[:REASONS]
    reasons = tuple(f"{describe(feature)} (+{push:.2f})" for feature, push in strongest if push >= 0.005)
    return reasons or (f"nothing in particular: {sense} is the usual answer in the training data",)
