"""Files that users stored with a released version must open, whole, in every later one. Never regenerate these.

Version 0.1.0 wrote format-1, and 0.2.0 wrote format-2, from our own model-labelled texts. The verdicts in the reviewed
draft are made up.
"""

import io
import json
import zipfile
from pathlib import Path

import numpy as np
import pytest

import dsense
from dsense.anaphora.resolvers.ranker import Ranker
from dsense.formats import review

STORED = Path(__file__).parents[1] / "fixtures" / "format-1"
FORMAT_2 = STORED.with_name("format-2")
SPANS = ["type", "connective", "arg1", "arg2", "connective_spans", "arg1_spans", "arg2_spans"]
each_format = pytest.mark.parametrize("folder", [STORED, FORMAT_2], ids=lambda folder: folder.name)


def lines(path):
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


def records(path):
    table = dsense.to_dataframe(dsense.read(path)).astype(object)
    return table.where(table.notna(), None).to_dict("records")


def cells(rows, fields):
    return [[row.get(field) or None for field in fields] for row in rows]


def contents(path):
    """What an archive holds, read without dsense."""
    found = {}
    with zipfile.ZipFile(path) as archive:
        for name in archive.namelist():
            if name.endswith(".json"):
                found[name] = json.loads(archive.read(name))
            else:
                with np.load(io.BytesIO(archive.read(name))) as arrays:
                    found[name] = {key: values.tolist() for key, values in arrays.items()}
    return found


def lost(stored, kept, place=""):
    """The places where `kept` lacks or changes something. It may have more."""
    if isinstance(stored, dict) and isinstance(kept, dict):
        return [it for key in stored for it in lost(stored[key], kept.get(key), f"{place}/{key}")]
    return [] if stored == kept else [place]


def test_stored_annotations_open_whole():
    expected = lines(STORED / "predicted.jsonl")
    fields = [*SPANS, "predicted"]
    for name in ("predicted.xml", "predicted.jsonl"):
        found = records(STORED / name)
        assert [[row[field] for field in fields] for row in found] == [
            [row[field] for field in fields] for row in expected
        ]


def test_a_stored_model_predicts_what_it_did():
    (document,) = dsense.read(STORED / "predicted.xml")
    (again,) = dsense.load(STORED / "model.dsense").predict(document, level=3).documents
    pairs = [
        (old.prediction, new.prediction)
        for old, new in zip(document.relations, again.relations, strict=True)
        if old.connective
    ]
    assert len(pairs) > 30
    assert [new.sense for _, new in pairs] == [old.sense for old, _ in pairs]
    assert [new.confidence for _, new in pairs] == pytest.approx([old.confidence for old, _ in pairs], abs=0.001)


def test_a_stored_model_keeps_every_stage():
    found = dsense.load(STORED / "model.dsense").parse("Çok aradım ama bulamadım. Eve döndüm.", implicit=True)
    assert [(row["connective"], row["arg1"]) for row in found if row["type"] == "Explicit"] == [("ama", "Çok aradım")]
    assert len(found) == 2


@pytest.mark.parametrize("extension", ["xml", "pipe", "jsonl", "csv", "tsv", "xlsx", "rels"])
def test_gold_of_format_1_keeps_its_spans_senses_and_columns(extension):
    expected, found = lines(STORED / "gold/talk.jsonl"), records(STORED / f"gold/talk.{extension}")
    # A .rels file has no character offsets, and its `rel_type` is kept as a column but gives no type.
    spans = ["connective", "arg1", "arg2"] if extension == "rels" else SPANS
    fields = [*spans, "sense", "genre", "Tense1", "trans"]
    blanked = [{name: None if value == "_" else value for name, value in row.items()} for row in found]
    assert cells(blanked, fields) == cells(expected, fields)


@pytest.mark.parametrize("extension", ["xml", "pipe", "jsonl", "csv", "tsv", "xlsx"])
def test_a_draft_of_format_1_keeps_its_guesses_as_guesses(extension):
    fields = [*SPANS, "sense", "predicted", "confidence"]
    assert cells(records(STORED / f"draft/talk.{extension}"), fields) == cells(
        lines(STORED / "draft/talk.jsonl"), fields
    )


def test_a_disrpt_draft_of_format_1_keeps_its_guesses_and_connective_marks():
    expected = lines(STORED / "draft/talk.jsonl")
    (document,) = dsense.read(STORED / "draft/talk.rels")
    found = [(it.senses, it.label, it.prediction.sense) for it in document.relations]
    assert found == [((), None, row["predicted"].lower()) for row in expected]
    (tokens,) = dsense.read(STORED / "draft/talk.conllu")
    marked = [tokens.text[start:end] for span in tokens.tagged_connectives for start, end in span.ranges]
    assert marked == [row["connective"] for row in expected]


@pytest.mark.parametrize(("name", "data"), [("annotated", "talk.xml"), ("disrpt", "talk.rels")])
def test_a_model_of_format_1_keeps_its_options(name, data):
    expected = lines(STORED / f"{name}-predicted.jsonl")
    found = dsense.load(STORED / f"{name}.dsense").predict(dsense.read(STORED / "gold" / data), level=3)
    assert [row["predicted"] for row in found] == [row["predicted"] for row in expected]
    assert [row["confidence"] for row in found] == pytest.approx([row["confidence"] for row in expected], abs=0.001)


@each_format
def test_a_stored_ranker_links_what_it_did(folder, run):
    """The text has its trees, so the links do not depend on the Turkish analyser."""
    ranker = folder / "ranker-en.zip"
    run("resolve", STORED / "english.conllu", "--lang", "en", "--ranker", ranker, "-o", "links.jsonl")
    expected, found = lines(folder / "english-links.jsonl"), lines(Path("links.jsonl"))
    assert len(expected) == 20
    assert [lost(old, new) for old, new in zip(expected, found, strict=True)] == [[]] * 20


@each_format
def test_a_stored_turkish_ranker_opens_whole_and_resolves(folder, tmp_path):
    stored = folder / "ranker-tr.zip"
    Ranker.load(stored).save(tmp_path / "again.zip")
    assert set(lost(contents(stored), contents(tmp_path / "again.zip"))) <= {"/manifest.json/format"}
    (found,) = dsense.resolve("Ece kapıyı açtı ve oturdu. Onu özlemiştik.", ranker=stored)
    assert [it.referent.text for it in found.anaphors] == ["Ece", "Ece"]


def test_a_model_of_format_2_opens_whole(tmp_path):
    """It has thresholds, a calibration, its own connectives, and the bins of a numeric column."""
    dsense.load(FORMAT_2 / "model.dsense").save(tmp_path / "again.dsense")
    missing = lost(contents(FORMAT_2 / "model.dsense"), contents(tmp_path / "again.dsense"))
    assert set(missing) <= {"/manifest.json/format", "/manifest.json/settings/version"}


def test_a_model_of_format_2_predicts_what_it_did_and_parses():
    model, expected = dsense.load(FORMAT_2 / "model.dsense"), records(FORMAT_2 / "predicted.xml")
    found = model.predict(dsense.read(FORMAT_2 / "predicted.xml"), level=3)
    assert [row["predicted"] for row in found] == [row["predicted"] for row in expected]
    assert [row["confidence"] for row in found] == pytest.approx([row["confidence"] for row in expected], abs=0.001)
    parsed = model.parse("Çok aradım ama bulamadım. Buna mukabele o hiç aramadı.")
    assert [(row["connective"], row["arg2"]) for row in parsed] == [
        ("ama", "bulamadım"),
        ("Buna mukabele", "o hiç aramadı"),
    ]


@pytest.mark.parametrize("extension", ["xlsx", "jsonl", "pipe"])
def test_a_reviewed_draft_of_format_2_keeps_its_text_and_verdicts(extension):
    path = FORMAT_2 / f"reviewed.{extension}"
    (document,) = dsense.read(path)
    assert document.text == (FORMAT_2 / "reviewed.txt").read_text("utf-8")
    accepted, corrected, *others = document.relations
    assert (accepted.senses, corrected.senses) == (("Expansion.Manner",), ("Temporal.Synchronous",))
    assert others and all(it.prediction and not it.senses for it in others)
    rows = lines(FORMAT_2 / "reviewed.jsonl")
    (refused,) = [row for row in rows if row["dsense_verdict"] == "rejected"]
    assert [list(map(list, it.connective.ranges)) for it in review.rejected(document)] == [refused["connective_spans"]]
    fields = [*SPANS, "sense", "predicted", "confidence", "connective_confidence", "dsense_proposed"]
    assert cells(records(path), fields) == cells([row for row in rows if row is not refused], fields)


def test_an_untouched_draft_of_format_2_still_fits_its_checksum():
    """Otherwise its guesses would be read as gold."""
    (document,) = dsense.read(FORMAT_2 / "draft.xml")
    assert document.relations and all(it.prediction and not it.senses for it in document.relations)
