"""What a shared task needs: no answer leaks from the files, and the output can be scored."""

import json
import re
from pathlib import Path

import pytest

import dsense

ANSWERS = ("dir", "rel_type", "orig_label", "label")


@pytest.fixture
def rels(run, corpus):
    dsense.write(corpus[:2], "gold.rels")
    return "gold.rels"


def predictions(run, *arguments):
    records = map(json.loads, run("predict", *arguments, "--level", "3", "-o", "-").stdout.splitlines())
    return [(it.get("predicted"), it.get("confidence")) for it in records]


def rows(path, separator="\t"):
    return [line.split(separator) for line in Path(path).read_text("utf-8").splitlines()]


def save(path, table, separator="\t"):
    Path(path).write_text("".join(separator.join(row) + "\n" for row in table), "utf-8")


def fill(path, columns, value=lambda cell: "_"):
    header, *body = rows(path)
    filled = [[value(it) if name in columns else it for name, it in zip(header, row, strict=True)] for row in body]
    save(path, [header, *filled])


def test_erasing_the_answers_in_a_rels_file_changes_no_prediction(run, rels):
    dsense.train(dsense.read(rels), labels="disrpt", features="all").save("own.dsense")
    before = predictions(run, rels), predictions(run, rels, "--model", "own.dsense")
    assert len(set(before[1])) > 10
    fill(rels, ANSWERS)
    assert (predictions(run, rels), predictions(run, rels, "--model", "own.dsense")) == before


def test_erasing_senses_notes_and_inserted_connectives_in_xml_changes_no_prediction(run, corpus):
    dsense.write(corpus[0], "a.xml")
    bare = re.sub(r' (sense|note|inserted)="[^"]*"', "", Path("a.xml").read_text("utf-8"))
    hinted = bare.replace("<Relation ", '<Relation sense="Temporal" note="Temporal" inserted="sonra" ')
    hinted, implicit = re.subn(r'(type="IMPLICIT"[^>]*>\s*)<Conn ?/>', r"\1<Conn><Text>sonra</Text></Conn>", hinted)
    assert implicit
    before = predictions(run, "a.xml")
    for xml in (bare, hinted):
        Path("a.xml").write_text(xml, "utf-8")
        assert predictions(run, "a.xml") == before


def test_erasing_senses_and_inserted_connectives_in_pipe_files_and_tables_changes_no_prediction(run, corpus):
    dsense.write(corpus[0], "a.pipe")
    before, table = predictions(run, "a.pipe"), rows("a.pipe", "|")
    assert any(row[7] for row in table)
    save("a.pipe", [[*row[:7], *[""] * 6, *row[13:]] for row in table], "|")
    assert predictions(run, "a.pipe") == before

    implicit = [[word, "Kar yağdı", "Yollar kapandı", "Implicit"] for word in ("", "ama", "bu yüzden")]
    save("a.tsv", [["connective", "arg1", "arg2", "type"], *implicit])
    assert len(set(predictions(run, "a.tsv"))) == 1


def test_the_bundled_models_senses_are_spelt_as_the_scorer_expects(run, rels):
    assert "count them as wrong" in run("predict", rels, "-o", "out.rels").stderr
    assert "count them as wrong" not in run("predict", rels, "--level", "2", "-o", "out.rels").stderr
    right = [gold[-1] == found[-1] for gold, found in zip(rows(rels), rows("out.rels"), strict=True)]
    assert sum(right) > 0.4 * len(right)


def test_a_files_own_labels_keep_their_spelling_and_another_releases_are_pointed_out(run, rels):
    dsense.write(dsense.read(rels), "upper.rels")
    fill("upper.rels", ["label"], str.upper)
    dsense.train(dsense.read("upper.rels"), labels="disrpt", features="connective").save("own.dsense")
    run("predict", rels, "--model", "own.dsense", "-o", "out.rels")
    assert all(row[-1].isupper() for row in rows("out.rels")[1:])
    assert "another DISRPT release" in run("evaluate", rels, "--model", "own.dsense").stderr


def test_without_orig_label_a_label_that_is_a_sense_is_the_gold(run, rels):
    before = json.loads(run("evaluate", rels, "--json").stdout)["n"]
    fill(rels, ["orig_label"])
    assert json.loads(run("evaluate", rels, "--json").stdout)["n"] == before
    fill(rels, ["label"], lambda cell: "causal")
    assert "--labels disrpt" in run("train", rels, code=1).stderr


def test_predictions_for_masked_rows_come_with_the_way_to_restore_them(run, rels):
    Path("gold.conllu").unlink()
    fill(rels, ["unit1_txt", "unit2_txt"], lambda cell: "___ __")
    assert "process_underscores.py" in run("predict", rels, "-o", "out.rels").stderr
    assert len(rows("out.rels")) == len(rows(rels))
