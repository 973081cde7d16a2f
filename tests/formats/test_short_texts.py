"""Rows, lines and lists of texts."""

import csv
import json
from pathlib import Path

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

import dsense

TEXTS = ["Yorgundu, ama uyumadı.", "Ama ben geldim.", "Neden geldin?", "Çünkü kar yağınca yol kapandı", "için gitti"]
TABLE = pd.DataFrame({"id": list("abcde"), "Tweet": TEXTS, "type": "x", "yıl": "2020"})


@given(st.lists(st.sampled_from([*TEXTS, "", "Ali de geldi. Oturdu."]), max_size=6))
def test_each_text_is_parsed_as_if_alone(texts):
    model = dsense.load()
    alone = [it | {"doc": str(at)} for at, text in enumerate(texts) for it in model.parse(text, implicit=True)]
    assert list(model.parse(texts, implicit=True)) == alone


@pytest.mark.parametrize(
    ("name", "save"),
    [
        ("t.csv", lambda name: TABLE.to_csv(name, index=False, sep=";", encoding="utf-16")),
        ("t.tsv", lambda name: TABLE.to_csv(name, index=False, sep="\t")),
        ("t.xlsx", lambda name: TABLE.to_excel(name, index=False, startrow=2)),
        ("t.jsonl", lambda name: TABLE.to_json(name, orient="records", lines=True)),
    ],
)
def test_rows_keep_their_other_columns(run, name, save):
    save(name)
    assert "--text-column" in run("parse", name, code=1).stderr
    printed = run("parse", name, "--text-column", "tweet", "--id-column", "id", "-o", "-").stdout
    found = list(map(json.loads, printed.splitlines()))
    assert found == list(dsense.load().parse(TABLE, text_column="Tweet", id_column="id"))
    assert [found[0][it] for it in ("doc", "connective_spans", "annotated_type", "yıl")] == [
        "a",
        [[10, 13]],
        "x",
        "2020",
    ]


@given(st.lists(st.text('aş ,;"\t\n', min_size=1).filter(str.strip), min_size=1, max_size=4), st.sampled_from(",;"))
def test_any_cells_come_back(tmp_path_factory, texts, separator):
    path = tmp_path_factory.mktemp("table") / "a.csv"
    with path.open("w", encoding="utf-8", newline="") as stream:
        csv.writer(stream, delimiter=separator).writerows([("id", "text"), *enumerate(texts)])
    assert [it.text for it in dsense.read(path, text_column="text")] == texts


def test_lines_and_series_name_their_texts(run):
    Path("a.txt").write_text(f"Geldi.\n\nAma kalmadı.\n{TEXTS[0]}\n", "utf-8")
    assert json.loads(run("parse", "a.txt", "--lines", "-o", "-").stdout)["doc"] == "a:4"
    series = pd.Series([None, TEXTS[0], TEXTS[0]], index=["x", "y", "y"])
    assert [it["doc"] for it in dsense.load().parse(series)] == ["y", "y (2)"]


def test_a_formula_without_a_result_is_not_an_empty_text(run):
    pd.DataFrame({"text": ["Geldi ama kalmadı.", "=A2"]}).to_excel("t.xlsx", index=False)
    assert "'=A2' in A3 has no saved result" in run("parse", "t.xlsx", "--text-column", "text", code=1).stderr


@pytest.mark.parametrize(("name", "read"), [("out.csv", pd.read_csv), ("out.xlsx", pd.read_excel)])
def test_an_empty_result_has_its_columns(tmp_path, name, read):
    empty, full = (dsense.load().parse(it, text_column="Tweet").to_dataframe() for it in (TABLE[1:2], TABLE))
    assert (len(empty), list(empty)) == (0, list(full))
    dsense.write(dsense.load().parse(TABLE[1:2], text_column="Tweet"), tmp_path / name)
    assert list(read(tmp_path / name)) == list(full)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("id,metin\n1,Geldi\n", "line 1: has no column 'text' among (id,metin)"),
        ("id,text\n1,Geldi, ama gitti\n", "line 2: the row has 3 cells"),
        ('id,text\n1,"Geldi\n2,Gitti\n', "line 2: a quotation mark"),
    ],
)
def test_a_bad_table_is_refused(run, content, message):
    Path("a.csv").write_text(content, "utf-8")
    assert message in run("parse", "a.csv", "--text-column", "text", code=1).stderr
