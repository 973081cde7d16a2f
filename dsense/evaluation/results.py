"""What scoring returns: plain data that converts to JSON and to DataFrames."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from copy import deepcopy
from dataclasses import asdict, dataclass, field, replace
from typing import TYPE_CHECKING, Any, NamedTuple, Self

import numpy as np

from dsense.display import Displayed
from dsense.evaluation.metrics import Bin, Scores, accuracy_by_coverage, calibration, calibration_error
from dsense.maxent.weights import Floats
from dsense.model import Model
from dsense.training.dataset import Dataset, Example

if TYPE_CHECKING:
    import pandas as pd


class Outcome(NamedTuple):
    """One prediction for one relation."""

    example: Example
    gold: str
    """The annotated sense that the prediction is scored against."""
    predicted: str
    confidence: float


def correctness(outcomes: Sequence[Outcome]) -> Floats:
    return np.array([outcome.gold == outcome.predicted for outcome in outcomes], float)


@dataclass(frozen=True)
class Provenance:
    """How a result came about."""

    n: int
    """Relations scored in each repeat."""
    type: str
    level: int | None
    split: str
    unit: str
    """What the intervals and tests resample: `documents` or `relations`."""
    repeats: int
    left_out: dict[str, int]
    signature: str
    proposed: int
    """Gold senses that a model proposed, and a person left unchanged."""
    warnings: tuple[str, ...] = ()

    def to_dict(self) -> dict[str, Any]:
        return asdict(self) | {"warnings": list(self.warnings)}


@dataclass(frozen=True)
class Evaluation(Displayed):
    provenance: Provenance
    scores: Scores = field(repr=False)
    baseline: Scores = field(repr=False)
    """The commonest sense of each connective in the training data."""
    p_value: float
    """Against the baseline."""
    outcomes: Sequence[Outcome] = field(repr=False)
    """Of every repeat, one repeat after another."""
    dataset: Dataset = field(repr=False, compare=False)
    groups: Mapping[str, Sequence[str]] = field(repr=False)
    """The feature groups used, by family."""
    model: Model | None = field(default=None, repr=False, compare=False)
    """The model that was scored, or the one fitted on all the data after cross-validation."""
    stages: Mapping[str, Mapping[str, float]] | None = field(default=None, repr=False)
    """Scores of finding the relations in raw text, by stage."""
    disrpt: Mapping[str, float] | None = field(default=None, repr=False)
    """For `.rels` data, the `accuracy` that DISRPT's scorer gives the output of `predict`, and its `n`."""
    base: Model | None = field(default=None, repr=False, compare=False)
    """The model that each fold started from."""
    rows: "Sequence[AblationRow]" = field(default=(), repr=False)
    """With a base: it, the data alone, and both."""
    finding: Mapping[str, float] = field(default_factory=dict, repr=False)
    """For each of those rows, the F1 of telling connectives from other uses of their words, if the data has texts."""
    difference_interval: tuple[float, float] | None = field(default=None, repr=False)
    """Of the gain in accuracy over the baseline."""
    model_name: str = field(default="", repr=False, compare=False)
    """The model's file, for a report to name."""

    def with_warnings(self, warnings: Sequence[str]) -> Self:
        return replace(self, provenance=replace(self.provenance, warnings=tuple(warnings)))

    @property
    def n(self) -> int:
        return self.provenance.n

    @property
    def accuracy(self) -> float:
        return self.scores.accuracy

    micro_f1 = accuracy

    @property
    def macro_f1(self) -> float:
        return self.scores.macro_f1

    @property
    def calibration(self) -> list[Bin]:
        return calibration(self._confidences(), correctness(self.outcomes))

    @property
    def calibration_error(self) -> float:
        return calibration_error(self._confidences(), correctness(self.outcomes))

    @property
    def coverage(self) -> list[dict[str, float]]:
        return accuracy_by_coverage(self._confidences(), correctness(self.outcomes))

    def _confidences(self) -> Floats:
        return np.array([outcome.confidence for outcome in self.outcomes])

    @property
    def per_connective(self) -> dict[str, dict[str, float]]:
        """Commonest first."""
        seen: dict[str, list[Outcome]] = defaultdict(list)
        for outcome in self.outcomes:
            seen[outcome.example.form].append(outcome)
        return {
            form: {"n": round(len(own) / self.provenance.repeats), "accuracy": float(correctness(own).mean())}
            for form, own in sorted(seen.items(), key=lambda item: (-len(item[1]), item[0]))
        }

    def to_dict(self) -> dict[str, Any]:
        rows = [row.to_dict() | {"connective_f1": self.finding.get(row.name)} for row in self.rows]
        return {
            **self.provenance.to_dict(),
            **self.scores.to_dict(),
            "baseline": self.baseline.to_dict(),
            "p_value": self.p_value,
            "calibration_error": self.calibration_error,
            "coverage": self.coverage,
            "per_connective": self.per_connective,
            "stages": deepcopy(self.stages),
            "disrpt": deepcopy(self.disrpt),
            **({"rows": rows} if rows else {}),
        }

    def to_dataframe(self) -> "pd.DataFrame":
        """Scores by class."""
        import pandas as pd

        return pd.DataFrame(self.scores.to_dict()["per_class"]).T.rename_axis("sense")


class AblationRow(NamedTuple):
    name: str
    features: tuple[str, ...]
    scores: Scores
    against: str | None = None
    """The row that this one is tested against. The first row has none."""
    difference: float | None = None
    """In accuracy: this row's less that row's."""
    difference_interval: tuple[float, float] | None = None
    p_value: float | None = None
    """Holm-corrected over all the rows."""

    def to_dict(self) -> dict[str, Any]:
        test = {name: getattr(self, name) for name in ("against", "difference", "difference_interval", "p_value")}
        test["difference_interval"] = self.difference_interval and list(self.difference_interval)
        return {"name": self.name, "features": list(self.features), **self.scores.to_dict(), **test}


@dataclass(frozen=True)
class Ablation(Displayed):
    provenance: Provenance
    rows: Sequence[AblationRow] = field(repr=False)
    """The first has the connective alone."""
    baseline: Scores = field(repr=False)
    full: Evaluation = field(repr=False)
    """The row with the default groups, or with all those asked for, in detail."""
    full_name: str

    def with_warnings(self, warnings: Sequence[str]) -> Self:
        provenance = replace(self.provenance, warnings=tuple(warnings))
        return replace(self, provenance=provenance, full=self.full.with_warnings(warnings))

    def to_dict(self) -> dict[str, Any]:
        rows = [row.to_dict() for row in self.rows]
        return {**self.provenance.to_dict(), "rows": rows, "baseline": self.baseline.to_dict()}

    def to_dataframe(self) -> "pd.DataFrame":
        import pandas as pd

        return pd.DataFrame([row.to_dict() for row in self.rows]).drop(columns=["per_class", "confusion"])


@dataclass(frozen=True)
class Comparison(Ablation):
    """Its rows are systems. The first is the one in detail, and the others are tested against it."""

    differences: Sequence[Sequence[Outcome]] = field(repr=False)
    """For each relation on which the systems differ, their outcomes in the order of the rows."""
    stages: Mapping[str, Mapping[str, Mapping[str, float]]] = field(repr=False)
    """For each model that can parse this data, its scores by stage."""

    def to_dict(self) -> dict[str, Any]:
        return {
            **super().to_dict(),
            "differences": list(map(self._record, self.differences)),
            "stages": deepcopy(self.stages),
        }

    def _record(self, outcomes: Sequence[Outcome]) -> dict[str, Any]:
        document, relation, _, gold, *_ = outcomes[0].example
        named = list(zip([row.name for row in self.rows], outcomes, strict=True))
        return {
            "doc": document.id,
            "line": relation.line,
            **dict(zip(("connective", "arg1", "arg2"), document.texts(relation), strict=True)),
            "sense": ";".join(gold),
            "predicted": {name: it.predicted for name, it in named},
            "right": [name for name, it in named if it.predicted == it.gold],
        }
