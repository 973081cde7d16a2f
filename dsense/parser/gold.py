"""A document's annotations as the parser would have to find them, for training and for scoring."""

from collections.abc import Iterable, Sequence

from dsense import lang
from dsense.core.document import MARKED_TYPES, Document, Relation, RelationType, Span
from dsense.lang import can_analyse
from dsense.parser.candidates import Candidate, spelling
from dsense.parser.detection import FoundConnective
from dsense.parser.tokens import TokenTable


def is_annotated_text(document: Document) -> bool:
    """Whether a word left unmarked can be taken for a non-discourse use."""
    masked = any(relation.masked for relation in document.relations)
    guesses = [relation.is_guess for relation in document.relations if relation.connective]
    if document.tags_are_guesses or (guesses and all(guesses)):  # a draft that nobody has corrected
        return False
    return document.extent == "whole" and not masked and bool(connectives_of(document)) and can_analyse(document)


def marked_relations(document: Document) -> list[Relation]:
    return [it for it in document.relations if it.type in MARKED_TYPES and it.connective]


def connectives_of(document: Document) -> dict[Span, RelationType]:
    """DISRPT's marks are complete but have no type, so the lexicon gives them one."""
    if not document.tagged_connectives:
        return {relation.connective: relation.type for relation in marked_relations(document)}
    kinds = {
        mark: lang.get(document.lang).normalise(mark.text(document.text)).kind for mark in document.tagged_connectives
    }
    return {mark: "AltLex" if kind == "altlex" else "Explicit" for mark, kind in kinds.items()}


class Aligner:
    """Finds the candidate at the core of an annotated connective."""

    def __init__(self, words: TokenTable, candidates: Iterable[Candidate]) -> None:
        self._words = words
        self._by_first: dict[int, list[Candidate]] = {}
        for candidate in candidates:
            self._by_first.setdefault(candidate.positions[0], []).append(candidate)

    def core(self, positions: Sequence[int]) -> Candidate | None:
        inside = [it for at in positions for it in self._by_first.get(at, ()) if set(it.positions) <= set(positions)]
        return max(inside, key=lambda it: (it.kind != "clitic", len(it.positions), it.positions), default=None)

    def connectives(self, document: Document) -> list[FoundConnective]:
        return list(filter(None, (self.connective(*it) for it in connectives_of(document).items())))

    def connective(self, span: Span, type: RelationType) -> FoundConnective | None:
        positions = tuple(self._words.under(span))
        if not positions:
            return None
        return FoundConnective(
            self.core(positions) or Candidate(positions, spelling(self._words, positions), ""), positions, type
        )
