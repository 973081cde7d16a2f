import csv
import io
import sys
from dataclasses import replace
from pathlib import Path

import openpyxl
import pytest

from dsense import formats
from dsense.core.document import Prediction, Span
from dsense.errors import FormatError

CLEAN = "connective,arg1,arg2,sense\nçünkü,Çıkmadık,yağış vardı,Contingency\n"
ROW = [("Explicit", ("Contingency",), "çünkü", "Çıkmadık", "yağış vardı")]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (CLEAN.replace(",", ";"), "cp1254"),
        (CLEAN.replace(",", "\t").replace("\n", "\r\n"), "utf-16"),
        (CLEAN.replace("\n", "\r"), "utf-8-sig"),
        ('Benim "tablom,,,\n,,,\n' + CLEAN.replace("\n", "\n,,,\n\n"), "utf-8"),
        ("SENSE; Arg 2;CONNECTİVE;Arg1;\nCONTİNGENCY;yağış vardı;çünkü;Çıkmadık;\n", "utf-8"),
    ],
)
@pytest.mark.parametrize("name", ["a.csv", "A.TSV", "a.txt"])
def test_a_table_reads_alike_however_it_was_saved(load, content, name, text, encoding):
    assert content(load(name, text, encoding)) == ROW


def test_json_arrays_and_standard_input(load, content, monkeypatch):
    record = '{"connective": "çünkü", "arg1": "Çıkmadık", "arg2": "yağış vardı", "sense": ["contingency"]}'
    assert content(load("a.json", f"[\n{record}\n]")) == ROW
    for text in (record, CLEAN):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(text.encode())))
        assert content(formats.read("-")) == ROW


def test_unquoted_tsv_may_begin_a_cell_with_a_quotation_mark(load, content):
    found = content(load("a.tsv", 'connective\targ1\targ2\nama\t"Dur!" dedi\tdurmadı\nve\t"Gel\tgit"\n'))
    assert [row[3] for row in found] == ['"Dur!" dedi', '"Gel']


def test_a_workbook_with_a_title_numbers_and_a_sheet_of_notes(caplog):
    book = openpyxl.Workbook()
    book.active.append(["Notlar"])
    sheet = book.create_sheet("Veri")
    for row in (["Başlık"], [], ["Doc", "Connective", "Arg1", "Arg2"], [7, "ve", 1990, "gitti"]):
        sheet.append(row)
    book.save("a.xlsx")
    [document] = formats.read("a.xlsx")
    assert (document.id, document.relations[0].line, document.text) == ("7", 4, "1990 ve gitti")
    assert "'Sheet'" in caplog.text


def test_a_last_column_without_a_heading_is_kept(load):
    [document] = load("a.csv", "connective,arg1,arg2,,\nve,a,b,unsure,\nve,c,d,,\n")
    assert [it.columns for it in document.relations] == [{"column_4": "unsure"}, {}]


def test_formulas_stay_text_in_spreadsheets():
    documents = formats.from_records([{"connective": "gelirken", "arg1": "=1+1", "arg2": "-2+3 gelirken", "n": -4}])
    formats.write(documents, "a.csv")
    formats.write(documents, "a.xlsx")
    [row] = csv.DictReader(Path("a.csv").read_text("utf-8-sig").splitlines())
    assert [row[name] for name in ("arg1", "arg2", "n", "connective_form")] == [
        "'=1+1",
        "'-2+3 gelirken",
        "-4",
        "'-ken",
    ]
    cell = openpyxl.load_workbook("a.xlsx").active["B2"]
    assert (cell.value, cell.data_type) == ("=1+1", "s")


def test_documents_types_and_cells_follow_the_rows(load):
    text = "doc,type,connective,arg1,arg2,sense\na,,ve,x,y,EXPANSION: list\nb,,,x,y,\na,implicit,çünkü,x,y,\na,,,,,\n"
    documents = load("t.csv", text)
    assert [document.id for document in documents] == ["a", "b", "a"]
    assert not documents[2].relations[0].connective
    assert documents[2].left_out == ((5, "without arguments"),)
    found = [(it["type"], it["connective"], it["sense"]) for it in formats.records(documents)]
    assert found == [("Explicit", "ve", "EXPANSION: list"), ("Implicit", "", ""), ("Implicit", "çünkü", "")]


def test_contradictory_spans_are_named_and_given_back(load, caplog):
    header = "connective,arg1,arg2,connective_spans,arg1_spans,arg2_spans\n"
    [document] = load("a.csv", header + "ve,gel,git,4..6,0..3,7..10\nve,koş,dur,4..6,0..3,7..10\n")
    assert document.extent == "rows"
    assert "line 3" in caplog.text
    assert [it["arg1_spans"] for it in formats.records([document])] == [[[0, 3]], [[0, 3]]]


def test_an_annotators_own_confidence_is_not_overwritten():
    [document] = formats.from_records([{"connective": "ve", "arg1": "a", "arg2": "b", "confidence": "high"}])
    predicted = replace(document.relations[0], prediction=Prediction("Expansion", 0.9))
    [record] = formats.records([replace(document, relations=(predicted,))])
    assert (record["annotated_confidence"], record["confidence"]) == ("high", 0.9)


@pytest.mark.parametrize(
    ("name", "text", "line", "cause"),
    [
        ("a.csv", "", 1, "is empty"),
        ("a.csv", "ve,a,b\n", 1, "no header"),
        ("a.csv", "arg1,arg2\na,b\n", 1, "no connective"),
        ("a.csv", "connective,arg1,arg2,ARG1\n", 1, "two columns"),
        ("a.csv", CLEAN + "ve,a, b,c,d\n", 3, "5 cells"),
        ("a.csv", CLEAN + 've,"a,b\n', 3, "quotation mark"),
        ("a.csv", "type,arg1,arg2\nOpen,a,b\n", 2, "'Open' is unknown"),
        ("a.jsonl", '\n{"arg1": ', 2, "not JSON"),
        ("a.jsonl", "3", 1, "not a JSON object"),
        ("a.jsonl", '{"connective": "", "arg1": "\\ud800", "arg2": "b"}', 1, "surrogate"),
        ("a.xlsx", CLEAN, None, "not an .xlsx"),
    ],
)
def test_a_bad_table_is_named_with_its_line(load, name, text, line, cause):
    with pytest.raises(FormatError, match=cause) as caught:
        load(name, text)
    assert (caught.value.file, caught.value.line) == (name, line)


def test_every_record_becomes_a_relation_or_an_error():
    with pytest.raises(FormatError, match="line 2: the record is without arguments"):
        formats.from_records([{"connective": "", "arg1": it, "arg2": it} for it in ("a", float("nan"))])


def trimmed_by_a_spreadsheet(document, edit=str.strip):
    formats.write([document], "draft.csv")
    rows = [list(map(edit, row)) for row in csv.reader(Path("draft.csv").read_text("utf-8-sig").splitlines())]
    with Path("saved.csv").open("w", encoding="utf-8", newline="") as stream:
        csv.writer(stream).writerows(rows)
    return formats.read("saved.csv")[0]


@pytest.mark.parametrize(
    ("number", "role", "before", "after"), [(0, "arg1", 0, 1), (0, "arg2", 1, 0), (1, "arg1", 1, 0), (1, "arg2", 1, 1)]
)
def test_a_cell_that_lost_its_outer_blanks_keeps_its_offsets(story, number, role, before, after):
    relations = list(story.relations)
    span = getattr(relations[number], role)
    relations[number] = replace(relations[number], **{role: Span(((span.start - before, span.end + after),))})
    found = trimmed_by_a_spreadsheet(replace(story, relations=tuple(relations)))
    assert [it.spans for it in found.relations] == [it.spans for it in relations]
    assert [found.texts(it) for it in found.relations] == [story.texts(it) for it in relations]


def test_a_cell_that_lost_a_word_does_not_keep_its_offsets(story, caplog):
    assert trimmed_by_a_spreadsheet(story, lambda cell: cell.replace("geç ", "")).extent == "rows"
    assert "miss their text" in caplog.text
