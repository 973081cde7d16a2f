"""Lappin and Leass's salience weights, combined with Lakhmani et al.'s animacy classes for Punjabi."""

from collections.abc import Mapping, Sequence

from dsense.anaphora.mentions.mention import ARGUMENTS, Mention
from dsense.anaphora.mentions.punjabi import PunjabiMentions
from dsense.anaphora.resolvers.weighted import Weigher
from dsense.lang.gazetteer import ANIMATE, agrees

_WEIGHTS = {
    "mentioned": 100,
    "subject": 80,
    "object": 50,
    "indirect": 40,
    "head noun": 80,
    "not adverbial": 50,
    "parallel": 35,
}
# Our addition: each of these cues multiplies a candidate's weight by its factor.
_DISCOUNTS = {"sentences back": 0.5, "lifeless": 0.2, "unlisted": 0.5, "time or manner": 0.1, "other sort": 0.5}
_QUOTES = frozenset([*'"“”‘’«»', "''"])


class Salience(Weigher):
    def weight(self, cues: Mapping[str, float]) -> float:
        total = sum(weight * cues[name] for name, weight in _WEIGHTS.items())
        for name, share in _DISCOUNTS.items():
            total *= share ** cues[name]
        return total

    def cues(self, anaphor: Mention, candidates: Sequence[Mention]) -> list[dict[str, float]]:
        # A distal pronoun is mostly a person or an animal; a proximal one, or a bare object, mostly a thing.
        punjabi = PunjabiMentions(self.discourse.trees[anaphor.sentence], self.gazetteer)
        bare_object = anaphor.function == "object" and not punjabi.is_marked(anaphor.word, "dative")
        of_things = bare_object or self.gazetteer.lists(anaphor.token.form, "proximals")
        wants_life = agrees(anaphor.traits, ANIMATE) and not of_things
        found = [self._cues(anaphor, candidate, wants_life, of_things) for candidate in candidates]
        counted = set()
        for candidate, cues in zip(candidates, found, strict=True):
            # A factor counts once for an entity in a sentence, however many mentions it has there.
            for name in filter(cues.get, _WEIGHTS):
                factor = name, candidate.sentence, self.chains.entity(candidate)
                cues[name] = factor not in counted
                counted.add(factor)
        return found

    def _cues(self, anaphor: Mention, candidate: Mention, wants_life: bool, of_things: bool) -> dict[str, float]:
        traits, function = self.chains.traits(candidate), candidate.function
        living = agrees(traits, ANIMATE)
        # Punjabi marks recipients and experiencers with a postposition, so a living oblique is no adverbial.
        indirect = function == "indirect" or (function == "oblique" and living and bool(traits.animacy))
        return {
            "mentioned": True,
            "subject": function == "subject",
            "object": function == "object",
            "indirect": indirect,
            "head noun": function in ARGUMENTS,
            "not adverbial": function != "oblique" or indirect,
            "parallel": function == anaphor.function,
            "sentences back": anaphor.sentence - candidate.sentence,
            "lifeless": wants_life and not living,
            "unlisted": wants_life and not traits.animacy and candidate.form == "noun",
            "time or manner": candidate.key.rstrip("+") in self.gazetteer.words("adverbials"),
            "other sort": of_things and traits.animacy == "Hum" and not anaphor.traits.animacy,
        }

    def excluded(self, anaphor: Mention) -> list[Mention]:
        return [*super().excluded(anaphor), *self._own_subject(anaphor), *self._speakers(anaphor)]

    def _own_subject(self, anaphor: Mention) -> list[Mention]:
        """The subject of the pronoun's clause. To refer to that, even a possessor would have to be a reflexive."""
        if anaphor.function == "subject":
            return []
        tree = self.discourse.trees[anaphor.sentence]
        above = tree.ancestors[anaphor.word]
        for word in above:
            if own := [mention for mention in self.in_sentence[anaphor.sentence] if mention.is_subject_of(word)]:
                # This does not hold for a possessor inside the subject.
                return [subject for subject in own if subject.word not in above]
            if tree.tokens[word].deprel.startswith(("ccomp", "acl:relcl", "parataxis")):
                break
        return []

    def _speakers(self, anaphor: Mention) -> list[Mention]:
        """Inside quotation marks, the speaker and the hearer are first and second person."""
        tokens = self.discourse.trees[anaphor.sentence].tokens
        quotes = [word for word in range(anaphor.word) if tokens[word].form in _QUOTES]
        if len(quotes) % 2 == 0:
            return []
        return [
            mention
            for mention in self.in_sentence[anaphor.sentence]
            if mention.word < quotes[-1]
            and mention.function in ARGUMENTS
            and self.gazetteer.lists(tokens[mention.governor].form, "speech-verbs")
        ]
