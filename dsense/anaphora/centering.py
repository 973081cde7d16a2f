"""Centering (Brennan, Friedman and Pollard 1987): salience orders, transitions, and the search for the best links.

An utterance's entities, ranked by salience, are its forward-looking centers (Cf), and the first is the preferred
center (Cp). The backward-looking center (Cb) is the previous utterance's highest entity that this one mentions again.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import product
from typing import Literal, NamedTuple, get_args

from dsense.anaphora.chains import Chains
from dsense.anaphora.mentions.mention import Mention, disjoint
from dsense.core.tree import case_of
from dsense.errors import UsageError
from dsense.lang.gazetteer import Gazetteer, agrees

Transition = Literal["Continue", "Retain", "Smooth-Shift", "Rough-Shift"]
Rank = Callable[[Mention], int]
"""A lower rank is more salient."""

AYKAC_ORDER = ("sub", "abl", "acc", "gen", "loc", "nom", "dat")
_OBLIQUENESS = {"subject": 0, "object": 1, "indirect": 2, "possessor": 3, "oblique": 3, "predicate": 3, "modifier": 4}
_UTTERANCES_BACK = 8
_PREFERENCE: dict[Transition | None, int] = {name: place for place, name in enumerate((*get_args(Transition), None))}
# Only the most salient anaphors can change Cb or Cp, so only they are tried in every combination.
_JOINT_ANAPHORS = 3
_JOINT_CANDIDATES = 5


def by_function(mention: Mention) -> int:
    return _OBLIQUENESS[mention.function]


def criterion(mention: Mention) -> str:
    """Which of Aykaç's criteria a mention meets: being the subject, else its case."""
    if (mention.function == "subject" and mention.token.feats.get("Case") != "Gen") or mention.form == "null":
        return "sub" if mention.function == "subject" else "gen"
    return case_of(mention.token).lower()


def by_case(order: tuple[str, ...]) -> Rank:
    places = {name: place for place, name in enumerate(order)}
    return lambda mention: places.get(criterion(mention), len(places))


def salience_rank(gazetteer: Gazetteer, order: tuple[str, ...] | None = None) -> Rank:
    """The given order, else the language's own."""
    return by_case(order or AYKAC_ORDER) if order or gazetteer.follows("case-salience") else by_function


def parse_order(order: str | Sequence[str]) -> tuple[str, ...]:
    """From `sub > acc > dat` or `sub,acc,dat`. Criteria left out follow in Aykaç's order."""
    names = re.findall(r"[^\s,>]+", (order if isinstance(order, str) else ",".join(order)).lower())
    if not names or len(set(names)) < len(names) or not set(names) <= set(AYKAC_ORDER):
        raise UsageError(f"{order!r} is no salience order. Name each of {', '.join(AYKAC_ORDER)} at most once.")
    return (*names, *(name for name in AYKAC_ORDER if name not in names))


class Centers(NamedTuple):
    """One utterance's state. `cf` holds its mentions by salience, and `entities` the entity of each."""

    cb: Mention | None = None
    cf: Sequence[Mention] = ()
    entities: Sequence[Mention] = ()
    transition: Transition | None = None

    @property
    def cp(self) -> Mention | None:
        return self.entities[0] if self.entities else None


def transition(previous_cb: object, cb: object, cp: object) -> Transition | None:
    """None when the utterance has no backward-looking center. A missing previous Cb counts as the same Cb."""
    if cb is None:
        return None
    if previous_cb is None or cb == previous_cb:
        return "Continue" if cb == cp else "Retain"
    return "Smooth-Shift" if cb == cp else "Rough-Shift"


def centers_of(cf: Sequence[Mention], entities: Sequence[Mention], previous: Centers) -> Centers:
    cb = next((entity for entity in previous.entities if entity in entities), None)
    return Centers(cb, cf, entities, transition(previous.cb, cb, entities[0] if entities else None))


def advance(
    cf: Sequence[Mention], previous: Centers, chains: Chains, candidates: Callable[[Mention], Iterable[Mention]]
) -> Centers:
    """Link the open anaphors of a ranked utterance so that it makes the best transition, and give its centers.

    If two sets of links tie, the more salient anaphors get the candidates that are listed first.
    """
    options = {m: list(candidates(m)) for m in cf if m.is_anaphor and m not in chains.decisions}
    joint = [anaphor for anaphor, found in options.items() if found][:_JOINT_ANAPHORS]
    best: tuple[bool, int] | None = None
    chosen: dict[Mention, Mention] = {}
    for antecedents in product(*(options[anaphor][:_JOINT_CANDIDATES] for anaphor in joint)) if joint else ():
        reading = dict(zip(joint, antecedents, strict=True))
        entities = [chains.entity(reading.get(mention, mention)) for mention in cf]
        if not any(_violates_binding(anaphor, entities[cf.index(anaphor)], cf, entities) for anaphor in joint):
            cost = _cost(centers_of(cf, entities, previous), previous)
            if best is None or cost < best:
                best, chosen = cost, reading
                if best == (False, 0):
                    break
    for anaphor, antecedent in chosen.items():
        chains.link(anaphor, antecedent)
    for anaphor in options:
        if anaphor not in chosen:
            entities = [chains.entity(mention) for mention in cf]
            free = (c for c in options[anaphor] if not _violates_binding(anaphor, chains.entity(c), cf, entities))
            chains.link(anaphor, next(free, None))
    return centers_of(cf, [chains.entity(mention) for mention in cf], previous)


def _violates_binding(anaphor: Mention, entity: Mention, cf: Sequence[Mention], entities: Sequence[Mention]) -> bool:
    return any(
        its is entity and other is not anaphor and disjoint(anaphor, other)
        for other, its in zip(cf, entities, strict=True)
    )


def _cost(centers: Centers, previous: Centers) -> tuple[bool, int]:
    """First, whether some earlier entity is a pronoun here while the Cb is not. Second, the transition's rank."""
    pronominal = [
        e for m, e in zip(centers.cf, centers.entities, strict=True) if m.is_anaphor and e in previous.entities
    ]
    return bool(pronominal) and centers.cb not in pronominal, _PREFERENCE[centers.transition]


def resolve_utterance(mentions: Sequence[Mention], history: Sequence[Centers], chains: Chains, rank: Rank) -> Centers:
    """Aykaç's rules for one utterance, given the centers of those before it."""
    cf = sorted(mentions, key=rank)

    def candidates(anaphor: Mention) -> Iterator[Mention]:
        if history and (shared := _coordinated_subject(anaphor, history[-1], chains)):
            yield shared
            return
        # The other pronouns of the utterance may use up as many candidates as there are of them.
        wanted = sum(mention.is_anaphor for mention in cf)
        for centers in history[: -_UTTERANCES_BACK - 1 : -1]:
            found = [m for m in centers.cf if chains.allows(anaphor, m)]
            yield from found
            wanted -= len(found)
            if wanted <= 0:
                return
        yield from (m for m in cf if m.word < anaphor.word and not m.is_anaphor and chains.allows(anaphor, m))

    return advance(cf, history[-1] if history else Centers(), chains, candidates)


def _coordinated_subject(anaphor: Mention, previous: Centers, chains: Chains) -> Mention | None:
    """Clauses of one sentence share their subject. If that is plural, the second verb may still be singular."""
    if anaphor.form == "null" and anaphor.function == "subject":
        for mention in previous.cf:
            if mention.function == "subject" and mention.sentence == anaphor.sentence:
                optional = mention.traits.number == "Plur" and not mention.hosted
                wanted = anaphor.traits._replace(number="") if optional else anaphor.traits
                return mention if agrees(wanted, chains.traits(mention)) else None
    return None
