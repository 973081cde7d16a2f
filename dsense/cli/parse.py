"""The parse command."""

import click

from dsense.cli import inputs, options, outputs

_ROW_BY_ROW = ("jsonl", "csv", "tsv", "xlsx")
"""The formats that can be written before a document is finished."""


@click.command()
@click.argument("text", nargs=-1, required=True)
@options.short_texts
@options.model
@options.connectives
@options.level
@options.implicit
@options.explain
@options.output
@options.force
@options.model_lang
@options.encoding
@options.jobs
def parse(
    text: tuple[str, ...],
    text_column: str | None,
    id_column: str | None,
    lines: bool,
    model_path: str | None,
    connectives: str | None,
    level: int,
    implicit: bool,
    explain: bool,
    output: str | None,
    force: bool,
    lang: str | None,
    encoding: str | None,
    jobs: int,
) -> None:
    """Find connectives, their arguments and their senses in running text.

    TEXT is files (.txt, .docx, .html, .srt, .vtt, or a table with --text-column), folders, `-` or a quoted sentence.
    Without -o the result is shown for reading; `-o -` prints JSON Lines, and `-o OUT.conllu` marks the connectives on
    the tokens.
    """
    from dsense import formats
    from dsense.formats.source import Rows

    whole = formats.check_output(output or "-") not in _ROW_BY_ROW
    model = inputs.open_model(model_path, lang, [output], connectives)
    documents = inputs.read_texts(text, model.lang, encoding, rows=Rows.asked(text_column, id_column, lines))
    parsed = model.stream(documents, level=level, explain=explain, implicit=implicit, jobs=jobs, whole=whole)
    if output:
        formats.write(parsed, output, force=force)
    else:
        outputs.print_relations(parsed)
