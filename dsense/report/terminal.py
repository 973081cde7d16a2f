"""Tables on the terminal."""

from collections.abc import Iterable

from rich import box
from rich.console import Console
from rich.table import Table as RichTable
from rich.text import Text

from dsense.report.tables import Table


def print_tables(tables: Iterable[Table], footer: str = "") -> None:
    console = Console(highlight=False)
    if not console.is_terminal:
        console.width = 200  # a file or a pipe has no edge to wrap at
    for table in tables:
        shown = RichTable(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
        for place, name in enumerate(table.header):
            shown.add_column(Text(name), justify="right" if place else "left", overflow="fold")
        for row in table.rows:
            shown.add_row(*map(Text, row))
        console.print(Text(table.title, "bold"), shown, Text(table.note + "\n" if table.note else "", "dim"), sep="\n")
    if footer:
        console.print(Text(footer, "dim"), soft_wrap=True)
