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
