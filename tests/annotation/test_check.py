import json
import random
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

import dsense
from dsense import Document, Relation, Span
from dsense.core.sense_paths import CLASSES

HEADER = "connective,arg1,arg2,sense,Tense1,Tense2,SameTense\n"


def problems(run, *arguments, code):
    found = json.loads(run("check", *arguments, "--json", code=code).stdout)
    return [(Path(it["file"]).name, it["line"], it["severity"], it["kind"]) for it in found["problems"]], found


def test_our_corpus_has_no_errors(annotations):
    assert [it for it in dsense.check(annotations, disputes=False).problems if it.severity == "error"] == []


@pytest.mark.parametrize(
    ("row", "severity", "kind", "message"),
    [
        ("ama,Koştu,yetişemedi,Comparsion.Contrast,,,", "error", "unknown sense", "mean 'Comparison.Contrast'"),
        ("ama,Koştu,yetişemedi,Irony,,,", "warning", "unknown sense", "learned as written"),
        ("ama,Koştu,yetişemedi,,,,", "warning", "no sense", "no sense"),
        ("ve,Geldi,oturdu,Temporal,,,", "warning", "duplicate", "line 2, with another sense"),
        ("ama,Koştu,yetişemedi,Comparison,Future,,", "warning", "attribute", "Future, but the text reads as Past"),
        ("ama,Koştu,yetişemedi,Comparison,Pluperfect,,", "error", "attribute", "Pluperfect"),
        ("ama,Koştu,yetişemedi,Comparison,Past,Past,False", "error", "attribute", "SameTense is False"),
        ("___,____,_____,Comparison,,,", "note", "masked", "masked"),
        ("ama,Koştu", "error", "format", "2 cells"),
    ],
)
def test_each_problem_has_its_place_and_only_errors_fail(run, row, severity, kind, message):
    Path("rows.csv").write_text(f"{HEADER}ve,Geldi,oturdu,Expansion,Past,Past,True\n{row}\n", "utf-8")
    listed, found = problems(run, "rows.csv", code=int(severity == "error"))
    assert listed == [("rows.csv", 3, severity, kind)]
    assert message in found["problems"][0]["message"]


def test_checking_goes_on_past_bad_rows_and_files(run, annotations):
    Path("data").mkdir()
    shutil.copy(annotations / "00000101.txt", "data/a.txt")
    lines = (annotations / "00000101.xml").read_text("utf-8").splitlines()
    lines[3] = lines[3].replace("<Text>", "<Text>x")
    Path("data/a.xml").write_text("\n".join([*lines[:-1], *lines[7:12], lines[-1]]), "utf-8")
    Path("data/broken.xml").write_text("<Document><Relation>", "utf-8")
    listed, found = problems(run, "data", "--no-disputes", code=1)
    assert listed == [
        ("a.xml", 4, "error", "offsets"),
        ("a.xml", len(lines), "error", "duplicate"),
        ("broken.xml", 1, "error", "format"),
    ]
    assert sum(found["relations"].values()) == len(dsense.read(annotations / "00000101.xml")[0].relations)
    assert "a.xml:4: error" in run("check", "data", "--no-disputes", code=1).stdout


@pytest.mark.parametrize(
    ("spans", "kinds"),
    [
        ([(5, 8), (0, 5), (9, 14)], []),
        ([(0, 8), (1, 8), (9, 14)], ["offsets"]),
        ([(0, 8), (0, 14), (9, 14)], ["overlap"]),
    ],
)
def test_a_suffix_may_be_marked_alone_but_other_cut_words_are_suspect(spans, kinds):
    connective, arg2, arg1 = (Span((ends,)) for ends in spans)
    document = Document("d", "Giderken güldü.", (Relation("Explicit", connective, arg1, arg2, ("Temporal",)),))
    assert [it.kind for it in dsense.check(document, disputes=False).problems] == kinds


def test_flipped_labels_rank_first(corpus):
    chance, flipped = random.Random(0), []

    def noisy(relation):
        if not relation.senses or chance.random() > 0.05:
            return relation
        flipped.append(
            replace(relation, senses=(chance.choice([c for c in CLASSES if c not in str(relation.senses)]),))
        )
        return flipped[-1]

    documents = [replace(document, relations=tuple(map(noisy, document.relations))) for document in corpus]
    result = dsense.check(documents, folds=3)
    assert len(result.disputes) == sum(bool(it.senses) for document in corpus for it in document.relations)
    top = [it.located.relation for it in result.disputes[: len(result.disputes) // 10]]
    assert sum(it in top for it in flipped) >= 0.8 * len(flipped) > 10
    assert result.ok
    assert list(result.to_dataframe()["probability"]) == sorted(it.probability for it in result.disputes)


def test_the_inserted_connective_of_a_table_exposes_a_wrong_sense():
    senses = {"çünkü": "Contingency", "ama": "Comparison"}
    labelled = [*list(senses.items()) * 12, ("çünkü", "Comparison")]
    records = [
        {"type": "Implicit", "connective": word, "arg1": "Geldi", "arg2": f"gitti {n}", "sense": sense}
        for n, (word, sense) in enumerate(labelled)
    ]
    disputes = dsense.check(dsense.from_records(records)).disputes
    assert [(it.located.relation.line, it.predicted) for it in disputes if it.disputed] == [(25, "Contingency")]


def test_rejected_rows_are_counted_and_do_not_fail(run, outside):
    listed, found = problems(run, outside / "ted-mdb" / "Turkish", "--no-disputes", code=0)
    assert found["relations"] == {"Explicit": 107, "Implicit": 80, "AltLex": 26, "EntRel": 9, "NoRel": 14}
    assert [it[2:] for it in listed] == [("note", "left out")] * 15
