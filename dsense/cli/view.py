"""The view command."""

import click

from dsense.cli import options, steps


@click.command()
@options.data
@click.option("-o", "--output", metavar="PAGE", default="view.html", show_default=True, help="The page to write.")
@options.model
@options.level
@options.model_lang
@options.encoding
@options.jobs
def view(
    data: tuple[str, ...],
    output: str,
    model_path: str | None,
    level: int,
    lang: str | None,
    encoding: str | None,
    jobs: int,
) -> None:
    """Show relations in their running text, on one offline HTML page."""
    from dsense.report import viewer

    model = steps.open_model(model_path, lang, [output])
    viewer.view(steps.read_data(data, model.lang, encoding, [output]), output, model=model, level=level, jobs=jobs)
