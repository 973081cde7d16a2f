"""The baseline: the commonest sense of each connective."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from dsense.core import sense_paths

Counts = Mapping[str, Mapping[str, float]]
"""How often each connective has each sense."""


def count(labelled: Iterable[tuple[str, Sequence[str]]], earlier: Counts) -> Counts:
    counts: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))
    for form, seen in earlier.items():
        counts[form].update(seen)
    for form, gold in labelled:
        for sense in gold:
            counts[form][sense] += 1 / len(gold)
    return {form: dict(seen) for form, seen in counts.items()}


def commonest(counts: Counts, forms: Iterable[str], level: int | None) -> list[str]:
    """An unseen connective gets the commonest sense of all. Labels are not cut when `level` is None."""
    by_form: dict[str, dict[str, float]] = {}
    overall: dict[str, float] = defaultdict(float)
    for form, seen in counts.items():
        by_form[form] = defaultdict(float)
        for sense, times in seen.items():
            cut = sense_paths.cut(sense, level)
            by_form[form][cut] += times
            overall[cut] += times
    best = {form: max(seen, key=lambda sense: (seen[sense], overall[sense], sense)) for form, seen in by_form.items()}
    fallback = max(overall, key=lambda sense: (overall[sense], sense))
    return [best.get(form, fallback) for form in forms]
