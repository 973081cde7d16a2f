"""The analyze command."""

import click

from dsense.cli import inputs, options
from dsense.errors import UsageError


@click.command()
@click.argument("text", nargs=-1, required=True)
@options.short_texts
@options.output
@options.force
@options.lang
@options.encoding
@options.jobs
def analyze(
    text: tuple[str, ...],
    text_column: str | None,
    id_column: str | None,
    lines: bool,
    output: str | None,
    force: bool,
    lang: str | None,
    encoding: str | None,
    jobs: int,
) -> None:
    """Analyse Turkish text into CoNLL-U.

    TEXT is files (.txt, .docx, .html, .srt, .vtt, or a table with --text-column), folders, `-` or a quoted sentence.
    """
    from dsense import api, formats
    from dsense.features.batches import in_batches
    from dsense.formats.source import Rows

    if output not in (None, "-") and formats.check_output(output or "-") not in ("conllu", "tok"):
        raise UsageError(f"an analysis is written as CoNLL-U, not as {output!r}: end the name in .conllu")
    rows = Rows.asked(text_column, id_column, lines)
    documents = in_batches(api.analysed, inputs.read_texts(text, lang, encoding, rows=rows), jobs, "Analysing")
    formats.write(documents, output or "-", format="conllu" if output in (None, "-") else None, force=force)
