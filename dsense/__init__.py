"""Senses of Turkish discourse connectives: `dsense.load().parse("Yorgundu ama uyumadı.")`."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from dsense.errors import DataError, DsenseError, FormatError, ModelError, UsageError
from dsense.version import __version__

if TYPE_CHECKING:
    from dsense.anaphora import resolve
    from dsense.annotation.agreement import agree
    from dsense.annotation.check import check
    from dsense.api import (
        ablate,
        analyze,
        cross_validate,
        evaluate,
        feature_table,
        from_records,
        sample,
        to_dataframe,
        train,
        write,
    )
    from dsense.core.document import Document, Relation, Span
    from dsense.estimator import SenseClassifier
    from dsense.formats import read
    from dsense.model import Model, load
    from dsense.report import write_report
    from dsense.report.viewer import view

# Imported on first use: scikit-learn alone takes ten times as long to import as a prediction takes to run.
_HOMES = {
    "anaphora": ["resolve"],
    "api": ["ablate", "cross_validate", "evaluate", "train"],
    "document": ["Document", "Relation", "Span"],
    "estimator": ["SenseClassifier"],
    "evaluation.agreement": ["agree"],
    "evaluation.audit": ["check"],
    "files": ["analyze", "feature_table", "from_records", "sample", "to_dataframe", "write"],
    "formats": ["read"],
    "model": ["Model", "load"],
    "report.viewer": ["view"],
    "report.writing": ["write_report"],
}

__all__ = [
    "DataError",
    "Document",
    "DsenseError",
    "FormatError",
    "Model",
    "ModelError",
    "Relation",
    "SenseClassifier",
    "Span",
    "UsageError",
    "__version__",
    "ablate",
    "agree",
    "analyze",
    "check",
    "cross_validate",
    "evaluate",
    "feature_table",
    "from_records",
    "load",
    "read",
    "resolve",
    "sample",
    "to_dataframe",
    "train",
    "view",
    "write",
    "write_report",
]


def __getattr__(name: str) -> Any:
    for module, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"dsense.{module}"), name)
    raise AttributeError(f"module 'dsense' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
