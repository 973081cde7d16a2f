import json

import pytest
from click.testing import CliRunner

from dsense.cli import commands

STORY = "Elif pazarda Murat'ı gördü. Ona yeni evi anlattı. Sonra eve döndü."


def run(*arguments):
    return CliRunner().invoke(commands, ["resolve", *map(str, arguments)])


@pytest.fixture
def marked(tmp_path):
    (tmp_path / "story.txt").write_text(STORY, encoding="utf-8")
    assert run(tmp_path / "story.txt", "-o", tmp_path / "story.conllu").exit_code == 0
    return tmp_path / "story.conllu"


def test_the_view_shows_links_and_centers():
    shown = run(STORY).stdout
    assert "Ona → Murat'ı" in shown
    assert "Cb: Elif" in shown
    assert "Continue" in shown


def test_json_lines_follow_the_contract(marked, tmp_path):
    assert run(marked, "-o", tmp_path / "out.jsonl").exit_code == 0
    records = [json.loads(line) for line in (tmp_path / "out.jsonl").read_text(encoding="utf-8").splitlines()]
    assert [(it["doc"], it["kind"]) for it in records] == [("story", "individual")] * 3
    assert records[1]["anaphor"] == {"sentence": 1, "word": 1, "text": "Ona", "span": [28, 31]}
    assert records[1]["antecedent"] == {"sentence": 0, "word": 3, "text": "Murat'ı", "span": [13, 20]}
    assert all(0.5 < it["confidence"] < 1 for it in records)


def test_its_own_corefud_scores_as_all_right(marked):
    result = json.loads(run(marked, "--score", "--json").stdout)
    assert (result["right"], result["n"], result["precision"], result["recall"]) == (3, 3, 1, 1)
    assert [baseline["method"] for baseline in result["baselines"]] == ["nearest", "subject"]


def test_train_then_use_a_ranker(marked, tmp_path):
    assert "not scored" in run(marked, "--train", tmp_path / "ranker.zip").stderr
    assert "method: ranker" in run(STORY, "--ranker", tmp_path / "ranker.zip").stdout
    assert "score is too high" in run(marked, "--ranker", tmp_path / "ranker.zip", "--score").stderr


def test_the_search_prints_the_best_orders(tmp_path):
    marked = tmp_path / "story.conllu"
    assert run(STORY, "--method", "centering", "-o", marked).exit_code == 0
    assert "sub > abl > acc > gen > loc > nom > dat   100.0% (3/3)" in run(marked, "--search-orders").stdout


@pytest.mark.parametrize("option", ["-o", "--train"])
def test_an_input_is_never_replaced(marked, option):
    before = marked.read_bytes()
    assert run(marked, option, marked).exit_code == 1
    assert marked.read_bytes() == before


@pytest.mark.parametrize(
    ("arguments", "code", "message"),
    [
        (["Han kom hjem.", "--lang", "da"], 1, "CoNLL-U"),
        ([STORY, "--score"], 1, "Entity="),
        ([STORY, "-o", "out.xlsx"], 2, ".jsonl"),
        ([STORY, "--search-orders", "--score"], 2, "alone"),
    ],
)
def test_bad_requests_say_why(arguments, code, message):
    result = run(*arguments)
    assert (result.exit_code, message in result.stderr) == (code, True)
