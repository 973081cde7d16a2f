"""Which Turkish predicates have a null subject, in raw text and in a user's own trees."""

import pytest

import dsense

PAST = "fin/Tense=Past/Person=3/sg"


def predicates_with_null_subjects(source):
    (found,) = dsense.resolve(source, method="centering")
    return [found.document.text[slice(*it.anaphor.span)] for it in found.anaphors if it.anaphor.text == "∅"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Amcam kapıyı açtı.", []),
        ("Gemi dün battı.", []),
        ("Yeğeni geldi ve oturdu.", ["oturdu"]),
        ("Selim için geldi.", ["geldi"]),
        ("Bahçe kapısına koştu.", ["koştu"]),
        ("Çok geç kaldı otobüs.", []),
        ('"Yarın gelirim," dedi yaşlı adam.', []),
        ('Zeynep, "Otobüs gecikti," dedi.', []),
        ('"Otobüs gecikti," dedi.', ["dedi"]),
        ("Çarşıya buradan gidilir.", []),
        ("Yarın mı geleceksin?", []),
    ],
)
def test_a_subject_is_overt_null_or_impersonal(text, expected):
    assert predicates_with_null_subjects(text) == expected


def test_the_analyser_says_which_it_is():
    (sentence,) = dsense.analyze("Ece geldi ve oturdu.").sentences
    assert [token.misc.partition("|")[0] for token in sentence.tokens] == [
        "_",
        "Subject=Overt",
        "_",
        "Subject=Null",
        "_",
    ]


def test_an_unknown_name_is_no_dative():
    (sentence,) = dsense.analyze("Nozibele yatağı hazırladı.").sentences
    assert (sentence.tokens[0].upos, sentence.tokens[0].deprel) == ("PROPN", "nsubj")


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        (f"Gemi=gemi/NOUN/2/compound dün/NOUN/3/obl battı=bat/VERB/0/root/{PAST}", ["battı"]),
        (f"Mektup=mektup/NOUN/3/nsubj bile/ADV/1/advmod yazdı=yaz/VERB/0/root/{PAST}", []),
        (f"Ali/PROPN/2/nsubj yardım/NOUN/0/root etti=et/VERB/2/compound:lvc/{PAST}", []),
        (f"Ali'ye=Ali/PROPN/2/obl yardım/NOUN/0/root etti=et/VERB/2/compound:lvc/{PAST}", ["etti"]),
    ],
)
def test_a_users_tree_is_believed(parsed, sentence, expected):
    assert predicates_with_null_subjects(parsed("tr", sentence)) == expected


def test_a_collective_takes_a_plural_pronoun(parsed, answers):
    text = parsed(
        "en",
        "The/DET/2/det jury/NOUN/3/nsubj/sg heard/VERB/0/root/fin witnesses=witness/NOUN/3/obj/pl",
        "They/PRON/2/nsubj left/VERB/0/root/fin",
    )
    assert answers(text, "subject") == [("They", "The jury")]
