"""Joins the subjects and chains in data/pronouns/real/ with the text that they point into."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from dsense.core.document import Document, Span
from dsense.core.token_index import TokenIndex
from dsense.formats.conllu.corefud import EntityMention, with_mentions
from dsense.formats.offsets import parse_ranges
from dsense.lang.tr.analyser import analyse
from scripts.real_text import DOCUMENT_SETS, ROOT, labelled_rows

LABELS = ROOT / "data" / "pronouns" / "real"
_TEXTS = (*DOCUMENT_SETS, "corpus", "prose")
WITH_CHAINS, WITH_SUBJECTS = (*_TEXTS, "cases"), (*_TEXTS, "boun", "kenet", "wikipedia")
Ranges = Sequence[tuple[int, int]]


class Predicate(NamedTuple):
    span: tuple[int, int]
    is_finite: bool
    subject: Ranges
    """The head or the name of each conjunct; none if the subject is not overt."""
    missing: str
    """Otherwise `null`, `speaker`, `situation` or `impersonal`."""
    entity: str


class Entity(NamedTuple):
    type: str
    mentions: list[Ranges]
    members: list[str]


class LabelledText(NamedTuple):
    document: Document
    predicates: list[Predicate]
    entities: dict[str, Entity]


def labelled(
    data: Path, part: str | None, genres: Sequence[str] = WITH_SUBJECTS, folder: Path = LABELS
) -> Iterator[LabelledText]:
    for genre in genres:
        for document, rows in labelled_rows(data, genre, part, folder):
            text = LabelledText(document, [], {})
            for row in rows:
                if row["kind"] == "entity":
                    text.entities[row["entity"]] = Entity(row["type"], [], row["members"].replace(";", " ").split())
                elif row["kind"] == "mention":
                    text.entities[row["entity"]].mentions.append(parse_ranges(row["span"]))
                elif row["kind"]:
                    (span,), is_overt = parse_ranges(row["span"]), row["subject"][0].isdigit()
                    subject, missing = (parse_ranges(row["subject"]), "") if is_overt else ((), row["subject"])
                    text.predicates.append(Predicate(span, row["kind"] == "finite", subject, missing, row["entity"]))
            yield text


def with_chains(text: LabelledText) -> Document:
    """The text as the analyser reads it, with its chains as CorefUD marks. Each word of a name counts as its head."""
    sentences = analyse(text.document.text)
    index = TokenIndex(sentences)
    marks = []

    def mark(entity: str, span: tuple[int, int], null: bool = False) -> None:
        for run in index.runs(Span((span,))):
            for at in run:
                number, own = index.sentence(at), text.entities[entity]
                word = at - index.bounds[number]
                marks.append(EntityMention(entity, own.type, number, word, word, word, null, "_", tuple(own.members)))

    for name, entity in sorted(text.entities.items(), key=lambda item: -max(map(len, item[1].mentions), default=0)):
        for first, *_ in entity.mentions:  # the first conjunct heads a coordination
            mark(name, first)
    for predicate in text.predicates:
        if predicate.entity:
            mark(predicate.entity, predicate.span, null=True)
    return replace(text.document, sentences=with_mentions(sentences, marks))
