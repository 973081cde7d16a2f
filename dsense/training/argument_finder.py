"""Fits the weights with which the parser finds the edges of arguments."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from dsense import parallel
from dsense.core.document import Relation
from dsense.maxent.fit import fit_choices
from dsense.maxent.hashing import Codes, Indices
from dsense.parser.argument_features import BITS
from dsense.parser.arguments import SCALE, STEPS, best, links_of
from dsense.parser.detection import FoundConnective
from dsense.parser.word_columns import WordColumns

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
        found.append(EdgeChoices(step.templates.slots(keys[kept]), is_first[kept], is_right[kept]))
        links.edges.append(np.where(known, nearest, gold))
    return found


def _fit_step(choices: Sequence[EdgeChoices]) -> tuple[Indices, Indices]:
    from scipy.sparse import csr_matrix

    slots, is_first, is_right = map(np.concatenate, zip(*choices, strict=True))
    used = np.flatnonzero(np.bincount(slots.ravel()) >= _FEWEST)
    if not len(used):
        return used, used
    column_of = np.full(1 << BITS, len(used), np.int32)  # the rare features share a last column, which stays empty
    column_of[used] = np.arange(len(used))
    columns = column_of[slots.ravel()]
    lines = np.arange(0, slots.size + 1, slots.shape[1])
    matrix = csr_matrix(((columns < len(used)).astype(np.float32), columns, lines), shape=(len(slots), len(used) + 1))
    slopes = fit_choices(matrix, np.flatnonzero(is_first), is_right, c=_C)[:-1]
    kept = np.abs(slopes) >= _SMALLEST_WEIGHT
    return used[kept], np.round(slopes[kept] * SCALE).astype(np.intp)


def fit_edges(texts: Sequence[Sequence[EdgeChoices]], jobs: int) -> NDArray[np.int32]:
    """In the form of `ArgumentWeights`."""
    fitted = parallel.run(_fit_step, [(step,) for step in zip(*texts, strict=True)], jobs, "Fitting the arguments")
    return np.hstack([[slots + (number << BITS), weights] for number, (slots, weights) in enumerate(fitted)]).astype(
        np.int32
    )
