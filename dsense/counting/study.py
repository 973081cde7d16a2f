"""The result of `count`: plain data that converts to JSON and to DataFrames."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from dsense.core.document import Document, Relation
from dsense.display import Displayed
from dsense.evaluation.significance import SIGNIFICANT

if TYPE_CHECKING:
    import pandas as pd

Kind = Literal["sense", "connective_form"]
CONTEXT = 60
"""Characters on each side of a connective in the concordance."""
ROW = ("group", "connective_form", "sense", "n", "per_1000_words")
CONCORDANCE = ("group", "doc", "left", "connective", "right", "connective_form", "sense", "confidence", "arg1", "arg2")


class Occurrence(NamedTuple):
    connective_form: str
    """Empty for an implicit relation."""
    sense: str
    relation: Relation
    confidence: float | None
    """None unless the sense is a model's."""


class Unit(NamedTuple):
    """A document, or the part of one that belongs to a group."""

    group: str
    document: Document
    words: int
    occurrences: list[Occurrence]


class Difference(NamedTuple):
    """The test of whether one connective or sense is as frequent in every group."""

    kind: Kind
    name: str
    p_value: float
    """Holm-corrected for the number of connectives and senses."""


@dataclass(frozen=True)
class Counts(Displayed):
    units: Sequence[Unit] = field(repr=False)
    differences: Sequence[Difference] = field(repr=False)
    """The surest first."""
    by: str
    level: int
    predicted: int
    """How many of the counted senses are a model's."""
    signature: str
    warnings: tuple[str, ...] = ()

    @cached_property
    def groups(self) -> dict[str, dict[str, int]]:
        groups: dict[str, dict[str, int]] = defaultdict(lambda: {"words": 0, "documents": 0, "relations": 0})
        for unit in self.units:
            own = groups[unit.group]
            own["words"] += unit.words
            own["documents"] += 1
            own["relations"] += len(unit.occurrences)
        return dict(groups)

    @cached_property
    def totals(self) -> dict[Kind, dict[str, Counter[str]]]:
        """Each sense and each connective with its number in each group, the commonest first."""
        totals: dict[Kind, dict[str, Counter[str]]] = {}
        kind: Kind
        for kind in ("sense", "connective_form"):
            found: dict[str, Counter[str]] = defaultdict(Counter)
            for row in self.rows:
                found[row[kind]][row["group"]] += row["n"]
            totals[kind] = dict(sorted(found.items(), key=lambda item: (-item[1].total(), item[0])))
        return totals

    def rate(self, n: float, group: str) -> float:
        """Per 1,000 of the group's words."""
        return 1000 * n / max(self.groups[group]["words"], 1)

    @property
    def rows(self) -> list[dict[str, Any]]:
        found = Counter((unit.group, *it[:2]) for unit in self.units for it in unit.occurrences)
        order = {name: place for place, name in enumerate(self.groups)}
        ranked = sorted(found.items(), key=lambda item: (order[item[0][0]], -item[1], item[0]))
        return [dict(zip(ROW, (*key, n, self.rate(n, key[0])), strict=True)) for key, n in ranked]

    @property
    def lexicon(self) -> list[dict[str, Any]]:
        """Each connective's senses over all groups. `entropy` is in bits, and 0 for a connective with one sense."""
        senses: dict[str, Counter[str]] = {form: Counter() for form in self.totals["connective_form"] if form}
        for row in self.rows:
            if row["connective_form"]:
                senses[row["connective_form"]][row["sense"]] += row["n"]
        return [
            {
                "connective_form": form,
                "n": own.total(),
                "senses": dict(own.most_common()),
                "entropy": sum(n / own.total() * math.log2(own.total() / n) for n in own.values()),
            }
            for form, own in senses.items()
        ]

    def concordance(self) -> Iterator[dict[str, Any]]:
        """Every counted relation in its context. `confidence` is None where the sense is a person's."""
        for group, document, _, occurrences in self.units:
            for form, sense, it, confidence in occurrences:
                start, end = it.connective.ranges[0] if it.connective else ((it.arg2 or it.arg1).start,) * 2
                left, right = document.text[max(0, start - CONTEXT) : start], document.text[end : end + CONTEXT]
                connective, arg1, arg2, left, right = (" ".join(t.split()) for t in (*document.texts(it), left, right))
                cells = (group, document.id, left, connective, right, form, sense, confidence, arg1, arg2)
                yield dict(zip(CONCORDANCE, cells, strict=True))

    def to_dict(self) -> dict[str, Any]:
        differences = [
            {
                kind: name,
                "p_value": p_value,
                "significant": p_value < SIGNIFICANT,
                "per_1000_words": {group: self.rate(self.totals[kind][name][group], group) for group in self.groups},
            }
            for kind, name, p_value in self.differences
        ]
        return {
            **{name: getattr(self, name) for name in ("by", "level", "predicted", "signature")},
            "groups": {name: dict(sizes) for name, sizes in self.groups.items()},
            "rows": self.rows,
            "differences": differences,
            "lexicon": self.lexicon,
            "warnings": list(self.warnings),
        }

    def to_dataframe(self) -> "pd.DataFrame":
        """One row for each group, connective and sense."""
        import pandas as pd

        return pd.DataFrame(self.rows, columns=ROW)
