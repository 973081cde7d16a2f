"""Turns head-final trees over words into Universal Dependencies trees over all tokens."""

import numpy as np

from dsense.lang.tr.analyser.dependencies import Words
from dsense.lang.tr.analyser.hashing import Indices, Weights
from dsense.lang.tr.analyser.tagger import Lattice, among

HEAD_FIRST = ("flat", "appos", "conj")
"""The relations that UD draws from left to right."""


def parse(lattice: Lattice, arcs: Weights, relations: Weights, names: tuple[str, ...]) -> tuple[Indices, list[str]]:
    """The index in the batch of each token's head (its own for a root), and each token's relation."""
    words = Words(lattice)
    heads = words.heads(arcs)
    labels = words.relations(relations, names, heads)
    names = (*names, "root", "punct")
    labels[heads == words.layout.index] = names.index("root")
    for name in HEAD_FIRST:
        _put_head_first(heads, labels, names.index(name))

    layout, kept = lattice.layout, np.zeros(len(lattice.chosen), np.bool_)
    kept[words.tokens] = True
    roots = words.tokens[heads == words.layout.index][layout.sentence]
    # A mark belongs to the word before it, an opening one to the word after it, and a final one to the root.
    back, forth = layout.behind(kept), layout.ahead(kept)
    opening = (-back > layout.before) | among(lattice.words["word"], "(", "[", "“", "«")
    all_heads = np.where(forth > layout.after, roots, layout.index + np.where(opening, forth, back))
    all_labels = np.full(len(kept), names.index("punct"))
    all_heads[words.tokens], all_labels[words.tokens] = words.tokens[heads], labels
    return all_heads, [names[label] for label in all_labels.tolist()]


def _put_head_first(heads: Indices, labels: Indices, relation: int) -> None:
    """Make the first member of each chain of this relation its head, in place of the last."""
    members = np.flatnonzero((labels == relation) & (heads > np.arange(len(heads))))
    last_of: dict[int, int] = {}
    chains: dict[int, list[int]] = {}
    for member, head in zip(members[::-1].tolist(), heads[members[::-1]].tolist(), strict=True):
        last_of[member] = last = last_of.get(head, head)
        chains.setdefault(last, []).append(member)
    for last, chain in chains.items():
        first = chain.pop()
        heads[first], labels[first] = first if heads[last] == last else heads[last], labels[last]
        heads[last], labels[last] = first, relation
        for member in chain:
            heads[member] = first
    # What stands before the first member and hung from the last is shared by all, so it moves to the new head.
    moved = np.zeros(len(heads), np.bool_)
    moved[list(chains)] = True
    index = np.arange(len(heads))
    shared = moved[heads] & (index < heads[heads])
    heads[shared] = heads[heads[shared]]
