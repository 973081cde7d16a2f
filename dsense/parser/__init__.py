"""The discourse parser: finds the connectives in a text, then their arguments, then the other sentence pairs."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from dsense.core.document import Relation, Span
from dsense.errors import DataError
from dsense.lang import get
from dsense.maxent.weights import Linear
from dsense.notes import note
from dsense.parser import arguments, detection, sentence_pairs
from dsense.parser.candidates import Inventory
from dsense.parser.detection import FoundConnective
from dsense.parser.tokens import TokenTable
from dsense.parser.windows import anchor

PREFIX = "parser/"
USAGE, EXTENT, PAIRS = "usage", "extent", "pairs"


class ParserSettings(NamedTuple):
    """What training tells the parser beside its weights."""

    phrases: Sequence[str] = ()
    """The connectives that were met in training, and that the lexicon lacks."""
    thresholds: Sequence[tuple[str, float]] = ()
    """By kind of connective, the probability from which one is marked."""


class DiscourseParser:
    def __init__(self, lang: str, weights: Mapping[str, Linear], settings: ParserSettings) -> None:
        self._lang, self._weights, self._settings = lang, weights, settings

    def has(self, name: str) -> bool:
        return PREFIX + name in self._weights

    def __getitem__(self, name: str) -> Linear:
        return self._weights[PREFIX + name]

    @property
    def finds_connectives(self) -> bool:
        return self.has(USAGE) and self.has(EXTENT)

    @property
    def finds_arguments(self) -> bool:
        return all(map(self.has, arguments.STEPS))

    def check(self, implicit: bool) -> None:
        if not self.finds_connectives:
            raise DataError(
                "this model cannot find relations, because it was not trained on whole texts with marked connectives. "
                "Train it on DATT XML or pipe files with their raw text, or on DISRPT files with connective tags; "
                "or `predict` on marked relations."
            )
        if implicit and not self.has(PAIRS):
            raise DataError(
                "this model cannot label adjacent sentences. "
                "Train it on whole texts that have Implicit relations, or leave out --implicit."
            )
        if not self.finds_arguments:
            note("This model has learned no arguments, and finds connectives only.")

    @cached_property
    def inventory(self) -> Inventory:
        return Inventory(get(self._lang), self._settings.phrases)

    def connectives(self, words: TokenTable) -> list[FoundConnective]:
        return detection.detect(
            words, list(self.inventory.candidates(words)), self[USAGE], self[EXTENT], dict(self._settings.thresholds)
        )

    def attach(self, words: TokenTable, connectives: Sequence[FoundConnective]) -> list[Relation | None]:
        if not self.finds_arguments:
            return [
                Relation(connective.type, words.span(connective.positions), Span(), Span())
                for connective in connectives
            ]
        return arguments.attach(words, connectives, {name: self[name] for name in arguments.STEPS})

    def relations(self, words: TokenTable, implicit: bool) -> list[Relation]:
        """In text order, without senses."""
        found = list(filter(None, self.attach(words, self.connectives(words))))
        if implicit:
            found += sentence_pairs.label_remaining(words, found, self[PAIRS])
        return sorted(found, key=anchor)
