"""The bundled model on constructions and spellings that edited prose seldom has."""

import json
import re
from pathlib import Path

import pytest

import dsense
from dsense import lang

HERE = Path(__file__).parent
HARD = [json.loads(line) for line in (HERE / "hard_sentences.jsonl").read_text("utf-8").splitlines()]


def unmarked(line):
    return re.sub(r"[][{}<>]", "", line)


@pytest.mark.parametrize("case", HARD, ids=[it["kind"] for it in HARD])
def test_hard_sentences(case):
    found = dsense.load().parse(case["text"])
    assert len(found) == len(case["relations"])
    for record, wanted in zip(found, case["relations"], strict=True):
        assert {name: record["predicted" if name == "sense" else name] for name in wanted} == wanted


@pytest.fixture(scope="module")
def lexicon_examples():
    """Each marked sentence, with its parse."""
    lines = [line.partition("\t")[0] for line in (HERE / "lexicon_examples.tsv").read_text("utf-8").splitlines()]
    return lines, dsense.load().parse(list(map(unmarked, lines)))


def test_the_lexicons_entries_are_found_in_their_ordinary_use(lexicon_examples):
    missed, (lines, parsed) = [], lexicon_examples
    for marked, document in zip(lines, parsed.documents, strict=True):
        start = len(re.sub(r"[{}<>]", "", marked.partition("[")[0]))
        end = start + marked.index("]") - marked.index("[") - 1
        missed += [] if any(it.connective.overlaps(start, end) for it in document.relations) else [marked]
    assert len(missed) <= 0.03 * len(lines), missed


def test_every_phrase_of_the_lexicon_has_such_a_sentence(lexicon_examples):
    turkish, (lines, parsed) = lang.get("tr"), lexicon_examples
    shown = {turkish.normalise(" ".join(re.findall(r"\[(.*?)\]", line))).form for line in lines}
    shown |= {record["connective_form"] for record in parsed}
    # The guide marks the verb of a conditional, and not the word that announces it.
    announcing = {"eğer", "şayet", "her ne kadar"}
    assert {it.form for entries in turkish.lexicon.phrases.values() for it in entries} - shown == announcing


def test_a_question_is_hypophora_only_if_its_speaker_answers_it():
    def senses(text):
        return [it["predicted"] for it in dsense.load().parse(text)]

    assert senses("Ne yaptık? Eve döndük.") == ["Hypophora"]
    assert senses("“Nereye gidiyorsun?” diye sordu tilki.\n“Ormana gidiyorum.”") == []


def test_a_doubtful_connective_has_a_lower_confidence():
    sure, doubtful = dsense.load().parse("Yorgundu ama uyumadı. Koşarak geldi.")
    assert 0 < doubtful["connective_confidence"] < sure["connective_confidence"] <= 1


def test_a_word_broken_at_the_end_of_a_line_is_still_a_connective():
    (record,) = dsense.load().parse("Dışarı çıkmadık, çün-\nkü kar vardı.")
    assert (record["connective"], record["connective_form"]) == ("çün-\nkü", "çünkü")


def test_an_argument_does_not_take_in_the_whole_of_a_run_on_sentence():
    (record,) = dsense.load().parse("Dün hava çok güzeldi, bütün gün gezdik, akşam eve gelince hemen uyudum.")
    assert (record["arg1"], record["arg2"]) == ("hemen uyudum", "akşam eve gelince")
