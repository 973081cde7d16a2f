"""The public functions for training and scoring. The command calls these too."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from dsense import senses
from dsense.document import Document
from dsense.errors import UsageError, check_choice
from dsense.evaluation import ablation, crossval
from dsense.evaluation.held_out import disrpt_score, score_model
from dsense.evaluation.results import Ablation, Evaluation
from dsense.evaluation.stages import score_stages
from dsense.features.recipe import plan
from dsense.lang.codes import language_code
from dsense.lang.detect import note_other_language
from dsense.model import Model
from dsense.notes import collecting
from dsense.results import Corpus, documents_of
from dsense.training.dataset import Dataset, build, chosen_type, narrowed_to
from dsense.training.parser import fit_parser
from dsense.training.sense_model import fit_model

Features = str | Iterable[str] | None


def _in_language(corpus: Corpus, lang: str | None) -> list[Document]:
    return [replace(document, lang=language_code(lang or document.lang)) for document in documents_of(corpus)]


def prepare(documents: Sequence[Document], features: Features, labels: str, attributes: str, jobs: int) -> Dataset:
    return build(documents, plan(documents, features, labels, attributes), jobs)


def fit(documents: Sequence[Document], dataset: Dataset, seed: int, jobs: int) -> Model:
    model, (stages, thresholds) = fit_model(dataset, seed, jobs), fit_parser(documents, jobs)
    return replace(model, stages={**model.stages, **stages}, thresholds=thresholds)


def train(
    documents: Corpus,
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
    documents: Corpus,
    *,
    level: int = 1,
    type: str | None = None,
    attributes: str | None = None,
    seed: int = 0,
    jobs: int = 1,
) -> Evaluation:
    """Score a model on annotations that it was not trained on."""
    check_choice("level", level, senses.LEVELS)
    if not isinstance(model, Model):
        raise UsageError("expected a model first: get one from dsense.load(path) or dsense.train(documents)")
    with collecting() as warnings:
        model = model.using(attributes)
        given = model.adopted(documents)
        note_other_language(given)
        type = chosen_type(given, type, model.recipe.labels)
        result = score_model(model, build(given, narrowed_to(model.recipe, type), jobs), type, level, seed)
        stages, disrpt = score_stages(model, given, type, level, jobs), disrpt_score(model, given, level, jobs)
    return replace(result, stages=stages, disrpt=disrpt).with_warnings(warnings)


def cross_validate(
    documents: Corpus,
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
    check_choice("level", level, senses.LEVELS)
    given = _in_language(documents, lang)
    type = chosen_type(given, type, labels)
    with collecting() as warnings:
        note_other_language(given)
        dataset = build(given, narrowed_to(plan(given, features, labels, attributes), type), jobs)
        return crossval.cross_validate(dataset, type, level, folds, repeats, seed, jobs).with_warnings(warnings)


def ablate(
    documents: Corpus,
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
    check_choice("level", level, senses.LEVELS)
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
