"""Tells a user whose own data is too little that the bundled model does better."""

from collections.abc import Sequence

import numpy as np

from dsense.core import sense_paths
from dsense.core.document import Document
from dsense.evaluation.finding import ALONE, BASE, finding_f1
from dsense.evaluation.held_out import predictions_for
from dsense.evaluation.results import Evaluation
from dsense.model import load
from dsense.notes import note
from dsense.training.senses import trained_on_by

_SMALL_CORPUS = 3000
"""In relations. Beyond it a parser of one's own is about as good, and analysing the texts again would be slow."""


def note_if_bundled_is_better(result: Evaluation, documents: Sequence[Document], jobs: int) -> None:
    """`result` is that of cross-validation without a base. The advice is no part of it."""
    bundled, config, level = load(), result.dataset.config, result.provenance.level
    if config.lang != bundled.lang or level is None or trained_on_by(bundled, documents):
        return
    examples = [it.example for it in result.outcomes[: result.n]]
    found = zip(predictions_for(bundled, examples, level, jobs), examples, strict=True)
    accuracy = np.mean([bool(own and sense_paths.is_correct(own.sense, it.gold, level)) for own, it in found])
    scores = {"accuracy on senses": (float(accuracy), result.accuracy)}
    if len(result.dataset.examples) <= _SMALL_CORPUS and (
        finding := finding_f1(bundled, documents, [BASE, ALONE], jobs)
    ):
        scores["F1 on finding connectives"] = finding[BASE], finding[ALONE]
    better = [f"{it:.1%} against {own:.1%} {name}" for name, (it, own) in scores.items() if round(it - own, 3) > 0]
    if better:
        note(
            "On your data the bundled model beats the one just trained: %s. Add --base bundled to start from it.",
            ", and ".join(better),
        )
