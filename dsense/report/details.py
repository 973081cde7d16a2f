"""The tables that a report has beside those of the terminal."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from dsense.core import sense_paths
from dsense.evaluation.metrics import CALIBRATION_BINS
from dsense.evaluation.results import Ablation, Comparison, Evaluation, Outcome
from dsense.evaluation.scorer import scored_rows
from dsense.evaluation.top_features import strongest_weights
from dsense.features.explain import describe
from dsense.plurals import counted
from dsense.report.excerpts import place
from dsense.report.table import Table, percent

MOST_CONNECTIVES = 200
MOST_ERRORS = 100
MOST_COLUMNS = 6
"""With more senses than this, a table lists them in one cell and gives them no column each."""
WEIGHTS_PER_SENSE = 8
NO_CONNECTIVE = "(none)"

_FAMILIES = {"marked": "Explicit, AltLex", "implicit": "Implicit", "any": "All"}


def ablation_by_class(result: Ablation) -> list[Table]:
    labels = list(result.full.scores.per_class)
    name, first, each = (
        ("comparison", "System", "system")
        if isinstance(result, Comparison)
        else ("ablation", "Features", "feature set")
    )
    rows = [
        [row.name, label, *map(percent, own[:4]), str(own.support)]
        for row in result.rows
        for label, own in row.scores.per_class.items()
    ]
    header = [first, "Sense", "Accuracy", "Precision", "Recall", "F1", "n"]
    note = "Accuracy is of the sense against all the others."
    tables = [Table(f"{name}-classes", f"Every {each} by class", header, rows, note)]
    if len(labels) <= MOST_COLUMNS:
        scores = [
            [row.name, *(percent(getattr(row.scores.per_class.get(label), "f1", 0)) for label in labels)]
            for row in result.rows
        ]
        tables.insert(0, Table(f"{name}-f1", f"F1 by {each} and class", [first, *labels], scores))
    return tables


def _first_senses(result: Evaluation) -> Counter[tuple[str, str]]:
    """How often each connective has each sense, in the training and test parts together."""
    level = result.provenance.level
    examples = map(result.dataset.examples.__getitem__, scored_rows(result.dataset, result.provenance.type))
    return Counter((it.form, sense_paths.cut(it.gold[0], level)) for it in examples)


def _listed(counts: Counter[str], most: int) -> str:
    return ", ".join(f"{name or NO_CONNECTIVE} {times}" for name, times in counts.most_common(most))


def data_tables(result: Evaluation) -> list[Table]:
    by_sense: dict[str, Counter[str]] = defaultdict(Counter)
    by_form: dict[str, Counter[str]] = defaultdict(Counter)
    pairs = _first_senses(result)
    for (form, sense), times in sorted(pairs.items()):
        by_sense[sense][form] = by_form[form][sense] = times
    labels = sorted(by_sense)
    distribution = [
        [sense, str(forms.total()), percent(forms.total() / pairs.total()), _listed(forms, 5)]
        for sense, forms in sorted(by_sense.items())
    ]
    as_columns, scores = len(labels) <= MOST_COLUMNS, result.per_connective
    connectives = [
        [
            form or NO_CONNECTIVE,
            str(own.total()),
            percent(scores[form]["accuracy"]) if form in scores else "",
            *([str(own[label]) for label in labels] if as_columns else [_listed(own, 4)]),
        ]
        for form, own in sorted(by_form.items(), key=lambda item: -item[1].total())[:MOST_CONNECTIVES]
    ]
    note = "A relation counts under its first sense."
    cap = f" The commonest {MOST_CONNECTIVES} of {len(by_form)}." if len(by_form) > MOST_CONNECTIVES else ""
    header = ["Connective", "n", "Accuracy", *(labels if as_columns else ["Commonest senses"])]
    return [
        Table("distribution", "Data distribution", ["Sense", "n", "%", "Commonest connectives"], distribution, note),
        Table("connectives", "Scores and senses per connective", header, connectives, note + cap),
    ]


def confidence_tables(result: Evaluation) -> list[Table]:
    calibration = [
        [
            f"{100 * it.number // CALIBRATION_BINS}–{100 * (it.number + 1) // CALIBRATION_BINS}",
            str(round(it.size / result.provenance.repeats)),
            percent(it.confidence),
            percent(it.accuracy),
        ]
        for it in result.calibration
    ]
    coverage = [[percent(it[name]) for name in ("coverage", "min_confidence", "accuracy")] for it in result.coverage]
    error = f"Expected calibration error: {result.calibration_error:.3f}."
    kept = "Only the most confident predictions are kept."
    return [
        Table("calibration", "Calibration", ["Confidence", "n", "Mean confidence", "Accuracy"], calibration, error),
        Table("coverage", "Accuracy by coverage", ["Coverage", "Lowest confidence", "Accuracy"], coverage, kept),
    ]


def weights_table(result: Evaluation) -> Table:
    weights = strongest_weights(result, WEIGHTS_PER_SENSE)
    several = len({weight.family for weight in weights}) > 1
    rows = [
        [f"{it.sense} ({_FAMILIES[it.family]})" if several else it.sense, describe(it.feature), f"{it.push:.2f}"]
        for it in weights
    ]
    source = "" if result.model else " They come from one model fitted on all the data."
    note = f"A weight is the rise in a sense's log-odds over its rivals at the same level.{source}"
    return Table("weights", "Strongest weights per class", ["Sense", "Feature", "Weight"], rows, note)


def surest_errors(result: Evaluation) -> tuple[list[Outcome], str]:
    """The errors of the first repeat that the model was surest of, and a note on how many there are."""
    wrong = [it for it in result.outcomes[: result.n] if it.gold != it.predicted]
    cap = f" The first {MOST_ERRORS} are shown." if len(wrong) > MOST_ERRORS else ""
    note = f"{counted(len(wrong), 'error')} in {counted(result.n, 'relation')}, the most confident first.{cap}"
    return sorted(wrong, key=lambda it: -it.confidence)[:MOST_ERRORS], note


def errors_table(errors: Sequence[Outcome], note: str) -> Table:
    """Its columns are those of a table of relations, so `dsense.read` opens the CSV."""
    rows = []
    for example, gold, predicted, confidence in errors:
        document, relation = example.document, example.relation
        texts = document.texts(relation)
        rows.append([place(document, relation), *texts, gold, predicted, f"{confidence:.2f}"])
    header = ["Place", "Connective", "Arg1", "Arg2", "Sense", "Predicted", "Confidence"]
    return Table("errors", "Errors in context", header, rows, note)
