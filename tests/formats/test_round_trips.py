import pickle
import tempfile
import unicodedata
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from dsense import formats
from dsense.core.document import Document, Prediction, Relation, Span

TABLES = ["csv", "tsv", "xlsx", "jsonl"]
ANNOTATIONS = ["xml", "pipe", *TABLES]
GUESS = Prediction("Temporal.Synchronous", 0.75, (("Expansion", 0.2),), True, ("first; reason (+1.0)", "50% & more"))


def through(documents, name):
    formats.write(documents, name)
    return formats.read(name)


def changed(document, **fields):
    return replace(document, relations=tuple(replace(it, **fields) for it in document.relations))


@pytest.mark.parametrize("second", ANNOTATIONS)
@pytest.mark.parametrize("first", ANNOTATIONS)
def test_any_format_converts_to_any_other(story, content, first, second):
    [back] = through(pickle.loads(pickle.dumps(through([story], f"a.{first}"))), f"b.{second}")
    assert content([back]) == content([story])
    assert [it.arg1 for it in back.relations] == [it.arg1 for it in story.relations]
    assert back.extent == ("spans" if {first, second} & {*TABLES} else "whole")


@pytest.mark.parametrize("format", ANNOTATIONS)
def test_predictions_and_columns_are_kept_beside_gold_senses(story, content, format):
    columns = {"Tense1": "None", "SameSubject": "False", "remark": "=1+1", "html": "<script>50% & \\x|y"}
    [back] = through([changed(story, prediction=GUESS, columns=columns)], f"a.{format}")
    assert content([back]) == content([story])
    assert all(it.prediction == GUESS and it.columns == columns for it in back.relations)

    [again] = through([changed(back, prediction=Prediction("Expansion", 0.5))], f"b.{format}")
    assert all(it.prediction == Prediction("Expansion", 0.5) and it.columns == columns for it in again.relations)


@pytest.mark.parametrize("format", ["xml", "pipe"])
def test_found_relations_have_their_prediction_in_the_sense_field_but_not_as_gold(story, format):
    [back] = through([changed(story, senses=(), prediction=GUESS)], f"found.{format}")
    assert back.text == story.text
    assert {(it.senses, it.prediction.sense) for it in back.relations} == {((), "Temporal.Synchronous")}
    field = {"xml": 'sense="Temporal: Synchronous"', "pipe": "|Temporal.Synchronous|"}[format]
    assert Path(f"found.{format}").read_text("utf-8").count(field) == 3


@pytest.mark.parametrize("format", ["xml", "pipe"])
def test_rows_without_offsets_never_gain_any(load, format):
    back = through(load("a.csv", "connective,arg1,arg2\nama,Aradım,bulamadım\n"), f"b.{format}")
    [record] = formats.records(back)
    assert (record["arg2"], "arg2_spans" in record) == ("bulamadım", False)


@pytest.mark.parametrize("format", ["xml", "pipe"])
@pytest.mark.parametrize(
    "resave",
    [
        lambda text: text.encode("cp1254"),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: unicodedata.normalize("NFD", text).encode(),
    ],
)
def test_files_saved_again_by_another_editor_give_the_same_relations(story, content, format, resave):
    formats.write([story], f"a.{format}")
    for path in Path().iterdir():
        path.write_bytes(resave(path.read_text("utf-8")))
    assert content(formats.read(f"a.{format}")) == content([story])


CELLS = st.text(st.sampled_from("aç İ\"',;|\t\n=+-@#<&_x0C\x0c\u2028"), min_size=1, max_size=12)


@pytest.mark.parametrize("format", TABLES)
@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=25)
@given(st.lists(st.tuples(CELLS.filter(str.strip), CELLS.filter(str.strip), CELLS), min_size=1, max_size=3))
def test_any_cell_comes_back_unchanged(format, rows):
    records = [{"connective": "ve", "arg1": one, "arg2": two, "remark": remark} for one, two, remark in rows]
    back = formats.records(through(formats.from_records(records), f"a.{format}"))
    assert [{name: record[name] for name in records[0]} for record in back] == records


@pytest.mark.parametrize("format", ["xml", "jsonl"])
@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.text(st.sampled_from("aş\u0327<&>😀'"), min_size=8, max_size=30), st.data())
def test_any_offsets_come_back_unchanged(content, format, text, data):
    def span():
        cuts = sorted(data.draw(st.sets(st.integers(0, len(text)), min_size=2, max_size=5)))
        return Span(tuple(zip(cuts[::2], cuts[1::2], strict=False)))

    document = Document("d", text, tuple(Relation("Explicit", span(), span(), span()) for _ in range(2)))
    [back] = through([document], Path(tempfile.mkdtemp(dir="."), f"a.{format}"))
    assert content([back]) == content([document])
    assert [it.arg2 for it in back.relations] == [it.arg2 for it in document.relations]
