import pickle
from dataclasses import replace
from pathlib import Path

import pytest

from dsense import formats
from dsense.core.document import Document, Prediction, Span
from dsense.errors import FormatError

CONLLU = """# newdoc id = d1
# text = Evdeki uyudu.
1-2 Evdeki _ _ _ _ _ _ _ _
1 Evde ev NOUN N Case=Loc|Number=Sing 3 nsubj _ _
2 ki ki ADP _ _ 1 case _ Seg=ev-de
2.1 _ _ PRON _ _ _ _ 3:obj _
3 uyudu uyu VERB _ Tense=Past 0 root 0:root SpaceAfter=No
4 . . PUNCT _ _ 3 punct _ _

# newdoc id = d2
1 Peki _ _ _ _ _ _ _ _

"""
CONLLU = "".join(line if line[0] == "#" else line.replace(" ", "\t") for line in CONLLU.splitlines(keepends=True))
WORDS = "Yağmur başlayınca koştuk ama ıslandık . Herkes güldü ."
HEADER = "doc\tunit1_toks\tunit2_toks\tunit1_txt\tunit2_txt\tdir\torig_label\tlabel\n"
RELS = HEADER + (
    "d\t1-2\t3\tYağmur başlayınca\tkoştuk\t1>2\ttemporal.synchronous\ttemporal\n"
    'd\t1-3\t5\t"Yağmur başlayınca koştuk\tıslandık\t1<2\tcomparison;expansion\tconcession\n'
    "d\t1-5\t7-8\tYağmur başlayınca koştuk ama ıslandık\tHerkes güldü\t1<2\t_\t_\n"
)


def tok(marked="Conn=B-conn", other="Conn=O", words=WORDS):
    rows = [
        f"{at}\t{it}" + "\t_" * 7 + f"\t{marked if at in (2, 4) else other}\n" for at, it in enumerate(words.split(), 1)
    ]
    return "# newdoc_id = d\n" + "".join(rows) + "\n"


def test_conllu_gives_text_and_tokens_and_is_written_back_as_it_was(load):
    documents = load("a.conllu", CONLLU)
    assert [(it.id, it.text, it.tagged_connectives) for it in documents] == [
        ("d1", "Evdeki uyudu.", None),
        ("d2", "Peki", None),
    ]
    first = documents[0].sentences[0].tokens[0]
    assert (first.start, first.end, first.head, first.feats["Case"]) == (0, 4, 3, "Loc")
    formats.write(pickle.loads(pickle.dumps(documents)), "b.conllu")
    assert Path("b.conllu").read_text("utf-8") == CONLLU


def test_a_text_comment_that_splits_a_word_is_not_trusted(load):
    assert load("a.conllu", CONLLU.replace("= Evdeki uyudu", "= Evdeki uyu du"))[0].text == "Evdeki uyudu."


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("ADP\t_\t_\t1\tcase\t_\t", "", 5, "4 columns"),
        ("\t0\troot", "\t1\troot", 4, "cycle"),
        ("\t3\tpunct", "\t9\tpunct", 8, "head '9'"),
        ("4\t.", "7\t.", 8, "4 is due"),
    ],
)
def test_bad_conllu_is_named_with_its_line(load, old, new, line, cause):
    with pytest.raises(FormatError, match=cause) as caught:
        load("a.conllu", CONLLU.replace(old, new))
    assert caught.value.line == line


def test_disrpts_broken_trees_load_and_are_written_back(load):
    broken = "1\tsì\tsì\tINTJ\t_\t_\t14\troot\t_\tConn=O\n\n# the end\n"
    [document] = load("a.conllu", broken)
    assert document.sentences[0].tokens[0].head == 0
    formats.write([document], "b.conllu")
    assert Path("b.conllu").read_text("utf-8") == broken


def test_our_own_analysis_is_plain_conllu():
    formats.write([Document("d", "Geldi, gitti.")], "a.conllu")
    written = Path("a.conllu").read_text("utf-8")
    assert written.startswith("# newdoc id = d\n# sent_id = d-1\n# text = Geldi, gitti.\n")
    assert (written.count("SpaceAfter=No"), "Conn" in written) == (2, False)


@pytest.mark.parametrize(("marked", "other"), [("Conn=B-conn", "Conn=O"), ("Seg=B-Conn", "_")])
def test_marks_are_replaced_in_the_spelling_of_their_release(load, marked, other):
    [document] = load("a.tok", tok(marked, other))
    assert [mark.text(document.text) for mark in document.tagged_connectives] == ["başlayınca", "ama"]
    assert len(document.sentences) == 2
    formats.write([replace(document, tagged_connectives=(Span(((0, 17),)),))], "b.tok")
    miscs = [row.split("\t")[9] for row in Path("b.tok").read_text("utf-8").splitlines()[1:-1]]
    assert miscs == [marked, marked.replace("B-", "I-"), *[other] * 7]


def test_rels_take_connectives_and_roles_from_the_marks_alone(load, content):
    Path("A.TOK").write_text(tok(), "utf-8")
    [document] = load("A.RELS", RELS)
    assert content([document]) == [
        ("Explicit", ("Temporal.Synchronous",), "başlayınca", "koştuk", "Yağmur başlayınca"),
        ("Explicit", ("Comparison", "Expansion"), "ama", "Yağmur başlayınca koştuk", "ıslandık"),
        ("Implicit", (), "", "Yağmur başlayınca koştuk ama ıslandık", "Herkes güldü"),
    ]
    assert [it.label for it in document.relations] == ["temporal", "concession", None]
    erased = HEADER + "".join(row.rsplit("\t", 3)[0] + "\t_\t_\t_\n" for row in RELS.splitlines()[1:])
    assert content(load("A.RELS", erased)) == [(row[0], (), *row[2:]) for row in content([document])]


def test_the_prediction_goes_in_the_last_column(load, content):
    Path("a.tok").write_text(tok(), "utf-8")
    [document] = load("a.rels", RELS)
    relations = tuple(replace(it, prediction=Prediction("mode", 0.5)) for it in document.relations)
    formats.write([replace(document, relations=relations)], "b.rels")
    rows = [row.rpartition("\t")[0] + "\tmode" for row in RELS.splitlines()[1:]]
    assert Path("b.rels").read_text("utf-8").splitlines() == [HEADER.strip(), *rows]
    assert content(formats.read("b.rels")) == content([document])


def test_rels_without_tokens_and_masked_rows(load, caplog):
    [document] = load("a.rels", RELS + "d\t1\t2\t__ <*> _\t___\t1<2\t_\tmode\n")
    assert (document.extent, [it.masked for it in document.relations]) == ("rows", [False, False, False, True])
    assert "no .conllu" in caplog.text


def test_token_numbers_past_the_document_are_refused(load):
    Path("a.tok").write_text(tok(), "utf-8")
    with pytest.raises(FormatError, match="line 4: unit2_toks has '7-80'"):
        load("a.rels", RELS.replace("7-8", "7-80"))


def test_other_annotations_become_rels_with_their_tokens(story, content):
    formats.write([story], "a.rels")
    assert content(formats.read("a.rels")) == content([story])


def test_real_disrpt_files_are_written_back_as_they_were(outside):
    for path in [*outside.glob("disrpt/*/*/*_dev.rels"), *outside.glob("disrpt/latest/*/*_dev.[ct]*")]:
        formats.write(formats.read(path), f"copy-{path.suffix[1:]}{path.suffix}")
        assert (
            Path(f"copy-{path.suffix[1:]}{path.suffix}").read_text("utf-8").strip() == path.read_text("utf-8").strip()
        ), path


@pytest.mark.parametrize(("folder", "lang"), [("2025/eng.pdtb.gum", "en"), ("latest/ita.pdtb.luna", "it")])
def test_the_marks_tell_which_relations_are_explicit(outside, folder, lang):
    relations = [it for document in formats.read(outside / "disrpt" / folder, lang=lang) for it in document.relations]
    agreed = sum((it.type == "Explicit") == (it.columns["rel_type"] == "explicit") for it in relations)
    assert agreed > 0.92 * len(relations)
