"""What a resolver has decided so far: each anaphor's link, and the entities that the links build."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from dsense.anaphora.mentions.mention import Mention, disjoint
from dsense.lang.gazetteer import Traits, agrees, filled

Kind = Literal["individual", "abstract", "vague", "expletive"]


class Decision(NamedTuple):
    kind: Kind
    antecedent: Mention | None


class Chains:
    """An entity is represented by its first mention."""

    def __init__(self, expletives: Iterable[Mention] = ()) -> None:
        self.decisions = dict.fromkeys(expletives, Decision("expletive", None))
        self.confidence: dict[Mention, float] = {}
        """The probability that an anaphor's link is right, from a resolver that can tell."""
        self._entities: dict[Mention, Mention] = {}
        self._named: dict[str, Mention] = {}
        self._traits: dict[Mention, Traits] = {}

    def entity(self, mention: Mention) -> Mention:
        while mention in self._entities:  # repeats only if the antecedent was a pronoun not yet resolved
            mention = self._entities[mention]
        return self._named.setdefault(mention.key, mention) if mention.key else mention

    def traits(self, mention: Mention) -> Traits:
        """The mention's own traits, plus those learned from the pronouns that are linked to its entity."""
        learned = self._traits.get(self.entity(mention))
        return mention.traits if learned is None else filled(mention.traits, learned)

    def line(self, anaphor: Mention) -> Iterator[Mention]:
        """The anaphor's antecedent, that one's antecedent, and so on."""
        while (decided := self.decisions.get(anaphor)) and decided.antecedent:
            anaphor = decided.antecedent
            yield anaphor

    def overt_antecedent(self, anaphor: Mention) -> Mention | None:
        """A reader cannot see a null subject, so this gives the first overt mention along the links."""
        line = list(self.line(anaphor))
        return next((mention for mention in line if mention.form != "null"), line[0] if line else None)

    def without_doubtful(self, min_confidence: float) -> "Chains":
        """A surer link that led through a doubtful null subject goes straight to the mention behind it."""
        doubtful = {anaphor for anaphor, confidence in self.confidence.items() if confidence < min_confidence}
        if not doubtful:
            return self
        kept = Chains(anaphor for anaphor, decided in self.decisions.items() if decided.kind == "expletive")
        kept.confidence = self.confidence
        for anaphor in self.decisions:
            if anaphor not in kept.decisions:
                line = () if anaphor in doubtful else self.line(anaphor)
                kept.link(anaphor, next((it for it in line if it not in doubtful or it.form != "null"), None))
        return kept

    def allows(self, anaphor: Mention, candidate: Mention) -> bool:
        """Whether the two agree, and syntax lets them corefer."""
        return agrees(anaphor.traits, self.traits(candidate)) and not disjoint(anaphor, candidate)

    def link(self, anaphor: Mention, antecedent: Mention | None) -> None:
        if antecedent is None or self.entity(antecedent) is anaphor:
            self.decisions[anaphor] = Decision("vague", None)
            return
        entity = self._entities[anaphor] = self.entity(antecedent)
        self._traits[entity] = filled(self.traits(antecedent), anaphor.traits)
        self.decisions[anaphor] = Decision("abstract" if entity.form == "clause" else "individual", antecedent)
