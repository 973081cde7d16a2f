"""The cases of Aykaç's chapters 6 to 8, in sentences of our own."""

import pytest

from dsense import resolve
from dsense.errors import UsageError


@pytest.mark.parametrize("method", ["centering", None])
@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Elif pazarda Murat'ı gördü. Ona yeni evi anlattı.", [("∅", "Elif"), ("Ona", "Murat'ı")]),
        ("Kemal köye gidecek. Ama oraya trenle gitmek istiyor.", [("∅", "Kemal"), ("oraya", "köye")]),
        ("Selim parkta çocukları gördü. Onlara şeker verdi.", [("∅", "Selim"), ("Onlara", "çocukları")]),
        ("Komşular beni Orhan'la tanıştırdılar. O çok kibar konuşuyordu.", [("O", "Orhan'la")]),
        ("Zeynep bisikleti seviyor. Onu her gün temizliyor.", [("∅", "Zeynep"), ("Onu", "bisikleti")]),
        ("Murat müzeye gitti. Orada resimleri inceledi.", [("∅", "Murat"), ("Orada", "müzeye")]),
    ],
)
def test_worked_cases(answers, text, expected, method):
    assert answers(text, method) == expected


@pytest.mark.parametrize(
    ("text", "evoked"),
    [
        ("Murat bugün kasabaya gidecek.", ("Murat", "kasabaya")),
        ("Murat mektubu yazıyor.", ("Murat", "mektubu")),
        ("Murat mektup yazıyor.", ("Murat",)),
        ("Murat bir mektup yazdı.", ("Murat", "bir mektup")),
        ("Murat bir mektup yazmadı.", ("Murat",)),
        ("Murat bir mektup yazdı mı?", ("Murat",)),
        ("Murat iyi bir öğretmendi.", ("Murat",)),
    ],
)
def test_what_evokes_an_entity(text, evoked):
    assert resolve(text)[0].utterances[0].cf == evoked


def test_a_denied_thing_evokes_only_with_any_more():
    denied, former = (
        resolve(text)[0].utterances[0].cf for text in ("Elif'in arabası yok.", "Artık Elif'in arabası yok.")
    )
    assert not any("arabası" in entity for entity in denied)
    assert any("arabası" in entity for entity in former)


def test_centers_and_transitions():
    text = "Elif Murat'ı aradı. Ona her şeyi anlattı. Murat onu dinledi. Öğretmen onu çağırdı."
    first, second, third, _ = resolve(text, method="centering")[0].utterances
    assert (first.cb, first.cp, first.transition) == (None, "Elif", None)
    assert (second.cb, second.cp, second.transition) == ("Elif", "Elif", "Continue")
    assert (third.cb, third.cp, third.transition) == ("Elif", "Murat", "Retain")


def test_another_salience_order_changes_the_answer(answers):
    text = "Elif Murat'ı aradı. Çok üzgündü."
    assert answers(text, "centering") == [("∅", "Elif")]
    assert answers(text, salience="acc > sub") == [("∅", "Murat'ı")]


@pytest.mark.parametrize("order", ["", "sub,sub", "sub,genitive"])
def test_a_bad_order_names_the_criteria(order):
    with pytest.raises(UsageError, match="sub, abl, acc"):
        resolve("Geldi.", salience=order)


def test_first_person_is_an_entity_but_no_anaphor(answers):
    assert answers("Eve geldim ve uyudum.") == []
    assert resolve("Eve geldim ve uyudum.")[0].utterances[1].transition == "Continue"


def test_a_null_subject_is_addressed_by_its_predicate():
    (record,) = resolve("Elif geldi. Hemen uyudu.")[0].records()
    assert record["anaphor"] == {"sentence": 1, "word": 2, "text": "∅", "span": (18, 23)}
    assert record["antecedent"] == {"sentence": 0, "word": 1, "text": "Elif", "span": (0, 4)}


def test_a_gazetteer_adds_animacy(answers, tmp_path):
    text, words = "Bu zımbırtı, Murat'ı korkuttu. Hemen bağırdı.", tmp_path / "words.txt"
    words.write_text("[nouns animacy=inan]\nZIMBIRTI  # any letter case\n", encoding="utf-8")
    assert answers(text, "centering") == [("∅", "Bu zımbırtı")]
    assert answers(text, "centering", gazetteers=[words]) == [("∅", "Murat'ı")]
