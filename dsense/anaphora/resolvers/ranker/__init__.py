"""The learned ranker: logistic regression over the candidates, with the other resolvers' choices as evidence."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import repeat
from pathlib import Path
from typing import NamedTuple

import numpy as np

from dsense.anaphora.chains import Chains
from dsense.anaphora.discourse import Discourse
from dsense.anaphora.mentions.mention import Mention
from dsense.anaphora.resolvers.deixis import is_deictic
from dsense.anaphora.resolvers.ranker.candidate_features import CandidateFeatures, CandidateRows
from dsense.anaphora.resolvers.ranker.link_features import link_features
from dsense.anaphora.resolvers.weighted import by_entity, heaviest
from dsense.maxent.archive import Archive, bundled_path, write_archive
from dsense.maxent.weights import Floats, Linear, softmax

ANY_LANGUAGE = "any"
_KIND = "pronoun ranker"
# A missing link costs a reader more than a needless one, so only strong evidence makes a pronoun vague.
_SURELY_VAGUE = 0.85
_NEGLIGIBLE, _FORGOTTEN = 0.002, 1e-6


class ChosenLink(NamedTuple):
    anaphor: Mention
    share: float
    """The probability of its entity, if the anaphor is one and its entity is among the candidates."""
    row: list[str]
    """The features from which its confidence is judged."""


@dataclass(frozen=True, eq=False)
class Ranker:
    lang: str
    antecedent: Linear
    """Scores a candidate; its last class is `yes`."""
    vagueness: Linear
    """From a neuter pronoun's surroundings, whether it is `linked` or `vague`."""
    credit: str = ""
    """The data that it was learned from, and that data's licence."""
    seen: tuple[str, ...] = ()
    """Fingerprints of the texts that it was learned from."""
    confidence: Linear | None = None
    """From the features of a chosen link, whether it is `right` or `wrong`. Without it, a link's share is used."""
    min_confidence: float = 0
    """By default, a link below this is not given."""

    def save(self, path: str | Path, *, force: bool = False) -> None:
        settings = {"lang": self.lang, "credit": self.credit, "seen": self.seen, "min_confidence": self.min_confidence}
        weights = {"antecedent": self.antecedent, "vagueness": self.vagueness}
        weights |= {"confidence": self.confidence} if self.confidence else {}
        write_archive(Path(path), _KIND, settings, weights, force=force)

    @classmethod
    def load(cls, path: str | Path) -> "Ranker":
        archive = Archive(Path(path), _KIND)
        with archive.checking():
            settings, weights = archive.settings, (archive["antecedent"], archive["vagueness"])
            source = str(settings["credit"]), tuple(map(str, settings["seen"]))
            doubt = archive.get("confidence"), float(settings.get("min_confidence", 0))
            return cls(str(settings["lang"]), *weights, *source, *doubt)

    def resolve(self, discourse: Discourse) -> Chains:
        chains = discourse.new_chains()
        links = list(self.links(discourse, chains, with_rows=self.confidence is not None))
        confidences = [link.share for link in links]
        if self.confidence is not None:
            confidences = self.confidence.probabilities([link.row for link in links])[:, 0].tolist()
        chains.confidence = {link.anaphor: round(it, 3) for link, it in zip(links, confidences, strict=True)}
        return chains

    def links(self, discourse: Discourse, chains: Chains, with_rows: bool = True) -> Iterator[ChosenLink]:
        """Link each anaphor in `chains` to the likeliest mention of its likeliest entity."""
        features = CandidateFeatures(discourse, chains, self.antecedent.index)
        inherits_doubts = discourse.gazetteer.follows("inherited-doubts")
        beliefs: dict[Mention, dict[Mention, float]] = {}
        for anaphor in discourse.anaphors:
            candidates = (
                [] if anaphor.is_null_possessor or self._is_vague(anaphor, features) else features.candidates(anaphor)
            )
            if not candidates:
                chains.link(anaphor, None)
                continue
            scores = self._scores(features.rows(anaphor, candidates))
            shares = dict(zip(candidates, softmax(scores).tolist(), strict=True))
            if inherits_doubts:
                belief = beliefs[anaphor] = _with_earlier_doubts(shares, beliefs, chains)
            else:
                belief = by_entity(shares, chains)
            best = heaviest(shares, belief, chains)
            share, score = belief.get(chains.entity(best), 0), float(scores[candidates.index(best)])
            yield ChosenLink(anaphor, share, link_features(anaphor, best, share, score, features) if with_rows else [])
            chains.link(anaphor, best)

    def _scores(self, rows: CandidateRows) -> Floats:
        """The log-odds of `rows.spelt_out()`, whose strings would take a sixth of the resolver's time."""
        own, plain, bias = (
            _summed(self.antecedent, rows.prefixes).get,
            _summed(self.antecedent, ()).get,
            self.antecedent.bias,
        )
        pairs = zip(rows.own, rows.contextual, strict=True)
        totals = [sum(map(own, row, repeat(0.0))) + sum(map(plain, more, repeat(0.0))) for row, more in pairs]
        return np.add(totals, float(bias[-1] - bias[0]))

    def _is_vague(self, anaphor: Mention, features: CandidateFeatures) -> bool:
        if self.vagueness.classes != ("linked", "vague") or not is_deictic(anaphor, features.gazetteer):
            return False
        return bool(self.vagueness.probabilities([features.syntax.context(anaphor)])[0, 1] > _SURELY_VAGUE)


@lru_cache(maxsize=64)
def _summed(table: Linear, prefixes: tuple[str, ...]) -> dict[str, float]:
    """Each feature's log-odds, with those of its copies under these prefixes added."""
    log_odds = list(zip(table.features, (table.weights[:, -1] - table.weights[:, 0]).tolist(), strict=True))
    found = dict(log_odds)
    for feature, weight in log_odds:
        prefix, _, name = feature.partition("|")
        if prefix in prefixes:
            found[name] = found.get(name, 0) + weight
    return found


def _with_earlier_doubts(
    shares: Mapping[Mention, float], beliefs: Mapping[Mention, Mapping[Mention, float]], chains: Chains
) -> dict[Mention, float]:
    """Each entity's probability, where an earlier anaphor divides its share among all the entities that it may mean.

    A run of null subjects is only as sure as its first link. Outside Turkish, this costs right links.
    """
    belief: dict[Mention, float] = defaultdict(float)
    for candidate, share in shares.items():
        if share > _NEGLIGIBLE:
            for entity, part in (beliefs.get(candidate) or {chains.entity(candidate): 1}).items():
                belief[entity] += share * part
    # Otherwise every entity of a long text would be passed on for ever.
    return {entity: share for entity, share in belief.items() if share > _FORGOTTEN}


@cache
def bundled_ranker(lang: str) -> Ranker:
    """The language's own, else the one that serves any language."""
    own = bundled_path(f"ranker-{lang}.zip")
    return Ranker.load(own if own.exists() else bundled_path(f"ranker-{ANY_LANGUAGE}.zip"))
