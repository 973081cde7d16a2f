"""A user's own column as a feature group."""

import random
from pathlib import Path

import pytest

import dsense


def records(size=60):
    """Only `Mood` and `year` tell the two senses apart."""
    chance = random.Random(0)
    return [
        {
            "connective": "ve",
            "arg1": f"Geldi {number}",
            "arg2": "oturdu",
            "sense": ("Expansion", "Temporal")[number % 2],
            "Mood": ("calm", "Tense")[number % 2],
            "year": 1900 + 100 * (number % 2) + number / 4,
            "dice": chance.randint(1, 4),
            "mine": ("expansion", "TEMPORAL")[number % 2],
        }
        for number in range(size)
    ]


def test_ablate_finds_a_planted_column_and_not_a_random_one():
    result = dsense.ablate(
        dsense.from_records(records()), features="connective,column:mood,column:year,column:dice", folds=2
    )
    p_values = {row.name: row.p_value for row in result.rows}
    assert max(p_values["connective + column:mood"], p_values["connective + column:year"]) < 0.01
    assert p_values["connective + column:dice"] > 0.05


def test_a_lone_column_is_tested_once():
    result = dsense.ablate(dsense.from_records(records()), features="connective,column:mood", folds=2)
    assert [row.name for row in result.rows if row.features == ("connective", "column:mood")] == [
        "connective + column:mood"
    ]


def test_a_stored_model_bins_new_numbers_and_names_the_column(run):
    dsense.write(dsense.from_records(records()), "own.xml")
    run("train", "own.xml", "--features", "connective,column:year", "--folds", 2, "-o", "m.dsense")
    assert "your column “year”" in Path("m.dsense.html").read_text("utf-8")
    new = dsense.from_records([records()[0] | {"year": year} for year in ("1850,5", 2500)])
    early, late = dsense.load("m.dsense").predict(new, explain=True)
    assert (early["predicted"], late["predicted"]) == ("Expansion", "Temporal")
    assert early["reasons"][0].startswith("your column “year” is under 1906 ")
    Path("bare.csv").write_text("connective,arg1,arg2\nve,Geldi,oturdu\n", "utf-8")
    assert "column:year, which these relations lack" in run("predict", "bare.csv", "--model", "m.dsense").stderr


def test_on_a_base_only_the_users_groups_are_left_out():
    result = dsense.ablate(dsense.from_records(records()), base="bundled", features="column:Mood", folds=2)
    assert [row.name for row in result.rows if "−" in row.name] == ["chosen groups − column:Mood"]
    assert result.rows[1].p_value < 0.01


def test_a_column_works_on_a_base_and_in_the_estimator():
    rows = records()
    new = [rows[0] | {"Mood": "CALM "}, rows[0] | {"Mood": "tense"}]
    model = dsense.train(dsense.from_records(rows), base="bundled", features="column:Mood")
    assert [it["predicted"] for it in model.predict(dsense.from_records(new))] == ["Expansion", "Temporal"]
    classifier = dsense.SenseClassifier("column:Mood").fit(rows, [it["sense"] for it in rows])
    assert classifier.predict(new).tolist() == ["Expansion", "Temporal"]


@pytest.mark.parametrize("name", ["sense", "Note", "orig_label", "predicted", "confidence", "dsense_proposed", "mine"])
def test_a_column_with_the_label_is_refused_by_name(name):
    with pytest.raises(dsense.DsenseError, match=f"the column '{name}' holds"):
        dsense.train(dsense.from_records(records()), features=f"column:{name}")


def test_a_missing_column_is_refused_with_those_there_are():
    with pytest.raises(dsense.DataError, match=r"'moood'\. Choose from Mood, year"):
        dsense.cross_validate(dsense.from_records(records()), features="column:moood")
