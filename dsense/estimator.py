"""The sense classifier as a scikit-learn estimator."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from numbers import Real
from typing import Any, Self

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike, NDArray
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_array, check_is_fitted, column_or_1d

from dsense.api import from_records
from dsense.core.document import Document
from dsense.errors import UsageError
from dsense.features import columns
from dsense.features.batches import in_batches
from dsense.features.config import DEFAULT_GROUPS, plan
from dsense.features.extract import extract
from dsense.features.registry import THESIS
from dsense.maxent.weights import Floats
from dsense.plurals import counted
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


def _labels(y: ArrayLike | None) -> NDArray[Any]:
    if y is None:
        raise UsageError("SenseClassifier requires y to be passed, but the target y is None")
    labels = column_or_1d(y, warn=True)
    # Among strings, numpy has already turned a list's NaN into the word.
    given = np.asarray(y, object).ravel()
    if not len(labels):
        raise UsageError("y is empty: give at least one labelled relation of each of two classes")
    if missing := [at for at, it in enumerate(given) if pd.isna(it) or not str(it).strip()]:
        raise UsageError(f"y contains NaN or empty labels ({len(missing)}, the first at {missing[0]}): drop those rows")
    check_classification_targets(labels)
    return np.asarray(labels)


def _weights(sample_weight: ArrayLike | None, size: int) -> Floats:
    given = 1.0 if sample_weight is None else sample_weight
    weights = check_array(
        np.full(size, given) if np.ndim(given) == 0 else given, ensure_2d=False, dtype=float, input_name="sample_weight"
    )
    if weights.shape != (size,) or (weights < 0).any() or not weights.any():
        raise UsageError(f"sample_weight must be {counted(size, 'number')}, none negative and not all zero")
    return np.asarray(weights)


class SenseClassifier(ClassifierMixin, BaseEstimator):  # type: ignore[misc]
    """Learns any labels `y` for relations `X`.

    `X` is a DataFrame or a list of records with `connective`, `arg1` and `arg2`, or a list of such triples.
    `features`, `lang`, `attributes` and `seed` are as in `dsense.train`. `column:NAME` is a column of `X`.
    `C` is the inverse strength of regularisation, as in LogisticRegression. None chooses it inside `fit`.
    """

    def __init__(
        self,
        features: str | Iterable[str] | None = None,
        lang: str | None = None,
        attributes: str = "derived",
        seed: int = 0,
        C: float | None = None,
    ) -> None:
        self.features = features
        self.lang = lang
        self.attributes = attributes
        self.seed = seed
        self.C = C

    def _documents(self, X: Any) -> list[Document]:
        if hasattr(X, "columns"):
            return from_records(X.drop(columns=list(_IGNORED), errors="ignore"), self.lang)
        rows = map(_record, X)
        return from_records([{name: row[name] for name in row if name not in _IGNORED} for row in rows], self.lang)

    def fit(self, X: Any, y: ArrayLike, sample_weight: ArrayLike | None = None) -> Self:
        if self.C is not None and not (isinstance(self.C, Real) and self.C > 0):
            raise UsageError(f"C is {self.C!r}: give a positive number, or None")
        self.classes_, codes = np.unique(_labels(y), return_inverse=True)
        documents = self._documents(X)
        relations = [relation for document in documents for relation in document.relations]
        if len(relations) != len(codes):
            raise UsageError(f"X has {counted(len(relations), 'relation')} but y has {counted(len(codes), 'label')}")
        labels = (str(self.classes_[code]) for code in codes)
        labelled = [
            replace(document, relations=tuple([replace(it, label=next(labels)) for it in document.relations]))
            for document in documents
        ]
        features = self.features
        if features is None and all(relation.connective for relation in relations):
            features = [*DEFAULT_GROUPS["marked"], *(THESIS if self.attributes == "annotated" else ())]
        # Flat labels and one classifier for every type of relation: just what DISRPT's labels need too.
        dataset = build(labelled, plan(labelled, features, "disrpt", self.attributes))
        dataset.check_columns()
        weights = dict(
            zip((id(it) for own in labelled for it in own.relations), _weights(sample_weight, len(codes)), strict=True)
        )
        examples = [it._replace(weight=weight) for it in dataset.examples if (weight := weights[id(it.relation)])]
        self.model_ = fit_model(replace(dataset, examples=examples), self.seed, 1, c=self.C)
        return self

    def predict_proba(self, X: Any) -> Floats:
        check_is_fitted(self)
        documents = self._documents(X)
        columns.note_missing(self.model_.config.columns, [it for own in documents for it in own.relations])
        rows = list(filter(None, in_batches(extract, documents, 1, "Deriving features", self.model_.config)))
        found = self.model_.classifier("any").distribution(rows, None)
        # A class whose rows all had no weight was never learned.
        shares = dict(zip(found.senses, found.probabilities.T, strict=True))
        return np.column_stack([shares.get(str(label), np.zeros(len(rows))) for label in self.classes_])

    def predict(self, X: Any) -> NDArray[Any]:
        best = self.predict_proba(X).argmax(axis=1)
        return np.asarray(self.classes_[best])
