"""A user's own list of connectives."""

import json
from pathlib import Path

import pytest

import dsense

TEXT = "Ali çok çalıştı. Şu sebepten dolayı herkes sustu. Geldi ve oturdu. Eve gelince uyudu. Aradım ama bulamadım."
CLEAN = "şu sebepten dolayı, adverbial, Comparison.Contrast\nve, remove\n-IncA, remove\n"
WANTED = [("şu sebepten dolayı", "Comparison.Contrast"), ("ama", "Comparison.Concession")]


def found(records):
    return [(it["connective_form"], it["predicted"]) for it in records]


@pytest.mark.parametrize(
    ("content", "encoding"),
    [
        (CLEAN, "utf-8"),
        ("ŞU SEBEPTEN DOLAYI;ADVERBİAL;comparison:contrast\r\n\r\nVe;Remove;\r\n;;\r\n-inca;remove;\r\n", "cp1254"),
        (
            "My list\nKind\tNote\tConnective\tSense\n"
            "adverbial\ta, b\tŞu  sebepten dolayı\tComparison.Contrast\nremove\t\tve\nremove\t\t-IncA",
            "utf-16",
        ),
        ("# mine\nşu sebepten dolayı adverbial Comparison.Contrast\n ve remove \n-IncA remove", "utf-8-sig"),
    ],
)
def test_a_list_adds_and_removes_however_it_is_typed(content, encoding, run):
    Path("list.txt").write_bytes(content.encode(encoding))
    printed = run("parse", TEXT, "--connectives", "list.txt", "--level", 2, "-o", "-").stdout
    assert found(map(json.loads, printed.splitlines())) == WANTED


def test_a_model_keeps_its_list_and_hands_it_on(corpus, tmp_path):
    (tmp_path / "list.csv").write_text(CLEAN, "utf-8")
    dsense.train(corpus[:2], connectives=tmp_path / "list.csv").save(tmp_path / "m.dsense")
    (tmp_path / "list.csv").unlink()
    table = dsense.from_records([{"connective": "ama", "arg1": "Geldi", "arg2": "kalmadı", "sense": "Comparison"}])
    for model in (dsense.load(tmp_path / "m.dsense"), dsense.train(table, base=tmp_path / "m.dsense")):
        assert found(model.parse(TEXT, level=2)) == WANTED
    assert "ve" in dict(found(dsense.load().parse(TEXT)))


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("oysa, adverb, Comparison", "the kind 'adverb' is unknown"),
        ("oysa", "'oysa' has no kind"),
        ("oysa, adverbial", "'oysa' needs one usual sense"),
        ("-mIşçAsInA, converb, Comparison", "the suffix '-mIşçAsInA' cannot be added"),
        ("VE, conjunction, Expansion", "'ve' is listed otherwise in line 1"),
    ],
)
def test_a_bad_line_is_named(line, message, run):
    Path("list.csv").write_text(f"ve, remove\n\n{line}\n", "utf-8")
    assert f"list.csv, line 3: {message}" in run("parse", TEXT, "--connectives", "list.csv", code=1).stderr


def test_the_list_is_never_replaced_and_idle_lines_are_noted(run):
    Path("list.csv").write_text("vee, remove\nama, conjunction, Mine\nfalan, adverbial, Mine\n", "utf-8")
    run("parse", TEXT, "--connectives", "list.csv", "-o", "list.csv", "--force", code=1)
    notes = run("parse", TEXT, "--connectives", "list.csv").stderr
    assert all(it in notes for it in ("no such connective", "“ama” keeps", "no sense Mine"))


def test_the_review_page_follows_the_list(run):
    Path("mine.csv").write_text(CLEAN, "utf-8")
    page = run("view", TEXT, "--connectives", "mine.csv", "-o", "-").stdout
    data = json.loads(page.partition('type="application/json">')[2].partition("</script>")[0])
    assert [it["form"] for it in data["relations"]] == [form for form, _ in WANTED]
