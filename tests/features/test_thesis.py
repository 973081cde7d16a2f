import csv

import pytest

import dsense
from dsense.features.groups import annotated, thesis

MORPHOLOGY = [name for name in thesis.NAMES if name not in ("trans", "SameSubject")]


def derived(arg1, connective, arg2):
    return dsense.feature_table(dsense.from_records([{"connective": connective, "arg1": arg1, "arg2": arg2}]))[0]


@pytest.mark.parametrize(
    ("relation", "expected"),
    [
        (
            ("Yorgundu", "ama", "uyumadı"),
            "Pred1=Nominal Pred2=Verbal Tense1=Past Polarity2=Negative SamePolarity=False",
        ),
        (
            ("Yarın döneceğiz", "çünkü", "annem bekliyor"),
            "Tense1=Future Person1=1pl Aspect2=Progressive SameSubject=False",
        ),
        (("Erken kalkmalıydım", "ama", "uyanamadım"), "Modality1=Necessity Modality2=Ability SameSubject=True"),
        (("Kapıyı kilitlemişti", "oysa", "hiç kilitlemezdi"), "Aspect1=Perfective Aspect2=Habitual SameAspect=False"),
        (("Ev büyük değil", "ama", "bahçesi var"), "Pred1=Nominal Polarity1=Negative Pred2=Nominal Tense2=Present"),
        (("şarkı söyledi", "yürürken", "yolda"), "TensedClause=False Tense1=Past Tense2=None Pred2=Verbal"),
        (("uyudu", "gelir gelmez", "eve"), "Polarity2=Positive"),
        (("Bizi tanıyor", "ve", "seviyordu"), "SuspendedAffixation=True Tense1=Past Tense2=Past SameTense=True"),
        (("Sabahları koşar", "ve", "yüzerim"), "SuspendedAffixation=True Person1=1sg"),
        (("Ali geliyor", "ve", "ben gidiyorum"), "SuspendedAffixation=False Person1=3sg"),
        (("Bizi tanıyordu", "ve", "seviyordu"), "SuspendedAffixation=False TensedClause=True"),
        (("Ayşe eve geldi", "ve", "çantasını bıraktı"), "trans=Continue SameSubject=True"),
    ],
)
def test_attributes_are_derived_from_the_text(relation, expected):
    wanted = dict(pair.split("=") for pair in expected.split())
    found = derived(*relation)
    assert {name: found[name] for name in wanted} == wanted


def test_the_clauses_next_to_the_connective_count():
    found = derived("Dün çok yürüdük, şimdi dinleniyoruz", "ama", "yarın gideceğiz, bileti dün aldık")
    assert (found["Tense1"], found["Tense2"]) == ("Present", "Future")


def test_a_table_row_gets_the_morphology_of_its_running_text():
    text = "Yağmur dinince yola çıktık. Köy uzaktı ama kimse yakınmıyordu. Isınmak için ateş yakacağız."

    def span(words):
        return dsense.Span(((text.index(words), text.index(words) + len(words)),))

    rows = [
        ("dinince", "yola çıktık", "Yağmur dinince"),
        ("ama", "Köy uzaktı", "kimse yakınmıyordu"),
        ("için", "ateş yakacağız", "Isınmak"),
    ]
    document = dsense.Document("d", text, tuple(dsense.Relation("Explicit", *map(span, row)) for row in rows))
    for (connective, arg1, arg2), in_text in zip(rows, dsense.feature_table(document), strict=True):
        in_table = derived(arg1, connective, arg2)
        assert [in_table[name] for name in MORPHOLOGY] == [in_text[name] for name in MORPHOLOGY]


def test_a_users_own_attributes_are_kept_beside_ours():
    row = {"connective": "ama", "arg1": "Aradı", "arg2": "bulamadı", "Tense1": "Future"}
    twice = dsense.feature_table(dsense.feature_table(dsense.from_records([row])))[0]
    assert (twice["Tense1"], twice["annotated_Tense1"]) == ("Past", "Future")


def test_the_thesis_examples_are_reproduced(outside):
    with (outside / "thesis" / "examples.csv").open(encoding="utf-8") as stream:
        rows = list(csv.DictReader(stream))
    matches = [
        derived(row["arg1"], row["connective"], row["arg2"])[name] == value
        for row in rows
        for name, value in annotated.attributes_in(row).items()
    ]
    assert len(matches) == 36
    assert sum(matches) >= 32
