"""Words agree with a count of one, in whatever the commands print or save."""

import re
from pathlib import Path

import pytest

import dsense

HEADER = "connective,arg1,arg2,sense\n"
FILES = {
    "gold.csv": HEADER + "ama,Aradım,bulamadım,Temporal\n",
    "bare.csv": HEADER + "ama,Aradım,bulamadım,\n",
    "more.csv": HEADER + "ama,Aradım,bulamadım,Temporal\nve,Geldi,oturdu,Expansion\n",
    "short.csv": HEADER + "ama\n",
    "short.conllu": "1\n",
    "one.txt": "Aradım ama bulamadım.",
}
WRONG = re.compile(
    r"(?<!level )(?<![\d.,])\b1 (?:[a-z]+ ){0,2}"
    r"(?:(?:relation|document|text|sense|pair|error|cell|column|row|label)s|(?:relation|pair) (?:have|are))\b"
)


@pytest.mark.parametrize(
    ("command", "code", "expected"),
    [
        ("check gold.csv", 0, "1 relation in 1 document"),
        ("agree gold.csv gold.csv", 0, "1 pair has exactly"),
        ("agree more.csv gold.csv", 0, "1 relation is only in A"),
        ("agree guess.csv gold.csv", 0, "1 relation with only a prediction"),
        ("evaluate gold.csv -o out.md", 0, "1 error in 1 relation,"),
        ("evaluate gold.csv --model bundled --model gold.csv -o out.md", 0, "differ on 1 relation."),
        ("count bare.csv -o out.md", 0, "1 relation has no sense"),
        ("count one.txt -o out.md", 0, "1 of 1 sense"),
        ("convert short.csv -o out.jsonl", 1, "has 1 cell but"),
        ("parse short.conllu", 1, "has 1 column,"),
    ],
)
def test_one_of_a_thing_is_singular(run, command, code, expected):
    for name, text in FILES.items():
        Path(name).write_text(text, "utf-8")
    run("predict", "bare.csv", "-o", "guess.csv")
    said = run(*command.split(), code=code).output + "".join(it.read_text("utf-8") for it in Path().glob("out.md"))
    said = " ".join(said.split())
    assert expected in said
    assert WRONG.findall(said) == []


def test_one_relation_in_a_notebook():
    found = dsense.load().parse(FILES["one.txt"])
    assert repr(found) == "<1 relation in 1 document>"
    assert "1 of 1 relation." in found._repr_html_()
