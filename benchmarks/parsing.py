"""Scores `parse` on the test part of the real text, by genre, and on the development talks.

python -m benchmarks.parsing DATA_FOLDER [--curve]
"""

import argparse
from collections.abc import Sequence
from pathlib import Path

import numpy as np

import dsense
from benchmarks.accuracy import TALKS
from dsense.core.document import Document
from dsense.evaluation.experiment import Experiment
from dsense.evaluation.parsing import score_parsing
from dsense.model import Model
from dsense.report.render import markdown
from dsense.report.table import Table, percent
from scripts import real_text
from scripts.build_model import own_texts

STAGES = (
    *("connectives, exact", "Arg1, partial", "Arg2, partial", "both arguments, partial"),
    *("end to end, exact", "end to end, partial"),
)
CURVE = (0, 1 / 4, 1 / 2)
"""Shares of the real training text. The bundled model is the last point."""
THRESHOLDS = (0.5, 0.7, 0.9)


def scores(name: str, model: Model, documents: Sequence[Document], type: str = "explicit") -> list[str]:
    stages = score_parsing(model, documents, Experiment(type=type)) or {}
    return [name, str(stages[STAGES[0]]["n"]), *(percent(stages[it]["f1"]) if it in stages else "" for it in STAGES)]


def by_genre(model: Model, data: Path, test: Sequence[Document]) -> Table:
    rows = [scores("Real documents", model, test)]
    for genre in (*real_text.DOCUMENT_SETS, *real_text.SENTENCE_SETS):
        if documents := real_text.documents(data, "test", [genre]):
            rows.append(scores(genre, model, documents))
    talks = dsense.read(data / TALKS)
    rows += [scores("TED-MDB, Explicit", model, talks), scores("TED-MDB, AltLex", model, talks, "altlex")]
    for path in sorted((data / "disrpt" / "latest" / "tur.pdtb.tedm").glob("*_dev.*")):
        if path.suffix != ".rels":
            rows.append(scores(f"DISRPT {path.suffix}", model, dsense.read(path), "all"))
    return Table("genres", "By genre", ["Text", "n", *STAGES], rows)


def by_confidence(model: Model, test: Sequence[Document]) -> Table:
    """A connective counts as right here if it shares a word with an annotated one."""
    found = [
        (
            it["connective_confidence"],
            any(gold.connective.overlaps(*it["connective_spans"][0]) for gold in text.relations),
        )
        for text in test
        for it in model.parse(text)
        if it["type"] == "Explicit"
    ]
    confidence, right = np.array(found).T
    rows = [
        [f"from {low}", str(kept.sum()), percent(confidence[kept].mean()), percent(right[kept].mean())]
        for low, high in zip((0, *THRESHOLDS), (*THRESHOLDS, 2), strict=True)
        if (kept := (low <= confidence) & (confidence < high)).any()
    ]
    return Table(
        "confidence", "By confidence", ["connective_confidence", "Found", "Mean confidence", "Precision"], rows
    )


def agreement(data: Path) -> Table:
    genres, again = (*real_text.DOCUMENT_SETS, *real_text.SENTENCE_SETS), real_text.LABELS / "second-pass"
    second = {it.id: it for genre in genres for it in real_text.texts(data, genre, folder=again)}
    first = [it for genre in genres for it in real_text.texts(data, genre) if it.id in second]
    result = dsense.agree(first, [second[it.id] for it in first])
    rows = [
        [f"Level {level}", str(it.n), percent(it.agreement), f"{it.kappa:.2f}"] for level, it in result.levels.items()
    ]
    title = f"Labelled again blind, F1 {percent(result.relation_f1)}"
    return Table("agreement", title, ["On", "Pairs", "Agreement", "Kappa"], rows)


def learning_curve(data: Path, test: Sequence[Document]) -> Table:
    real, rows = real_text.documents(data, "train"), []
    for share in CURVE:
        part = real[:: round(1 / share)] if share else []
        size = sum(it.type == "Explicit" for document in part for it in document.relations)
        rows.append(scores(str(size), dsense.train([*own_texts(), *part]), test))
    return Table("curve", "Learning curve", ["Real explicit relations", "n", *STAGES], rows)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of outside corpora")
    parser.add_argument("--curve", action="store_true", help="train on less of the real text, which takes minutes")
    given = parser.parse_args()
    bundled, test = dsense.load(), real_text.documents(given.data, "test", real_text.DOCUMENT_SETS)
    if given.curve:
        tables = [learning_curve(given.data, test)]
    else:
        tables = [by_genre(bundled, given.data, test), by_confidence(bundled, test), agreement(given.data)]
    print(markdown.document("Parsing", tables, f"dsense {dsense.__version__}"))
