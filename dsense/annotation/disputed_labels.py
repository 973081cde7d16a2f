"""Ranks labels by how firmly a model that never saw their document disputes them."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from dsense import formats, lang
from dsense.annotation.alignment import LocatedRelation
from dsense.core import sense_paths
from dsense.core.document import Document
from dsense.evaluation import crossval
from dsense.features.config import plan
from dsense.features.registry import checked
from dsense.training.dataset import Dataset, Example, build
from dsense.training.senses import level_for, require_classes

INSERTED = "inserted"
"""The column or attribute with the connective that the annotator put into an implicit relation."""

# The `implicit` classifier is weighted towards rare classes, which would make it doubt the common ones too much.
_UNWEIGHTED = "implicit, unweighted"


class Dispute(NamedTuple):
    located: LocatedRelation
    label: str
    probability: float
    """Of the annotated label. It means the same for every type, so one ranking serves them all."""
    predicted: str
    confidence: float
    disputed: bool
    """Whether the prediction differs from every annotated sense."""

    def to_dict(self) -> dict[str, Any]:
        return self.located.to_dict() | dict(zip(self._fields[1:], self[1:], strict=True))


def _with_inserted(example: Example) -> Example:
    """The inserted connective gives the sense away. That bars it from prediction, and makes it the best check."""
    if example.family != "implicit":
        return example
    # A table has it in its connective column.
    (record,) = formats.records([replace(example.document, relations=(example.relation,))])
    found = lang.normalise(str(record.get(INSERTED) or record["connective"]), example.document.lang)
    named = [f"connective:inserted={found.form}", f"lexicon:inserted={sense_paths.cut(found.sense, 1)}"]
    return example._replace(family=_UNWEIGHTED, features=example.features + named * bool(found.form))


def evidence_for(documents: Sequence[Document], labels: str, jobs: int) -> Dataset:
    dataset = build(documents, plan(documents, None, labels, "derived"), jobs)
    groups = dict(dataset.config.groups)
    if "implicit" in groups:
        groups[_UNWEIGHTED] = checked([*groups.pop("implicit"), "connective", "lexicon"])
    examples = list(map(_with_inserted, dataset.examples))
    return replace(dataset, config=replace(dataset.config, groups=groups), examples=examples)


def rank(dataset: Dataset, level: int, folds: int, seed: int, jobs: int) -> list[Dispute]:
    """Every labelled relation, the least probable label first."""
    everything, cut = np.arange(len(dataset.examples)), level_for(dataset, level)
    require_classes(dataset, everything, cut)
    design = crossval.grouped_design(dataset, everything, folds, 1, seed)
    (found,) = crossval.distributions(dataset, design, [dataset.config.groups], cut, seed, jobs)
    disputes = {}
    for fold, (names, probabilities, chosen) in zip(design.folds, found, strict=True):
        for row, shares, best in zip(fold.test.tolist(), probabilities, chosen, strict=True):
            example = dataset.examples[row]
            gold = list(dict.fromkeys(sense_paths.cut(sense, cut) if cut else sense for sense in example.gold))
            fits = [sense_paths.is_correct(name, example.gold, cut) for name in names]
            located = LocatedRelation(example.document, example.relation)
            disputes[row] = Dispute(
                located, ";".join(gold), float(shares[fits].sum()), names[best], float(shares[best]), not fits[best]
            )
    return sorted(map(disputes.__getitem__, sorted(disputes)), key=lambda it: (it.probability, -it.confidence))
