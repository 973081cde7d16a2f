"""Reads our example sentences, which show every entry of the lexicon in use.

A line is `{Arg1} [connective] <Arg2>`, its type and its senses, joined by tabs. A line without marks has no relation.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import cast

from dsense.core.document import Document, Relation, RelationType, Span
from scripts.real_text import in_paragraphs

EXAMPLES = Path(__file__).resolve().parent.parent / "data" / "examples"
_OPENS = {"]": "[", "}": "{", ">": "<"}


def sentences(path: Path) -> Iterator[Document]:
    for line in path.read_text("utf-8").splitlines():
        marked, *label = line.split("\t")
        text, starts, ranges = "", dict[str, int](), defaultdict(list)
        for part in re.split(r"([][{}<>])", marked):
            if part in _OPENS:
                ranges[_OPENS[part]].append((starts[_OPENS[part]], len(text)))
            elif part in _OPENS.values():
                starts[part] = len(text)
            else:
                text += part
        connective, arg1, arg2 = (Span.merged(ranges[mark]) for mark in "[{<")
        relations = (
            [Relation(cast(RelationType, label[0]), connective, arg1, arg2, tuple(label[1].split(";")))]
            if label
            else []
        )
        yield Document(path.stem, text, tuple(relations))


def documents() -> list[Document]:
    return [
        it
        for path in sorted(EXAMPLES.glob("*.tsv"))
        for it in in_paragraphs(f"examples/{path.stem}", list(sentences(path)))
    ]
