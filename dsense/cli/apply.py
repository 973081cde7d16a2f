"""The commands that turn files into files: predict, features, analyze and convert."""

import click

from dsense.cli import inputs, options
from dsense.errors import UsageError


@click.command()
@options.data
@options.model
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
    model = inputs.open_model(model_path, lang, [output]).using(attributes)
    documents = inputs.read_data(data, model.lang, encoding, [output])
    inputs.note_left_out(documents)
    predicted = model.predict(documents, level=level, explain=explain, jobs=jobs).documents
    if output:
        formats.write(predicted, output, force=force)
    else:
        inputs.print_relations(predicted)


@click.command()
@options.data
@options.output
@options.force
@options.lang
@options.encoding
@options.jobs
def features(
    data: tuple[str, ...], output: str | None, force: bool, lang: str, encoding: str | None, jobs: int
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


@click.command()
@click.argument("text", nargs=-1, required=True)
@options.output
@options.force
@options.lang
@options.encoding
@options.jobs
def analyze(text: tuple[str, ...], output: str | None, force: bool, lang: str, encoding: str | None, jobs: int) -> None:
    """Analyse Turkish text into CoNLL-U.

    TEXT is files, folders, `-` or a quoted sentence.
    """
    from dsense import api, formats, parallel

    if output not in (None, "-") and formats.check_output(output or "-") not in ("conllu", "tok"):
        raise UsageError(f"an analysis is written as CoNLL-U, not as {output!r}: end the name in .conllu")
    tasks = ((document,) for document in inputs.read_texts(text, lang, encoding))
    documents = parallel.run(api.analysed, tasks, jobs, "Analysing")
    formats.write(documents, output or "-", format="conllu" if output in (None, "-") else None, force=force)


@click.command()
@options.data
@click.option("-o", "--output", metavar="OUT", required=True, help="Where to write; the extension picks the format.")
@options.force
@options.lang
@options.encoding
def convert(data: tuple[str, ...], output: str, force: bool, lang: str, encoding: str | None) -> None:
    """Write annotations in another format."""
    from dsense import formats

    formats.check_output(output)
    documents = formats.read(data, lang=lang, encoding=encoding)
    inputs.note_left_out(documents)
    formats.write(documents, output, force=force)
