"""The evaluate command."""

from pathlib import Path
from typing import Any

import click

from dsense.cli import inputs, options
from dsense.cli.outputs import check_report, present, report_files
from dsense.errors import UsageError


@click.command()
@options.data
@options.model
@click.option("--cv", is_flag=True, help="Cross-validate on DATA instead of scoring a saved model.")
@options.experiment
@options.as_json
@options.report
@options.force
@options.model_lang
@options.encoding
def evaluate(
    data: tuple[str, ...],
    model_path: str | None,
    cv: bool,
    as_json: bool,
    report: Path | None,
    force: bool,
    lang: str | None,
    encoding: str | None,
    **settings: Any,
) -> None:
    """Score a model on annotated relations.

    --features, --folds and --repeats apply with --cv.
    """
    from dsense import api

    if cv and model_path:
        raise UsageError("--cv trains its own models: leave out --model")
    model = None if cv else inputs.open_model(model_path, lang, report_files(report))
    if model:
        labels, features, repeats, _ = map(settings.pop, ("labels", "features", "repeats", "folds"))
        if labels not in (None, model.config.labels):
            raise UsageError(f"the model was not trained with --labels {labels}: name one that was, or add --cv")
        if features or repeats > 1:
            raise UsageError("a saved model has its own features and is scored once: add --cv to cross-validate")
    documents = inputs.read_data(data, model.lang if model else lang, encoding, report_files(report))
    check_report(report, force)
    given = options.given(settings)
    result = api.evaluate(model, documents, **given) if model else api.cross_validate(documents, **given)
    present(result, as_json, report, force, model)
