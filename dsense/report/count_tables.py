"""Counts as tables of plain text, which every output format then renders."""

import numpy as np

from dsense.counting.differences import FEWEST, tallies
from dsense.counting.study import CONCORDANCE, Counts, Difference, Kind
from dsense.evaluation.significance import SIGNIFICANT, resampled
from dsense.formats.relation_fields import as_text
from dsense.maxent.weights import Floats
from dsense.plurals import counted
from dsense.report.table import Table, p_value

MOST_GROUPS = 6
"""Groups that fit side by side in a table or a plot."""
COMMONEST = 15
IMPLICIT = "(implicit)"
UNTESTED = f"Nothing was tested. A test needs two groups of several documents, and {FEWEST} occurrences."


def compared(result: Counts) -> list[str]:
    """The groups that are shown side by side: the largest, in their own order."""
    largest = sorted(result.groups, key=lambda name: -result.groups[name]["words"])[:MOST_GROUPS]
    return [name for name in result.groups if name in largest]


def extremes(result: Counts, difference: Difference) -> list[tuple[float, str]]:
    """The highest rate and the lowest among the tested groups, each with its group."""
    own = result.totals[difference.kind][difference.name]
    rates = sorted((result.rate(own[name], name), name) for name, it in result.groups.items() if it["documents"] > 1)
    return [rates[-1], rates[0]]


def resampled_rates(result: Counts, group: str, items: list[tuple[Kind, str]], seed: int = 0) -> list[Floats]:
    """For each item, its rates in resamples of the group's documents."""
    units = [unit for unit in result.units if unit.group == group]
    *sums, words = resampled(np.column_stack([tallies(units, items), [unit.words for unit in units]]), seed).T
    return [1000 * own / np.maximum(words, 1) for own in sums]


def counts_table(result: Counts) -> Table:
    rows = [
        [it["group"], it["connective_form"] or IMPLICIT, it["sense"], str(it["n"]), f"{it['per_1000_words']:.2f}"]
        for it in result.rows
    ]
    return Table("counts", "Counts", ("Group", "Connective", "Sense", "n", "Per 1,000 words"), rows)


def groups_table(result: Counts) -> Table:
    rows = [
        [
            name,
            *(str(it[size]) for size in ("documents", "words", "relations")),
            f"{result.rate(it['relations'], name):.2f}",
        ]
        for name, it in result.groups.items()
    ]
    return Table(
        "groups", f"Groups by {result.by}", ("Group", "Documents", "Words", "Relations", "Per 1,000 words"), rows
    )


def rates_table(result: Counts, kind: Kind, most: int | None = None) -> Table:
    groups, tested = compared(result), {it.name: it.p_value for it in result.differences if it.kind == kind}
    rows = [
        [
            name or IMPLICIT,
            str(own.total()),
            *(f"{result.rate(own[it], it):.2f}" for it in groups),
            p_value(tested.get(name)),
        ]
        for name, own in list(result.totals[kind].items())[:most]
    ]
    name = kind.removesuffix("_form")
    notes = [f"The commonest {most} of {len(result.totals[kind])}."] * (len(rows) < len(result.totals[kind]))
    notes += [f"The largest {len(groups)} of {len(result.groups)} groups."] * (len(groups) < len(result.groups))
    return Table(
        f"{name}s", f"{name.title()}s per 1,000 words", (name.title(), "n", *groups, "p"), rows, " ".join(notes)
    )


def differences_table(result: Counts) -> Table:
    rows = []
    for it in result.differences:
        if it.p_value < SIGNIFICANT:
            ends = [cell for rate, group in extremes(result, it) for cell in (group, f"{rate:.2f}")]
            rows.append([it.name, it.kind.removesuffix("_form"), *ends, p_value(it.p_value)])
    note = (
        f"Among the connectives and senses that occur {FEWEST} times or more ({len(result.differences)}), "
        f"{counted(len(rows), 'differs', 'differ')} at p < {SIGNIFICANT}, "
        "by a permutation test of whole documents with Holm's correction."
        if result.differences
        else UNTESTED
    )
    header = ("Item", "Kind", "Most in", "Highest rate", "Least in", "Lowest rate", "p")
    return Table("differences", "Differences between groups", header, rows, note)


def lexicon_table(result: Counts) -> Table:
    rows = [
        [it["connective_form"], sense, str(n), f"{100 * n / it['n']:.1f}", f"{it['entropy']:.2f}"]
        for it in result.lexicon
        for sense, n in it["senses"].items()
    ]
    note = "Entropy is in bits: 0 for a connective with one sense, and 1 for two equally common ones."
    return Table("lexicon", "Each connective's senses", ("Connective", "Sense", "n", "%", "Entropy"), rows, note)


def concordance_table(result: Counts) -> Table:
    rows = [list(map(as_text, it.values())) for it in result.concordance()]
    return Table("concordance", "Concordance", CONCORDANCE, rows)


def summary_tables(result: Counts, most: int | None = COMMONEST) -> list[Table]:
    rates = [rates_table(result, "sense"), rates_table(result, "connective_form", most)]
    return [groups_table(result), *rates, differences_table(result)]
