"""Repeated, grouped cross-validation of any number of feature sets on the same folds."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import count
from typing import NamedTuple

import numpy as np

from dsense import parallel
from dsense.errors import DataError
from dsense.evaluation.experiment import Experiment
from dsense.evaluation.finding import ALONE, BASE, BOTH, finding_f1
from dsense.evaluation.held_out import note_overlap, outcomes_of, stored_predictions
from dsense.evaluation.results import Evaluation, Outcome
from dsense.evaluation.scorer import Scorer, scored_rows
from dsense.notes import note
from dsense.senses import baseline
from dsense.senses.classifier import Classifier, Distribution
from dsense.training.dataset import MIN_TEXTS, Dataset
from dsense.training.folds import Indices, split
from dsense.training.senses import Task, by_family, require_classes, sense_counts, task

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
    base, seed = experiment.base, experiment.seed
    if not base:
        require_classes(dataset, scored_rows(dataset, experiment.scored), level)
    binned = [dataset.binned(fold.training) for fold in design.folds]
    tasks = (
        (task(own, fold.training, groups[fold.family], level, seed, base),)
        for own, fold in zip(binned, design.folds, strict=True)
        for groups in systems
    )
    trees = parallel.run(Task.run, tasks, experiment.jobs, "Cross-validating", len(binned) * len(systems))
    found: list[list[Distribution]] = [[] for _ in systems]
    for own, fold in zip(binned, design.folds, strict=True):
        counts, rows = sense_counts(own, fold.training, base), [own.examples[row].row for row in fold.test]
        for per_fold, tree in zip(found, trees, strict=False):
            per_fold.append(Classifier(fold.family, tree.weights, counts).distribution(rows, level))
    next(trees, None)  # lets the workers finish
    return found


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
    if experiment.base:
        note_overlap(experiment.base, scorer, "base", "Name a base that has not seen them")
    outcomes = []
    for per_fold in distributions(dataset, design, systems, experiment):
        senses = [found.senses[choice] for found in per_fold for choice in found.chosen]
        confidences = np.concatenate([it.probabilities[np.arange(len(it.chosen)), it.chosen] for it in per_fold])
        outcomes.append(scorer.outcomes([senses[at] for at in order], confidences[order].round(4).tolist()))
    return scorer, outcomes


def cross_validate(dataset: Dataset, experiment: Experiment) -> Evaluation:
    groups = dataset.config.groups
    design = grouped_design(dataset, experiment)
    scorer, (outcomes,) = compare(dataset, design, [groups], experiment)
    result = scorer.evaluation(outcomes, groups)
    if not experiment.base:
        return result
    others = {BASE: outcomes_of(scorer, stored_predictions(experiment.base, scorer))}
    with suppress(DataError):  # A base can learn from data with one class, which nothing can be fitted on alone.
        others[ALONE] = compare(dataset, design, [groups], replace(experiment, base=None))[1][0]
    systems = {**others, BOTH: outcomes}
    finding = finding_f1(experiment.base, dataset.documents, list(systems), experiment.jobs)
    return replace(result, rows=scorer.rows_against(BOTH, systems), finding=finding)
