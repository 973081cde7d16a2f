"""The ranker's features for a language that drops its subjects, where an anaphor mostly continues some topic."""

from collections import Counter
from collections.abc import Iterator
from functools import cache

from dsense.anaphora.chains import Chains
from dsense.anaphora.discourse import Discourse
from dsense.anaphora.mentions.mention import Mention
from dsense.anaphora.resolvers.ranker.syntax_features import SyntaxFeatures, bucket
from dsense.core.document import Token


class TopicFeatures:
    def __init__(self, discourse: Discourse, chains: Chains, syntax: SyntaxFeatures) -> None:
        self.discourse, self.chains, self.syntax, self.gazetteer = discourse, chains, syntax, discourse.gazetteer
        self._clause = cache(self._describe_clause)
        subjects = [it for it in discourse.mentions if it.key and syntax.is_topic(it)]
        self._as_topic = Counter(it.key for it in subjects)
        self._as_agent = Counter(it.key for it in subjects if self.gazetteer.wants_agent(self._predicate(it)))

    def is_forgotten(self, mention: Mention, anaphor: Mention) -> bool:
        """A thing that is only mentioned in passing is seldom taken up after the next sentence."""
        if anaphor.sentence - mention.sentence <= 1 or mention.form not in ("noun", "name"):
            return False
        animacy = mention.traits.animacy
        is_wanted = animacy in ("Hum", "Nhum") or (animacy == "Place" and anaphor.traits.animacy.startswith("Place"))
        return not (is_wanted or self.syntax.is_topic(mention) or (mention.form == "name" and not animacy))

    def _predicate(self, mention: Mention) -> Token:
        clause = self.discourse.utterance_of[mention].clause
        return clause.sentence.tokens[clause.predicate]

    def _describe_clause(self, mention: Mention) -> tuple[str, str, bool]:
        """The class of its predicate, that predicate's tense, and whether someone in the text says the clause."""
        predicate, tree = self._predicate(mention), self.discourse.trees[mention.sentence]
        feats, kind = predicate.feats, self.gazetteer.verb_class(predicate) or predicate.upos == "VERB"
        kind = "passive" if "Pass" in feats.get("Voice", "") else kind
        governor = tree.tokens[predicate.head - 1]
        reported = (
            predicate.deprel != "conj"
            and predicate.head > mention.word
            and self.gazetteer.lists(governor.lemma, "speech-verbs")
        )
        tense = f"{feats.get('Tense')} {feats.get('Aspect')} {feats.get('Evident')}"
        return str(kind), tense, reported or self.syntax.is_quoted(mention)

    def of(self, anaphor: Mention, candidate: Mention, seen: Counter[object]) -> Iterator[str]:
        """`seen` counts the topics of each sort that lie between the two."""
        (verb, tense, quoted), (its_verb, its_tense, its_quoted) = self._clause(anaphor), self._clause(candidate)
        entity, is_topic = self.chains.entity(candidate), self.syntax.is_topic(candidate)
        animacy = entity.traits.animacy or entity.form
        slot = verb if anaphor.function == "subject" else self.gazetteer.fold(anaphor.token.form)
        back = anaphor.sentence - candidate.sentence
        yield from (f"{slot} for {animacy}", f"{slot} for topic={is_topic}", f"{slot} quoted={quoted, its_quoted}")
        yield f"{slot} agent={min(self._as_agent[entity.key], 2)} {bool(entity.traits.animacy)}"
        yield f"topic times={bucket(self._as_topic[entity.key])} {is_topic}"
        yield f"{anaphor.traits.number} for {candidate.traits.number} {candidate.form} {animacy}"
        if anaphor.function == "subject":
            yield f"{self._predicate(anaphor).lemma} for {animacy}"
        if candidate.form == "null":
            yield f"null confidence={round(4 * self.syntax.null_confidence(candidate))}"
        elif "Person[psor]" in candidate.token.feats:
            yield f"possessed {animacy} topic={is_topic}"
        if not is_topic:
            yield f"{candidate.function} {candidate.token.feats.get('Case')} {animacy} back={min(back, 2)}"
            return
        yield from (f"{verb} after {its_verb}", f"same tense={tense == its_tense} back={min(back, 2)}")
        yield f"topic {animacy} back={min(back, 3)}"
        if not back:
            relations = self._predicate(anaphor).deprel, self._predicate(candidate).deprel
            yield f"topic in sentence {relations} {candidate.word < anaphor.word}"
        if quoted == its_quoted and self.chains.allows(anaphor, candidate) and not seen["peer", entity]:
            seen["peer", entity] += 1
            yield from (f"peers before={min(seen['peers'], 3)}", f"peers before={min(seen['peers'], 2)} {slot}")
            seen["peers"] += 1
