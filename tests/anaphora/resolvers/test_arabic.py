"""Al-Sabbagh and Elghamry's cases, in sentences of the same structure."""

import pytest

from dsense import lang, resolve
from dsense.formats import read_texts


def test_she_is_the_head_of_a_construct_phrase(parsed, answers):
    text = parsed(
        "ar",
        "قالت/VERB/0/root ابنة/NOUN/1/nsubj الوزير/NOUN/2/nmod إن/SCONJ/6/mark ها/PRON/6/nsubj ستكمل/VERB/1/ccomp "
        "دراست/NOUN/6/obj ها/PRON/7/nmod",
    )
    assert answers(text) == [("ها", "ابنة الوزير")] * 2


@pytest.mark.parametrize("noun", ["النافذة", "الطالبة"])
def test_one_feminine_pronoun_serves_things_and_people(parsed, answers, noun):
    text = parsed("ar", f"لمح/VERB/0/root الولد/NOUN/1/nsubj {noun}/NOUN/1/obj فرسمها/VERB/1/conj")
    assert answers(text) == [("ها", noun)]


def test_the_antecedent_is_a_whole_chunk(parsed, answers):
    text = parsed("ar", "أكد/VERB/0/root المدرب/NOUN/1/nsubj الجديد/ADJ/2/amod أنه/SCONJ/5/mark سيبقى/VERB/1/ccomp")
    assert answers(text) == [("ه", "المدرب الجديد")]


def test_the_nearer_of_two_agreeing_nouns_wins_and_a_masculine_is_passed_over(parsed, answers):
    text = parsed(
        "ar",
        "كشفت/VERB/0/root الباحثة/NOUN/1/nsubj عن/ADP/4/case طريقة/NOUN/1/obl العلاج/NOUN/4/nmod التي/PRON/7/obl "
        "يشفى/VERB/4/acl:relcl بها/ADP/7/obl المريض/NOUN/7/nsubj",
    )
    assert answers(text) == [("ها", "طريقة العلاج")]


def test_a_resumptive_pronoun_goes_to_its_head_where_the_paper_takes_the_nearer_noun(parsed, answers):
    text = parsed(
        "ar",
        "الهدف/NOUN/0/root الذي/PRON/3/obl يرغب/VERB/1/acl:relcl الطالب/NOUN/3/nsubj في/ADP/6/case "
        "الاقتراب/NOUN/3/obl من/ADP/8/case ه/PRON/6/nmod",
    )
    assert answers(text) == [("ه", "الهدف")]


def test_the_object_in_a_relative_clause_is_not_its_own_subject(parsed, answers):
    text = parsed(
        "ar",
        "شكر/VERB/0/root خالد/PROPN/1/nsubj الطبيب/NOUN/1/obj الذي/PRON/5/nsubj عالج/VERB/3/acl:relcl ه/PRON/5/obj",
    )
    assert answers(text) == [("ه", "خالد")]


@pytest.mark.parametrize(("collocate", "other"), [("القرية", "الجزيرة"), ("الجزيرة", "القرية")])
def test_collocation_in_the_users_corpus_decides(parsed, collocate, other):
    text = parsed(
        "ar",
        "انتقلنا/VERB/0/root من/ADP/3/case القرية/NOUN/1/obl إلى/ADP/5/case الجزيرة/NOUN/1/obl ثم/CCONJ/7/cc "
        "وصفنا/VERB/1/conj أهلها/NOUN/7/obj",
    )
    corpus = parsed(
        "ar",
        *[f"جاء/VERB/0/root أهل/NOUN/1/nsubj {collocate}/NOUN/2/nmod"] * 10,
        *[f"طال/VERB/0/root ليل/NOUN/1/nsubj {other}/NOUN/2/nmod"] * 10,
    )
    assert resolve([text, corpus])[0].anaphors[0].referent.text == collocate


def test_the_masculine_plural_takes_only_people_and_a_plural_of_things_is_feminine(parsed, answers):
    text = parsed(
        "ar",
        "حمل/VERB/0/root العمال/NOUN/1/nsubj الأحجار=حجر/NOUN/1/obj/pl",
        "ساعدناهم/VERB/0/root",
        "كسرناها/VERB/0/root",
    )
    assert answers(text) == [("هم", "العمال"), ("ها", "الأحجار")]


@pytest.mark.parametrize(("cue", "expected"), [("هؤلاء", "الحواة"), ("هذه", "الأطفال")])
def test_rationality_is_learned_from_agreement_elsewhere_in_the_corpus(parsed, cue, expected):
    text = parsed(
        "ar", "نام/VERB/0/root الأطفال/NOUN/1/nsubj", "وصل/VERB/0/root الحواة/NOUN/1/nsubj/pl", "رأيناهم/VERB/0/root"
    )
    corpus = parsed("ar", f"رأينا/VERB/0/root {cue}/DET/3/det الحواة/NOUN/1/obj/pl")
    assert resolve([text, corpus])[0].anaphors[0].referent.text == expected


def test_gender_is_learned_from_an_adjective(parsed):
    text = parsed("ar", "حملنا/VERB/0/root الدلو/NOUN/1/obj", "غسلناها/VERB/0/root")
    corpus = parsed("ar", "وجدنا/VERB/0/root دلو/NOUN/1/obj قديمة/ADJ/2/amod")
    assert resolve(text)[0].anaphors[0].referent is None
    assert resolve([text, corpus])[0].anaphors[0].referent.text == "الدلو"


def test_a_definite_noun_beats_a_slightly_nearer_indefinite_one(parsed, answers):
    def choice(first):
        opening = f"نظرنا/VERB/0/root إلى/ADP/3/case {first}/NOUN/1/obl من/ADP/5/case شرفة/NOUN/1/obl"
        return answers(
            parsed("ar", opening, "و/CCONJ/5/cc بعد/ADP/3/case قليل/ADJ/5/obl قد/PART/5/advmod رسمناها/VERB/0/root")
        )[0][1]

    assert (choice("الحديقة"), choice("حديقة")) == ("الحديقة", "شرفة")


def test_a_chain_of_pronouns_holds_against_a_nearer_noun(parsed, answers):
    text = parsed(
        "ar",
        "وصل/VERB/0/root سامي/PROPN/1/nsubj",
        "استقبلناه/VERB/0/root في/ADP/3/case المطار/NOUN/1/obl",
        "أطعمناه/VERB/0/root",
    )
    assert answers(text) == [("ه", "سامي")] * 2


def test_two_conjuncts_are_a_dual(parsed, answers):
    text = parsed("ar", "جاء/VERB/0/root سامي/PROPN/1/nsubj و/CCONJ/4/cc هند/PROPN/2/conj", "شكرناهما/VERB/0/root")
    assert answers(text) == [("هما", "سامي و هند")]


@pytest.mark.parametrize(
    ("word", "enclitic"),
    [
        ("كتابها/NOUN", "ها"),
        ("كِتَابُهُمْ/NOUN", "هم"),
        ("وجهه=وجه/NOUN", "ه"),
        ("والدهن/NOUN", "هن"),
        ("التزامه=التزام/NOUN", "ه"),
        ("ألمهن/NOUN", "هن"),
        ("لهما/ADP", "هما"),
        ("وفيه/PRON", "ه"),
        ("وهي/PRON", "هي"),
        ("المهن/NOUN", None),
        ("بالمقاهن/NOUN", None),
        ("الملهم/NOUN", None),
        ("وجه/NOUN", None),
        ("تفقه=تَفَقَّه/VERB", None),
        ("مدرسه=مدرسة/NOUN", None),
        ("طه/PROPN", None),
    ],
)
def test_enclitics_are_split_and_false_ones_are_not(parsed, word, enclitic):
    (found,) = resolve(parsed("ar", f"رأينا/VERB/0/root {word}/1/obj"))
    assert [(it.anaphor.word, it.anaphor.text) for it in found.anaphors] == ([(2, enclitic)] if enclitic else [])


def test_a_word_that_takes_the_article_elsewhere_has_no_enclitic(parsed):
    text = parsed("ar", "أكلنا/VERB/0/root كاتوه/NOUN/1/obj")
    assert len(resolve(text)[0].anaphors) == 1
    assert not resolve([text, parsed("ar", "الكاتوه/NOUN/0/root")])[0].anaphors


def test_the_pronoun_that_only_props_up_a_complementiser_is_expletive(parsed, answers):
    text = parsed("ar", "ذكر/VERB/0/root التقرير/NOUN/1/nsubj أنه/SCONJ/4/mark سقطت/VERB/1/ccomp أمطار/NOUN/4/nsubj")
    assert answers(text) == [("ه", "expletive")]


def test_spellings_fold_together():
    assert lang.get("ar").fold("إِلَىٰ") == lang.get("ar").fold("الى")
    assert lang.get("ar").fold("كِتَٰب") == lang.get("ar").fold("كتـاب")


def test_pronouns_of_a_news_treebank_get_an_antecedent_that_agrees(outside):
    found = resolve(read_texts([outside / "anaphora" / "arabic-pud" / "ar_pud-ud-test.conllu"], lang="ar"))
    anaphors = [anaphor for document in found for anaphor in document.anaphors]
    assert len(anaphors) > 700
    assert sum(anaphor.antecedent is not None for anaphor in anaphors) > 0.85 * len(anaphors)
    assert anaphors[0].referent.word == 10  # "in a blog post that she published (it)"
    links = [
        (it.traits, doc.chains.overt_antecedent(it).traits)
        for doc in found
        for it in doc.mentions
        if doc.chains.overt_antecedent(it)
    ]
    singular = [
        (own, other) for own, other in links if own.number == other.number == "Sing" and own.gender and other.gender
    ]
    assert sum(own.gender == other.gender for own, other in singular) > 0.9 * len(singular) > 200
