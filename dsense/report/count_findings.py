"""What the report of a count opens with."""

from dsense.core.document import each_once
from dsense.counting.differences import FEWEST
from dsense.counting.study import Counts, Difference
from dsense.evaluation.significance import SIGNIFICANT, interval
from dsense.plurals import counted
from dsense.report.count_tables import UNTESTED, extremes, resampled_rates
from dsense.report.opening import MOST_NAMED, Opening, listed, named_data, stated_p

_GUIDE = {
    "What p tests": (
        "p is how often the groups' rates of one sense or connective would lie this far apart if whole documents "
        "were dealt to the groups at random. It tests all the groups at once, and has Holm's correction for the "
        f"number of senses and connectives. Intervals have no such correction. Below {SIGNIFICANT} a difference counts "
        "as shown; a larger p does not show that there is none. An item with no p was not tested, as happens with "
        f"under {FEWEST} occurrences."
    ),
    "Why counts differ": (
        "Each relation counts once, under its first sense. The table of each connective's senses leaves out implicit "
        "relations. A group with one document is counted, but not tested."
    ),
}


def opening(result: Counts, model_name: str = "") -> Opening:
    relations, words = (sum(it[size] for it in result.groups.values()) for size in ("relations", "words"))
    documents = each_once(unit.document for unit in result.units)
    groups = listed([f"“{name}”" for name in result.groups], 2 * MOST_NAMED)
    source = "No sense here is a model's prediction."
    if result.predicted:
        source = (
            f"A model predicted {result.predicted:,} of {counted(relations, 'sense')}, which the tests take as right."
        )
        source += f" Any raw text was parsed with {model_name}." * bool(model_name)
    facts = {
        "Data": f"{counted(relations, 'relation')} at level {result.level} in {counted(words, 'word')}, from "
        f"{named_data(documents)}. Grouped by {result.by}: {groups}.",
        "Model": source,
    }
    return Opening(_finding(result, relations, words), facts, _GUIDE)


def _finding(result: Counts, relations: int, words: int) -> list[str]:
    if not relations:
        return [f"No relation was found in {counted(words, 'word')}."]
    if not result.differences:
        sense, own = next(iter(result.totals["sense"].items()))
        return [
            f"There are {1000 * relations / max(words, 1):.1f} relations per 1,000 words, and the commonest sense is "
            f"{sense} ({own.total():,} of {relations:,}).",
            UNTESTED,
        ]
    shown = [it for it in result.differences if it.p_value < SIGNIFICANT]
    tested = f"the {counted(len(result.differences), 'sense or connective', 'senses and connectives')} tested"
    if not shown:
        nearest = result.differences[0]
        return [
            f"No difference between the groups was shown for {tested}.",
            f"None has a lower p than {_item(nearest)}, which has {_gap(result, nearest)}.",
        ]
    sentences = [f"The groups differ in {_item(it)}, which has {_gap(result, it)}." for it in shown[:MOST_NAMED]]
    return [*sentences, f"In all, a difference was shown for {len(shown)} of {tested}."]


def _item(difference: Difference) -> str:
    return f"the sense {difference.name}" if difference.kind == "sense" else f"the connective “{difference.name}”"


def _gap(result: Counts, difference: Difference) -> str:
    (high, most), (low, least) = extremes(result, difference)
    # Each group has its own seed, since their documents are drawn independently.
    first, second = (resampled_rates(result, it, [difference[:2]], seed)[0] for seed, it in enumerate((most, least)))
    ends = " to ".join(f"{end:+.1f}" for end in interval(first - second))
    return (
        f"{high:.1f} per 1,000 words in “{most}” against {low:.1f} in “{least}” "
        f"({high - low:+.1f}, 95% interval {ends}, corrected {stated_p(difference.p_value)})"
    )
