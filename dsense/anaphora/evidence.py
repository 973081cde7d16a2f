"""The ranker's candidates for an anaphor, and the features of each."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from dsense.anaphora import deixis
from dsense.anaphora.agreement import agrees, clashes
from dsense.anaphora.chains import Chains
from dsense.anaphora.discourse import Discourse
from dsense.anaphora.mentions import Mention, disjoint
from dsense.anaphora.methods import RESOLVERS, WEIGHERS
from dsense.anaphora.surroundings import Surroundings, step

_NEAR_SENTENCES = 2
_FAR_SENTENCES = 15
_MOST_CANDIDATES = 50
_MENTIONS_AHEAD = 8
# A pronoun may clash in one category: *the board ... they*. A verb may only leave out the plural.
_NEGOTIABLE = {("number",), ("gender",), ("sex",), ("animacy",)}
_NEGOTIABLE_FOR_NULL = {("number",)}
_SYSTEMS = ("subject", "centering", "bfp", "slist", "deixis")
_ROLE_WEIGHTS = {"subject": 1, "object": 0.6, "indirect": 0.5, "possessor": 0.5, "modifier": 0.25}
_OTHER_ROLE_WEIGHT = 0.35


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
                seen[entity] += 1
            row += [name for features in cued for name in features.get(candidate, ())]
            identity = candidate.place, candidate.form
            row += [f"picked by {name}" for name, pick in picked if pick and (pick.place, pick.form) == identity]
            copies = [f"{prefix}|{name}" for prefix in prefixes for name in row]
            rows.append([*row, *copies, *(f"{family}&{name}" for name in context)])
        return rows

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
        if not faults and gap > 0:
            sorts = {"agreeing": True, "subjects": candidate.role == "subject", "people": "Hum" in traits.animacy}
            for sort in filter(sorts.get, sorts):
                yield f"{sort} before={step(seen[sort])}"
                seen[sort] += 1
