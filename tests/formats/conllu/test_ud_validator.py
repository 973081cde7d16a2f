"""What dsense writes as CoNLL-U passes the validator of Universal Dependencies."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import dsense

AWKWARD = Path(__file__).parents[2] / "fixtures" / "awkward"
MESSY = "O \u200bgeldi.\r\n\r\n“Dur!”  dedi\tama\ndurmadı… c\u0327ok "
MESSY += " (bkz. s. 3) 😀 #1 _ 10 000 TL\u00a0verdi.Sonra gitti"


@pytest.mark.parametrize(
    "arguments",
    [
        *([command, "texts"] for command in ("analyze", "parse", "resolve")),
        ["resolve", AWKWARD / "no-newdoc.conllu", "--lang", "ENG"],
    ],
    ids=lambda arguments: arguments[0],
)
def test_output_is_valid_at_level_two(run, arguments):
    Path("texts").mkdir()
    Path("texts/messy one.txt").write_text(MESSY, "utf-8")
    Path("texts/sample.txt").write_text(dsense.sample()[0].text, "utf-8")
    for name in ("null-subject.txt", "unsorted-feats.txt"):
        shutil.copy(AWKWARD / name, "texts")
    run(*arguments, "-o", "out.conllu")
    assert Path("out.conllu").read_text("utf-8").startswith("# newdoc id = ")
    coreference = ["--coref"] if arguments[0] == "resolve" else []
    validator = [sys.executable, "-m", "udtools.cli", "--lang", "tr", "--level", "2", *coreference, "out.conllu"]
    done = subprocess.run(validator, capture_output=True, encoding="utf-8")
    assert "PASSED" in done.stderr, done.stderr
