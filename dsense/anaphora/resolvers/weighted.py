"""Resolution by weighted cues: each mention adds to its entity's weight, and the heaviest entity wins."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import islice

from dsense.anaphora.chains import Chains
from dsense.anaphora.discourse import Discourse
from dsense.anaphora.mentions.mention import Mention, disjoint
from dsense.lang.gazetteer import agrees

_SENTENCES_BACK = 20
_MOST_CANDIDATES = 16


def by_entity(weights: Mapping[Mention, float], chains: Chains) -> dict[Mention, float]:
    """Each entity's weight, which is the sum of its mentions'."""
    totals: dict[Mention, float] = defaultdict(float)
    for mention, weight in weights.items():
        totals[chains.entity(mention)] += weight
    return totals


def heaviest(weights: Mapping[Mention, float], totals: Mapping[Mention, float], chains: Chains) -> Mention:
    """The heaviest mention of the heaviest entity. `totals` has the entities' weights."""
    return max(weights, key=lambda mention: (totals.get(chains.entity(mention), 0), weights[mention]))


class Weigher(ABC):
    """Weighs the candidates in one document. Call it for each anaphor in text order, as `chains` is filled."""

    def __init__(self, discourse: Discourse, chains: Chains) -> None:
        self.discourse, self.chains, self.gazetteer = discourse, chains, discourse.gazetteer
        self.in_sentence: dict[int, list[Mention]] = defaultdict(list)
        for mention in discourse.mentions:
            self.in_sentence[mention.sentence].append(mention)

    @abstractmethod
    def cues(self, anaphor: Mention, candidates: Sequence[Mention]) -> list[dict[str, float]]:
        """For each candidate, nearest first, how strongly each cue holds."""

    @abstractmethod
    def weight(self, cues: Mapping[str, float]) -> float: ...

    def excluded(self, anaphor: Mention) -> list[Mention]:
        """The mentions, earlier or later in its sentence, whose entities the anaphor cannot have."""
        return [other for other in self.in_sentence[anaphor.sentence] if disjoint(anaphor, other)]

    def candidates(self, anaphor: Mention) -> list[Mention]:
        barred = {self.chains.entity(mention) for mention in self.excluded(anaphor)}
        # The mention's own traits are among its chain's, but testing them first is far cheaper.
        earlier = (m for m in self.discourse.preceding(anaphor, _SENTENCES_BACK) if agrees(anaphor.traits, m.traits))
        agreeing = (m for m in earlier if agrees(anaphor.traits, self.chains.traits(m)))
        return list(islice((m for m in agreeing if self.chains.entity(m) not in barred), _MOST_CANDIDATES))

    def features(self, anaphor: Mention) -> dict[Mention, list[str]]:
        """The cues that hold of each candidate, rounded to whole numbers, for the learned ranker."""
        candidates = self.candidates(anaphor)
        return {
            candidate: ["cue:candidate", *(f"cue:{name}={round(value)}" for name, value in cues.items() if value)]
            for candidate, cues in zip(candidates, self.cues(anaphor, candidates), strict=True)
        }

    @classmethod
    def resolve(cls, discourse: Discourse) -> Chains:
        chains = discourse.new_chains()
        weigher = cls(discourse, chains)
        for anaphor in discourse.anaphors:
            candidates = weigher.candidates(anaphor)
            weights = dict(zip(candidates, map(weigher.weight, weigher.cues(anaphor, candidates)), strict=True))
            chains.link(anaphor, heaviest(weights, by_entity(weights, chains), chains) if weights else None)
        return chains
