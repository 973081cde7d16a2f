"""Training that starts from a stored model."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

import dsense
from dsense.lang import connective_form

FORMAT_1 = Path(__file__).parents[1] / "fixtures" / "format-1" / "model.dsense"
CLAUSES = [("Geç kaldım", "otobüs bozuldu"), ("Eve döndük", "hava karardı"), ("Sustu", "kimse dinlemiyordu")]


def rows(connective, sense, clauses=CLAUSES):
    return [{"connective": connective, "arg1": one, "arg2": other, "sense": sense} for one, other in clauses]


def senses(model, text, level=3):
    return [it["predicted"] for it in model.parse(text, level=level)]


@pytest.mark.parametrize("base", ["bundled", FORMAT_1])
def test_three_examples_make_a_habit_and_the_rest_stays(base, tmp_path):
    dsense.train(dsense.from_records(rows("çünkü", "Expansion.Gloss")), base=base).save(tmp_path / "m.dsense")
    model, stored = dsense.load(tmp_path / "m.dsense"), dsense.load(base)
    assert senses(model, "Kitabı okumadı çünkü vakti yoktu.") == ["Expansion.Gloss"]
    text = "Aradım ama bulamadım. Eve gelince uyudu. Yağmur yağdı, bu yüzden ıslandık. Sabah oldu. Kalktık."
    before, after = (
        [(it["arg1"], it["predicted"]) for it in own.parse(text, level=3, implicit=True)] for own in (stored, model)
    )
    assert after == before


def test_a_new_name_for_one_connective_renames_no_sense():
    model = dsense.train(dsense.from_records(rows("çünkü", "Contingency.Pragmatic-cause")), base="bundled")
    assert senses(model, "Yağmur yağdı, bu yüzden ıslandık.") == ["Contingency.Cause.Result"]


def test_one_stray_label_changes_no_other_sentence():
    model = dsense.train(dsense.from_records(rows("çünkü", "Temporal", CLAUSES[:1])), base="bundled")
    assert senses(model, "Kitabı okumadı çünkü vakti yoktu.", 1) == ["Contingency"]


def test_another_inventory_reaches_connectives_that_the_data_lacks():
    given = rows("ama", "Comparison.Concession.Contra-expectation") + rows(
        "aslında", "Expansion.Restatement.Specification"
    )
    model = dsense.train(dsense.from_records(given), base="bundled")
    found = model.predict(
        dsense.from_records(rows("fakat", "", CLAUSES[:1]) + rows("özellikle", "", CLAUSES[:1])), level=3
    )
    assert [it["predicted"] for it in found] == [given[0]["sense"], given[-1]["sense"]]


@pytest.mark.parametrize("base", ["bundled", FORMAT_1])
def test_the_parser_follows_a_text_that_never_marks_a_connective(base):
    (text,) = dsense.sample()
    own = replace(text, relations=tuple(it for it in text.relations if connective_form(text, it) != "ve"))
    model = dsense.train([own, replace(own, id="copy")], base=base)
    found = model.parse("Geldi ve oturdu. Çok aradım ama bulamadım.")
    assert [(it["connective"], it["arg1"]) for it in found] == [("ama", "Çok aradım")]
    assert len(dsense.load(base).parse("Geldi ve oturdu.")) == 1


def test_the_report_has_three_rows_and_a_plain_train_names_the_option(run):
    dsense.write(dsense.sample(), "own.xml")
    plain = run("train", "own.xml", "--folds", 2, "--json")
    assert "Add --base bundled" in plain.stderr
    assert "bundled" not in plain.stdout
    adapted = run("train", "own.xml", "--base", "bundled", "--folds", 2, "--json", "-o", "m.dsense")
    base, alone, both = json.loads(adapted.stdout)["rows"]
    assert base["accuracy"] == dsense.evaluate(dsense.load(), dsense.sample()).accuracy
    assert alone["accuracy"] == json.loads(plain.stdout)["accuracy"] <= both["accuracy"]
    assert alone["connective_f1"] < both["connective_f1"]
    assert "Add --base" not in adapted.stderr
    assert "your data alone" in Path("m.dsense.html").read_text("utf-8")
    assert "The base was trained on" in run("evaluate", "own.xml", "--cv", "--folds", 2, "--base", "m.dsense").stderr


def test_a_base_that_does_not_suit_is_refused(run):
    dsense.write(dsense.from_records(rows("çünkü", "Contingency")), "own.csv")
    Path("base.dsense").write_bytes(FORMAT_1.read_bytes())
    run("train", "own.csv", "--base", "base.dsense", "-o", "base.dsense", "--force", code=1)
    assert Path("base.dsense").read_bytes() == FORMAT_1.read_bytes()
    assert "not 'en'" in run("train", "own.csv", "--base", "bundled", "--lang", "en", code=2).stderr
    assert "--labels" in run("ablate", "own.csv", "--base", "bundled", "--labels", "disrpt", code=2).stderr
    assert "--cv" in run("evaluate", "own.csv", "--base", "bundled", code=2).stderr
