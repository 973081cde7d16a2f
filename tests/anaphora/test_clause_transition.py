import pytest

from dsense import lang
from dsense.anaphora.centering import transition
from dsense.anaphora.clause_transition import link
from dsense.core.document import Document
from dsense.lang.clauses import Clause, finite_clauses


@pytest.mark.parametrize(
    ("previous_cb", "cb", "cp", "expected"),
    [
        ("a", "a", "a", "Continue"),
        (None, "a", "a", "Continue"),
        ("a", "a", "b", "Retain"),
        (None, "a", "b", "Retain"),
        ("a", "b", "b", "Smooth-Shift"),
        ("a", "b", "c", "Rough-Shift"),
        ("a", None, "b", None),
    ],
)
def test_transition_table(previous_cb, cb, cp, expected):
    assert transition(previous_cb, cb, cp) == expected


def last_link(document):
    language = lang.get(document.lang)
    clauses = [c for sentence in language.sentences_of(document) for c in finite_clauses(sentence, language.profile)]
    return link(clauses[-2], clauses[-1], lambda: clauses[-3] if len(clauses) > 2 else None, language)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Kapıyı açtı ve içeri girdi.", ("Continue", True)),
        ("Çok çalıştım ama kazanamadım.", ("Continue", True)),
        ("Murat geldi. Murat oturdu.", ("Continue", True)),
        ("Murat hastalandı ve annesi ona baktı.", ("Retain", False)),
        ("Onu çağırdılar ama gelmedi.", ("Smooth-Shift", False)),
        ("Yağmur başladı ama çocuklar oynuyordu.", ("Smooth-Shift", False)),
        ("Yağmur başladı ama yürüdük.", ("Rough-Shift", False)),
        ("Murat geldi. Elif onu gördü. Elif güldü.", ("Smooth-Shift", True)),
    ],
)
def test_turkish_links(text, expected):
    assert last_link(Document("d", text)) == expected


def test_a_converb_takes_the_subject_of_its_main_clause():
    (sentence,) = lang.get(None).sentences_of(Document("d", "Murat eve gelip uyudu."))
    assert link(Clause(sentence, 2, (1, 2)), Clause(sentence, 3, (3, 4)), lambda: None, lang.get("tr")) == (
        "Continue",
        True,
    )


@pytest.mark.parametrize("lang", ["en", "xx"])
def test_a_conjunct_shares_its_subject_in_any_language(parsed, lang):
    document = parsed(lang, "Ann/PROPN/2/nsubj/sg sat/VERB/0/root/fin and/CCONJ/4/cc waited/VERB/2/conj/fin")
    assert last_link(document) == ("Continue", True)
