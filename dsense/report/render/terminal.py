"""Tables on the terminal."""

from collections.abc import Iterable

import click
from rich import box
from rich.console import Console
from rich.table import Table as RichTable
from rich.text import Text

from dsense.report.excerpts import one_line
from dsense.report.opening import Opening
from dsense.report.table import Table, text_columns

_SELF_EVIDENT = ("Severity", "Problem", "About")


def print_opening(opening: Opening) -> None:
    """The guide is left to the written report."""
    console, (main, *others) = Console(highlight=False), map(one_line, opening.finding)
    facts = (Text.assemble((f"{heading}: ", "bold"), one_line(text)) for heading, text in opening.facts.items())
    for line in (Text(main, "bold"), *map(Text, others), Text(), *facts, Text()):
        console.print(line, soft_wrap=not console.is_terminal)


def print_tables(tables: Iterable[Table], footer: str = "") -> None:
    console = Console(highlight=False)
    if not console.is_terminal:
        console.width = 200  # a file or a pipe has no edge to wrap at
    for table in tables:
        shown = RichTable(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
        for name, is_text in zip(table.header, text_columns(table), strict=True):
            shown.add_column(Text(one_line(name)), justify="left" if is_text else "right", overflow="fold")
        for row in table.rows:
            shown.add_row(*(Text(one_line(cell)) for cell in row))
        console.print(Text(table.title, "bold"), shown, Text(table.note + "\n" if table.note else "", "dim"), sep="\n")
    if footer:
        console.print(Text(footer, "dim"), soft_wrap=True)


def print_entries(table: Table) -> None:
    """For long rows: each on a line that starts with its place, as compilers print them, with any text below."""
    if not table.rows:
        return
    click.secho(table.title, bold=True)
    for row in table.rows:
        cells = dict(zip(table.header, map(one_line, row), strict=True))
        place, text = cells.pop("Place"), cells.pop("Text", "")
        facts = [cell if name in _SELF_EVIDENT else f"{name}: {cell}" for name, cell in cells.items() if cell]
        click.echo(f"{click.style(place, fg='cyan')}: {'  '.join(facts)}" + f"\n    {text}" * bool(text))
    click.secho(table.note + "\n" * bool(table.note), dim=True)
