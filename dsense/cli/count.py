"""The count command."""

from pathlib import Path

import click

from dsense.cli import inputs, options, outputs
from dsense.errors import UsageError


@click.command()
@options.data
@click.option("--by", metavar="folder|doc|COLUMN", default="folder", show_default=True, help="What makes a group.")
@options.level
@click.option("--implicit", is_flag=True, help="Also count a model's guesses at implicit relations.")
@options.short_texts
@options.as_json
@options.report
@click.option("--concordance", type=Path, metavar="CSV", help="Also write every relation in its context.")
@options.force
@options.model
@options.connectives
@options.model_lang
@options.encoding
@options.seed
@options.jobs
def count(
    data: tuple[str, ...],
    by: str,
    level: int,
    implicit: bool,
    text_column: str | None,
    id_column: str | None,
    lines: bool,
    as_json: bool,
    report: Path | None,
    concordance: Path | None,
    force: bool,
    model_path: str | None,
    connectives: str | None,
    lang: str | None,
    encoding: str | None,
    seed: int,
    jobs: int,
) -> None:
    """Count connectives and senses, and test which differ between groups.

    DATA is annotations, predictions, or raw text, which is parsed. Try: dsense count news/ fiction/ -o study
    """
    from dsense.counting.count import count_documents
    from dsense.formats.source import Rows
    from dsense.report import count_tables, writing
    from dsense.report.count_report import CountReport

    if concordance and (concordance.suffix.lower() != ".csv" or concordance == report):
        raise UsageError(f"cannot write the concordance as '{concordance}': give it a .csv file of its own")
    written = [*outputs.report_files(report), *filter(None, [concordance])]
    model = inputs.open_model(model_path, lang, written, connectives) if model_path or connectives else None
    rows = Rows.asked(text_column, id_column, lines)
    documents = inputs.read_data_or_texts(data, model.lang if model else lang, encoding, rows, written)
    for path in (report, concordance):
        outputs.check_report(path, force)
    result = count_documents(documents, list(map(Path, data)), by, level, implicit, model, seed, jobs)
    contents = CountReport(result, Path(model_path).name if model_path else "the bundled model")
    if report:
        writing.write(contents, report, force)
    if concordance:
        writing.write_concordance(result, concordance, force)
    if as_json:
        outputs.print_json(result.to_dict())
    else:
        tables = count_tables.summary_tables(result)
        outputs.print_report(contents.opening, tables, result.signature, result.warnings)
