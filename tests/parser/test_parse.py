import logging
import unicodedata
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

import dsense
from dsense.parser import windows


def found(text, **options):
    return [(it["connective"], it["arg1"], it["arg2"]) for it in dsense.load().parse(text, **options)]


@pytest.mark.parametrize(
    ("text", "relation"),
    [
        ("Yorgundu ama uyumadı.", ("ama", "Yorgundu", "uyumadı")),
        ("Elma ve armut aldı ve eve döndü.", ("ve", "Elma ve armut aldı", "eve döndü")),
        ("Seni görmek için erken geldim.", ("için", "erken geldim", "Seni görmek")),
        ("Yemek yemeden gitti.", ("yemeden", "gitti", "Yemek yemeden")),
        ("Eve gelince de hemen yattı.", ("gelince de", "hemen yattı", "Eve gelince")),
        ("Kapıyı açar açmaz kedi kaçtı.", ("açar açmaz", "kedi kaçtı", "Kapıyı açar açmaz")),
        ("Taşındıktan tam on gün sonra hastalandı.", ("tam on gün sonra", "hastalandı", "Taşındıktan")),
        ("Hem ders çalışıyor hem de müzik dinliyor.", ("Hem hem de", "ders çalışıyor", "müzik dinliyor")),
        ("Ablam denizi sever. Ben ise yaylayı severim.", ("ise", "Ablam denizi sever", "Ben yaylayı severim")),
        ("Vapur kalkmadı. Çünkü lodos vardı.", ("Çünkü", "Vapur kalkmadı", "lodos vardı")),
        ("Yol kapandı. (Gülüşmeler) Ama biz yürüdük.", ("Ama", "Yol kapandı", "biz yürüdük")),
        ('Annem "Çok aradım ama bulamadım" dedi.', ("ama", "Çok aradım", "bulamadım")),
        ('"Dur!" dedi ama durmadı.', ("ama", '"Dur!" dedi', "durmadı")),
    ],
)
def test_finds_the_connective_and_its_arguments(text, relation):
    assert found(text) == [relation]


@pytest.mark.parametrize(
    "text",
    [
        *("", " \n", "?!", "ama", "Çünkü yorgundu.", "Elma ve armut aldım.", "Bunu senin için aldım."),
        *("Yemeden bıktı.", "Öğretmen olarak çalışıyor.", "Su buz gibi soğuktu.", "Dersten sonra eve gitti."),
    ],
)
def test_other_uses_give_no_relation(text):
    assert found(text) == []


@pytest.mark.parametrize("spelling", ["çünkü", "ÇÜNKÜ", "cunku", unicodedata.normalize("NFD", "çünkü")])
def test_any_spelling_is_found_at_its_own_offsets(spelling):
    (record,) = dsense.load().parse(f"\ufeffGeldi.\r\nDışarı çıkmadık, {spelling} kar vardı.")
    assert record["connective_spans"] == [[25, 25 + len(spelling)]]
    assert (record["connective_form"], record["predicted"]) == ("çünkü", "Contingency")


def test_altlex_and_level():
    (record,) = dsense.load().parse("Kuyu kurudu. Bu yüzden bostan da bitti.", level=3, explain=True)
    assert (record["type"], record["connective"]) == ("AltLex", "Bu yüzden")
    assert record["predicted"] == "Contingency.Cause.Result"


def test_implicit_labels_just_the_remaining_pairs():
    text = "Otobüsü kaçırdım. Ama üzülmedim. Hava çok güzeldi.\n\nDedem bir balıkçıydı."
    explicit, *rest = dsense.load().parse(text, implicit=True)
    assert explicit["connective"] == "Ama"
    assert [it["arg2"] for it in rest] == ["Hava çok güzeldi", "Dedem bir balıkçıydı"]
    assert all(it["type"] in ("Implicit", "EntRel", "NoRel") for it in rest)
    assert all(bool(it.get("predicted")) == (it["type"] == "Implicit") for it in rest)


def test_given_relations_are_ignored(corpus):
    model, document = dsense.load(), corpus[0]
    assert list(model.parse(document)) == list(model.parse(replace(document, relations=())))


def test_another_language_gets_a_note(caplog):
    with caplog.at_level(logging.WARNING, "dsense"):
        found("We came home late, and then we went straight to bed.")
    assert "does not look Turkish" in caplog.text


@pytest.mark.parametrize(
    "text",
    ["Sabah saat ona kadar puan düşmüştü.", "Ömer'in o gün ters tarafa gitmesi", "Yeni planı grubun başkanı anlattı."],
)
def test_a_short_turkish_text_with_loanwords_gets_no_note(caplog, text):
    found(text)
    assert "does not look Turkish" not in caplog.text


def test_windows_and_workers_change_nothing(corpus, monkeypatch, eager_workers):
    text = "\n\n".join(document.text for document in corpus[:4])
    model = dsense.load()
    whole = list(model.parse(text, implicit=True))
    monkeypatch.setattr(windows, "SIZE", 2_500)
    assert list(model.parse(text, implicit=True, jobs=2)) == whole
    pieces = list(model.stream([dsense.Document("text", text)], implicit=True))
    assert len(pieces) > 3
    assert sum(len(piece.relations) for piece in pieces) == len(whole)


_WORDS = "ve ama hem de ya da ne ise için sonra ki bu yüzden gelince gelip gelse geldi gelmek mi neden ev üç gün Ali"


@given(st.lists(st.sampled_from([*_WORDS.split(), *'.,;:?"()-\n']), max_size=25))
def test_spans_are_sound_in_any_jumble(words):
    text = " ".join(words)
    for relation in dsense.load().parse(text, implicit=True).documents[0].relations:
        assert relation.arg1 and relation.arg2
        assert not relation.arg1.shared(relation.arg2)
        assert not relation.arg1.shared(relation.connective)
        for span in (relation.connective, relation.arg1, relation.arg2):
            offsets = [offset for pair in span.ranges for offset in pair]
            assert offsets == sorted(set(offsets))
            assert all(0 <= offset <= len(text) for offset in offsets)
