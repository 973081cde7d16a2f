"""A `label` column is senses, DISRPT's label or a column of the user's own, and each is treated as what it is."""

import csv
import json
from pathlib import Path

import pytest

import dsense

SENSES, MOODS = ("Comparison.Contrast", "expansion"), ("neg", "pos")
NOTE = "is not read as senses"


def table(labels, heading="label"):
    rows = [
        f"ama,Aradım {n},bulamadım,{labels[0]}\nve,Geldi {n},oturdu,{labels[1]}\n" for n in ("dün", "yine", "hep", "az")
    ]
    Path("rows.csv").write_text(f"connective,arg1,arg2,{heading}\n" + "".join(rows), "utf-8")
    return "rows.csv"


def counts(*arguments, **options):
    return {(it["sense"], it["n"]) for it in dsense.count(*arguments, **options).rows}


def first_row(name, **dialect):
    return next(csv.DictReader(Path(name).read_text("utf-8-sig").splitlines(), **dialect))


@pytest.mark.parametrize("heading", ["label", "Label"])
def test_labels_that_are_senses_stand_in_for_a_missing_sense_column(run, heading):
    assert counts(table(SENSES, heading)) == {("Comparison", 4), ("Expansion", 4)}
    assert NOTE not in run("train", "rows.csv", "-o", "m.dsense").stderr
    run("predict", "rows.csv", "--model", "m.dsense", "-o", "out.csv")
    row = first_row("out.csv")
    assert (row["sense"], row[heading], row["predicted"]) == (SENSES[0], SENSES[0], "Comparison")


def test_a_list_of_labels_is_several_senses():
    [document] = dsense.from_records([{"connective": "ve", "arg1": "a", "arg2": "b", "label": list(SENSES)}])
    assert document.relations[0].senses == ("Comparison.Contrast", "Expansion")


def test_other_labels_are_no_senses_and_a_note_gives_the_remedy(run):
    assert counts(table(MOODS)) == {("(unlabelled)", 4)}
    assert "make it the `sense` column" in run("train", "rows.csv", code=1).stderr


def test_other_labels_are_learned_and_scored_when_asked_for(run):
    run("train", table(MOODS), "--labels", "disrpt", "-o", "m.dsense")
    for system in ("m.dsense", "rows.csv"):
        scores = json.loads(run("evaluate", "rows.csv", "--model", system, "--labels", "disrpt", "--json").stdout)
        assert (set(scores["per_class"]), scores["accuracy"]) == (set(MOODS), 1)
    assert dsense.check("rows.csv", labels="disrpt", disputes=False).senses == {"neg": 4, "pos": 4}


@pytest.mark.parametrize("output", ["out.csv", "out.jsonl", "out.xlsx", "out.xml", "out.pipe"])
@pytest.mark.parametrize("label", ["neg", "comparison"])
def test_a_text_s_label_does_not_make_its_predictions_gold(output, label):
    dsense.write(dsense.load().parse([{"text": "Aradım ama bulamadım.", "label": label}], text_column="text"), output)
    [[relation]] = [it.relations for it in dsense.read(output)]
    assert (relation.is_guess, relation.columns["label"]) == (True, label)


def test_a_rels_file_keeps_a_user_s_label_beside_its_own(run):
    run("predict", table(MOODS), "-o", "out.rels")
    row = first_row("out.rels", delimiter="\t")
    assert (row["annotated_label"], row["label"]) == ("neg", "Comparison")


def test_disrpt_s_label_stays_gold_in_a_table(run):
    Path("a.rels").write_text("doc\tunit1_toks\tunit2_toks\tunit1_txt\tunit2_txt\tlabel\na\t1\t2\tx\ty\tcausal\n")
    run("convert", "a.rels", "-o", "a.csv")
    assert dsense.read("a.csv")[0].relations[0].label == "causal"


def test_a_table_of_texts_is_sent_to_parse(run):
    Path("texts.csv").write_text("text,label\nAradım ama bulamadım.,neg\n", "utf-8")
    assert "use `dsense parse` with --text-column" in run("predict", "texts.csv", code=1).stderr
