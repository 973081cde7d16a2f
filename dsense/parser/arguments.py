"""Finds the arguments of all the connectives in a text.

Each argument first gets its last word, which is its predicate, and then its first word. Every such step is a softmax
over the words that could be that edge.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from dsense.core.document import Relation
from dsense.maxent.hashing import Codes, Columns, Indices, Templates, Weights, code
from dsense.maxent.weights import Floats, softmax_by_choice
from dsense.parser.argument_features import FIRST_WORD, LAST_WORD, Links, Options, first_word_columns, last_word_columns
from dsense.parser.candidates import last_piece
from dsense.parser.detection import FoundConnective
from dsense.parser.tokens import CONJUNCTION, PLAIN, SUBORDINATOR, WEAK_CONJUNCTION, TokenTable
from dsense.parser.word_columns import WordColumns

MOST_PREDICATES, MOST_WORDS = 12, 30
"""Options on each side of a connective, so that time does not grow with the square of a sentence's length."""
SENTENCES_BACK = 3
OVERLAP = 0.7
"""A nearly right argument shares this much of the characters of both itself and the right one."""
NEAR_MISS_CREDIT = 3
SCALE = 1000


def links_of(words: WordColumns, connectives: Sequence[FoundConnective]) -> Links:
    places = [
        (it.positions[0], it.positions[-1], it.core.positions[-1], last_piece(it.positions)) for it in connectives
    ]
    first, last, head, resumed = map(words.at, zip(*places, strict=True))
    kinds, forms = (np.array([code(getattr(it.core, name)) for it in connectives]) for name in ("kind", "form"))
    # A clitic begins after its host, even where the two are one word.
    hosted = np.array([it.core.hosted for it in connectives]) & (first < words.closing[first])
    return Links(first + hosted, last, head, resumed + hosted, kinds, forms, [])


def _options(per_link: Iterable[Iterable[int]]) -> Options:
    listed = [sorted(set(own)) for own in per_link]
    return Options(
        np.repeat(np.arange(len(listed)), list(map(len, listed))),
        np.array([it for own in listed for it in own], np.intp),
    )


def _possible_ends(words: WordColumns) -> Callable[[int, int], list[int]]:
    is_end = ~words.has_code(PLAIN + SUBORDINATOR + CONJUNCTION + WEAK_CONJUNCTION) | words.before_break
    is_end[:-1] |= words.has_code(SUBORDINATOR)[1:]
    ends = np.flatnonzero(is_end).tolist()
    before = np.concatenate([[0], np.cumsum(is_end)]).tolist()
    return lambda start, end: ends[before[start] : before[end]]


def _arg2_last(words: WordColumns, links: Links) -> Options:
    ends = _possible_ends(words)
    rows = zip(
        *(
            it.tolist()
            for it in (links.head, links.resumed, links.last, words.opening[links.head], words.closing[links.head])
        ),
        strict=True,
    )
    return _options(
        [head, max(resumed - 1, opening), *ends(last + 1, closing + 1)[:MOST_PREDICATES], closing]
        for head, resumed, last, opening, closing in rows
    )


def _arg1_last(words: WordColumns, links: Links) -> Options:
    ends, firsts = _possible_ends(words), np.unique(words.firsts).tolist()

    def options(resumed: int, last: int, last2: int, number: int) -> list[int]:
        opening, after = firsts[number], firsts[number + 1]
        found = [
            *ends(opening, min(resumed, last2))[-MOST_PREDICATES // 2 :],
            *ends(max(last, last2) + 1, after)[:MOST_PREDICATES],
            after - 1,
        ]
        found += ends(firsts[number - 1], opening)[-4:] if number else []
        # The sentence before the last, and the next, to which a question points.
        found += [firsts[other] - 1 for other in (number - 1, number + 2) if 0 < other < len(firsts)]
        # Its own last word stands for "none", as for *Ancak* at the start of a text.
        return [it for it in found if not resumed <= it <= last and it != last2] or [last2]

    numbers = np.searchsorted(firsts, links.head, "right") - 1
    return _options(map(options, *(it.tolist() for it in (links.resumed, links.last, links.edges[0], numbers))))


def _arg2_first(words: WordColumns, links: Links) -> Options:
    def options(first: int, end: int, last: int, opening: int) -> list[int]:
        latest = min(first, last)
        return [opening, *range(max(opening, latest - MOST_WORDS), latest + 1), *range(end + 1, min(end + 3, last + 1))]

    return _options(
        map(options, *(it.tolist() for it in (links.first, links.last, links.edges[0], words.opening[links.head])))
    )


def _arg1_first(words: WordColumns, links: Links) -> Options:
    firsts = np.unique(words.firsts).tolist()

    def options(first: int, end: int, last2: int, last: int, first2: int, number: int) -> list[int]:
        opening, own = firsts[number], range(min(first, first2), max(end, last2) + 1)
        if own.stop <= last and opening <= own.start:  # a main clause, which may begin before its subordinate clause
            return [
                *range(own.stop, min(own.stop + 4, last + 1)),
                *range(max(opening, own.start - MOST_WORDS // 2), own.start),
            ]
        earlier = firsts[max(0, number - SENTENCES_BACK + 1) : number] if firsts[number + 1] <= first else []
        return [*earlier, opening, *range(max(opening, last - MOST_WORDS), last + 1)]

    numbers = np.searchsorted(firsts, links.edges[1], "right") - 1
    return _options(map(options, *(it.tolist() for it in (links.first, links.last, *links.edges, numbers))))


class Step(NamedTuple):
    options: Callable[[WordColumns, Links], Options]
    columns: Callable[[WordColumns, Links, Options], Columns]
    templates: Templates

    def features(self, words: WordColumns, links: Links) -> tuple[Options, Codes]:
        options = self.options(words, links)
        return options, self.templates.keys(self.columns(words, links, options))


STEPS = (
    Step(_arg2_last, last_word_columns, LAST_WORD),
    Step(_arg1_last, last_word_columns, LAST_WORD),
    Step(_arg2_first, first_word_columns, FIRST_WORD),
    Step(_arg1_first, first_word_columns, FIRST_WORD),
)


def best(options: Options, scores: NDArray[Any]) -> Indices:
    """Each link's word with the highest score."""
    order = np.lexsort((-scores, options.link))
    return options.word[order[np.flatnonzero(np.diff(options.link, prepend=-1))]]


def _with_near_misses(words: WordColumns, links: Links, options: Options, scores: Floats) -> Floats:
    """Credits a first word with the probability of those that give nearly the same argument.

    Where the model wavers between several starts, one in their midst is then chosen, and is seldom far off.
    """
    link, word = options
    shares = softmax_by_choice(scores, np.flatnonzero(np.diff(link, prepend=-1)))
    last = links.edges[len(links.edges) - 2][link]
    letters = words.letters[last + 1] - words.letters[word]
    if len(links.edges) == 3:  # Arg1 may lie round Arg2
        first2, last2 = np.minimum(links.first, links.edges[2])[link], np.maximum(links.last, links.edges[0])[link]
        letters -= np.where((word < first2) & (last2 < last), words.letters[last2 + 1] - words.letters[first2], 0)
    # On one axis, with the links far apart, the options that are near in size are one run.
    sizes = 100 * link + np.log(np.maximum(letters, 1))
    order = np.argsort(sizes, kind="stable")
    totals = np.concatenate([[0], np.cumsum(shares[order])])
    low, high = (np.searchsorted(sizes[order], sizes + sign * np.log(OVERLAP)) for sign in (1, -1))
    # Rounded, so that the sum over other links' options cannot tip a tie.
    return np.asarray((shares + NEAR_MISS_CREDIT * (totals[high] - totals[low])).round(6))


def attach(words: WordColumns, connectives: Sequence[FoundConnective], weights: Weights) -> list[Relation | None]:
    """Each connective's relation; None where the text has nothing that could be its arguments.

    `weights` has a line for each step, in units of `1 / SCALE`.
    """
    links = links_of(words, connectives)
    for step, own in zip(STEPS, weights, strict=True):
        options, keys = step.features(words, links)
        scores = step.templates.scores(own, keys) / SCALE
        links.edges.append(
            best(options, scores if len(links.edges) < 2 else _with_near_misses(words, links, options, scores))
        )
    edges = words.position[np.array(links.edges).T].tolist()
    return [relation_between(words.table, it, *own) for it, own in zip(connectives, edges, strict=True)]


def relation_between(
    table: TokenTable, connective: FoundConnective, last2: int, last1: int, first2: int, first1: int
) -> Relation | None:
    if connective.core.hosted:
        first2, last2 = min(first2, *connective.core.positions), max(last2, *connective.core.positions)
    second = range(first2, last2 + 1)
    # A converb is its clause's predicate, and a clitic's host or an AltLex is a part of its clause.
    inside = connective.core.kind == "converb" or connective.core.hosted or connective.type == "AltLex"
    outside = () if inside else connective.positions
    arg2 = table.span(at for at in second if at not in outside)
    arg1 = table.span(at for at in range(first1, last1 + 1) if at not in second and at not in connective.positions)
    return (
        Relation(connective.type, table.span(connective.positions), arg1, arg2)
        if arg1 and arg2 and last1 != last2
        else None
    )
