"""Fits a whole model on a dataset."""

import logging
from collections.abc import Collection, Mapping
from dataclasses import replace

import numpy as np

from dsense import hierarchy, lookup, parallel, senses
from dsense.errors import DataError
from dsense.linear import Linear
from dsense.model import Model, stage_name
from dsense.training.dataset import Dataset
from dsense.training.folds import Indices, fingerprint
from dsense.training.sense_tree import Problem, column_scales, fit_tree


def level_for(dataset: Dataset, level: int) -> int | None:
    """DISRPT labels are never cut to a level."""
    return None if dataset.recipe.labels == "disrpt" else level


def by_family(dataset: Dataset, rows: Indices) -> dict[str, Indices]:
    families = np.array([dataset.examples[row].family for row in rows])
    return {family: rows[families == family] for family in dataset.recipe.groups if family in families}


def problem_for(dataset: Dataset, rows: Indices, family: str, groups: Collection[str], seed: int) -> Problem:
    features, matrix = dataset.table
    golds = [dataset.examples[row].gold for row in rows]
    return Problem(matrix[rows], golds, dataset.units(rows)[1], column_scales(features, groups), family, seed)


def require_classes(dataset: Dataset, rows: Indices, level: int | None) -> None:
    found = {sense for row in rows for sense in dataset.examples[row].gold}
    classes = {sense if level is None else senses.cut(sense, level) for sense in found}
    if len(classes) < 2:
        finer = ", or use a deeper --level" if len(found) > 1 else ""
        raise DataError(
            f"only one class: all {len(rows)} usable relations are {min(classes)}, and a classifier needs at least "
            f"two. Add relations with another sense{finer}."
        )


def fit_model(dataset: Dataset, seed: int, jobs: int, other_stages: Mapping[str, Linear]) -> Model:
    level = level_for(dataset, max(senses.LEVELS))
    everything = np.arange(len(dataset.examples))
    require_classes(dataset, everything, level)
    families = by_family(dataset, everything)
    groups = {family: dataset.recipe.groups[family] for family in families}
    tasks = [(problem_for(dataset, rows, family, groups[family], seed), level) for family, rows in families.items()]
    trees = dict(zip(families, parallel.run(fit_tree, tasks, jobs, "Fitting senses"), strict=True))
    for family, (nodes, _) in trees.items():
        if len(trees) > 1 and len(classes := nodes[hierarchy.ROOT].classes) == 1:
            logging.getLogger("dsense").warning(
                "The only class among the %s relations is %s, so the model will give it to all of them with certainty.",
                *(dataset.examples[families[family][0]].relation.type, classes[0]),
            )
    stages = {
        stage_name(family, name): node.named(dataset.table[0])
        for family, (nodes, _) in trees.items()
        for name, node in nodes.items()
    }
    counts = {
        family: lookup.count((dataset.examples[row].form, dataset.examples[row].gold) for row in rows)
        for family, rows in families.items()
    }
    provenance = {
        "relations": len(dataset.examples),
        "data": dataset.digest(everything),
        "texts": sorted(set(map(fingerprint, dataset.documents))),
        "seed": seed,
        "c": {family: c for family, (_, c) in trees.items()},
    }
    return Model(replace(dataset.recipe, groups=groups), {**stages, **other_stages}, counts, provenance)
