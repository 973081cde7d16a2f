"""Lappin and Leass's salience weights, of which Lakhmani et al. use only recency, with the latter's animacy."""

from collections.abc import Mapping, Sequence

from dsense.anaphora.mentions.mention import ARGUMENTS, Mention
from dsense.anaphora.mentions.punjabi import Words
from dsense.anaphora.resolvers.weighted import Weigher
from dsense.lang.agreement import ANIMATE, agrees

_WEIGHTS = {
    "mentioned": 100,
    "subject": 80,
    "object": 50,
    "indirect": 40,
    "head noun": 80,
    "not adverbial": 50,
    "parallel": 35,
}
# Ours: what is left of a candidate's weight when the cue holds.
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
        words = Words(self.discourse.trees[anaphor.sentence], self.lexicon)
        bare_object = anaphor.role == "object" and not words.is_marked(anaphor.word, "dative")
        of_things = bare_object or self.lexicon.lists_word("proximals", anaphor.token.form)
        wants_life = agrees(anaphor.traits, ANIMATE) and not of_things
        found = []
        counted = set()
        for candidate in candidates:
            cues = self._cues(anaphor, candidate, wants_life, of_things)
            # A factor counts once for an entity in a sentence, however many mentions it has there.
            for name in filter(cues.get, _WEIGHTS):
                factor = name, candidate.sentence, self.chains.entity(candidate)
                cues[name] = factor not in counted
                counted.add(factor)
            found.append(cues)
        return found

    def _cues(self, anaphor: Mention, candidate: Mention, wants_life: bool, of_things: bool) -> dict[str, float]:
        traits, role = self.chains.traits(candidate), candidate.role
        living = agrees(traits, ANIMATE)
        # Punjabi marks recipients and experiencers with a postposition, so a living oblique is no adverbial.
        indirect = role == "indirect" or (role == "oblique" and living and bool(traits.animacy))
        return {
            "mentioned": True,
            "subject": role == "subject",
            "object": role == "object",
            "indirect": indirect,
            "head noun": role in ARGUMENTS,
            "not adverbial": role != "oblique" or indirect,
            "parallel": role == anaphor.role,
            "sentences back": anaphor.sentence - candidate.sentence,
            "lifeless": wants_life and not living,
            "unlisted": wants_life and not traits.animacy and candidate.form == "noun",
            "time or manner": candidate.key.rstrip("+") in self.lexicon.words("adverbials"),
            "other sort": of_things and traits.animacy == "Hum" and not anaphor.traits.animacy,
        }

    def excluded(self, anaphor: Mention) -> list[Mention]:
        return [*super().excluded(anaphor), *self._own_subject(anaphor), *self._speakers(anaphor)]

    def _own_subject(self, anaphor: Mention) -> list[Mention]:
        """Its clause's subject, stated or shared, would take the reflexive, as a possessor too."""
        if anaphor.role == "subject":
            return []
        tree = self.discourse.trees[anaphor.sentence]
        above = tree.ancestors[anaphor.word]
        subjects = [mention for mention in self.in_sentence[anaphor.sentence] if mention.role == "subject"]
        for word in above:
            if own := [subject for subject in subjects if subject.governor == word]:
                # A possessor inside the subject is free.
                return [subject for subject in own if subject.word not in above]
            if tree.tokens[word].deprel.startswith(("ccomp", "acl:relcl", "parataxis")):
                break
        return []

    def _speakers(self, anaphor: Mention) -> list[Mention]:
        """Inside quotation marks, the speaker and the hearer are first and second person."""
        tokens = self.discourse.trees[anaphor.sentence].tokens
        marks = [word for word in range(anaphor.word) if tokens[word].form in _QUOTES]
        if len(marks) % 2 == 0:
            return []
        return [
            mention
            for mention in self.in_sentence[anaphor.sentence]
            if mention.word < marks[-1]
            and mention.role in ARGUMENTS
            and self.lexicon.lists_word("speech-verbs", tokens[mention.governor].form)
        ]
