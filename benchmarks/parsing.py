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

STAGES = {
    "connectives, exact": "Connective F1 (%)",
    "Arg1, partial": "Arg1 F1 (%)",
    "Arg2, partial": "Arg2 F1 (%)",
    "both arguments, partial": "Both arguments F1 (%)",
    "end to end, partial": "End-to-end F1 (%)",
    "end to end, exact": "End-to-end F1, exact arguments (%)",
}
CURVE_STAGES = ("connectives, exact", "both arguments, partial", "end to end, partial")
GENRES = {
    "news": "News",
    "encyclopedia": "Encyclopedia",
    "stories": "Children's stories",
    "imst": "IMST prose",
    "boun": "BOUN sentences",
    "kenet": "Kenet sentences",
    "wikipedia": "Wikipedia sentences",
}
CURVE = (0, 1 / 4, 1 / 2)
"""Shares of the real training text. The bundled model is the last point."""
THRESHOLDS = (0.5, 0.7, 0.9)


def scores(name: str, model: Model, documents: Sequence[Document], type: str = "explicit") -> list[str]:
    stages = score_parsing(model, documents, Experiment(type=type)) or {}
    figures = (percent(stages[it]["f1"]) if it in stages else "" for it in STAGES)
    return [name, str(stages["connectives, exact"]["n"]), *figures]


def by_genre(model: Model, data: Path, test: Sequence[Document]) -> Table:
    talks = dsense.read(data / TALKS)
    rows = [
        scores("Development talks", model, talks),
        scores("Development talks, AltLex", model, talks, "altlex"),
        scores("All real documents", model, test),
    ]
    for genre in (*real_text.DOCUMENT_SETS, *real_text.SENTENCE_SETS):
        if documents := real_text.documents(data, "test", [genre]):
            rows.append(scores(GENRES[genre], model, documents))
    for path in sorted((data / "disrpt" / "latest" / "tur.pdtb.tedm").glob("*_dev.*")):
        if path.suffix != ".rels":
            rows.append(scores(f"DISRPT {path.suffix}", model, dsense.read(path), "all"))
    return Table("genres", "By genre", ["Text", "Connectives", *STAGES.values()], rows)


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
        [f"{low} to {min(high, 1)}", str(kept.sum()), percent(confidence[kept].mean()), percent(right[kept].mean())]
        for low, high in zip((0, *THRESHOLDS), (*THRESHOLDS, 2), strict=True)
        if (kept := (low <= confidence) & (confidence < high)).any()
    ]
    header = ["connective_confidence", "Connectives found", "Mean confidence (%)", "Right (%)"]
    return Table("confidence", "By confidence", header, rows)


def agreement(data: Path) -> Table:
    genres, again = (*real_text.DOCUMENT_SETS, *real_text.SENTENCE_SETS), real_text.LABELS / "second-pass"
    second = {it.id: it for genre in genres for it in real_text.texts(data, genre, folder=again)}
    first = [it for genre in genres for it in real_text.texts(data, genre) if it.id in second]
    result = dsense.agree(first, [second[it.id] for it in first])
    rows = [
        [f"Level {level}", str(it.n), percent(it.agreement), f"{it.kappa:.2f}"] for level, it in result.levels.items()
    ]
    title = f"Labelled again blind, F1 {percent(result.relation_f1)}"
    return Table("agreement", title, ["Sense", "Relations in both passes", "Agreement (%)", "Kappa"], rows)


def learning_curve(data: Path, test: Sequence[Document]) -> Table:
    real, rows = real_text.documents(data, "train"), []
    for share in CURVE:
        part = real[:: round(1 / share)] if share else []
        size = sum(it.type == "Explicit" for document in part for it in document.relations)
        stages = score_parsing(dsense.train([*own_texts(), *part]), test, Experiment(type="explicit")) or {}
        rows.append([str(size), *(percent(stages[it]["f1"]) for it in CURVE_STAGES)])
    header = ["Real explicit relations in training", *(STAGES[it] for it in CURVE_STAGES)]
    return Table("curve", "Learning curve", header, rows)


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
