"""Layout never changes a parse, and offsets point into the text as given."""

import re
import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

import dsense

PARAGRAPHS = [
    "Köprü yıkıldığı için dün Ayşe Hanım 3 saat bekledi. Sonra Dr. Kemal gelince Ankara yoluna çıktılar.",
    "Yol çok uzundu ama kimse yakınmadı. Bu nedenle şoför mola vermeden sürdü.",
]
CLEAN = "\n\n".join(PARAGRAPHS)


def parsed(text, **options):
    rows = dsense.load().parse(text, level=3, **options)
    words = [[re.sub(r"</?b>|[\W_]", "", it[name]) for name in ("connective", "arg1", "arg2")] for it in rows]
    return [
        (*own, it["connective_form"], it["predicted"], it["confidence"]) for own, it in zip(words, rows, strict=True)
    ]


@given(st.integers(8, 90), st.sampled_from(["\n", "\r\n", " \n  ", "\r"]))
def test_wrapping(width, end):
    lines = (textwrap.wrap(it, width, break_long_words=False) for it in PARAGRAPHS)
    assert parsed((end * 2).join(map(end.join, lines))) == parsed(CLEAN)


@given(st.randoms(use_true_random=False), st.sampled_from(["-\n", "\u00ad", "\u00ad\n"]))
def test_words_broken_anywhere(chance, joint):
    text = re.sub(r"(?<=[a-zıü]{2})(?=[a-zıü]{2})", lambda _: joint * (chance.random() < 0.2), CLEAN)
    assert parsed(text) == parsed(CLEAN)


@pytest.mark.parametrize(
    ("pattern", "new"),
    [
        (r" (?=[A-Z0-9])", "\n"),
        (r"\b(için|nedenle|ama|uzundu)\b", r"_\1_"),
        (r"\b(yıkıldığı|Bu)\b", r"**\1**"),
        (r"(?<=\w{4})\.", " 😊"),
        (r"(?<=\w{4})\.", ". 👍🏽 :)"),
        (r"(?<=yıkıldığı) ", " 😢 "),
        (r"\b(Köprü|ama)\b", r"<b>\1</b>"),
        (r"(?<=kimse) ", "\n\n\f"),
    ],
)
def test_other_layouts(pattern, new):
    assert parsed(re.sub(pattern, new, CLEAN)) == parsed(CLEAN)


def test_a_connective_that_points_forward_may_open_a_text():
    assert len(parsed("Her ne kadar yorgun olsa da uyumadı.")) == len(parsed("Madem geldin, otur.")) == 1


def test_offsets_are_the_users():
    text = "#  Başlık\n\n**Çok** ça\u00adlıştı 😊 Yağmur başlayın-\nca  ﬁlme gitti."
    (found,) = dsense.load().parse(text)
    assert [text[slice(*found[f"{it}_spans"][0])] for it in ("connective", "arg1")] == ["başlayın-\nca", "ﬁlme gitti"]


@pytest.mark.parametrize(
    "above",
    [
        "Yeni köprü açıldı\n\n",
        "Sonuçlar\n",
        "# Köprü açıldı mı?\n",
        "• Köprü açıldı.\n",
        "1. Yol\n2. Köprü açıldı.\n\n",
    ],
)
def test_a_heading_or_list_item_is_no_argument_of_the_next_paragraph(above):
    body = "Ancak trafik azalmadı. Yol dar olduğu için herkes bekledi."
    assert parsed(above + body, implicit=True) == parsed(body, implicit=True)


@pytest.mark.parametrize("text", ["- Ben yoruldum.\n- Ama yol bitmedi.", "Ben yoruldum\nAma yol bitmedi"])
def test_turns_and_unpunctuated_lines_still_link(text):
    assert [it[:2] for it in parsed(text)] == [("Ama", "Benyoruldum")]


@pytest.mark.parametrize(
    ("text", "sizes"),
    [("Bunu dün\nAyşe getirdi.", [5]), ("Geldik 😊 Hava güzel", [2, 2]), ("Giriş\nYöntem ucuz.", [1, 3])],
)
def test_the_analyser_sees_the_same_sentences(text, sizes):
    assert [len(it.tokens) for it in dsense.analyze(text).sentences] == sizes


@given(
    st.lists(
        st.sampled_from(["geldi", "Ama", "ama", "gelince", "ﬁ", "1.", *" .-\n\r\f*_#•😊\u00ad\u2028", " "]), max_size=30
    )
)
def test_any_jumble_gives_spans_in_the_text(pieces):
    (document,) = dsense.load().parse(" ".join(pieces[:9]) + "".join(pieces[9:]), implicit=True).documents
    for relation in document.relations:
        assert all(0 <= start < end <= len(document.text) for span in relation.spans for start, end in span.ranges)
        assert not relation.arg1.shared(relation.arg2)
