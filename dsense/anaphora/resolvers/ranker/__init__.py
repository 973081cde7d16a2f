"""The learned ranker: logistic regression over the candidates, with the other resolvers' choices as evidence."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from dsense.anaphora.chains import Chains
from dsense.anaphora.discourse import Discourse
from dsense.anaphora.mentions.mention import Mention
from dsense.anaphora.resolvers.deixis import is_deictic
from dsense.anaphora.resolvers.ranker.candidate_features import CandidateFeatures
from dsense.anaphora.resolvers.weighted import heaviest
from dsense.maxent.archive import Archive, bundled_path, write_archive
from dsense.maxent.weights import Linear, softmax

ANY_LANGUAGE = "any"
_KIND = "pronoun ranker"
# A missing link costs a reader more than a needless one, so only strong evidence makes a pronoun vague.
_SURELY_VAGUE = 0.85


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

    def save(self, path: str | Path, *, force: bool = False) -> None:
        settings = {"lang": self.lang, "credit": self.credit, "seen": self.seen}
        weights = {"antecedent": self.antecedent, "vagueness": self.vagueness}
        write_archive(Path(path), _KIND, settings, weights, force=force)

    @classmethod
    def load(cls, path: str | Path) -> "Ranker":
        archive = Archive(Path(path), _KIND)
        with archive.checking():
            settings, weights = archive.settings, (archive["antecedent"], archive["vagueness"])
            return cls(str(settings["lang"]), *weights, str(settings["credit"]), tuple(map(str, settings["seen"])))

    def resolve(self, discourse: Discourse) -> Chains:
        chains = discourse.new_chains()
        features = CandidateFeatures(discourse, chains)
        for anaphor in discourse.anaphors:
            chains.link(anaphor, None if self._is_vague(anaphor, features) else self._best(anaphor, features))
        return chains

    def _is_vague(self, anaphor: Mention, features: CandidateFeatures) -> bool:
        if self.vagueness.classes != ("linked", "vague") or not is_deictic(anaphor, features.gazetteer):
            return False
        return bool(self.vagueness.probabilities([features.syntax.context(anaphor)])[0, 1] > _SURELY_VAGUE)

    def _best(self, anaphor: Mention, features: CandidateFeatures) -> Mention | None:
        """The likeliest mention of the likeliest entity."""
        candidates = features.candidates(anaphor)
        if not candidates:
            return None
        scores = self.antecedent.scores(features.rows(anaphor, candidates))
        shares = dict(zip(candidates, softmax(scores[:, -1] - scores[:, 0]).tolist(), strict=True))
        return heaviest(shares, features.chains)


@cache
def bundled_ranker(lang: str) -> Ranker:
    """The language's own, else the one that serves any language."""
    own = bundled_path(f"ranker-{lang}.zip")
    return Ranker.load(own if own.exists() else bundled_path(f"ranker-{ANY_LANGUAGE}.zip"))
