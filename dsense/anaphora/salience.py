"""The orders in which an utterance's entities are ranked."""

import re
from collections.abc import Sequence
from functools import cache

from dsense.anaphora.centering import Rank
from dsense.anaphora.mentions.mention import Mention
from dsense.errors import UsageError
from dsense.lang.gazetteer import Gazetteer

AYKAC_ORDER = ("sub", "abl", "acc", "gen", "loc", "nom", "dat")
_OBLIQUENESS = {"subject": 0, "object": 1, "indirect": 2, "possessor": 3, "oblique": 3, "predicate": 3, "modifier": 4}


def by_role(mention: Mention) -> int:
    return _OBLIQUENESS[mention.role]


def criterion(mention: Mention) -> str:
    """Which of Aykaç's criteria a mention meets: being the subject, else its case."""
    if (mention.role == "subject" and mention.token.feats.get("Case") != "Gen") or mention.form == "null":
        return "sub" if mention.role == "subject" else "gen"
    return mention.token.feats.get("Case", "Nom").lower()


@cache
def by_case(order: tuple[str, ...]) -> Rank:
    places = {name: place for place, name in enumerate(order)}
    return lambda mention: places.get(criterion(mention), len(places))


def ranking(lexicon: Gazetteer, order: tuple[str, ...] | None = None) -> Rank:
    """The given order, else the language's own."""
    return by_case(order or AYKAC_ORDER) if order or lexicon.follows("case-salience") else by_role


def parse_order(order: str | Sequence[str]) -> tuple[str, ...]:
    """From `sub > acc > dat` or `sub,acc,dat`. Criteria left out follow in Aykaç's order."""
    names = re.findall(r"[^\s,>]+", (order if isinstance(order, str) else ",".join(order)).lower())
    if not names or len(set(names)) < len(names) or not set(names) <= set(AYKAC_ORDER):
        raise UsageError(f"{order!r} is no salience order. Name each of {', '.join(AYKAC_ORDER)} at most once.")
    return (*names, *(name for name in AYKAC_ORDER if name not in names))
