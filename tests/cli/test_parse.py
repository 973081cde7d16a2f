import json
from pathlib import Path

import pytest

import dsense

TEXT = "Otobüsü kaçırdım ama üzülmedim. Eve yürürken kar başladı.\n"


def test_a_quoted_sentence_is_shown_for_reading(run):
    shown = run("parse", "Yorgundu ama uyumadı.").stdout
    assert "[ama]" in shown
    assert "Comparison" in shown


def test_standard_input_to_json_lines(run):
    records = [json.loads(line) for line in run("parse", "-", "-o", "-", stdin=TEXT).stdout.splitlines()]
    assert [it["connective_form"] for it in records] == ["ama", "-ken"]


@pytest.mark.parametrize("output", ["out.xml", "out.pipe", "out.csv", "out.jsonl"])
def test_the_output_can_be_read_back(run, output):
    Path("text.txt").write_text(TEXT, "utf-8")
    run("parse", "text.txt", "-o", output)
    (document,) = dsense.read(output)
    assert [it.connective.text(document.text) for it in document.relations] == ["ama", "yürürken"]


@pytest.mark.parametrize("suffix", ["conllu", "tok"])
def test_marks_replace_those_on_the_given_tokens(run, suffix):
    words = {"Tuz": "O", "ve": "B-conn", "biber": "O", "önem": "O", "liydi": "O", "ama": "O", "bitti": "O", ".": "O"}
    rows = [
        f"{number}\t{form}\t_\t_\t_\t_\t_\t_\t_\tConn={mark}" for number, (form, mark) in enumerate(words.items(), 1)
    ]
    rows.insert(3, "4-5\tönemliydi" + "\t_" * 8)
    given = "\n".join(["# newdoc id = d", *rows, "", ""])
    Path(f"in.{suffix}").write_text(given, "utf-8")
    run("parse", f"in.{suffix}", "-o", f"out.{suffix}")
    blanks = "\t_" * 7
    expected = given.replace("B-conn", "O").replace(f"ama{blanks}\tConn=O", f"ama{blanks}\tConn=B-conn")
    assert Path(f"out.{suffix}").read_text("utf-8") == expected


def test_a_missing_file_leaves_no_output(run):
    Path("text.txt").write_text(TEXT, "utf-8")
    assert "missing.txt" in run("parse", "text.txt", "missing.txt", "-o", "out.jsonl", code=1).stderr
    assert not Path("out.jsonl").exists()


def test_evaluate_shows_the_stages(run, annotations):
    assert "end to end, partial" in run("evaluate", annotations / "00000101.xml").stdout
