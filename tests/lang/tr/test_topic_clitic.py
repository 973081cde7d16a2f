import pytest

import dsense


def parsed(text):
    return [(it["connective"], it["connective_form"], it["arg1"], it["arg2"]) for it in dsense.load().parse(text)]


@pytest.mark.parametrize(
    ("arg1", "word", "arg2"),
    [
        ("O gitti", "bense", "bense evde kaldım"),
        ("Ben çalıştım", "sense", "sense uyudun"),
        ("Onlar gitti", "bizse", "bizse evde kaldık"),
        ("Biz gittik", "onlarsa", "onlarsa evde kaldı"),
        ("Ayşe gitti", "Ali'yse", "Ali'yse evde kaldı"),
        ("Ayşe gitti", "Aliyse", "Aliyse evde kaldı"),
        ("Öğretmen kızdı", "müdürse", "müdürse güldü"),
        ("Sana kitap aldı", "banaysa", "banaysa kalem verdi"),
        ("Eskiden gelirdi", "şimdiyse", "şimdiyse hiç gelmiyor"),
        ("Ablam denizi sever", "kardeşimse", "kardeşimse yaylayı sever"),
        ("Gübre arttı", "ürünse", "tarladan kaldırdığımız ürünse yerinde saydı"),
        ("Yarısı çalıştı", "kalanlarsa", "kalanlarsa hiç yanmadı"),
    ],
)
def test_a_topic_with_the_clitic_is_ise_and_stays_in_its_clause(arg1, word, arg2):
    assert parsed(f"{arg1}, {arg2}.") == [(word, "ise", arg1, arg2)]


@pytest.mark.parametrize(
    "text",
    [
        "Ali gelse çok sevinirim.",
        "Paran varsa bir ev al.",
        "Hastaysa evde kalıyordu.",
        "Babası doktorsa bize yardım ediyordu.",
        "Ali evdeyse bizi duymuyor.",
        "Eğer öğrenciyse indirim alıyordu.",
        "Öğrenciyse indirim alır.",
        "Evdeyse ona uğrarız.",
        "Kardeşinse onu affet.",
        "Doktorsa neden yardım etmedi?",
    ],
)
def test_a_condition_stays_one(text):
    assert [form for _, form, _, _ in parsed(text)] == ["-sA"]


def test_if_reaches_over_an_earlier_condition():
    forms = {word: form for word, form, _, _ in parsed("Eğer kayıtlıysa ve öğrenciyse indirim alıyordu.")}
    assert forms["öğrenciyse"] == "-sA"


def test_a_topic_can_be_the_subject_and_an_antecedent():
    (anaphor,) = dsense.resolve("Ayşe gitti, Ali'yse evde kaldı. Sonra uyudu.")[0].anaphors
    assert (anaphor.anaphor.text, anaphor.referent.text) == ("∅", "Ali'yse")


def test_a_topic_may_end_the_text():
    assert parsed("Herkes gitti. Bense") == [("Bense", "ise", "Herkes gitti", "Bense")]
