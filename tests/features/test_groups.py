import pytest

import dsense
from dsense.features.config import plan
from dsense.features.extract import extract

CONLLU = """# newdoc id = d
# speaker = A
1 Ann Ann PROPN _ _ 2 nsubj _ Conn=O
2 left leave VERB _ Tense=Past 0 root _ Conn=O

# speaker = B
1 But but CCONJ _ _ 4 cc _ Conn=B-conn
2 then then ADV _ _ 4 advmod _ Conn=B-conn
3 she she PRON _ _ 4 nsubj _ Conn=O
4 returned return VERB _ Tense=Past 0 root _ Conn=O
"""
RELS = "doc\tunit1_toks\tunit2_toks\tunit1_txt\tunit2_txt\tlabel\nd\t1-2\t3-6\tAnn left\tBut then she returned\tx\n"


@pytest.mark.parametrize(
    ("group", "expected"),
    [
        ("syntax", {"together=False", "role2=VERB root", "subject1=PROPN", "subject2=she"}),
        ("layout", {"breaks=1", "speaker=False", "starts2=True", "sentences1=one"}),
        ("marks", {"other=“then” at the start of the later argument"}),
    ],
)
def test_the_groups_for_disrpt_describe_the_relation(tmp_path, group, expected):
    rows = [line if line.startswith("#") else line.replace(" ", "\t") for line in CONLLU.split("\n")]
    (tmp_path / "a.conllu").write_text("\n".join(rows))
    (tmp_path / "a.rels").write_text(RELS)
    documents = dsense.read(tmp_path / "a.rels", lang="en")
    (row,) = extract(documents[:1], plan(documents, group, "disrpt", "derived"))
    assert {f"{group}:{feature}" for feature in expected} <= set(row.features)
