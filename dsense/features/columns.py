"""A column or XML attribute of the user's own as the feature group `column:NAME`."""

import math
import re
from bisect import bisect_right
from collections.abc import Iterable, Mapping, Sequence

from dsense.core import sense_paths
from dsense.core.document import Relation
from dsense.errors import DataError, UsageError
from dsense.formats.relation_fields import PREDICTION, as_text, key
from dsense.notes import note

PREFIX = "column:"
BINS = 5
Bins = Mapping[str, Sequence[float]]
"""For each group of numbers, the values at which a new bin begins."""

_LABEL = re.compile(
    r"(annotated)?(senses?\d*[ab]?|sclass\d\w?|notes?|(orig)?label|dir|reltype|inserted|pred|predict(ed|ion)\w*|dsense\w+|"
    + "|".join(map(key, PREDICTION))
    + ")"
)
"""The names of the columns that hold a label, a part of one, an annotator's remarks on it, or a prediction."""
_REMEDY = "Scores with it would mean nothing, so leave it out of --features"


def is_column(group: str) -> bool:
    return group.startswith(PREFIX)


def group_named(written: str) -> str:
    """The group for `Column: NAME`, however its first word is typed."""
    name = written.partition(":")[2].strip()
    if not key(name) or "=" in name:
        raise UsageError(f"{written!r} names no column: write column:NAME, and keep = and commas out of the name")
    if _LABEL.fullmatch(key(name)):
        raise UsageError(f"the column {name!r} holds or gives away the label. {_REMEDY}.")
    return PREFIX + name


def _number(text: str) -> float | None:
    try:
        number = float(text.replace(",", ".").replace("−", "-").strip("% "))
    except ValueError:
        return None
    return number if math.isfinite(number) else None


def _cell(relation: Relation, group: str) -> str:
    name, columns = group.removeprefix(PREFIX), relation.columns
    found = columns[name] if name in columns else next((columns[it] for it in columns if key(it) == key(name)), None)
    return " ".join(as_text(found).split())


def features(relation: Relation, group: str, bins: Bins) -> list[str]:
    """An empty cell has none. A value is the same in any letter case, and a number however it is written."""
    text = _cell(relation, group)
    if not text or (sense_paths.is_placeholder(text) and text not in "+-"):
        return []
    number = _number(text)
    # `@` would read as a tie to a connective, and the case of ı and i depends on the keyboard.
    value = (
        text.replace("İ", "i").lower().replace("ı", "i").replace("@", " at ") if number is None else f"{number:.12g}"
    )
    return [binned(f"{group}={value}", bins)]


def _taken_apart(feature: str) -> tuple[str, float | None]:
    """The group, without an ablation's sign, and the number that the feature holds, if any."""
    name, _, value = feature.partition("=")
    group = name[max(name.find(PREFIX), 0) :]
    return group, _number(value.partition("@")[0]) if is_column(group) else None


def binned(feature: str, bins: Bins) -> str:
    group, number = _taken_apart(feature)
    if number is None or not (edges := bins.get(group)):
        return feature
    at, (name, _, value) = bisect_right(edges, number), feature.partition("=")
    low, high = (f"{edges[it]:.12g}" for it in (at - 1, at % len(edges)))
    shown = f"under {high}" if not at else f"{low} or more" if at == len(edges) else f"from {low} to under {high}"
    return f"{name}={shown}{''.join(value.partition('@')[1:])}"


def fit_bins(rows: Iterable[Sequence[str]]) -> Bins:
    """Bins of equal counts. A column with no more numbers than bins keeps them as they are."""
    numbers: dict[str, list[float]] = {}
    for row in rows:
        for group, number in dict(map(_taken_apart, row)).items():
            if number is not None:
                numbers.setdefault(group, []).append(number)
    bins = {}
    for group, seen in numbers.items():
        seen.sort()
        distinct = sorted(set(seen))
        # Where one value fills several bins, as 0 often does, the rest must still be told from it.
        edges = {max(seen[len(seen) * at // BINS], distinct[:2][-1]) for at in range(1, BINS)}
        bins[group] = sorted(edges) if len(distinct) > BINS else []
    return bins


def check(groups: Iterable[str], labelled: Sequence[tuple[Relation, tuple[str, ...]]]) -> None:
    """Refuses to learn from a column that is not there, or that holds the labels under another name."""
    for group in filter(is_column, groups):
        name = group.removeprefix(PREFIX)
        cells = [(cell, gold) for relation, gold in labelled if (cell := _cell(relation, group))]
        if not cells:
            names = {it: None for relation, _ in labelled for it in relation.columns if not _LABEL.fullmatch(key(it))}
            remedy = f"Choose from {', '.join(names)}" if names else "Add it to the table, or as an XML attribute"
            raise DataError(f"no labelled relation has a value in the column {name!r}. {remedy}.")
        senses = sum(_is_sense(cell, gold) for cell, gold in cells)
        if 2 * senses > len(cells) or all(key(cell) in map(key, gold) for cell, gold in cells):
            raise DataError(f"the column {name!r} holds labels, such as {cells[0][0][:40]!r}. {_REMEDY}.")
        pairs = {(cell, sense_paths.cut(gold[0], 1)) for cell, gold in cells}
        if len(dict(pairs)) == len(pairs) <= len(cells) / 10 and len(set(dict(pairs).values())) > 1:
            note("The column %r tells the class without one exception. Was it coded from the label?", name)


def _is_sense(cell: str, gold: Sequence[str]) -> bool:
    """Whether it is a sense in a known inventory, or one level of the relation's own."""
    levels = {key(level) for sense in gold if "." in sense for level in sense.split(".")}
    return key(cell) in levels or any(sense_paths.cut(it, 1) in sense_paths.CLASSES for it in sense_paths.parse(cell))


def note_missing(groups: Iterable[str], relations: Sequence[Relation] | None) -> None:
    """None stands for the relations that `parse` will find, which have no columns."""
    for group in filter(is_column, groups):
        if relations is None or (relations and not any(_cell(it, group) for it in relations)):
            note("The model uses %s, which these relations lack, so it gives their senses without it.", group)
