"""Fits the weights with which the parser finds the edges of arguments."""

from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from dsense import parallel
from dsense.core.document import Relation
from dsense.maxent.fit import fit_choices
from dsense.maxent.hashing import Codes, Indices, code
from dsense.parser.argument_features import BITS
from dsense.parser.arguments import SCALE, STEPS, best, links_of
from dsense.parser.detection import FoundConnective
from dsense.parser.format_1 import arguments as format_1
from dsense.parser.tokens import TokenTable
from dsense.parser.word_columns import WordColumns, codes_knowing

_C = 0.04
_NEAR = (1, 1, 2, 2)
"""By step: an option this many words from an annotated edge stands in for it."""
_FEWEST = 3
_SMALLEST_WEIGHT = 0.01


class EdgeChoices(NamedTuple):
    """One step's options in one text."""

    slots: Codes
    is_first: NDArray[np.bool_]
    """Whether the option is the first of its link."""
    is_right: NDArray[np.bool_]
    forms: NDArray[Any]
    """The code of each option's connective."""


def edge_choices(words: WordColumns, annotated: Sequence[tuple[Relation, FoundConnective]]) -> list[EdgeChoices]:
    """Each step is seen as it would be if those before it had been right. A missing Arg1 teaches only Arg2's edges."""
    links = links_of(words, [connective for _, connective in annotated])
    arguments = [(words.table.under(it.arg1), words.table.under(it.arg2)) for it, _ in annotated]
    has_arg1 = np.array([bool(first) for first, _ in arguments])
    edges = [(second[-1], (first or second)[-1], second[0], (first or second)[0]) for first, second in arguments]
    found = []
    for number, (step, gold) in enumerate(zip(STEPS, words.at(np.array(edges).T), strict=True)):
        options, keys = step.features(words, links)
        nearest, known = best(options, -np.abs(options.word - gold[options.link])), has_arg1 | (number % 2 == 0)
        kept = (known & (np.abs(nearest - gold) <= _NEAR[number]))[options.link]
        is_first, is_right = np.diff(options.link, prepend=-1) > 0, options.word == nearest[options.link]
        forms = np.array([code(it.core.form) for _, it in annotated])[options.link]
        found.append(EdgeChoices(step.templates.slots(keys[kept]), is_first[kept], is_right[kept], forms[kept]))
        links.edges.append(np.where(known, nearest, gold))
    return found


def format_1_choices(
    words: TokenTable, connectives: Sequence[FoundConnective], annotated: Sequence[tuple[Relation, FoundConnective]]
) -> Iterator[tuple[str, list[list[str]], int, str]]:
    """For the argument finder of format 1 models: a step, its options' rows, the right one, and the connective."""
    table = copy(words)
    table.clause_codes = codes_knowing(words, connectives)
    for relation, connective in annotated:
        first, second = words.under(relation.arg1), words.under(relation.arg2)
        edges: list[int] = []
        for (name, step), gold in zip(
            format_1.STEPS.items(), [second[-1], second[0], *first[-1:], *first[:1]], strict=False
        ):
            options, rows = step(table, connective, edges)
            nearest = min(options, key=lambda it: abs(it - gold), default=None)
            if nearest is None or abs(nearest - gold) > max(_NEAR):
                break
            edges.append(nearest)
            if rows:
                yield name, rows, options.index(nearest), connective.core.form


def edge_matrix(slots: Codes, fewest: int) -> tuple[Indices, Any]:
    """The slots that occur at least `fewest` times, and the matrix of options by those slots."""
    from scipy.sparse import csr_matrix

    used = np.flatnonzero(np.bincount(slots.ravel()) >= fewest)
    column_of = np.full(1 << BITS, len(used), np.int32)  # the rare features share a last column, which stays empty
    column_of[used] = np.arange(len(used))
    columns = column_of[slots.ravel()]
    lines = np.arange(0, slots.size + 1, slots.shape[1])
    matrix = csr_matrix(((columns < len(used)).astype(np.float32), columns, lines), shape=(len(slots), len(used) + 1))
    return used, matrix


def _fit_step(choices: Sequence[EdgeChoices]) -> tuple[Indices, Indices]:
    slots, is_first, is_right, _ = map(np.concatenate, zip(*choices, strict=True))
    used, matrix = edge_matrix(slots, _FEWEST)
    if not len(used):
        return used, used
    slopes = fit_choices(matrix, np.flatnonzero(is_first), is_right, c=_C)[:-1]
    kept = np.abs(slopes) >= _SMALLEST_WEIGHT
    return used[kept], np.round(slopes[kept] * SCALE).astype(np.intp)


def fit_edges(texts: Sequence[Sequence[EdgeChoices]], jobs: int) -> NDArray[np.int32]:
    tasks = [(step,) for step in zip(*texts, strict=True)]
    return packed_edges(parallel.run(_fit_step, tasks, jobs, "Fitting the arguments"))


def packed_edges(fitted: Iterable[tuple[Indices, Indices]]) -> NDArray[np.int32]:
    """Each step's places and weights, in the form of `ArgumentWeights`."""
    return np.hstack([[slots + (number << BITS), weights] for number, (slots, weights) in enumerate(fitted)]).astype(
        np.int32
    )
