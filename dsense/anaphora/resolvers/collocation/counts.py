"""How strongly a pronoun's carrier goes with a noun, counted on the heads of phrases in the user's corpus."""

from collections import Counter
from typing import NamedTuple

from dsense.anaphora.discourse import CorpusStatistics
from dsense.anaphora.mentions.mention import Mention
from dsense.core.tree import Tree

_RELATIONS = ("nmod", "obj", "iobj", "obl", "nsubj")
_PRIOR_COUNT = 2


class Slot(NamedTuple):
    """A place that a noun or a pronoun fills. A preposition alone goes with any noun, so it counts with its head."""

    head: str
    link: str
    """A preposition, `subject`, or empty for an object or a possessor."""


class Collocations:
    def __init__(self, corpus: CorpusStatistics) -> None:
        self._gazetteer, self._nouns = corpus.gazetteer, corpus.arabic.nouns
        self._pairs: Counter[tuple[Slot, str]] = Counter()
        self._slot_counts: Counter[Slot] = Counter()
        self._noun_counts: Counter[str] = Counter()
        self._rational: Counter[tuple[Slot, bool]] = Counter()
        for tree in corpus.trees:
            for word, token in enumerate(tree.tokens):
                if token.upos in ("NOUN", "PROPN", "PRON") and token.deprel.startswith(_RELATIONS):
                    self._count(tree, word)
        self._total = self._pairs.total()

    def _count(self, tree: Tree, word: int) -> None:
        token, slot = tree.tokens[word], self._slot(tree, word)
        if token.upos == "PRON":
            listed = self._gazetteer.traits("pronouns", self._gazetteer.fold(token.form))
            rational = token.feats.get("Person") in ("1", "2") or listed.animacy == "Hum"
            if not rational:
                return  # the other pronouns stand for people and things alike
        else:
            noun = self._nouns.lemma(tree, word)
            self._pairs[slot, noun] += 1
            self._slot_counts[slot] += 1
            self._noun_counts[noun] += 1
            rational = self._nouns.traits(tree, word).animacy == "Hum"
        self._rational[slot, rational] += 1
        self._rational[Slot("", slot.link), rational] += 1

    def _slot(self, tree: Tree, word: int) -> Slot:
        token, preposition = tree.tokens[word], tree.child(word, "case")
        link = "subject" if token.deprel == "nsubj" else ""
        if preposition is not None:
            link = self._gazetteer.fold(tree.tokens[preposition].form)
        return Slot(self._nouns.lemma(tree, token.head - 1), link)

    def carrier(self, tree: Tree, pronoun: Mention) -> Slot:
        if not pronoun.hosted:
            return self._slot(tree, pronoun.word)
        link = "subject" if pronoun.function == "subject" else ""
        if pronoun.function in ("oblique", "modifier"):
            link = self._nouns.stem(tree, pronoun.word)
        return Slot(self._nouns.lemma(tree, pronoun.governor), link)

    def rationality(self, carrier: Slot) -> float:
        """From -1 for a carrier of things to 1 for a carrier of people. A rare one is judged by its link alone."""
        leaning = 0.0
        for slot in (Slot("", carrier.link), carrier):
            people, things = self._rational[slot, True], self._rational[slot, False]
            leaning = (people - things + _PRIOR_COUNT * leaning) / (people + things + _PRIOR_COUNT)
        return leaning

    def association(self, carrier: Slot, noun: str) -> tuple[float, float]:
        """Chi-square, which is 0 for a pair that is rarer than chance, and the noun's share of the carrier's uses."""
        together = self._pairs.get((carrier, noun))
        if not together:
            return 0.0, 0.0
        slots, nouns, total = self._slot_counts[carrier], self._noun_counts[noun], self._total
        excess = together * total - slots * nouns
        spread = slots * nouns * (total - slots) * (total - nouns)
        return total * excess**2 / spread if excess > 0 else 0.0, together / slots
