"""Finds a connective's arguments, one edge at a time: Arg2's last and first word, then Arg1's."""

from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from math import log2

from dsense.document import Relation
from dsense.linear import Linear
from dsense.parser.candidates import last_piece
from dsense.parser.choices import Choice, choose
from dsense.parser.connectives import Marker
from dsense.parser.edges import BREAKS, Options, ends, size, starts, word_before
from dsense.parser.words import (
    COMMA,
    CONDITIONAL,
    CONJUNCTION,
    CONVERB,
    FINITE,
    MARKS,
    NON_FINITE,
    PARTICIPLE,
    STOP,
    SUBORDINATOR,
    WEAK_CONJUNCTION,
    Words,
)

SENTENCES_BACK = 3

Edges = Sequence[int]
"""The edges found so far, in the order of `STEPS`."""


def knowing(words: Words, markers: Iterable[Marker]) -> Words:
    """The words with the clause structure that their connectives show: *ve* between two nouns is no break."""
    roles = list(words.roles.replace(CONJUNCTION, WEAK_CONJUNCTION).replace(CONVERB, PARTICIPLE))
    for marker in markers:
        first, head = marker.positions[0], marker.core.positions[-1]
        before = words.roles[first - 1] if first > words.bounds[words.sentence(first)] else STOP
        kind = marker.core.kind
        opens_clause = kind != "clitic" and before in BREAKS + FINITE
        is_phrase = marker.type == "Explicit" or len(marker.positions) > 1  # a question word is part of its clause
        if kind == "converb":
            roles[head] = CONDITIONAL if words.roles[head] == CONDITIONAL else CONVERB
        elif kind == "postposition":
            roles[head] = SUBORDINATOR
        elif words.roles[head] == CONJUNCTION or (opens_clause and is_phrase):
            for at in marker.positions:
                roles[at] = CONJUNCTION
    known = copy(words)
    known.roles = "".join(roles)
    return known


def _context(words: Words, marker: Marker) -> tuple[str, str]:
    """The connective's form, and its kind together with where it stands."""
    first = marker.positions[0]
    opening, _ = words.limits(words.sentence(first))
    kind = marker.core.kind
    before = words.roles[first - 1] if first > opening else "^"
    if kind == "converb":
        before = words.roles[marker.core.positions[-1]] + words.tokens[marker.core.positions[-1]].upos[0]
    elif before in MARKS and first - 2 >= opening:
        before = "F" if words.roles[first - 2] == FINITE else ","
    return f"{marker.core.form}|", f"{kind} {before}|"


def _rows(words: Words, marker: Marker, options: Options) -> Choice[int]:
    """All facts weigh differently for each kind of connective, and the first few for each connective."""
    if len(options) < 2:
        return Choice(list(options), [])
    form, kind = _context(words, marker)
    rows = [[*facts, *[kind + it for it in facts], *[form + it for it in facts[:3]]] for facts in options.values()]
    return Choice(list(options), rows)


def arg2_last(words: Words, marker: Marker, edges: Edges) -> Choice[int]:
    first, last, head = marker.positions[0], marker.positions[-1], marker.core.positions[-1]
    opening, closing = words.limits(words.sentence(head))
    roles = words.roles
    resumed = last_piece(marker.positions)
    previous = word_before(words, resumed, opening)
    options = {head: ["own", f"own={words.tags[head]}", f"own={last == closing}"]}
    twin = previous if previous >= opening else None
    if twin is not None:
        options[twin] = ["previous", f"previous={roles[twin]} {twin == first - 1}", f"previous={last == closing}"]
    options |= ends(words, range(last + 1, closing + 1), closing, "", twin)
    return _rows(words, marker, options)


def arg2_first(words: Words, marker: Marker, edges: Edges) -> Choice[int]:
    (last,) = edges
    opening, _ = words.limits(words.sentence(last))
    first, end = marker.positions[0], marker.positions[-1]
    side = "<" if last <= end else ">"
    options = starts(words, min(first, last), opening, side, words.roles[last], last <= end)
    if last > end:
        options.setdefault(first, []).insert(0, "own")
    following = next((at for at in range(end + 1, last + 1) if words.roles[at] not in MARKS), None)
    if following is not None:
        options[following] = ["follows", f"follows={words.tags[first - 1] if first > opening else '^'}"]
    return _rows(words, marker, options)


def arg1_last(words: Words, marker: Marker, edges: Edges) -> Choice[int]:
    last2, first2 = edges
    sentence = words.sentence(last2)
    opening, closing = words.limits(sentence)
    roles = words.roles
    resumed = last_piece(marker.positions)
    low, high = min(first2, resumed), max(last2, marker.positions[-1])
    order = "before" if last2 <= marker.positions[-1] else "after"
    options = ends(words, range(low - 1, opening - 1, -1), closing, "<", last2)
    options |= ends(words, range(high + 1, closing + 1), closing, ">", last2, order == "before")
    for at, facts in options.items():
        facts.insert(0, f"side={at < low} {order} {roles[high + 1 : high + 2] == COMMA}")
    # Only an AltLex points forward, as a question does to its answer.
    for other in range(max(sentence - 2, 0), min(sentence + 1 + (marker.type == "AltLex"), len(words.bounds) - 1)):
        start, end = words.limits(other)
        if other != sentence and start <= end:
            step = f"sentence={other - sentence}"
            options[end] = [
                step,
                f"{step} {order}",
                f"{step} behind={words.skeleton(opening, low)[-2:]} {low == opening}",
                f"{step} ahead={words.skeleton(high + 1, closing + 1)[:1]} {high == closing}",
                f"{step} {roles[end + 1 : end + 2]} {roles[closing + 1 : closing + 2]}",
            ]
    return _rows(words, marker, {at: facts for at, facts in options.items() if at not in marker.positions})


def arg1_first(words: Words, marker: Marker, edges: Edges) -> Choice[int]:
    last2, first2, last = edges
    sentence, own = words.sentence(last), words.sentence(last2)
    opening, _ = words.limits(sentence)
    roles = words.roles
    high = max(last2, marker.positions[-1])
    if sentence == own and last > high:
        following = next(at for at in range(high + 1, last + 1) if roles[at] not in MARKS)
        options = starts(words, last, following, ">", roles[last])
        # A main clause may begin before the clause that is subordinate to it.
        if opening < min(first2, marker.positions[0]):
            options[opening] = ["around", f"around={words.skeleton(opening, first2)[-2:]}"]
        return _rows(words, marker, options)
    options = starts(words, last, opening, "=" if sentence == own else "<", roles[last], roles[last] in NON_FINITE)
    if sentence == own:
        for at, facts in options.items():
            balance = max(-2, min(2, round(log2((last - at + 1) / (last2 - first2 + 1)))))
            facts += [f"balance={balance} {roles[last] == FINITE}", f"parallel={words.tags[at] == words.tags[first2]}"]
    for other in range(sentence - 1, max(sentence - SENTENCES_BACK, -1), -1) if sentence < own else ():
        start, end = words.limits(other)
        if start <= end:
            step = f"sentences={sentence - other}"
            options[start] = [step, f"{step} {words.folded[opening]}", f"short={size(last - opening)}"]
    return _rows(words, marker, options)


STEPS = {"arg2 last": arg2_last, "arg2 first": arg2_first, "arg1 last": arg1_last, "arg1 first": arg1_first}


def attach(words: Words, markers: Sequence[Marker], rankers: Mapping[str, Linear]) -> list[Relation | None]:
    """Each marker's relation; None where the text has nothing that could be its arguments."""
    words = knowing(words, markers)
    found: dict[int, list[int]] = {number: [] for number in range(len(markers))}
    for name, step in STEPS.items():
        chosen = choose(rankers[name], [step(words, markers[number], edges) for number, edges in found.items()])
        found = {
            number: [*edges, edge]
            for (number, edges), edge in zip(found.items(), chosen, strict=True)
            if edge is not None
        }
    return [
        _relation(words, marker, found[number]) if number in found else None for number, marker in enumerate(markers)
    ]


def _relation(words: Words, marker: Marker, edges: Edges) -> Relation | None:
    last2, first2, last1, first1 = edges
    second = range(first2, last2 + 1)
    # A converb is its clause's predicate, and an AltLex is often a part of its clause.
    outside = () if marker.core.kind == "converb" or marker.type == "AltLex" else marker.positions
    arg2 = words.span(at for at in second if at not in outside)
    arg1 = words.span(at for at in range(first1, last1 + 1) if at not in second and at not in marker.positions)
    return Relation(marker.type, words.span(marker.positions), arg1, arg2) if arg1 and arg2 else None
