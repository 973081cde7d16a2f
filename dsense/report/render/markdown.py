"""Tables as Markdown."""

import re
from collections.abc import Sequence

from dsense.report.excerpts import shortened
from dsense.report.table import Table, text_columns

_MARKUP = re.compile(r"[\\`*_\[\]|~$]")


def _escaped(text: str, longest: int = 600) -> str:
    # Not every Markdown lets a backslash disarm HTML; all of them read entities.
    return _MARKUP.sub(r"\\\g<0>", shortened(text, longest)).replace("&", "&amp;").replace("<", "&lt;")


def _section(table: Table) -> str:
    header, *rows = ([_escaped(cell) for cell in row] for row in (table.header, *table.rows))
    rule = ["---" if is_text else "--:" for is_text in text_columns(table)]
    lines = "\n".join(f"| {' | '.join(row)} |" for row in (header, rule, *rows))
    return "\n\n".join(filter(None, [f"## {_escaped(table.title)}", lines, _escaped(table.note, 5000)]))


def document(title: str, tables: Sequence[Table], signature: str) -> str:
    return "\n\n".join([f"# {title}", *map(_section, tables), f"Signature: `{signature}`\n"])
