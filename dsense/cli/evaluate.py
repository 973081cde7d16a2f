"""The evaluate command."""

from pathlib import Path
from typing import Any

import click

from dsense.cli import inputs, options
from dsense.cli.outputs import check_report, present, report_files
from dsense.errors import UsageError


@click.command()
@options.data
@click.option(
    "--model",
    "names",
    multiple=True,
    metavar="MODEL",
    help="A model, `bundled`, or a file of another system's predictions. Repeat it to compare.  [default: bundled]",
)
@click.option("--cv", is_flag=True, help="Cross-validate on DATA instead of scoring a saved model.")
@options.experiment
@options.as_json
@options.report
@options.force
@options.model_lang
@options.encoding
def evaluate(
    data: tuple[str, ...],
    names: tuple[str, ...],
    cv: bool,
    as_json: bool,
    report: Path | None,
    force: bool,
    lang: str | None,
    encoding: str | None,
    **settings: Any,
) -> None:
    """Score a model on annotated relations, or compare several.

    --base, --features, --folds and --repeats apply with --cv.
    """
    from dsense import api
    from dsense.annotation.systems import is_model, told_apart
    from dsense.model import Model

    written = report_files(report)
    if cv and names:
        raise UsageError("--cv trains its own models: leave out --model, or name it with --base")
    if cv:
        documents = inputs.read_data(data, inputs.open_base(settings, lang, written), encoding, written)
        check_report(report, force)
        present(api.cross_validate(documents, **options.given(settings)), as_json, report, force)
        return
    base, features, repeats, _, connectives = map(settings.pop, ("base", "features", "repeats", "folds", "connectives"))
    if base or features or repeats > 1:
        raise UsageError("a saved model has its own features and is scored once: add --cv to cross-validate")
    models = {it: inputs.open_model(it, lang, written, connectives) for it in names or ["bundled"] if is_model(it)}
    lang = next((model.lang for model in models.values()), lang)
    systems = [models.get(it) or inputs.read_data([it], lang, encoding, written) for it in names or models]
    documents = inputs.read_data(data, lang, encoding, written)
    check_report(report, force)
    if len(systems) > 1:
        named = dict(zip(told_apart(names), systems, strict=True))
        present(api.compare(named, documents, **options.given(settings)), as_json, report, force)
    else:
        model = systems[0] if isinstance(systems[0], Model) else None
        evaluation = api.evaluate(systems[0], documents, **options.given(settings))
        present(evaluation, as_json, report, force, model, names[0] if names else "")
