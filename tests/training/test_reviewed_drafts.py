"""Training and scoring on drafts that a person has corrected, wholly or in part."""

import json
from pathlib import Path

import openpyxl
import pytest

import dsense

VERDICT = "dsense_verdict"
TEXT = """Geç kaldım çünkü otobüs bozuldu. Eve döndük çünkü hava karardı. Sustu çünkü kimse dinlemiyordu.
Kapı açıldı ve ışık söndü. Ali geldi ve hemen oturdu. Kitabı aldı ve masaya koydu.
Dün akşam çok aradım ama bulamadım. Bu sabah erken kalktı ama yetişemedi. Geçen yıl çok çalıştı ama kazanamadı.
Sınav zordu, gelgelgör herkes geçti.
Yağmur dindi fakat yollar ıslaktı. Eve gelince uyudu."""
ADDED = {"connective": "gelgelgör", "arg1": "Sınav zordu", "arg2": "herkes geçti", "sense": "Comparison", "doc": "text"}


def correction(record):
    return {
        "çünkü": {"sense": "Expansion"},
        "ve": {VERDICT: "rejected"},
        "ama": {"arg1": " ".join(record["arg1"].split()[-2:]), VERDICT: "accepted"},
    }.get(record["connective"], {})


def as_page(correct, added=(), text=TEXT):
    """What the page saves: each relation with its verdict, and the text in the first."""
    records = [it | {VERDICT: "unreviewed"} | correct(it) for it in dsense.load().parse(text)]
    records = [it | {VERDICT: "accepted"} if it["sense"] else it for it in [*records, *added]]
    records[0]["dsense_text"] = text
    Path("reviewed.jsonl").write_text("".join(json.dumps(it) + "\n" for it in records), "utf-8")
    return "reviewed.jsonl"


def as_workbook(correct, added):
    parsed = dsense.load().parse(TEXT)
    dsense.write(parsed, "draft.xlsx")
    book = openpyxl.load_workbook("draft.xlsx")
    header = [cell.value for cell in book.active[1]]
    for row, cells in enumerate([*map(correct, parsed), *added], 2):
        for column, value in cells.items():
            book.active.cell(row, header.index(column) + 1).value = value
    book.save("draft.xlsx")
    return "draft.xlsx"


def found(model, text=TEXT):
    return [(it["connective"], it["arg1"], it["predicted"]) for it in model.parse(text)]


@pytest.mark.parametrize("saved", [as_page, as_workbook])
def test_corrections_show_in_the_new_model(saved, run):
    run("train", saved(correction, [ADDED]), "--base", "bundled", "--folds", 2, "-o", "m.dsense")
    before, after = found(dsense.load()), found(dsense.load("m.dsense"))
    assert [it[0] for it in before] == [*["çünkü"] * 3, *["ve"] * 3, *["ama"] * 3, "fakat", "gelince"]
    assert before[6][1] == "Dün akşam çok aradım"
    assert after == [
        *[("çünkü", arg1, "Expansion") for _, arg1, _ in before[:3]],
        *[("ama", arg1, "Comparison") for arg1 in ("çok aradım", "erken kalktı", "çok çalıştı")],
        ("gelgelgör", "Sınav zordu", "Comparison"),
        *before[-2:],
    ]


def test_rejections_alone_teach_and_spare_what_nobody_reviewed(run):
    file = as_page(lambda it: {VERDICT: "rejected"} if it["connective"] == "ve" else {})
    assert "no report" in run("train", file, "--base", "bundled", "-o", "m.dsense").stderr
    assert found(dsense.load("m.dsense")) == [it for it in found(dsense.load()) if it[0] != "ve"]


@pytest.mark.usefixtures("run")
def test_correcting_only_the_errors_of_a_connective_makes_no_habit():
    text = "Geldi ve oturdu. " * 12 + TEXT
    file = as_page(
        lambda it: {"sense": "Temporal"} if it["connective"] == "ve" and it["arg1"] != "Geldi" else {}, text=text
    )
    model = dsense.train(dsense.read(file), base="bundled")
    assert found(model, "Çok okudu ve çok yazdı.") == [("ve", "Çok okudu", "Expansion")]


@pytest.mark.usefixtures("run")
def test_a_single_correction_holds_in_its_own_sentence_alone():
    changes = {"Yağmur dindi": {VERDICT: "rejected"}, "Geç kaldım": {"sense": "Temporal"}}
    model = dsense.train(
        dsense.read(as_page(lambda it: changes.get(it["arg1"], {VERDICT: "accepted"}))), base="bundled"
    )
    wanted = [it for it in found(dsense.load()) if it[0] != "fakat"]
    assert found(model) == [("çünkü", "Geç kaldım", "Temporal"), *wanted[1:]]
    assert found(model, "Güneş açtı fakat hava soğuktu.") == [("fakat", "Güneş açtı", "Comparison")]


def test_an_untouched_draft_teaches_nothing(run):
    assert "no gold" in run("train", as_page(lambda it: {}), "--base", "bundled", code=1).stderr


@pytest.mark.usefixtures("run")
def test_proposals_are_neither_gold_nor_errors():
    verdicts = {"çünkü": {VERDICT: "accepted"}, "fakat": {VERDICT: "rejected"}}
    documents = dsense.read(as_page(lambda it: verdicts.get(it["connective"], {})))
    stages = dsense.evaluate(dsense.load(), documents).stages
    assert stages["connectives, exact"] == {"precision": 3 / 4, "recall": 1, "f1": 6 / 7, "n": 3}
    assert stages["both arguments, exact"]["n"] == 3


@pytest.mark.usefixtures("run")
def test_only_reviewed_places_teach_a_new_parser():
    def verdict(record):
        if record["connective"] in ("çünkü", "fakat"):
            return {VERDICT: "accepted"}
        return {"connective": "Kitabı", "connective_spans": ""} if record["arg1"] == "Kitabı aldı" else {}

    text = TEXT + "\nTuz veya biber aldım çünkü bitmişti. Çay yahut kahve içer."
    parser = dsense.train(dsense.read(as_page(verdict, text=text))).parser
    forms = {feature.partition("|")[0].split()[0] for feature in parser["usage"].features}
    assert forms & {"çünkü", "veya", "yahut", "ama", "kitabi"} == {"çünkü", "veya"}
    assert "kitabi" not in dsense.train(dsense.read("reviewed.jsonl"), base="bundled").parser_settings.phrases
