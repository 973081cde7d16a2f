"""Trains the pronoun ranker on documents with gold coreference."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from dsense import parallel
from dsense.anaphora.gold import Gold
from dsense.anaphora.pipeline import Prepared
from dsense.anaphora.resolvers.deixis import is_deictic
from dsense.anaphora.resolvers.ranker import Ranker
from dsense.anaphora.resolvers.ranker.candidate_features import CandidateFeatures
from dsense.core.copies import fingerprint
from dsense.errors import DataError
from dsense.maxent.fit import fit, fit_ranking, vectorise
from dsense.maxent.ranking import Choice
from dsense.maxent.weights import Linear

_C = 0.015
_ROUNDS = 3


class TrainingData(NamedTuple):
    """What one document teaches the ranker."""

    choices: list[Choice[bool]]
    """One per anaphor. Each option says whether that candidate is right."""
    contexts: list[tuple[list[str], str]]
    """The surroundings of each neuter pronoun, with `linked` or `vague`."""
    fingerprint: str


def training_data(item: Prepared) -> TrainingData:
    """Each anaphor's features are computed with the gold links of the anaphors before it."""
    gold, chains = Gold(item), item.discourse.new_chains()
    found = TrainingData([], [], fingerprint(item.document))
    if not gold.marks:
        return found
    features = CandidateFeatures(item.discourse, chains)
    for anaphor in item.discourse.anaphors:
        if anaphor.is_null_possessor:
            continue
        candidates = features.candidates(anaphor)
        right = [gold.corefer(anaphor, candidate) for candidate in candidates]
        if any(right) and not all(right):
            found.choices.append(Choice(right, features.rows(anaphor, candidates)))
        if is_deictic(anaphor, features.gazetteer):
            found.contexts.append((features.syntax.context(anaphor), "linked" if any(right) else "vague"))
        antecedents = [candidate for candidate, is_right in zip(candidates, right, strict=True) if is_right]
        chains.link(anaphor, min(antecedents, key=lambda c: not chains.allows(anaphor, c), default=None))
    return found


def fit_ranker(documents: Sequence[TrainingData], lang: str, credit: str = "") -> Ranker:
    choices = [choice for document in documents for choice in document.choices]
    if not choices:
        raise DataError("No pronoun has a gold antecedent to learn from. Give CoNLL-U with CorefUD's Entity= marks.")
    contexts = [context for document in documents for context in document.contexts] or [(["any"], "linked")]
    vagueness = fit([row for row, _ in contexts], [label for _, label in contexts], c=0.3, min_count=2)
    seen = tuple(sorted({document.fingerprint for document in documents if document.choices}))
    return Ranker(lang, _fit_preferences(choices), vagueness, credit, seen)


def _fit_preferences(choices: Sequence[Choice[bool]]) -> Linear:
    """Logistic regression on the difference between a right candidate and each wrong one.

    Any mention of the entity is right, so each round learns from the one that the last round liked best.
    """
    features, matrix = vectorise([row for choice in choices for row in choice.rows], min_count=2)
    starts = np.cumsum([0, *(len(choice.rows) for choice in choices)])
    slopes = np.zeros(len(features), np.float32)
    for _ in range(_ROUNDS):
        scores = matrix @ slopes
        better: list[int] = []
        worse: list[int] = []
        for start, choice in zip(starts, choices, strict=False):
            places, right = start + np.arange(len(choice.options)), np.array(choice.options)
            wrong = places[~right]
            better += [places[right][scores[places[right]].argmax()]] * len(wrong)
            worse += wrong.tolist()
        slopes = fit_ranking(matrix, better, worse, c=_C)
    return Linear(("no", "yes"), features, np.column_stack([-slopes, slopes]), np.zeros(2, np.float32))


def train_ranker(prepared: Sequence[Prepared]) -> Ranker:
    documents = list(parallel.run(training_data, [(item,) for item in prepared], 1, "Collecting examples"))
    return fit_ranker(documents, prepared[0].discourse.gazetteer.language.code if prepared else "")
