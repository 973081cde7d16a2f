"""Centering (Brennan, Friedman and Pollard 1987): the one `transition()`, and the search for the best reading."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import product
from typing import Literal, NamedTuple, get_args

from dsense.anaphora.chains import Chains
from dsense.anaphora.mentions.mention import Mention, disjoint

Transition = Literal["Continue", "Retain", "Smooth-Shift", "Rough-Shift"]
Rank = Callable[[Mention], int]
"""A lower rank is more salient."""

_PREFERENCE: dict[Transition | None, int] = {name: place for place, name in enumerate((*get_args(Transition), None))}
# Only the most salient anaphors can change Cb or Cp, so only they are tried in every combination.
_JOINT_ANAPHORS = 3
_JOINT_CANDIDATES = 5


class Centers(NamedTuple):
    """One utterance's state. `cb` and `entities` are entities; `cf` has the mentions that realise the latter."""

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

    Of equal transitions, the one wins that gives the more salient anaphors their earlier candidates.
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
            chains.link(anaphor, _first_free(anaphor, options, cf, chains))
    return centers_of(cf, [chains.entity(mention) for mention in cf], previous)


def _violates_binding(anaphor: Mention, entity: Mention, cf: Sequence[Mention], entities: Sequence[Mention]) -> bool:
    return any(
        its is entity and other is not anaphor and disjoint(anaphor, other)
        for other, its in zip(cf, entities, strict=True)
    )


def _cost(centers: Centers, previous: Centers) -> tuple[bool, int]:
    """Rule 1, that the Cb is a pronoun if anything from the previous utterance is, comes before Rule 2."""
    pronominal = [
        e for m, e in zip(centers.cf, centers.entities, strict=True) if m.is_anaphor and e in previous.entities
    ]
    return bool(pronominal) and centers.cb not in pronominal, _PREFERENCE[centers.transition]


def _first_free(
    anaphor: Mention, options: Mapping[Mention, Sequence[Mention]], cf: Sequence[Mention], chains: Chains
) -> Mention | None:
    entities = [chains.entity(mention) for mention in cf]
    return next((c for c in options[anaphor] if not _violates_binding(anaphor, chains.entity(c), cf, entities)), None)
