"""BFP, the S-list and discourse deixis, on the kinds of case that Navarretta gives."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dsense import resolve
from dsense.anaphora.resolvers import METHODS
from dsense.core.document import Document
from dsense.errors import DataError, FormatError, UsageError

MET = "Ann/PROPN/2/nsubj/sg met/VERB/0/root/fin Sue/PROPN/2/obj/sg"
THANKED = "She/PRON/2/nsubj thanked/VERB/0/root/fin her/PRON/2/obj"
BOUGHT = "Ole/PROPN/2/nsubj købte=købe/VERB/0/root/fin huset=hus/NOUN/2/obj/sg/neut"


@pytest.mark.parametrize("method", ["bfp", "slist", "deixis", "centering", "ranker"])
def test_two_pronouns_keep_their_roles(parsed, answers, method):
    assert answers(parsed("en", MET, THANKED), method) == [("She", "Ann"), ("her", "Sue")]


def test_bfp_prefers_continuing_the_center_where_the_baseline_takes_the_subject(parsed, answers):
    called = "Jill/PROPN/2/nsubj/sg called/VERB/0/root/fin her/PRON/2/obj"
    document = parsed("en", MET, called, "She/PRON/2/nsubj smiled/VERB/0/root/fin")
    assert answers(document, "bfp") == [("her", "Ann"), ("She", "Ann")]
    assert answers(document, "subject")[-1] == ("She", "Jill")


def test_reported_speech_is_closed_to_what_follows_and_a_relative_clause_is_not(parsed, answers):
    left = "She/PRON/2/nsubj left/VERB/0/root/fin"
    earlier = "Ann/PROPN/2/nsubj/sg came/VERB/0/root/fin"
    said = "Tom/PROPN/2/nsubj/sg said=say/VERB/0/root/fin Sue/PROPN/4/nsubj/sg won/VERB/2/ccomp/fin"
    knew = "Tom/PROPN/2/nsubj/sg sold/VERB/0/root/fin cars/NOUN/2/obj/pl Sue/PROPN/5/nsubj/sg made/VERB/3/acl:relcl/fin"
    levels = [[u.level for u in resolve(parsed("en", it), method="bfp")[0].discourse.utterances] for it in (said, knew)]
    assert levels == [["main", "reported"], ["main", "embedded"]]
    assert answers(parsed("en", earlier, knew, left), "bfp") == [("She", "Sue")]


def test_an_untensed_clause_is_no_utterance(parsed):
    sentence = "Ann/PROPN/2/nsubj tried/VERB/0/root/fin to/PART/4/mark sing/VERB/2/xcomp/inf and/CCONJ/6/cc "
    (found,) = resolve(parsed("en", sentence + "failed/VERB/2/conj/fin"), method="bfp")
    assert [utterance.text for utterance in found.utterances] == ["Ann tried to sing", "and failed"]


def test_the_s_list_reaches_inside_the_sentence_and_bfp_does_not(parsed, answers):
    document = parsed("en", MET, "Jill/PROPN/2/nsubj/sg lost/VERB/0/root/fin her/PRON/4/nmod:poss key/NOUN/2/obj/sg")
    assert answers(document, "slist") == [("her", "Jill")]
    assert answers(document, "bfp") == [("her", "Ann")]


def test_the_s_list_puts_hearer_old_before_new(parsed, answers):
    sentence = "A/DET/2/det nurse/NOUN/3/nsubj/sg met/VERB/0/root/fin Sue/PROPN/3/obj/sg"
    assert answers(parsed("en", sentence, "She/PRON/2/nsubj smiled/VERB/0/root/fin"), "slist") == [("She", "Sue")]


def test_many_pronouns_do_not_multiply(parsed, answers):
    nouns = "saw/VERB/0/root/fin " + " ".join(f"thing{n}/NOUN/1/obl/pl" for n in range(40))
    found = answers(parsed("en", nouns, "gave/VERB/0/root/fin " + "them/PRON/1/obl " * 40), "bfp")
    assert len({referent for _, referent in found}) == 40


@pytest.mark.parametrize(
    ("second", "expected"),
    [
        ("Det/PRON/2/obj tror=tro/VERB/0/root/fin vi/PRON/2/nsubj/Person=1", "Ole købte huset"),
        ("Det/PRON/2/obj gjorde=gøre/VERB/0/root/fin Pia/PROPN/2/nsubj også/ADV/2/advmod", "Ole købte huset"),
        ("Det/PRON/2/obj ville/VERB/0/root/fin Pia/PROPN/2/nsubj ikke/ADV/2/advmod", "Ole købte huset"),
        ("Det/PRON/2/obj har=have/VERB/0/root/fin Pia/PROPN/2/nsubj også/ADV/2/advmod", "Ole købte huset"),
        ("Det/PRON/3/nsubj er=være/AUX/3/cop/fin sandt=sand/ADJ/0/root", "Ole købte huset"),
        ("Det/PRON/2/nsubj er=være/VERB/0/root/fin derfor/ADV/2/advmod", "Ole købte huset"),
        ("Det/PRON/3/nsubj er=være/AUX/3/cop/fin gult=gul/ADJ/0/root", "huset"),
        ("Pia/PROPN/2/nsubj malede=male/VERB/0/root/fin det/PRON/2/obj", "huset"),
        ("Det/PRON/2/nsubj sner=sne/VERB/0/root/fin", "expletive"),
        ("Det/PRON/3/nsubj er=være/AUX/3/cop/fin rart/ADJ/0/root at/PART/5/mark bo/VERB/1/acl/inf", "expletive"),
    ],
)
def test_the_predicate_decides_what_det_points_to(parsed, answers, second, expected):
    assert [referent for _, referent in answers(parsed("da", BOUGHT, second), "deixis")] == [expected]


def test_det_is_a_thing_after_have_as_a_main_verb(parsed, answers):
    first = "Ole/PROPN/2/nsubj havde=have/VERB/0/root/fin kortet=kort/NOUN/2/obj/sg/neut"
    second = "Pia/PROPN/2/nsubj har=have/VERB/0/root/fin det/PRON/2/obj nu/ADV/2/advmod"
    assert answers(parsed("da", first, second), "deixis") == [("det", "kortet")]


def test_det_points_to_an_infinitive(parsed):
    sentence = (
        "At/PART/2/mark svømme/VERB/4/csubj/inf er=være/AUX/4/cop/fin sundt/ADJ/0/root og/CCONJ/8/cc "
        "det/PRON/8/nsubj er=være/AUX/8/cop/fin gratis/ADJ/4/conj"
    )
    (found,) = resolve(parsed("da", sentence), method="deixis")[0].anaphors
    assert (found.kind, found.antecedent.word) == ("abstract", 2)


def test_det_with_nothing_before_it_is_vague(parsed, answers):
    assert answers(parsed("da", "Det/PRON/2/nsubj går=gå/VERB/0/root/fin"), "deixis") == [("Det", "vague")]


def test_a_coordination_is_plural_and_a_reflexive_is_bound(parsed, answers):
    both = "Ole/PROPN/4/nsubj og/CCONJ/3/cc Pia/PROPN/1/conj kom/VERB/0/root/fin"
    document = parsed("da", both, "De/PRON/2/nsubj vaskede/VERB/0/root/fin sig/PRON/2/obj")
    assert answers(document) == [("De", "Ole og Pia"), ("sig", "Ole og Pia")]


@pytest.mark.parametrize("method", ["bfp", "slist", None])
def test_a_language_without_a_profile_agrees_by_feats(parsed, answers, method):
    first = "Hund/NOUN/2/nsubj/sg/Gender=Masc jagt/VERB/0/root/fin Katze/NOUN/2/obj/sg/Gender=Fem"
    second = "Sie/PRON/2/nsubj/sg/Gender=Fem/Person=3/PronType=Prs flieht/VERB/0/root/fin"
    assert answers(parsed("de", first, second), method) == [("Sie", "Katze")]


@pytest.mark.parametrize("method", METHODS)
def test_gold_marks_change_no_answer(parsed, answers, method):
    marked = parsed("en", MET + "/(e1)", THANKED.replace("nsubj", "nsubj/(e1)"))
    assert answers(marked, method) == answers(parsed("en", MET, THANKED), method)


@given(st.lists(st.sampled_from(["Elif", "onu", "o", "onlar", "oraya", "kendini", "geldi", "ve", "evi", ".", '"'])))
def test_any_text_gives_addresses_that_exist(words):
    for method in METHODS:
        (found,) = resolve(" ".join(words), method=method)
        for record in found.records():
            for phrase in filter(None, (record["anaphor"], record["antecedent"])):
                assert 1 <= phrase["word"] <= len(found.sentences[phrase["sentence"]].tokens)


def test_plain_text_in_another_language_says_how_to_get_conllu():
    with pytest.raises(DataError, match=r"CoNLL-U.*UDPipe"):
        resolve(Document("d", "Han kom.", lang="da"))


def test_an_unknown_method_lists_the_known_ones():
    with pytest.raises(UsageError, match="slist"):
        resolve("Geldi.", method="hobbs")


@pytest.mark.parametrize("content", ["\nkedi", "\n[nouns animacy=alive]", "\n[nouns]", "\n[nouns sex=Fem"])
def test_a_bad_gazetteer_gets_its_line(tmp_path, content):
    (tmp_path / "words.txt").write_text(content)
    with pytest.raises(FormatError, match=r"words\.txt, line 2"):
        resolve("Geldi.", gazetteers=[tmp_path / "words.txt"])
