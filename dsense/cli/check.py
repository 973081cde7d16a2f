"""The check command."""

from typing import Any

import click

from dsense.cli import options, outputs


@click.command()
@options.data
@options.as_json
@click.option("--top", type=click.IntRange(min=0), default=20, show_default=True, help="Disputed labels to print.")
@click.option("--disputes/--no-disputes", default=True, help="Cross-validate to find doubtful labels.  [default: yes]")
@options.level
@options.labels
@options.lang
@options.folds
@options.seed
@options.encoding
@options.jobs
def check(data: tuple[str, ...], as_json: bool, top: int, **settings: Any) -> None:
    """Count the relations, list every problem, and rank the doubtful labels.

    Exits with 1 if there is an error. Warnings, notes and disputed labels leave it at 0. --json has the whole ranking.
    """
    from dsense.annotation import check

    result = check.check(data, **options.given(settings))
    if as_json:
        outputs.print_json(result.to_dict())
    else:
        from dsense.report import annotation_tables
        from dsense.report.render import terminal

        terminal.print_tables(annotation_tables.count_tables(result))
        terminal.print_entries(annotation_tables.problems_table(result, None))
        terminal.print_entries(annotation_tables.disputes_table(result, top))
        click.echo(annotation_tables.verdict(result))
    if not result.ok:
        raise click.exceptions.Exit(1)
