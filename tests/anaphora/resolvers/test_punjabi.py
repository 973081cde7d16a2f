"""Lakhmani et al.'s cases, in sentences of the same structure. No word has FEATS."""

import json
from pathlib import Path

import pytest

from dsense import lang, resolve
from dsense.formats import read_texts

both_methods = pytest.mark.parametrize("method", ["animacy", "salience"])
MEETING = "ਮੋਹਨ/PROPN/5/nsubj ਨੇ/ADP/1/case ਰਾਧਾ/PROPN/5/obj ਨੂੰ/ADP/3/case ਵੇਖਿਆ/VERB/0/root"


@both_methods
def test_a_middle_pronoun_takes_the_nearest_noun(parsed, answers, method):
    text = parsed(
        "pa",
        "ਰਾਧਾ/PROPN/4/nsubj ਨੇ/ADP/1/case ਅੰਬ/NOUN/4/obj ਤੋੜਿਆ/VERB/0/root",
        "ਇਹ/PRON/2/nsubj ਖ਼ਰਾਬ/ADJ/0/root ਹੈ/AUX/2/cop",
    )
    assert answers(text, method) == [("ਇਹ", "ਅੰਬ")]


@both_methods
def test_a_reflexive_takes_the_living_subject(parsed, answers, method):
    text = parsed("pa", "ਪੂਜਾ/PROPN/6/nsubj ਨੇ/ADP/1/case ਚਾਹ/NOUN/6/obj ਆਪਣੇ/PRON/6/obl ਵਾਸਤੇ/ADP/4/case ਬਣਾਈ/VERB/0/root")
    assert answers(text, method) == [("ਆਪਣੇ", "ਪੂਜਾ")]


@both_methods
def test_a_plural_verb_points_to_a_coordination(parsed, answers, method):
    text = parsed(
        "pa",
        "ਮੀਨਾ/PROPN/4/nsubj ਤੇ/CCONJ/3/cc ਰੀਨਾ/PROPN/1/conj ਆਈਆਂ/VERB/0/root",
        "ਉਹ/PRON/3/nsubj ਗਾਉਣਾ/VERB/3/xcomp ਚਾਹੁੰਦੇ/VERB/0/root",
    )
    assert answers(text, method) == [("ਉਹ", "ਮੀਨਾ ਤੇ ਰੀਨਾ")]


@pytest.mark.parametrize(("sentences", "expected"), [(2, "ਕਿਸਾਨ"), (3, "vague")])
def test_an_animate_pronoun_backtracks_three_sentences(parsed, answers, sentences, expected):
    rain = ["ਮੀਂਹ/NOUN/2/nsubj ਪਿਆ/VERB/0/root"] * sentences
    text = parsed("pa", "ਕਿਸਾਨ/NOUN/2/nsubj ਆਇਆ/VERB/0/root", *rain, "ਉਸ/PRON/3/nsubj ਨੇ/ADP/1/case ਨਹਾਇਆ/VERB/0/root")
    assert answers(text, "animacy") == [("ਉਸ", expected)]


@both_methods
def test_an_inanimate_pronoun_passes_over_people(parsed, answers, method):
    text = parsed(
        "pa",
        "ਥੈਲਾ/NOUN/4/obj ਮੁੰਡੇ=_/NOUN/4/nsubj ਨੇ/ADP/2/case ਚੁੱਕਿਆ/VERB/0/root",
        "ਉਸ/PRON/4/obl ਵਿੱਚ/ADP/1/case ਆਟਾ/NOUN/4/nsubj ਸੀ/VERB/0/root",
    )
    assert answers(text, method) == [("ਉਸ", "ਥੈਲਾ")]


@both_methods
@pytest.mark.parametrize(("auxiliary", "expected"), [("ਰਿਹਾ", "ਮੋਹਨ"), ("ਰਹੀ", "ਰਾਧਾ")])
def test_the_verb_gives_the_pronouns_gender(parsed, answers, method, auxiliary, expected):
    text = parsed("pa", MEETING, f"ਉਹ/PRON/2/nsubj ਹੱਸ/VERB/0/root {auxiliary}/AUX/2/aux ਸੀ/AUX/2/aux")
    assert answers(text, method) == [("ਉਹ", expected)]


@both_methods
@pytest.mark.parametrize(("pronoun", "expected"), [("ਉਸ", "ਮੁੰਡੇ"), ("ਉਨ੍ਹਾਂ", "ਕੁੜੀਆਂ")])
def test_endings_and_postpositions_give_a_nouns_number(parsed, answers, method, pronoun, expected):
    text = parsed(
        "pa",
        "ਮੁੰਡੇ=_/NOUN/5/nsubj ਨੇ/ADP/1/case ਕੁੜੀਆਂ=_/NOUN/5/obj ਨੂੰ/ADP/3/case ਬੁਲਾਇਆ/VERB/0/root",
        f"{pronoun}/PRON/3/nsubj ਨੇ/ADP/1/case ਗਾਇਆ/VERB/0/root",
    )
    assert answers(text, method) == [(pronoun, expected)]


@both_methods
def test_a_respected_person_takes_the_plural(parsed, answers, method):
    text = parsed("pa", "ਦਾਦੀ/NOUN/3/nsubj ਜੀ/PART/1/discourse ਆਏ/VERB/0/root", "ਉਹ/PRON/2/nsubj ਬੈਠੇ/VERB/0/root")
    assert answers(text, method)[0][1].startswith("ਦਾਦੀ")


def test_a_plain_possessive_is_not_its_clauses_subject(parsed, answers):
    text = parsed(
        "pa",
        "ਸੋਹਨ/PROPN/2/nsubj ਸੁੱਤਾ/VERB/0/root",
        "ਮੋਹਨ/PROPN/5/nsubj ਨੇ/ADP/1/case ਉਸਦੀ/PRON/4/nmod ਕਿਤਾਬ/NOUN/5/obj ਪੜ੍ਹੀ/VERB/0/root",
    )
    assert answers(text) == [("ਉਸਦੀ", "ਸੋਹਨ")]


def test_a_quoted_pronoun_is_not_the_speaker(parsed, answers):
    text = parsed(
        "pa",
        "ਸੋਹਨ/PROPN/2/nsubj ਸੁੱਤਾ/VERB/0/root",
        "ਮੋਹਨ/PROPN/2/nsubj ਬੋਲਿਆ/VERB/0/root “/PUNCT/5/punct ਉਹ/PRON/5/nsubj ਥੱਕਿਆ/VERB/2/ccomp ”/PUNCT/5/punct",
    )
    assert answers(text) == [("ਉਹ", "ਸੋਹਨ")]


def test_therefore_is_no_anaphor(parsed, answers):
    assert answers(parsed("pa", MEETING, "ਇਸ/PRON/3/obl ਲਈ/ADP/1/case ਰੁਕਿਆ/VERB/0/root")) == []


@both_methods
def test_a_users_gazetteer_entry_changes_the_answer(parsed, answers, tmp_path, method):
    text = parsed(
        "pa",
        "ਕਿਸਾਨ/NOUN/2/nsubj ਆਇਆ/VERB/0/root",
        "ਕੰਬਾਈਨਵਾਲਾ/NOUN/2/nsubj ਰੁਕਿਆ/VERB/0/root",
        "ਉਸਨੇ/PRON/2/nsubj ਪੁੱਛਿਆ/VERB/0/root",
    )
    found = {}
    for animacy in ("Hum", "Inan"):
        path = tmp_path / f"{animacy}.txt"
        path.write_text(f"[nouns animacy={animacy}]\nਕੰਬਾਈਨਵਾਲਾ\n", encoding="utf-8")
        found[animacy] = answers(text, method, gazetteers=[path])[0][1]
    assert found == {"Hum": "ਕੰਬਾਈਨਵਾਲਾ", "Inan": "ਕਿਸਾਨ"}


def test_spellings_fold_together():
    assert lang.get("pa").fold("ਵਿੱਚ") == lang.get("pa").fold("ਵਿਚ")
    assert lang.get("pa").fold("\N{GURMUKHI LETTER ZA}ਮੀਨ") == lang.get("pa").fold("ਜਮੀਨ")


def test_most_pronouns_of_a_treebank_without_feats_get_an_antecedent(outside):
    (found,) = resolve(read_texts([outside / "anaphora" / "punjabi" / "pa_puntb-ud-test.conllu"], lang="pa"))
    assert len(found.anaphors) > 150
    assert sum(anaphor.antecedent is not None for anaphor in found.anaphors) > 0.9 * len(found.anaphors)
    links = {it.anaphor[:2]: it.referent and it.referent[:2] for it in found.anaphors}
    assert links[3, 11] == (3, 1)  # a reflexive, and the subject of its sentence


def test_most_pronouns_of_our_stories_get_the_right_antecedent(run):
    stories = Path(__file__).parents[3] / "data" / "pronouns" / "pa"
    result = json.loads(run("resolve", stories, "--lang", "pa", "--score", "--json").stdout)
    assert result["accuracy"] > 0.72 > max(baseline["accuracy"] for baseline in result["baselines"])
