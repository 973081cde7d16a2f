"""A relation in its context, as short pieces of text that know their roles."""

import re
from itertools import groupby, pairwise
from typing import NamedTuple

from dsense.core.document import Document, Relation

LONGEST_PIECE = 240

# Control characters in a user's text could otherwise drive the terminal.
_BLANKS = re.compile(r"[\s\x00-\x1f\x7f-\x9f\ufeff]+")


class Piece(NamedTuple):
    text: str
    role: str
    """`arg1`, `arg2`, or empty for the text round them."""
    connective: bool = False


def one_line(text: str) -> str:
    return _BLANKS.sub(" ", text)


def trimmed(text: str) -> str:
    return one_line(text).strip()


def shortened(text: str, longest: int = LONGEST_PIECE) -> str:
    """On one line, with the middle of a long text left out."""
    text, half = one_line(text), longest // 2
    return text if len(text) <= longest else f"{text[:half]} … {text[-half:]}"


def excerpt(document: Document, relation: Relation, context: int = 60) -> list[Piece]:
    text, roles = document.text, {"arg2": relation.arg2, "arg1": relation.arg1}
    edges = sorted({edge for span in (relation.connective, *roles.values()) for ends in span.ranges for edge in ends})
    pieces = [
        Piece(
            shortened(text[start:end]),
            next((role for role, span in roles.items() if span.overlaps(start, end)), ""),
            relation.connective.overlaps(start, end),
        )
        for start, end in pairwise(edges)
    ]
    # Only in a whole text is what lies round the spans the user's own.
    if document.extent != "whole" or not edges or not context:
        return pieces
    before, after = text[max(0, edges[0] - context) : edges[0]], text[edges[-1] : edges[-1] + context]
    if edges[0] > context:
        before = "… " + before.partition(" ")[2]
    if edges[-1] + context < len(text):
        after = after.rpartition(" ")[0] + " …"
    return [Piece(shortened(before), ""), *pieces, Piece(shortened(after), "")]


def place(document: Document, relation: Relation) -> str:
    name = document.sources[0].name if document.sources else document.id
    return name if relation.line is None else f"{name}:{relation.line}"


def marked_line(document: Document, relation: Relation) -> str:
    """For plain text: the arguments in text order, each in braces with its number, and the connective in brackets."""
    line = ""
    for role, run in groupby(excerpt(document, relation, context=0), lambda piece: piece.role):
        text = shortened("".join(f"[{piece.text}]" if piece.connective else piece.text for piece in run), 120)
        line += f"{{{role[-1]} {text}}}" if role else text
    return line
