"""Does the Centering transition help to tell an ambiguous connective's sense? Rewrites reports/ablation-centering.md.

python -m benchmarks.centering DATA_FOLDER
"""

import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

import dsense
from benchmarks.ablations import save
from dsense.core.document import Document
from dsense.report.table import Table, percent
from scripts import real_transitions
from scripts.real_text import LABELS

REPEATS = 5
_DETECTABLE = 2.8 / (2 * 1.96)
"""Times the width of its 95% interval, the gain that a test at 5% finds four times out of five."""


def gains(documents: list[Document]) -> Iterator[list[str]]:
    for level in (1, 2):
        for source in ("annotated", "derived"):
            result = dsense.ablate(
                documents, features="connective,centering", attributes=source, level=level, repeats=REPEATS
            )
            base, *rows = result.to_dict()["rows"]
            for row in (it for it in rows if it["against"] == base["name"]):
                low, high = row["difference_interval"]
                figures = base["accuracy"], row["accuracy"], row["difference"], low, high, _DETECTABLE * (high - low)
                yield [str(level), source, row["name"], *map(percent, figures), f"{row['p_value']:.3f}"]


def matches(name: str, given: Iterable[Document], other: Iterable[Document]) -> list[str]:
    one, two = (
        {(document.id, it.connective): it.columns for document in own for it in document.relations}
        for own in (given, other)
    )
    shared = one.keys() & two.keys()
    same = (sum(str(one[it][name]) == str(two[it][name]) for it in shared) for name in ("trans", "SameSubject"))
    return [name, str(len(shared)), *(percent(it / len(shared)) for it in same)]


if __name__ == "__main__":
    data = Path(sys.argv[1])
    every, test = (list(real_transitions.documents(data, part, "ambiguous")) for part in (None, "test"))
    again = real_transitions.documents(data, None, folder=LABELS / "second-pass")
    matched = [matches("Derived, on the test part", test, dsense.feature_table(test).documents)]
    matched += [matches("Labelled again blind", every, again)]
    header = ["Level", "Transitions", "Row", "Connective only", "Accuracy", "Gain", "From", "To", "Detectable", "p"]
    note = (
        f"{sum(len(it.relations) for it in every)} model-labelled relations in five folds of documents, {REPEATS} "
        "times. From and To are the gain's 95% interval, and Detectable is the smallest gain that would be found four "
        "times in five. Each p is Holm-corrected within its level and source."
    )
    tables = [
        Table("gains", "Accuracy with the transition", header, list(gains(every)), note),
        Table(
            "matches", "Agreement with the labels", ["Transitions", "Relations", "Transition", "Same subject"], matched
        ),
    ]
    save(
        "ablation-centering", "Centering and ambiguous connectives in real text", tables, f"dsense {dsense.__version__}"
    )
