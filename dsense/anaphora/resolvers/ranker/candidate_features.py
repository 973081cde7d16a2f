"""The ranker's candidates for an anaphor, and the features of each."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from dsense.anaphora.chains import Chains
from dsense.anaphora.discourse import Discourse
from dsense.anaphora.mentions.mention import Mention, disjoint
from dsense.anaphora.resolvers import RESOLVERS, WEIGHERS, deixis
from dsense.anaphora.resolvers.ranker.syntax_features import Surroundings, step
from dsense.anaphora.selection import selection
from dsense.lang.agreement import agrees, clashes

_NEAR_SENTENCES = 2
_FAR_SENTENCES = 15
_MOST_CANDIDATES = 50
_MENTIONS_AHEAD = 8
# A pronoun may clash in one category: *the board ... they*. A verb may leave out the plural, or act for a thing.
_NEGOTIABLE = {("number",), ("gender",), ("sex",), ("animacy",)}
_NEGOTIABLE_FOR_NULL = {("number",), ("animacy",)}
_SYSTEMS = ("subject", "centering", "bfp", "slist", "deixis")
_ROLE_WEIGHTS = {"subject": 1, "object": 0.6, "indirect": 0.5, "possessor": 0.5, "modifier": 0.25}
_OTHER_ROLE_WEIGHT = 0.35
_THRESHOLDS = (0, 1, 2, 4, 8, 16)


class Evidence:
    """Features for one document's anaphors, asked in text order while `chains` grows."""

    def __init__(self, discourse: Discourse, chains: Chains) -> None:
        self.discourse, self.chains, self.lexicon = discourse, chains, discourse.lexicon
        self.surroundings = Surroundings(discourse)
        names = (*_SYSTEMS, *sorted(self.lexicon.words("evidence-methods")))
        self._systems = {name: RESOLVERS[name](discourse).decisions for name in names}
        self._weighers = [WEIGHERS[name](discourse, chains) for name in names if name in WEIGHERS]

    def candidates(self, anaphor: Mention) -> list[Mention]:
        """Near mentions that almost agree, far ones that do, a subject just ahead, and for a neuter the clauses."""
        found = []
        negotiable = _NEGOTIABLE_FOR_NULL if anaphor.form == "null" else _NEGOTIABLE
        for mention in self.discourse.preceding(anaphor, _FAR_SENTENCES):
            faults = clashes(anaphor.traits, self.chains.traits(mention))
            near = anaphor.sentence - mention.sentence <= _NEAR_SENTENCES
            if not faults or (near and faults in negotiable):
                found.append(mention)
                if len(found) == _MOST_CANDIDATES:
                    break
        start = self.discourse.position[anaphor] + 1
        for mention in self.discourse.mentions[start : start + _MENTIONS_AHEAD]:
            later_subject = mention.sentence == anaphor.sentence and mention.role == "subject" and mention.key
            if later_subject and self.chains.allows(anaphor, mention):
                found.append(mention)
        barred = {self.chains.entity(mention) for mention in found if disjoint(anaphor, mention)}
        found = [m for m in found if self.chains.entity(m) not in barred and not m.is_null_possessor]
        if deixis.is_deictic(anaphor, self.lexicon):
            found += deixis.clauses_before(anaphor, self.discourse, _NEAR_SENTENCES)[:_MOST_CANDIDATES]
        return found

    def rows(self, anaphor: Mention, candidates: Sequence[Mention]) -> list[list[str]]:
        """Each feature comes once for all pronouns, and again for each class that this one is in."""
        kind = self._pronoun_class(anaphor)
        prefixes = [kind, "null"] if anaphor.form == "null" else [kind]
        if self._is_demonstrative(anaphor):
            prefixes.append("demonstrative")
        if self.lexicon.profile.head_final and anaphor.form != "null":
            prefixes.append("overt")
        selected = selection(anaphor, self.discourse.trees[anaphor.sentence], self.lexicon)
        context = self.surroundings.context(anaphor) if kind == "neuter" else []
        entities = [self.chains.entity(candidate) for candidate in candidates]
        about = self._entities(anaphor, candidates, entities)
        picked = [(name, decisions[anaphor].antecedent) for name, decisions in self._systems.items()]
        cued = [weigher.features(anaphor) for weigher in self._weighers]
        seen: Counter[object] = Counter()
        rows = []
        for candidate, entity in zip(candidates, entities, strict=True):
            if candidate.form == "clause":
                family = "clause"
                row = [f"clause:{name}" for name in self.surroundings.clause(anaphor, candidate, seen)]
            else:
                family = "deictic" if entity.form == "clause" else "nominal"
                row = [*self._individual(anaphor, candidate, seen), *about[entity], f"latest={not seen[entity]}"]
                row.append(f"{selected} selects {self.chains.traits(candidate).animacy}")
                seen[entity] += 1
            row += [name for features in cued for name in features.get(candidate, ())]
            identity = candidate.place, candidate.form
            row += [f"picked by {name}" for name, pick in picked if pick and (pick.place, pick.form) == identity]
            copies = [f"{prefix}|{name}" for prefix in prefixes for name in row]
            rows.append([*row, *copies, *(f"{family}&{name}" for name in context)])
        return rows

    def _is_demonstrative(self, pronoun: Mention) -> bool:
        return self.lexicon.lists_word("demonstratives", pronoun.token.form)

    def _pronoun_class(self, anaphor: Mention) -> str:
        traits = anaphor.traits
        if deixis.is_deictic(anaphor, self.lexicon):
            return "neuter"
        if traits.number in ("Plur", "Dual"):
            return "plural"
        if "Hum" in traits.animacy:
            return "personal"
        if traits.animacy.startswith("Place"):
            return "place"
        return "thing" if traits.animacy or traits.gender == "Neut" else "open"

    def _entities(
        self, anaphor: Mention, candidates: Sequence[Mention], entities: Sequence[Mention]
    ) -> dict[Mention, list[str]]:
        """What holds of an entity over all its mentions. Its salience halves with each sentence."""
        salience: dict[Mention, float] = defaultdict(float)
        for candidate, entity in zip(candidates, entities, strict=True):
            if candidate.form != "clause" and self.chains.allows(anaphor, candidate):
                weight = _ROLE_WEIGHTS.get(candidate.role, _OTHER_ROLE_WEIGHT)
                salience[entity] += weight * 0.5 ** (anaphor.sentence - candidate.sentence)
        about = {e: [f"mentions={step(count)}"] for e, count in Counter(entities).items()}
        for place, entity in enumerate(sorted(salience, key=lambda entity: -salience[entity])):
            about[entity] += [f"more salient={step(place)}", f"salience={step(int(8 * salience[entity]))}"]
        return about

    def _individual(self, anaphor: Mention, candidate: Mention, seen: Counter[object]) -> Iterator[str]:
        """`seen` counts the candidates of each sort that lie between the two."""
        traits = self.chains.traits(candidate)
        back = anaphor.sentence - candidate.sentence
        gap = self.discourse.position[anaphor] - self.discourse.position[candidate]
        distance = f"sentences={'later' if gap < 0 else step(back)}"
        yield from self.surroundings.description(candidate)
        yield from self.surroundings.pair(anaphor, candidate)
        yield from (distance, f"{distance} role={candidate.role}", f"{distance} pronoun={candidate.is_anaphor}")
        yield f"gap={step(gap)}"
        yield f"animacy={traits.animacy} name={candidate.form == 'name'}"
        yield f"animacy={traits.animacy} number={traits.number}"
        yield f"animacy={traits.animacy} for {self.surroundings.slot(anaphor)}"
        faults = clashes(anaphor.traits, traits)
        yield from (f"clash={fault}" for fault in faults or ["none"])
        if faults and agrees(anaphor.traits, candidate.traits):
            yield "clash only with an earlier link"
        for category, wanted, given in zip(traits._fields, anaphor.traits, traits, strict=True):
            if wanted and given and category not in faults:
                yield f"match={category}"
        if candidate.is_anaphor:
            yield f"same pronoun={anaphor.traits == candidate.traits} {min(back, 3)}"
            yield f"demonstratives={self._is_demonstrative(anaphor), self._is_demonstrative(candidate)}"
            if not faults:
                yield f"pronouns before={min(seen['pronouns'], 2)} {min(back, 3)}"
                yield f"pronouns before={min(seen['pronouns'], 1)} same role={anaphor.role == candidate.role}"
                seen["pronouns"] += 1
        if not faults:
            # Thresholds add up, so that a rare distance learns from the commoner ones below it.
            yield from (f"sentences>{least}" for least in _THRESHOLDS if back > least)
            yield from (f"gap>{least}" for least in _THRESHOLDS[1:] if gap > least)
        if self.lexicon.profile.head_final and self.surroundings.is_topic(candidate):
            yield from self._topic(anaphor, candidate, seen)
        if not faults and gap > 0:
            sorts = {"agreeing": True, "subjects": candidate.role == "subject", "people": "Hum" in traits.animacy}
            for sort in filter(sorts.get, sorts):
                yield f"{sort} before={step(seen[sort])}"
                seen[sort] += 1

    def _topic(self, anaphor: Mention, candidate: Mention, seen: Counter[object]) -> Iterator[str]:
        """A null subject goes on with the last topic, past any body part or thing; an overt pronoun turns from it."""
        entity, animacy = self.chains.entity(candidate), self.chains.traits(candidate).animacy
        if self.chains.allows(anaphor, candidate) and not seen["topic", entity]:
            seen["topic", entity] += 1
            yield f"topics before={min(seen['topics'], 2)}"
            seen["topics"] += 1
            if "Hum" in animacy or "Nhum" in animacy or candidate.form in ("name", "null"):
                yield f"living topics before={min(seen['living topics'], 2)}"
                seen["living topics"] += 1
