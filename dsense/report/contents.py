"""What the report of a result holds, in whichever format it is then written."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from dsense.evaluation.results import Ablation, Evaluation, Outcome
from dsense.report import background, details, plots
from dsense.report.excerpts import excerpt, place
from dsense.report.opening import Opening
from dsense.report.plots import Plot
from dsense.report.render.html import render
from dsense.report.score_tables import ablation_tables, evaluation_tables
from dsense.report.table import Table


@dataclass(frozen=True)
class Report:
    """The first of `tables` and of `plots` is the main one."""

    result: Evaluation | Ablation

    @property
    def title(self) -> str:
        return type(self.result).__name__

    @property
    def signature(self) -> str:
        return self.result.provenance.signature

    @property
    def warnings(self) -> tuple[str, ...]:
        return self.result.provenance.warnings

    @property
    def detail(self) -> Evaluation:
        return self.result.full if isinstance(self.result, Ablation) else self.result

    @property
    def sources(self) -> set[Path]:
        return {source for document in self.detail.dataset.documents for source in document.sources}

    @cached_property
    def opening(self) -> Opening:
        return background.opening(self.result)

    @cached_property
    def errors(self) -> tuple[list[Outcome], str]:
        return details.surest_errors(self.detail)

    @cached_property
    def tables(self) -> list[Table]:
        result, detail = self.result, self.detail
        compared = (
            [*ablation_tables(result, None), *details.ablation_by_class(result)] if isinstance(result, Ablation) else []
        )
        return [
            *compared,
            *evaluation_tables(detail),
            *details.data_tables(detail),
            *details.confidence_tables(detail),
            *([details.weights_table(detail)] if detail.groups else []),
            details.errors_table(*self.errors),
        ]

    @cached_property
    def plots(self) -> list[Plot]:
        compared = [plots.ablation_plot(self.result)] if isinstance(self.result, Ablation) else []
        return [*compared, plots.confusion_plot(self.detail), *plots.confidence_plots(self.detail)]

    def html(self) -> str:
        errors = [
            (it, place(it.example.document, it.example.relation), excerpt(it.example.document, it.example.relation))
            for it in self.errors[0]
        ]
        return render(
            "report.html",
            report=self,
            tables=self.tables,
            detailed=self.result.full_name if isinstance(self.result, Ablation) else None,
            plots=dict(self.plots),
            errors=errors,
        )
