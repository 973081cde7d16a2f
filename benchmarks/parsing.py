"""Scores `parse` on the test part of the real text, by genre, and on the development talks.

python -m benchmarks.parsing DATA_FOLDER [--curve]
"""

import argparse
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

import dsense
from dsense.core.document import Document
from dsense.evaluation.experiment import Experiment
from dsense.evaluation.parsing import score_parsing
from dsense.model import Model
from scripts import real_text
from scripts.build_model import own_texts

STAGES = (
    *("connectives, exact", "Arg1, partial", "Arg2, partial", "both arguments, partial"),
    *("end to end, exact", "end to end, partial"),
)
CURVE = (0, 1 / 4, 1 / 2)
"""Shares of the real training text. The bundled model is the last point."""
THRESHOLDS = (0.5, 0.7, 0.9)


def line(*cells: object) -> str:
    return "| " + " | ".join(map(str, cells)) + " |"


def heading(*names: str) -> str:
    return f"\n{line(*names)}\n|---|{'--:|' * (len(names) - 1)}"


def scores(name: object, model: Model, documents: Sequence[Document], type: str = "explicit") -> str:
    stages = score_parsing(model, documents, Experiment(type=type)) or {}
    return line(
        name, stages[STAGES[0]]["n"], *(f"{100 * stages[it]['f1']:.1f}" if it in stages else "" for it in STAGES)
    )


def by_genre(model: Model, data: Path, test: Sequence[Document]) -> Iterator[str]:
    yield heading("Text", "n", *STAGES)
    yield scores("Real documents", model, test)
    for genre in (*real_text.DOCUMENT_SETS, *real_text.SENTENCE_SETS):
        if documents := real_text.documents(data, "test", [genre]):
            yield scores(genre, model, documents)
    talks = dsense.read(data / "ted-mdb" / "Turkish")
    yield scores("TED-MDB, Explicit", model, talks)
    yield scores("TED-MDB, AltLex", model, talks, "altlex")
    for path in sorted((data / "disrpt" / "latest" / "tur.pdtb.tedm").glob("*_dev.*")):
        if path.suffix != ".rels":
            yield scores(f"DISRPT {path.suffix}", model, dsense.read(path), "all")


def by_confidence(model: Model, test: Sequence[Document]) -> Iterator[str]:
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
    yield heading("`connective_confidence`", "Found", "Mean confidence", "Precision")
    for low, high in zip((0, *THRESHOLDS), (*THRESHOLDS, 2), strict=True):
        if (kept := (low <= confidence) & (confidence < high)).any():
            yield line(f"from {low}", kept.sum(), *(f"{100 * it[kept].mean():.1f}" for it in (confidence, right)))


def agreement(data: Path) -> Iterator[str]:
    genres, again = (*real_text.DOCUMENT_SETS, *real_text.SENTENCE_SETS), real_text.LABELS / "second-pass"
    second = {it.id: it for genre in genres for it in real_text.texts(data, genre, folder=again)}
    first = [it for genre in genres for it in real_text.texts(data, genre) if it.id in second]
    result = dsense.agree(first, [second[it.id] for it in first])
    yield heading(f"Labelled again blind, F1 {100 * result.relation_f1:.1f}", "Pairs", "Agreement", "Kappa")
    for level, score in result.levels.items():
        yield line(f"Level {level}", score.n, f"{100 * score.agreement:.1f}", f"{score.kappa:.2f}")


def learning_curve(data: Path, test: Sequence[Document]) -> Iterator[str]:
    real = real_text.documents(data, "train")
    yield heading("Real explicit relations", "n", *STAGES)
    for share in CURVE:
        part = real[:: round(1 / share)] if share else []
        size = sum(it.type == "Explicit" for document in part for it in document.relations)
        yield scores(size, dsense.train([*own_texts(), *part]), test)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of outside corpora")
    parser.add_argument("--curve", action="store_true", help="train on less of the real text, which takes minutes")
    given = parser.parse_args()
    bundled, test = dsense.load(), real_text.documents(given.data, "test", real_text.DOCUMENT_SETS)
    tables = [by_genre(bundled, given.data, test), by_confidence(bundled, test), agreement(given.data)]
    for table in [learning_curve(given.data, test)] if given.curve else tables:
        for row in table:
            print(row, flush=True)
