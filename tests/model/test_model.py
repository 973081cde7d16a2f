import io
import json
import zipfile
from dataclasses import replace

import numpy as np
import pytest

import dsense
from dsense.core import sense_paths
from dsense.features.config import plan
from dsense.features.explain import describe
from dsense.features.extract import extract


@pytest.fixture(scope="module")
def model(corpus):
    return dsense.train(corpus[:6])


def relation(connective, arg1, arg2, sense=None, **columns):
    return {"connective": connective, "arg1": arg1, "arg2": arg2, "sense": sense, **columns}


def predicted(model, rows, **options):
    return model.predict(dsense.from_records(rows), **options)


def test_the_bundled_model_tells_plain_cases_apart():
    rows = [
        relation("ama", "Çok aradım", "bulamadım"),
        relation("için", "fırına gitti", "ekmek almak"),
        relation("için", "fırına gitti", "ekmek bittiği"),
        relation("sonra", "yattı", "dişlerini fırçaladıktan"),
        relation("sonra", "Dişlerini fırçaladı", "yattı"),
    ]
    assert [row["predicted"] for row in predicted(dsense.load(), rows, level=3)] == [
        "Comparison.Concession.Arg2-as-denier",
        "Contingency.Purpose.Arg2-as-goal",
        "Contingency.Cause.Reason",
        "Temporal.Asynchronous.Succession",
        "Temporal.Asynchronous.Precedence",
    ]


def test_the_levels_are_one_path(model, corpus):
    first, second, third = ([row.get("predicted") for row in model.predict(corpus[6:], level=n)] for n in (1, 2, 3))
    assert [sense and sense_paths.cut(sense, 2) for sense in third] == second
    assert [sense and sense_paths.cut(sense, 1) for sense in second] == first


def test_gold_senses_and_notes_change_no_prediction(model, corpus):
    erased = [
        replace(document, relations=tuple(replace(it, senses=(), columns={}, origin=None) for it in document.relations))
        for document in corpus[6:]
    ]
    before, after = (
        [it.prediction for document in model.predict(documents, level=3).documents for it in document.relations]
        for documents in (corpus[6:], erased)
    )
    assert before == after


def test_an_unknown_connective_is_flagged_and_not_trusted(model):
    known, unknown = predicted(model, [relation(word, "Aradım", "bulamadım") for word in ("ama", "zımbırtı")])
    assert (known["unknown_connective"], unknown["unknown_connective"]) == (False, True)
    assert unknown["confidence"] <= 0.5 < known["confidence"]


def test_the_lexicon_handles_a_connective_that_training_never_saw():
    rows = [relation("ama", "Aradım", "bulamadım", "Comparison")] * 6 + [
        relation("ve", "Geldi", "oturdu", "Expansion")
    ] * 9
    unseen = [relation("lakin", "Bekledik", "gelmedi")]
    helped, alone = (
        predicted(dsense.train(dsense.from_records(rows), features=groups), unseen)[0]
        for groups in ("connective,lexicon", "connective")
    )
    assert (helped["predicted"], helped["unknown_connective"]) == ("Comparison", False)
    assert (alone["predicted"], alone["unknown_connective"]) == ("Expansion", True)


def test_a_model_keeps_its_users_inventory():
    rows = [
        relation("ama", "Güzel", "pahalı", "COMPARISON: Pragmatic Contrast"),
        relation("ve", "Geldi", "gitti", "Ek"),
    ] * 4
    found = predicted(dsense.train(dsense.from_records(rows)), rows[:2], level=3)
    assert [row["predicted"] for row in found] == ["Comparison.Pragmatic-contrast", "Ek"]


def test_reasons_name_the_deciding_feature(model):
    found = predicted(model, [relation("çünkü", "Çıkmadık", "kar yağıyordu")], explain=True)
    reasons = found.documents[0].relations[0].prediction.reasons
    assert any("çünkü" in reason for reason in reasons)


def test_every_feature_has_words(corpus):
    config = plan(corpus, "all", "senses", "derived")
    features = {it for row in extract(corpus, config) if row for it in row.features}
    assert not [feature for feature in features if set("={}[]#") & set(describe(feature))]


def test_annotated_attributes_are_learned_and_never_swapped_silently():
    rows = [
        relation("ve", "a", "b", "Temporal", trans="Cont"),
        relation("ve", "a", "b", "Expansion", trans="RShift"),
    ] * 5
    model = dsense.train(dsense.from_records(rows), attributes="annotated")
    respelt = [relation("ve", "a", "b", trans="continue"), relation("ve", "a", "b", trans="Rough-Shift")]
    assert [row["predicted"] for row in predicted(model, respelt)] == ["Temporal", "Expansion"]
    with pytest.raises(dsense.DataError, match="--attributes derived"):
        predicted(model, [relation("ve", "a", "b")])
    with pytest.raises(dsense.FormatError, match="Sideways"):
        predicted(model, [relation("ve", "a", "b", trans="Sideways")])


def test_a_long_table_gets_the_predictions_of_its_rows(model):
    rows = [
        relation("ama", f"{n} kez aradım", "bulamadım") if n % 3 else relation("ken", "okudu", "yatarken")
        for n in range(1100)
    ]
    assert predicted(model, rows)[-3:] == list(predicted(model, rows[-3:]))


def test_a_saved_model_predicts_the_same(model, corpus, tmp_path):
    model.save(tmp_path / "m.dsense")
    assert list(dsense.load(tmp_path / "m.dsense").predict(corpus[6:], level=3)) == list(
        model.predict(corpus[6:], level=3)
    )


def rewritten(source, target, change):
    with zipfile.ZipFile(source) as old, zipfile.ZipFile(target, "w") as new:
        for name in old.namelist():
            new.writestr(name, change(name, old.read(name)))
    return target


def pickled(name, content):
    stream = io.BytesIO()
    np.savez(stream, weights=np.array([print], object), bias=np.zeros(1))
    return stream.getvalue() if name.endswith(".npz") else content


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda name, old: json.dumps(json.loads(old) | {"format": 99}) if name == "manifest.json" else old, "newer"),
        (lambda name, old: b"[]" if name == "manifest.json" else old, "damaged"),
        (lambda name, old: old[: len(old) // 2] if name.endswith(".npz") else old, "damaged"),
        (pickled, "damaged"),
    ],
)
def test_a_bad_model_is_refused_by_name(model, tmp_path, change, message):
    model.save(tmp_path / "good.dsense")
    bad = rewritten(tmp_path / "good.dsense", tmp_path / "bad.dsense", change)
    with pytest.raises(dsense.ModelError, match=f"bad.dsense.*{message}"):
        predicted(dsense.load(bad), [relation("ama", "Aradım", "bulamadım")])


def test_a_flipped_byte_is_noticed_on_opening(model, tmp_path):
    path = tmp_path / "m.dsense"
    model.save(path)
    content = bytearray(path.read_bytes())
    content[len(content) // 2] ^= 0xFF
    path.write_bytes(content)
    with pytest.raises(dsense.ModelError, match="damaged"):
        dsense.load(path)


def test_languages_are_spelt_as_on_the_command_line_and_a_mismatch_is_noted(model, caplog):
    rows = [relation("ama", "Aradım", "bulamadım")]
    assert model.predict(dsense.from_records(rows, "TUR")) == predicted(model, rows)
    assert not caplog.text
    model.predict(dsense.from_records(rows, "de-AT"))
    assert "'de' text may mean little" in caplog.text


def test_arguments_of_the_wrong_kind_name_the_right_one(model, corpus, tmp_path):
    with pytest.raises(dsense.UsageError, match=r"dsense\.read"):
        model.predict(tmp_path)
    with pytest.raises(dsense.UsageError, match=r"dsense\.load"):
        dsense.evaluate(corpus, model)
    with pytest.raises(dsense.UsageError, match="triples"):
        dsense.SenseClassifier().fit(["ama", "ile"], [0, 1])


def test_damaged_counts_are_noticed_on_opening(model, tmp_path):
    replace(model, counts={family: {"ama": {"Comparison": None}} for family in model.counts}).save(tmp_path / "m")
    with pytest.raises(dsense.ModelError, match="damaged"):
        dsense.load(tmp_path / "m")


def test_editing_what_is_returned_changes_no_later_result():
    text = "Ev eskiydi ama sağlamdı."
    tokens = dsense.analyze(text).sentences[0].tokens
    expected = dict(tokens[1].feats)
    tokens[1].feats["Tense"] = "Fut"
    assert dsense.analyze(text).sentences[0].tokens[1].feats == expected

    given = {"connective": "ama", "arg1": "Geldi", "arg2": "kalmadı", "tags": ["a"]}
    found = dsense.load().predict(dsense.from_records([given]))
    for record in (given, found[0], *found):
        record["tags"].append("b")
        record["arg1"] = "Gitti"
    assert (found[0]["tags"], found[0]["arg1"]) == (["a"], "Geldi")

    dsense.load().counts["marked"].clear()
    assert "ama" in dsense.load().counts["marked"]
