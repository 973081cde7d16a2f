"""The public functions for training and scoring. The command calls these too."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import chain
from os import PathLike
from typing import TYPE_CHECKING, Any

from dsense import formats, parallel
from dsense.core import sense_paths
from dsense.core.document import Document
from dsense.errors import DataError, UsageError, check_choice
from dsense.evaluation import ablation, crossval
from dsense.evaluation.held_out import disrpt_score, score_model
from dsense.evaluation.parsing import score_stages
from dsense.evaluation.results import Ablation, Evaluation
from dsense.features.config import plan
from dsense.lang import sentences_of
from dsense.lang.codes import language_code
from dsense.lang.detect import note_other_language
from dsense.maxent.archive import bundled_path
from dsense.model import Model
from dsense.model.relations import Documents, Relations, documents_of
from dsense.notes import collecting
from dsense.training.dataset import Dataset, build, chosen_type, narrowed_to
from dsense.training.discourse_parser import fit_parser
from dsense.training.senses import fit_model

if TYPE_CHECKING:
    import pandas as pd

Features = str | Iterable[str] | None


def _in_language(corpus: Documents, lang: str | None) -> list[Document]:
    return [replace(document, lang=language_code(lang or document.lang)) for document in documents_of(corpus)]


def prepare(documents: Sequence[Document], features: Features, labels: str, attributes: str, jobs: int) -> Dataset:
    return build(documents, plan(documents, features, labels, attributes), jobs)


def fit(documents: Sequence[Document], dataset: Dataset, seed: int, jobs: int) -> Model:
    model, (stages, thresholds) = fit_model(dataset, seed, jobs), fit_parser(documents, jobs)
    return replace(model, stages={**model.stages, **stages}, thresholds=thresholds)


def train(
    documents: Documents,
    *,
    features: Features = None,
    lang: str | None = None,
    labels: str = "senses",
    attributes: str = "derived",
    seed: int = 0,
    jobs: int = 1,
) -> Model:
    """Fit a model on every labelled relation, at all three levels. `cross_validate` tells how good it is."""
    given = _in_language(documents, lang)
    return fit(given, prepare(given, features, labels, attributes, jobs), seed, jobs)


def evaluate(
    model: Model,
    documents: Documents,
    *,
    level: int = 1,
    type: str | None = None,
    attributes: str | None = None,
    seed: int = 0,
    jobs: int = 1,
) -> Evaluation:
    """Score a model on annotations that it was not trained on."""
    check_choice("level", level, sense_paths.LEVELS)
    if not isinstance(model, Model):
        raise UsageError("expected a model first: get one from dsense.load(path) or dsense.train(documents)")
    with collecting() as warnings:
        model = model.using(attributes)
        given = model.adopted(documents)
        note_other_language(given)
        type = chosen_type(given, type, model.config.labels)
        result = score_model(model, build(given, narrowed_to(model.config, type), jobs), type, level, seed)
        stages, disrpt = score_stages(model, given, type, level, jobs), disrpt_score(model, given, level, jobs)
    return replace(result, stages=stages, disrpt=disrpt).with_warnings(warnings)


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
) -> Evaluation:
    """Score the senses of what `train` would fit, with folds grouped by document."""
    check_choice("level", level, sense_paths.LEVELS)
    given = _in_language(documents, lang)
    type = chosen_type(given, type, labels)
    with collecting() as warnings:
        note_other_language(given)
        dataset = build(given, narrowed_to(plan(given, features, labels, attributes), type), jobs)
        return crossval.cross_validate(dataset, type, level, folds, repeats, seed, jobs).with_warnings(warnings)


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
) -> Ablation:
    """Cross-validate each group added to the connective, crossed with it, and left out, and test each difference."""
    check_choice("level", level, sense_paths.LEVELS)
    given = _in_language(documents, lang)
    with collecting() as warnings:
        note_other_language(given)
        return ablation.ablate(
            given,
            features=features,
            labels=labels,
            attributes=attributes,
            type=chosen_type(given, type, labels),
            level=level,
            protocol=protocol,
            folds=folds,
            repeats=repeats,
            seed=seed,
            jobs=jobs,
        ).with_warnings(warnings)


def write(documents: Documents, path: str | PathLike[str], *, force: bool = False) -> None:
    """Write in the format of the path's extension. Only `force` replaces a person's work, and nothing an input."""
    formats.write(documents_of(documents), path, force=force)


def to_dataframe(documents: Documents) -> "pd.DataFrame":
    """One row per relation."""
    return Relations(documents_of(documents)).to_dataframe()


def from_records(rows: "pd.DataFrame | Iterable[Mapping[str, Any]]", lang: str = "tr") -> list[Document]:
    """Documents from flat records with at least `connective`, `arg1` and `arg2`."""
    if hasattr(rows, "to_dict"):
        rows = rows.astype(object).where(rows.notna(), None).to_dict("records")  # type: ignore[union-attr,assignment]
    return formats.from_records(rows, lang=lang)  # type: ignore[arg-type]


def sample() -> list[Document]:
    """One short annotated text to try things on. It is model-labelled, and the bundled model never saw it."""
    return formats.read(bundled_path("sample"))


def analysed(document: Document) -> Document:
    sentences = sentences_of(document)
    if sentences is None:
        raise DataError(f"dsense cannot analyse '{document.lang}'. Use a UD parser such as UDPipe or Stanza.")
    return replace(document, sentences=sentences)


def analyze(text: str) -> Document:
    """Turkish text with its UD tokens in `sentences`."""
    return analysed(Document("text", text.replace("\r\n", "\n")))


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
