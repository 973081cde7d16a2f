"""From feature rows to predictions with probabilities and reasons."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from dsense import hierarchy, senses
from dsense.document import Prediction
from dsense.features.explain import describe
from dsense.features.extraction import Row
from dsense.linear import Floats, Linear
from dsense.lookup import Counts

RUNNERS_UP = 2
REASONS = 4
UNKNOWN_TRUST = 1 / 3
"""The share of the probability that follows the model when the connective is unknown; the rest is spread evenly."""


def stage_name(family: str, node: str = hierarchy.ROOT) -> str:
    return f"senses/{family}:{node}"


@dataclass(frozen=True)
class Classifier:
    """One family's weights. Every sense that dsense gives or scores comes from here."""

    family: str
    stages: Mapping[str, Linear]
    counts: Counts
    """The senses of each connective in training."""

    def node(self, name: str) -> Linear | None:
        return self.stages.get(stage_name(self.family, name))

    def is_unknown(self, row: Row) -> bool:
        """Whether training showed neither this explicit connective, nor one that the lexicon lists under its class."""
        if not row.explicit or row.form in self.counts:
            return False
        known = self.stages[stage_name(self.family)].index
        return not any(feature.startswith("lexicon:") and feature in known for feature in row.features)

    def distribution(self, rows: Sequence[Row], level: int | None) -> hierarchy.Distribution:
        features = [row.features for row in rows]

        def children(name: str) -> tuple[Sequence[str], Floats] | None:
            node = self.node(name)
            return None if node is None else (node.classes, node.probabilities(features))

        names, probabilities, _ = found = hierarchy.descend(children, len(rows), level or 1)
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
    # The lexicon's sense is a feature at each of its levels, but one reason, as deep as the prediction follows it.
    path = {senses.cut(sense, level) for level in senses.LEVELS}
    followed = usual[:1] + [feature for feature in usual if feature.partition("=")[2] in path]
    name = hierarchy.ROOT
    for level in range(1, depth + 1):
        node = classifier.node(name)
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
