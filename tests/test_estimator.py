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
