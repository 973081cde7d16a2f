"""What a reader of scores must know beside them: the data, the model, the feature groups, the tests and the counts."""

from collections import Counter

from dsense.core.document import each_once
from dsense.evaluation.results import Ablation, Comparison, Evaluation
from dsense.evaluation.significance import SIGNIFICANT
from dsense.features.registry import CROSSED, checked, meaning, plain
from dsense.model import Model, load
from dsense.plurals import counted
from dsense.report.findings import finding
from dsense.report.opening import Opening, listed, named_data
from dsense.report.score_tables import BASELINE, scored_relations
from dsense.training.dataset import TYPES, describe_left_out


def opening(result: Evaluation | Ablation) -> Opening:
    detail = result.full if isinstance(result, Ablation) else result
    facts = {"Data": _data(detail), "Model": _model(result, detail)}
    if detail.model and _is_cross_validated(detail):
        facts["Learned, but not scored"] = _unscored(detail, detail.model)
    guide = {
        "Feature groups": _groups(result, detail),
        "Scores": (
            "Accuracy, or micro F1, is the share of relations that get a right sense; macro F1 is the mean F1 of the "
            "senses. Differences are in percentage points, and are taken before rounding."
        ),
        "What p tests": _tests(result),
        "Why counts differ": _counts(detail),
    }
    return Opening(finding(result), facts, {heading: text for heading, text in guide.items() if text})


def _is_cross_validated(result: Evaluation) -> bool:
    return not result.provenance.split.startswith(("model-", "output-"))


def _data(result: Evaluation) -> str:
    documents = each_once(it.example.document for it in result.outcomes)
    return f"{scored_relations(result.provenance)}, from {named_data(documents)}."


def _named(model: Model, name: str = "") -> str:
    digest = model.provenance.get("data")
    name = name or ("the bundled model" if model.provenance == load().provenance else "a saved model")
    return f"{name} (training data {digest})"


def _model(result: Evaluation | Ablation, detail: Evaluation) -> str:
    if isinstance(result, Comparison):
        first, *others = (row.name for row in result.rows)
        return f"{listed(others)} against {first}, on the same relations."
    if not _is_cross_validated(detail):
        system = _named(detail.model, detail.model_name) if detail.model else detail.model_name or "another system"
        return f"The predictions of {system}."
    split, repeats = detail.provenance.split, detail.provenance.repeats
    return (
        "A maximum-entropy classifier"
        + " for each row" * isinstance(result, Ablation)
        + (f", starting from {_named(detail.base)}" if detail.base else "")
        + f". Each relation is scored by one that was fitted without it (split: {split}"
        + f", {repeats} repeats" * (repeats > 1)
        + ")."
        + f" The model saved as {detail.model_name} was then fitted on all the data." * bool(detail.model_name)
    )


def _unscored(result: Evaluation, model: Model) -> str:
    types = Counter(it.relation.type for it in result.dataset.examples)
    others = [counted(n, f"{name} relation") for name, n in types.items() if name not in TYPES[result.provenance.type]]
    learned = [f"the senses of {listed(others)}"] * bool(others)
    learned += [f"the levels of sense other than level {result.provenance.level}"] * bool(result.provenance.level)
    if model.parser.finds_connectives:
        learned += ["how to find connectives in raw text"] * (not result.finding)
        learned += ["how to find arguments"] * model.parser.finds_arguments
    return (
        (f"The saved model also knows {'; '.join(learned)}. None of that is scored here. " if learned else "")
        + "--type and --level choose what is scored. "
        + (
            "To score its parsing, run dsense evaluate on texts that it has not seen."
            if model.parser.finds_connectives
            else "It has no parser, so it cannot find relations in raw text."
        )
    )


def _groups(result: Evaluation | Ablation, detail: Evaluation) -> str:
    families = {it.example.family for it in detail.outcomes}
    used = [name for family in families for name in detail.groups.get(family, ())]
    if isinstance(result, Ablation):
        used += [name.removeprefix("connective" + CROSSED) for row in result.rows for name in row.features]
    if not used:
        return ""
    whose = f"Those of {result.full_name}.\n" if isinstance(result, Comparison) else ""
    return whose + ";\n".join(f"{name}: {meaning(name)}" for name in checked(map(plain, used))) + "."


def _tests(result: Evaluation | Ablation) -> str:
    tested = [f"Beside the {BASELINE}, it compares the system with that baseline, uncorrected."]
    if result.rows:
        other = "the row under Against" if isinstance(result, Ablation) else "the base plus your data"
        tested.insert(
            0,
            f"Beside a Difference, it compares the row with {other}, and has Holm's correction for the number of rows. "
            f"Intervals have no such correction, so one may exclude 0 while p is above {SIGNIFICANT}.",
        )
    return (
        "p is how often a gap in accuracy this large, in either direction, would arise between two equally good "
        f"systems, by a paired permutation test over {result.provenance.unit}. {' '.join(tested)} "
        f"Below {SIGNIFICANT} a difference counts as shown. A larger p does not show that there is none."
    )


def _counts(result: Evaluation) -> str:
    provenance = result.provenance
    sentences = {
        f"The scores are of {counted(provenance.n, 'relation')}.": True,
        f"They leave out: {describe_left_out(provenance.left_out)}.": provenance.left_out,
        "A relation with several senses counts under the predicted one, if that is right, in the scores by class and "
        "the confusion matrix, but under its first in the distribution and per connective.": True,
        "Those last two tables include the training part.": "in the training part" in provenance.left_out,
        "Counts of predictions are means over the repeats, and errors are of the first.": provenance.repeats > 1,
        "Parsing starts from the raw text, and each stage counts the annotations that it can be scored on.": (
            result.stages
        ),
        "DISRPT's score counts every row of the file.": result.disrpt,
    }
    return " ".join(sentence for sentence, applies in sentences.items() if applies)
