"""The fast choice of regularisation, against scikit-learn's own slow one."""

import numpy as np
import pytest
from scipy.sparse import csr_matrix
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import log_loss

from dsense.training.folds import split
from dsense.training.sense_node import NodeFit, Targets, TrainingRows
from dsense.training.strength import INNER_FOLDS, STRENGTHS, choose_strength


def examples(classes, signal, columns=30, rows=400):
    random = np.random.default_rng(0)
    matrix = (random.random((rows, columns)) < 0.2).astype(float)
    scores = signal * matrix @ random.normal(size=(columns, classes)) + random.gumbel(size=(rows, classes))
    labels = scores.argmax(axis=1).astype(str)
    problem = TrainingRows(csr_matrix(matrix), [], np.arange(rows) // 10, np.ones(columns), "any", 0, np.ones(rows))
    return problem, Targets(np.arange(rows), labels, np.ones(rows))


@pytest.mark.parametrize("classes", [2, 4])
@pytest.mark.parametrize("signal", [0, 0.5, 3])
def test_the_chosen_strength_is_as_good_as_a_full_searchs(classes, signal):
    problem, targets = examples(classes, signal)
    matrix, labels = problem.matrix.toarray(), targets.labels

    def loss(c):
        return sum(
            log_loss(labels[test], LogisticRegression(C=c).fit(matrix[own], labels[own]).predict_proba(matrix[test]))
            for own, test in split(problem.units, INNER_FOLDS, problem.seed)
        )

    assert loss(choose_strength(problem, targets)) < 1.015 * min(map(loss, STRENGTHS))


def test_merging_equal_examples_changes_no_weight():
    problem, targets = examples(3, 1, columns=4)
    node, plain = NodeFit(problem, targets).at(1), LogisticRegression(tol=1e-8).fit(problem.matrix, targets.labels)
    assert node.weights == pytest.approx(plain.coef_.T, abs=0.01)
