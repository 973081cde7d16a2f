import random

import pytest

from dsense import resolve
from dsense.anaphora.pipeline import prepare
from dsense.training.pronoun_ranker import train_ranker

WORDS = {
    "ar": "ه ها هم هما هو وهو له أنه كتابها الذي من ما هذا كل الرجل نساء ـ و المهن قال",
    "pa": "ਉਹ ਉਸ ਇਸ ਉਨ੍ਹਾਂ ਉਸਨੂੰ ਆਪਣੇ ਨੇ ਦਾ ਵਿੱਚ ਲਈ ਮੁੰਡੇ ਕੁੜੀਆਂ ਜੀ “ ਕਿਹਾ ਗਈ ੱ",
}
TAGS = ["NOUN", "PROPN", "PRON", "PRON", "VERB", "ADP", "SCONJ", "ADJ", "DET", "AUX"]
RELATIONS = ["nsubj", "obj", "obl", "nmod", "acl:relcl", "conj", "appos", "dep", "case", "amod", "flat", "mark"]


@pytest.mark.parametrize(("lang", "method"), [("ar", "collocation"), ("pa", "salience"), ("pa", "animacy")])
def test_any_tree_is_resolved_and_no_pronoun_is_its_own_antecedent(parsed, lang, method):
    chance = random.Random(0)

    def sentence():
        order = chance.sample(range(1, 9), 8)
        heads = {word: chance.choice(order[:place] or [0]) for place, word in enumerate(order)}
        return " ".join(
            f"{chance.choice(WORDS[lang].split())}/{chance.choice(TAGS)}/{heads[word]}/{chance.choice(RELATIONS)}"
            for word in range(1, 9)
        )

    (found,) = resolve(parsed(lang, *(sentence() for _ in range(400))), method=method)
    assert len(list(found.records())) > 200
    assert all(found.chains.overt_antecedent(anaphor) is not anaphor for anaphor in found.mentions)


@pytest.mark.parametrize(
    ("lang", "sentence", "cue"),
    [
        (
            "ar",
            "حمل/VERB/0/root الرجل/NOUN/1/nsubj/(e1) قلم/NOUN/1/obj في/ADP/5/case جيب/NOUN/1/obl ه/PRON/5/nmod/(e1)",
            "rational",
        ),
        (
            "pa",
            "ਮੋਹਨ/PROPN/3/nsubj/(e1) ਅੰਬ/NOUN/3/obj ਲਿਆਇਆ/VERB/0/root ਉਹ/PRON/5/nsubj/(e1) ਹੱਸਿਆ/VERB/3/conj",
            "lifeless",
        ),
    ],
)
def test_the_ranker_learns_from_the_languages_cues(parsed, lang, sentence, cue):
    ranker = train_ranker(prepare(parsed(lang, *[sentence] * 4)))
    assert any(feature.startswith(f"cue:{cue}") for feature in ranker.antecedent.features)
