"""Input past each limit is refused by a process that has little memory and little time."""

import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from dsense.formats import limits

CAPPED = """
import resource, sys
resource.setrlimit(resource.RLIMIT_AS, (400 << 20,) * 2)
resource.setrlimit(resource.RLIMIT_CPU, (5, 5))
sys.modules["numpy"] = None  # openpyxl would import it, and its threads reserve more than the cap.
from dsense import errors, formats
try:
    formats.read(sys.argv[1])
except errors.FormatError as error:
    print(error.cause)
"""
FAR = "<Arg1><Text>a</Text><BeginOffset>9999999999</BeginOffset><EndOffset>10000000000</EndOffset></Arg1>"
LAUGHS = "".join(f'<!ENTITY e{at + 1} "{f"&e{at};" * 10}">' for at in range(12))
PAST_A_LIMIT = {
    "deep.xml": ("<Document>" + "<a>" * 100_000, "depth"),
    "laughs.xml": (f'<!DOCTYPE d [<!ENTITY e0 "a">{LAUGHS}]><Document>&e12;</Document>', "never expanded"),
    "far.xml": (f"<Document><Relation>{FAR}</Relation></Document>", "past the limit"),
    "far.csv": ("connective,arg1,arg2,arg1_spans,arg2_spans\n,a,b,0..1,999999999..1000000000\n", "past the limit"),
    "wide.csv": ("connective,arg1,arg2" + ",x" * 100_000, "columns"),
    "deep.jsonl": ('{"a":' * 100_000, "nested past"),
    "nested.jsonl": ('{"a":' * 60 + "1" + "}" * 60, "nested past"),
    "long.conllu": ("".join(f"{at}\ta" + "\t_" * 8 + "\n" for at in range(1, 20_000)), "longer than the limit"),
}
pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the caps are Linux resource limits")


def refusal(name):
    return subprocess.run([sys.executable, "-c", CAPPED, name], capture_output=True, text=True, check=True).stdout


@pytest.mark.parametrize("name", PAST_A_LIMIT)
def test_input_past_a_limit_is_refused(name):
    text, cause = PAST_A_LIMIT[name]
    Path(name).write_text(text)
    assert cause in refusal(name)


def test_a_huge_file_is_refused_unread():
    with Path("huge.csv").open("wb") as stream:
        stream.truncate(8 * limits.FILE_BYTES)
    assert "256 MB" in refusal("huge.csv")


def test_a_workbook_that_unpacks_past_the_limit_is_refused():
    with zipfile.ZipFile("a.xlsx", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as book, book.open("sheet", "w") as part:
        for _ in range((limits.FILE_BYTES >> 20) + 1):
            part.write(bytes(1 << 20))
    assert "256 MB" in refusal("a.xlsx")
