"""A person's verdicts on a draft's relations, as a review page or a workbook gives them.

An accepted relation has its sense as gold. An unreviewed one stays in its document with no gold sense. A rejected one
is no relation, and waits among the document's left-out rows, so that it is written back and can teach the parser.
"""

from collections.abc import Iterable
from dataclasses import replace

from dsense.core import sense_paths
from dsense.core.document import PROPOSED, Document, LeftOut, Relation
from dsense.formats.relation_fields import SENSELESS, as_text, key, predicted_sense
from dsense.formats.source import Source

VERDICT = "dsense_verdict"
VERDICTS = ACCEPTED, REJECTED, UNREVIEWED = "accepted", "rejected", "unreviewed"
_SPELLINGS = {
    ACCEPTED: "accepted accept corrected added a yes y ok true 1 kabul evet dogru",
    REJECTED: "rejected reject r no n false 0 ret red hayir yanlis",
    UNREVIEWED: UNREVIEWED,
}
_VERDICT_OF = {spelling: verdict for verdict, spellings in _SPELLINGS.items() for spelling in spellings.split()}


class UnderReview:
    """The origin of a document whose table carried its text. A table that is written from it does so too."""


class _Rejected(LeftOut):
    relation: Relation


def verdict_in(cell: object, source: Source, line: int) -> str | None:
    written = as_text(cell).strip()
    if written and key(written) not in _VERDICT_OF:
        remedy = f"Write {ACCEPTED} or {REJECTED}, or leave it empty"
        raise source.error(line, f"the {VERDICT} {written[:40]!r} is unknown", remedy)
    return _VERDICT_OF.get(key(written))


def judged(relation: Relation, verdict: str | None) -> Relation:
    """The relation as a verdict leaves it. The verdict stays as a column only where no sense can show it."""
    if verdict is None or verdict == REJECTED:
        return relation
    if relation.type in SENSELESS:
        return replace(relation, columns={**relation.columns, VERDICT: verdict}, prediction=None)
    proposed = predicted_sense(relation)
    senses = relation.senses or (sense_paths.parse(proposed) if verdict == ACCEPTED else ())
    if not (senses and proposed):
        return relation
    columns = {**relation.columns, PROPOSED: relation.columns.get(PROPOSED) or proposed}
    return replace(relation, senses=senses, columns=columns)


def as_left_out(relation: Relation) -> LeftOut:
    row = _Rejected(relation.line, REJECTED)
    row.relation = relation
    return row


def rejected(document: Document) -> list[Relation]:
    """The relations that a person looked at and refused."""
    return [row.relation for row in document.left_out if isinstance(row, _Rejected)]


def unreviewed(document: Document) -> list[bool]:
    """For each relation, whether it is only a model's proposal. That includes an EntRel, which has no prediction."""
    relations = document.relations
    untouched = any(it.is_guess for it in relations) and not any(it.senses or it.label for it in relations)
    return [
        (it.columns.get(VERDICT) or (UNREVIEWED if untouched else None)) == UNREVIEWED
        if it.type in SENSELESS
        else bool(predicted_sense(it)) and not it.senses and not it.label
        for it in relations
    ]


def is_under_review(document: Document) -> bool:
    return isinstance(document.origin, UnderReview) or bool(rejected(document))


def with_verdicts(document: Document) -> Document:
    """For writing: the rejected relations are back in their places, and each relation has its verdict as a column."""
    marked = [
        _with_verdict(it, UNREVIEWED if waits else ACCEPTED if it.columns.get(PROPOSED) else it.columns.get(VERDICT))
        for it, waits in zip(document.relations, unreviewed(document), strict=True)
    ]
    return replace(document, relations=with_rejected(marked, document), left_out=())


def with_rejected(relations: Iterable[Relation], document: Document) -> tuple[Relation, ...]:
    refused = [_with_verdict(it, REJECTED) for it in rejected(document)]
    return tuple(sorted([*relations, *refused], key=lambda it: it.line or 0) if refused else relations)


def _with_verdict(relation: Relation, verdict: object) -> Relation:
    return replace(relation, columns={**relation.columns, VERDICT: verdict or ""})
