"""Moves stored weights towards new examples: logistic regression whose prior is centred on those weights."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from dsense.maxent.fit import fit_choices
from dsense.maxent.weights import Floats, softmax_by_choice

STRENGTHS = (0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1.0)
"""The variances of a weight's move that are tried. They are on the scale of scikit-learn's C."""
_SMALLEST_GAIN = 1.0
"""In log-likelihood, over all the held-out examples."""
_ENOUGH_HELD_OUT = 500
_ITERATIONS = 150
_ROUGH = 1e-4
"""The tolerance of the fits that only choose the strength."""
_RESCALING = 0.1
"""The freedom of the factor on all the stored weights, against that of one weight."""
_MEMORY = 60.0
"""The variance of all the weights together that serve only to remember one example."""

Mask = NDArray[np.bool_]


class Choices(NamedTuple):
    """Examples that each choose among some options. The options of one example stand together."""

    matrix: Any
    """A row per option, and a column per weight that may move."""
    scores: Floats
    """What the stored weights give each option."""
    is_right: Mask
    starts: NDArray[np.intp]
    """Per example, as are the next two."""
    weights: Floats
    folds: NDArray[np.intp]
    freedom: Floats
    """Per column, as are the next two: its variance, as a multiple of the strength."""
    least: Floats
    """The variance that a column has at any strength."""
    is_rare: Mask
    """Whether the column is so rare in any text that it may serve to remember one example."""

    @property
    def sizes(self) -> NDArray[np.intp]:
        return np.diff(self.starts, append=len(self.scores))

    def of_right(self, scores: Floats) -> Floats:
        """Each example's probability of a right option."""
        return np.asarray(np.add.reduceat(softmax_by_choice(scores, self.starts) * self.is_right, self.starts))

    def are_missed(self, scores: Floats) -> Mask:
        best, right = (
            np.maximum.reduceat(it, self.starts) for it in (scores, np.where(self.is_right, scores, -np.inf))
        )
        return np.asarray(right < best)

    def owners(self) -> NDArray[np.intp]:
        """For each column, the one example that has it; -1 if several have."""
        of_entry = np.repeat(np.repeat(np.arange(len(self.starts)), self.sizes), np.diff(self.matrix.indptr))
        owners = np.full(self.matrix.shape[1], -1)
        owners[self.matrix.indices] = of_entry
        owners[self.matrix.indices[owners[self.matrix.indices] != of_entry]] = -1
        return owners

    def of_examples(self, kept: Mask) -> "Choices":
        options, sizes = np.repeat(kept, self.sizes), self.sizes[kept]
        per_option = self.matrix[options], self.scores[options], self.is_right[options]
        return Choices(
            *per_option,
            sizes.cumsum() - sizes,
            self.weights[kept],
            self.folds[kept],
            self.freedom,
            self.least,
            self.is_rare,
        )


class Move(NamedTuple):
    """The new weights are the stored ones times `factor`, plus `steps`."""

    factor: float
    steps: Floats

    def scores(self, choices: Choices) -> Floats:
        return np.asarray(self.factor * choices.scores + choices.matrix @ self.steps)


def adapt(problems: Sequence[Choices]) -> tuple[list[Move], float]:
    """A move for each problem, and the one strength that their folds chose."""
    folds = [(_Fit(it.of_examples(~held)), it.of_examples(held)) for it in problems for held in _held_out(it)]

    def losses_at(strength: float) -> Floats:
        found = [np.zeros(0)]
        for training, test in folds:
            found.append(-test.weights * np.log(test.of_right(training.move(strength, _ROUGH).scores(test)) + 1e-6))
        return np.concatenate(found)

    strength, losses = STRENGTHS[0], losses_at(STRENGTHS[0])
    lowest = losses.sum()
    for further in STRENGTHS[1:]:
        lower = losses_at(further)
        if lower.sum() >= lowest:
            break
        gains, lowest = losses - lower, lower.sum()
        # The stored weights rest on far more data, so they give way only to a gain of two standard errors.
        if gains.sum() > max(2 * np.sqrt(gains @ gains), _SMALLEST_GAIN):
            strength, losses = further, lower
    return [_remembering(it, _Fit(it).move(strength)) for it in problems], strength


def _held_out(choices: Choices) -> Iterator[Mask]:
    folds, done = np.unique(choices.folds), 0
    for fold in folds if len(folds) > 1 else ():
        if done < _ENOUGH_HELD_OUT:
            yield (held := choices.folds == fold)
            done += held.sum()


class _Fit:
    """Some examples, ready to be fitted at any strength."""

    def __init__(self, choices: Choices) -> None:
        from scipy.sparse import csr_matrix, hstack

        # As in training from nothing, a word seen once teaches nothing, but a connective seen once does.
        is_used = np.bincount(choices.matrix.indices, minlength=len(choices.least)) > 0
        self._columns = np.flatnonzero(is_used & ((choices.owners() < 0) | (choices.freedom > 1) | (choices.least > 0)))
        self._choices = choices
        # The stored scores are one more feature, so that a model which suits these examples badly can count for less.
        self._stored = choices.scores - np.repeat(np.maximum.reduceat(choices.scores, choices.starts), choices.sizes)
        self._matrix = hstack([choices.matrix[:, self._columns], csr_matrix(self._stored[:, None])], "csr", np.float32)

    def move(self, strength: float, tolerance: float | None = None) -> Move:
        choices = self._choices
        variances = np.maximum(strength * choices.freedom, choices.least)[self._columns]
        found = fit_choices(
            *(self._matrix, choices.starts, choices.is_right),
            c=np.append(variances, strength * _RESCALING * choices.freedom.min(initial=1)),
            offsets=self._stored,
            weights=choices.weights,
            iterations=_ITERATIONS,
            tolerance=tolerance,
        )
        steps = np.zeros(len(choices.least))
        steps[self._columns] = found[:-1]
        return Move(1 + float(found[-1]), steps)


def _remembering(choices: Choices, move: Move) -> Move:
    """A lone correction is too little to generalise from, but should hold in its own sentence.

    So an example that is still missed moves the rare weights that no other example has.
    """
    scores = move.scores(choices)
    missed, owners = choices.are_missed(scores), choices.owners()
    own = np.flatnonzero(choices.is_rare & (owners >= 0) & missed[owners])
    if len(own):
        # An example with few such weights needs each to move further.
        variances = _MEMORY / np.bincount(owners[own])[owners[own]]
        move.steps[own] += fit_choices(
            choices.matrix[:, own], choices.starts, choices.is_right, c=variances, offsets=scores
        )
    return move
