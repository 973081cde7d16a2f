"""Moves stored weights towards new examples: logistic regression whose prior is centred on those weights."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from dsense.maxent.fit import fit_choices, log_shares
from dsense.maxent.weights import Floats

STRENGTHS = (0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1.0)
"""The variances of a weight's move that are tried. They are on the scale of scikit-learn's C."""
_SMALLEST_GAIN = 1.0
"""In log-likelihood, over all the held-out examples."""
_ENOUGH_HELD_OUT = 1000
_ITERATIONS = 150
_RESCALING = 0.1
"""The freedom of the factor on all the stored weights, against that of one weight."""
_MEMORY = 3.0
"""The variance of the weights that serve only to remember one example."""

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
    is_new: Mask
    """Whether the column has no stored weight."""

    @property
    def sizes(self) -> NDArray[np.intp]:
        return np.diff(self.starts, append=len(self.scores))

    def of_right(self, scores: Floats) -> Floats:
        """Each example's probability of a right option."""
        return np.asarray(np.add.reduceat(np.exp(log_shares(scores, self.starts)) * self.is_right, self.starts))

    def are_missed(self, scores: Floats) -> Mask:
        best, right = (
            np.maximum.reduceat(it, self.starts) for it in (scores, np.where(self.is_right, scores, -np.inf))
        )
        return np.asarray(right < best)

    def only_in(self, groups: NDArray[np.intp]) -> NDArray[np.intp]:
        """For each column, the one group of examples that has it; -1 if several have."""
        of_entry = np.repeat(np.repeat(groups, self.sizes), np.diff(self.matrix.indptr))
        owners = np.full(self.matrix.shape[1], -1)
        owners[self.matrix.indices] = of_entry
        owners[self.matrix.indices[owners[self.matrix.indices] != of_entry]] = -1
        return owners


class Move(NamedTuple):
    """The new weights are the stored ones times `factor`, plus `steps`."""

    factor: float
    steps: Floats

    def scores(self, choices: Choices) -> Floats:
        return np.asarray(self.factor * choices.scores + choices.matrix @ self.steps)


def adapt(problems: Sequence[Choices]) -> tuple[list[Move], float]:
    """A move for each problem, and the one strength that their folds chose."""
    strength, losses = STRENGTHS[0], _held_out_losses(problems, STRENGTHS[0])
    for further in STRENGTHS[1:]:
        lower = _held_out_losses(problems, further)
        gains = losses - lower
        # The stored weights rest on far more data, so they give way only to a gain above its standard error.
        if gains.sum() <= max(np.sqrt(gains @ gains), _SMALLEST_GAIN):
            break
        strength, losses = further, lower
    return [_remembering(it, _move(it, strength, it.weights)) for it in problems], strength


def _held_out_losses(problems: Sequence[Choices], strength: float) -> Floats:
    losses = [np.zeros(0)]
    for fold in sorted({fold for it in problems for fold in it.folds.tolist()}):
        for it in problems:
            if (held := it.folds == fold).any():
                of_right = it.of_right(_move(it, strength, it.weights * ~held).scores(it))
                losses.append(-(it.weights * np.log(of_right + 1e-6))[held])
        if sum(map(len, losses)) >= _ENOUGH_HELD_OUT * len(problems):
            break
    return np.concatenate(losses)


def _move(choices: Choices, strength: float, weights: Floats) -> Move:
    from scipy.sparse import csr_matrix, hstack

    # The stored scores are one more feature, so that a model which suits these examples badly can count for less.
    centred = choices.scores - np.repeat(np.maximum.reduceat(choices.scores, choices.starts), choices.sizes)
    matrix = hstack([choices.matrix, csr_matrix(centred[:, None])], "csr", np.float32)
    rescaling = strength * _RESCALING * choices.freedom.min(initial=1)
    variances = np.append(np.maximum(strength * choices.freedom, choices.least), rescaling)
    found = fit_choices(
        matrix, choices.starts, choices.is_right, c=variances, offsets=centred, weights=weights, iterations=_ITERATIONS
    )
    return Move(1 + float(found[-1]), found[:-1].astype(float))


def _remembering(choices: Choices, move: Move) -> Move:
    """A lone correction is too little to generalise from, but should hold in its own sentence.

    So an example that is still missed moves the weights that neither the stored model nor another example has.
    """
    scores = move.scores(choices)
    missed, owners = choices.are_missed(scores), choices.only_in(np.arange(len(choices.starts)))
    own = np.flatnonzero(choices.is_new & (owners >= 0) & missed[owners])
    if len(own):
        move.steps[own] += fit_choices(
            choices.matrix[:, own], choices.starts, choices.is_right, c=_MEMORY, offsets=scores
        )
    return move
