"""How an analyser says in CoNLL-U's MISC column what subject a finite predicate has, which a tree cannot show."""

from typing import NamedTuple

from dsense.core.document import Token

OVERT, NULL, IMPERSONAL, NONE = "Overt", "Null", "Impersonal", "None"
"""The last is for a word that only looks like a predicate, such as the end of a heading."""
_KIND, _CONFIDENCE = "Subject=", "SubjectConfidence="


class Remark(NamedTuple):
    kind: str
    confidence: float
    """Of a null subject, the probability that there is one."""


def written(kind: str, confidence: float) -> str:
    return f"{_KIND}{kind}|{_CONFIDENCE}{confidence:.2f}" if kind == NULL else _KIND + kind


def read(token: Token) -> Remark | None:
    if _KIND not in token.misc:
        return None
    items = dict(item.partition("=")[::2] for item in token.misc.split("|"))
    stated = items.get(_CONFIDENCE[:-1], "")
    return Remark(items.get(_KIND[:-1], OVERT), float(stated) if stated.replace(".", "", 1).isdecimal() else 1.0)


def only(misc: str) -> str:
    """The column with nothing but its remark."""
    return "|".join([item for item in misc.split("|") if item.startswith((_KIND, _CONFIDENCE))]) or "_"


def replaced(misc: str, remark: str) -> str:
    items = [item for item in misc.split("|") if not item.startswith((_KIND, _CONFIDENCE))]
    return "|".join([item for item in (*items, remark) if item != "_"]) or "_"
