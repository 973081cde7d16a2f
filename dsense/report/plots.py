"""Plots as SVG. They stand alone as files, and go into the HTML report as they are."""

import math
from typing import NamedTuple

from dsense.evaluation.results import Ablation, Comparison, Evaluation
from dsense.report.excerpts import shortened
from dsense.report.render.html import render
from dsense.report.score_tables import BASELINE

SIGNIFICANT = 0.05
FAR_BELOW = 0.2
"""A row so far below the connective alone is given as a number, or it would squeeze all the others together."""
LETTER_WIDTH = 6.8
"""A generous mean for the plots' 12-pixel type."""


class Plot(NamedTuple):
    name: str
    """That of the table that it draws."""
    svg: str


class _Axis(NamedTuple):
    low: int
    high: int
    step: int

    @classmethod
    def covering(cls, shares: list[float]) -> "_Axis":
        """In round percentages."""
        low, high = 100 * min(shares), 100 * max(shares)
        step = next(step for step in (1, 2, 5, 10, 20) if high - low <= 5 * step)
        first = min(math.floor(low / step) * step, 100 - step)
        return cls(first, max(math.ceil(high / step) * step, first + step), step)

    @property
    def ticks(self) -> range:
        return range(self.low, self.high + 1, self.step)

    def at(self, share: float) -> float:
        """From 0 to 1 along the axis."""
        return min(1, max(0, (100 * share - self.low) / (self.high - self.low)))


def room(labels: list[str]) -> int:
    return round(LETTER_WIDTH * max(map(len, labels))) + 16


def _footer(result: Evaluation | Ablation) -> dict[str, object]:
    return {"signature": result.provenance.signature, "warnings": result.provenance.warnings}


def ablation_plot(result: Ablation) -> Plot:
    names = [*(row.name for row in result.rows), BASELINE]
    scores = [*(row.scores for row in result.rows), result.baseline]
    measures = {
        "Micro F1": [(it.accuracy, *it.accuracy_interval) for it in scores],
        "Macro F1": [(it.macro_f1, *it.macro_f1_interval) for it in scores],
    }
    panels = [
        (title, _Axis.covering([x for it in own if it[0] > own[0][0] - FAR_BELOW for x in it]), own)
        for title, own in measures.items()
    ]
    differs = [*(row.p_value is not None and row.p_value < SIGNIFICANT for row in result.rows), False]
    values = {"names": names, "panels": panels, "differs": differs, "left": room(names), "alpha": SIGNIFICANT}
    return Plot(
        "comparison" if isinstance(result, Comparison) else "ablation",
        render("ablation.svg", **_footer(result), **values),
    )


def confusion_plot(result: Evaluation) -> Plot:
    labels = [shortened(label, 56) for label in result.scores.labels]
    values = {"labels": labels, "counts": result.scores.confusion, "left": room(labels) + 20}
    return Plot("confusion", render("confusion.svg", **_footer(result), **values))


def confidence_plots(result: Evaluation) -> list[Plot]:
    whole = _Axis(0, 100, 20)
    reliability = [(it.confidence, it.accuracy) for it in result.calibration]
    coverage = [(it["coverage"], it["accuracy"]) for it in result.coverage]
    across, up = (_Axis.covering(list(values)) for values in zip(*coverage, strict=True))
    curves = {
        "calibration": {"points": reliability, "across": whole, "up": whole, "cause": "Confidence", "diagonal": True},
        "coverage": {"points": coverage, "across": across, "up": up, "cause": "Coverage", "diagonal": False},
    }
    return [Plot(name, render("curve.svg", **_footer(result), **values)) for name, values in curves.items()]
