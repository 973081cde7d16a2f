import csv
import json
import shlex
from collections import Counter
from pathlib import Path

import pytest
from lxml import etree

import dsense

BUT, BECAUSE, PLAIN = "Yorgundu ama uyumadı. ", "Çıkmadık çünkü kar vardı. ", "Hava güzeldi. "


@pytest.fixture
def folders(run):
    for number in range(12):
        for name, text in {"news": BECAUSE * 2, "fiction/old": BECAUSE * 2 + BUT * 2}.items():
            Path(name).mkdir(parents=True, exist_ok=True)
            Path(name, f"{number}.txt").write_text(text + PLAIN * (number % 6 * 2), "utf-8")


def differing(result):
    return {it.get("sense") or it["connective_form"] for it in result["differences"] if it["p_value"] < 0.05}


def test_counts_are_those_of_parse_and_a_planted_difference_is_found(run, folders):
    result = json.loads(run("count", "news", "fiction", "--json").stdout)
    assert result == dsense.count(["news", "fiction"]).to_dict()
    assert result["groups"]["news"] == {"words": 216, "documents": 12, "relations": 24}
    row = {"group": "news", "connective_form": "çünkü", "sense": "Contingency", "n": 24, "per_1000_words": 24000 / 216}
    assert result["rows"][0] == row
    assert differing(result) >= {"ama", "Comparison"}
    assert "predicted" in result["warnings"][0]
    run("parse", ".", "-o", "saved.jsonl")
    saved = dsense.count("saved.jsonl")
    assert {(it["group"], it["n"]) for it in saved.rows} == {("news", 24), ("fiction/old", 24)}
    assert "rates are too high" in saved.warnings[1]


def test_one_writers_habit_is_no_difference():
    rows = [{"text": BECAUSE + PLAIN * 20 + BUT * 60 * (not at), "half": at % 2} for at in range(20)]
    result = dsense.count(rows, text_column="text", by="half").to_dict()
    assert result["differences"]
    assert not differing(result)


def test_a_removed_connective_is_not_counted(run, folders):
    Path("mine.csv").write_text("ama, remove\n", "utf-8")
    result = json.loads(run("count", "fiction", "--connectives", "mine.csv", "--json").stdout)
    assert [it["connective_form"] for it in result["rows"]] == ["çünkü"]


def test_a_text_whose_relations_were_all_rejected_is_not_parsed_again(run):
    (record,) = dsense.load().parse(BUT)
    Path("a.jsonl").write_text(json.dumps({**record, "dsense_verdict": "rejected", "dsense_text": BUT}), "utf-8")
    result = dsense.count("a.jsonl").to_dict()
    assert (result["rows"], [it["words"] for it in result["groups"].values()]) == ([], [3])


def test_implicit_guesses_count_only_when_asked():
    parsed = dsense.load().parse("Otobüsü kaçırdım. Eve yürüdüm. Yol uzundu ama yorulmadım.", implicit=True)
    assert [it["connective_form"] for it in dsense.count(parsed).rows] == ["ama"]
    assert (
        dsense.count(parsed, implicit=True).to_dataframe()["n"].sum() == sum(bool(it["predicted"]) for it in parsed) > 1
    )


def test_annotations_are_counted_as_they_are(corpus):
    result = dsense.count(corpus, by="doc", level=2)
    gold = Counter(it.id for it in corpus for relation in it.relations if relation.type not in ("EntRel", "NoRel"))
    assert {name: it["relations"] for name, it in result.groups.items()} == gold
    assert (result.predicted, result.differences) == (0, [])


def test_the_lexicon_and_a_column_that_changes_within_a_document():
    rows = [
        {"connective": "ve", "arg1": "geldi", "arg2": "gitti", "sense": sense, "speaker": sense[0]}
        for sense in ("Temporal", "Expansion")
    ]
    result = dsense.count(dsense.from_records(rows), by="speaker")
    assert result.lexicon == [
        {"connective_form": "ve", "n": 2, "senses": {"Temporal": 1, "Expansion": 1}, "entropy": 1}
    ]
    assert [it["words"] for it in result.groups.values()] == [3, 3]
    with pytest.raises(dsense.UsageError, match="folder, doc, speaker"):
        dsense.count(dsense.from_records(rows), by="genre")


def test_reports_keep_the_users_text_as_text(run):
    Path("a.csv").write_text(f"text,genre\n{BUT},=<b>&\nGeldi.,x\n", "utf-8")
    command = ("count", "a.csv", "--text-column", "text", "--by", "genre")
    run(*command, "-o", "study", "--concordance", "lines.csv")
    assert "<b>" not in Path("study/report.html").read_text("utf-8") + Path("study/report.tex").read_text("utf-8")
    assert "=<b>&" in "".join(etree.parse("study/plots/rates.svg").getroot().itertext())
    (line,) = csv.DictReader(Path("lines.csv").read_text("utf-8-sig").splitlines())
    assert [line[it] for it in ("group", "left", "connective", "right")] == ["'=<b>&", "Yorgundu", "ama", "uyumadı."]
    assert "is an input" in run(*command, "--concordance", "a.csv", "--force", code=1).stderr


def test_a_users_label_column_is_no_sense(run):
    dsense.write(dsense.load().parse([{"text": BUT, "label": "pos"}], text_column="text"), "saved.csv")
    result = dsense.count("saved.csv", by="label")
    assert (result.predicted, result.rows[0]["group"], result.rows[0]["sense"]) == (1, "pos", "Comparison")


def test_a_text_without_relations_gives_an_empty_report(run):
    result = dsense.count(["Hava güzeldi."])
    dsense.write_report(result, "study")
    assert list(result.to_dataframe()) == ["group", "connective_form", "sense", "n", "per_1000_words"]


def test_the_tutorial_runs(run, folders):
    page = (Path(__file__).parents[2] / "docs/counting.md").read_text("utf-8")
    for line in page.partition("## Groups")[0].splitlines():
        if line.startswith("dsense "):
            run(*shlex.split(line)[1:])
    assert Path("study/plots/rates.svg").exists()
    assert Path("study/tables/counts.csv").exists()
