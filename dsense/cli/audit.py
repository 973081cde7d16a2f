"""The commands that examine annotations: check and agree."""

from typing import Any

import click

from dsense.cli import inputs, options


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
def check(data: tuple[str, ...], as_json: bool, top: int, labels: str | None, **settings: Any) -> None:
    """Count the relations, list every problem, and rank the doubtful labels.

    Exits with 1 if there is an error. Warnings, notes and disputed labels leave it at 0. --json has the whole ranking.
    """
    from dsense.annotation import check

    result = check.check(data, labels=labels or "senses", **settings)
    if as_json:
        inputs.print_json(result.to_dict())
    else:
        from dsense.report import annotation_tables
        from dsense.report.render import terminal

        terminal.print_tables(annotation_tables.count_tables(result))
        terminal.print_entries(annotation_tables.problems_table(result, None))
        terminal.print_entries(annotation_tables.disputes_table(result, top))
        click.echo(annotation_tables.verdict(result))
    if not result.ok:
        raise click.exceptions.Exit(1)


@click.command()
@click.argument("a")
@click.argument("b")
@options.as_json
@options.lang
@options.encoding
def agree(a: str, b: str, as_json: bool, lang: str, encoding: str | None) -> None:
    """Compare two annotations of the same texts.

    A and B are files or folders. Gives exact agreement and Cohen's kappa per level, and lists the disagreements.
    """
    from dsense.annotation import agreement

    result = agreement.agree(inputs.read_data([a], lang, encoding), inputs.read_data([b], lang, encoding))
    if as_json:
        inputs.print_json(result.to_dict())
    else:
        from dsense.report import annotation_tables
        from dsense.report.render import terminal

        terminal.print_entries(annotation_tables.disagreements_table(result, None))
        terminal.print_tables([annotation_tables.agreement_table(result)])
