"""From feature rows to predictions with probabilities and reasons."""

from collections.abc import Callable, Sequence

import numpy as np

from dsense import hierarchy, senses
from dsense.document import Prediction
from dsense.features.explain import describe
from dsense.features.extraction import Row
from dsense.linear import Floats, Linear

RUNNERS_UP = 2
REASONS = 4
UNKNOWN_TRUST = 1 / 3
"""The share of the probability that follows the model when the connective is unknown; the rest is spread evenly."""

Nodes = Callable[[str], Linear | None]


def predict_rows(
    nodes: Nodes, rows: Sequence[Row], unknown: Sequence[bool], depth: int, explain: bool, labels: bool
) -> list[Prediction]:
    features = [row.features for row in rows]

    def children(name: str) -> tuple[Sequence[str], Floats] | None:
        node = nodes(name)
        return None if node is None else (node.classes, node.probabilities(features))

    names, probabilities, chosen = hierarchy.descend(children, len(rows), depth)
    doubted = np.array(unknown, bool)
    probabilities[doubted] = UNKNOWN_TRUST * probabilities[doubted] + (1 - UNKNOWN_TRUST) / len(names)
    rankings = np.argsort(-probabilities, axis=1, kind="stable")[:, : RUNNERS_UP + 1].tolist()
    predictions = []
    for row, shares, best, ranking, is_unknown in zip(
        rows, probabilities.round(4).tolist(), chosen.tolist(), rankings, unknown, strict=True
    ):
        runners_up = tuple([(names[other], shares[other]) for other in ranking if other != best][:RUNNERS_UP])
        reasons = _reasons(nodes, row, names[best], depth) if explain else ()
        if explain and is_unknown:
            reasons = (f"“{row.form}” is an unknown connective, so this is a guess", *reasons)
        predictions.append(Prediction(names[best], shares[best], runners_up, is_unknown, reasons, labels))
    return predictions


def _reasons(nodes: Nodes, row: Row, sense: str, depth: int) -> tuple[str, ...]:
    """The features that most raise the log-odds of each step of the path over the step's other choices."""
    pushes: dict[str, float] = {}
    usual = [feature for feature in row.features if feature.startswith("lexicon:usual=")]
    # The lexicon's sense is a feature at each of its levels, but one reason, as deep as the prediction follows it.
    followed = usual[:1] + [feature for feature in usual if senses.agrees(sense, feature.partition("=")[2])]
    name = hierarchy.ROOT
    for level in range(1, depth + 1):
        node = nodes(name)
        if node is None:
            break
        name = sense if sense in node.classes and level == depth else senses.cut(sense, level)
        if len(node.classes) > 1:
            direction = np.full(len(node.classes), -1 / (len(node.classes) - 1))
            direction[node.classes.index(name)] = 1
            for feature, push in node.evidence(row.features, direction):
                feature = followed[-1] if feature in usual else feature
                pushes[feature] = pushes.get(feature, 0) + push
    strongest = sorted(pushes.items(), key=lambda item: -item[1])[:REASONS]
    reasons = tuple(f"{describe(feature)} (+{push:.2f})" for feature, push in strongest if push >= 0.005)
    return reasons or (f"nothing in particular: {sense} is the usual answer in the training data",)
