"""Senses of Turkish discourse connectives: `dsense.load().parse("Yorgundu ama uyumadı.")`."""

from types import ModuleType
from typing import TYPE_CHECKING, Any

from dsense import display
from dsense.errors import DataError, DsenseError, FormatError, ModelError, UsageError
from dsense.version import __version__

if TYPE_CHECKING:
    from dsense.anaphora.pipeline import resolve
    from dsense.annotation.agreement import agree
    from dsense.annotation.check import check
    from dsense.api import (
        ablate,
        analyze,
        compare,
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
    from dsense.counting.count import count
    from dsense.estimator import SenseClassifier
    from dsense.formats import read
    from dsense.model import Model, load
    from dsense.report.viewer import view
    from dsense.report.writing import write_report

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
    "compare",
    "count",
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
    """Imports on first use: scikit-learn alone takes ten times as long to import as a prediction takes to run."""
    if name not in __all__:
        raise AttributeError(f"module 'dsense' has no attribute {name!r}")
    home: ModuleType
    match name:
        case "Document" | "Relation" | "Span":
            import dsense.core.document as home
        case "read":
            import dsense.formats as home
        case "Model" | "load":
            import dsense.model as home
        case "resolve":
            import dsense.anaphora.pipeline as home
        case "agree":
            import dsense.annotation.agreement as home
        case "check":
            import dsense.annotation.check as home
        case "count":
            import dsense.counting.count as home
        case "view":
            import dsense.report.viewer as home
        case "write_report":
            import dsense.report.writing as home
        case "SenseClassifier":
            import dsense.estimator as home
        case _:
            import dsense.api as home
    return getattr(home, name)


def _notebook_html(result: display.Displayed) -> str:
    from dsense.report.notebook import html_of

    return html_of(result)


display.Displayed.render = _notebook_html


def __dir__() -> list[str]:
    return __all__
