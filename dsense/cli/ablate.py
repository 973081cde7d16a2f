"""The ablate command."""

from pathlib import Path
from typing import Any

import click

from dsense.cli import inputs, options
from dsense.cli.outputs import check_report, present, report_files


@click.command()
@options.data
@options.experiment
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
@options.lang
@options.encoding
def ablate(
    data: tuple[str, ...],
    as_json: bool,
    report: Path | None,
    force: bool,
    lang: str | None,
    encoding: str | None,
    **settings: Any,
) -> None:
    """Find which feature groups matter.

    Adds each group to the connective, crosses it with the connective, and leaves it out, and tests each difference.
    """
    from dsense import api

    lang = inputs.open_base(settings, lang, report_files(report))
    documents = inputs.read_data(data, lang, encoding, report_files(report))
    check_report(report, force)
    present(api.ablate(documents, **options.given(settings)), as_json, report, force)
