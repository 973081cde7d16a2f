"""Eisner's algorithm, run on all the sentences of a batch at once."""

import numpy as np
from numpy.typing import NDArray

from dsense.lang.tr.analyser.tagger import Layout
from dsense.maxent.hashing import Indices

_UNSCORED = -(1 << 22)


def best_trees(layout: Layout, dependents: Indices, heads: Indices, scores: NDArray[np.int32]) -> Indices:
    """Each word's head in the best projective, single-rooted tree of its sentence. A root is its own head."""
    size, longest = len(layout.index), int(layout.lengths.max())
    # Arc scores are indexed by direction, left end and width.
    arcs = np.full((2, size, longest), _UNSCORED, np.int32)
    arcs[(heads < dependents).astype(np.intp), np.minimum(dependents, heads), abs(heads - dependents)] = scores
    # Best scores of spans by [word, width]. `left` and `right` say which end is the head, and `from` and `to` whether
    # the word is the span's start or its end. An open span has an arc between its two ends.
    left_from, left_to, right_from, right_to, open_left, open_right = np.zeros((6, size, longest), np.int32)
    split_open, split_left, split_right = np.zeros((3, size, longest), np.int16)
    starts = layout.index
    for width in range(1, longest):
        starts = starts[layout.after[starts] >= width]
        ends, rows = starts + width, np.arange(len(starts))
        joined = left_from[starts, :width] + right_to[ends, width - 1 :: -1]
        split_open[starts, width] = split = joined.argmax(axis=1)
        best = joined[rows, split]
        open_right[ends, width] = best + arcs[0, starts, width]
        open_left[starts, width] = best + arcs[1, starts, width]
        joined = open_left[starts, 1 : width + 1] + left_to[ends, width - 1 :: -1]
        split_left[starts, width] = split = joined.argmax(axis=1)
        left_from[starts, width] = left_to[ends, width] = joined[rows, split]
        joined = right_from[starts, :width] + open_right[ends, width:0:-1]
        split_right[starts, width] = split = joined.argmax(axis=1)
        right_from[starts, width] = right_to[ends, width] = joined[rows, split]
    index = layout.index
    as_root = right_to[index, layout.before] + left_from[index, layout.after] + arcs[0, :, 0]
    roots = np.lexsort((-as_root, layout.sentence))[layout.before == 0]

    # Read the trees off the best splits, top down. Each span runs from its head (`tops`) to its other end (`edges`).
    found = index.copy()
    tops, edges = np.tile(roots, 2), np.concatenate([roots - layout.before[roots], roots + layout.after[roots]])
    while (wide := tops != edges).any():
        tops, edges = tops[wide], edges[wide]
        rightward, low, span = edges > tops, np.minimum(tops, edges), abs(edges - tops)
        children = low + np.where(rightward, split_left[low, span] + 1, split_right[low, span])
        found[children] = tops
        low, high = np.minimum(tops, children), np.maximum(tops, children)
        middle = low + split_open[low, high - low]
        tops, edges = np.concatenate([children, low, high]), np.concatenate([edges, middle, middle + 1])
    return found
