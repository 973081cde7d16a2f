import numpy as np
import pytest
from scipy import stats
from sklearn import metrics

from dsense.evaluation.metrics import calibration_error, credited, score
from dsense.evaluation.significance import holm, paired_p_value


def test_scores_agree_with_scikit_learn():
    random = np.random.RandomState(0)
    gold, predicted = random.choice(list("abc"), 200).tolist(), random.choice(list("abcd"), 200).tolist()
    found = score(gold, predicted, np.arange(200))
    assert found.accuracy == pytest.approx(metrics.f1_score(gold, predicted, average="micro"))
    assert found.macro_f1 == pytest.approx(metrics.f1_score(gold, predicted, labels=list("abc"), average="macro"))
    expected = np.array(metrics.precision_recall_fscore_support(gold, predicted, labels=list("abc"))).T
    assert np.allclose([own[1:] for own in found.per_class.values()], expected)
    assert found.confusion == metrics.confusion_matrix(gold, predicted).tolist()
    assert found.per_class["a"].accuracy == pytest.approx(
        np.mean((np.array(gold) == "a") == (np.array(predicted) == "a"))
    )


def test_the_interval_agrees_with_scipy():
    correct = np.random.RandomState(1).rand(300) < 0.8
    found = score(["a"] * 300, ["a" if hit else "b" for hit in correct], np.arange(300))
    expected = stats.bootstrap((correct.astype(float),), np.mean, method="percentile", random_state=0)
    assert found.accuracy_interval == pytest.approx(tuple(expected.confidence_interval), abs=0.01)


def test_the_paired_test_agrees_with_scipys_exact_one():
    random = np.random.RandomState(2)
    one, other = (random.rand(2, 120) < [[0.8], [0.68]]).astype(float)
    units = np.arange(120) // 10
    by_unit = np.bincount(units, one), np.bincount(units, other)
    exact = stats.permutation_test(by_unit, lambda a, b: (a - b).sum(), permutation_type="samples", n_resamples=np.inf)
    assert paired_p_value(one, other, units, 0) == pytest.approx(exact.pvalue, abs=0.01)


def test_identical_systems_get_one():
    correct = np.array([1.0, 0, 1, 1])
    assert paired_p_value(correct, correct, np.arange(4), 0) == 1


def test_false_positives_stay_near_five_percent_when_errors_cluster_by_document():
    random = np.random.RandomState(3)
    units = np.repeat(np.arange(30), 40)

    def system():
        return (random.rand(len(units)) < random.uniform(0.6, 0.95, 30)[units]).astype(float)

    rate = np.mean([paired_p_value(system(), system(), units, seed) < 0.05 for seed in range(300)])
    assert 0.02 <= rate <= 0.08


def test_holm():
    assert holm([0.04, 0.01, 0.03, 0.5]) == pytest.approx([0.09, 0.04, 0.09, 0.5])


def test_any_annotated_sense_is_right():
    gold = ["Expansion.Conjunction", "Contingency.Cause+Belief.Result+Belief"]
    assert credited("Contingency.Cause", gold, 2) == "Contingency.Cause"
    assert credited("Temporal", gold, 1) == "Expansion"


def test_calibration_error():
    confidences = np.array([0.95, 0.95, 0.55, 0.55])
    assert calibration_error(confidences, np.array([1.0, 0, 1, 0])) == pytest.approx((0.9 + 0.1) / 4)
