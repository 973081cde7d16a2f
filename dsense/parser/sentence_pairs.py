"""Adjacent sentences that no connective joins: is their relation Implicit, EntRel or NoRel?"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import cast

from dsense.core.document import RELATION_TYPES, Relation, RelationType
from dsense.features.config import FeatureConfig
from dsense.features.extract import extract
from dsense.features.registry import checked
from dsense.maxent.weights import Linear
from dsense.parser.tokens import TokenTable

_TYPES: tuple[RelationType, ...] = ("Implicit", "EntRel", "NoRel")
_GROUPS = {"implicit": checked("tam,predicate,person,polarity,neighbours,endings,cues,shape")}


def joined(words: TokenTable, relations: Iterable[Relation]) -> dict[int, RelationType]:
    """The type of relation, if any, that ties each sentence to an earlier one. A marked relation comes first."""
    types: dict[int, RelationType] = {}
    for relation in sorted(relations, key=lambda it: RELATION_TYPES.index(it.type)):
        earlier, later = sorted((words.under(relation.arg1), words.under(relation.arg2)))
        if earlier and words.sentence(earlier[-1]) < words.sentence(later[0]):
            types.setdefault(words.sentence(later[0]), relation.type)
    return types


def adjacent(words: TokenTable) -> dict[int, Relation]:
    """Each sentence that has words, with the one before it."""
    spans = {number: words.span(range(*bounds)) for number, bounds in enumerate(pairwise(words.bounds))}
    worded = [number for number, span in spans.items() if span]
    return {
        later: Relation("Implicit", words.span(()), spans[earlier], spans[later]) for earlier, later in pairwise(worded)
    }


def annotated(words: TokenTable, relations: Sequence[Relation]) -> dict[int, Relation]:
    """The adjacent sentences that these relations join without a connective, each pair with its type."""
    if not any(relation.type == "Implicit" for relation in relations):
        return {}
    types = joined(words, relations)
    # Where NoRel is used every pair was looked at, so those left, such as a title's, are unrelated.
    left: RelationType | None = "NoRel" if "NoRel" in types.values() else None
    return {
        sentence: replace(pair, type=type)
        for sentence, pair in adjacent(words).items()
        if (type := types.get(sentence, left)) in _TYPES
    }


def pair_features(words: TokenTable, pairs: dict[int, Relation]) -> list[list[str]]:
    document = replace(words.document, relations=tuple([replace(pair, type="Implicit") for pair in pairs.values()]))
    rows = filter(
        None, extract([document], FeatureConfig(words.language.code, "senses", "derived", _GROUPS, tied=True))
    )
    return [[*row.features, *_layout(words, sentence)] for sentence, row in zip(pairs, rows, strict=True)]


def _layout(words: TokenTable, sentence: int) -> list[str]:
    first = words.bounds[sentence]
    paragraph = words.opens_paragraph(sentence)
    return [
        f"paragraph={paragraph}",
        f"paragraph before={words.opens_paragraph(sentence - 1)} {paragraph}",
        f"closes={words.clause_codes[first - 1]} {paragraph}",
        f"opens={words.tags[first]}",
        f"opener={words.tokens[first].form if not words.folded[first].isalnum() else ''}",
    ]


def label_remaining(words: TokenTable, relations: Sequence[Relation], classifier: Linear) -> list[Relation]:
    done = joined(words, relations)
    pairs = {sentence: pair for sentence, pair in adjacent(words).items() if sentence not in done}
    return label(words, pairs, classifier)


def label(words: TokenTable, pairs: dict[int, Relation], classifier: Linear) -> list[Relation]:
    types = cast(Sequence[RelationType], classifier.classes)
    best = classifier.scores(pair_features(words, pairs)).argmax(axis=1).tolist()
    return [replace(pair, type=types[number]) for pair, number in zip(pairs.values(), best, strict=True)]
