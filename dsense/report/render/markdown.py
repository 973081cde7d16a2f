"""Tables as Markdown."""

import re
from collections.abc import Sequence

from dsense.report.excerpts import shortened
from dsense.report.opening import Opening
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


def _document(title: str, parts: Sequence[str], signature: str) -> str:
    return "\n\n".join([f"# {title}", *parts, f"Signature: `{signature}`\n"])


def document(title: str, tables: Sequence[Table], signature: str) -> str:
    return _document(title, list(map(_section, tables)), signature)


def report(title: str, opening: Opening, tables: Sequence[Table], signature: str) -> str:
    main, *others = (_escaped(it, 5000) for it in opening.finding)
    facts = [f"- **{heading}:** {_escaped(text, 5000)}" for heading, text in (opening.facts | opening.guide).items()]
    return _document(title, [f"**{main}**", *others, "\n".join(facts), *map(_section, tables)], signature)
