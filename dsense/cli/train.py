"""The train command."""

from pathlib import Path

import click

from dsense.atomic import refuse_to_lose
from dsense.cli import inputs, options
from dsense.cli.score import check_report, present, report_files
from dsense.errors import UsageError
from dsense.notes import collecting


@click.command()
@options.data
@click.option("-o", "--output", type=Path, metavar="MODEL", help="The model file.  [default: models/NAME.dsense]")
@click.option("--report", type=Path, metavar="REPORT", help="The report.  [default: MODEL.html]")
@options.force
@options.features
@options.lang
@options.labels
@options.attributes
@options.level
@options.relation_type
@options.as_json
@options.folds
@options.repeats
@options.seed
@options.encoding
@options.jobs
def train(
    data: tuple[str, ...],
    output: Path | None,
    report: Path | None,
    force: bool,
    features: tuple[str, ...] | None,
    lang: str,
    labels: str | None,
    attributes: str | None,
    level: int,
    type: str | None,
    as_json: bool,
    folds: int,
    repeats: int,
    seed: int,
    encoding: str | None,
    jobs: int,
) -> None:
    """Cross-validate, fit, save and report.

    The model learns every type and level in DATA; --type and --level choose what is scored.
    """
    from dsense import api
    from dsense.evaluation.crossval import cross_validate
    from dsense.lang.detect import note_other_language
    from dsense.maxent.archive import unless_model
    from dsense.training.dataset import chosen_type

    stem = "model" if data[0] == "-" else Path(data[0]).resolve().stem
    output = output or inputs.unused_path(Path("models", f"{stem}.dsense"))
    report = report or output.with_name(f"{output.name}.html")
    if str(output) == "-" or output.is_dir() or output.resolve() == report.resolve():
        raise UsageError("-o needs the name of a model file, apart from the report's")
    documents = inputs.read_data(data, lang, encoding, [output, *report_files(report)])
    check_report(report, force)
    if not force:
        refuse_to_lose(output, unless_model)
    with collecting() as warnings:
        note_other_language(documents)
        dataset = api.prepare(documents, features, labels or "senses", attributes or "derived", jobs)
        scored = chosen_type(documents, type, dataset.config.labels)
        result = cross_validate(dataset, scored, level, folds, repeats, seed, jobs).with_warnings(warnings)
    model = api.fit(documents, dataset, seed, jobs)
    model.save(output, force=force)
    present(result, as_json, report, force, model)
    click.echo(f"Saved the model to {output} and the report to {report}", err=True)
