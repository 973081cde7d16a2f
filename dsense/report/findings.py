"""The finding of an evaluation, an ablation or a comparison, in sentences that say no more than the tests show."""

from dsense.evaluation.finding import ALONE, BASE
from dsense.evaluation.results import Ablation, AblationRow, Comparison, Evaluation
from dsense.evaluation.significance import SIGNIFICANT
from dsense.features.registry import meaning
from dsense.plurals import counted
from dsense.report.opening import stated_p
from dsense.report.score_tables import BASELINE, scored_relations
from dsense.report.table import percent, points

MOST_SPELLED_OUT = 3
"""Further rows of an ablation are summed up in one sentence."""
_STARTS = {BASE: "the base alone", ALONE: "your data alone"}
_ROWS = {
    "connective only": "the connective alone",
    "connective + all morphosyntax": "the connective plus all the morphosyntactic groups",
    "thesis groups": "all the thesis's groups",
    "all thesis groups": "all the thesis's groups",
    "chosen groups": "the chosen groups",
    "default groups": "the default groups",
}


def finding(result: Evaluation | Ablation) -> list[str]:
    """The main sentence comes first."""
    if isinstance(result, Comparison):
        first = result.rows[0]
        return [_of_row(row, row.name, first.name) for row in result.rows[1:]]
    if isinstance(result, Ablation):
        return [*_of_ablation(result), _against_baseline(result.full, _in_words(result.full_name))]
    system = "the model" if result.groups else "the predictions"
    low, high = map(percent, result.scores.accuracy_interval)
    accuracy = (
        f"The accuracy of {system} is {percent(result.accuracy)}% (95% interval {low} to {high}) "
        f"on {scored_relations(result.provenance)}."
    )
    starts = [_over_start(row) for row in result.rows if row.against]
    return [*starts, accuracy, _against_baseline(result, system)]


def _contrast(
    this: str, that: str, accuracy: float, difference: float, interval: tuple[float, float] | None, p: float
) -> str:
    """A test that finds nothing leaves room for a difference, so the sentence says how much."""
    scores = f"{percent(accuracy)}% against {percent(accuracy - difference)}%"
    if p < SIGNIFICANT:
        ends = " to ".join(map(points, interval or ()))
        size = f"{percent(abs(difference))} points {'higher' if difference > 0 else 'lower'}"
        test = f"95% interval {ends}, " * bool(ends) + stated_p(p)
        return f"Accuracy is {size} with {this} than with {that}: {scores} ({test})."
    test = f"{points(difference)} points, {stated_p(p)}"
    return f"No difference in accuracy was shown with {this}, compared with {that}: {scores} ({test}){_room(interval)}."


def _room(interval: tuple[float, float] | None) -> str:
    """An interval of no width would claim that the two are surely equal."""
    if not interval or interval[0] == interval[1]:
        return ""
    low, high = interval
    room = f", and the 95% interval allows a difference from {points(low)} to {points(high)} points"
    return room + ". The interval is less strict than the test" * (low * high > 0)


def _test(row: AblationRow) -> tuple[float, tuple[float, float], float]:
    assert row.difference is not None and row.difference_interval and row.p_value is not None
    return row.difference, row.difference_interval, row.p_value


def _of_row(row: AblationRow, this: str, that: str) -> str:
    return _contrast(this, that, row.scores.accuracy, *_test(row))


def _over_start(row: AblationRow) -> str:
    """The table tests each start against both together, while the reader asks what both together gain."""
    loss, (low, high), p = _test(row)
    return _contrast("the base plus your data", _STARTS[row.name], row.scores.accuracy - loss, -loss, (-high, -low), p)


def _against_baseline(result: Evaluation, system: str) -> str:
    gain = result.accuracy - result.baseline.accuracy
    return _contrast(system, f"the {BASELINE}", result.accuracy, gain, result.difference_interval, result.p_value)


def _in_words(name: str) -> str:
    """The name of an ablation's row, with its groups spelled out."""
    if name in _ROWS:
        return _ROWS[name]
    if name.startswith("connective + "):
        return f"the connective plus {meaning(name.removeprefix('connective + '))}"
    if name.startswith("connective × "):
        return f"the connective plus {meaning(name.removeprefix('connective × '))} (weighted for each connective)"
    whole, _, rest = name.partition(" − ")
    group, keeping, kept = rest.partition(", keeping ")
    return f"{_ROWS[whole]} minus {meaning(group)}" + f" (keeping {kept})" * bool(keeping)


def _with_groups(row: AblationRow) -> str:
    """The groups that the user chose may be the whole question, so the finding names them."""
    groups = f" ({'; '.join(map(meaning, row.features))})" if row.name == "chosen groups" else ""
    return _in_words(row.name) + groups


def _of_ablation(result: Ablation) -> list[str]:
    """What adding a group does is the question, so those rows come before the ones that leave a group out."""
    first, *tested = result.rows
    added = [row for row in tested if row.against == first.name and " − " not in row.name]
    ranked = sorted(added, key=lambda row: (not is_shown(row), -_test(row)[0]))
    spelled, rest = ranked[:MOST_SPELLED_OUT], ranked[MOST_SPELLED_OUT:]
    removed = [row for row in tested if row not in added and is_shown(row)]
    sentences = [_of_row(row, _with_groups(row), _in_words(str(row.against))) for row in [*spelled, *removed]]
    if rest:
        shown, unshown = sum(map(is_shown, rest)), [_test(row)[1][1] for row in rest if not is_shown(row)]
        summary = f"Of {counted(len(rest), 'more feature set')} tested against the connective alone, "
        summary += f"a difference was shown for {shown or 'none'}."
        if unshown:
            summary += f" Where none was shown, the intervals allow up to {points(max(unshown))} points."
        sentences.insert(len(spelled), summary)
    return sentences


def is_shown(row: AblationRow) -> bool:
    return row.p_value is not None and row.p_value < SIGNIFICANT
