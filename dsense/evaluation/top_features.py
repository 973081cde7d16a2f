"""The features that weigh most for each sense."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

import numpy as np

from dsense.core import sense_paths
from dsense.evaluation.results import Evaluation
from dsense.maxent.weights import Linear
from dsense.senses import classifier
from dsense.senses.classifier import weights_name
from dsense.training.senses import by_family, task

FAINTEST = 0.005


class Weight(NamedTuple):
    family: str
    sense: str
    feature: str
    push: float
    """How much the feature raises the sense's log-odds over the mean of its rivals."""


def strongest_weights(result: Evaluation, per_sense: int) -> list[Weight]:
    """Of the scored model. Cross-validation leaves none, so then one is fitted on all the data."""
    scored = {outcome.example.family for outcome in result.outcomes}
    families = [family for family in result.groups if family in scored]
    weights = result.model.weights if result.model else _fitted(result, families)

    def below(family: str, name: str, depth: int) -> Iterator[Weight]:
        node = weights.get(weights_name(family, name)) if depth else None
        if node is None:
            return
        rivals = len(node.classes) - 1
        for column, sense in enumerate(node.classes):
            if rivals and sense != name:
                own = node.weights[:, column]
                pushes = own - (node.weights.sum(axis=1) - own) / rivals
                best = np.argsort(-pushes, kind="stable")[:per_sense]
                yield from (Weight(family, sense, node.features[at], float(pushes[at])) for at in best)
            yield from below(family, sense, depth - 1 if sense != name else 0)

    found = (weight for family in families for weight in below(family, classifier.ROOT, result.provenance.level or 1))
    # The classifier may know senses that the scored type never has, such as AltLex's Hypophora.
    met = {
        *result.scores.labels,
        *(sense_paths.cut(it, level) for it in result.scores.labels for level in sense_paths.LEVELS),
    }
    return [weight for weight in found if weight.push >= FAINTEST and weight.sense in met]


def _fitted(result: Evaluation, families: Iterable[str]) -> Mapping[str, Linear]:
    everything, weights = np.arange(len(result.dataset.examples)), dict[str, Linear]()
    dataset, level = result.dataset.binned(everything), result.provenance.level
    rows = by_family(dataset, everything)
    for family in families:
        weights |= task(dataset, rows[family], result.groups[family], level, 0, result.base).run().weights
    return weights
