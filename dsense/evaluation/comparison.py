"""Scores several systems on the same relations, and tests their differences. A system is a model or its output."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from dsense.core.document import Document, Prediction
from dsense.errors import DataError, UsageError
from dsense.evaluation import held_out
from dsense.evaluation.experiment import Experiment
from dsense.evaluation.parsing import score_parsing
from dsense.evaluation.results import Comparison, Evaluation, Outcome
from dsense.evaluation.scorer import Scorer, scored_rows
from dsense.model import Model
from dsense.notes import note
from dsense.plurals import counted
from dsense.senses import baseline
from dsense.training.dataset import build
from dsense.training.folds import split


class Output(NamedTuple):
    """What another system has predicted."""

    answers: Mapping[int, Prediction]
    """By the `id` of each annotated relation."""
    digest: str


System = Model | Output


def evaluate_output(name: str, output: Output, documents: Sequence[Document], experiment: Experiment) -> Evaluation:
    scorer = _scorer([output], documents, experiment)
    return _in_detail(output, scorer, _outcomes(name, output, scorer))


def compare(systems: Mapping[str, System], documents: Sequence[Document], experiment: Experiment) -> Comparison:
    scorer = _scorer(list(systems.values()), documents, experiment)
    outcomes = {name: _outcomes(name, system, scorer) for name, system in systems.items()}
    first = next(iter(systems))
    detail, rows = _in_detail(systems[first], scorer, outcomes[first]), scorer.rows_against(first, outcomes)
    differences = [own for own in zip(*outcomes.values(), strict=True) if len({it.predicted for it in own}) > 1]
    stages = {
        name: scores
        for name, system in systems.items()
        if isinstance(system, Model) and (scores := score_parsing(system, documents, experiment))
    }
    return Comparison(detail.provenance, rows, detail.baseline, detail, first, differences, stages)


def _scorer(systems: Sequence[System], documents: Sequence[Document], experiment: Experiment) -> Scorer:
    """The baseline is the first model's. Where there is none, it is cross-validated."""
    names = [f"model-{it.provenance.get('data')}" if isinstance(it, Model) else f"output-{it.digest}" for it in systems]
    models = [it for it in systems if isinstance(it, Model)]
    if len({(it.lang, it.config.labels) for it in models}) > 1:
        raise UsageError("the models differ in their language or their --labels: score them one at a time")
    if models:
        return replace(held_out.scorer_for(models[0], documents, experiment), split="/".join(names))
    dataset = build(documents, experiment.narrowed(replace(experiment, features="connective").config(documents)))
    rows, level = scored_rows(dataset, experiment.scored), dataset.config.cut(experiment.level)
    answers = np.empty(len(rows), object)
    for training, test in split(dataset.units(rows)[1], experiment.folds, experiment.seed):
        known = (dataset.examples[row] for row in rows[training if len(training) else test])
        counts = baseline.count(((it.form, it.gold) for it in known), {})
        answers[test] = baseline.commonest(counts, [dataset.examples[row].form for row in rows[test]], level)
    return Scorer(dataset, rows, experiment, "/".join(names), answers.tolist())


def _outcomes(name: str, system: System, scorer: Scorer) -> list[Outcome]:
    if isinstance(system, Model):
        held_out.note_overlap(system, scorer, f"model {name}")
        found = held_out.predictions_for(system, scorer.examples, scorer.experiment.level, scorer.experiment.jobs)
    else:
        found = [system.answers.get(id(it.relation)) for it in scorer.examples]
    if not any(found):
        raise DataError(f"{name} has a prediction for none of the scored relations. Check the data, and --type.")
    if missing := found.count(None):
        note("%s has no prediction for %d of the %s, scored as wrong.", name, missing, counted(len(found), "relation"))
    return held_out.outcomes_of(scorer, found)


def _in_detail(system: System, scorer: Scorer, outcomes: Sequence[Outcome]) -> Evaluation:
    if isinstance(system, Model):
        return replace(scorer.evaluation(outcomes, system.config.groups), model=system)
    return scorer.evaluation(outcomes, {})
