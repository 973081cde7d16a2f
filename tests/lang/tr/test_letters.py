import unicodedata

import pytest

from dsense.lang.tr.letters import lower, plain


@pytest.mark.parametrize(
    "form",
    [
        *("değiştiği", "DEĞİŞTİĞİ", "DEĞIŞTIĞI", "degistigi", "deðiþtiði", "DEÐÝÞTÝÐÝ", "de\u00adğiş\u00adtiği"),
        *(unicodedata.normalize("NFD", "DEĞİŞTİĞİ"), "DEĞİŞTİĞİ".lower()),
    ],
)
def test_every_spelling_folds_to_one(form):
    assert plain(form) == "degistigi"


def test_lower_case_keeps_turkish_letters_apart():
    assert lower("IŞIK İÇİN ýþýk Ýçin") == "ışık için ışık için"
