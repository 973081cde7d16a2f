"""What people have put into an annotation file, so that a writer can tell whether replacing it would lose any."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from dsense.core import sense_paths
from dsense.core.document import Document
from dsense.formats.relation_fields import Origin, as_text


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
        yield from (Fact("sense", relation, sense) for sense in (*it.senses, it.label) if sense)
        yield from (
            Fact("column", relation, (name, text)) for name in it.columns if (text := as_text(it.columns[name]))
        )
        if it.prediction:
            yield from (
                Fact("predicted", relation, sense_paths.cut(it.prediction.sense, level)) for level in sense_paths.LEVELS
            )
        if isinstance(it.origin, Origin) and it.origin.format == family:
            yield from (Fact("extra", relation, extra) for extra in it.origin.extras)
    yield from (Fact("left out", (document.text[:100],), row) for row in document.left_out)


def loss(old: Sequence[Document], new: set[Fact], family: str) -> str | None:
    """What an output with the `new` facts would lose of the `old` documents."""
    known = {fact for document in old for fact in facts(document, family)}
    lost = [fact.kind for fact in known - new]
    if count := lost.count("sense"):
        return f"holds {count} annotated sense{'s' * (count > 1)} that the new output would lose"
    if any(it.is_guess for document in old for it in document.relations):
        if family != "table":
            # Had anybody changed a relation of an XML or pipe draft, its guesses would have been read as senses.
            lost = [kind for kind in lost if kind not in ("exists", "predicted")]
        elif any(fact.kind == "exists" for fact in new - known):
            lost.append("rows that a person deleted")
    return "holds relations or edits that the new output would lose" if lost else None
