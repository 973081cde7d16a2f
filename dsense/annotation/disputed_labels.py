"""Ranks labels by how firmly a model that never saw their document disputes them."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from dsense import formats, lang
from dsense.annotation.alignment import LocatedRelation
from dsense.core import sense_paths
from dsense.core.document import Document
from dsense.evaluation import crossval
from dsense.evaluation.experiment import Experiment
from dsense.features.registry import checked
from dsense.training.dataset import Dataset, Example, build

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
    found = lang.get(example.document.lang).normalise(str(record.get(INSERTED) or record["connective"]))
    named = [f"connective:inserted={found.form}", f"lexicon:inserted={sense_paths.cut(found.sense, 1)}"]
    return example._replace(family=_UNWEIGHTED, features=example.features + named * bool(found.form))


def evidence_for(documents: Sequence[Document], experiment: Experiment) -> Dataset:
    dataset = build(documents, experiment.config(documents), experiment.jobs)
    groups = dict(dataset.config.groups)
    if "implicit" in groups:
        groups[_UNWEIGHTED] = checked([*groups.pop("implicit"), "connective", "lexicon"])
    examples = list(map(_with_inserted, dataset.examples))
    return replace(dataset, config=replace(dataset.config, groups=groups), examples=examples)


def rank(dataset: Dataset, experiment: Experiment) -> list[Dispute]:
    """Every labelled relation, the least probable label first."""
    cut, design = dataset.config.cut(experiment.level), crossval.grouped_design(dataset, experiment)
    (found,) = crossval.distributions(dataset, design, [dataset.config.groups], experiment)
    disputes = {}
    for fold, (names, probabilities, chosen) in zip(design.folds, found, strict=True):
        for row, shares, best in zip(fold.test.tolist(), probabilities, chosen, strict=True):
            example = dataset.examples[row]
            gold = list(dict.fromkeys(sense_paths.cut(sense, cut) for sense in example.gold))
            fits = [sense_paths.is_correct(name, example.gold, cut) for name in names]
            located = LocatedRelation(example.document, example.relation)
            disputes[row] = Dispute(
                located, ";".join(gold), float(shares[fits].sum()), names[best], float(shares[best]), not fits[best]
            )
    return sorted(map(disputes.__getitem__, sorted(disputes)), key=lambda it: (it.probability, -it.confidence))
