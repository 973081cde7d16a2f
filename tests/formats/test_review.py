"""A draft that is corrected in a workbook, and what becomes of its verdicts in each format."""

import json
import pickle
import tempfile
from dataclasses import replace
from pathlib import Path

import openpyxl
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import dsense
from dsense import formats
from dsense.core.document import PROPOSED, Document, Prediction, Relation, Span
from dsense.errors import FormatError
from dsense.formats import review

TEXT = (
    "😀 Hava çok soğuktu ama biz yine denize girdik. Ali ve Ece geldi.\n"
    "Ankara’da kaldık ve gezdik. Eve gelirken ıslandık. Kapı açıldı ve ışık söndü."
)
VERDICT = "dsense_verdict"


def at(words, after=""):
    start = TEXT.index(words, TEXT.index(after))
    return Span(((start, start + len(words)),))


def guess(connective, arg1, arg2, sense):
    return Relation("Explicit", at(connective, arg1), at(arg1), at(arg2), prediction=Prediction(sense, 0.8))


DRAFT = Document(
    "0012",
    TEXT,
    (
        guess("ama", "Hava çok soğuktu", "biz yine denize girdik", "Comparison"),
        guess("ve", "Ali", "Ece geldi", "Expansion"),
        guess("ve", "Ankara’da kaldık", "gezdik", "Expansion"),
        Relation("EntRel", Span(), at("gezdik"), at("Eve gelirken ıslandık")),
        replace(guess("gelirken", "Eve gelirken", "Eve gelirken", "Temporal"), arg1=at("ıslandık")),
    ),
)


def corrected(edits, documents=(DRAFT,), name="draft.xlsx"):
    """Writes a draft, types `edits` into its rows, which count from 0, and reads it."""
    formats.write(documents, name, force=True)
    book = openpyxl.load_workbook(name)
    header = [cell.value for cell in book.active[1]]
    for row, cells in edits.items():
        for column, value in cells.items():
            book.active.cell(row + 2, header.index(column) + 1).value = value
    book.save(name)
    return formats.read(name)


def test_a_draft_has_sentences_and_lists_and_is_no_gold():
    [back] = corrected({})
    sheet = openpyxl.load_workbook("draft.xlsx").active
    assert [sheet[cell].value for cell in ("A3", "A5")] == [
        "Ali [ve] Ece geldi.",
        "Ankara’da kaldık ve gezdik. []Eve gelirken ıslandık.",
    ]
    lists = {sheet[str(it.sqref)[0] + "1"].value: it.formula1 for it in sheet.data_validations.dataValidation}
    senses = sheet.parent["dsense_senses"][lists["sense"].partition("!")[2].replace("$", "")]
    assert "Temporal.Synchronous" in [cell.value for (cell,) in senses]
    assert "accepted,rejected" in lists[VERDICT]
    assert (back.id, back.text, back.extent) == ("0012", TEXT, "whole")
    assert [it.spans for it in back.relations] == [it.spans for it in DRAFT.relations]
    assert all(review.unreviewed(back))


@pytest.mark.parametrize("format", ["xlsx", "jsonl", "csv", "pipe", "xml"])
def test_verdicts_outlive_conversion(format):
    edits = {0: {VERDICT: "Evet"}, 1: {VERDICT: "rejected"}, 2: {"sense": "Temporal"}}
    edits[4] = {VERDICT: "accepted", "sense": "?"}
    formats.write(pickle.loads(pickle.dumps(corrected(edits))), f"a.{format}")
    [back] = formats.read(f"a.{format}")
    assert [it.senses for it in back.relations] == [("Comparison",), ("Temporal",), (), ()]
    assert review.unreviewed(back) == [False, False, True, True]
    assert [it.columns.get(PROPOSED) or None for it in back.relations] == ["Comparison", "Expansion", None, None]
    assert [back.texts(it) for it in review.rejected(back)] == [["ve", "Ali", "Ece geldi"]] * (format != "xml")
    assert (back.text == TEXT) == (format != "csv")


@pytest.mark.parametrize(
    ("row", "cells", "wanted"),
    [
        (0, {"arg2": "denize girdik"}, {"arg2": at("denize girdik")}),
        (0, {"arg2": " Biz  denize girdik"}, {"arg2": Span(at("biz").ranges + at("denize girdik").ranges)}),
        (2, {"arg1": "Ece geldi. Ankara'da kaldık"}, {"arg1": at("Ece geldi.\nAnkara’da kaldık")}),
        (2, {"arg1": "gezdik", "arg2": "Ankara’da kaldık"}, {"arg1": at("gezdik"), "arg2": at("Ankara’da kaldık")}),
        (4, {"connective": "ken"}, {"connective": at("ken")}),
        (2, {"arg1": "Kapı açıldı", "arg2": "ışık söndü"}, {"connective": at("ve", "Kapı"), "arg1": at("Kapı açıldı")}),
        (5, {"connective": "ve", "arg1": "Kapı açıldı", "arg2": "ışık söndü"}, {"connective": at("ve", "Kapı")}),
    ],
    ids=["trimmed", "cut", "extended", "swapped", "suffix", "typed over", "added"],
)
def test_an_edited_cell_is_found_in_the_text(row, cells, wanted):
    [back] = corrected({row: cells})
    assert back.text == TEXT
    assert {role: getattr(back.relations[row], role) for role in wanted} == wanted


def test_rows_may_be_sorted_and_a_text_without_relations_stays():
    documents = [DRAFT, replace(DRAFT, id="b"), Document("c", "Bu kadar.")]
    back = corrected({0: {"doc": "b"}, 7: {"doc": "0012"}}, documents)
    assert [(it.id, it.text, len(it.relations)) for it in back] == [
        (it.id, it.text, len(it.relations)) for it in documents
    ]
    formats.write(back, "a.jsonl")
    assert [it.text for it in formats.read("a.jsonl")] == [it.text for it in documents]


@pytest.mark.parametrize(
    ("cells", "cause"), [({"arg1": "Veli"}, "'Veli' is not in the text"), ({VERDICT: "belki"}, "'belki' is unknown")]
)
def test_a_mistake_is_named_with_its_row(cells, cause):
    with pytest.raises(FormatError, match=f"draft.xlsx, line 3: .*{cause}"):
        corrected({1: cells})


def test_a_damaged_text_is_noted_and_the_rows_are_kept(caplog):
    corrected({0: {VERDICT: "accepted"}})
    book = openpyxl.load_workbook("draft.xlsx")
    book["dsense_texts"]["D1"] = '"Başka"'
    book.save("draft.xlsx")
    [back] = formats.read("draft.xlsx")
    assert (back.extent, back.relations[0].senses) == ("spans", ("Comparison",))
    assert "was changed" in caplog.text


def test_a_draft_without_its_whole_text_keeps_what_offsets_it_can():
    formats.write([DRAFT], "found.csv")
    for cell, extent in (("denize girdik", "spans"), ("biz yine denize girdik ve yüzdük", "rows")):
        [back] = corrected({0: {"arg2": cell}}, formats.read("found.csv"))
        assert (back.extent, back.texts(back.relations[0])[2]) == (extent, cell)


def test_two_texts_never_share_a_name(load):
    other = replace(DRAFT, text=TEXT + " Bitti.")
    assert [it.text for it in corrected({}, [DRAFT, other])] == [TEXT, other.text]
    with pytest.raises(FormatError, match="line 2: gives 'a' a second text"):
        load("a.jsonl", "\n".join(json.dumps({"doc": "a", "dsense_text": it}) for it in "xy"))


def test_a_file_with_only_rejections_is_neither_replaced_nor_parsed_again(run):
    formats.write(corrected({row: {VERDICT: "no"} for row in range(5)}), "a.jsonl")
    Path("a.jsonl").touch()
    assert "--force" in run("parse", TEXT, "-o", "a.jsonl", code=1).stderr
    assert run("view", "a.jsonl", "-o", "-").stdout.count('"verdict":"rejected"') == 5


WORDS = st.lists(st.sampled_from(["ve", "geldi", "İş", "s\u0327u", "😀", "_x000A_", "=1", "\r", "\x0c", "\n", '"']))


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=20)
@given(WORDS, st.integers(1, 600), st.data())
def test_any_text_comes_back_and_any_trimmed_cell_is_found_within_its_span(words, times, data):
    before, own = " ".join(words * times) + " ", ["bir", "ve", "😀", "geldi", "ve", "İş"]
    text = f"{before}{' '.join(own)} ama bitti"
    arg1 = Span(((len(before), len(text) - 10),))
    connective, arg2 = Span(((len(text) - 9, len(text) - 6),)), Span(((len(text) - 5, len(text)),))
    draft = Document("d", text, (Relation("Explicit", connective, arg1, arg2, prediction=Prediction("Comparison", 1)),))
    start, end = sorted(data.draw(st.sets(st.integers(0, len(own)), min_size=2, max_size=2)))
    cell = " ".join(own[start:end])
    [back] = corrected({0: {"arg1": cell}}, [draft], Path(tempfile.mkdtemp(dir="."), "a.xlsx"))
    found = back.relations[0].arg1
    assert (back.text, found.text(text), found.shared(arg1)) == (text, cell, len(cell))


def test_a_corrected_workbook_trains_senses_and_a_parser():
    [draft] = dsense.load().parse(dsense.sample()).documents
    words = [draft.texts(it)[0].lower() for it in draft.relations]
    habits = {"ve": {"sense": "Temporal"}, "ise": {VERDICT: "rejected"}}
    model = dsense.train(
        corrected({row: habits.get(it, {VERDICT: "accepted"}) for row, it in enumerate(words)}, [draft])
    )
    found = {(it["connective"], it["predicted"]) for it in model.parse(draft.text) if it["connective"] in habits}
    assert found == {("ve", "Temporal")}
