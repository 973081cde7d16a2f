"""Plots as SVG. They stand alone as files, and go into the HTML report as they are."""

import math
import textwrap
from typing import NamedTuple

from dsense.evaluation.metrics import CALIBRATION_BINS
from dsense.evaluation.results import Ablation, Comparison, Evaluation
from dsense.evaluation.significance import SIGNIFICANT
from dsense.report.excerpts import shortened
from dsense.report.findings import is_shown
from dsense.report.render.html import render
from dsense.report.score_tables import BASELINE

FAR_BELOW = 0.2
"""A row so far below the connective alone is given as a number, or it would squeeze all the others together."""
WIDTH = 700
"""In pixels. At 16 cm, the 12-pixel type of a plot this wide is nearly 8 points."""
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


def _page(result: Evaluation | Ablation) -> dict[str, object]:
    return {"widest": WIDTH, "signature": result.provenance.signature, "warnings": result.provenance.warnings}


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
    markers = [
        *("shown" if is_shown(it) else "unshown" if it.against else "untested" for it in result.rows),
        "untested",
    ]
    lines = [textwrap.wrap(shortened(name, 56), 34) for name in names]
    left = room([line for own in lines for line in own])
    values = {"names": lines, "panels": panels, "markers": markers, "left": left, "alpha": SIGNIFICANT}
    return Plot(
        "comparison" if isinstance(result, Comparison) else "ablation",
        render("ablation.svg", **_page(result), **values),
    )


def _under_classes(labels: list[str]) -> list[tuple[str, list[str]]]:
    """For each sense, the heading of its class if it is the first there, and the rest of its name in short lines."""
    rows, last, has_levels = [], "", any("." in label for label in labels)
    for label in labels:
        top, _, rest = label.partition(".")
        name = rest or top
        lines = [shortened(line, 24) for line in (name.split(".", 1) if len(name) > 24 else [name])]
        rows.append((shortened(top, 60) if has_levels and top != last else "", lines))
        last = top
    return rows


def confusion_plot(result: Evaluation) -> Plot:
    """Where the senses' names do not fit above the columns they are numbered, and listed under their classes."""
    labels = result.scores.labels
    numbered = room(labels) * (len(labels) + 1) > WIDTH
    rows = _under_classes(labels) if numbered else [("", [label]) for label in labels]
    left = room([line for _, lines in rows for line in lines]) + 24
    cell = min(44, max(16, (WIDTH - left) // len(labels))) if numbered else max(44, room(labels))
    values = {"rows": rows, "counts": result.scores.confusion, "left": left, "numbered": numbered, "cell": cell}
    return Plot("confusion", render("confusion.svg", **_page(result), **values))


def confidence_plots(result: Evaluation) -> list[Plot]:
    whole = _Axis(0, 100, 20)
    reliability = [(it.confidence, it.accuracy) for it in result.calibration]
    coverage = [(it["coverage"], it["accuracy"]) for it in result.coverage]
    across, up = (_Axis.covering(list(values)) for values in zip(*coverage, strict=True))
    sizes = [
        ((it.number + 0.5) / CALIBRATION_BINS, round(it.size / result.provenance.repeats)) for it in result.calibration
    ]
    curves = {
        "calibration": {"points": reliability, "across": whole, "up": whole, "cause": "Confidence", "bins": sizes},
        "coverage": {"points": coverage, "across": across, "up": up, "cause": "Coverage", "bins": []},
    }
    return [Plot(name, render("curve.svg", **_page(result), **values)) for name, values in curves.items()]
