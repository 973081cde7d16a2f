"""The ranker's candidates for an anaphor, and the features of each."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from dsense.anaphora.chains import Chains
from dsense.anaphora.discourse import Discourse
from dsense.anaphora.mentions.mention import ARGUMENTS, Mention, disjoint
from dsense.anaphora.resolvers import RESOLVERS, WEIGHERS, deixis
from dsense.anaphora.resolvers.ranker.syntax_features import SyntaxFeatures, bucket
from dsense.anaphora.resolvers.ranker.topic_features import TopicFeatures
from dsense.lang.gazetteer import ANIMATE, Traits, agrees, clashes

_NEAR_SENTENCES = 2
_FAR_SENTENCES = 15
_MOST_CANDIDATES, _MOST_TOPICS = 50, 20
_MENTIONS_AHEAD = 8
# A near candidate may clash with the pronoun in one category, as in *the board ... they*. A null subject's traits
# come from its verb, which may leave out the plural, or treat a thing as an agent.
_NEGOTIABLE = {("number",), ("gender",), ("sex",), ("animacy",)}
_NEGOTIABLE_FOR_NULL = {("number",), ("animacy",)}
_SYSTEMS = ("subject", "centering", "bfp", "slist", "deixis")
_FUNCTION_WEIGHTS = {"subject": 1, "object": 0.6, "indirect": 0.5, "possessor": 0.5, "modifier": 0.25}
_OTHER_FUNCTION_WEIGHT = 0.35
_MINDFUL = ("speech-verbs", "attitude-verbs", "sentient-verbs", "transitive-verbs")
_OBJECT_CLASSES = ("contact-verbs", "social-verbs")
_THRESHOLDS = (0, 1, 2, 4, 8, 16)


class CandidateRows(NamedTuple):
    """The features of one anaphor's candidates."""

    prefixes: tuple[str, ...]
    """The classes that the anaphor is in."""
    own: list[list[str]]
    """Each of these counts once for all anaphors, and again for each prefix."""
    contextual: list[list[str]]

    def spelt_out(self) -> list[list[str]]:
        return [
            [*own, *(f"{prefix}|{name}" for prefix in self.prefixes for name in own), *contextual]
            for own, contextual in zip(self.own, self.contextual, strict=True)
        ]


class CandidateFeatures:
    """Serves one document. Call it for each anaphor in text order, as `chains` is filled."""

    def __init__(self, discourse: Discourse, chains: Chains, weighted: Container[str] | None = None) -> None:
        """With `weighted`, the features that a ranker knows, no other method is run whose choice it would ignore."""
        self.discourse, self.chains, self.gazetteer = discourse, chains, discourse.gazetteer
        self.syntax = SyntaxFeatures(discourse)
        has_topics = self.gazetteer.follows("topic-features")
        self._topics = TopicFeatures(discourse, chains, self.syntax) if has_topics else None
        names = (*_SYSTEMS, *sorted(self.gazetteer.words("evidence-methods")))
        # With the topic features, the other methods' choices add nothing but time.
        asked = [name for name in names if (not has_topics if weighted is None else f"picked by {name}" in weighted)]
        self._systems = {name: RESOLVERS[name](discourse).decisions for name in asked}
        self._weighers = [WEIGHERS[name](discourse, chains) for name in names if name in WEIGHERS]

    def candidates(self, anaphor: Mention) -> list[Mention]:
        """Earlier mentions that agree, then subjects that follow closely, then clauses if the pronoun is neuter."""
        found = []
        negotiable = _NEGOTIABLE_FOR_NULL if anaphor.form == "null" else _NEGOTIABLE
        for mention in self.discourse.preceding(anaphor, _FAR_SENTENCES):
            if self._topics and self._topics.is_forgotten(mention, anaphor):
                continue
            faults = clashes(anaphor.traits, self.chains.traits(mention))
            near = anaphor.sentence - mention.sentence <= _NEAR_SENTENCES
            if not faults or (near and faults in negotiable):
                found.append(mention)
                if len(found) == (_MOST_TOPICS if self._topics else _MOST_CANDIDATES):
                    break
        start = self.discourse.position[anaphor] + 1
        for mention in self.discourse.mentions[start : start + _MENTIONS_AHEAD]:
            later_subject = mention.sentence == anaphor.sentence and mention.function == "subject" and mention.key
            if later_subject and self.chains.allows(anaphor, mention):
                found.append(mention)
        barred = {self.chains.entity(mention) for mention in found if disjoint(anaphor, mention)}
        found = [m for m in found if self.chains.entity(m) not in barred and not m.is_null_possessor]
        if anaphor.traits.number == "Plur" and self.gazetteer.follows("split-antecedents"):
            found += self._pairs(
                [m for m in found if anaphor.sentence - m.sentence <= _NEAR_SENTENCES and m.place < anaphor.place]
            )
        if deixis.is_deictic(anaphor, self.gazetteer):
            found += deixis.clauses_before(anaphor, self.discourse, _NEAR_SENTENCES)[:_MOST_CANDIDATES]
        return found

    def _pairs(self, near: Sequence[Mention]) -> Iterator[Mention]:
        """A clause's subject together with another person of that clause, as in *Ece Can'ı gördü. Yürüdüler.*"""
        people = [m for m in near if m.traits.number != "Plur" and self._may_be_alive(m)]
        for subject in filter(self.syntax.is_topic, people):
            for other in people:
                together = self.discourse.utterance_of[other] is self.discourse.utterance_of[subject]
                if together and other.function in ARGUMENTS[1:]:
                    traits = Traits("3", "Plur", animacy=self.chains.traits(subject).animacy)
                    key = f"{id(self.chains.entity(subject))}+{id(self.chains.entity(other))}"
                    yield replace(subject, form="group", traits=traits, key=key, members=(subject, other))

    def _may_be_alive(self, mention: Mention) -> bool:
        traits = self.chains.traits(mention)
        return agrees(traits, ANIMATE) and (bool(traits.animacy) or mention.form != "noun")

    def rows(self, anaphor: Mention, candidates: Sequence[Mention]) -> CandidateRows:
        kind = self._pronoun_class(anaphor)
        prefixes = [kind, "null"] if anaphor.form == "null" else [kind]
        if deixis.is_demonstrative(anaphor, self.discourse):
            prefixes.append("demonstrative")
        if self.gazetteer.language.profile.head_final and anaphor.form != "null":
            prefixes.append("overt")
        selected = self._selection(anaphor)
        context = self.syntax.context(anaphor) if kind == "neuter" else []
        entities = [self.chains.entity(candidate) for candidate in candidates]
        about = self._entities(anaphor, candidates, entities)
        picked = [(name, decisions[anaphor].antecedent) for name, decisions in self._systems.items()]
        cued = [weigher.features(anaphor) for weigher in self._weighers]
        seen: Counter[object] = Counter()
        rows = CandidateRows(tuple(prefixes), [], [])
        for candidate, entity in zip(candidates, entities, strict=True):
            if candidate.form == "clause":
                family = "clause"
                row = [f"clause:{name}" for name in self.syntax.clause(anaphor, candidate, seen)]
            elif candidate.members:
                family, row = "split", self._split(anaphor, candidate, seen)
            else:
                family = "deictic" if entity.form == "clause" else "nominal"
                row = [*self._individual(anaphor, candidate, seen), *about[entity], f"latest={not seen[entity]}"]
                row.append(f"{selected} selects {self.chains.traits(candidate).animacy}")
                seen[entity] += 1
            row += [name for features in cued for name in features.get(candidate, ())]
            identity = candidate.place, candidate.form
            row += [f"picked by {name}" for name, pick in picked if pick and (pick.place, pick.form) == identity]
            rows.own.append(row)
            rows.contextual.append([f"{family}&{name}" for name in context])
        return rows

    def _split(self, anaphor: Mention, pair: Mention, seen: Counter[object]) -> list[str]:
        other = pair.members[1]
        row = ["any", f"sentences={anaphor.sentence - pair.sentence}", f"case={other.token.feats.get('Case')}"]
        row += [f"animacy={self.chains.traits(it).animacy}" for it in pair.members] + [
            f"pairs before={min(seen['pairs'], 2)}"
        ]
        seen["pairs"] += 1
        return [f"split:{name}" for name in row]

    def _pronoun_class(self, anaphor: Mention) -> str:
        traits = anaphor.traits
        if deixis.is_deictic(anaphor, self.gazetteer):
            return "neuter"
        if traits.number in ("Plur", "Dual"):
            return "plural"
        if "Hum" in traits.animacy:
            return "personal"
        if traits.animacy.startswith("Place"):
            return "place"
        return "thing" if traits.animacy or traits.gender == "Neut" else "open"

    def _selection(self, anaphor: Mention) -> str:
        """A class for the anaphor's governor, which hints at whether the anaphor is a person or a thing."""
        tokens, gazetteer = self.discourse.trees[anaphor.sentence].tokens, self.gazetteer
        head, slot = tokens[anaphor.governor], str(anaphor.function)
        if anaphor.function != "subject":
            if gazetteer.follows("case-salience"):
                # Turkish objects are attached to the main predicate, but it is the next verb that selects them.
                head = next((token for token in tokens[anaphor.word :] if token.upos == "VERB"), head)
                slot = str(anaphor.token.feats.get("Case"))
            return " ".join([slot, *(name for name in _OBJECT_CLASSES if gazetteer.lists(head.lemma, name))])
        if head.upos != "VERB":
            return "described"
        if "Pass" in head.feats.get("Voice", ""):
            return "undergoer"
        return "mindful" if gazetteer.lists(head.lemma, *_MINDFUL) else "actor"

    def _entities(
        self, anaphor: Mention, candidates: Sequence[Mention], entities: Sequence[Mention]
    ) -> dict[Mention, list[str]]:
        """Each entity's features, over all its mentions. Its salience halves with each sentence."""
        salience: dict[Mention, float] = defaultdict(float)
        for candidate, entity in zip(candidates, entities, strict=True):
            if candidate.form != "clause" and self.chains.allows(anaphor, candidate):
                weight = _FUNCTION_WEIGHTS.get(candidate.function, _OTHER_FUNCTION_WEIGHT)
                salience[entity] += weight * 0.5 ** (anaphor.sentence - candidate.sentence)
        about = {e: [f"mentions={bucket(count)}"] for e, count in Counter(entities).items()}
        for place, entity in enumerate(sorted(salience, key=lambda entity: -salience[entity])):
            about[entity] += [f"more salient={bucket(place)}", f"salience={bucket(int(8 * salience[entity]))}"]
        return about

    def _individual(self, anaphor: Mention, candidate: Mention, seen: Counter[object]) -> Iterator[str]:
        """`seen` counts the candidates of each sort that lie between the two."""
        traits = self.chains.traits(candidate)
        back = anaphor.sentence - candidate.sentence
        gap = self.discourse.position[anaphor] - self.discourse.position[candidate]
        distance = f"sentences={'later' if gap < 0 else bucket(back)}"
        yield from self.syntax.described(candidate)
        yield from self.syntax.pair(anaphor, candidate)
        yield from (distance, f"{distance} role={candidate.function}", f"{distance} pronoun={candidate.is_anaphor}")
        yield f"gap={bucket(gap)}"
        yield f"animacy={traits.animacy} name={candidate.form == 'name'}"
        yield f"animacy={traits.animacy} number={traits.number}"
        yield f"animacy={traits.animacy} for {self.syntax.slot(anaphor)}"
        faults = clashes(anaphor.traits, traits)
        yield from (f"clash={fault}" for fault in faults or ["none"])
        if faults and agrees(anaphor.traits, candidate.traits):
            yield "clash only with an earlier link"
        for category, wanted, given in zip(traits._fields, anaphor.traits, traits, strict=True):
            if wanted and given and category not in faults:
                yield f"match={category}"
        if candidate.is_anaphor:
            yield f"same pronoun={anaphor.traits == candidate.traits} {min(back, 3)}"
            yield f"demonstratives={tuple(deixis.is_demonstrative(m, self.discourse) for m in (anaphor, candidate))}"
            if not faults:
                yield f"pronouns before={min(seen['pronouns'], 2)} {min(back, 3)}"
                yield f"pronouns before={min(seen['pronouns'], 1)} same role={anaphor.function == candidate.function}"
                seen["pronouns"] += 1
        if not faults:
            # Thresholds add up, so that a rare distance learns from the commoner ones below it.
            yield from (f"sentences>{least}" for least in _THRESHOLDS if back > least)
            yield from (f"gap>{least}" for least in _THRESHOLDS[1:] if gap > least)
        if self.gazetteer.language.profile.head_final and self.syntax.is_topic(candidate):
            yield from self._topic(anaphor, candidate, seen)
        if self._topics:
            yield from self._topics.of(anaphor, candidate, seen)
        if not faults and gap > 0:
            sorts = {"agreeing": True, "subjects": candidate.function == "subject", "people": "Hum" in traits.animacy}
            for sort in filter(sorts.get, sorts):
                yield f"{sort} before={bucket(seen[sort])}"
                seen[sort] += 1

    def _topic(self, anaphor: Mention, candidate: Mention, seen: Counter[object]) -> Iterator[str]:
        """A null subject usually continues the last living topic, while an overt pronoun usually changes topic."""
        entity, animacy = self.chains.entity(candidate), self.chains.traits(candidate).animacy
        if self.chains.allows(anaphor, candidate) and not seen["topic", entity]:
            seen["topic", entity] += 1
            yield f"topics before={min(seen['topics'], 2)}"
            seen["topics"] += 1
            if "Hum" in animacy or "Nhum" in animacy or candidate.form in ("name", "null"):
                yield f"living topics before={min(seen['living topics'], 2)}"
                seen["living topics"] += 1
