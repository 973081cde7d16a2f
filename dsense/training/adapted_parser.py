"""Moves the weights of a base model's discourse parser towards a user's annotations."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain

import numpy as np

from dsense.maxent.adapt import Choices, Mask, adapt
from dsense.maxent.fit import vectorise
from dsense.maxent.hashing import Indices, Templates, Weights
from dsense.maxent.weights import Linear
from dsense.parser import ParserSettings
from dsense.parser.arguments import SCALE
from dsense.parser.detection import NO_USE, log_odds
from dsense.parser.usage_features import EXACT
from dsense.training import habits
from dsense.training.adapted_table import BIAS, AdaptedTable, Labelled, moved
from dsense.training.argument_finder import EdgeChoices, edge_matrix
from dsense.training.folds import in_blocks
from dsense.training.parser_examples import ParserExample

_FREE_EDGE = 2.0
"""Many weights carry a habit of edges together, so each needs far less freedom than `habits.FREE`."""


def usage_as_decided(usage: Linear, settings: ParserSettings) -> Linear:
    """With the calibration and the thresholds worked into the weights, where new examples can correct them too."""
    (slope, intercept), is_none = settings.calibration, np.array(usage.classes) == NO_USE
    table = Linear(
        usage.classes,
        usage.features,
        usage.weights * slope,
        (usage.bias * slope - intercept * is_none).astype(np.float32),
    )
    return table.plus({f"{kind}|": is_none * log_odds(np.array(threshold)) for kind, threshold in settings.thresholds})


def adapt_table(
    base: Linear, examples: Sequence[ParserExample], unreviewed: Sequence[ParserExample]
) -> tuple[Linear, list[str]]:
    """The new weights of a step, and the connectives that have a habit in it."""
    if isinstance(examples[0].answer, int):
        return _adapt_ranker(base, examples), []
    rows, labels = [it.rows[0] for it in examples], [str(it.answer) for it in examples]
    best = base.scores(rows).argmax(axis=1).tolist()
    answers = [
        (it.context, label, base.classes[at] == label) for it, label, at in zip(examples, labels, best, strict=True)
    ]
    # The base has never weighed a phrase that these texts have brought, so one use is enough for it.
    new = {it.context for it in examples if it.kind == "learned" and f"{it.context}|" not in base.index}
    found = habits.habits(
        [it for it in answers if it[0]],
        lambda form, _: 1 if form in new else habits.FEWEST,
        [it.context for it in unreviewed],
    )
    # People review the errors first, and a feature would look bad by those alone. So it moves only as far as the cases
    # that have it were reviewed.
    seen, unseen = (Counter(chain.from_iterable([BIAS, *it.rows[0]] for it in own)) for own in (examples, unreviewed))
    freedom = {feature: (times / (times + unseen[feature])) ** 3 for feature, times in seen.items()}
    given = Labelled(rows, labels, np.ones(len(rows)), in_blocks(len(rows)))
    least = {f"{context}|": habits.FREE for context in found}
    table = AdaptedTable(base, given, freedom, least, {it for it in seen if it.startswith(EXACT)})
    (move,), _ = adapt([table.choices])
    return table.after(move), sorted({it.form for it in examples if it.context in found})


def _choices(matrix: object, scores: np.ndarray, is_right: Mask, starts: Indices, is_rare: Mask) -> Choices:
    ones, folds = np.ones(len(starts)), in_blocks(len(starts))
    return Choices(
        matrix, scores, is_right, starts, ones, folds, np.ones(len(is_rare)), np.zeros(len(is_rare)), is_rare
    )


def _have_habit(choices: Choices, forms: np.ndarray) -> Mask:
    """For each choice, whether the base misses nearly all those of its connective."""
    form_of = np.unique(forms, return_inverse=True)[1]
    counts = zip(np.bincount(form_of, choices.are_missed(choices.scores)), np.bincount(form_of), strict=True)
    return np.array([habits.is_habit(missed, uses - missed, uses) for missed, uses in counts])[form_of]


def _adapt_ranker(base: Linear, examples: Sequence[ParserExample]) -> Linear:
    base = Linear(base.classes[-1:], base.features, base.weights[:, -1:], base.bias[-1:])
    rows = [row for it in examples for row in it.rows]
    features, matrix = vectorise(rows)
    is_right = np.array([number == it.answer for it in examples for number in range(len(it.rows))])
    starts = np.cumsum([0, *(len(it.rows) for it in examples[:-1])])
    is_rare = np.array([it not in base.index for it in features])
    choices = _choices(matrix, base.scores(rows)[:, 0], is_right, starts, is_rare)
    forms = [it.context for it in examples]
    own = tuple({f"{form}|" for form, has in zip(forms, _have_habit(choices, np.array(forms)), strict=True) if has})
    choices.least[[it.startswith(own) for it in features]] = _FREE_EDGE
    (move,), _ = adapt([choices])
    return moved(base, features, move)


def adapt_edges(base: Weights, templates: Templates, texts: Sequence[EdgeChoices]) -> tuple[Indices, Indices]:
    """The places and the weights of one step of the argument finder."""
    slots, is_first, is_right, forms = map(np.concatenate, zip(*texts, strict=True))
    if not len(slots):
        return np.flatnonzero(base), base[base != 0].astype(np.intp)
    used, matrix = edge_matrix(slots, 1)
    scores = base[slots].sum(axis=1) / SCALE
    choices = _choices(matrix[:, :-1], scores, is_right, np.flatnonzero(is_first), base[used] == 0)
    has_habit = np.repeat(_have_habit(choices, forms[is_first]), choices.sizes)
    own = slots[has_habit][:, ["form" in it.split("+") for it in templates.templates]]
    choices.least[np.isin(used, own)] = _FREE_EDGE
    (move,), _ = adapt([choices])
    weights = base * move.factor
    weights[used] += move.steps * SCALE
    limit = np.iinfo(base.dtype).max
    places = np.flatnonzero(weights.round())
    return places, weights[places].round().clip(-limit, limit).astype(np.intp)
