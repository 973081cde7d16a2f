"""Fits a whole model on a dataset."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

import numpy as np

from dsense import parallel
from dsense.core import sense_paths
from dsense.core.copies import fingerprint, wording_checksum
from dsense.core.document import Document
from dsense.errors import DataError
from dsense.model import Model
from dsense.notes import note
from dsense.senses import baseline, classifier
from dsense.senses.classifier import Classifier, weights_name
from dsense.training.dataset import Dataset
from dsense.training.folds import Indices
from dsense.training.sense_tree import Node, TrainingRows, column_scales, fit_tree


def by_family(dataset: Dataset, rows: Indices) -> dict[str, Indices]:
    families = np.array([dataset.examples[row].family for row in rows])
    return {family: rows[families == family] for family in dataset.config.groups if family in families}


def training_rows(dataset: Dataset, rows: Indices, family: str, groups: Collection[str], seed: int) -> TrainingRows:
    features, matrix = dataset.table
    golds = [dataset.examples[row].gold for row in rows]
    return TrainingRows(matrix[rows], golds, dataset.units(rows)[1], column_scales(features, groups), family, seed)


def classifier_of(dataset: Dataset, rows: Indices, family: str, nodes: Mapping[str, Node]) -> Classifier:
    weights = {weights_name(family, name): node.named(dataset.table[0]) for name, node in nodes.items()}
    return Classifier(family, weights, sense_counts(dataset, rows))


def sense_counts(dataset: Dataset, rows: Indices) -> baseline.Counts:
    return baseline.count((dataset.examples[row].form, dataset.examples[row].gold) for row in rows)


def require_classes(dataset: Dataset, rows: Indices, level: int | None) -> None:
    found = {sense for row in rows for sense in dataset.examples[row].gold}
    classes = {sense_paths.cut(sense, level) for sense in found}
    if len(classes) < 2:
        finer = ", or use a deeper --level" if len(found) > 1 else ""
        raise DataError(
            f"only one class: all {len(rows)} usable relations are {min(classes)}, and a classifier needs at least "
            f"two. Add relations with another sense{finer}."
        )


def fit_model(dataset: Dataset, seed: int, jobs: int) -> Model:
    """A model that gives senses, and has no parser."""
    level = dataset.config.cut(max(sense_paths.LEVELS))
    everything = np.arange(len(dataset.examples))
    require_classes(dataset, everything, level)
    families = by_family(dataset, everything)
    groups = {family: dataset.config.groups[family] for family in families}
    tasks = [(training_rows(dataset, rows, family, groups[family], seed), level) for family, rows in families.items()]
    trees = dict(zip(families, parallel.run(fit_tree, tasks, jobs, "Fitting senses"), strict=True))
    for family, (nodes, _) in trees.items():
        if len(trees) > 1 and len(classes := nodes[classifier.ROOT].classes) == 1:
            note(
                "The only class among the %s relations is %s, so the model will give it to all of them with certainty.",
                *(dataset.examples[families[family][0]].relation.type, classes[0]),
            )
    classifiers = [classifier_of(dataset, families[family], family, nodes) for family, (nodes, _) in trees.items()]
    provenance = {
        "relations": len(dataset.examples),
        "data": dataset.digest(everything),
        "texts": sorted(set(map(fingerprint, dataset.documents))),
        "seed": seed,
        "c": {family: c for family, (_, c) in trees.items()},
    }
    weights = {name: stage for it in classifiers for name, stage in it.weights.items()}
    counts = {it.family: it.counts for it in classifiers}
    wordings = {wording_checksum(it.document, it.relation) for it in dataset.examples}.copy
    return Model(replace(dataset.config, groups=groups), weights, counts, provenance, wordings)


def trained_on_by(model: Model, documents: Sequence[Document]) -> list[Document]:
    """Those of the documents whose text the model learned from, or a tenth of whose relations."""
    texts, wordings = set(model.provenance["texts"]), set(model.wordings())

    def is_seen(document: Document) -> bool:
        seen = sum(wording_checksum(document, it) in wordings for it in document.relations)
        return fingerprint(document) in texts or 10 * seen > len(document.relations)

    return list(filter(is_seen, documents))
