"""Turkish subjects that a tree has wrong. The trees are given, so that the slips stay whatever the analyser learns."""

import pytest

from dsense import resolve

PAST = "fin/Tense=Past/Person=3/sg"


def has_null_subject(document):
    (found,) = resolve(document, method="centering")
    return any(anaphor.anaphor.text == "∅" for anaphor in found.anaphors)


@pytest.mark.parametrize(
    "sentence",
    [
        f"Amcam=amca/NOUN/2/nmod:poss/Person[psor]=1 kapısı=kapı/NOUN/3/obj açtı=aç/VERB/0/root/{PAST}",
        f"Çiftçi=çiftçi/ADJ/2/amod tarlaya=tarla/NOUN/3/obl/Case=Dat gitti=git/VERB/0/root/{PAST}",
        f"Gemi=gemi/NOUN/2/compound dün/NOUN/3/obl battı=bat/VERB/0/root/{PAST}",
        f"Yeğeni=yeğen/NOUN/2/obj/Case=Acc geldi=gel/VERB/0/root/{PAST}",
        f"Kaptan=kaptan/NOUN/3/nsubj önce/ADP/1/case güldü=gül/VERB/0/root/{PAST}",
    ],
)
def test_a_mislabelled_subject_leaves_no_null_one(parsed, sentence):
    assert not has_null_subject(parsed("tr", sentence))


@pytest.mark.parametrize(
    "sentence",
    [
        f"Şırıl=şırıl/NOUN/2/compound şırıl/NOUN/3/nsubj aktı=ak/VERB/0/root/{PAST}",
        f"Selim/PROPN/3/nsubj için/ADP/1/case geldi=gel/VERB/0/root/{PAST}",
        f"Mektup=mektup/NOUN/3/nsubj bile/ADV/1/advmod yazdı=yaz/VERB/0/root/{PAST}",
        f"Bahçe=bahçe/NOUN/2/nmod:poss kapısına=kapı/NOUN/3/obl/Case=Dat/Person[psor]=3 koştu=koş/VERB/0/root/{PAST}",
    ],
)
def test_a_word_that_cannot_be_the_subject_leaves_a_null_one(parsed, sentence):
    assert has_null_subject(parsed("tr", sentence))


def test_a_collective_takes_a_plural_pronoun(parsed, answers):
    text = parsed(
        "en",
        "The/DET/2/det jury/NOUN/3/nsubj/sg heard/VERB/0/root/fin witnesses=witness/NOUN/3/obj/pl",
        "They/PRON/2/nsubj left/VERB/0/root/fin",
    )
    assert answers(text, "subject") == [("They", "The jury")]
