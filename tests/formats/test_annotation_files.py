from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest

from dsense import formats
from dsense.errors import FormatError

XML = """<?xml version="1.0" encoding="UTF-8"?>
<Document owner="me">
  <!-- a remark -->
  <Relation note="n" sense="TEMPORAL: synchrony; Expansion" type="EXPLICIT">
    <Conn><Text>sonra</Text><BeginOffset>14</BeginOffset><EndOffset>19</EndOffset></Conn>
    <Mod><Text>az</Text><BeginOffset>11</BeginOffset><EndOffset>13</EndOffset></Mod>
    <Arg1><Span><Text>Gel</Text><BeginOffset>4</BeginOffset><EndOffset>7</EndOffset></Span></Arg1>
    <Arg2><Span><Text>git</Text><BeginOffset>20</BeginOffset><EndOffset>23</EndOffset></Span></Arg2>
    <Other kept="yes"/>
  </Relation>
  <Relation sense="" type="NOREL">
    <Conn><Text>NoRel</Text><BeginOffset>0</BeginOffset><EndOffset>0</EndOffset></Conn>
    <Arg1><Text>git</Text><BeginOffset>20</BeginOffset><EndOffset>23</EndOffset></Arg1>
    <Arg2><Text>Dur</Text><BeginOffset>25</BeginOffset><EndOffset>28</EndOffset></Arg2>
  </Relation>
  <Relation sense="" type="EXPLICIT"/>
</Document>
"""


def pipe_row(**cells):
    return "|".join(cells.get(f"f{at}", "") for at in range(34)) + "\n"


PIPE = pipe_row(f0="Explicit", f27="Rejected") + pipe_row(
    f0="Implicit", f7="sonra", f8="Q/A", f11="expansion", f14="1..4", f20="6..9", f26="0..1", f32="DEFAULT"
)


@pytest.fixture
def talk():
    for side, text in (("ann", PIPE), ("raw", "\ufeffGel.\r\nGit."), ("comment", "a remark")):
        Path("talks", side, "01").mkdir(parents=True)
        Path("talks", side, "01", "t.txt").write_bytes(text.encode())
    Path("talks/Options.cfg").write_text("x")
    Path("talks/adjudication_groups.xml").write_text("<groups/>")


def test_xml_without_raw_text_is_rebuilt_and_written_back_as_it_was(load, content):
    [document] = load("a.xml", XML)
    assert (document.extent, document.text) == ("spans", "    Gel       sonra git\n\nDur")
    assert content([document]) == [
        ("Explicit", ("Temporal.Synchronous", "Expansion"), "sonra", "Gel", "git"),
        ("NoRel", (), "", "git", "Dur"),
    ]
    assert document.left_out == ((16, "without arguments"),)
    formats.write([document], "b.xml")
    assert Path("b.xml").read_text("utf-8").startswith(XML)
    assert not Path("b.txt").exists()


def test_edits_reach_the_xml(load, content):
    [document] = load("a.xml", XML)
    first = document.relations[0]
    edited = replace(document, relations=(replace(first, arg1=first.arg2, senses=("Comparison",), columns={"a b": 1}),))
    formats.write([edited], "b.xml")
    assert content(formats.read("b.xml")) == content([edited])


def test_another_format_says_what_it_leaves_out(load, caplog):
    formats.write(load("a.xml", XML), "b.csv")
    assert "<Mod>" in caplog.text


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (XML.replace("</Mod>", "</b></Mod>"), 6, "not well-formed"),
        (XML.replace(">7<", ">8<"), 7, "miss their text"),
        (XML.replace(">7<", ">x<"), 4, "no valid offsets"),
        (XML.replace("<Document", '<!DOCTYPE d [<!ENTITY e "x">]><Document'), 2, "never expanded"),
        ("<html><p/></html>", 1, "no <Relation>"),
    ],
)
def test_bad_xml_is_named_with_its_line(load, text, line, cause):
    with pytest.raises(FormatError, match=cause) as caught:
        load("a.xml", text)
    assert caught.value.line == line


def test_offsets_that_miss_the_raw_text_are_collected(load):
    Path("a.txt").write_text("Ah, Koş ve az sonra git. Dur.", "utf-8")
    problems = []
    [document] = load("a.xml", XML, problems=problems)
    assert [(it.line, "'Koş'" in it.cause) for it in problems] == [(7, True)]
    assert [it.type for it in document.relations] == ["NoRel"]


@pytest.mark.parametrize("path", ["talks", "talks/ann", "talks/ann/01/t.txt"])
def test_pipe_offsets_count_a_bom_and_crlf_as_one(talk, content, caplog, path):
    [document] = formats.read(path)
    assert content([document]) == [("Implicit", ("Hypophora", "Expansion"), "", "Gel", "Git")]
    assert document.left_out == ((1, "rejected"),)
    assert not caplog.text


def test_a_pipe_file_is_written_back_as_it_was(talk):
    formats.write(formats.read("talks"), "copy")
    assert Path("copy/ann/01/t.txt").read_text("utf-8") == PIPE


def test_a_pipe_file_needs_its_own_raw_text(talk):
    Path("talks/raw/01/t.txt").write_text("Gel")
    with pytest.raises(FormatError, match="line 2: the offsets miss their text"):
        formats.read("talks")
    Path("talks/raw/01/t.txt").unlink()
    with pytest.raises(FormatError, match="raw text file is missing"):
        formats.read("talks")


def test_the_ted_talks_load_in_every_language(outside, content):
    assert len(formats.read(outside / "ted-mdb")) == 14
    talks = formats.read(outside / "ted-mdb" / "Turkish")
    counts = [(len(talk.left_out), Counter(it.type for it in talk.relations)) for talk in talks]
    assert counts == [
        (13, {"Explicit": 81, "Implicit": 67, "AltLex": 23, "EntRel": 6, "NoRel": 13}),
        (2, {"Explicit": 26, "Implicit": 13, "AltLex": 3, "EntRel": 3, "NoRel": 1}),
    ]
    as_xml = formats.read(outside / "datt")
    assert sorted(row[2:] for row in content(as_xml)) == sorted(row[2:] for row in content(talks))
