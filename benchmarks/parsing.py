"""Scores `parse` on the development talks, and by cross-validation on our own corpus.

python -m benchmarks.parsing DATA_FOLDER [--cv]
"""

import argparse
from collections import defaultdict
from pathlib import Path
from statistics import fmean

import dsense
from dsense.evaluation.experiment import Experiment
from dsense.evaluation.parsing import score_parsing
from dsense.report.render.terminal import print_tables
from dsense.report.score_tables import stage_table

CORPUS = Path(__file__).resolve().parent.parent / "annotations"
FOLDS = 5

Stages = dict[str, dict[str, float]]


def on_talks(data: Path) -> dict[str, Stages | None]:
    model, talks = dsense.load(), dsense.read(data / "ted-mdb" / "Turkish")
    results = {
        f"TED-MDB, {type}": score_parsing(model, talks, Experiment(type=type))
        for type in ("explicit", "altlex", "implicit")
    }
    for path in sorted((data / "disrpt" / "latest" / "tur.pdtb.tedm").glob("*_dev.*")):
        if path.suffix != ".rels":
            results[f"DISRPT {path.suffix}"] = score_parsing(model, dsense.read(path), Experiment(type="all"))
    return results


def cross_validated() -> dict[str, Stages | None]:
    """The mean of the folds' scores, with their counts added up."""
    documents = dsense.read(CORPUS)
    folds: dict[str, list[Stages]] = defaultdict(list)
    for fold in range(FOLDS):
        model = dsense.train([document for number, document in enumerate(documents) if number % FOLDS != fold])
        for type in ("explicit", "altlex", "implicit"):
            folds[f"Our corpus, {type}"].append(
                score_parsing(model, documents[fold::FOLDS], Experiment(type=type)) or {}
            )
    return {
        title: {
            stage: {name: (sum if name == "n" else fmean)([it[stage][name] for it in results]) for name in scores}
            for stage, scores in results[0].items()
        }
        for title, results in folds.items()
    }


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of outside corpora")
    parser.add_argument("--cv", action="store_true", help="also cross-validate on annotations/, which takes minutes")
    given = parser.parse_args()
    scored = on_talks(given.data) | (cross_validated() if given.cv else {})
    print_tables(stage_table(stages)._replace(title=title, note="") for title, stages in scored.items() if stages)
