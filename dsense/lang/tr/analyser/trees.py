"""Builds each sentence's tree round its subjects, and draws it as Universal Dependencies does."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from dsense.lang.tr.analyser import subjects
from dsense.lang.tr.analyser.dependencies import ArcContext
from dsense.lang.tr.analyser.eisner import best_trees
from dsense.lang.tr.analyser.tagger import Lattice, among
from dsense.maxent.hashing import STEPS_PER_UNIT, Indices, Weights

HEAD_FIRST = ("flat", "appos", "conj")
"""The relations that UD draws from left to right."""
_SUBJECT_BONUS = 40 * STEPS_PER_UNIT
"""Times its probability, what a subject adds to its arc. Only a likelier subject can then displace it."""


class Trees(NamedTuple):
    """One item for each token of a batch."""

    heads: Indices
    """An index in the batch; a root has its own."""
    relations: list[str]
    remarks: list[str]
    """For the MISC column: what kind of subject a predicate has."""


def parse(lattice: Lattice, weights: Mapping[str, Weights], names: Sequence[str]) -> Trees:
    """A subject that was read as an accusative, or as no name, gets its other reading in the lattice."""
    context = ArcContext(lattice)
    first = subjects.first_tree(context, weights, names)
    options = subjects.options(context, first, weights)
    shares = subjects.shares(options, weights["subjects"])
    best = subjects.likeliest(context, options, shares)
    overt = best[options.subjects[best] >= 0]
    words, predicates = options.subjects[overt], options.predicates[overt]
    heads = first.heads
    if (heads[words] != predicates).any() or len(set(words.tolist())) < len(words):
        scores = context.arc_scores(weights["arcs"], words, predicates) + (_SUBJECT_BONUS * shares[overt]).astype(int)
        # An arc that comes twice gets its later score.
        arcs = (np.append(first.arcs.dependents, words), np.append(first.arcs.heads, predicates))
        heads = best_trees(context.layout, *arcs, np.append(first.arcs.scores, scores))
    words = words[heads[words] == predicates]
    nominal, clausal = names.index("nsubj"), names.index("csubj")
    labels = context.relations(weights["relations"], heads, barred=(nominal, clausal))
    # A bare participle, as in `gelen`, names a person and not an event.
    is_clause = among(context.own["verbform"], "Vnoun") | among(context.own["first"], "PastPart", "FutPart")
    labels[words] = np.where(is_clause[words], clausal, nominal)
    lattice.reread(context.tokens[words[among(context.own["case"][words], "Acc")]], as_name=False)
    misread = (context.own["count"] == 0) | (context.own["namekind"] > 0) | ~among(context.own["case"], "Nom", "Gen")
    lattice.reread(context.tokens[words[(subjects.may_be_name(context) & misread)[words]]], as_name=True)
    copulas = context.conditional_copulas()
    labels[copulas[heads[copulas] == copulas - 1]] = names.index("cop")
    names = (*names, "root", "punct")
    labels[heads == context.layout.index] = names.index("root")
    for name in HEAD_FIRST:
        _put_head_first(heads, labels, names.index(name), (nominal, clausal))
    remarks = ["_"] * len(lattice.chosen)
    for word, remark in subjects.remarks(context, options, shares, heads, heads[np.isin(labels, (nominal, clausal))]):
        remarks[context.tokens[word]] = remark
    return Trees(*_with_punctuation(lattice, context, heads, labels, names), remarks)


def _with_punctuation(
    lattice: Lattice, context: ArcContext, heads: Indices, labels: Indices, names: Sequence[str]
) -> tuple[Indices, list[str]]:
    layout, kept = lattice.layout, np.zeros(len(lattice.chosen), np.bool_)
    kept[context.tokens] = True
    roots = context.tokens[heads == context.layout.index][layout.sentence]
    # Punctuation hangs from the word before it; if it opens something, from the word after; at the end, from the root.
    back, forth = layout.behind(kept), layout.ahead(kept)
    opening = (-back > layout.before) | among(lattice.words["word"], "(", "[", "“", "«")
    all_heads = np.where(forth > layout.after, roots, layout.index + np.where(opening, forth, back))
    all_labels = np.full(len(kept), names.index("punct"))
    all_heads[context.tokens], all_labels[context.tokens] = context.tokens[heads], labels
    return all_heads, [names[label] for label in all_labels.tolist()]


def _put_head_first(heads: Indices, labels: Indices, relation: int, subject_labels: Sequence[int]) -> None:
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
    # A dependent of the last member that precedes the whole chain belongs to all members, so it moves to the new head.
    moved = np.zeros(len(heads), np.bool_)
    moved[list(chains)] = True
    index = np.arange(len(heads))
    shared = moved[heads] & (index < heads[heads])
    is_subject = np.isin(labels, subject_labels)
    shared &= ~(is_subject & np.isin(heads[heads], heads[is_subject]))  # a head keeps to one subject
    heads[shared] = heads[heads[shared]]
