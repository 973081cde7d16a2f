"""The train command."""

from pathlib import Path
from typing import Any

import click

from dsense.atomic import refuse_to_lose
from dsense.cli import inputs, options, outputs
from dsense.cli.outputs import check_report, present, report_files
from dsense.errors import DataError, UsageError
from dsense.notes import collecting, note


@click.command()
@options.data
@click.option("-o", "--output", type=Path, metavar="MODEL", help="The model file.  [default: models/NAME.dsense]")
@click.option("--report", type=Path, metavar="REPORT", help="The report.  [default: MODEL.html]")
@options.force
@options.experiment
@options.as_json
@options.lang
@options.encoding
def train(
    data: tuple[str, ...],
    output: Path | None,
    report: Path | None,
    force: bool,
    as_json: bool,
    lang: str | None,
    encoding: str | None,
    **settings: Any,
) -> None:
    """Cross-validate, fit, save and report.

    The model learns every type and level in DATA; --type and --level choose what is scored. With under a few
    thousand relations, add --base bundled.
    """
    from dsense.evaluation.advice import note_if_bundled_is_better
    from dsense.evaluation.crossval import cross_validate
    from dsense.evaluation.full_model import fit, training_set
    from dsense.evaluation.preparation import prepared
    from dsense.maxent.archive import unless_model

    stem = "model" if data[0] == "-" else Path(data[0]).resolve().stem
    output = output or outputs.unused_path(Path("models", f"{stem}.dsense"))
    report = report or output.with_name(f"{output.name}.html")
    if str(output) == "-" or output.is_dir() or output.resolve() == report.resolve():
        raise UsageError("-o needs the name of a model file, apart from the report's")
    written = [output, *report_files(report)]
    lang = inputs.open_base(settings, lang, written)
    documents = inputs.read_data(data, lang, encoding, written)
    check_report(report, force)
    if not force:
        refuse_to_lose(output, unless_model)
    with collecting() as warnings:
        documents, experiment = prepared(documents, lang, **options.given(settings))
        dataset, result = training_set(documents, experiment), None
        try:
            result = cross_validate(dataset, experiment).with_warnings(warnings)
        except DataError as error:
            if not experiment.base:
                raise
            note("There is too little to score, so there will be no report: %s", error)
    model = fit(documents, dataset, experiment)
    model.save(output, force=force)
    if result is None:
        if as_json:
            outputs.print_json({"n": 0, "warnings": warnings})
        click.echo(f"Saved the model to {output}", err=True)
        return
    present(result, as_json, report, force, model, str(output))
    if not experiment.base:
        note_if_bundled_is_better(result, documents, experiment.jobs)
    click.echo(f"Saved the model to {output} and the report to {report}", err=True)
