import unicodedata

import pytest

import dsense


def form(connective, arg2="biz yola çıktık", arg1="Hava açtı", lang="tr"):
    row = {"connective": connective, "arg1": arg1, "arg2": arg2}
    return dsense.to_dataframe(dsense.from_records([row], lang))["connective_form"][0]


@pytest.mark.parametrize(
    ("written", "arg2", "expected"),
    [
        ("verirken", "ders verirken", "-ken"),
        ("giderken", "okula", "-ken"),
        ("ken", "okula giderken", "-ken"),
        ("-(y)Hp", "kalkıp", "-Ip"),
        ("koşarak", "koşarak", "-ArAk"),
        ("yapınca da", "hesabı yapınca", "-IncA"),
        ("geldiğimizde", "köye", "-DIğIndA"),
        ("istese de", "çok", "-sA dA"),
        ("gelir gelmez", "eve", "-Ir -mAz"),
        ("yemeden", "yemek yemeden", "-mAdAn"),
        ("tam on gün sonra", "taşındıktan", "sonra"),
        ("sonra da", "uyuduk", "sonra"),
        ("olduğu için", "hasta", "için"),
        ("Ancak,", "kimse gelmedi", "ancak"),
        ("da", "kardeşi geldi", "de"),
        ("Bense", "Bense kaldım", "ise"),
        ("Bense", "evde kaldım", "ise"),
        ("sense", "beşinci hafta", "ise"),
        ("onlarsa", "evde kaldı", "ise"),
        ("müdürse", "güldü", "ise"),
        ("pillerse", "Eski pillerse çabuk bitiyordu", "ise"),
        ("doktorsa", "babası", "-sA"),
        ("doktorsa", "babası doktorsa", "-sA"),
        ("hastaysa", "Ali", "-sA"),
        ("varsa", "paran", "-sA"),
        ("gelse", "Ali", "-sA"),
        ("yoksa", "paran yoksa", "-sA"),
        ("Yoksa", "geç kalırız", "yoksa"),
    ],
)
def test_connectives_are_normalised(written, arg2, expected):
    assert form(written, arg2) == expected


@pytest.mark.parametrize(
    ("spellings", "expected"),
    [
        (["ÇÜNKÜ", "cunku", unicodedata.normalize("NFD", "çünkü")], "çünkü"),
        (["İÇİN", "icin", unicodedata.normalize("NFD", "İÇİN")], "için"),
        (["AYRICA", "Ayrıca"], "ayrıca"),
        (["ragmen", "RAĞMEN"], "rağmen"),
        (["hâlbuki", "halbuki"], "halbuki"),
        (["hâlâ", "hala", "HÂLÂ"], "hala"),
    ],
)
def test_any_way_of_typing_gives_one_connective(spellings, expected):
    assert {form(spelling) for spelling in spellings} == {expected}


def test_a_marked_suffix_and_its_whole_word_are_one_connective():
    text = "Çay içerken okudu"
    spans = [dsense.Span((piece,)) for piece in [(4, 11), (8, 11)]]
    arg1, arg2 = dsense.Span(((12, 17),)), dsense.Span(((0, 8),))
    document = dsense.Document("d", text, tuple(dsense.Relation("Explicit", span, arg1, arg2) for span in spans))
    assert list(dsense.to_dataframe(document)["connective_form"]) == ["-ken", "-ken"]


def test_other_languages_keep_their_own_words():
    assert form("Just because", lang="en") == "because"
    assert form("Omdat", lang="nl") == "omdat"


@pytest.mark.parametrize(
    ("usual", "other"),
    [
        (("için", "Çok üşüdüğü"), ("üşüdüğü için", "Çok")),
        (("için", "Çok üşüdüğü"), ("üşüdüğü için", "Çok üşüdüğü")),
        (("için", "Çok üşüdüğü"), ("düğü için", "Çok üşü")),
        (("için", "Çok üşüdüğü"), ("düğü için", "Çok üşüdüğü")),
        (("hemen sonra", "Ders bittikten"), ("bittikten hemen sonra", "Ders")),
        (("koşarken", "Parkta koşarken"), ("ken", "Parkta koşar")),
        (("kalkıp", "Erken kalkıp"), ("ıp", "Erken kalk")),
    ],
)
def test_it_does_not_matter_how_much_of_the_verb_is_marked_as_the_connective(usual, other):
    documents = dsense.from_records(
        {"connective": it, "arg1": "eve döndü", "arg2": arg2} for it, arg2 in (usual, other)
    )
    first, second = dsense.load().predict(dsense.feature_table(documents), level=2)
    assert first | {"connective": "", "arg2": ""} == second | {"connective": "", "arg2": ""}
