"""Trains the model that an experiment describes: its senses, and its parser."""

from collections.abc import Sequence
from dataclasses import replace

from dsense.core.document import Document
from dsense.evaluation.experiment import Experiment
from dsense.model import Model
from dsense.parser.gold import is_annotated_text
from dsense.training.dataset import Dataset, build
from dsense.training.discourse_parser import fit_parser
from dsense.training.senses import fit_model


def training_set(documents: Sequence[Document], experiment: Experiment) -> Dataset:
    """With a base it may be empty, since a text with only rejections still teaches the parser."""
    base = experiment.base
    may_be_empty = bool(base and base.parser.finds_connectives and any(map(is_annotated_text, documents)))
    dataset = build(documents, experiment.config(documents), experiment.jobs, may_be_empty)
    dataset.check_columns(base)
    return dataset


def fit(documents: Sequence[Document], dataset: Dataset, experiment: Experiment) -> Model:
    """The sense classifier, with a discourse parser if the documents or the base have one to give."""
    model = fit_model(dataset, experiment.seed, experiment.jobs, experiment.base)
    weights, settings, edges = fit_parser(documents, experiment.jobs, experiment.base)
    model = replace(model, weights={**model.weights, **weights}, parser_settings=settings, argument_weights=edges)
    return model if experiment.base else model.listing(experiment.connectives)
