"""The one agreement check."""

from functools import cache
from typing import NamedTuple


class Traits(NamedTuple):
    """What a referring expression says of its referent. Empty is unknown; commas join alternatives."""

    person: str = ""
    number: str = ""
    gender: str = ""
    """Grammatical gender."""
    sex: str = ""
    animacy: str = ""


VALUES = {
    "person": ("1", "2", "3"),
    "number": ("Sing", "Dual", "Plur", "Coll"),
    "gender": ("Masc", "Fem", "Neut", "Com"),
    "sex": ("Masc", "Fem"),
    "animacy": ("Hum", "Nhum", "Org", "Place", "Inan"),
}
UNKNOWN = Traits()
ANIMATE = Traits(animacy="Hum,Nhum")


@cache
def clashes(first: Traits, second: Traits) -> tuple[str, ...]:
    """The categories in which both are known and have no value in common."""
    return tuple(
        category
        for category, one, other in zip(Traits._fields, first, second, strict=True)
        if one and other and set(one.split(",")).isdisjoint(other.split(","))
    )


def agrees(first: Traits, second: Traits) -> bool:
    return not clashes(first, second)


@cache
def filled(known: Traits, more: Traits) -> Traits:
    """`known`, with its unknown categories taken from `more`."""
    return Traits(*(one or other for one, other in zip(known, more, strict=True)))
