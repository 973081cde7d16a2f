"""Repeated, grouped cross-validation of any number of feature sets on the same folds."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from typing import NamedTuple

import numpy as np

from dsense import parallel
from dsense.errors import DataError
from dsense.evaluation.experiment import Experiment
from dsense.evaluation.results import Evaluation, Outcome
from dsense.evaluation.scorer import Scorer, scored_rows
from dsense.notes import note
from dsense.senses import baseline
from dsense.senses.classifier import Distribution
from dsense.training.dataset import MIN_TEXTS, Dataset
from dsense.training.folds import Indices, split
from dsense.training.sense_tree import fit_tree
from dsense.training.senses import by_family, classifier_of, require_classes, sense_counts, training_rows

Groups = Mapping[str, Sequence[str]]
"""Feature groups by family."""


class Fold(NamedTuple):
    family: str
    training: Indices
    test: Indices


class Design(NamedTuple):
    name: str
    folds: list[Fold]


def grouped_design(dataset: Dataset, experiment: Experiment) -> Design:
    """Each fold trains on its whole family, AltLex beside Explicit, just as the final model does."""
    scored, repeats = scored_rows(dataset, experiment.scored), experiment.repeats
    everything = by_family(dataset, np.arange(len(dataset.examples)))
    made, names = [], set()
    for family, own in by_family(dataset, scored).items():
        rows = everything[family]
        unit, units = dataset.units(rows)
        splits = [
            pair for repeat in range(repeats) for pair in split(units, experiment.folds, experiment.seed + repeat)
        ]
        if len(splits) == repeats:
            continue  # A lone relation has none of its kind to learn from. It is counted as only trained on.
        names.add(f"{len(splits) // repeats}-fold-by-{unit}")
        made += [Fold(family, rows[training], np.intersect1d(rows[test], own)) for training, test in splits]
        if unit == "relations":
            note("Fewer than %d documents, so the folds are made of relations. Scores may be optimistic.", MIN_TEXTS)
    if not made:
        lone = dataset.examples[scored[0]].relation.type
        raise DataError(f"one {lone} relation is too few to cross-validate. Add more, or choose another --type.")
    return Design("/".join(sorted(names)), [fold for fold in made if len(fold.test)])


def distributions(
    dataset: Dataset, design: Design, systems: Sequence[Groups], experiment: Experiment
) -> list[list[Distribution]]:
    """For each system, its probabilities on the test rows of each fold."""
    level = dataset.config.cut(experiment.level)
    require_classes(dataset, scored_rows(dataset, experiment.scored), level)
    runs = [(groups[fold.family], fold) for groups in systems for fold in design.folds]
    tasks = ((training_rows(dataset, fold.training, fold.family, own, experiment.seed), level) for own, fold in runs)
    fitted = parallel.run(fit_tree, tasks, experiment.jobs, "Cross-validating", len(runs))
    found = []
    for (nodes, _), (_, fold) in zip(fitted, runs, strict=True):
        classifier = classifier_of(dataset, fold.training, fold.family, nodes)
        found.append(classifier.distribution([dataset.examples[row].row for row in fold.test], level))
    return [found[first : first + len(design.folds)] for first in range(0, len(found), len(design.folds))]


def compare(
    dataset: Dataset, design: Design, systems: Sequence[Groups], experiment: Experiment
) -> tuple[Scorer, list[list[Outcome]]]:
    tested, level = np.concatenate([fold.test for fold in design.folds]), dataset.config.cut(experiment.level)
    # Repeat by repeat and in input order, whatever the families and folds were.
    repeat_of = defaultdict[int, Iterator[int]](count)
    order = np.lexsort((tested, np.array([next(repeat_of[row]) for row in tested.tolist()])))
    answers = [
        answer
        for fold in design.folds
        for answer in baseline.commonest(
            sense_counts(dataset, fold.training), [dataset.examples[row].form for row in fold.test], level
        )
    ]
    scorer = Scorer(dataset, tested[order], experiment, design.name, [answers[at] for at in order])
    outcomes = []
    for per_fold in distributions(dataset, design, systems, experiment):
        senses = [found.senses[choice] for found in per_fold for choice in found.chosen]
        confidences = np.concatenate([it.probabilities[np.arange(len(it.chosen)), it.chosen] for it in per_fold])
        outcomes.append(scorer.outcomes([senses[at] for at in order], confidences[order].round(4).tolist()))
    return scorer, outcomes


def cross_validate(dataset: Dataset, experiment: Experiment) -> Evaluation:
    groups = dataset.config.groups
    scorer, (outcomes,) = compare(dataset, grouped_design(dataset, experiment), [groups], experiment)
    return scorer.evaluation(outcomes, groups)
