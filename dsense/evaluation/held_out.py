"""Scores a trained model on annotated data."""

import logging
from dataclasses import replace

import numpy as np

from dsense import lookup
from dsense.evaluation.results import Evaluation
from dsense.evaluation.trial import Trial, scored_rows
from dsense.features.extraction import Row
from dsense.model import Model
from dsense.training.dataset import Dataset
from dsense.training.folds import fingerprint
from dsense.training.sense_model import by_family, level_for


def score_model(model: Model, dataset: Dataset, type: str, level: int, seed: int) -> Evaluation:
    rows, cut = scored_rows(dataset, type), level_for(dataset, level)
    examples = [dataset.examples[row] for row in rows]
    _note_overlap(model, dataset)
    answers = np.empty(len(dataset.examples), object)
    for family, own in by_family(dataset, rows).items():
        answers[own] = lookup.commonest(model.counts[family], [dataset.examples[row].form for row in own], cut)
    found = model.classify(
        [it.relation for it in examples], [Row(it.form, it.features) for it in examples], level, False
    )
    predictions = list(filter(None, found))
    if cut is None and {it.sense for it in predictions}.isdisjoint(label for it in examples for label in it.gold):
        logging.getLogger("dsense").warning(
            "No predicted label, such as %r, occurs in this data, which has %r. Is it from another DISRPT release?",
            *(predictions[0].sense, examples[0].gold[0]),
        )
    split = f"model-{model.provenance.get('data')}"
    trial = Trial(dataset, rows, type, cut, split, 1, seed, answers[rows].tolist())
    outcomes = trial.outcomes([it.sense for it in predictions], [it.confidence for it in predictions])
    return replace(trial.evaluation(outcomes, model.recipe.groups), model=model)


def _note_overlap(model: Model, dataset: Dataset) -> None:
    texts = set(map(fingerprint, dataset.documents))
    if seen := len(texts.intersection(model.provenance["texts"])):
        logging.getLogger("dsense").warning(
            "The model was trained on %d of these %d texts, so its scores here are too high. Cross-validate instead.",
            *(seen, len(texts)),
        )
