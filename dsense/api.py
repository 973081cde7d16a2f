"""The public functions that have no home of their own. Training and scoring are imported only when they are used."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from dsense import formats
from dsense import lang as languages
from dsense.core.document import Document, typed_text
from dsense.errors import UsageError
from dsense.formats.discovery import EXTENSIONS
from dsense.formats.relation_fields import with_own_labels
from dsense.keywords import documented
from dsense.maxent.archive import bundled_path, unless_model
from dsense.model import Model, load
from dsense.model.connective_list import read_connectives
from dsense.model.relations import Documents, Relations, documents_of
from dsense.notes import collecting

if TYPE_CHECKING:
    import pandas as pd

    from dsense.evaluation.comparison import Output
    from dsense.evaluation.experiment import Experiment
    from dsense.evaluation.results import Ablation, Comparison, Evaluation
    from dsense.training.dataset import Dataset

Features = str | Iterable[str] | None
File = str | PathLike[str]
Base = Model | File | None
System = Model | File | Documents
"""A model or its name, or another system's predictions or their file."""


def prepared(
    documents: Documents,
    lang: str | None,
    base: Base = None,
    connectives: File | None = None,
    *fields: Any,
    **named: Any,
) -> "tuple[list[Document], Experiment]":
    """The other arguments are an `Experiment`'s. One that is None takes the base's value, or else its default."""
    from dsense.evaluation.experiment import Experiment

    named |= zip(Experiment.__match_args__, fields, strict=False)
    settings = {name: value for name, value in named.items() if value is not None}
    given = [replace(it, lang=languages.checked(lang) or it.lang) for it in documents_of(documents)]
    if base is None:
        codes = [languages.get(it.lang).code for it in given]
        listed = read_connectives(connectives, codes[0]) if connectives is not None and given else ()
        given = [replace(it, lang=code, lexicon=listed) for it, code in zip(given, codes, strict=True)]
    else:
        base = _model(base).with_connectives(connectives)
        if others := {it.lang for it in given if it.lang and languages.get(it.lang).code != base.lang}:
            raise UsageError(f"the base is for '{base.lang}', not '{min(others)}': name another, or leave it out")
        base = _set_up(base, settings)
        given, listed = base.adopted(given), base.config.connectives
        settings |= {"labels": base.config.labels, "attributes": base.config.attributes}
    if settings.get("labels") == "disrpt":
        given = list(map(with_own_labels, given))
    languages.note_other_language(given)
    return given, Experiment(base=base, connectives=listed, **settings).on(given)


def _model(given: Model | File) -> Model:
    if not isinstance(given, Model | str | PathLike):
        raise UsageError("expected a model: give `bundled`, a path, or one from dsense.load or dsense.train")
    return given if isinstance(given, Model) else load(given)


def _set_up(model: Model, settings: Mapping[str, Any]) -> Model:
    if (labels := settings.get("labels")) not in (None, model.config.labels):
        raise UsageError(f"the model was not trained with --labels {labels}: name one that was, or train anew")
    return model.using(settings.get("attributes"))


def training_set(documents: Sequence[Document], experiment: "Experiment") -> "Dataset":
    """With a base it may be empty, since a text with only rejections still teaches the parser."""
    from dsense.parser.gold import is_annotated_text
    from dsense.training.dataset import build

    base = experiment.base
    may_be_empty = bool(base and base.parser.finds_connectives and any(map(is_annotated_text, documents)))
    dataset = build(documents, experiment.config(documents), experiment.jobs, may_be_empty)
    dataset.check_columns(base)
    return dataset


def fit(documents: Sequence[Document], dataset: "Dataset", experiment: "Experiment") -> Model:
    """The sense classifier, with a discourse parser if the documents or the base have one to give."""
    from dsense.training.discourse_parser import fit_parser
    from dsense.training.senses import fit_model

    model = fit_model(dataset, experiment.seed, experiment.jobs, experiment.base)
    weights, settings, edges = fit_parser(documents, experiment.jobs, experiment.base)
    model = replace(model, weights={**model.weights, **weights}, parser_settings=settings, argument_weights=edges)
    return model if experiment.base else model.listing(experiment.connectives)


@documented
def train(
    documents: Documents,
    *,
    base: Base = None,
    connectives: File | None = None,
    features: Features = None,
    lang: str | None = None,
    labels: str | None = None,
    attributes: str | None = None,
    seed: int = 0,
    jobs: int = 1,
) -> Model:
    """Fit a model on every labelled relation, at all three levels. `cross_validate` tells how good it is."""
    given, experiment = prepared(
        documents,
        lang,
        base,
        connectives,
        features=features,
        labels=labels,
        attributes=attributes,
        seed=seed,
        jobs=jobs,
    )
    return fit(given, training_set(given, experiment), experiment)


def is_model(path: File) -> bool:
    """Whether a name stands for a model, and not for a file or a folder of predictions."""
    own = Path(path)
    if path == "bundled" or (own.is_file() and unless_model(own) is None):
        return True
    return not (own.is_dir() or path == "-" or own.suffix.lower() in EXTENSIONS)


def told_apart(names: Sequence[str]) -> list[str]:
    return [f"{name} ({names[:at].count(name) + 1})" if name in names[:at] else name for at, name in enumerate(names)]


def _systems(
    named: Mapping[str, System], documents: Documents, connectives: File | None, **settings: Any
) -> "tuple[dict[str, Model | Output], list[Document], Experiment]":
    from dsense.annotation.system_output import output_in

    models = {
        name: _set_up(_model(it), settings).with_connectives(connectives)
        for name, it in named.items()
        if isinstance(it, Model) or (isinstance(it, str | PathLike) and is_model(it))
    }
    first = next(iter(models.values()), None)
    if first:
        documents, settings = first.adopted(documents), settings | {"labels": first.config.labels, "attributes": None}
    given, experiment = prepared(documents, None, **settings)
    systems: dict[str, Model | Output] = {}
    for name, it in named.items():
        if isinstance(it, Model) or name in models:
            systems[name] = models[name]
        else:
            predicted = (
                formats.read(it, lang=first.lang if first else None)
                if isinstance(it, str | PathLike)
                else documents_of(it)
            )
            systems[name] = output_in(name, predicted, given, experiment.labels == "disrpt")
    return systems, given, experiment


@documented
def evaluate(
    model: System,
    documents: Documents,
    *,
    level: int = 1,
    type: str | None = None,
    labels: str | None = None,
    attributes: str | None = None,
    connectives: File | None = None,
    seed: int = 0,
    jobs: int = 1,
) -> "Evaluation":
    """Score a model on annotations that it was not trained on. Another system's predictions may stand in for it."""
    from dsense.evaluation import comparison, held_out

    if isinstance(documents, Model):
        raise UsageError("expected a model first: get one from dsense.load(path) or dsense.train(documents)")
    if isinstance(model, list | tuple) and any(isinstance(it, Model | str | PathLike) for it in model):
        raise UsageError("evaluate takes one model: give several to dsense.compare")
    name = "The file of predictions"
    with collecting() as warnings:
        systems, given, experiment = _systems(
            {name: model},
            documents,
            connectives,
            level=level,
            type=type,
            labels=labels,
            attributes=attributes,
            seed=seed,
            jobs=jobs,
        )
        if isinstance(system := systems[name], Model):
            return held_out.evaluate(system, given, experiment).with_warnings(warnings)
        return comparison.evaluate_output(name, system, given, experiment).with_warnings(warnings)


@documented
def compare(
    models: Sequence[System] | Mapping[str, System],
    documents: Documents,
    *,
    level: int = 1,
    type: str | None = None,
    labels: str | None = None,
    attributes: str | None = None,
    connectives: File | None = None,
    seed: int = 0,
    jobs: int = 1,
) -> "Comparison":
    """Test each model, or each system's predictions, against the first. A dict gives them their names."""
    from dsense.evaluation import comparison

    if isinstance(models, str) or not isinstance(models, Sequence | Mapping) or len(models) < 2:
        raise UsageError("compare takes a list or a dict of at least two models: give a single one to evaluate")
    if not isinstance(models, Mapping):
        names = [str(it) if isinstance(it, str | PathLike) else f"system {at}" for at, it in enumerate(models, 1)]
        models = dict(zip(told_apart(names), models, strict=True))
    with collecting() as warnings:
        found = _systems(
            models,
            documents,
            connectives,
            level=level,
            type=type,
            labels=labels,
            attributes=attributes,
            seed=seed,
            jobs=jobs,
        )
        return comparison.compare(*found).with_warnings(warnings)


@documented
def cross_validate(
    documents: Documents,
    *,
    base: Base = None,
    connectives: File | None = None,
    features: Features = None,
    lang: str | None = None,
    labels: str | None = None,
    attributes: str | None = None,
    level: int = 1,
    type: str | None = None,
    folds: int = 5,
    repeats: int = 1,
    seed: int = 0,
    jobs: int = 1,
) -> "Evaluation":
    """Score the senses of what `train` would fit, with folds grouped by document."""
    from dsense.evaluation import crossval
    from dsense.training.dataset import build

    with collecting() as warnings:
        given, experiment = prepared(
            documents, lang, base, connectives, features, labels, attributes, type, level, folds, repeats, seed, jobs
        )
        dataset = build(given, experiment.narrowed(experiment.config(given)), jobs)
        dataset.check_columns(experiment.base)
        return crossval.cross_validate(dataset, experiment).with_warnings(warnings)


@documented
def ablate(
    documents: Documents,
    *,
    base: Base = None,
    connectives: File | None = None,
    features: Features = None,
    lang: str | None = None,
    labels: str | None = None,
    attributes: str | None = None,
    level: int = 1,
    type: str | None = None,
    protocol: str = "documents",
    folds: int = 5,
    repeats: int = 1,
    seed: int = 0,
    jobs: int = 1,
) -> "Ablation":
    """Cross-validate each group added to the connective, crossed with it, and left out, and test each difference."""
    from dsense.evaluation import ablation

    with collecting() as warnings:
        given, experiment = prepared(
            documents, lang, base, connectives, features, labels, attributes, type, level, folds, repeats, seed, jobs
        )
        return ablation.ablate(given, experiment, protocol).with_warnings(warnings)


@documented
def write(documents: Documents, path: str | PathLike[str], *, force: bool = False) -> None:
    """Write in the format of the path's extension. Only `force` replaces a person's work, and nothing an input."""
    formats.write(documents_of(documents), path, force=force)


def to_dataframe(documents: Documents) -> "pd.DataFrame":
    """One row per relation."""
    return Relations(documents_of(documents)).to_dataframe()


@documented
def from_records(rows: "pd.DataFrame | Iterable[Mapping[str, Any]]", lang: str | None = None) -> list[Document]:
    """Documents from flat records with at least `connective`, `arg1` and `arg2`."""
    if hasattr(rows, "to_dict"):
        rows = rows.astype(object).where(rows.notna(), None).to_dict("records")  # type: ignore[union-attr,assignment]
    return formats.from_records(rows, lang=lang)  # type: ignore[arg-type]


def sample() -> list[Document]:
    """One short annotated text to try things on. It is model-labelled, and the bundled model never saw it."""
    return formats.read(bundled_path("sample"))


def analysed(document: Document) -> Document:
    return replace(document, sentences=languages.get(document.lang).sentences_of(document))


def analyze(text: str) -> Document:
    """Turkish text with its UD tokens in `sentences`."""
    return analysed(typed_text(text))


@documented
def feature_table(documents: Documents, *, jobs: int = 1) -> Relations:
    """The relations with the thesis's attributes derived from the text. A user's own move to `annotated_…`."""
    from dsense.features.batches import in_batches
    from dsense.features.extract import derive_attributes
    from dsense.features.groups.annotated import attribute_name

    given = documents_of(documents)
    found = iter(list(in_batches(derive_attributes, given, jobs, "Deriving features")))

    def merged(own: Mapping[str, object]) -> dict[str, object]:
        kept = {f"annotated_{name}" if attribute_name(name) else name: value for name, value in own.items()}
        # On a second pass the user's values are already set aside, and must win over our earlier ones.
        return kept | {name: own[name] for name in own if name.startswith("annotated_")} | dict(next(found))

    return Relations(
        replace(document, relations=tuple([replace(it, columns=merged(it.columns)) for it in document.relations]))
        for document in given
    )
