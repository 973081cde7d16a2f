"""A prediction is no gold until a person has edited the draft."""

import json
import shutil
from pathlib import Path

import pytest

import dsense

AWKWARD = Path(__file__).parent.parent / "fixtures" / "awkward"
TEXT = "Yorgundu ama uyumadı. Geldi ve oturdu. Gitmedi çünkü hastaydı."


@pytest.fixture(params=["xml", "pipe", "rels"])
def draft(request, run):
    Path("a.txt").write_text(TEXT, "utf-8")
    run("parse", "a.txt", "-o", f"a.{request.param}")
    return Path(f"a.{request.param}")


def test_an_untouched_draft_is_unlabelled_everywhere(run, draft):
    draft.write_bytes(draft.read_bytes().replace(b"\n", b"\r\n"))  # saving it again is no edit
    for command in ("evaluate", "train", "ablate"):
        assert "A prediction is no gold" in run(command, draft, code=1).stderr
    assert json.loads(run("check", draft, "--json").stdout)["senses"] == {}
    assert json.loads(run("agree", draft, draft, "--json").stdout)["levels"] == {}
    assert '"gold":' not in run("view", draft, "-o", "-").stdout
    for copy in ("b.xml", "c.pipe", "d.csv"):
        run("convert", draft, "-o", copy)
        assert [it["sense"] for it in dsense.load().predict(dsense.read(copy))] == ["", "", ""]


def test_an_edited_draft_counts_and_the_score_says_what_the_model_proposed(run, draft):
    field = {".xml": 'sense="{}"', ".pipe": "|{}|", ".rels": "\t{}\n"}[draft.suffix]
    draft.write_text(draft.read_text("utf-8").replace(field.format("Expansion"), field.format("Temporal")), "utf-8")
    run("convert", draft, "-o", "kept.csv")
    run("convert", draft, "-o", "kept.rels")
    for path in (draft, "kept.csv", "kept.rels"):
        result = json.loads(run("evaluate", path, "--json").stdout)
        assert (result["n"], round(result["accuracy"], 2), result["proposed"]) == (3, 0.67, 2)
        assert any("2 of the 3 gold senses were proposed" in warning for warning in result["warnings"])


def test_a_draft_does_not_teach_the_parser(corpus):
    draft = dsense.load().parse(dsense.sample()).documents
    alone, together = dsense.train(corpus[:1]), dsense.train([corpus[0], *draft])
    assert together.parse(corpus[1]) == alone.parse(corpus[1])


def test_predictions_in_empty_sense_fields_are_no_gold_and_real_senses_stay(run):
    run("predict", AWKWARD / "unlabelled-to-pipe-becomes-gold.csv", "-o", "u.pipe")
    assert "no usable relation" in run("evaluate", "u.pipe", code=1).stderr
    run("predict", AWKWARD / "placeholder-senses.csv", "-o", "mixed.pipe")
    assert [it.senses for it in dsense.read("mixed.pipe")[0].relations] == [("Comparison",), (), (), ()]


@pytest.mark.parametrize("format", ["xml", "pipe"])
def test_gold_that_the_model_gets_all_right_stays_gold(run, format):
    Path("a.csv").write_text("connective,arg1,arg2,sense\nama,Yorgundu,uyumadı,Comparison\n", "utf-8")
    run("predict", "a.csv", "-o", f"b.{format}")
    assert dsense.evaluate(dsense.load(), dsense.read(f"b.{format}")).n == 1


def test_a_draft_of_format_1_is_told_from_a_corrected_one():
    shutil.copytree(AWKWARD / "reparse-destroys-corrections", ".", dirs_exist_ok=True)
    assert dsense.read("a.xml")[0].relations[0].senses == ("Comparison.Contrast",)
    Path("a.xml").write_text(Path("a.xml").read_text("utf-8").replace("Comparison: Contrast", "Comparison"), "utf-8")
    (relation,) = dsense.read("a.xml")[0].relations
    assert (relation.senses, relation.prediction.sense) == ((), "Comparison")


@pytest.fixture
def rels_draft(run):
    run("parse", TEXT, "-o", "a.rels")


def test_a_rels_draft_of_format_1_is_no_gold(run, rels_draft):
    lines = Path("a.conllu").read_text("utf-8").splitlines(keepends=True)
    Path("a.conllu").write_text("".join(it for it in lines if "dsense_relation" not in it), "utf-8")
    assert "A prediction is no gold" in run("evaluate", "a.rels", code=1).stderr
    Path("a.conllu").write_text("".join(it for it in lines if "dsense" not in it), "utf-8")
    assert json.loads(run("evaluate", "a.rels", "--json").stdout)["n"] == 3


def test_a_score_warns_of_a_rels_file_without_its_tokens(run, rels_draft):
    Path("a.conllu").unlink()
    warnings = json.loads(run("evaluate", "a.rels", "--type", "all", "--json").stdout)["warnings"]
    assert any("even if they are predictions" in it for it in warnings)


def test_predictions_beside_a_users_own_tokens_get_a_note(run):
    shutil.copy(AWKWARD / "nine-columns.conllu", "out.conllu")
    assert "nothing marks" in run("predict", AWKWARD / "nine-columns.rels", "-o", "out.rels").stderr


def test_connectives_that_parse_tagged_are_not_scored_until_a_person_edits_the_file(run):
    Path("a.txt").write_text(TEXT, "utf-8")
    run("parse", "a.txt", "-o", "a.conllu")

    def scored():
        return dsense.evaluate(dsense.load(), dsense.sample() + dsense.read("a.conllu")).stages["connectives, exact"][
            "n"
        ]

    untouched = scored()
    Path("a.conllu").write_text(Path("a.conllu").read_text("utf-8").replace("Conn=B-conn", "Conn=O", 1), "utf-8")
    assert scored() == untouched + 2
