import numpy as np
import pytest
from sklearn.base import clone
from sklearn.model_selection import GroupKFold, cross_val_score

import dsense


def test_it_works_with_scikit_learns_tools(corpus):
    table = dsense.to_dataframe(corpus).query("type == 'Explicit'")
    labels = table["sense"].str.extract(r"(\w+)")[0]
    scores = cross_val_score(dsense.SenseClassifier(), table, labels, groups=table["doc"], cv=GroupKFold(3))
    assert scores.mean() > 0.8


def test_labels_come_back_as_given():
    rows, labels = [("ama", "Aradım", "bulamadım"), ("ve", "Geldi", "oturdu")] * 4, [10, 2] * 4
    classifier = clone(dsense.SenseClassifier(features="connective")).fit(rows, labels)
    assert classifier.predict(rows[:2]).tolist() == [10, 2]
    assert np.allclose(classifier.predict_proba(rows).sum(axis=1), 1)
    with pytest.raises(ValueError, match="8 relations but y has 2"):
        classifier.fit(rows, labels[:2])


ROWS = [("ama", "Aradım", "bulamadım")] * 3 + [("ve", "Geldi", "oturdu")] * 3


def test_weights_count_as_repeats_and_c_is_fixed():
    def shares(rows, labels, weights=None, c=1):
        return dsense.SenseClassifier(C=c).fit(rows, list(labels), sample_weight=weights).predict_proba(ROWS)

    weighted = shares(ROWS, "abcbbb", [3, 1, 0, 1, 1, 1])
    assert np.allclose(weighted[:, :2], shares([*ROWS[:1], *ROWS], "aaabbbb"), atol=1e-3)
    assert not weighted[:, 2].any()
    assert shares(ROWS, "aaabbb", c=1e-5).max() < 0.51 < 0.9 < shares(ROWS, "aaabbb", c=10).max()
    with pytest.raises(ValueError, match="sample_weight"):
        shares(ROWS, "aaabbb", [1, 2])


@pytest.mark.parametrize(
    ("labels", "message"),
    [
        ([], "empty"),
        (None, "y is None"),
        ([*"aaabb", ""], "empty labels"),
        ([*"aaabb", None], "NaN"),
        ([*"aaabb", np.nan], "NaN"),
        ([0.5, 0.1, 0.2, 0.5, 0.1, 0.2], "continuous"),
    ],
)
def test_labels_that_are_no_classes_are_refused(labels, message):
    with pytest.raises(ValueError, match=message):
        dsense.SenseClassifier().fit(ROWS, labels)
