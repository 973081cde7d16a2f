"""Cross-validates the telling of connectives from other uses of the same words, with and without a base model."""

from collections.abc import Callable, Sequence
from itertools import compress

import numpy as np

from dsense.core.document import Document
from dsense.maxent.weights import Linear
from dsense.model import Model
from dsense.parser import USAGE, detection
from dsense.parser.gold import is_annotated_text
from dsense.training.adapted_parser import adapt_table, usage_as_decided
from dsense.training.discourse_parser import fit_step, shares_of_use
from dsense.training.folds import BLOCK_FOLDS, in_blocks
from dsense.training.parser_examples import ParserExample, collect

BASE, ALONE, BOTH = "the base", "your data alone", "both"


def finding_f1(base: Model, documents: Sequence[Document], systems: Sequence[str], jobs: int) -> dict[str, float]:
    """By system; empty if the base or the documents rule parsing out.

    The candidates are the base's, since those that training would add were chosen with the answers in view.
    """
    texts = list(filter(is_annotated_text, documents)) if base.parser.finds_connectives else []
    found = collect(texts, base.parser_settings.phrases, None, True, jobs)
    examples = found.by_step[USAGE]
    used, folds = np.array([it.answer != detection.NO_USE for it in examples]), in_blocks(len(examples))
    if used.sum() < BLOCK_FOLDS:
        return {}
    usage = usage_as_decided(base.parser[USAGE], base.parser_settings)
    learners: dict[str, Callable[[list[ParserExample]], Linear]] = {
        BASE: lambda training: usage,
        ALONE: lambda training: fit_step(USAGE, training),
        BOTH: lambda training: adapt_table(usage, training, found.unreviewed[USAGE])[0],
    }
    scores = {}
    for name in systems:
        shares = np.zeros(len(examples))
        for held in (folds == fold for fold in range(BLOCK_FOLDS)):
            shares[held] = shares_of_use(
                learners[name](list(compress(examples, ~held))), list(compress(examples, held))
            )
        marked = shares >= detection.THRESHOLD
        scores[name] = float(2 * (marked & used).sum() / (marked.sum() + used.sum()))
    return scores
