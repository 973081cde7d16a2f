"""Files as people really have them: each gives the right result, or an error that names the cause."""

import json
import shutil
from dataclasses import replace
from pathlib import Path

import openpyxl
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import dsense

AWKWARD = Path(__file__).parent.parent / "fixtures" / "awkward"


@pytest.fixture(autouse=True)
def awkward_files(in_empty_folder, run):
    shutil.copytree(AWKWARD, ".", dirs_exist_ok=True)


def column(name, path, **options):
    return list(dsense.to_dataframe(dsense.read(path, **options))[name])


@pytest.mark.parametrize(
    ("path", "line", "cause"),
    [
        ("pipe-raw-text-edited/a.pipe", 1, "probably edited"),
        ("offsets-that-count-cr/a.pipe", 1, "count the CR"),
        ("offsets-that-count-cr/a.xml", 1, "count the CR"),
        ("offsets-in-utf16/a.pipe", 1, "UTF-16"),
        ("offsets-in-utf16/a.xml", 1, "UTF-16"),
        ("merged-doc-and-uncached-formula.xlsx", 4, "'=C2' in C4 has no saved result"),
        ("unquoted-comma-shifts-into-sense.csv", 2, "'konuşmadı' is its sense"),
        ("mojibake-utf8-as-1252.txt", 1, "Windows code page"),
        ("pdtb2.pipe", 1, "PDTB-2's 48 columns"),
        ("pdtb2-silent.pipe", 1, "PDTB-2's 48 columns"),
        ("conll16-relations.json", 1, "CoNLL-2016"),
    ],
)
def test_what_cannot_be_read_rightly_is_refused_with_its_cause(path, line, cause):
    with pytest.raises(dsense.FormatError, match=cause) as caught:
        dsense.read(path, plain=True)
    assert caught.value.line == line


def test_a_document_named_once_or_in_a_merged_cell_has_all_its_rows():
    assert column("doc", "doc-first-row-only.csv") == ["A", "A", "B", "B"]
    book = openpyxl.load_workbook("merged-doc-and-uncached-formula.xlsx")
    book.active["C4"] = "Geldi"
    book.active.merge_cells("B3:B4")
    book.save("merged.xlsx")
    assert column("doc", "merged.xlsx") == ["A", "A", "B"]
    assert column("connective", "merged.xlsx") == ["ama", "ve", "ve"]


def test_a_hidden_sheet_is_passed_over(caplog):
    assert column("arg1", "hidden-sheet.xlsx") == ["Geldi"]
    assert "'eski' is hidden" in caplog.text


def test_placeholders_are_no_senses():
    with Path("placeholder-senses.csv").open("a", encoding="utf-8") as stream:
        stream.write("ve,Yedi,içti,#N/A\n")
    result = dsense.evaluate(dsense.load(), dsense.read("placeholder-senses.csv"))
    assert (result.n, result.provenance.left_out) == (1, {"unlabelled": 4})


def test_stray_quotation_marks_swallow_no_row():
    assert column("arg1", "tsv-quote-swallows-row.tsv") == ['"Geldim', "Gitti", "Oturdu"]
    Path("a.csv").write_text(Path("tsv-quote-swallows-row.tsv").read_text("utf-8").replace("\t", ","), "utf-8")
    with pytest.raises(dsense.FormatError, match="line 2: a quotation mark"):
        dsense.read("a.csv")


@pytest.mark.parametrize("format", ["csv", "xlsx", "jsonl", "xml", "pipe", "rels"])
def test_types_are_written_back_as_they_were(format):
    with Path("types-rewritten.csv").open("a", encoding="utf-8") as stream:
        stream.write(
            ",Ev eskiydi.,Çatısı akıyordu.,EntRel\nbu yüzden,Yoruldu,yattı,Explicit\n,Geldi.,Hava açtı.,NoRel\n"
        )
    dsense.write(dsense.read("types-rewritten.csv"), f"x.{format}")
    assert column("type", f"x.{format}") == ["Hypophora", "AltLexC", "EntRel", "Explicit", "NoRel"]
    assert column("arg2", f"x.{format}") == column("arg2", "types-rewritten.csv")


def test_disrpt_files_with_nine_columns_or_without_spaces_are_sound():
    assert column("arg2", "nine-columns.rels", lang="en") == ["we left"]
    assert dsense.check("thai.rels", lang="THA", disputes=False).problems == []


def test_hypophora_is_spelt_as_the_scorer_wants(run):
    Path("a.txt").write_text("Peki neden vazgeçtik? Paramız bitmişti.", "utf-8")
    run("parse", "a.txt", "--level", "2", "-o", "x.rels")
    assert Path("x.rels").read_text("utf-8").split()[-1] == "hypophora"


def test_two_files_never_share_a_document(run):
    for folder, text in (("texts/x", "Geldi ama kalmadı."), ("texts/y", "Aradım ama bulamadım.")):
        Path(folder).mkdir(parents=True)
        Path(folder, "a.txt").write_text(text, "utf-8")
    for inputs in (["texts"], ["texts/x", "texts/y"], ["texts/x/a.txt", "texts/y/a.txt"]):
        lines = run("parse", *inputs, "-o", "-").stdout.splitlines()
        assert [json.loads(line)["doc"] for line in lines] == ["x/a", "y/a"]
    run("parse", "texts", "-o", "drafts")
    assert column("doc", "drafts") == ["x/a", "y/a"]
    shutil.copy("doc-first-row-only.csv", "copy.csv")
    assert len(set(column("doc", ["doc-first-row-only.csv", "copy.csv"]))) == 4


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=15)
@given(st.floats(0, 0.9), st.sampled_from(["a ", "çok ", "gerçekten "]))
def test_a_word_inserted_anywhere_is_noticed_where_it_is(corpus, share, word):
    document = replace(corpus[0], sources=())
    dsense.write(document, "edited.pipe", force=True)
    at = document.text.index(" ", int(share * len(document.text))) + 1
    Path("edited.txt").write_text(document.text[:at] + word + document.text[at:], "utf-8")
    with pytest.raises(dsense.FormatError, match="probably edited") as caught:
        dsense.read("edited.pipe")
    first = next(line for line, it in enumerate(document.relations, 1) if max(it.arg1.end, it.arg2.end) > at)
    assert first <= caught.value.line <= first + 2


def test_a_shift_that_a_bom_would_only_partly_undo_is_no_repair(corpus):
    dsense.write(corpus[0], "a.pipe")
    text = corpus[0].text
    Path("a.txt").write_text(text[:400] + text[401:], "utf-8")
    with pytest.raises(dsense.FormatError, match="probably edited"):
        dsense.read("a.pipe")


def test_the_talks_fit_their_texts_in_every_language(outside):
    problems = []
    assert len(dsense.read(outside / "ted-mdb", problems=problems)) >= 14
    assert [it for it in problems if "offsets" in it.cause] == []


def test_a_users_own_lower_case_sense_is_read_with_a_note(caplog):
    rows = "ama,Geldi,kalmadı,Comparison\nve,Aldı,okudu,Expansion\nyani,Bitti,gitti,other\n"
    Path("a.csv").write_text(f"connective,arg1,arg2,sense\n{rows}", "utf-8")
    assert column("sense", "a.csv") == ["Comparison", "Expansion", "other"]
    assert "line 4: 'other' is read as a sense" in caplog.text


def test_a_cell_of_two_lines_with_many_commas_is_one_cell():
    cell = "elma, armut, ayva\nnar, incir, üzüm yoktu"
    Path("a.csv").write_text(f'connective,arg1,arg2,sense,note\nama,Geldi,"{cell}",Comparison,x\n', "utf-8")
    assert column("arg2", "a.csv") == [cell]


@pytest.mark.parametrize("row", [["#NAME?", "Uyudu", "okurken"], ["ama", "#REF!", "kalmadı"]])
def test_a_failed_formula_is_no_text(row):
    book = openpyxl.Workbook()
    book.active.append(["connective", "arg1", "arg2"])
    book.active.append(row)
    book.save("a.xlsx")
    with pytest.raises(dsense.FormatError, match=r"line 2: .* is the spreadsheet error #"):
        dsense.read("a.xlsx")


def test_a_suffix_may_be_marked_alone_though_others_follow_it():
    Path("a.txt").write_text("Erken çıksak yetişiriz. Sen gelsen seviniriz.", "utf-8")
    row = "Explicit|{}|||||||Contingency.Condition||||||{}||||||{}" + "|" * 13 + "\n"
    Path("a.pipe").write_text(row.format("9..11", "13..22", "0..12") + row.format("31..33", "35..44", "24..34"))
    assert column("connective", "a.pipe") == ["sa", "se"]


def test_a_character_deleted_within_the_first_span_is_no_lost_bom(corpus):
    dsense.write(corpus[0], "a.pipe")
    text, at = corpus[0].text, min(it.arg2.start for it in corpus[0].relations) + 3
    Path("a.txt").write_text(text[:at] + text[at + 1 :], "utf-8")
    with pytest.raises(dsense.FormatError, match="probably edited"):
        dsense.read("a.pipe")


def test_sentence_ids_differ_where_names_differ_only_in_a_blank(run):
    for name in ("a b.txt", "a_b.txt"):
        Path(name).write_text("Geldi.", "utf-8")
    run("analyze", "a b.txt", "a_b.txt", "-o", "out.conllu")
    assert len({it for it in Path("out.conllu").read_text("utf-8").splitlines() if "sent_id" in it}) == 2
