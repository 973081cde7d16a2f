import csv
import json
import os
import subprocess
import sys
import time
from pathlib import Path

import pytest

TABLE = "connective,arg1,arg2,sense,note\nama,Aradım,bulamadım,Temporal,ilk\nçünkü,Çıkmadık,kar vardı,,ikinci\n"


@pytest.fixture
def table(run):
    Path("rows.csv").write_text(TABLE, "utf-8")
    return "rows.csv"


def test_train_evaluate_predict(run, annotations, table):
    texts = sorted(annotations.glob("00000?01.xml"))
    trained = run("train", *texts[:4], "-o", "m.dsense")
    assert "commonest sense per connective" in trained.stdout
    assert Path("m.dsense.html").exists()

    scores = json.loads(run("evaluate", texts[4], "--model", "m.dsense", "--level", "2", "--json").stdout)
    assert {"n", "accuracy", "micro_f1", "macro_f1", "per_class", "baseline", "signature"} <= set(scores)
    assert 0.5 < scores["accuracy"] <= 1

    run("predict", table, "--model", "m.dsense", "-o", "out.csv")
    with Path("out.csv").open(encoding="utf-8-sig") as stream:
        rows = [(row["sense"], row["note"], row["predicted"]) for row in csv.DictReader(stream)]
    assert rows == [("Temporal", "ilk", "Comparison"), ("", "ikinci", "Contingency")]


def test_training_again_keeps_the_earlier_model(run):
    Path("rows.csv").write_text("connective,arg1,arg2,sense\n" + "ama,a,b,Comparison\nve,a,b,Expansion\n" * 5, "utf-8")
    run("train", "rows.csv")
    run("train", "rows.csv")
    assert sorted(path.name for path in Path("models").glob("*.dsense")) == ["rows-2.dsense", "rows.dsense"]


def test_ablate_prints_json(run, annotations):
    texts = sorted(annotations.glob("00000?01.xml"))
    rows = json.loads(run("ablate", *texts, "--features", "connective,lexicon", "--json").stdout)["rows"]
    assert [row["features"] for row in rows] == [["connective"], ["connective", "lexicon"], ["lexicon"]]
    assert [row["p_value"] is None for row in rows] == [True, False, False]


def test_predict_reads_standard_input_and_explains(run):
    assert "the connective is “ama”" in run("predict", "-", "--explain", stdin=TABLE).stdout


def test_features_and_analyze(run, table):
    assert json.loads(run("features", table).stdout.splitlines()[0])["Polarity2"] == "Negative"
    assert "\tuyumadı\tuyu\tVERB\t" in run("analyze", "Yorgundu ama uyumadı.").stdout


@pytest.mark.parametrize(
    ("arguments", "code", "message"),
    [
        (["train", "rows.csv"], 1, "one"),
        (["train", "same.csv"], 1, "only one class"),
        (["train", "bare.csv"], 1, "no usable relation (1 unlabelled)"),
        (["train", "same.csv", "-o", "same.csv"], 1, "never replaced"),
        (["train", "rows.csv", "--features", "colour"], 2, "unknown feature group 'colour'"),
        (["predict", "rows.csv", "-o", "rows.csv"], 1, "never replaced"),
        (["predict", "rows.csv", "--model", "rows.csv"], 1, "not a dsense model"),
        (["predict", "rows.csv", "--model", "absent.dsense"], 1, "absent.dsense"),
        (["predict", "rows.csv", "--lang", "en"], 2, "the model is for 'tr'"),
        (["train", "-o", "rows.csv", "same.csv"], 1, "not a dsense model"),
        (["analyze", "Geldi.", "-o", "words.csv"], 2, "end the name in .conllu"),
        (["predict", "absent.csv"], 1, "absent.csv"),
        (["analyze", "my notes.txt"], 1, "my notes.txt"),
        (["evaluate", "rows.csv", "--type", "implicit"], 1, "no usable relation"),
        (["evaluate", "rows.csv", "--level", "4"], 2, "--level"),
    ],
)
def test_mistakes_get_their_own_message(run, table, arguments, code, message):
    Path("same.csv").write_text("connective,arg1,arg2,sense\n" + "ve,a,b,Expansion\n" * 6, "utf-8")
    Path("bare.csv").write_text("connective,arg1,arg2\nve,a,b\n", "utf-8")
    assert message in run(*arguments, code=code).stderr
    assert Path(table).read_text("utf-8") == TABLE


@pytest.mark.parametrize("arguments", [["--help"], ["predict", "rows.csv"], ["parse", "Çalıştı ama kazanamadı."]])
def test_quick_commands_import_nothing_heavy_and_print_in_any_locale(table, tmp_path, arguments):
    bare = {"LC_ALL": "C", "PYTHONIOENCODING": "cp437", "HOME": str(tmp_path)}
    command = [sys.executable, "-X", "importtime", "-m", "dsense", *arguments]
    done = subprocess.run(command, env=os.environ | bare, capture_output=True, encoding="utf-8", check=True)
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "dsense.cli" in imported
    assert not imported & {"sklearn", "scipy", "pandas", "rich", "openpyxl", "jinja2", "joblib"}
    assert "ı" in done.stdout


def test_every_record_of_a_prediction_has_its_fields(run):
    table = "connective,arg1,arg2,type,confidence\n,Ev eskiydi,Çatısı akardı,EntRel,2\nama,Aradım,bulamadım,,3\n"
    first, second = map(json.loads, run("predict", "-", "-o", "-", stdin=table).stdout.splitlines())
    assert (first["predicted"], first["confidence"], second["predicted"]) == (None, None, "Comparison")
    assert (first["annotated_confidence"], second["annotated_confidence"]) == ("2", "3")


def test_a_report_to_standard_output_is_the_usual_result(run, table):
    assert json.loads(run("evaluate", table, "--json", "-o", "-").stdout)["n"] == 1


def test_text_that_only_begins_like_json_is_text(run):
    assert "[ama]" in run("parse", "-", stdin='{"Gel"} yazdım ama gelmedi.').stdout


@pytest.mark.skipif(os.name != "posix", reason="needs named pipes")
def test_an_output_that_is_no_file_is_not_replaced_by_one(run, table):
    os.mkfifo("out.csv")
    assert "not a file" in run("convert", table, "-o", "out.csv", code=1).stderr
    assert Path("out.csv").is_fifo()


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_a_full_disk_is_named_without_a_traceback(table):
    with Path("/dev/full").open("w") as full:
        command = [sys.executable, "-m", "dsense", "convert", table, "-o", "-"]
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True, check=False)
    assert done.returncode
    assert "Error: " in done.stderr
    assert "Traceback" not in done.stderr


@pytest.mark.skipif(os.name != "posix", reason="needs SIGTERM")
def test_a_terminated_run_leaves_the_old_output_and_no_draft(run, annotations):
    Path("out.jsonl").write_text("old")
    with subprocess.Popen([sys.executable, "-m", "dsense", "parse", annotations, "-o", "out.jsonl"]) as process:
        while process.poll() is None and not any(path.stat().st_size for path in Path().glob(".*.part")):
            time.sleep(0.02)
        process.terminate()
    assert {path.name: path.read_text() for path in Path().iterdir()} == {"out.jsonl": "old"}


def test_a_file_without_relations_is_pointed_out(run):
    Path("a.xml").write_text("<Document/>")
    assert "no marked relations" in run("predict", "a.xml").stderr
