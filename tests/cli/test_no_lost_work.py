"""Nothing that a person made is replaced, and an output is whole or absent."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import openpyxl
import pytest

import dsense

AWKWARD = Path(__file__).parent.parent / "fixtures" / "awkward"
FORMATS = ["xml", "pipe", "csv", "tsv", "jsonl", "xlsx", "rels", "conllu"]
posix_only = pytest.mark.skipif(sys.platform != "linux", reason="needs a shell and /dev/full")


@pytest.fixture(autouse=True)
def inputs(run):
    Path("a.txt").write_text("Yorgundu ama uyumadı. Geldi ve oturdu.", "utf-8")
    Path("b.txt").write_text("Gitmedi çünkü hastaydı.", "utf-8")
    Path("gold.csv").write_text("connective,arg1,arg2,sense\nama,Geldi,kalmadı,Comparison\n", "utf-8")


def snapshot():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


def refused_until_forced(run, *arguments):
    before = snapshot()
    assert "--force" in run(*arguments, code=1).stderr
    assert snapshot() == before
    run(*arguments, "--force")
    assert snapshot() != before


def shell(line):
    return subprocess.run(["sh", "-c", f'"{sys.executable}" -m dsense {line}'], capture_output=True, encoding="utf-8")


@pytest.mark.parametrize(
    ("folder", "arguments"),
    [
        ("parse-overwrites-annotations", ["texts", "-o", "corpus"]),
        ("reparse-destroys-corrections", ["a.txt", "-o", "a.xml"]),
    ],
)
def test_annotations_and_corrections_outlive_parsing(run, folder, arguments):
    shutil.copytree(AWKWARD / folder, ".", dirs_exist_ok=True)
    refused_until_forced(run, "parse", *arguments)


@pytest.mark.parametrize("format", FORMATS)
def test_an_untouched_output_is_replaced(run, format):
    run("parse", "a.txt", "-o", f"out.{format}")
    run("parse", "b.txt", "-o", f"out.{format}")
    assert "hastaydı" in dsense.read(f"out.{format}")[0].text


@pytest.mark.parametrize("format", ["xml", "pipe", "csv", "jsonl"])
def test_a_copy_of_an_untouched_draft_is_replaced_too(run, format):
    run("parse", "a.txt", "-o", f"out.{format}")
    os.utime(f"out.{format}", (1, 1))
    run("parse", "a.txt", "--level", "2", "-o", f"out.{format}")
    assert dsense.read(f"out.{format}")[0].relations[0].prediction.sense == "Comparison.Concession"


@pytest.mark.parametrize(
    ("format", "edit"),
    [
        ("jsonl", lambda text: text.replace('"sense": ""', '"sense": "Temporal"', 1)),
        ("jsonl", lambda text: text.replace('"predicted": "Expansion"', '"predicted": "Temporal"')),
        ("jsonl", lambda text: text.replace('"doc"', '"remark": "look again", "doc"', 1)),
        ("csv", lambda text: "".join(text.splitlines(keepends=True)[:-1])),
        ("pipe", lambda text: text.splitlines(keepends=True)[0]),
        ("xml", lambda text: text.replace("<Mod/>", "<Mod/><!-- ask Ece -->", 1)),
        ("xml", lambda text: text.replace("<Document>", '<Document annotator="Ece">')),
        ("pipe", lambda text: text.replace("|Wr|Comm|", "|Ot|PAtt|", 1)),
        ("csv", lambda text: text.replace(",a,", ",news,")),
        ("tsv", lambda text: "Checked as far as row 1\n" + text),
        ("conllu", lambda text: text.replace("Conn=O", "Conn=B-conn", 1)),
    ],
)
def test_any_edit_is_kept(run, format, edit):
    path = Path(f"out.{format}")
    run("parse", "a.txt", "-o", path)
    path.write_text(edit(path.read_text("utf-8")), "utf-8")
    refused_until_forced(run, "parse", "a.txt", "-o", path)


def test_an_edited_workbook_is_kept(run):
    run("parse", "a.txt", "-o", "out.xlsx")
    book = openpyxl.load_workbook("out.xlsx")
    book.create_sheet("notes").append(["ask Ece"])
    book.save("out.xlsx")
    refused_until_forced(run, "parse", "a.txt", "-o", "out.xlsx")


def test_gold_gives_way_only_to_an_output_that_keeps_it_or_to_its_own_next_version(run):
    shutil.copy("gold.csv", "out.csv")
    run("predict", "gold.csv", "-o", "out.csv")
    Path("gold.csv").write_text("connective,arg1,arg2,sense\nama,Geldi,kalmadı,Temporal\n", "utf-8")
    run("predict", "gold.csv", "-o", "out.csv")
    refused_until_forced(run, "parse", "a.txt", "-o", "out.csv")


@pytest.mark.parametrize(
    "arguments",
    [
        ["evaluate", "gold.csv", "-o", "paper.tex"],
        ["view", "a.txt", "-o", "index.html"],
        ["resolve", "Ece geldi. Onu gördüm.", "-o", "notes.jsonl"],
        ["analyze", "a.txt", "-o", "trees.conllu"],
        ["features", "gold.csv", "-o", "mine.csv"],
    ],
)
def test_every_writer_keeps_a_persons_file(run, arguments):
    Path(arguments[-1]).write_text("months of work")
    refused_until_forced(run, *arguments)


def test_a_read_only_file_is_kept_and_an_input_even_with_force(run):
    run("parse", "a.txt", "-o", "out.csv")
    Path("out.csv").chmod(0o444)
    refused_until_forced(run, "parse", "b.txt", "-o", "out.csv")
    assert "never replaced" in run("predict", "gold.csv", "-o", "gold.csv", "--force", code=1).stderr


@posix_only
def test_the_file_behind_standard_input_is_kept():
    before = snapshot()
    assert "is an input" in shell("predict - -o gold.csv < gold.csv").stderr
    assert snapshot() == before


@posix_only
def test_the_report_is_written_even_if_nobody_reads_the_output():
    shell("evaluate gold.csv -o report.md | true")
    assert "Comparison" in Path("report.md").read_text("utf-8")


@posix_only
@pytest.mark.parametrize("line", ["parse - <&-", "parse a.txt >&-", "parse a.txt -o - >/dev/full", "--help >/dev/full"])
def test_a_closed_or_full_stream_is_an_error_without_a_traceback(line):
    done = shell(line)
    assert (done.returncode, len(done.stderr.splitlines())) == (1, 1)
    assert done.stderr.startswith("Error: ")


def test_an_interrupted_folder_is_absent(corpus):
    def interrupted():
        yield from corpus[:3]
        raise KeyboardInterrupt

    before = set(Path().rglob("*"))
    with pytest.raises(KeyboardInterrupt):
        dsense.formats.write(interrupted(), "deep/corpus")
    assert set(Path().rglob("*")) == before


def test_a_reused_report_folder_keeps_nothing_of_the_earlier_run_but_a_persons_files(corpus):
    dsense.write_report(dsense.ablate(corpus[:3], features="connective,tam", folds=2), "out")
    Path("out/tables/notes.txt").write_text("mine")
    dsense.write_report(dsense.cross_validate(corpus[:3], folds=2), "out")
    assert list(Path("out").rglob("ablation*")) == []
    assert Path("out/tables/notes.txt").read_text() == "mine"


@pytest.mark.parametrize(
    ("format", "was", "now"), [("pipe", "Implicit|", "Hypophora|"), ("xml", "IMPLICIT", "HYPOPHORA")]
)
def test_a_corrected_subtype_is_kept(run, format, was, now):
    path = Path(f"out.{format}")
    run("parse", "a.txt", "--implicit", "-o", path)
    path.write_text(path.read_text("utf-8").replace(was, now), "utf-8")
    refused_until_forced(run, "parse", "a.txt", "--implicit", "-o", path)


@pytest.mark.parametrize("edit", [("EXPLICIT", "ALTLEX"), (">dün<", ">bugün<")])
def test_an_edit_to_predicted_xml_without_senses_is_kept(run, edit):
    Path("bare.csv").write_text("connective,arg1,arg2\nama,Geldi,kalmadı\n", "utf-8")
    run("convert", "bare.csv", "-o", "bare.xml")
    Path("bare.xml").write_text(Path("bare.xml").read_text("utf-8").replace("<Mod/>", "<Mod>dün</Mod>"), "utf-8")
    run("predict", "bare.xml", "-o", "out.xml")
    Path("out.xml").write_text(Path("out.xml").read_text("utf-8").replace(*edit), "utf-8")
    refused_until_forced(run, "predict", "bare.xml", "-o", "out.xml")


def test_a_row_deleted_from_a_draft_of_format_1_stays_deleted(run):
    run("parse", "a.txt", "-o", "out.pipe")
    rows = re.sub(r"dsense_draft=\w+&", "", Path("out.pipe").read_text("utf-8")).splitlines(keepends=True)
    Path("out.pipe").write_text("".join(rows), "utf-8")
    run("parse", "a.txt", "-o", "out.pipe")
    Path("out.pipe").write_text(rows[0], "utf-8")
    refused_until_forced(run, "parse", "a.txt", "-o", "out.pipe")


def test_a_raw_text_that_other_annotations_point_into_is_kept(run):
    run("parse", "a.txt", "-o", "out.xml")
    run("convert", "out.xml", "-o", "out.pipe")
    Path("out.pipe").write_text(Path("out.pipe").read_text("utf-8").replace("|Expansion|", "|Temporal|"), "utf-8")
    run("parse", "a.txt", "-o", "out.xml")
    refused_until_forced(run, "parse", "b.txt", "-o", "out.xml")
