"""Relations for reading on a terminal. Brackets carry what the colours do, so it also reads without them."""

from collections.abc import Iterable, Iterator

import click

from dsense.core.document import Document, Relation, Span
from dsense.report.excerpts import shortened, trimmed

LONGEST_ARGUMENT = 160
_COLOURS = {"Temporal": "cyan", "Contingency": "yellow", "Comparison": "magenta", "Expansion": "green"}


def _excerpt(span: Span, text: str) -> str:
    return shortened(" … ".join(text[start:end] for start, end in span.ranges).strip(), LONGEST_ARGUMENT)


def _heading(relation: Relation, text: str) -> str:
    name = _excerpt(relation.connective, text)
    parts = [click.style(f"[{name}]", bold=True)] if name else []
    if relation.type != "Explicit":
        parts.append(f"({relation.type})")
    if found := relation.prediction:
        colour = _COLOURS.get(found.sense.partition(".")[0], "blue")
        parts.append(f"{click.style(trimmed(found.sense), colour, bold=True)} {found.confidence:.2f}")
        rivals = [f"{trimmed(sense)} {share:.2f}" for sense, share in found.runners_up if share >= 0.1]
        if rivals:
            parts.append(click.style(f"or {', '.join(rivals)}", dim=True))
        if found.unknown_connective:
            parts.append(click.style("unknown connective", "red"))
    if relation.senses:
        parts.append(click.style(f"gold: {trimmed('; '.join(relation.senses))}", dim=True))
    return "  ".join(parts)


def listing(documents: Iterable[Document]) -> Iterator[str]:
    """One block of lines per relation, under the name of its document."""
    name = None
    for document in documents:
        if document.relations and document.id != name:
            name = document.id
            yield click.style(trimmed(name), underline=True)
        for relation in document.relations:
            arguments = [("Arg1", relation.arg1), ("Arg2", relation.arg2)]
            lines = [_heading(relation, document.text)]
            for role, span in arguments[::-1] if relation.arg2.precedes(relation.arg1) else arguments:
                lines.append(f"    {click.style(role, dim=True)} {_excerpt(span, document.text)}")
            reasons = relation.prediction.reasons if relation.prediction else ()
            yield "\n".join([*lines, *(f"    {click.style('why', dim=True)}  {trimmed(why)}" for why in reasons)])
