"""Results as tables of plain text, which every output format then renders."""

from collections.abc import Mapping

from dsense.evaluation.metrics import Scores
from dsense.evaluation.results import Ablation, AblationRow, Evaluation, Provenance
from dsense.report.table import Table, p_value, percent
from dsense.training.dataset import describe_left_out

BASELINE = "commonest sense per connective"


def _overall(scores: Scores) -> list[str]:
    intervals = ("–".join(map(percent, ends)) for ends in (scores.accuracy_interval, scores.macro_f1_interval))
    return [percent(scores.accuracy), next(intervals), percent(scores.macro_f1), next(intervals)]


_OVERALL = ("Micro F1", "95% CI", "Macro F1", "95% CI", "p")


def summary(provenance: Provenance) -> str:
    kind = "" if provenance.type == "all" else f"{provenance.type} "
    level = f", level {provenance.level}" if provenance.level else ""
    repeats = f", {provenance.repeats} repeats" if provenance.repeats > 1 else ""
    return f"{provenance.n} {kind}relations{level}, {provenance.split}{repeats}"


def _method(provenance: Provenance) -> str:
    left_out = f" Left out: {describe_left_out(provenance.left_out)}." if provenance.left_out else ""
    return f"Micro F1 equals accuracy. Intervals and tests resample {provenance.unit}.{left_out}"


def evaluation_tables(result: Evaluation) -> list[Table]:
    scores = result.scores
    overall = [["dsense", *_overall(scores), p_value(result.p_value)], [BASELINE, *_overall(result.baseline), ""]]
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
    return [
        Table("overall", summary(result.provenance), ["System", *_OVERALL], overall, _method(result.provenance)),
        Table("classes", "By class", ["Sense", "Accuracy", "Precision", "Recall", "F1", "n", "Baseline F1"], by_class),
        Table("confusion", "Confusion matrix", ["Gold \\ predicted", *columns], confusion),
        *([stage_table(result.stages)] if result.stages else []),
        *([_disrpt_table(result.disrpt)] if result.disrpt else []),
    ]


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


def _points(difference: float) -> str:
    return f"{round(100 * difference, 1) + 0.0:+.1f}"


def _test(row: AblationRow) -> list[str]:
    if row.against is None or row.difference is None or row.difference_interval is None:
        return [""] * 4
    return [
        row.against,
        _points(row.difference),
        " to ".join(map(_points, row.difference_interval)),
        p_value(row.p_value),
    ]


def ablation_tables(result: Ablation) -> list[Table]:
    rows = [[row.name, *_overall(row.scores), *_test(row)] for row in result.rows]
    rows.append([BASELINE, *_overall(result.baseline), *[""] * 4])
    header = ["Features", *_OVERALL[:-1], "Against", "Difference", "95% CI", "p"]
    note = (
        "+ adds a group; × also gives it separate weights for each connective; − leaves it out, and with the "
        "connective go the groups that describe it. Difference and p compare micro F1 with the row under Against; "
        f"p is from a paired test, Holm-corrected. {_method(result.provenance)}"
    )
    return [Table("ablation", f"Ablation: {summary(result.provenance)}", header, rows, note)]
