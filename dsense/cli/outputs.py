"""How the commands print and save their results."""

import sys
from collections.abc import Iterable
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from dsense.atomic import refuse_to_lose
from dsense.parallel import PROGRESS

if TYPE_CHECKING:
    from dsense.core.document import Document
    from dsense.evaluation.results import Ablation, Evaluation
    from dsense.model import Model
    from dsense.report.opening import Opening
    from dsense.report.table import Table


def report_files(report: Path | None) -> list[Path]:
    """Refuses an unknown format at once, before the long work."""
    if report is None:
        return []
    from dsense.report.writing import files_at_stake

    return files_at_stake(report)


def check_report(report: Path | None, force: bool) -> None:
    """Refuses a person's file at once, before the long work."""
    if report and not force:
        refuse_to_lose(report)


def present(
    result: "Evaluation | Ablation",
    as_json: bool,
    report: Path | None,
    force: bool,
    model: "Model | None" = None,
    name: str = "",
) -> None:
    """The report comes first, so that it is there even if nobody reads the output to its end."""
    from dsense.evaluation.results import Evaluation
    from dsense.report import background, score_tables

    if isinstance(result, Evaluation):
        result = replace(result, model=model, model_name=Path(name).name)
    if report:
        from dsense.report.writing import write_report

        write_report(result, report, force=force)
    if as_json:
        print_json(result.to_dict())
    else:
        shown = (
            score_tables.evaluation_tables(result)
            if isinstance(result, Evaluation)
            else score_tables.ablation_tables(result)
        )
        print_report(background.opening(result), shown, result.provenance.signature, result.provenance.warnings)


def print_report(opening: "Opening", tables: "Iterable[Table]", signature: str, warnings: Iterable[str]) -> None:
    from dsense.report.render import terminal

    terminal.print_opening(opening)
    terminal.print_tables(tables, signature)
    # Notes go to standard error, which a file of results would lack.
    for warning in () if sys.stdout.isatty() else warnings:
        click.echo(f"Warning: {warning}")


def unused_path(wanted: Path) -> Path:
    """Without -o, an earlier result is never replaced."""
    paths = (wanted.with_stem(f"{wanted.stem}-{number}") if number > 1 else wanted for number in count(1))
    return next(path for path in paths if not path.exists())


def print_json(result: dict[str, Any]) -> None:
    import json

    click.echo(json.dumps(result, ensure_ascii=False, indent=2))


def print_relations(documents: "Iterable[Document]") -> None:
    from dsense.report.render.listing import listing

    # A progress bar would be drawn over the relations as they are printed.
    PROGRESS.disabled = sys.stdout.isatty()
    for block in listing(documents):
        click.echo(block)
