"""The discourse parser: finds the connectives in a text, then their arguments, then the other sentence pairs."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from itertools import islice
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from dsense.core.document import Document, ListedConnective, Relation, Span
from dsense.errors import DataError
from dsense.lang import get
from dsense.maxent.hashing import Weights
from dsense.maxent.weights import Linear
from dsense.notes import note
from dsense.parser import arguments, detection, passages, sentence_pairs
from dsense.parser.argument_features import BITS
from dsense.parser.candidates import Inventory
from dsense.parser.detection import FoundConnective
from dsense.parser.tokens import TokenTable
from dsense.parser.windows import anchor
from dsense.parser.word_columns import WordColumns

PREFIX = "parser/"
USAGE, EXTENT, PAIRS = "usage", "extent", "pairs"
_FORWARD = (
    "Contingency.Condition",
    "Comparison.Concession.Arg1",
    "Comparison.Similarity",
    "Temporal.Asynchronous.Succ",
    "Hypophora",
)
"""The usual senses of connectives whose Arg1 may follow them, such as *eğer*, *gerçi* and *neden*."""


class ParserSettings(NamedTuple):
    """What training tells the parser beside its weights."""

    phrases: Sequence[str] = ()
    """The connectives that were met in training, and that the lexicon lacks."""
    thresholds: Sequence[tuple[str, float]] = ()
    """By kind of connective, the probability from which one is marked."""
    calibration: Sequence[float] = (1.0, 0.0)
    """The slope and the intercept that turn a candidate's log odds into those seen on held-out text."""


ArgumentWeights = Callable[[], NDArray[np.int32]]
"""Gives two lines: the places in the argument finder's table that have a weight, and those weights."""


class DiscourseParser:
    def __init__(
        self,
        lang: str,
        connectives: tuple[ListedConnective, ...],
        weights: Mapping[str, Linear],
        settings: ParserSettings,
        edges: ArgumentWeights | None,
    ) -> None:
        self._connectives, self._edges = connectives, edges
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
        return self.needs_trees or self.has("arg1 first")

    @property
    def needs_trees(self) -> bool:
        return self._edges is not None

    @cached_property
    def edge_weights(self) -> Weights:
        table = np.zeros((len(arguments.STEPS), 1 << BITS), np.int16)
        if self._edges:
            places, weights = self._edges()
            table.put(places, weights, mode="wrap")
        return table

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
        return Inventory(get(self._lang).with_connectives(self._connectives), self._settings.phrases)

    def connectives(self, words: TokenTable) -> list[FoundConnective]:
        candidates, settings = list(self.inventory.candidates(words)), self._settings
        if not candidates:
            return []
        return detection.detect(
            words, candidates, self[USAGE], self[EXTENT], dict(settings.thresholds), settings.calibration
        )

    def attach(self, words: TokenTable, connectives: Sequence[FoundConnective]) -> list[Relation | None]:
        if not self.finds_arguments or not connectives:
            return [Relation(it.type, words.span(it.positions), Span(), Span()) for it in connectives]
        if self.needs_trees:
            return arguments.attach(WordColumns(words, connectives), connectives, self.edge_weights)
        from dsense.parser.format_1.arguments import STEPS, attach

        return attach(words, connectives, {name: self[name] for name in STEPS})

    def relations(
        self, document: Document, starts: Sequence[int], implicit: bool
    ) -> list[tuple[Relation, float | None]]:
        """In text order, without senses, each with the probability that its connective is one.

        `document` is analysed, and `starts` has the offsets of its passages, which no relation leaves.
        """
        tables = list(passages.tables(document, starts))
        detected = [(words, self.connectives(words)) for words in tables]
        if self.finds_arguments:
            detected = [(words, [it for it in own if not _lacks_arg1(it, words)]) for words, own in detected]
        # The argument finder's fixed cost is that of parsing several sentences, so the passages share one call.
        marked = [it for it in detected if it[1]]
        together = iter(self.attach(*passages.joined(marked)) if marked else ())
        found: list[tuple[Relation, float | None]] = []
        for words, connectives in detected:
            attached = list(islice(together, len(connectives)))
            if any(it and _leaves(it, words) for it in attached):
                attached = self.attach(words, connectives)
            found += [(it, connective.confidence) for it, connective in zip(attached, connectives, strict=True) if it]
            if implicit and len(words.sentences) > 1:
                pairs = sentence_pairs.label_remaining(words, list(filter(None, attached)), self[PAIRS])
                found += [(it, None) for it in pairs]
        return sorted(found, key=lambda pair: anchor(pair[0]))


def _lacks_arg1(connective: FoundConnective, words: TokenTable) -> bool:
    """*Ancak* points back, and at the start of a passage there is nothing to point to."""
    core = connective.core
    if connective.positions[0] > words.limits(0)[0] or core.in_pair:
        return False
    usual = words.language.normalise(core.form).sense
    return core.kind.partition("/")[0] in ("conjunction", "adverbial", "altlex") and not usual.startswith(_FORWARD)


def _leaves(relation: Relation, words: TokenTable) -> bool:
    start, end = words.tokens[0].start, words.tokens[-1].end
    return any(span.start < start or end < span.end for span in relation.spans if span)
