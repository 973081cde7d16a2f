"""Pairs the relations of two annotations of the same texts."""

import unicodedata
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import Any, NamedTuple

from dsense import lang
from dsense.core.copies import fingerprint, text_numbers
from dsense.core.document import Document, Relation, Span
from dsense.notes import note

ALIKE = 0.2
"""The share of a document's relations that shows it to be another's text under another name."""


class LocatedRelation(NamedTuple):
    document: Document
    relation: Relation

    @property
    def wording(self) -> tuple[str, ...]:
        """The texts of the spans, apart from blanks and the Unicode form."""
        return tuple(
            unicodedata.normalize("NFC", " ".join(text.split())) for text in self.document.texts(self.relation)
        )

    def to_dict(self) -> dict[str, Any]:
        document, relation = self
        return {
            "file": str(document.sources[0]) if document.sources else None,
            "line": relation.line,
            "doc": document.id,
            "type": relation.type,
            **dict(zip(("connective", "arg1", "arg2"), document.texts(relation), strict=True)),
            "sense": ";".join(relation.senses) or relation.label,
        }


class Alignment(NamedTuple):
    pairs: list[tuple[LocatedRelation, LocatedRelation]]
    only_a: list[LocatedRelation]
    only_b: list[LocatedRelation]
    unshared: list[str]
    """The documents that only one side has. Their relations are in none of the lists."""


def located(documents: Sequence[Document]) -> list[LocatedRelation]:
    return [LocatedRelation(document, relation) for document in documents for relation in document.relations]


def align(a: Sequence[Document], b: Sequence[Document]) -> Alignment:
    """Equal spans are paired first, then overlapping ones. Relations without offsets go by their wording."""
    numbers = _text_numbers(a, b)
    text_of = {id(document): number for document, number in zip([*a, *b], numbers, strict=True)}
    sides = located(a), located(b)
    free = set(range(len(sides[0]))), set(range(len(sides[1])))
    partners: dict[int, int] = {}

    def pair(one: int, other: int) -> None:
        if one in free[0] and other in free[1]:
            partners[one] = other
            free[0].remove(one)
            free[1].remove(other)

    def grouped(key: Callable[[LocatedRelation], Hashable]) -> Iterator[tuple[deque[int], deque[int]]]:
        groups: dict[Hashable, tuple[deque[int], deque[int]]] = defaultdict(lambda: (deque(), deque()))
        for side in (0, 1):
            for number in sorted(free[side]):
                groups[key(sides[side][number])][side].append(number)
        return iter(groups.values())

    def pair_equal(key: Callable[[LocatedRelation], Hashable]) -> None:
        for ones, others in grouped(key):
            for one, other in zip(ones, others, strict=False):
                pair(one, other)

    if _share_offsets([*a, *b], numbers):
        pair_equal(lambda it: (text_of[id(it.document)], it.relation.spans, it.relation.type))
        for ones, others in grouped(lambda it: text_of[id(it.document)]):
            for _, one, other in sorted(_overlapping(sides, ones, others)):
                pair(one, other)
    else:
        pair_equal(lambda it: (text_of[id(it.document)], it.wording))
        pair_equal(lambda it: it.wording)
        pair_equal(lambda it: it.wording[1:])
        pair_equal(lambda it: (lang.connective_form(*it), it.wording[2]))
        pair_equal(lambda it: (lang.connective_form(*it), it.wording[1]))
    pairs = [(sides[0][one], sides[1][other]) for one, other in sorted(partners.items())]
    shared = set(numbers[: len(a)]) & set(numbers[len(a) :]) | {text_of[id(it.document)] for two in pairs for it in two}
    only_a, only_b = (
        [side[number] for number in sorted(left) if text_of[id(side[number].document)] in shared]
        for side, left in zip(sides, free, strict=True)
    )
    return Alignment(pairs, only_a, only_b, [it.id for it in [*a, *b] if text_of[id(it)] not in shared])


def _text_numbers(a: Sequence[Document], b: Sequence[Document]) -> list[int]:
    """Documents are of one text if they have one name or one raw text, or else many relations worded alike."""
    if len(a) == len(b) == 1:
        return [0, 0]
    numbers = text_numbers([*a, *b])
    home = {it.wording: number for document, number in zip(a, numbers, strict=False) for it in located([document])}
    known = set(numbers[: len(a)])
    for at, document in enumerate(b, len(a)):
        votes = Counter(home[it.wording] for it in located([document]) if it.wording in home)
        for number, times in votes.most_common(1) if numbers[at] not in known else ():
            if times >= ALIKE * len(document.relations):
                numbers[at] = number
    return numbers


def _share_offsets(documents: Sequence[Document], numbers: Sequence[int]) -> bool:
    if any(document.extent == "rows" for document in documents):
        return False
    versions = {
        (number, fingerprint(it)) for it, number in zip(documents, numbers, strict=True) if it.extent == "whole"
    }
    if same := len(versions) == len(dict(versions)):
        return same
    note("The texts differ, so relations are paired by their wording, not by offsets.")
    return False


def _overlap(one: Span, other: Span) -> float:
    """The share of the two spans' characters that is in both."""
    both = one.shared(other)
    return both and 2 * both / (one.shared(one) + other.shared(other))


def _likeness(one: Relation, other: Relation) -> float:
    """0 if they are not the same relation. A shared connective counts for more than any overlap of arguments."""
    straight = _overlap(one.arg1, other.arg1), _overlap(one.arg2, other.arg2)
    crossed = _overlap(one.arg1, other.arg2), _overlap(one.arg2, other.arg1)
    if one.connective and other.connective:
        shared = _overlap(one.connective, other.connective)
        return shared and 3 + shared + sum(straight) / 2
    # One link between two clauses is easily mistaken for its neighbour, so most of both arguments must coincide.
    return max((sum(shares) for shares in (straight, crossed) if min(shares) >= 0.5), default=0)


def _overlapping(
    sides: tuple[list[LocatedRelation], list[LocatedRelation]], ones: Sequence[int], others: Sequence[int]
) -> Iterator[tuple[float, int, int]]:
    """Candidate pairs with their likeness negated. One sweep through the text compares only those that meet."""
    extents = [
        (min(span.start for span in spans), max(span.end for span in spans), side, number)
        for side, numbers in enumerate((ones, others))
        for number in numbers
        if (spans := list(filter(None, sides[side][number].relation.spans)))
    ]
    still_open: list[tuple[int, int, int]] = []
    for start, end, side, number in sorted(extents):
        still_open = [entry for entry in still_open if entry[0] > start]
        for _, earlier_side, earlier in still_open:
            one, other = (earlier, number) if side else (number, earlier)
            if earlier_side != side and (likeness := _likeness(sides[0][one].relation, sides[1][other].relation)):
                yield -likeness, one, other
        still_open.append((end, side, number))
