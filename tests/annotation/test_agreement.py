import json
import subprocess
import sys
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import cohen_kappa_score

import dsense
from dsense import Document, Relation, Span

TEXT = "Yağmur başladı ama çıkmadık. Çünkü şemsiye yoktu. Evde çay demledik."
SENSES = ["Temporal.Synchronous", "Temporal.Asynchronous.Precedence", "Temporal.Asynchronous.Succession", "Expansion"]


def relation(connective, arg1, arg2, *senses, type="Explicit"):
    spans = [Span(((TEXT.index(it), TEXT.index(it) + len(it)),)) if it else Span() for it in (connective, arg1, arg2)]
    return Relation(type, *spans, senses)


def rows(labels):
    records = [{"connective": "ve", "arg1": f"a{n}", "arg2": f"b{n}", "sense": it} for n, it in enumerate(labels)]
    return dsense.from_records(records)


@given(st.lists(st.tuples(*[st.sampled_from(SENSES)] * 2), max_size=20))
def test_kappa_is_scikit_learns_at_every_level(pairs):
    one, other = zip(("Expansion", "Expansion"), (SENSES[0], SENSES[0]), *pairs, strict=True)
    for level, found in dsense.agree(rows(one), rows(other)).levels.items():
        a, b = ([".".join(sense.split(".")[:level]) for sense in side] for side in (one, other))
        assert found.kappa == pytest.approx(cohen_kappa_score(a, b))
        assert found.agreement == pytest.approx(sum(map(str.__eq__, a, b)) / len(a))


def test_one_label_throughout_has_no_kappa():
    assert dsense.agree(rows(["Expansion"] * 3), rows(["Expansion"] * 3)).levels[1] == (3, 1, None, 1)


def test_relations_are_paired_by_span_and_not_by_order():
    a = [
        relation("ama", "Yağmur başladı", "çıkmadık", "Comparison.Contrast"),
        relation("Çünkü", "çıkmadık", "şemsiye yoktu", "Contingency.Cause.Reason"),
        relation("", "şemsiye yoktu", "Evde çay demledik", "Contingency.Cause.Result", type="Implicit"),
        relation("", "Yağmur başladı", "çıkmadık", "Temporal", type="Implicit"),
    ]
    b = [
        relation("", "Çünkü şemsiye yoktu", "Evde çay demledik", type="EntRel"),
        relation("Çünkü", "Yağmur başladı ama çıkmadık", "şemsiye yoktu", "Contingency.Cause.Reason"),
        relation("ama", "Yağmur başladı", "çıkmadık", "Comparison.Concession", "Comparison.Contrast"),
    ]
    result = dsense.agree(Document("a", TEXT, tuple(a)), Document("b", TEXT, tuple(b)))
    found = [(it.about, it.a.relation, it.b.relation) for it in result.disagreements]
    assert found == [("level 2", a[0], b[2]), ("type", a[2], b[0]), ("spans", a[1], b[1])]
    assert ([it.relation for it in result.only_a], result.only_b, result.same_spans) == ([a[3]], [], 1)
    assert (result.levels[2].agreement, result.levels[2].any_sense) == (0.5, 1)


def test_a_document_that_one_side_lacks_is_named_and_not_counted(corpus):
    renamed = replace(corpus[1], id="another name", extent="spans")
    result = dsense.agree(corpus[:3], [renamed, corpus[0]])
    assert (result.unshared, result.relation_f1, result.disagreements) == ([corpus[2].id], 1, [])


def test_a_table_without_offsets_is_paired_with_xml_by_wording(corpus):
    records = dsense.to_dataframe(corpus[0])[["connective", "arg1", "arg2", "type", "sense"]]
    result = dsense.agree(corpus[0], dsense.from_records(records[::-1]))
    assert (result.relation_f1, result.levels[3].kappa) == (1, 1)


def test_the_command_lists_disagreements(run, tmp_path, annotations):
    header = "connective,arg1,arg2,sense\nve,Geldi,oturdu,Expansion\nama,Aradım,bulamadım,"
    (tmp_path / "a.csv").write_text(header + "Comparison\n", "utf-8")
    (tmp_path / "b.csv").write_text(header + "Temporal\n", "utf-8")
    assert "a.csv:3 / b.csv:3: level 1" in run("agree", "a.csv", "b.csv").stdout
    result = json.loads(run("agree", "a.csv", "b.csv", "--json").stdout)
    assert result["levels"]["1"]["kappa"] == pytest.approx(1 / 3)
    assert result["disagreements"][0]["b"]["sense"] == "Temporal"
    assert "lines up" in run("agree", "a.csv", annotations / "00000101.xml", code=1).stderr


def test_the_command_starts_without_scikit_learn(annotations):
    command = [sys.executable, "-X", "importtime", "-m", "dsense", "agree", *[annotations / "00000101.xml"] * 2]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", check=True)
    assert "Kappa" in done.stdout
    assert "sklearn" not in done.stderr
