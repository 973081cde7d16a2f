"""Finds a connective's arguments, one edge at a time: Arg2's last and first word, then Arg1's."""

from collections.abc import Mapping, Sequence
from copy import copy
from math import log2

from dsense.core.document import Relation
from dsense.maxent.ranking import Choice, choose
from dsense.maxent.weights import Linear
from dsense.parser.arguments import relation_between
from dsense.parser.candidates import last_piece
from dsense.parser.detection import FoundConnective
from dsense.parser.format_1.argument_boundaries import Options, ends, starts
from dsense.parser.tokens import (
    COMMA,
    FINITE,
    NON_FINITE,
    PUNCTUATION,
    TokenTable,
    size,
    word_before,
)
from dsense.parser.word_columns import codes_knowing

SENTENCES_BACK = 3

Edges = Sequence[int]
"""The edges found so far, in the order of `STEPS`."""


def _context(words: TokenTable, connective: FoundConnective) -> tuple[str, str]:
    """The connective's form, and its kind together with where it stands."""
    first = connective.positions[0]
    opening, _ = words.limits(words.sentence(first))
    kind = connective.core.kind
    before = words.clause_codes[first - 1] if first > opening else "^"
    if kind == "converb":
        before = words.clause_codes[connective.core.positions[-1]] + words.tokens[connective.core.positions[-1]].upos[0]
    elif before in PUNCTUATION and first - 2 >= opening:
        before = "F" if words.clause_codes[first - 2] == FINITE else ","
    return f"{connective.core.form}|", f"{kind} {before}|"


def _rows(words: TokenTable, connective: FoundConnective, options: Options) -> Choice[int]:
    """All facts weigh differently for each kind of connective, and the first few for each connective."""
    if len(options) < 2:
        return Choice(list(options), [])
    form, kind = _context(words, connective)
    rows = [[*facts, *[kind + it for it in facts], *[form + it for it in facts[:3]]] for facts in options.values()]
    return Choice(list(options), rows)


def arg2_last(words: TokenTable, connective: FoundConnective, edges: Edges) -> Choice[int]:
    first, last, head = connective.positions[0], connective.positions[-1], connective.core.positions[-1]
    opening, closing = words.limits(words.sentence(head))
    clause_codes = words.clause_codes
    resumed = last_piece(connective.positions)
    previous = word_before(words, resumed, opening)
    options = {head: ["own", f"own={words.tags[head]}", f"own={last == closing}"]}
    twin = previous if previous >= opening else None
    if twin is not None:
        options[twin] = [
            "previous",
            f"previous={clause_codes[twin]} {twin == first - 1}",
            f"previous={last == closing}",
        ]
    options |= ends(words, range(last + 1, closing + 1), closing, "", twin)
    return _rows(words, connective, options)


def arg2_first(words: TokenTable, connective: FoundConnective, edges: Edges) -> Choice[int]:
    (last,) = edges
    opening, _ = words.limits(words.sentence(last))
    first, end = connective.positions[0], connective.positions[-1]
    side = "<" if last <= end else ">"
    options = starts(words, min(first, last), opening, side, words.clause_codes[last], last <= end)
    if last > end:
        options.setdefault(first, []).insert(0, "own")
    following = next((at for at in range(end + 1, last + 1) if words.clause_codes[at] not in PUNCTUATION), None)
    if following is not None:
        options[following] = ["follows", f"follows={words.tags[first - 1] if first > opening else '^'}"]
    return _rows(words, connective, options)


def arg1_last(words: TokenTable, connective: FoundConnective, edges: Edges) -> Choice[int]:
    last2, first2 = edges
    sentence = words.sentence(last2)
    opening, closing = words.limits(sentence)
    clause_codes = words.clause_codes
    resumed = last_piece(connective.positions)
    low, high = min(first2, resumed), max(last2, connective.positions[-1])
    order = "before" if last2 <= connective.positions[-1] else "after"
    options = ends(words, range(low - 1, opening - 1, -1), closing, "<", last2)
    options |= ends(words, range(high + 1, closing + 1), closing, ">", last2, order == "before")
    for at, facts in options.items():
        facts.insert(0, f"side={at < low} {order} {clause_codes[high + 1 : high + 2] == COMMA}")
    # Only an AltLex points forward, as a question does to its answer.
    for other in range(max(sentence - 2, 0), min(sentence + 1 + (connective.type == "AltLex"), len(words.bounds) - 1)):
        start, end = words.limits(other)
        if other != sentence and start <= end:
            step = f"sentence={other - sentence}"
            options[end] = [
                step,
                f"{step} {order}",
                f"{step} behind={words.skeleton(opening, low)[-2:]} {low == opening}",
                f"{step} ahead={words.skeleton(high + 1, closing + 1)[:1]} {high == closing}",
                f"{step} {clause_codes[end + 1 : end + 2]} {clause_codes[closing + 1 : closing + 2]}",
            ]
    return _rows(words, connective, {at: facts for at, facts in options.items() if at not in connective.positions})


def arg1_first(words: TokenTable, connective: FoundConnective, edges: Edges) -> Choice[int]:
    last2, first2, last = edges
    sentence, own = words.sentence(last), words.sentence(last2)
    opening, _ = words.limits(sentence)
    clause_codes = words.clause_codes
    high = max(last2, connective.positions[-1])
    if sentence == own and last > high:
        following = next(at for at in range(high + 1, last + 1) if clause_codes[at] not in PUNCTUATION)
        options = starts(words, last, following, ">", clause_codes[last])
        # A main clause may begin before the clause that is subordinate to it.
        if opening < min(first2, connective.positions[0]):
            options[opening] = ["around", f"around={words.skeleton(opening, first2)[-2:]}"]
        return _rows(words, connective, options)
    options = starts(
        words, last, opening, "=" if sentence == own else "<", clause_codes[last], clause_codes[last] in NON_FINITE
    )
    if sentence == own:
        for at, facts in options.items():
            balance = max(-2, min(2, round(log2((last - at + 1) / (last2 - first2 + 1)))))
            facts += [
                f"balance={balance} {clause_codes[last] == FINITE}",
                f"parallel={words.tags[at] == words.tags[first2]}",
            ]
    for other in range(sentence - 1, max(sentence - SENTENCES_BACK, -1), -1) if sentence < own else ():
        start, end = words.limits(other)
        if start <= end:
            step = f"sentences={sentence - other}"
            options[start] = [step, f"{step} {words.folded[opening]}", f"short={size(last - opening)}"]
    return _rows(words, connective, options)


STEPS = {"arg2 last": arg2_last, "arg2 first": arg2_first, "arg1 last": arg1_last, "arg1 first": arg1_first}


def attach(
    words: TokenTable, connectives: Sequence[FoundConnective], rankers: Mapping[str, Linear]
) -> list[Relation | None]:
    """Each connective's relation; None where the text has nothing that could be its arguments."""
    codes, words = codes_knowing(words, connectives), copy(words)
    words.clause_codes = codes
    found: dict[int, list[int]] = {number: [] for number in range(len(connectives))}
    for name, step in STEPS.items():
        chosen = choose(rankers[name], [step(words, connectives[number], edges) for number, edges in found.items()])
        found = {
            number: [*edges, edge]
            for (number, edges), edge in zip(found.items(), chosen, strict=True)
            if edge is not None
        }
    spanned = {number: (last2, last1, first2, first1) for number, (last2, first2, last1, first1) in found.items()}
    return [
        relation_between(words, it, *spanned[number]) if number in found else None
        for number, it in enumerate(connectives)
    ]
