"""The commands that score: evaluate and ablate."""

import sys
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from dsense.atomic import refuse_to_lose
from dsense.cli import inputs, options
from dsense.errors import UsageError

if TYPE_CHECKING:
    from dsense.evaluation.results import Ablation, Evaluation
    from dsense.model import Model


def report_files(report: Path | None) -> list[Path]:
    """Refuses an unknown format at once, before the long work."""
    if report is None:
        return []
    from dsense.report import files_at_stake

    return files_at_stake(report)


def check_report(report: Path | None, force: bool) -> None:
    """Refuses a person's file at once, before the long work."""
    if report and not force:
        refuse_to_lose(report)


def present(
    result: "Evaluation | Ablation", as_json: bool, report: Path | None, force: bool, model: "Model | None" = None
) -> None:
    """The report comes first, so that it is there even if nobody reads the output to its end."""
    from dsense.evaluation.results import Evaluation
    from dsense.report import score_tables
    from dsense.report.render import terminal

    if report:
        from dsense.report import write_report

        write_report(replace(result, model=model) if isinstance(result, Evaluation) else result, report, force=force)
    if as_json:
        inputs.print_json(result.to_dict())
    else:
        shown = (
            score_tables.evaluation_tables(result)
            if isinstance(result, Evaluation)
            else score_tables.ablation_tables(result)
        )
        terminal.print_tables(shown, result.setting.signature)
        # Notes go to standard error, which a file of results would lack.
        for warning in () if sys.stdout.isatty() else result.setting.warnings:
            click.echo(f"Warning: {warning}")


@click.command()
@options.data
@options.model
@click.option("--cv", is_flag=True, help="Cross-validate on DATA instead of scoring a saved model.")
@options.level
@options.relation_type
@options.as_json
@options.report
@options.force
@options.features
@options.labels
@options.attributes
@options.model_lang
@options.folds
@options.repeats
@options.seed
@options.encoding
@options.jobs
def evaluate(
    data: tuple[str, ...],
    model_path: str | None,
    cv: bool,
    as_json: bool,
    report: Path | None,
    force: bool,
    features: tuple[str, ...] | None,
    labels: str | None,
    attributes: str | None,
    lang: str | None,
    folds: int,
    repeats: int,
    encoding: str | None,
    **scoring: Any,
) -> None:
    """Score a model on annotated relations.

    --features, --folds and --repeats apply with --cv.
    """
    from dsense import api

    if cv:
        if model_path:
            raise UsageError("--cv trains its own models: leave out --model")
        model, documents = None, inputs.read_data(data, lang or "tr", encoding, report_files(report))
        check_report(report, force)
        sources: dict[str, Any] = {"labels": labels or "senses", "attributes": attributes or "derived"}
        result = api.cross_validate(documents, features=features, folds=folds, repeats=repeats, **sources, **scoring)
    else:
        model = inputs.open_model(model_path, lang, report_files(report))
        if labels not in (None, model.config.labels):
            raise UsageError(f"the model was not trained with --labels {labels}: name one that was, or add --cv")
        if features or repeats > 1:
            raise UsageError("a saved model has its own features and is scored once: add --cv to cross-validate")
        documents = inputs.read_data(data, model.lang, encoding, report_files(report))
        result = api.evaluate(model, documents, attributes=attributes, **scoring)
    present(result, as_json, report, force, model)


@click.command()
@options.data
@options.level
@options.relation_type
@click.option(
    "--protocol",
    type=click.Choice(["documents", "thesis"]),
    default="documents",
    show_default=True,
    help="Folds by document, or the thesis's tensed clauses, pairs seen five times and 80/20 split.",
)
@options.as_json
@options.report
@options.force
@options.features
@options.labels
@options.attributes
@options.lang
@options.folds
@options.repeats
@options.seed
@options.encoding
@options.jobs
def ablate(
    data: tuple[str, ...],
    as_json: bool,
    report: Path | None,
    force: bool,
    labels: str | None,
    attributes: str | None,
    lang: str,
    encoding: str | None,
    **scoring: Any,
) -> None:
    """Find which feature groups matter.

    Gives the thesis's nine rows, then each group left out, and tests every row against the connective alone.
    """
    from dsense import api

    documents = inputs.read_data(data, lang, encoding, report_files(report))
    check_report(report, force)
    result = api.ablate(documents, labels=labels or "senses", attributes=attributes or "derived", **scoring)
    present(result, as_json, report, force)
