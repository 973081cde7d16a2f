"""Scores a trained model on annotated data."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from dsense.core.document import Document
from dsense.evaluation.experiment import Experiment
from dsense.evaluation.parsing import score_parsing
from dsense.evaluation.results import Evaluation
from dsense.evaluation.scorer import Scorer, scored_rows
from dsense.formats.disrpt.writer import predicted_label
from dsense.formats.relation_fields import origin_in
from dsense.model import Model
from dsense.notes import note
from dsense.senses import baseline
from dsense.training.dataset import Dataset, Example, build
from dsense.training.senses import by_family, trained_on_by


def evaluate(model: Model, documents: Sequence[Document], experiment: Experiment) -> Evaluation:
    result = _score_senses(model, build(documents, experiment.narrowed(model.config), experiment.jobs), experiment)
    return replace(
        result, stages=score_parsing(model, documents, experiment), disrpt=_disrpt_score(model, documents, experiment)
    )


def _score_senses(model: Model, dataset: Dataset, experiment: Experiment) -> Evaluation:
    level = experiment.level
    rows, cut = scored_rows(dataset, experiment.scored), dataset.config.cut(level)
    examples = [dataset.examples[row] for row in rows]
    _note_overlap(model, dataset, examples)
    answers = np.empty(len(dataset.examples), object)
    for family, own in by_family(dataset, rows).items():
        answers[own] = baseline.commonest(model.counts[family], [dataset.examples[row].form for row in own], cut)
    found = model.classify([it.relation for it in examples], [it.row for it in examples], level, False)
    predictions = list(filter(None, found))
    if cut is None and {it.sense for it in predictions}.isdisjoint(label for it in examples for label in it.gold):
        note(
            "No predicted label, such as %r, occurs in this data, which has %r. Is it from another DISRPT release?",
            *(predictions[0].sense, examples[0].gold[0]),
        )
    split = f"model-{model.provenance.get('data')}"
    scorer = Scorer(dataset, rows, experiment, split, answers[rows].tolist())
    outcomes = scorer.outcomes([it.sense for it in predictions], [it.confidence for it in predictions])
    return replace(scorer.evaluation(outcomes, model.config.groups), model=model)


def _note_overlap(model: Model, dataset: Dataset, scored: Sequence[Example]) -> None:
    texts = {it.text for it in scored}
    trained_on = {id(document) for document in trained_on_by(model, dataset.documents)}
    if seen := {it.text for it in scored if id(it.document) in trained_on}:
        note(
            "The model was trained on %d of these %d texts, so its scores here are too high. Cross-validate instead.",
            *(len(seen), len(texts)),
        )


def _disrpt_score(model: Model, documents: Sequence[Document], experiment: Experiment) -> dict[str, float] | None:
    """DISRPT's scorer compares the `label` of every row letter for letter, whatever its type, and masked or not."""
    given = [it for document in documents for it in document.relations]
    if not all(origin_in("rels", it) for it in given) or not any(it.label for it in given):
        return None
    found = model.predict(documents, level=experiment.level, jobs=experiment.jobs).documents
    predicted = [it for document in found for it in document.relations]
    return {"accuracy": sum(it.label == predicted_label(it) for it in predicted) / len(predicted), "n": len(predicted)}
