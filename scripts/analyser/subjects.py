"""Fits the weights that choose each predicate's subject, on the treebanks and on our own labels."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from dsense.lang.tr.analyser import subjects
from dsense.lang.tr.analyser.dependencies import ArcContext
from dsense.lang.tr.analyser.tagger import PASSES, Lattice, Vocabulary
from dsense.lang.tr.analyser.tokenizer import segment
from dsense.maxent.hashing import Codes, Indices, Weights
from scripts.analyser.fit import fit_options
from scripts.real_pronouns import LabelledText

_C = 0.02
_OUR_WEIGHT = 2
"""Our labels follow one guide, and the treebanks five, so ours count for more."""


class Parser(NamedTuple):
    """All that makes a first tree."""

    weights: Mapping[str, Weights]
    relations: Sequence[str]

    def options(self, context: ArcContext, style: int) -> subjects.Options:
        """Our own labels have style 0."""
        tree = subjects.first_tree(context, self.weights, self.relations)
        return subjects.options(context, tree, self.weights, style)


class SubjectChoices(NamedTuple):
    keys: Codes
    is_first: NDArray[np.bool_]
    """Whether the option is the first of its predicate."""
    is_right: NDArray[np.bool_]


def _choices(options: subjects.Options, is_right: NDArray[np.bool_]) -> SubjectChoices:
    kept = np.isin(options.predicates, options.predicates[is_right])
    return SubjectChoices(options.keys[kept], np.diff(options.predicates[kept], prepend=-1) > 0, is_right[kept])


def of_treebank(parser: Parser, context: ArcContext, heads: Indices, names: Sequence[str | None]) -> SubjectChoices:
    """A tree does not say why a subject is missing, so there any of the reasons is right."""
    options, gold = parser.options(context, context.style + 1), np.full(len(heads), -1)
    words = np.flatnonzero([name in ("nsubj", "csubj") for name in names])
    gold[heads[words]] = words
    wanted = gold[options.predicates]
    return _choices(options, np.where(wanted < 0, options.subjects < 0, options.subjects == wanted))


def of_labels(parser: Parser, vocabulary: Vocabulary, texts: Sequence[LabelledText]) -> SubjectChoices:
    segments = segment("".join([f"{it.document.text}\n\n" for it in texts]))
    lattice = Lattice(vocabulary, segments.forms, np.diff(segments.bounds))
    for name in PASSES:
        lattice.choose(name, parser.weights[name])
    context = ArcContext(lattice)
    starts = np.array(segments.starts)[context.tokens]
    gold, offset = np.full(len(starts), subjects.NO_CLAUSE), 0
    for text in texts:
        for predicate in text.predicates:
            missing = subjects.IMPERSONAL if predicate.missing == "impersonal" else subjects.NULL
            # The first tree is head-final, so a name or a coordination hangs by its last word.
            words = starts.searchsorted([offset + end for _, end in (predicate.span, *predicate.subject)]) - 1
            gold[words[0]] = words[-1] if predicate.subject else missing
        offset += len(text.document.text) + 2
    options = parser.options(context, 0)
    return _choices(options, options.subjects == gold[options.predicates])


def fit_subjects(ours: Sequence[SubjectChoices], treebanks: Sequence[SubjectChoices]) -> Weights:
    keys, is_first, is_right = map(np.concatenate, zip(*(*ours,) * _OUR_WEIGHT, *treebanks, strict=True))
    return fit_options(subjects.SUBJECTS, keys, np.flatnonzero(is_first), is_right, c=_C)
