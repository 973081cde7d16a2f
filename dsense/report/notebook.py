"""Results as HTML for a notebook's cell. It has no script, and takes the notebook's colours."""

from collections.abc import Sequence
from itertools import islice

from dsense.annotation.agreement import Agreement
from dsense.annotation.check import Audit
from dsense.counting.study import Counts
from dsense.display import Displayed
from dsense.evaluation.results import Ablation, Evaluation
from dsense.model.relations import Relations
from dsense.report import annotation_tables
from dsense.report.count_report import rates_plot
from dsense.report.count_tables import summary_tables
from dsense.report.excerpts import excerpt
from dsense.report.plots import ablation_plot
from dsense.report.render.html import render
from dsense.report.score_tables import ablation_tables, evaluation_tables
from dsense.report.table import Table

SHOWN = 20


def html_of(result: Displayed) -> str:
    match result:
        case Relations():
            every = ((document, it) for document in result.documents for it in document.relations)
            shown = [(document, it, excerpt(document, it)) for document, it in islice(every, SHOWN)]
            return render("notebook-relations.html", shown=shown, total=len(result))
        case Evaluation(provenance=provenance):
            return _tables(evaluation_tables(result), provenance.warnings, provenance.signature)
        case Ablation(provenance=provenance):
            return _tables(
                ablation_tables(result), provenance.warnings, provenance.signature, ablation_plot(result).svg
            )
        case Counts():
            return _tables(summary_tables(result), result.warnings, result.signature, rates_plot(result).svg)
        case Audit():
            listed = [annotation_tables.problems_table(result, SHOWN), annotation_tables.disputes_table(result, SHOWN)]
            return _tables(
                [annotation_tables.count_tables(result)[0], *listed], result.warnings, annotation_tables.verdict(result)
            )
        case Agreement():
            listed = [annotation_tables.agreement_table(result), annotation_tables.disagreements_table(result, SHOWN)]
            return _tables(listed, result.warnings)
    raise TypeError(type(result))


def _tables(tables: Sequence[Table], warnings: Sequence[str], footer: str = "", plot: str = "") -> str:
    filled = [table for table in tables if table.rows]
    return render("notebook-result.html", tables=filled, warnings=warnings, plot=plot, footer=footer)
