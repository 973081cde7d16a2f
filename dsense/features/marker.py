"""Groups about the connective itself. None needs an analysis of the text."""

from bisect import bisect_left
from functools import cache
from itertools import takewhile

from dsense import lang, senses
from dsense.features.pair import Pair

STEM = 5
"""The first five letters are a fair stem in Turkish and do little harm elsewhere."""
NEAR = 12
"""Characters from an argument's start within which a mark counts as opening it."""
MOST_MARKS = 30


def connective(pair: Pair) -> list[str]:
    return [f"connective:form={pair.connective.form}"] if pair.connective.form else []


def lexicon(pair: Pair) -> list[str]:
    """The connective's usual sense, which carries what was learned over to connectives never seen in training."""
    return list(_usual_senses(pair.connective.sense))


@cache
def _usual_senses(sense: str) -> tuple[str, ...]:
    cuts = [senses.cut(sense, level) for level in senses.LEVELS if sense]
    return tuple(f"lexicon:usual={cut}" for cut in dict.fromkeys(cuts))


def host(pair: Pair) -> list[str]:
    """How the connective is put together: its kind, modifier, particle, and the verb form that it governs."""
    found = pair.connective
    if not found.form:
        return []
    features = [f"host:kind={found.kind or 'unlisted'}"]
    if found.particle:
        features.append(f"host:particle={found.particle}")
    if found.modifier:
        features.append(f"host:modifier={found.modifier.rpartition(' ')[2]}")
    if found.kind == "postposition":
        own = pair.words_in(pair.marker.text(pair.text))
        governed = [word for word in pair.words[1] if word not in own][-1:]
        suffix = lang.ending("".join(governed), pair.lang) or "other"
        features.append(f"host:governs={suffix}")
    if found.kind == "converb":
        verb = pair.words_in(pair.marker.text(pair.text))
        stem = next((word for word in reversed(verb) if lang.ending(word, pair.lang)), "")
        features.append(f"host:verb={stem[:3]}")
    if (pair.type == "AltLex" or not found.kind) and not pair.anonymous:
        words = pair.words_in(pair.marker.text(pair.text))
        features += [f"host:part={stem}" for stem in dict.fromkeys(word[:STEM] for word in words)]
    return features


def position(pair: Pair) -> list[str]:
    marker, arg2 = pair.marker, pair.arg2
    if not marker or not arg2:
        return []
    place = "before" if marker.start <= arg2.start else "after" if marker.end >= arg2.end else "inside"
    order = "Arg2 first" if pair.arg2_first else "Arg1 first"
    opens = pair.text[marker.start].isupper()
    return [f"position:order={order}", f"position:place={place}", f"position:opens={opens}"]


def marks(pair: Pair) -> list[str]:
    """The other connectives that a DISRPT file marks nearby: any of them may be this relation's own."""
    if not pair.earlier or not pair.later:
        return []
    earlier, later, features = pair.earlier, pair.later, []
    first = bisect_left(pair.marks, earlier.start - NEAR, key=lambda mark: mark.start)
    for mark in takewhile(lambda mark: mark.start < later.end, pair.marks[first : first + MOST_MARKS]):
        if mark == pair.marker:
            continue
        if mark.start >= later.start - NEAR:
            place = (
                "at the start of the later argument" if mark.start <= later.start + NEAR else "in the later argument"
            )
        else:
            place = "at the start of the earlier argument" if mark.start <= earlier.start + NEAR else "earlier"
        features.append(f"marks:other=“{lang.normalise(mark.text(pair.text), pair.lang).form}” {place}")
    return list(dict.fromkeys(features))
