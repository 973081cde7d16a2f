"""Scores a trained model on annotated data."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

import numpy as np

from dsense.core import sense_paths
from dsense.core.document import Document, Prediction
from dsense.evaluation.experiment import Experiment
from dsense.evaluation.parsing import score_parsing
from dsense.evaluation.results import Evaluation, Outcome
from dsense.evaluation.scorer import Scorer, scored_rows
from dsense.features import columns
from dsense.formats.disrpt.writer import predicted_label
from dsense.formats.relation_fields import origin_in
from dsense.model import Model
from dsense.notes import note
from dsense.senses import baseline
from dsense.training.dataset import Example, build
from dsense.training.senses import by_family, trained_on_by

NO_ANSWER = "(no answer)"


def evaluate(model: Model, documents: Sequence[Document], experiment: Experiment) -> Evaluation:
    scorer = scorer_for(model, documents, experiment)
    note_overlap(model, scorer)
    columns.note_missing(model.config.columns, [it.relation for it in scorer.dataset.examples])
    result = scorer.evaluation(outcomes_of(scorer, stored_predictions(model, scorer)), model.config.groups)
    stages, disrpt = score_parsing(model, documents, experiment), _disrpt_score(model, documents, experiment)
    return replace(result, model=model, stages=stages, disrpt=disrpt)


def scorer_for(model: Model, documents: Sequence[Document], experiment: Experiment) -> Scorer:
    """The relations have the model's features, and the baseline comes from its training data."""
    dataset = build(documents, experiment.narrowed(model.config), experiment.jobs)
    rows, cut = scored_rows(dataset, experiment.scored), dataset.config.cut(experiment.level)
    answers = np.empty(len(dataset.examples), object)
    for family, own in by_family(dataset, rows).items():
        answers[own] = baseline.commonest(model.counts[family], [dataset.examples[row].form for row in own], cut)
    return Scorer(dataset, rows, experiment, f"model-{model.provenance.get('data')}", answers[rows].tolist())


def stored_predictions(model: Model, scorer: Scorer) -> list[Prediction | None]:
    """For a scorer whose features include the model's own."""
    examples = scorer.examples
    return model.classify([it.relation for it in examples], [it.row for it in examples], scorer.experiment.level, False)


def predictions_for(model: Model, examples: Sequence[Example], level: int, jobs: int) -> list[Prediction | None]:
    """From features of the model's own, whatever those of the examples are."""
    runs = [list(run) for _, run in groupby(examples, lambda it: id(it.document))]
    documents = [replace(run[0].document, relations=tuple([it.relation for it in run])) for run in runs]
    predicted = model.predict(documents, level=level, jobs=jobs).documents
    return [it.prediction for document in predicted for it in document.relations]


def outcomes_of(scorer: Scorer, predictions: Sequence[Prediction | None]) -> list[Outcome]:
    """A missing prediction is wrong."""
    given, level = [it or Prediction(NO_ANSWER, 0.0) for it in predictions], scorer.level
    if level is None and {it.sense for it in given}.isdisjoint(label for it in scorer.examples for label in it.gold):
        note(
            "No predicted label, such as %r, occurs in this data, which has %r. Is it from another DISRPT release?",
            *(given[0].sense, scorer.examples[0].gold[0]),
        )
    return scorer.outcomes([sense_paths.cut(it.sense, level) for it in given], [it.confidence for it in given])


def note_overlap(model: Model, scorer: Scorer, name: str = "model", remedy: str = "Cross-validate instead") -> None:
    trained_on = {id(document) for document in trained_on_by(model, scorer.dataset.documents)}
    if seen := {it.text for it in scorer.examples if id(it.document) in trained_on}:
        texts = len({it.text for it in scorer.examples})
        which = f"{len(seen)} of these {texts} texts" if texts > 1 else "this text"
        note("The %s was trained on %s, so its scores here are too high. %s.", name, which, remedy)


def _disrpt_score(model: Model, documents: Sequence[Document], experiment: Experiment) -> dict[str, float] | None:
    """DISRPT's scorer compares the `label` of every row letter for letter, whatever its type, and masked or not."""
    given = [it for document in documents for it in document.relations]
    if not all(origin_in("rels", it) for it in given) or not any(it.label for it in given):
        return None
    found = model.predict(documents, level=experiment.level, jobs=experiment.jobs).documents
    predicted = [it for document in found for it in document.relations]
    return {"accuracy": sum(it.label == predicted_label(it) for it in predicted) / len(predicted), "n": len(predicted)}
