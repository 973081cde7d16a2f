import random

import pytest

import dsense
from dsense.evaluation.significance import holm

NAMES = ["Ece", "Can", "Ali", "Oya", "Efe", "Naz", "Cem", "Ata", "Ela", "Alp"]


@pytest.fixture(scope="module")
def planted():
    """Negation decides the sense, one way beside *ve* and the other way beside *ama*."""
    draw = random.Random(0)
    rows = []
    for number in range(240):
        connective, negated = draw.choice(["ve", "ama"]), draw.random() < 0.5
        rows.append(
            {
                "doc": f"d{number // 10}",
                "connective": connective,
                "arg1": f"{draw.choice(NAMES)} {number} kez geldi",
                "arg2": f"{draw.choice(NAMES)} {'gelmedi' if negated else 'geldi'}",
                "sense": "Comparison" if negated == (connective == "ve") else "Expansion",
            }
        )
    return {row.name: row for row in dsense.ablate(dsense.from_records(rows), features="polarity,connective").rows}


def test_an_effect_that_exists_only_with_the_connective_is_found(planted):
    added, crossed = planted["connective + polarity"], planted["connective × polarity"]
    assert added.p_value > 0.05
    assert (crossed.scores.accuracy, crossed.against) == (1, "connective only")
    assert crossed.p_value < 0.01
    assert 0.3 < crossed.difference_interval[0] < crossed.difference < crossed.difference_interval[1]


@pytest.fixture(scope="module")
def default(corpus):
    return dsense.ablate(corpus[:6], type="all", folds=2)


def test_the_default_row_is_the_default_model(default, corpus):
    row = next(row for row in default.rows if row.name == "default groups")
    assert row.scores == dsense.cross_validate(corpus[:6], type="all", folds=2).scores


def test_a_group_left_out_is_tested_against_the_model_that_had_it(default):
    rows = {row.name: row for row in default.rows}
    for name, row in rows.items():
        if "−" in name:
            assert row.against == {"default": "default groups", "thesis": "all thesis groups"}[name.split()[0]]
            assert row.difference == pytest.approx(row.scores.accuracy - rows[row.against].scores.accuracy)
    assert rows["default groups − connective"].difference < -0.1


def test_p_values_are_corrected_for_their_number(corpus, monkeypatch):
    monkeypatch.setattr("dsense.evaluation.significance.paired_p_value", lambda *_: 0.02)
    tested = dsense.ablate(corpus[:3], features="connective,endings", folds=2).rows[1:]
    assert len(tested) > 2
    assert [row.p_value for row in tested] == holm([0.02] * len(tested)) == [0.02 * len(tested)] * len(tested)


@pytest.mark.parametrize("group", ["shape", "endings", "neighbours", "words", "cues", "position", "lemmas"])
def test_without_the_connective_no_group_knows_it(group):
    draw = random.Random(1)
    rows = []
    for number in range(80):
        ending, sense = draw.choice([("erek", "Expansion"), ("ince", "Temporal")])
        verb = "gel" + ending
        arguments = {"arg1": f"{number} kişi oturdu", "arg2": f"{draw.choice(NAMES)} eve {verb}"}
        rows.append({"connective": verb, **arguments, "sense": sense})
    documents = dsense.from_records(rows)
    assert dsense.cross_validate(documents, features=group).accuracy < 0.7
    assert dsense.cross_validate(documents, features=["connective", group]).accuracy == 1
