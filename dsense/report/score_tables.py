"""Results as tables of plain text, which every output format then renders."""

from collections.abc import Mapping, Sequence

from dsense.evaluation.metrics import Scores
from dsense.evaluation.results import Ablation, AblationRow, Comparison, Evaluation, Outcome, Provenance
from dsense.plurals import counted
from dsense.report.excerpts import marked_line, place
from dsense.report.table import Table, p_value, percent, points
from dsense.training.dataset import describe_left_out

BASELINE = "commonest sense per connective"
MOST_DIFFERENCES = 20
"""On the terminal and in a notebook. A report and the JSON have them all."""


def _overall(scores: Scores) -> list[str]:
    intervals = ("–".join(map(percent, ends)) for ends in (scores.accuracy_interval, scores.macro_f1_interval))
    return [percent(scores.accuracy), next(intervals), percent(scores.macro_f1), next(intervals)]


_OVERALL = ("Micro F1", "95% CI", "Macro F1", "95% CI", "p")
_TEST = ("Against", "Difference", "95% CI", "p")


def _kind(provenance: Provenance) -> str:
    return "" if provenance.type == "all" else f"{provenance.type} "


def scored_relations(provenance: Provenance) -> str:
    level = f" at level {provenance.level}" if provenance.level else ""
    return counted(provenance.n, f"{_kind(provenance)}relation") + level


def summary(provenance: Provenance) -> str:
    level = f", level {provenance.level}" if provenance.level else ""
    repeats = f", {provenance.repeats} repeats" if provenance.repeats > 1 else ""
    return counted(provenance.n, f"{_kind(provenance)}relation") + f"{level}, {provenance.split}{repeats}"


def _method(provenance: Provenance) -> str:
    left_out = f" Left out: {describe_left_out(provenance.left_out)}." if provenance.left_out else ""
    return f"Micro F1 equals accuracy. Intervals and tests resample {provenance.unit}.{left_out}"


def evaluation_tables(result: Evaluation) -> list[Table]:
    scores = result.scores
    name = "dsense" if result.groups else "the predictions"
    overall = [[name, *_overall(scores), p_value(result.p_value)], [BASELINE, *_overall(result.baseline), ""]]
    by_class = [
        [
            label,
            *map(percent, own[:4]),
            str(own.support),
            percent(getattr(result.baseline.per_class.get(label), "f1", 0)),
        ]
        for label, own in scores.per_class.items()
    ]
    # Columns are numbered where their names would not fit across a page.
    numbered = sum(map(len, scores.labels)) > 60
    names = [f"{place} {label}" if numbered else label for place, label in enumerate(scores.labels, 1)]
    confusion = [[name, *map(str, counts)] for name, counts in zip(names, scores.confusion, strict=True)]
    columns = [name.partition(" ")[0] for name in names] if numbered else names
    note = f"p compares the two rows' micro F1, by a paired test. {_method(result.provenance)}"
    return [
        Table("overall", summary(result.provenance), ["System", *_OVERALL], overall, note),
        *([_starts_table(result)] if result.rows else []),
        Table("classes", "By class", ["Sense", "Accuracy", "Precision", "Recall", "F1", "n", "Baseline F1"], by_class),
        Table("confusion", "Confusion matrix", ["Gold \\ predicted", *columns], confusion),
        *([stage_table(result.stages)] if result.stages else []),
        *([_disrpt_table(result.disrpt)] if result.disrpt else []),
    ]


def _starts_table(result: Evaluation) -> Table:
    finding = {name: [percent(f1)] for name, f1 in result.finding.items()}
    rows = [[row.name, *_overall(row.scores), *_test(row)[1:], *finding.get(row.name, ())] for row in result.rows]
    header = ["Learned from", *_OVERALL[:-1], *_TEST[1:], *["Connective F1"] * bool(finding)]
    note = "Difference and p compare micro F1 with the last row; p is from a paired test, Holm-corrected."
    note += " Connective F1 is of telling connectives from other uses of the same words." * bool(finding)
    return Table("base", "The base, your data, and both", header, rows, note)


def _disrpt_table(score: Mapping[str, float]) -> Table:
    note = (
        "What DISRPT's scorer gives the output of `predict` at this level: every row counts, masked ones too, "
        "and only the very letters of its `label` are right."
    )
    rows = [["dsense", percent(score["accuracy"]), str(score["n"])]]
    return Table("disrpt", "DISRPT's official score", ["System", "Accuracy", "n"], rows, note)


def stage_table(stages: Mapping[str, Mapping[str, float]]) -> Table:
    rows = [
        [name, percent(scores["precision"]), percent(scores["recall"]), percent(scores["f1"]), str(scores["n"])]
        for name, scores in stages.items()
    ]
    note = (
        "Arguments are scored given the right connectives; end to end needs the connective, the sense and both "
        "arguments. A partial connective shares a word, and a partial argument 70% of its characters."
    )
    return Table("parsing", "Parsing the raw text", ["Stage", "Precision", "Recall", "F1", "n"], rows, note)


def _test(row: AblationRow) -> list[str]:
    if row.against is None or row.difference is None or row.difference_interval is None:
        return [""] * 4
    return [
        row.against,
        points(row.difference),
        " to ".join(map(points, row.difference_interval)),
        p_value(row.p_value),
    ]


def _tested_rows(result: Ablation) -> list[list[str]]:
    rows = [[row.name, *_overall(row.scores), *_test(row)] for row in result.rows]
    return [*rows, [BASELINE, *_overall(result.baseline), *[""] * len(_TEST)]]


def _comparison_tables(result: Comparison, most: int | None) -> list[Table]:
    names = [row.name for row in result.rows]
    note = f"Difference is in micro F1; p is from a paired test, Holm-corrected. {_method(result.provenance)}"
    header = ["System", *_OVERALL[:-1], *_TEST]
    tables = [Table("comparison", f"Comparison: {summary(result.provenance)}", header, _tested_rows(result), note)]
    if stages := dict.fromkeys(stage for own in result.stages.values() for stage in own):
        rows = [[it, *(percent(own[it]["f1"]) if it in own else "" for own in result.stages.values())] for it in stages]
        tables.append(Table("comparison-parsing", "F1 of parsing the raw text", ["Stage", *result.stages], rows))
    return [*tables, _differences_table(result.differences, names, most)]


def _differences_table(differences: Sequence[Sequence[Outcome]], names: Sequence[str], most: int | None) -> Table:
    rows = []
    for outcomes in differences[:most]:
        document, relation, _, gold, *_ = outcomes[0].example
        answers = [it.predicted for it in outcomes]
        rows.append([place(document, relation), marked_line(document, relation), ";".join(gold), *answers])
    right = [sum(own[at].gold == own[at].predicted for own in differences) for at in range(len(names))]
    note = f"The systems differ on {counted(len(differences), 'relation')}."
    note += f" Right among these: {', '.join(map('{} {}'.format, names, right))}." * bool(differences)
    note += f" The first {most} are shown; a report (-o) has them all." * (len(rows) < len(differences))
    return Table("differences", "Where the systems differ", ["Place", "Relation", "Sense", *names], rows, note)


def ablation_tables(result: Ablation, most_differences: int | None = MOST_DIFFERENCES) -> list[Table]:
    if isinstance(result, Comparison):
        return _comparison_tables(result, most_differences)
    rows, header = _tested_rows(result), ["Features", *_OVERALL[:-1], *_TEST]
    note = (
        "+ adds a group; × also gives it separate weights for each connective; − leaves it out, and with the "
        "connective go the groups that describe it. Difference and p compare micro F1 with the row under Against; "
        f"p is from a paired test, Holm-corrected. {_method(result.provenance)}"
    )
    return [Table("ablation", f"Ablation: {summary(result.provenance)}", header, rows, note)]
