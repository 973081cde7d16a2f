"""The predict command."""

import click

from dsense.cli import inputs, options, outputs


@click.command()
@options.data
@options.model
@options.connectives
@options.level
@options.explain
@options.output
@options.force
@options.attributes
@options.model_lang
@options.encoding
@options.jobs
def predict(
    data: tuple[str, ...],
    model_path: str | None,
    connectives: str | None,
    level: int,
    explain: bool,
    output: str | None,
    force: bool,
    attributes: str | None,
    lang: str | None,
    encoding: str | None,
    jobs: int,
) -> None:
    """Give senses to relations that are already marked.

    Gold senses are kept as they are. Without -o the result is shown for reading; `-o -` prints JSON Lines.
    """
    from dsense import formats

    formats.check_output(output or "-")
    model = inputs.open_model(model_path, lang, [output], connectives).using(attributes)
    documents = inputs.read_data(data, model.lang, encoding, [output])
    inputs.note_left_out(documents)
    predicted = model.predict(documents, level=level, explain=explain, jobs=jobs).documents
    if output:
        formats.write(predicted, output, force=force)
    else:
        outputs.print_relations(predicted)
