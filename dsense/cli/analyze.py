"""The analyze command."""

import click

from dsense.cli import inputs, options
from dsense.errors import UsageError


@click.command()
@click.argument("text", nargs=-1, required=True)
@options.output
@options.force
@options.lang
@options.encoding
@options.jobs
def analyze(
    text: tuple[str, ...], output: str | None, force: bool, lang: str | None, encoding: str | None, jobs: int
) -> None:
    """Analyse Turkish text into CoNLL-U.

    TEXT is files, folders, `-` or a quoted sentence.
    """
    from dsense import api, formats, parallel

    if output not in (None, "-") and formats.check_output(output or "-") not in ("conllu", "tok"):
        raise UsageError(f"an analysis is written as CoNLL-U, not as {output!r}: end the name in .conllu")
    tasks = ((document,) for document in inputs.read_texts(text, lang, encoding))
    documents = parallel.run(api.analysed, tasks, jobs, "Analysing")
    formats.write(documents, output or "-", format="conllu" if output in (None, "-") else None, force=force)
