"""What the report of a count holds, and its plot."""

import math
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from dsense.counting.study import Counts, Kind
from dsense.evaluation.significance import SIGNIFICANT, interval
from dsense.report import count_findings, count_tables
from dsense.report.excerpts import shortened
from dsense.report.opening import Opening
from dsense.report.plots import WIDTH, Plot, room
from dsense.report.render.html import render
from dsense.report.table import Table


@dataclass(frozen=True)
class CountReport:
    """The first of `tables` and of `plots` is the main one."""

    result: Counts
    model_name: str = ""
    title = "Connectives and senses"

    @property
    def signature(self) -> str:
        return self.result.signature

    @property
    def warnings(self) -> tuple[str, ...]:
        return self.result.warnings

    @property
    def sources(self) -> set[Path]:
        return {source for unit in self.result.units for source in unit.document.sources}

    @cached_property
    def opening(self) -> Opening:
        return count_findings.opening(self.result, self.model_name)

    @cached_property
    def tables(self) -> list[Table]:
        summary = count_tables.summary_tables(self.result, most=None)
        return [count_tables.counts_table(self.result), *summary, count_tables.lexicon_table(self.result)]

    @cached_property
    def plots(self) -> list[Plot]:
        return [rates_plot(self.result)]

    def html(self) -> str:
        """The full list of counts is the main table of a CSV file, but the last that a reader wants."""
        counts, *others = self.tables
        return render("page.html", report=self, tables=[*others, counts], plots={"groups": self.plots[0].svg})


def rates_plot(result: Counts) -> Plot:
    """The commonest senses and connectives, and those that differ, with intervals from resampling documents."""
    differing = [(it.kind, it.name) for it in result.differences if it.p_value < SIGNIFICANT]
    groups, panels = count_tables.compared(result), []
    for kind, totals in result.totals.items():
        shown = [name for rank, name in enumerate(totals) if rank < count_tables.COMMONEST or (kind, name) in differing]
        items = [(kind, name) for name in shown if name]
        bars = list(zip(*(_bars(result, group, items) for group in groups), strict=True))
        rough = max((max(bar) for own in bars for bar in own), default=1) / 5 or 1
        step = min(it for size in (1, 2, 5, 10) if (it := size * 10 ** math.floor(math.log10(rough))) >= rough)
        labels = [shortened(item[1], 48) + " *" * (item in differing) for item in items]
        panels.append((f"{kind.removesuffix('_form').title()}s", step, list(zip(labels, bars, strict=True))))
    left = room(["Connectives", *(label for _, _, rows in panels for label, _ in rows)])
    values = {"groups": [shortened(it, 60) for it in groups], "panels": panels, "left": left, "alpha": SIGNIFICANT}
    return Plot(
        "rates", render("rates.svg", widest=WIDTH, signature=result.signature, warnings=result.warnings, **values)
    )


def _bars(result: Counts, group: str, items: list[tuple[Kind, str]]) -> list[tuple[float, float, float]]:
    return [
        (result.rate(result.totals[kind][name][group], group), *interval(own))
        for (kind, name), own in zip(items, count_tables.resampled_rates(result, group, items), strict=True)
    ]
