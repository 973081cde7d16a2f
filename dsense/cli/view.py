"""The view command."""

from pathlib import Path

import click

from dsense.cli import inputs, options, outputs
from dsense.errors import UsageError


@click.command()
@options.data
@options.short_texts
@click.option("-o", "--output", type=Path, metavar="PAGE", help="An .html file, or -.  [default: view.html]")
@options.force
@options.model
@options.connectives
@options.level
@options.implicit
@options.model_lang
@options.encoding
@options.jobs
def view(
    data: tuple[str, ...],
    text_column: str | None,
    id_column: str | None,
    lines: bool,
    output: Path | None,
    force: bool,
    model_path: str | None,
    connectives: str | None,
    level: int,
    implicit: bool,
    lang: str | None,
    encoding: str | None,
    jobs: int,
) -> None:
    """Show relations in their running text, on one offline HTML page where they can be corrected.

    DATA is annotations, which get predictions beside their senses; predictions, which are kept unless --model or
    --connectives is given; or raw text or a quoted sentence, which is parsed.
    """
    from dsense.formats.source import Rows
    from dsense.report import viewer

    output = output or outputs.unused_path(Path("view.html"))
    if str(output) != "-" and output.suffix.lower() not in (".html", ".htm"):
        raise UsageError(f"cannot write the page as '{output}': end its name in .html")
    model = inputs.open_model(model_path, lang, [output], connectives) if model_path or connectives else None
    rows = Rows.asked(text_column, id_column, lines)
    documents = inputs.read_data_or_texts(data, model.lang if model else lang, encoding, rows, [output])
    page = viewer.view(documents, model=model, level=level, implicit=implicit, jobs=jobs)
    if str(output) == "-":
        click.echo(page.html)
    else:
        page.save(output, force=force)
        click.echo(f"Saved the page to {output}", err=True)
