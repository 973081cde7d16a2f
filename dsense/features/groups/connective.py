"""Groups about the connective itself. None needs an analysis of the text."""

from bisect import bisect_left
from functools import cache
from itertools import takewhile

from dsense.core import sense_paths
from dsense.features.relation_view import RelationView

STEM = 5
"""The first five letters are a fair stem in Turkish and do little harm elsewhere."""
NEAR = 12
"""Characters from an argument's start within which another connective counts as opening it."""
MOST_OTHERS = 30


def connective(relation: RelationView) -> list[str]:
    return [f"connective:form={relation.connective.form}"] if relation.connective.form else []


def lexicon(relation: RelationView) -> list[str]:
    """The connective's usual sense, which carries what was learned over to connectives never seen in training."""
    return list(_usual_senses(relation.connective.sense))


@cache
def _usual_senses(sense: str) -> tuple[str, ...]:
    cuts = [sense_paths.cut(sense, level) for level in sense_paths.LEVELS if sense]
    return tuple(f"lexicon:usual={cut}" for cut in dict.fromkeys(cuts))


def host(relation: RelationView) -> list[str]:
    """How the connective is put together: its kind, modifier, particle, and the verb form that it governs."""
    found = relation.connective
    if not found.form:
        return []
    features = [f"host:kind={found.kind or 'unlisted'}"]
    if found.particle:
        features.append(f"host:particle={found.particle}")
    if found.modifier:
        features.append(f"host:modifier={found.modifier.rpartition(' ')[2]}")
    if found.kind == "postposition":
        own = relation.words_in(relation.connective_span.text(relation.text))
        governed = [word for word in relation.words[1] if word not in own][-1:]
        suffix = relation.language.ending("".join(governed)) or "other"
        features.append(f"host:governs={suffix}")
    if found.kind == "converb":
        verb = relation.words_in(relation.connective_span.text(relation.text))
        stem = next((word for word in reversed(verb) if relation.language.ending(word)), "")
        features.append(f"host:verb={stem[:3]}")
    if (relation.type == "AltLex" or not found.kind) and not relation.anonymous:
        words = relation.words_in(relation.connective_span.text(relation.text))
        features += [f"host:part={stem}" for stem in dict.fromkeys(word[:STEM] for word in words)]
    return features


def position(relation: RelationView) -> list[str]:
    span, arg2 = relation.connective_span, relation.arg2
    if not span or not arg2:
        return []
    place = "before" if span.start <= arg2.start else "after" if span.end >= arg2.end else "inside"
    order = "Arg2 first" if relation.arg2_first else "Arg1 first"
    opens = relation.text[span.start].isupper()
    return [f"position:order={order}", f"position:place={place}", f"position:opens={opens}"]


def marks(relation: RelationView) -> list[str]:
    """The other connectives that a DISRPT file tags nearby: any of them may be this relation's own."""
    if not relation.earlier or not relation.later:
        return []
    earlier, later, features = relation.earlier, relation.later, []
    first = bisect_left(relation.tagged_connectives, earlier.start - NEAR, key=lambda other: other.start)
    for other in takewhile(
        lambda other: other.start < later.end, relation.tagged_connectives[first : first + MOST_OTHERS]
    ):
        if other == relation.connective_span:
            continue
        if other.start >= later.start - NEAR:
            place = (
                "at the start of the later argument" if other.start <= later.start + NEAR else "in the later argument"
            )
        else:
            place = "at the start of the earlier argument" if other.start <= earlier.start + NEAR else "earlier"
        features.append(f"marks:other=“{relation.language.normalise(other.text(relation.text)).form}” {place}")
    return list(dict.fromkeys(features))


DESCRIPTIONS = {
    "connective:form": "the connective is “{}”",
    "lexicon:usual": "the lexicon lists it under {}",
    "host:kind": "the kind of connective is {}",
    "host:particle": "the particle “{}” follows it",
    "host:modifier": "“{}” modifies it",
    "host:governs": "it governs a verb in {}",
    "host:verb": "the verb starts with “{}…”",
    "host:part": "the marker holds “{}…”",
    "position:order": "the order is {}",
    "position:place": "it stands {} Arg2",
    "position:opens": "it [opens|does not open] the sentence",
    "marks:other": "another connective is marked: {}",
}
