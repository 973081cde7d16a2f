"""The convert command."""

import click

from dsense.cli import inputs, options


@click.command()
@options.data
@click.option("-o", "--output", metavar="OUT", required=True, help="Where to write; the extension picks the format.")
@options.force
@options.lang
@options.encoding
def convert(data: tuple[str, ...], output: str, force: bool, lang: str | None, encoding: str | None) -> None:
    """Write annotations in another format."""
    from dsense import formats

    formats.check_output(output)
    documents = formats.read(data, lang=lang, encoding=encoding)
    inputs.note_left_out(documents)
    formats.write(documents, output, force=force)
