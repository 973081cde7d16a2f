"""Models, and files of predictions, side by side."""

import json
from pathlib import Path

import pytest

import dsense

FORMAT_1 = Path(__file__).parents[1] / "fixtures" / "format-1" / "model.dsense"


@pytest.fixture
def gold(run):
    dsense.write(dsense.sample(), "gold.xml")
    return dsense.to_dataframe(dsense.sample()).query("type == 'Explicit'")


@pytest.mark.usefixtures("gold")
def test_each_model_gets_its_own_score(run):
    result = json.loads(
        run("evaluate", "gold.xml", "--model", FORMAT_1, "--model", "bundled", "--level", 3, "--json").stdout
    )
    alone = [dsense.evaluate(it, dsense.sample(), level=3) for it in (FORMAT_1, "bundled")]
    assert [row["accuracy"] for row in result["rows"]] == [it.accuracy for it in alone]
    differing = sum(one.predicted != other.predicted for one, other in zip(*(it.outcomes for it in alone), strict=True))
    assert len(result["differences"]) == differing > 0
    assert list(result["stages"]) == [str(FORMAT_1), "bundled"]


def test_a_model_does_not_differ_from_its_own_output():
    model = dsense.load()
    result = dsense.compare([model, model.predict(dsense.sample(), level=3)], dsense.sample(), level=2)
    assert (result.rows[1].p_value, result.differences) == (1, [])


@pytest.mark.parametrize("column", ["predicted", "Prediction", "sense"])
def test_files_of_predictions_are_paired_by_relation_and_tested(column, gold, run):
    table = gold[["connective", "arg1", "arg2", "sense"]]
    table.assign(**{column: gold["sense"]})[::-1].to_csv("good.csv", index=False)
    table.assign(**{column: "Other"})[1:].to_csv("bad.csv", index=False)
    done = run("evaluate", "gold.xml", "--model", "good.csv", "--model", "bad.csv", "-o", "report")
    assert f"bad.csv has no prediction for 1 of the {len(gold)}" in done.stderr
    assert "Where the systems differ" in done.stdout
    good, bad = json.loads(Path("report/report.json").read_text("utf-8"))["rows"]
    assert (good["accuracy"], bad["difference"], bad["against"]) == (1, -1, "good.csv")
    assert bad["p_value"] < 0.001
    assert len(Path("report/tables/differences.csv").read_text("utf-8").splitlines()) == len(gold) + 1
    assert json.loads(run("evaluate", "gold.xml", "--model", "good.csv", "--json").stdout)["accuracy"] == 1


@pytest.mark.usefixtures("gold")
def test_predictions_for_other_data_are_refused(run):
    Path("other.csv").write_text("connective,arg1,arg2,predicted\nama,Geldi,kalmadı,Comparison\n", "utf-8")
    assert (
        "none of the scored" in run("evaluate", "gold.xml", "--model", "bundled", "--model", "other.csv", code=1).stderr
    )
