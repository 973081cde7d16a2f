"""What people have put into an annotation file, so that a writer can tell whether replacing it would lose any."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from dsense.core import sense_paths
from dsense.core.document import Document
from dsense.formats import review
from dsense.formats.relation_fields import DRAFT, Origin, as_text
from dsense.plurals import counted

_CHECKSUM = re.compile(f"{DRAFT}=[\"']?[0-9a-f]{{8}}")
"""Drafts of format 1 lack it, and so does XML whose sense fields were left empty."""


class Fact(NamedTuple):
    """One thing that a file says."""

    kind: str
    relation: tuple[str, ...]
    value: object = None


def facts(document: Document, family: str) -> Iterator[Fact]:
    """All that a file in this family of formats would say about the document."""
    for it in document.relations:
        relation = (it.type_name, *document.texts(it))
        yield Fact("exists", relation)
        if family == "table":
            yield Fact("doc", relation, document.id)
        yield from (Fact("sense", relation, sense) for sense in (*it.senses, it.label) if sense)
        yield from (
            Fact("column", relation, (name, text)) for name in it.columns if (text := as_text(it.columns[name]))
        )
        if it.prediction:
            yield from (
                Fact("predicted", relation, sense_paths.cut(it.prediction.sense, level)) for level in sense_paths.LEVELS
            )
        if isinstance(it.origin, Origin) and it.origin.format == family:
            yield from (Fact("extra", relation, extra) for extra in it.origin.extra_values)
    rejected = review.rejected(document)
    # These are known by their words, because their lines change from one format to another.
    yield from (Fact("rejected", (it.type_name, *document.texts(it))) for it in rejected)
    lines = {it.line for it in rejected}
    yield from (Fact("left out", (document.text[:100],), row) for row in document.left_out if row.line not in lines)
    if family == "table" and document.extent == "whole" and review.is_under_review(document):
        yield Fact("text", (), document.text)


def loss(old: Sequence[Document], new: set[Fact], family: str, written: str) -> str | None:
    """What an output with the `new` facts would lose of the `old` documents, whose file says `written`."""
    known = {fact for document in old for fact in facts(document, family)}
    # A table without a `doc` column is named after its file, which nobody wrote into it.
    stems = {source.stem for document in old for source in document.sources}
    lost = [fact.kind for fact in known - new if fact.kind != "doc" or fact.value not in stems]
    if count := lost.count("sense"):
        return f"holds {counted(count, 'annotated sense')} that the new output would lose"
    if any(it.is_guess for document in old for it in document.relations):
        if family != "table":
            # People correct the sense field there, not the prediction.
            lost = [kind for kind in lost if kind != "predicted"]
        if _CHECKSUM.search(written):
            # Had anybody changed a relation of such a draft, its guesses would have been read as senses.
            lost = [kind for kind in lost if kind != "exists"]
        elif any(fact.kind == "exists" for fact in new - known):
            lost.append("rows that a person deleted")
    return "holds relations or edits that the new output would lose" if lost else None
