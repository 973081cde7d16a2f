"""Fits a whole model on a dataset."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from dsense import parallel
from dsense.core import sense_paths
from dsense.core.copies import fingerprint, wording_checksum
from dsense.core.document import Document
from dsense.errors import DataError
from dsense.features.extract import Row
from dsense.model import Model
from dsense.notes import note
from dsense.plurals import counted
from dsense.senses import baseline
from dsense.senses.classifier import Classifier, weights_name
from dsense.training.adapted_senses import FittedTree, adapt_tree
from dsense.training.dataset import Dataset
from dsense.training.folds import Indices
from dsense.training.sense_node import TrainingRows
from dsense.training.sense_tree import column_scales, fit_tree


def by_family(dataset: Dataset, rows: Indices) -> dict[str, Indices]:
    families = np.array([dataset.examples[row].family for row in rows])
    return {family: rows[families == family] for family in dataset.config.groups if family in families}


class Task(NamedTuple):
    """The fitting of one family's classifiers, small enough to send to a worker."""

    problem: TrainingRows
    level: int | None
    features: Sequence[str]
    """The names of the problem's columns."""
    base: Classifier | None
    rows: Sequence[Row]
    passed_over: Sequence[str]
    """Only a base needs these two."""

    def run(self) -> FittedTree:
        if self.base:
            return adapt_tree(self.problem, self.level, self.base, self.rows, self.features, self.passed_over)
        nodes, c = fit_tree(self.problem, self.level)
        return FittedTree(
            {weights_name(self.problem.family, name): it.named(self.features) for name, it in nodes.items()}, c
        )


def task(
    dataset: Dataset,
    rows: Indices,
    groups: Collection[str],
    level: int | None,
    seed: int,
    base: Model | None = None,
    c: float | None = None,
) -> Task:
    """The rows are of one family."""
    (features, matrix), examples = dataset.table, [dataset.examples[row] for row in rows]
    family, scales = examples[0].family, column_scales(features, groups)
    own, weights = matrix[rows], np.array([it.weight for it in examples])
    used = np.flatnonzero(np.bincount(own.indices, minlength=len(features)) * scales)
    golds, units = [it.gold for it in examples], dataset.units(rows)[1]
    problem = TrainingRows(own[:, used], golds, units, scales[used], family, seed, weights, c)
    start = base.classifier(family) if base and family in base.counts else None
    for_base = ([it.row for it in examples], dataset.passed_over) if start else ([], [])
    return Task(problem, level, [features[at] for at in used.tolist()], start, *for_base)


def sense_counts(dataset: Dataset, rows: Indices, base: Model | None = None) -> baseline.Counts:
    """The rows are of one family."""
    examples = [dataset.examples[row] for row in rows]
    return baseline.count(
        ((it.form, it.gold) for it in examples), base.counts.get(examples[0].family, {}) if base else {}
    )


def require_classes(dataset: Dataset, rows: Indices, level: int | None) -> None:
    found = {sense for row in rows for sense in dataset.examples[row].gold}
    classes = {sense_paths.cut(sense, level) for sense in found}
    if len(classes) < 2:
        finer = ", or use a deeper --level" if len(found) > 1 else ""
        raise DataError(
            f"only one class: the {counted(len(rows), 'usable relation is', 'usable relations are')} {min(classes)}, "
            f"and a classifier needs at least two. Add relations with another sense{finer}."
        )


def fit_model(dataset: Dataset, seed: int, jobs: int, base: Model | None = None, c: float | None = None) -> Model:
    """A model that gives senses, and has no parser. It keeps those of the base's families that the data lacks."""
    level, everything = dataset.config.cut(max(sense_paths.LEVELS)), np.arange(len(dataset.examples))
    if not base:
        require_classes(dataset, everything, level)
    dataset = dataset.binned(everything)
    families, config = by_family(dataset, everything), dataset.config
    tasks = [(task(dataset, rows, config.groups[family], level, seed, base, c),) for family, rows in families.items()]
    trees = dict(zip(families, parallel.run(Task.run, tasks, jobs, "Fitting senses"), strict=True))
    for family, tree in trees.items():
        if len(trees) > 1 and len(classes := tree.weights[weights_name(family)].classes) == 1:
            note(
                "The only class among the %s relations is %s, so the model will give it to all of them with certainty.",
                *(dataset.examples[families[family][0]].relation.type, classes[0]),
            )
        if tree.renamed:
            note("The model takes over your names for these senses of the base: %s.", "; ".join(tree.renamed))
        if tree.habits:
            note(
                "You label these connectives otherwise than the base, and the model follows you: %s.",
                ", ".join(tree.habits),
            )
    provenance = {
        "relations": len(dataset.examples),
        "data": dataset.digest(everything),
        "texts": sorted(set(map(fingerprint, dataset.documents))),
        "seed": seed,
        "c": {family: tree.strength for family, tree in trees.items()},
    }
    model = Model(
        replace(config, groups={family: config.groups[family] for family in families}),
        {name: table for tree in trees.values() for name, table in tree.weights.items()},
        {family: sense_counts(dataset, rows, base) for family, rows in families.items()},
        provenance,
        {wording_checksum(it.document, it.relation) for it in dataset.examples}.copy,
    )
    return _with_rest_of(base, model) if base else model


def _with_rest_of(base: Model, model: Model) -> Model:
    """What the base has seen counts as seen, so that a score on its texts still gets its warning."""
    kept = tuple(weights_name(family) for family in base.counts if family not in model.counts)
    return Model(
        replace(model.config, groups={**base.config.groups, **model.config.groups}),
        {**{name: base.weights[name] for name in base.weights if name.startswith(kept)}, **model.weights},
        {**base.counts, **model.counts},
        {
            **model.provenance,
            "data": f"{base.provenance.get('data')}+{model.provenance['data']}",
            "texts": sorted({*base.provenance["texts"], *model.provenance["texts"]}),
        },
        {*base.wordings(), *model.wordings()}.copy,
    )


def trained_on_by(model: Model, documents: Sequence[Document]) -> list[Document]:
    """Those of the documents whose text the model learned from, or a tenth of whose relations."""
    texts, wordings = set(model.provenance["texts"]), set(model.wordings())

    def is_seen(document: Document) -> bool:
        seen = sum(wording_checksum(document, it) in wordings for it in document.relations)
        return fingerprint(document) in texts or 10 * seen > len(document.relations)

    return list(filter(is_seen, documents))
