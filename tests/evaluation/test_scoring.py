import csv
import json
import random
import subprocess
import sys
from dataclasses import replace

import pytest

import dsense
from dsense.core.copies import text_numbers
from dsense.features.registry import THESIS


def test_totals_reconcile_and_results_repeat_for_any_number_of_jobs(corpus, eager_workers):
    result = dsense.cross_validate(corpus, repeats=2)
    assert result.n + sum(result.provenance.left_out.values()) == sum(len(document.relations) for document in corpus)
    assert result.provenance.split == "5-fold-by-documents"
    assert result.to_dict() == dsense.cross_validate(corpus, repeats=2, jobs=2).to_dict()
    assert result.provenance.signature != dsense.cross_validate(corpus, seed=1).provenance.signature


def test_too_few_documents_fall_back_and_say_so(corpus, caplog):
    assert dsense.cross_validate(corpus[:2]).provenance.split == "5-fold-by-relations"
    assert "folds are made of relations" in caplog.text


def test_copies_and_translations_of_a_text_share_a_fold():
    named = [("talk_1_tr", "a"), ("talk_2_tr", "b"), ("talk_1_en_inter", "c"), ("00000002", "b"), ("other", "d")]
    assert text_numbers([dsense.Document(*pair) for pair in named]) == [0, 1, 0, 1, 4]


def test_scoring_on_the_training_texts_is_pointed_out(corpus, caplog):
    dsense.evaluate(dsense.train(corpus[:2], features="connective"), corpus[:3])
    assert "trained on 2 of these 3 texts" in caplog.text


def test_with_shuffled_senses_no_row_looks_good(corpus):
    labels = [it.senses for document in corpus for it in document.relations if it.type == "Explicit"]
    random.Random(0).shuffle(labels)
    shuffled = [
        replace(
            document,
            relations=tuple(replace(it, senses=labels.pop()) for it in document.relations if it.type == "Explicit"),
        )
        for document in corpus
    ]
    result = dsense.ablate(shuffled, folds=3)
    rows = [set(row.features) for row in result.rows if "×" not in row.name]
    assert rows[:9] == [
        {"connective"},
        *({"connective", name} for name in THESIS[1:]),
        set(THESIS) - {"centering"},
        set(THESIS),
    ]
    assert all(set(THESIS) - {name} in rows for name in THESIS)
    assert result.rows[0].p_value is None
    assert all(row.p_value > 0.05 for row in result.rows[1:])
    assert max(row.scores.macro_f1 for row in result.rows) < 0.33
    assert len(result.to_dataframe()) == len(rows) + 6


def test_the_thesis_protocol_filters_and_splits_as_he_did():
    def rows(times, connective, arg2, sense):
        return [{"connective": connective, "arg1": "Geldi", "arg2": arg2, "sense": sense}] * times

    table = (
        rows(10, "ve", "oturdu", "Expansion")
        + rows(5, "ama", "oturmadı", "Comparison")
        + rows(4, "ve", "gitti", "Temporal")
        + rows(6, "koşarak", "koşarak", "Expansion")
    )
    setting = dsense.ablate(dsense.from_records(table), protocol="thesis").provenance
    assert setting.n == 3
    assert sorted(setting.left_out.values()) == [4, 6, 12]


def test_a_language_without_analysis_uses_the_other_groups(caplog):
    rows = [
        {"connective": "maar", "arg1": "Hij zocht", "arg2": "vond niets", "sense": "Comparison"},
        {"connective": "en", "arg1": "Hij kwam", "arg2": "ging zitten", "sense": "Expansion"},
    ]
    model = dsense.train(dsense.from_records(rows * 4, "nl"))
    assert "cannot analyse plain text in 'nl'" in caplog.text
    assert dsense.evaluate(model, dsense.from_records(rows, "nl")).accuracy == 1


def test_table_a1_gives_about_91_percent_from_the_connective(outside):
    with (outside / "thesis" / "table-a1.csv").open(encoding="utf-8") as stream:
        table = [
            {"connective": row["connective"], "arg1": "Geldi", "arg2": "gitti", "sense": sense}
            for row in csv.DictReader(stream)
            for sense in list(row)[1:]
            for _ in range(int(row[sense]))
        ]
    result = dsense.cross_validate(dsense.from_records(table), features="connective")
    assert result.n == 461
    assert result.accuracy == pytest.approx(0.91, abs=0.02)


@pytest.mark.parametrize("folder", ["ted-mdb/Turkish", "datt"])
def test_the_defaults_do_no_worse_than_the_lookup_on_the_talks(outside, folder):
    result = dsense.cross_validate(dsense.read(outside / folder))
    assert result.n == 107
    assert result.accuracy >= result.baseline.accuracy


def test_a_lone_relation_of_another_type_is_counted_and_its_certainty_is_pointed_out(caplog):
    rows = [("ama", "Comparison"), ("çünkü", "Contingency")] * 4 + [("", "Expansion")]
    documents = dsense.from_records({"connective": it, "arg1": "a", "arg2": "b", "sense": sense} for it, sense in rows)
    result = dsense.cross_validate(documents, type="all").to_dict()
    assert (result["n"], sum(result["left_out"].values())) == (8, 1)
    dsense.train(documents)
    assert "only class among the Implicit relations is Expansion" in caplog.text
    with pytest.raises(dsense.DataError, match="one Implicit relation is too few"):
        dsense.cross_validate(documents, type="implicit")
    with pytest.raises(dsense.DataError, match="--protocol documents"):
        dsense.ablate(documents, protocol="thesis")


def memorable(documents, name):
    """Random senses, which can be had only by remembering the words of their own document."""
    draw = random.Random(0)
    senses = [draw.choice(["Temporal", "Expansion", "Comparison"]) for _ in range(documents)]
    return [
        {"doc": f"{name}{doc}", "connective": "ve", "arg1": f"k{doc}x geldi", "arg2": f"{row} kez", "sense": sense}
        for doc, sense in enumerate(senses)
        for row in range(6)
    ]


@pytest.mark.parametrize("names", ["a", "ab"])
def test_folds_keep_a_document_and_its_renamed_copy_together(names):
    documents = dsense.from_records([row for name in names for row in memorable(30, name)])
    assert dsense.cross_validate(documents, features="connective,words").accuracy < 0.6


def test_training_texts_are_recognised_in_any_format_and_every_report_says_so(corpus, tmp_path):
    model = dsense.train(corpus[:2], features="connective")
    model.save(tmp_path / "m.dsense")
    rows = dsense.to_dataframe(corpus[:3])[["connective", "arg1", "arg2", "type", "sense", "doc"]]
    result = dsense.evaluate(
        dsense.load(tmp_path / "m.dsense"), dsense.from_records(rows.assign(doc="x" + rows["doc"]))
    )
    for name in ("all", "main.csv", "main.svg"):
        dsense.write_report(result, tmp_path / name)
    written = [path for path in tmp_path.rglob("*.*") if path.suffix != ".dsense"]
    assert len(written) > 20
    assert [path for path in written if "trained on 2 of these 3 texts" not in path.read_text("utf-8")] == []


def test_cross_validation_doubts_an_unknown_connective_as_predict_does():
    rows = [("ama", "Comparison"), ("çünkü", "Contingency")] * 6 + [("zırt", "Comparison")]
    documents = dsense.from_records({"connective": it, "arg1": "a", "arg2": "b", "sense": sense} for it, sense in rows)
    assert dsense.cross_validate(documents).outcomes[-1].confidence <= 2 / 3


def test_the_disrpt_figure_is_the_official_scorers(outside, run):
    gold = outside / "disrpt/latest/tur.pdtb.tedm/tur.pdtb.tedm_dev.rels"
    run("predict", gold, "--level", "2", "-o", "ours.rels")
    scorer = [sys.executable, outside.parent / "tools/disrpt_eval_2024.py", "-g", gold, "-p", "ours.rels", "-t", "R"]
    official = json.loads(subprocess.run(scorer, capture_output=True, check=True).stdout)["labels_accuracy"]
    assert json.loads(run("evaluate", gold, "--level", "2", "--json").stdout)["disrpt"]["accuracy"] == official
    assert f"{100 * official:.1f}" in run("evaluate", gold, "--level", "2").stdout


def test_copies_that_are_shuffled_into_other_documents_do_not_raise_the_score(corpus):
    rows = dsense.to_dataframe(corpus[:6])[["connective", "arg1", "arg2", "sense", "type"]].to_dict("records")
    in_runs = [row | {"doc": f"run {6 * at // len(rows)}"} for at, row in enumerate(rows)]
    dealt_out = [row | {"doc": f"hand {hand}"} for hand in range(6) for row in rows[hand::6]]
    once, twice = (
        dsense.cross_validate(dsense.from_records(given), type="implicit", folds=3).accuracy
        for given in (in_runs, in_runs + dealt_out)
    )
    assert twice < once + 0.1
