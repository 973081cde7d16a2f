"""Repeated, grouped cross-validation of any number of feature sets on the same folds."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from dsense import parallel
from dsense.errors import DataError, UsageError
from dsense.evaluation.results import Evaluation, Outcome
from dsense.evaluation.scorer import Scorer, scored_rows
from dsense.notes import note
from dsense.senses import baseline, classifier
from dsense.training.dataset import MIN_TEXTS, Dataset
from dsense.training.folds import Indices, split
from dsense.training.sense_tree import fit_tree
from dsense.training.senses import by_family, classifier_of, level_for, require_classes, training_rows

Groups = Mapping[str, Sequence[str]]
"""Feature groups by family."""


class Fold(NamedTuple):
    family: str
    training: Indices
    test: Indices


class Design(NamedTuple):
    name: str
    folds: list[Fold]
    repeats: int


def check_counts(folds: int, repeats: int, seed: int) -> None:
    if folds < 2 or repeats < 1 or not 0 <= seed < 2**31:
        raise UsageError("folds must be at least 2, repeats at least 1, and the seed from 0 to 2147483647")


def grouped_design(dataset: Dataset, scored: Indices, folds: int, repeats: int, seed: int) -> Design:
    """Each fold trains on its whole family, AltLex beside Explicit, just as the final model does."""
    check_counts(folds, repeats, seed)
    everything = by_family(dataset, np.arange(len(dataset.examples)))
    made, names = [], set()
    for family, own in by_family(dataset, scored).items():
        rows = everything[family]
        unit, units = dataset.units(rows)
        splits = [pair for repeat in range(repeats) for pair in split(units, folds, seed + repeat)]
        if len(splits) == repeats:
            continue  # A lone relation has none of its kind to learn from. It is counted as only trained on.
        names.add(f"{len(splits) // repeats}-fold-by-{unit}")
        made += [Fold(family, rows[training], np.intersect1d(rows[test], own)) for training, test in splits]
        if unit == "relations":
            note("Fewer than %d documents, so the folds are made of relations. Scores may be optimistic.", MIN_TEXTS)
    if not made:
        lone = dataset.examples[scored[0]].relation.type
        raise DataError(f"one {lone} relation is too few to cross-validate. Add more, or choose another --type.")
    return Design("/".join(sorted(names)), [fold for fold in made if len(fold.test)], repeats)


def distributions(
    dataset: Dataset, design: Design, systems: Sequence[Groups], level: int | None, seed: int, jobs: int
) -> list[list[classifier.Distribution]]:
    """For each system, its probabilities on the test rows of each fold."""
    runs = [(groups, fold) for groups in systems for fold in design.folds]
    tasks = (
        (training_rows(dataset, fold.training, fold.family, groups[fold.family], seed), level) for groups, fold in runs
    )
    found = [
        classifier_of(dataset, fold.training, fold.family, nodes).distribution(
            [dataset.examples[row].row for row in fold.test], level
        )
        for (nodes, _), (_, fold) in zip(
            parallel.run(fit_tree, tasks, jobs, "Cross-validating", len(runs)), runs, strict=True
        )
    ]
    size = len(design.folds)
    return [found[first : first + size] for first in range(0, len(found), size)]


def compare(
    dataset: Dataset, design: Design, systems: Sequence[Groups], type: str, level: int | None, seed: int, jobs: int
) -> tuple[Scorer, list[list[Outcome]]]:
    examples = dataset.examples
    tested = np.concatenate([fold.test for fold in design.folds])
    require_classes(dataset, scored_rows(dataset, type), level)
    # Repeat by repeat and in input order, whatever the families and folds were.
    order = np.lexsort((tested, np.array(_repeat_numbers(tested))))
    answers = [
        answer
        for fold in design.folds
        for answer in baseline.commonest(
            baseline.count((examples[row].form, examples[row].gold) for row in fold.training),
            [examples[row].form for row in fold.test],
            level,
        )
    ]
    scorer = Scorer(dataset, tested[order], type, level, design.name, design.repeats, seed, [answers[i] for i in order])
    outcomes = []
    for per_fold in distributions(dataset, design, systems, level, seed, jobs):
        senses = [found.senses[choice] for found in per_fold for choice in found.chosen]
        confidences = np.concatenate([it.probabilities[np.arange(len(it.chosen)), it.chosen] for it in per_fold])
        outcomes.append(scorer.outcomes([senses[i] for i in order], confidences[order].round(4).tolist()))
    return scorer, outcomes


def _repeat_numbers(rows: Indices) -> list[int]:
    seen: dict[int, int] = {}
    numbers = []
    for row in rows.tolist():
        seen[row] = seen.get(row, -1) + 1
        numbers.append(seen[row])
    return numbers


def cross_validate(
    dataset: Dataset, type: str, level: int, folds: int, repeats: int, seed: int, jobs: int
) -> Evaluation:
    design = grouped_design(dataset, scored_rows(dataset, type), folds, repeats, seed)
    groups = dataset.config.groups
    scorer, (outcomes,) = compare(dataset, design, [groups], type, level_for(dataset, level), seed, jobs)
    return scorer.evaluation(outcomes, groups)
