"""The words that a report opens with, which every output format can render, and phrases that they share."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from dsense.core.document import Document
from dsense.plurals import counted
from dsense.report.table import p_value

MOST_NAMED = 3


class Opening(NamedTuple):
    finding: Sequence[str]
    """Sentences, the main one first."""
    facts: dict[str, str]
    """What was measured, by heading."""
    guide: dict[str, str]
    """How to read the tables, by heading."""


def listed(names: Sequence[str], most: int | None = None) -> str:
    if most and len(names) > most:
        names = [*names[:most], f"{len(names) - most} more"]
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def stated_p(p: float) -> str:
    written = p_value(p)
    return f"p < {written[1:]}" if written.startswith("<") else f"p = {written}"


def named_data(documents: Sequence[Document]) -> str:
    """Without whole paths, since a report is passed on to others."""
    files = dict.fromkeys(Path(it.sources[0].parent.name, it.sources[0].name) for it in documents if it.sources)
    names = listed([file.as_posix() for file in files], MOST_NAMED)
    return counted(len(documents), "document") + f" ({names})" * bool(names)
