"""Turkish as people write it: citations, marks, damaged letters and spoken forms."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dsense.core.document import Sentence, Token
from dsense.lang.tr.analyser import analyse, analyse_words

MARKS = ("Footnote", "Emphasis")


def tokens(text):
    found = [token for sentence in analyse(text) for token in sentence.tokens]
    assert all(text[token.start : token.end] == token.form for token in found)
    return found


def word(text):
    """The token after the @."""
    return next(token for token in tokens(text.replace("@", "")) if token.start == text.index("@"))


def sentence_texts(text):
    return [text[sentence.start : sentence.end] for sentence in analyse(text)]


def analysis(text):
    """Everything but the forms, offsets and marks."""
    rows = []
    for sentence in analyse(text):
        lemmas = [None, *(token.lemma for token in sentence.tokens)]
        words = [token for token in sentence.tokens if token.xpos not in MARKS]
        rows.append([(token.lemma, token.xpos, token.feats, lemmas[token.head], token.deprel) for token in words])
    return rows


@pytest.mark.parametrize(
    "sentences",
    [
        ["Bu görüş eskidir (Demir, 2004, ss. 41-45).", "Yine de savunulur."],
        ["TBK m. 49 ve HMK md. 107 uyarınca dava açıldı.", "Karar bozuldu."],
        ["Ayrıntı için bkz. Demir, a.g.e., c. 2, s. 14.", "Ancak kaynak eksiktir."],
        ["Kitap (çev. N. Ataç, haz. Ali Er) 19. yy. Rusya'sını anlatır."],
        ["Demir vd. Ankara'da çalıştı.", "Bkz. md. 5 vd.", "Sonuç değişmez."],
        ["Yıldız Ltd. Şti. adına No. 12 ile kaydedildi."],
        ["Demir, A. (2004) bunu yazdı."],
        ["Sonuç şaşırttı (Kim bilebilirdi? Kimse.) ama kabul edildi."],
        ["Duvarın boyu 3 m.", "Kimse aşamaz."],
        ["Okul 100. Yıl Caddesi'nde, 3., 4. ve 5. katlardadır."],
        ["Ateşi yak.", "Saçını ör.", "Annem hep böyle der.", "Dinle."],
        ["Kale düştü.¹²", "Halk kaçtı.4", "Kent yandı.[5][6]", "“Bitti.”7", "Kimse dönmedi."],
        ["**Kale düştü.**", "_Halk kaçtı._", "Kent yandı."],
    ],
)
def test_sentences(sentences):
    assert sentence_texts(" ".join(sentences)) == sentences


@pytest.mark.parametrize(
    "text", ["Eve döndük çünkü\nZeynep üşümüştü.", "Yol kapandığı için\n2 gün kaldık.", "Hep koşarak\nAli'ye gitti."]
)
def test_an_unfinished_line_goes_on(text):
    assert sentence_texts(text) == [text]


@pytest.mark.parametrize(
    ("text", "marks"),
    [
        ("Baraj dolduğu[12] için kapaklar açıldı. Köy kurtuldu.", ["[12]"]),
        ("Baraj dolduğu³ için kapaklar[1, 2] açıldı.4 Köy kurtuldu.[a]", ["³", "[1, 2]", "4", "[a]"]),
        ("Baraj **dolduğu** _için_ kapaklar açıldı. *Köy kurtuldu.*", ["**", "**", "_", "_", "*", "*"]),
    ],
)
def test_marks_are_tokens_that_change_nothing_else(text, marks):
    assert analysis(text) == analysis("Baraj dolduğu için kapaklar açıldı. Köy kurtuldu.")
    found = [token[:3:2] + token[8:9] for token in tokens(text) if token.xpos in MARKS]
    assert found == [(mark, "PUNCT", "Emphasis") if mark[0] in "*_" else (mark, "SYM", "Footnote") for mark in marks]


@given(st.lists(st.sampled_from(["{}", "{}[3]", "{}²", "**{}**", "_{}_"]), min_size=7, max_size=7))
def test_marks_anywhere_change_nothing_else(shapes):
    words = ["Annesi", "kapıyı", "açınca", "çocuk", "sevindi", "ama", "girmedi"]
    assert analysis(" ".join(map(str.format, shapes, words)) + ".") == analysis(" ".join(words) + ".")


@pytest.mark.parametrize(
    "text",
    ["Ev 90 m² idi.", "Bkz. s.12 Ek", "Geldi.3 Mayıs'ta gitti.", "dosya_adı ve 2*3", "* madde", "Sürüm 2.1 Eski"],
)
def test_what_only_looks_like_a_mark(text):
    assert not [token for token in tokens(text) if token.xpos in MARKS]


def test_given_tokens_may_be_marks():
    forms = ["Baraj", "dolduğu", "[2]", "için", "taştı"]
    (sentence,) = analyse_words([Sentence(tuple(Token(form, "_", "_", {}, 0, "_", 0, 0) for form in forms))])
    assert [token[:6] for token in sentence.tokens] == [token[:6] for token in tokens("Baraj dolduğu[2] için taştı")]


@pytest.mark.parametrize(
    "text",
    [
        "ýþýðý söndürdüðü için hiçbir þeyi bilmedik.",
        "ışı\u00adğı sön\u00addür\u00addüğü i\u00adçin hiçbir şeyi bilmedik.",
        "IŞIĞI SÖNDÜRDÜĞÜ İÇİN HİÇBİR ŞEYİ BİLMEDİK.",
        "IŞIĞI SÖNDÜRDÜĞÜ IÇIN HIÇBIR ŞEYI BILMEDIK.",
        "isigi sondurdugu icin hicbir seyi bilmedik.",
        "ışığı söndürdügü icin hiçbir şeyi bilmedik.",
    ],
)
def test_changed_letters(text):
    assert analysis(text) == analysis("ışığı söndürdüğü için hiçbir şeyi bilmedik.")


def test_capitals_among_other_words():
    assert word("Bunu @OKUMADAN imzalama.").xpos == "Verb+Neg+WithoutDoing"
    assert word("Dün @TBMM toplandı.").upos == "PROPN"


@pytest.mark.parametrize(
    ("written", "standard"),
    [
        *[("bakıyo", "bakıyor"), ("bakıyom", "bakıyorum"), ("bakmıyosun", "bakmıyorsun"), ("bakıyoz", "bakıyoruz")],
        *[("istiyosan", "istiyorsan"), ("gülüyodu", "gülüyordu"), ("bakicam", "bakacağım"), ("bakcak", "bakacak")],
        *[("edicez", "edeceğiz"), ("sormıycam", "sormayacağım"), ("bekliycek", "bekleyecek"), ("dicem", "diyeceğim")],
        *[("bilmiyerek", "bilmeyerek"), ("anlıyacak", "anlayacak"), ("alıb", "alıp")],
    ],
)
def test_spoken_and_old_forms_are_read_as_the_standard_ones(written, standard):
    assert analysis(f"Şimdi {written}.") == analysis(f"Şimdi {standard}.")


@pytest.mark.parametrize(
    ("text", "lemma", "xpos"),
    [
        ("Beni @duyuyormusun?", "duy", "Verb+Prog+A2sg+Ques"),
        ("Seni @görecekmiyim?", "gör", "Verb+Fut+A1sg+Ques"),
        ("Çok @istesede olmadı.", "iste", "Verb+Desr+A3sg+Also"),
        ("Oraya @gidipte ne yapacak?", "git", "Verb+AfterDoing+Also"),
        ("Çay @yada kahve iç.", "ya", "Cconj+Also"),
    ],
)
def test_attached_particles(text, lemma, xpos):
    assert (word(text).lemma, word(text).xpos) == (lemma, xpos)


@pytest.mark.parametrize("text", ["Bir @aksiyon filmi", "Dün @Tate geldi.", "Bir @kaplan gördü.", "Eski @radyo bozuk."])
def test_other_words_are_not_respelt(text):
    assert word(text).lemma == word(text).form


@pytest.mark.parametrize(
    ("text", "ending"),
    [
        ("Dünkü @görüşmeden bir karar çıkmadı.", "Abl"),
        ("Yapılan @araştırmadan çok şey öğrendik.", "Abl"),
        ("Bütün gün @beklemeden sıkıldık.", "Abl"),
        ("Herkes @oylamadan sonra dağıldı.", "Abl"),
        ("Dosyayı @incelemeden karar verdi.", "WithoutDoing"),
        ("Hiç @koşmadan yoruldu.", "WithoutDoing"),
        ("Bu @bitmeden gitme.", "WithoutDoing"),
        ("Güneş @doğmazdan evvel kalktı.", "WithoutDoing"),
        ("Onu @görmezden geldi.", "Abl"),
        ("Erken @kalkacağım için yattım.", "FutPart+P1sg"),
        ("Yarın @taşınacağımız halde toplanmadık.", "FutPart+P1pl"),
        ("Yarın erken @kalkacağım.", "Fut+A1sg"),
        ("Tarafların @anlaşması halinde dava düşer.", "Vnoun+P3sg"),
        ("Bakanın @açıklaması nedeniyle borsa düştü.", "Vnoun+P3sg"),
        ("Hemen @gitmem lazım.", "Vnoun+P1sg"),
        ("İyi @tasarlanmış bir ev aldık.", "Narr+Part"),
        ("Yarın @açılacak olan sergiye gittik.", "FutPart"),
        ("Borç @ödenmiş ise dava düşer.", "Narr+A3sg"),
        ("Sesi @duyunca arabayı durdurdu.", "When"),
        ("Buraya @geleli iki yıl oldu.", "Since"),
        ("Adam iyice @kamburlaşmıştı.", "Narr+Past+A3sg"),
    ],
)
def test_readings_that_connectives_depend_on(text, ending):
    assert word(text).xpos.endswith(ending)


@pytest.mark.parametrize(
    ("text", "relation"),
    [
        ("Oda boş @ise kalırız.", "cop"),
        ("Süt yok @ise su içeriz.", "cop"),
        ("Çok aradı @ise de bulamadı.", "cop"),
        ("Eğer öğrenci @ise indirim alır.", "cop"),
        ("Kardeşi @ise evde kaldı.", "advmod:emph"),
    ],
)
def test_ise_is_a_copula_only_after_a_predicate(text, relation):
    assert word(text).deprel == relation


@pytest.mark.parametrize(
    ("text", "lemma"),
    [
        ("Evde kimse @yoksa beklerim.", "yok"),
        ("Gelirim işim @yoksa.", "yok"),
        ("Hemen gel anne @yoksa giderim.", "yoksa"),
        ("Gelecek misin sen @yoksa kalacak mısın?", "yoksa"),
    ],
)
def test_yoksa_is_a_conditional_only_after_its_own_subject(text, lemma):
    assert word(text).lemma == lemma
