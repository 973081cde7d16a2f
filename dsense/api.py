"""The public functions that have no home of their own. Training and scoring are imported only when they are used."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from os import PathLike
from typing import TYPE_CHECKING, Any

from dsense import formats
from dsense import lang as languages
from dsense.core.document import Document, typed_text
from dsense.errors import UsageError
from dsense.keywords import documented
from dsense.maxent.archive import bundled_path
from dsense.model import Model
from dsense.model.relations import Documents, Relations, documents_of
from dsense.notes import collecting

if TYPE_CHECKING:
    import pandas as pd

    from dsense.evaluation.results import Ablation, Comparison, Evaluation

Features = str | Iterable[str] | None
File = str | PathLike[str]
Base = Model | File | None
System = Model | File | Documents
"""A model or its name, or another system's predictions or their file."""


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
    from dsense.evaluation.full_model import fit, training_set
    from dsense.evaluation.preparation import prepared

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
    from dsense.annotation.systems import open_systems
    from dsense.evaluation import comparison, held_out

    if isinstance(documents, Model):
        raise UsageError("expected a model first: get one from dsense.load(path) or dsense.train(documents)")
    if isinstance(model, list | tuple) and any(isinstance(it, Model | str | PathLike) for it in model):
        raise UsageError("evaluate takes one model: give several to dsense.compare")
    name = "The file of predictions"
    with collecting() as warnings:
        systems, given, experiment = open_systems(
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
    from dsense.annotation.systems import open_systems, told_apart
    from dsense.evaluation import comparison

    if isinstance(models, str) or not isinstance(models, Sequence | Mapping) or len(models) < 2:
        raise UsageError("compare takes a list or a dict of at least two models: give a single one to evaluate")
    if not isinstance(models, Mapping):
        names = [str(it) if isinstance(it, str | PathLike) else f"system {at}" for at, it in enumerate(models, 1)]
        models = dict(zip(told_apart(names), models, strict=True))
    with collecting() as warnings:
        found = open_systems(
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
    from dsense.evaluation.preparation import prepared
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
    from dsense.evaluation.preparation import prepared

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


def analysed(documents: Sequence[Document]) -> list[Document]:
    found = languages.sentences_of_each(documents)
    return [replace(it, sentences=sentences) for it, sentences in zip(documents, found, strict=True)]


def analyze(text: str) -> Document:
    """Turkish text with its UD tokens in `sentences`."""
    return analysed([typed_text(text)])[0]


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
