"""Files that users stored with a released version must open, whole, in every later one. Never regenerate these."""

import json
from pathlib import Path

import pytest

import dsense

STORED = Path(__file__).parents[1] / "fixtures" / "format-1"


def test_stored_annotations_open_whole():
    expected = [json.loads(line) for line in (STORED / "predicted.jsonl").read_text("utf-8").splitlines()]
    fields = ["type", "connective", "arg1", "arg2", "connective_spans", "arg1_spans", "arg2_spans", "predicted"]
    for name in ("predicted.xml", "predicted.jsonl"):
        found = dsense.to_dataframe(dsense.read(STORED / name)).astype(object)
        found = found.where(found.notna(), None).to_dict("records")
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
