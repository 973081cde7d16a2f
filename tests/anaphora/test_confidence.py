"""Turkish links with the default method: hard cases, and saying nothing rather than guessing."""

import json
import logging
from pathlib import Path

import pytest

import dsense
from dsense.anaphora.export import write
from dsense.errors import UsageError
from dsense.evaluation.pronouns import score

HARD = [json.loads(line) for line in Path(__file__).with_name("hard_pronouns.jsonl").read_text("utf-8").splitlines()]
STORY = "Elif pazarda Murat'ı gördü. Ona yeni evi anlattı. Fiyatlar yükselmişti. Pek parlak görünmüyordu."


@pytest.mark.parametrize("case", HARD, ids=range(len(HARD)))
def test_hard_cases(case):
    (found,) = dsense.resolve(case["text"])
    last = [it for it in found.anaphors if it.anaphor.sentence == len(found.sentences) - 1]
    assert [it.anaphor.text for it in last] == [case["anaphor"]] * bool(case["anaphor"])
    for it in last:
        # A referent is given as it is written, with its case ending.
        parts = zip(it.referent.text.split(" + "), case["referent"].split(" + "), strict=True)
        assert all(ours.startswith(wanted) for ours, wanted in parts)


def test_the_members_of_a_group_are_in_text_order():
    (anaphor,) = dsense.resolve("Ece ile Can geldi. Oturdular.")[0].anaphors
    assert anaphor.referent == anaphor.antecedent == (0, 1, "Ece + Can", (0, 11))


def test_a_link_below_the_limit_is_listed_without_its_antecedent():
    guesses = dsense.resolve(STORY, min_confidence=0)[0].anaphors
    assert all(it.antecedent and 0 < it.confidence < 1 for it in guesses)
    limit = sorted(it.confidence for it in guesses)[1]
    kept = dsense.resolve(STORY, min_confidence=limit)[0].anaphors
    assert [it.anaphor for it in kept] == [it.anaphor for it in guesses]
    assert [it.antecedent for it in kept] == [it.antecedent if it.confidence >= limit else None for it in guesses]


def test_by_default_a_doubtful_link_is_not_given():
    text = "Toplantıda bütçe, takvim ve kadro konuşuldu. Biraz tuhaftı."
    assert dsense.resolve(text, min_confidence=0)[0].anaphors[-1].antecedent
    doubtful = dsense.resolve(text)[0].anaphors[-1]
    assert (doubtful.kind, doubtful.antecedent, doubtful.referent) == ("vague", None, None)


@pytest.mark.parametrize("options", [{"min_confidence": 60}, {"min_confidence": 0.5, "method": "centering"}])
def test_a_limit_that_cannot_apply_is_refused(options):
    with pytest.raises(UsageError, match="confidence"):
        dsense.resolve(STORY, **options)


def test_spans_point_into_the_text():
    text = "  🙂 Küçük kız geldi.\n\nOnu herkes sevdi."
    (found,) = dsense.resolve(text)[0].anaphors
    assert [text[slice(*it.span)] for it in (found.anaphor, found.antecedent)] == ["Onu", found.antecedent.text]


def test_a_split_antecedent_is_written_and_read(tmp_path):
    write(dsense.resolve("Ece durakta Can'ı gördü. Sonra onlar eve yürüdü.", min_confidence=0), tmp_path / "a.conllu")
    assert "SplitAnte=" in (tmp_path / "a.conllu").read_text("utf-8")
    documents = list(dsense.formats.read_texts(tmp_path / "a.conllu"))
    assert score(dsense.resolve(documents, min_confidence=0)).all == (1, 1)
    assert score(dsense.resolve(documents, method="subject")).all == (0, 1)


def test_a_link_from_no_anaphor_costs_precision(parsed):
    past = "fin/Tense=Past/Person=3/sg"
    text = parsed(
        "tr",
        f"Ece/PROPN/2/nsubj/(e1) geldi=gel/VERB/0/root/{past}",
        f"Onu=o/PRON/3/obj/Case=Acc/(e1) Ali/PROPN/3/nsubj gördü=gör/VERB/0/root/{past}",
        f"Oldu=ol/VERB/0/root/{past}",
    )
    found = score(dsense.resolve(text, method="subject"))
    assert (found.all, found.links) == ((1, 1), (1, 2))


def test_text_in_another_language_is_noticed(caplog):
    with caplog.at_level(logging.WARNING, "dsense"):
        dsense.resolve("The weather is nice and she thinks that it will stay that way through the night.")
    assert "does not look Turkish" in caplog.text
