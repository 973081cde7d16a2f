"""Does the Centering transition help to tell an ambiguous connective's sense? Rewrites reports/ablation-centering.md.

python -m benchmarks.centering DATA_FOLDER
"""

import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

import dsense
from benchmarks.ablations import save
from dsense.core.document import Document
from dsense.report.table import Table, percent, points
from scripts import real_transitions
from scripts.real_text import LABELS

REPEATS = 5
_DETECTABLE = 2.8 / (2 * 1.96)
"""Times the width of its 95% interval, the gain that a test at 5% finds four times out of five."""


def gains(documents: list[Document]) -> Iterator[list[str]]:
    for level in (1, 2):
        for source, title in (("annotated", "Model-labelled"), ("derived", "Derived by dsense")):
            result = dsense.ablate(
                documents, features="connective,centering", attributes=source, level=level, repeats=REPEATS
            )
            base, *rows = result.to_dict()["rows"]
            for row in (it for it in rows if it["against"] == base["name"]):
                low, high = row["difference_interval"]
                yield [
                    *(str(level), title, row["name"], percent(base["accuracy"]), percent(row["accuracy"])),
                    *(points(row["difference"]), f"{points(low)} to {points(high)}"),
                    *(percent(_DETECTABLE * (high - low)), f"{row['p_value']:.3f}"),
                ]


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
    matched = [matches("Derived by dsense, on the test part", test, dsense.feature_table(test).documents)]
    matched += [matches("Labelled again blind", every, again)]
    header = [
        *("Sense level", "Transitions", "Features", "Accuracy of the connective alone (%)", "Accuracy (%)"),
        *("Gain (points)", "95% interval", "Smallest detectable gain (points)", "p"),
    ]
    note = (
        f"The {sum(len(it.relations) for it in every)} model-labelled relations are cross-validated in five folds of "
        f"documents, {REPEATS} times. With + the transition has the same weights beside every connective, and with × "
        "it also has separate weights for each. The smallest detectable gain is the one that the test would find four "
        "times in five. Each p has Holm's correction among the tests with the same level and transitions."
    )
    compared = ["Compared with the labels", "Relations", "Agreement on the transition (%)", "On same subject (%)"]
    tables = [
        Table("gains", "Accuracy with the transition", header, list(gains(every)), note),
        Table("matches", "Agreement with the labels", compared, matched),
    ]
    save(
        "ablation-centering", "Centering and ambiguous connectives in real text", tables, f"dsense {dsense.__version__}"
    )
