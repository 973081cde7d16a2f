"""The one learner: every table of weights is fitted here."""

import warnings
from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from itertools import chain, compress, count
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from dsense.maxent.weights import Floats, Linear, softmax_by_choice

TOLERANCE, ITERATIONS = 1e-4, 100
_CURVATURE = 0.03


@cache
def _thread_pools() -> Any:
    """Slow to make, and it knows only the libraries loaded so far."""
    from threadpoolctl import ThreadpoolController

    return ThreadpoolController()


def vectorise(rows: Sequence[Sequence[str]], min_count: int = 1) -> tuple[list[str], Any]:
    """The features seen at least `min_count` times, sorted, and the sparse matrix of rows by those features."""
    from scipy.sparse import csr_matrix

    numbers = defaultdict[str, int](count().__next__)
    lengths = np.fromiter(map(len, rows), np.intp, len(rows))
    as_met = np.fromiter(map(numbers.__getitem__, chain.from_iterable(rows)), np.intp, lengths.sum())
    features = sorted(compress(numbers, (np.bincount(as_met) >= min_count).tolist()))
    column_of = np.full(len(numbers), -1, np.int32)
    column_of[list(map(numbers.__getitem__, features))] = np.arange(len(features))
    columns = column_of[as_met]
    kept = columns >= 0
    lines = np.repeat(np.arange(len(rows), dtype=np.int32), lengths)[kept]
    return features, csr_matrix((np.ones(len(lines)), (lines, columns[kept])), shape=(len(rows), len(features)))


def fit_matrix(
    matrix: Any,
    labels: ArrayLike,
    *,
    c: float,
    weights: ArrayLike | None = None,
    tolerance: float = TOLERANCE,
    start: tuple[NDArray[Any], NDArray[Any]] | None = None,
    iterations: int = ITERATIONS,
) -> tuple[NDArray[Any], NDArray[np.float32], NDArray[np.float32]]:
    """L2-regularised logistic regression: the sorted classes, weights (features by classes) and bias.

    Weights and a bias to `start` from save iterations if they are near the result.
    """
    # Imported late, so that scoring a saved model does not wait for scikit-learn.
    from sklearn import config_context
    from sklearn.exceptions import ConvergenceWarning
    from sklearn.linear_model import LogisticRegression

    classes, codes = np.unique(np.asarray(labels), return_inverse=True)
    if len(classes) == 1 or matrix.shape[1] == 0:
        prior = np.log(np.bincount(codes, None if weights is None else np.asarray(weights)))
        return classes, np.zeros((matrix.shape[1], len(classes)), np.float32), prior.astype(np.float32)
    # One thread: more are slower on sparse data, and would make the weights depend on the number of jobs.
    with (
        _thread_pools().limit(limits=1),
        warnings.catch_warnings(),
        config_context(assume_finite=True, skip_parameter_validation=True),
    ):
        warnings.simplefilter("ignore", ConvergenceWarning)
        warnings.filterwarnings("ignore", "The number of unique classes")
        # The only spelling that works from scikit-learn 1.5 to 1.13; pyproject.toml stops before its removal.
        warnings.filterwarnings("ignore", "'C' was deprecated", FutureWarning)
        warnings.filterwarnings("ignore", ".*[Ll]ine [Ss]earch")
        # On these matrices Newton's method takes under half the time of L-BFGS, and ends nearer the optimum.
        learner = LogisticRegression(C=c, solver="newton-cg", tol=tolerance, max_iter=iterations, warm_start=True)
        if start:
            learner.coef_, learner.intercept_ = (2 * it.T[1:] if len(classes) == 2 else it.T for it in start)
        fitted = learner.fit(matrix, codes, sample_weight=weights)
    slopes, bias = fitted.coef_.T, fitted.intercept_
    if len(classes) == 2:
        slopes, bias = np.hstack([-slopes, slopes]) / 2, np.hstack([-bias, bias]) / 2
    return classes, np.ascontiguousarray(slopes, np.float32), bias.astype(np.float32)


def fit(
    rows: Sequence[Sequence[str]],
    labels: Sequence[str],
    *,
    c: float = 1.0,
    weights: ArrayLike | None = None,
    min_count: int = 1,
    tolerance: float = TOLERANCE,
) -> Linear:
    """Fit rows of feature strings. A smaller `c` regularises more."""
    features, matrix = vectorise(rows, min_count)
    classes, slopes, bias = fit_matrix(matrix, labels, c=c, weights=weights, tolerance=tolerance)
    return Linear(tuple(classes.tolist()), features, slopes, bias)


def fit_ranking(
    matrix: Any, better: Sequence[int], worse: Sequence[int], *, c: float, tolerance: float = TOLERANCE
) -> NDArray[np.float32]:
    """A weight per column, by which each row in `better` tends to outscore the row at the same place in `worse`."""
    if not len(worse):
        return np.zeros(matrix.shape[1], np.float32)
    # Every pair comes in both orders, so that the two classes are balanced and the bias is zero.
    differences = matrix[np.concatenate([better, worse])] - matrix[np.concatenate([worse, better])]
    return fit_matrix(differences, np.repeat([1, 0], len(worse)), c=c, tolerance=tolerance)[1][:, 1]


def fit_choices(
    matrix: Any,
    starts: NDArray[np.intp],
    right: NDArray[np.bool_],
    *,
    c: float | Floats,
    offsets: float | Floats = 0.0,
    weights: Floats | None = None,
    iterations: int = 50,
    tolerance: float | None = None,
) -> NDArray[np.float32]:
    """A weight per column, by which a softmax over the rows of each choice favours its `right` rows, taken together.

    The rows of a choice stand together, from its place in `starts`. This is logistic regression too, but scikit-learn
    cannot fit it, because there every example has the same classes. `c` may differ by column, `offsets` are added to
    the rows' scores, and `weights` are those of the choices.
    """
    from scipy.optimize import minimize
    from scipy.sparse import csr_matrix

    sizes = np.diff(starts, append=len(right))
    weights = np.ones(len(starts)) if weights is None else weights
    of_row, transposed = np.repeat(weights, sizes), matrix.T
    squares = csr_matrix((matrix.data**2, matrix.indices, matrix.indptr), matrix.shape)
    # The loss is far steeper along common features than along rare ones. Evening that out saves most iterations.
    scale = 1 / np.sqrt(1 / c + _CURVATURE * (squares.T @ np.ones(len(right), matrix.dtype)).astype(float))
    del squares

    def loss(scaled: NDArray[np.float64]) -> tuple[float, NDArray[np.float64]]:
        slopes = scaled * scale
        shares = softmax_by_choice((matrix @ slopes.astype(np.float32)).astype(float) + offsets, starts)
        of_right = np.add.reduceat(shares * right, starts) + 1e-300
        gradient = transposed @ (of_row * (shares - shares * right / np.repeat(of_right, sizes))).astype(np.float32)
        return float(slopes @ (slopes / c) / 2 - weights @ np.log(of_right)), (gradient + slopes / c) * scale

    with _thread_pools().limit(limits=1):
        found = minimize(
            loss,
            np.zeros(matrix.shape[1]),
            jac=True,
            method="L-BFGS-B",
            tol=tolerance,
            options={"maxiter": iterations, "maxcor": 6},
        )
    return np.asarray(found.x * scale, np.float32)
