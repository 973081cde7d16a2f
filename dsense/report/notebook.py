"""Results as HTML for a notebook's cell. It has no script, and takes the notebook's colours."""

from collections.abc import Sequence
from itertools import islice

from dsense.annotation.agreement import Agreement
from dsense.annotation.check import Audit
from dsense.evaluation.results import Ablation, Evaluation
from dsense.model.relations import Relations
from dsense.report import annotation_tables
from dsense.report.excerpts import excerpt
from dsense.report.plots import ablation_plot
from dsense.report.render.html import render
from dsense.report.score_tables import ablation_tables, evaluation_tables
from dsense.report.table import Table, text_columns

SHOWN = 20


def relations_html(relations: Relations) -> str:
    every = ((document, it) for document in relations.documents for it in document.relations)
    shown = [(document, it, excerpt(document, it)) for document, it in islice(every, SHOWN)]
    total = sum(len(document.relations) for document in relations.documents)
    return render("notebook-relations.html", shown=shown, total=total)


def _tables_html(tables: Sequence[Table], warnings: Sequence[str], footer: str = "", plot: str = "") -> str:
    filled = [table for table in tables if table.rows]
    return render(
        "notebook-result.html", tables=filled, warnings=warnings, plot=plot, footer=footer, text_columns=text_columns
    )


def evaluation_html(result: Evaluation) -> str:
    return _tables_html(evaluation_tables(result), result.setting.warnings, result.setting.signature)


def ablation_html(result: Ablation) -> str:
    return _tables_html(
        ablation_tables(result), result.setting.warnings, result.setting.signature, ablation_plot(result).svg
    )


def audit_html(audit: Audit) -> str:
    listed = [annotation_tables.problems_table(audit, SHOWN), annotation_tables.disputes_table(audit, SHOWN)]
    return _tables_html(
        [annotation_tables.count_tables(audit)[0], *listed], audit.warnings, annotation_tables.verdict(audit)
    )


def agreement_html(result: Agreement) -> str:
    return _tables_html(
        [annotation_tables.agreement_table(result), annotation_tables.disagreements_table(result, SHOWN)],
        result.warnings,
    )
