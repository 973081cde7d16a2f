"""The features command."""

import click

from dsense.cli import inputs, options


@click.command()
@options.data
@options.output
@options.force
@options.lang
@options.encoding
@options.jobs
def features(
    data: tuple[str, ...], output: str | None, force: bool, lang: str | None, encoding: str | None, jobs: int
) -> None:
    """Derive the thesis's attributes for each relation.

    They are the Centering transition, and each argument's predicate type, tense, aspect, modality, person and
    polarity. Without -o the table is printed as JSON Lines.
    """
    from dsense import api, formats

    formats.check_output(output or "-")
    documents = inputs.read_data(data, lang, encoding, [output])
    inputs.note_left_out(documents)
    formats.write(api.feature_table(documents, jobs=jobs).documents, output or "-", force=force)
