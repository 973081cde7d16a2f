"""The public functions that have no home of their own. Training and scoring are imported only when they are used."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import chain
from os import PathLike
from typing import TYPE_CHECKING, Any

from dsense import formats, parallel
from dsense import lang as languages
from dsense.core.document import Document, typed_text
from dsense.errors import UsageError
from dsense.keywords import documented
from dsense.maxent.archive import bundled_path
from dsense.model.relations import Documents, Relations, documents_of
from dsense.notes import collecting

if TYPE_CHECKING:
    import pandas as pd

    from dsense.evaluation.experiment import Experiment
    from dsense.evaluation.results import Ablation, Evaluation
    from dsense.model import Model
    from dsense.training.dataset import Dataset

Features = str | Iterable[str] | None


def prepared(
    documents: Documents, lang: str | None, *settings: Any, **named: Any
) -> "tuple[list[Document], Experiment]":
    from dsense.evaluation.experiment import Experiment

    given = [replace(document, lang=languages.get(lang or document.lang).code) for document in documents_of(documents)]
    languages.note_other_language(given)
    return given, Experiment(*settings, **named).on(given)


def fit(documents: Sequence[Document], dataset: "Dataset", experiment: "Experiment") -> "Model":
    """The sense classifier, with a discourse parser if the documents can teach one."""
    from dsense.training.discourse_parser import fit_parser
    from dsense.training.senses import fit_model

    model = fit_model(dataset, experiment.seed, experiment.jobs)
    weights, settings, edges = fit_parser(documents, experiment.jobs)
    return replace(model, weights={**model.weights, **weights}, parser_settings=settings, argument_weights=edges)


@documented
def train(
    documents: Documents,
    *,
    features: Features = None,
    lang: str | None = None,
    labels: str = "senses",
    attributes: str = "derived",
    seed: int = 0,
    jobs: int = 1,
) -> "Model":
    """Fit a model on every labelled relation, at all three levels. `cross_validate` tells how good it is."""
    from dsense.training.dataset import build

    given, experiment = prepared(
        documents, lang, features=features, labels=labels, attributes=attributes, seed=seed, jobs=jobs
    )
    return fit(given, build(given, experiment.config(given), jobs), experiment)


@documented
def evaluate(
    model: "Model",
    documents: Documents,
    *,
    level: int = 1,
    type: str | None = None,
    attributes: str | None = None,
    seed: int = 0,
    jobs: int = 1,
) -> "Evaluation":
    """Score a model on annotations that it was not trained on."""
    from dsense.evaluation import held_out
    from dsense.model import Model

    if not isinstance(model, Model):
        raise UsageError("expected a model first: get one from dsense.load(path) or dsense.train(documents)")
    with collecting() as warnings:
        model = model.using(attributes)
        settings = {"labels": model.config.labels, "type": type, "level": level, "seed": seed, "jobs": jobs}
        return held_out.evaluate(model, *prepared(model.adopted(documents), None, **settings)).with_warnings(warnings)


@documented
def cross_validate(
    documents: Documents,
    *,
    features: Features = None,
    lang: str | None = None,
    labels: str = "senses",
    attributes: str = "derived",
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
            documents, lang, features, labels, attributes, type, level, folds, repeats, seed, jobs
        )
        dataset = build(given, experiment.narrowed(experiment.config(given)), jobs)
        return crossval.cross_validate(dataset, experiment).with_warnings(warnings)


@documented
def ablate(
    documents: Documents,
    *,
    features: Features = None,
    lang: str | None = None,
    labels: str = "senses",
    attributes: str = "derived",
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
            documents, lang, features, labels, attributes, type, level, folds, repeats, seed, jobs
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
    from dsense.features.extract import derive_attributes, parts
    from dsense.features.groups.annotated import attribute_name

    given = documents_of(documents)
    tasks = [(part,) for part in parts(given)]
    found = chain.from_iterable(list(parallel.run(derive_attributes, tasks, jobs, "Deriving features")))

    def merged(own: Mapping[str, object]) -> dict[str, object]:
        kept = {f"annotated_{name}" if attribute_name(name) else name: value for name, value in own.items()}
        # On a second pass the user's values are already set aside, and must win over our earlier ones.
        return kept | {name: own[name] for name in own if name.startswith("annotated_")} | dict(next(found))

    return Relations(
        replace(document, relations=tuple([replace(it, columns=merged(it.columns)) for it in document.relations]))
        for document in given
    )
