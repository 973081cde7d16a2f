"""Rewrites the ablations and the learning curve in reports/:  python -m benchmarks.ablations DATA_FOLDER"""

import random
import sys
from collections.abc import Sequence
from pathlib import Path
from statistics import mean

import dsense
from benchmarks.accuracy import GUM, ROOT, TALKS
from dsense.atomic import write_texts
from dsense.core.document import Document
from dsense.report.render import markdown
from dsense.report.score_tables import ablation_tables
from dsense.report.table import Table, percent

DRAWS = 3
JOBS = 2


def save(name: str, title: str, tables: Sequence[Table], signature: str) -> None:
    write_texts({ROOT / "reports" / f"{name}.md": markdown.document(title, tables, signature)}, force=True)


def ablations(name: str, title: str, documents: list[Document], repeats: int) -> None:
    tables = []
    for type, level in (("explicit", 1), ("explicit", 2), ("implicit", 1)):
        result = dsense.ablate(documents, type=type, level=level, repeats=repeats, jobs=JOBS)
        tables += [it._replace(note=f"{it.note} {result.provenance.signature}") for it in ablation_tables(result)]
    save(name, title, tables, f"dsense {dsense.__version__}")


def learning_curve(corpus: list[Document], talks: list[Document]) -> None:
    held_out, pool = corpus[::5], [document for place, document in enumerate(corpus) if place % 5]
    rows = []
    for name, share in (("A quarter", 0.25), ("Half", 0.5), ("All", 1.0)):
        scores = []
        for draw in range(DRAWS if share < 1 else 1):
            model = dsense.train(random.Random(draw).sample(pool, round(share * len(pool))), jobs=JOBS)
            own = []
            for test in (talks, held_out):
                first, second = (dsense.evaluate(model, test, level=level) for level in (1, 2))
                own += [first.accuracy, second.accuracy, dsense.evaluate(model, test, type="implicit").macro_f1]
            scores.append(own)
        rows.append(
            [name, str(round(share * len(pool))), *(percent(mean(column)) for column in zip(*scores, strict=True))]
        )
    measures = ("explicit class", "explicit level 2", "implicit macro F1")
    header = [
        "Training set",
        "Texts",
        *(f"{test}: {measure}" for test in ("Talks", "Held out") for measure in measures),
    ]
    note = (
        f"Every fifth text of the model-labelled corpus is held out. A part is the mean of {DRAWS} random draws from "
        "the rest. The talks are the two TED-MDB development talks."
    )
    save(
        "learning-curve",
        "Learning curve",
        [Table("curve", "Accuracy by size", header, rows, note)],
        f"dsense {dsense.__version__}",
    )


if __name__ == "__main__":
    data = Path(sys.argv[1])
    ours, ted = dsense.read(ROOT / "annotations"), dsense.read(data / TALKS)
    ablations("ablation-talks", "Ablation on the two Turkish TED-MDB development talks", ted, 5)
    ablations("ablation-gum", "Ablation on GUM dev, with gold trees", dsense.read(data / GUM, lang="en"), 3)
    ablations("ablation-corpus", "Ablation on our model-labelled corpus", ours, 1)
    learning_curve(ours, ted)
