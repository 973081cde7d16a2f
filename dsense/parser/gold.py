"""A document's annotations as the parser would have to find them, for training and for scoring."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from dsense import lang
from dsense.core.document import MARKED_TYPES, Document, Relation, RelationType, Span
from dsense.formats.review import rejected, unreviewed
from dsense.lang import can_analyse
from dsense.parser import sentence_pairs
from dsense.parser.candidates import Candidate, spelling
from dsense.parser.detection import FoundConnective
from dsense.parser.tokens import TokenTable


def is_annotated_text(document: Document) -> bool:
    """Whether it can teach or test the parser. `Coverage` tells in which places."""
    masked = any(relation.masked for relation in document.relations)
    guesses = [relation.is_guess for relation in document.relations if relation.connective]
    if document.tags_are_guesses or (guesses and all(guesses) and not rejected(document)):  # an untouched draft
        return False
    is_judged = bool(connectives_of(document) or rejected(document))
    return document.extent == "whole" and not masked and is_judged and can_analyse(document)


def reviewed(document: Document) -> list[Relation]:
    """The relations that a person gave or accepted."""
    return [it for it, waits in zip(document.relations, unreviewed(document), strict=True) if not waits]


def proposed(document: Document) -> list[Relation]:
    """The relations that only a model has proposed."""
    return [it for it, waits in zip(document.relations, unreviewed(document), strict=True) if waits]


def marked_relations(document: Document) -> list[Relation]:
    return [it for it in reviewed(document) if it.type in MARKED_TYPES and it.connective]


def connectives_of(document: Document) -> dict[Span, RelationType]:
    """DISRPT's marks are complete but have no type, so the lexicon gives them one."""
    if not document.tagged_connectives:
        return {relation.connective: relation.type for relation in marked_relations(document)}
    language = lang.get(document.lang).with_connectives(document.lexicon)
    waiting = {it.connective for it in proposed(document)}
    marks = [mark for mark in document.tagged_connectives if mark not in waiting]
    kinds = {mark: language.normalise(mark.text(document.text)).kind for mark in marks}
    return {mark: "AltLex" if kind == "altlex" else "Explicit" for mark, kind in kinds.items()}


def annotated_pairs(words: TokenTable, document: Document) -> dict[int, Relation]:
    """The adjacent sentences that no connective joins, each with its type. In a draft, only those that were judged."""
    waiting = proposed(document)
    unrelated = [replace(it, type="NoRel") for it in rejected(document) if not it.connective]
    complete = {} if waiting else sentence_pairs.annotated(words, document.relations)
    if not waiting and not unrelated:
        return complete
    types = sentence_pairs.joined(words, [*reviewed(document), *unrelated])
    still_open = sentence_pairs.joined(words, waiting)
    return complete | {
        sentence: replace(pair, type=types[sentence])
        for sentence, pair in sentence_pairs.adjacent(words).items()
        if sentence in types and types[sentence] not in MARKED_TYPES and sentence not in still_open
    }


class Coverage:
    """Where words that are left unmarked can be taken for no connective: everywhere, unless review is unfinished."""

    def __init__(self, words: TokenTable, document: Document) -> None:
        def positions(relations: Iterable[Relation]) -> set[int]:
            return {at for it in relations for at in words.under(it.connective)}

        def sentences(relations: Iterable[Relation]) -> set[int]:
            return {words.sentence(at) for it in relations for at in words.under(it.connective or it.arg2)[:1]}

        waiting, judged = proposed(document), [*reviewed(document), *rejected(document)]
        self._words, self._is_complete = words, not waiting
        self._rejected, self._judged = positions(rejected(document)), positions(judged)
        self._waiting = positions(waiting) - self._judged
        self._read = sentences(judged) - sentences(waiting)

    def is_rejected(self, positions: Sequence[int]) -> bool:
        return not self._rejected.isdisjoint(positions)

    def covers(self, positions: Sequence[int]) -> bool:
        if self._is_complete or not self._waiting.isdisjoint(positions):
            return self._is_complete
        return not self._judged.isdisjoint(positions) or any(self._words.sentence(at) in self._read for at in positions)


class Aligner:
    """Finds the candidate at the core of an annotated connective."""

    def __init__(self, words: TokenTable, candidates: Iterable[Candidate]) -> None:
        self._words, self.candidates = words, list(candidates)
        self._by_first: dict[int, list[Candidate]] = {}
        for candidate in self.candidates:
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
