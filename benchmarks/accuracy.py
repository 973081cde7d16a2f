"""Prints the tables of docs/accuracy.md:  python -m benchmarks.accuracy DATA_FOLDER"""

import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import dsense
from dsense.evaluation.results import Evaluation
from dsense.features.groups import annotated
from dsense.report.render import markdown
from dsense.report.table import Table, percent

ROOT = Path(__file__).resolve().parent.parent
GUM = "disrpt/2025/eng.pdtb.gum/eng.pdtb.gum_dev.rels"
TALKS = "ted-mdb/Turkish"
_HEADER = [
    *("Relations", "Number", "Accuracy (%)", "95% interval", "Macro F1 (%)"),
    *("Lookup accuracy (%)", "Lookup macro F1 (%)", "Calibration error (0 to 1)"),
]
_TYPES = {"explicit": "Explicit", "altlex": "AltLex", "implicit": "Implicit"}
_ATTRIBUTES = {"morphology": "Morphology", "SameSubject": "Same subject", "trans": "Centering transition"}
_TASKS = [("explicit", 1), ("explicit", 2), ("explicit", 3), ("altlex", 1), ("implicit", 1), ("implicit", 2)]


def line(name: str, result: Evaluation) -> list[str]:
    shares = [result.macro_f1, result.baseline.accuracy, result.baseline.macro_f1]
    interval = "–".join(map(percent, result.scores.accuracy_interval))
    return [
        name,
        str(result.n),
        percent(result.accuracy),
        interval,
        *map(percent, shares),
        f"{result.calibration_error:.3f}",
    ]


def sense_tables(data: Path) -> Iterator[Table]:
    talks, corpus = dsense.read(data / TALKS), dsense.read(ROOT / "annotations")
    sets = {
        "Development talks": {
            task: dsense.evaluate(dsense.load(), talks, type=task[0], level=task[1]) for task in _TASKS
        },
        "Our corpus": {task: dsense.cross_validate(corpus, type=task[0], level=task[1]) for task in _TASKS},
    }
    for title, results in sets.items():
        rows = [line(f"{_TYPES[type]}, level {level}", it) for (type, level), it in results.items()]
        yield Table(title, title, _HEADER, rows)
    covered = {
        f"{title}, {type}": own[type, 1].coverage for title, own in sets.items() for type in ("explicit", "implicit")
    }
    shares = [step["coverage"] for step in next(iter(covered.values()))]
    header = ["Class accuracy (%) on", *("All" if share == 1 else f"Surest {share:.0%}" for share in shares)]
    rows = [[name, *(percent(step["accuracy"]) for step in steps)] for name, steps in covered.items()]
    yield Table("coverage", "Accuracy against coverage", header, rows)
    by_class = sets["Development talks"]["implicit", 1].scores.per_class
    rows = [[name, str(it.support), percent(it.precision), percent(it.recall)] for name, it in by_class.items()]
    header = ["Class", "Implicit relations", "Precision (%)", "Recall (%)"]
    yield Table("implicit", "Implicit classes in the talks", header, rows)


def trained_table(data: Path) -> Table:
    luna = [
        dsense.read(data / f"disrpt/latest/ita.pdtb.luna/ita.pdtb.luna_{part}.rels", lang="it")
        for part in ("train", "dev")
    ]
    results = {
        "Turkish development talks, explicit classes": dsense.cross_validate(dsense.read(data / TALKS), repeats=5),
        "English GUM, DISRPT labels": dsense.cross_validate(
            dsense.read(data / GUM, lang="en"), labels="disrpt", folds=10
        ),
        "Italian LUNA, DISRPT labels": dsense.evaluate(dsense.train(luna[0], labels="disrpt"), luna[1]),
    }
    return Table("trained", "Trained on people's labels", _HEADER, [line(*item) for item in results.items()])


def attribute_table(data: Path) -> Table:
    sources = {
        "The examples in Çetin's thesis": dsense.read(data / "thesis/examples.csv"),
        "Our texts, model-labelled": [*dsense.read(ROOT / "annotations"), *dsense.sample()],
    }
    rows = []
    for name, documents in sources.items():
        given = [annotated.attributes_in(relation.columns) for document in documents for relation in document.relations]
        outcomes = Counter(
            (attribute if attribute in ("trans", "SameSubject") else "morphology", derived[attribute] == value)
            for own, derived in zip(given, dsense.feature_table(documents), strict=True)
            for attribute, value in own.items()
        )
        for kind, title in _ATTRIBUTES.items():
            rows.append([name, title, str(outcomes[kind, True] + outcomes[kind, False]), str(outcomes[kind, True])])
    header = ["Source", "Attribute", "Values compared", "Values that match"]
    return Table("attributes", "Derived attributes", header, rows)


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    tables = [*sense_tables(folder), trained_table(folder), attribute_table(folder)]
    print(markdown.document("Accuracy", tables, f"dsense {dsense.__version__}"))
