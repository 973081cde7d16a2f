"""The agree command."""

import click

from dsense.cli import inputs, options, outputs


@click.command()
@click.argument("a")
@click.argument("b")
@options.as_json
@options.lang
@options.encoding
def agree(a: str, b: str, as_json: bool, lang: str | None, encoding: str | None) -> None:
    """Compare two annotations of the same texts.

    A and B are files or folders. Gives exact agreement and Cohen's kappa per level, and lists the disagreements.
    """
    from dsense.annotation import agreement

    result = agreement.agree(inputs.read_data([a], lang, encoding), inputs.read_data([b], lang, encoding))
    if as_json:
        outputs.print_json(result.to_dict())
    else:
        from dsense.report import annotation_tables
        from dsense.report.render import terminal

        terminal.print_entries(annotation_tables.disagreements_table(result, None))
        terminal.print_tables([annotation_tables.agreement_table(result)])
