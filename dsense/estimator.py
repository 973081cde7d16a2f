"""The sense classifier as a scikit-learn estimator."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.utils.validation import check_is_fitted, column_or_1d

from dsense.api import from_records
from dsense.core.document import Document
from dsense.errors import UsageError
from dsense.features.config import DEFAULT_GROUPS, plan
from dsense.features.extract import extract, parts
from dsense.features.registry import THESIS
from dsense.maxent.weights import Floats
from dsense.senses.classifier import Classifier
from dsense.training.dataset import build
from dsense.training.senses import fit_model

_FIELDS = ("connective", "arg1", "arg2")
# Rows are laid out one by one, so that a row's features never depend on which other rows share its fold.
_IGNORED = ("sense", "connective_spans", "arg1_spans", "arg2_spans")


def _record(row: Any) -> Mapping[str, Any]:
    if isinstance(row, Mapping):
        return row
    if not isinstance(row, tuple | list | np.ndarray) or len(row) != len(_FIELDS):
        raise UsageError("X must hold records or (connective, arg1, arg2) triples, such as dsense.to_dataframe gives")
    return dict(zip(_FIELDS, row, strict=True))


class SenseClassifier(ClassifierMixin, BaseEstimator):  # type: ignore[misc]
    """Learns any labels `y` for relations `X`.

    `X` is a DataFrame or a list of records with `connective`, `arg1` and `arg2`, or a list of such triples.
    `features`, `lang`, `attributes` and `seed` are as in `dsense.train`. Regularisation is chosen inside `fit`.
    """

    def __init__(
        self,
        features: str | Iterable[str] | None = None,
        lang: str | None = None,
        attributes: str = "derived",
        seed: int = 0,
    ) -> None:
        self.features = features
        self.lang = lang
        self.attributes = attributes
        self.seed = seed

    def _documents(self, X: Any) -> list[Document]:
        if hasattr(X, "columns"):
            return from_records(X.drop(columns=list(_IGNORED), errors="ignore"), self.lang)
        rows = map(_record, X)
        return from_records([{name: row[name] for name in row if name not in _IGNORED} for row in rows], self.lang)

    def fit(self, X: Any, y: ArrayLike) -> Self:
        self.classes_, codes = np.unique(column_or_1d(y), return_inverse=True)
        documents = self._documents(X)
        relations = [relation for document in documents for relation in document.relations]
        if len(relations) != len(codes):
            raise UsageError(f"X has {len(relations)} relations but y has {len(codes)} labels")
        labels = (str(self.classes_[code]) for code in codes)
        labelled = [
            replace(document, relations=tuple([replace(it, label=next(labels)) for it in document.relations]))
            for document in documents
        ]
        features = self.features
        if features is None and all(relation.connective for relation in relations):
            features = [*DEFAULT_GROUPS["marked"], *(THESIS if self.attributes == "annotated" else ())]
        # Flat labels and one classifier for every type of relation: just what DISRPT's labels need too.
        self.model_ = fit_model(build(labelled, plan(labelled, features, "disrpt", self.attributes)), self.seed, 1)
        return self

    def predict_proba(self, X: Any) -> Floats:
        check_is_fitted(self)
        rows = [row for part in parts(self._documents(X)) for row in extract(part, self.model_.config) if row]
        found = Classifier("any", self.model_.weights, self.model_.counts["any"]).distribution(rows, None)
        return found.probabilities[:, [found.senses.index(str(label)) for label in self.classes_]]

    def predict(self, X: Any) -> NDArray[Any]:
        best = self.predict_proba(X).argmax(axis=1)
        return np.asarray(self.classes_[best])
