"""Trains the pronoun ranker on documents with gold coreference."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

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
from dsense.maxent.weights import Floats, Linear

_C = 0.015
_ROUNDS = 3
_CONFIDENCE_C = 0.1
_FOLDS = 3
_LIMITS = [it / 20 for it in range(11)]
_PRECISION = 2 / 3
_FEWEST_LINKS = 20


class TrainingData(NamedTuple):
    """What one document teaches the ranker."""

    choices: list[Choice[bool]]
    """One per anaphor. Each option says whether that candidate is right."""
    contexts: list[tuple[list[str], str]]
    """The surroundings of each neuter pronoun, with `linked` or `vague`."""
    item: Prepared


def training_data(item: Prepared) -> TrainingData:
    """Each anaphor's features are computed with the gold links of the anaphors before it."""
    gold, chains = Gold(item), item.discourse.new_chains()
    found = TrainingData([], [], item)
    if not gold.marks:
        return found
    features = CandidateFeatures(item.discourse, chains)
    for anaphor in item.discourse.anaphors:
        if anaphor.is_null_possessor:
            continue
        candidates = features.candidates(anaphor)
        right = [gold.corefer(anaphor, candidate) for candidate in candidates]
        # A coordination has the head of its first member, and only the number tells which of the two is meant.
        agreeing = {
            it.address
            for it, is_right in zip(candidates, right, strict=True)
            if is_right and chains.allows(anaphor, it) and features.gazetteer.follows("split-antecedents")
        }
        right = [
            is_right and (it.address not in agreeing or chains.allows(anaphor, it))
            for it, is_right in zip(candidates, right, strict=True)
        ]
        if any(right) and not all(right):
            found.choices.append(Choice(right, features.rows(anaphor, candidates).spelt_out()))
        if is_deictic(anaphor, features.gazetteer):
            found.contexts.append((features.syntax.context(anaphor), "linked" if any(right) else "vague"))
        antecedents = [candidate for candidate, is_right in zip(candidates, right, strict=True) if is_right]
        chains.link(anaphor, min(antecedents, key=lambda c: not chains.allows(anaphor, c), default=None))
    return found


def fit_ranker(
    documents: Sequence[TrainingData], lang: str, credit: str = "", also: Sequence[TrainingData] = ()
) -> Ranker:
    """Confidence is learned on `documents`, each resolved by a ranker that never saw it. `also` teaches links."""
    ranker = replace(_fit_links([*documents, *also], lang), credit=credit)
    judged = [number for number, it in enumerate(documents) if it.choices]
    if len(judged) < _FOLDS:
        return ranker
    rows, right = [], []
    for fold in range(_FOLDS):
        held_out = judged[fold::_FOLDS]
        without = _fit_links([it for number, it in enumerate(documents) if number not in held_out] + [*also], lang)
        for item in (documents[number].item for number in held_out):
            gold, chains = Gold(item), item.discourse.new_chains()
            links = [link for link in without.links(item.discourse, chains) if gold.counts(link.anaphor)]
            rows += [link.row for link in links]
            right += [gold.corefer(link.anaphor, chains.overt_antecedent(link.anaphor)) for link in links]
    if min(sum(right), len(right) - sum(right)) < _FEWEST_LINKS:
        return ranker
    confidence = fit(rows, ["right" if it else "wrong" for it in right], c=_CONFIDENCE_C, min_count=3)
    # Where anaphors have no word, the resolver may have invented one, so it must be able to say nothing.
    guesses_anaphors = any(it.form == "null" for document in documents for it in document.item.discourse.anaphors)
    least = _lowest_limit(confidence.probabilities(rows)[:, 0], np.array(right)) if guesses_anaphors else 0
    return replace(ranker, confidence=confidence, min_confidence=least)


def _lowest_limit(confidences: Floats, right: NDArray[np.bool_]) -> float:
    """The least confidence from which enough of the links are right."""
    kept = ((limit, right[confidences >= limit]) for limit in _LIMITS)
    return next((limit for limit, own in kept if own.sum() >= _PRECISION * len(own)), _LIMITS[-1])


def _fit_links(documents: Sequence[TrainingData], lang: str) -> Ranker:
    choices = [choice for document in documents for choice in document.choices]
    if not choices:
        raise DataError("No pronoun has a gold antecedent to learn from. Give CoNLL-U with CorefUD's Entity= marks.")
    contexts = [context for document in documents for context in document.contexts] or [(["any"], "linked")]
    vagueness = fit([row for row, _ in contexts], [label for _, label in contexts], c=0.3, min_count=2)
    seen = tuple(sorted({fingerprint(document.item.document) for document in documents if document.choices}))
    return Ranker(lang, _fit_preferences(choices), vagueness, seen=seen)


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
