import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dsense.core.document import Sentence, Token
from dsense.lang.tr.analyser import analyse, analyse_words, chunks
from dsense.lang.tr.analyser.tokenizer import MAX_TOKENS

PIECES = [
    "Ali",
    "eve",
    "geldi",
    "ama",
    "yorgundu",
    "İÇİN",
    "Dr.",
    "3.",
    "TL’lik",
    "kitabı",
    "okuyunca",
    "zıpçıktılaştı",
]
PIECES += [".", ",", "!", "...", '"', "(", ")", "'", "-", "\n", "\n\n", "\r\n", "\ufeff", "\u0307", "   "]
PIECES += ["[2]", "²", "7", "**", "_", "s.", "vb.", "[", "]", "Ancak", "GITTI", "geliyo", "\u00ad"]
texts = st.lists(st.one_of(st.sampled_from(PIECES), st.sampled_from(PIECES).map(" {} ".format), st.text(max_size=3)))
texts = texts.map("".join)


def tokens(text, **options):
    return [token for sentence in analyse(text, **options) for token in sentence.tokens]


def word(text):
    """The token marked with a star."""
    return next(token for token in tokens(text.replace("*", "")) if token.start == text.index("*"))


def sentence_texts(text):
    return [text[sentence.start : sentence.end] for sentence in analyse(text)]


def assert_tree(sentence):
    heads = [token.head for token in sentence.tokens]
    assert [token.deprel == "root" for token in sentence.tokens] == [head == 0 for head in heads]
    assert heads.count(0) == 1
    for head in heads:
        for _ in heads:
            head = head and heads[head - 1]
        assert head == 0


@pytest.mark.parametrize(
    ("text", "lemma", "wanted"),
    [
        ("Otobüs *geliyordu.", "gel", "Tense=Past Aspect=Prog VerbForm=Fin Person=3 Number=Sing Polarity=Pos"),
        ("Her yaz bize *gelirdi.", "gel", "Tense=Past Aspect=Hab"),
        ("Yolu *bilmezdik.", "bil", "Tense=Past Aspect=Hab Polarity=Neg Person=1 Number=Plur"),
        ("Erken *gelmişti.", "gel", "Tense=Pqp Aspect=Perf"),
        ("Dün *gelecekti.", "gel", "Tense=Past Aspect=Prosp"),
        ("Yarın *geleceğim.", "gel", "Tense=Fut Person=1 VerbForm=Fin"),
        ("Derse *gelemedi.", "gel", "Mood=Pot Polarity=Neg Tense=Past"),
        ("Hemen *gitmeliydin.", "git", "Mood=Nec Tense=Past Person=2"),
        ("*Gelebilirsen sevinirim.", "gel", "Mood=CndPot VerbForm=Fin"),
        ("Keşke *gelse.", "gel", "Mood=Des VerbForm=Fin"),
        ("Hadi *gidelim.", "git", "Mood=Opt Person=1 Number=Plur"),
        ("Kapıyı açık *unutmuş.", "unut", "Evident=Nfh Tense=Past"),
        ("Bir şey *söylüyorlar.", "söyle", "Aspect=Prog Number=Plur"),
        ("Elma *yiyor.", "ye", "Aspect=Prog"),
        ("Mektup dün *yazıldı.", "yaz", "Voice=Pass"),
        ("Yemek *yemeden gitti.", "ye", "VerbForm=Conv"),
        ("*Yemeden bıktı.", "ye", "VerbForm=Vnoun Case=Abl"),
        ("Eve *dönerken ıslandı.", "dön", "VerbForm=Conv"),
        ("*Okuduğum kitap kayboldu.", "oku", "VerbForm=Part Person[psor]=1"),
        ("Dedem *kaptandı.", "kaptan", "Tense=Past VerbForm=Fin Case=Nom"),
        ("Bugün *evdeyim.", "ev", "Case=Loc Person=1 Tense=Pres"),
        ("Evde ekmek *vardı.", "var", "Tense=Past VerbForm=Fin"),
        ("Evde ekmek *yoktu.", "yok", "Polarity=Neg Tense=Past"),
        ("Çanta orada *değildi.", "değil", "Polarity=Neg Tense=Past"),
        ("*Çocukken çok okurdu.", "çocuk", "VerbForm=Conv"),
        ("*Hastaysa gelmesin.", "hasta", "Mood=Cnd"),
        ("Herkes çok *mutluydu.", "mutlu", "Case=Nom Tense=Past"),
        ("*Tuzlu su içti.", "tuzlu", "Case=Nom"),
        ("Burada *işin yok.", "iş", "Case=Nom Person[psor]=2"),
        ("Senin *kalemin nerede?", "kalem", "Case=Nom Person[psor]=2"),
        ("*Kalemin ucu kırıldı.", "kalem", "Case=Gen"),
        ("*Dizleri ağrıyordu.", "diz", "Case=Nom Person[psor]=3"),
        ("Kapıyı açıp *camları sildi.", "cam", "Case=Acc"),
        ("Yasak Bolu *Valiliği'nce kaldırıldı.", "Valiliği", "Case=Equ"),
        ("Bunu *bana ver.", "ben", "Case=Dat Person=1 PronType=Prs"),
        ("Çocuğun *burnu aktı.", "burun", "Case=Nom Person[psor]=3"),
        ("*Saatlerimizi kurduk.", "saat", "Case=Acc Number=Plur Person[psor]=1"),
        ("Dün *İzmir’den döndü.", "İzmir", "Case=Abl"),
        ("Okul *1987'de açıldı.", "1987", "Case=Loc"),
        ("Onu *zımbırtılamışlardı.", "zımbırtıla", "Tense=Pqp Number=Plur"),
        ("onu hic *gormemistim", "gör", "Tense=Pqp Polarity=Neg Person=1"),
    ],
)
def test_morphology(text, lemma, wanted):
    token, feats = word(text), dict(pair.split("=") for pair in wanted.split())
    assert (token.lemma, {name: token.feats.get(name) for name in feats}) == (lemma, feats)


def test_a_nominal_predicate_keeps_its_part_of_speech_and_xpos_lists_the_suffixes():
    assert [token.upos for token in tokens("Dedem kaptandı")] == ["NOUN", "NOUN"]
    assert word("Hiç *gelmiyordu.").xpos == "Verb+Neg+Prog+Past+A3sg"


def test_a_duration_is_no_predicate():
    assert "VerbForm" not in word("İki *yıldır burada çalışıyor.").feats


@pytest.mark.parametrize("form", ["ÇÜNKÜ", "Çünkü", "cunku", unicodedata.normalize("NFD", "çünkü")])
def test_spellings_of_one_word(form):
    token = word(f"Gelmedi *{form} hastaydı.")
    assert (token.form, token.lemma, token.upos) == (form, "çünkü", "CCONJ")


@pytest.mark.parametrize(
    ("form", "lemma"), [("AYRICA", "ayrıca"), ("İÇİN", "için"), ("ICIN", "için"), ("hâlâ", "hâlâ")]
)
def test_dotted_and_dotless_letters(form, lemma):
    assert word(f"Bunun *{form} gelmedi.").lemma == lemma


def test_apostrophes_give_the_same_tokens():
    straight, curly = ([token[1:] for token in tokens(f"70 TL{mark}lik aldı")] for mark in "'’")
    assert straight == curly
    assert len(curly) == 3


@pytest.mark.parametrize(
    "sentences",
    [
        ['"Dur!" dedi ama durmadı.'],
        ["IV. Murat geldi.", "Dr. Ayşe 3. katta oturur."],
        ["Yıl 1990.", "Fiyat 3.500,25 liraydı."],
        ["Elma, armut vb. meyveler aldı.", "Muz, nar vb.", "Sonra döndü."],
        ["“Geldim.”", "Kimse duymadı!", "(Alkış)", "Neden?"],
        ["geldi.", "sonra gitti"],
        ["Bekledi... ama gelen olmadı."],
        ["Ayrıntılar www.ornek.com.tr adresinde."],
    ],
)
def test_sentences(sentences):
    assert sentence_texts(" ".join(sentences)) == sentences


def test_line_breaks():
    wrapped = "Sabah erkenden yola çıkan yolcular uzun bir aradan sonra nihayet\nAnkara'ya vardılar ve\ndinlendiler."
    assert sentence_texts(f"Yolculuk\n{wrapped}") == ["Yolculuk", wrapped]
    assert sentence_texts("geldi\n \nama gitti") == ["geldi", "ama gitti"]


def test_a_tree():
    found = tokens("Ayşe komşunun kedisini besledi ama Ali ona yardım etmedi.")
    assert [(token.head, token.deprel) for token in found] == [
        *((4, "nsubj"), (3, "nmod:poss"), (4, "obj"), (0, "root"), (9, "cc")),
        *((9, "nsubj"), (9, "obl"), (9, "compound:lvc"), (4, "conj"), (4, "punct")),
    ]


def test_a_dropped_subject_is_not_invented():
    assert [token.deprel for token in tokens("Kapıyı açınca onu gördü")] == ["obj", "advcl", "obj", "root"]


@given(texts)
def test_any_text_gives_true_offsets_and_trees(text):
    found = tokens(text)
    assert all(text[token.start : token.end] == token.form for token in found)
    assert "".join(token.form for token in found) == "".join(text.replace("\ufeff", "").replace("\u200b", "").split())
    for sentence in analyse(text):
        assert_tree(sentence)


@given(texts)
def test_without_syntax_only_the_tree_is_missing(text):
    for bare, token in zip(tokens(text, syntax=False), tokens(text), strict=True):
        is_reread = token.deprel in ("nsubj", "csubj", "flat", "conj", "appos") and token.feats.get("Case") == "Nom"
        assert bare == token._replace(head=0, deprel="_", misc="_") or (is_reread and bare.form == token.form)


@given(texts, texts)
def test_other_sentences_change_nothing(text, other):
    alone = [token[:6] for token in tokens(text)]
    together = tokens(f"{other}\n\n{text}")
    assert [token[:6] for token in together[len(together) - len(alone) :]] == alone


@given(st.lists(texts).map(" Yine geldi. Sonra gitti.\n".join), st.integers(5, 200))
def test_chunks_give_the_sentences_of_the_whole(text, size):
    pieces = [text[start:end] for start, end in chunks(text, size)]
    assert "".join(pieces) == text
    assert [sentence for piece in pieces for sentence in sentence_texts(piece)] == sentence_texts(text)


@pytest.mark.parametrize("gap", [" ", "\n"])
def test_chunks_are_about_the_size_asked(gap):
    assert max(end - start for start, end in chunks(f"Çocuk eve geldi.{gap}" * 500, 1000)) <= 1000


def test_an_overlong_sentence_is_cut():
    lengths = [len(sentence.tokens) for sentence in analyse("elma armut , " * 200)]
    assert sum(lengths) == 600
    assert max(lengths) <= MAX_TOKENS


def given_words(forms):
    return Sentence(tuple(Token(form, "_", "_", {}, 0, "_", 0, 0, misc="Conn=O") for form in forms), ("# sent_id = 1",))


def test_given_tokens_are_filled_in_and_keep_their_own_columns():
    (sentence,) = analyse_words([given_words(["Ali", "eve", "geldi", "."])])
    assert [token[:6] for token in sentence.tokens] == [token[:6] for token in tokens("Ali eve geldi.")]
    assert (sentence.comments, sentence.tokens[0].misc) == (("# sent_id = 1",), "Conn=O")


@pytest.mark.parametrize("forms", [["geldi", ",", "gitti"] * 100, ["___", "", "a b", "'", "x" * 500], ["!", "?"]])
def test_odd_given_tokens_still_make_one_tree(forms):
    (sentence,) = analyse_words([given_words(forms)])
    assert [token.form for token in sentence.tokens] == forms
    assert_tree(sentence)


def test_nothing_in_nothing_out():
    assert analyse(" \n\ufeff") == analyse_words([]) == ()
