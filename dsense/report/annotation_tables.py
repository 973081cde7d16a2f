"""What `check` and `agree` found, as tables."""

from collections import Counter

from dsense.annotation.agreement import Agreement, AgreementScore
from dsense.annotation.alignment import LocatedRelation
from dsense.annotation.check import Audit
from dsense.annotation.problems import SEVERITIES
from dsense.plurals import counted
from dsense.report.excerpts import marked_line, place
from dsense.report.opening import listed
from dsense.report.table import Table, percent

CONNECTIVES_SHOWN = 40


def _first(shown: int | None, total: int) -> str:
    return f"The first {shown} of {total}." if shown is not None and total > shown else ""


def count_tables(audit: Audit) -> list[Table]:
    def counts(name: str, title: str, found: dict[str, int], most: int | None = None) -> Table:
        rows = [[label, str(times)] for label, times in found.items()]
        return Table(name.lower(), title, [name, "n"], rows[:most], _first(most, len(rows)))

    total = f"{counted(sum(audit.relations.values()), 'relation')} in {counted(audit.documents, 'document')}"
    tables = [
        counts("Type", total, audit.relations),
        counts("Sense", "By sense", audit.senses),
        counts("Connective", "By connective", audit.connectives, CONNECTIVES_SHOWN),
    ]
    return [table for table in tables if table.rows]


def problems_table(audit: Audit, most: int | None) -> Table:
    rows = [[f"{it.file}:{it.line}" if it.line else it.file, it.severity, it.message] for it in audit.problems[:most]]
    return Table("problems", "Problems", ["Place", "Severity", "Problem"], rows, _first(most, len(audit.problems)))


def disputes_table(audit: Audit, most: int) -> Table:
    disputed = [it for it in audit.disputes if it.disputed]
    rows = [
        [place(*it.located), it.label, f"{it.probability:.3f}", it.predicted, marked_line(*it.located)]
        for it in disputed[:most]
    ]
    note = f"p: the label's probability under a model trained on other documents. {_first(most, len(disputed))}"
    return Table("disputes", "Disputed labels", ["Place", "Label", "p", "Predicted", "Text"], rows, note.strip())


def verdict(audit: Audit) -> str:
    counts = Counter(problem.severity for problem in audit.problems)
    parts = [counted(counts[name], name) for name in SEVERITIES]
    if audit.disputes:
        parts.append(f"{sum(it.disputed for it in audit.disputes)} of {counted(len(audit.disputes), 'label')} disputed")
    return ", ".join(parts) + "."


def agreement_table(result: Agreement) -> Table:
    def row(name: str, score: AgreementScore) -> list[str]:
        kappa = "" if score.kappa is None else f"{score.kappa:.3f}"
        return [name, str(score.n), percent(score.agreement), kappa, percent(score.any_sense)]

    rows = [row("Type", result.types), *([row("DISRPT label", result.labels)] if result.labels else [])]
    rows += [row(f"Level {level}", score) for level, score in result.levels.items()]
    for name, levels in result.by_type.items() if len(result.by_type) > 1 else ():
        rows += [row(f"{name}, level {level}", score) for level, score in levels.items()]
    note = (
        f"{counted(result.same_spans, 'pair has', 'pairs have')} exactly the same spans. "
        f"{counted(len(result.only_a), 'relation is', 'relations are')} only in A and "
        f"{len(result.only_b)} only in B (F1 {percent(result.relation_f1)}). Agreement and kappa go by the first sense."
    )
    if result.unshared:
        unshared = counted(len(result.unshared), "document")
        note += f" Left out: {unshared} that only one side has ({listed(result.unshared, 1)})."
    header = ["On", "n", "Agreement", "Kappa", "Any sense shared"]
    return Table("agreement", f"Agreement on {counted(result.aligned, 'aligned relation')}", header, rows, note)


def disagreements_table(result: Agreement, most: int | None) -> Table:
    def said(side: LocatedRelation | None) -> str:
        if side is None:
            return ""
        return f"{side.relation.type} {'; '.join(side.relation.senses) or side.relation.label or ''}".strip()

    def row(about: str, a: LocatedRelation | None, b: LocatedRelation | None) -> list[str]:
        sides = list(filter(None, (a, b)))
        texts = [marked_line(*side) for side in (sides if about == "spans" else sides[:1])]
        return [" / ".join(place(*side) for side in sides), about, said(a), said(b), " / ".join(texts)]

    found: list[tuple[str, LocatedRelation | None, LocatedRelation | None]] = list(result.disagreements)
    found += [("only in A", it, None) for it in result.only_a] + [("only in B", None, it) for it in result.only_b]
    rows = [row(*it) for it in found[:most]]
    return Table("disagreements", "Disagreements", ["Place", "About", "A", "B", "Text"], rows, _first(most, len(found)))
