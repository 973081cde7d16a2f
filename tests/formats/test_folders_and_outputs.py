from dataclasses import replace
from pathlib import Path

import pytest

from dsense import formats
from dsense.errors import FormatError, UsageError


def test_a_folder_names_its_bad_file_and_what_it_passes_over(story, caplog):
    formats.write([story], "in/a.xml")
    for name in ("README.md", "notes.txt", "old.xls", "bad.xml"):
        Path("in", name).write_text("<oops")
    with pytest.raises(FormatError, match=r"bad\.xml"):
        formats.read("in")
    problems = []
    assert [it.id for it in formats.read(["in", "in/a.xml", "in/a.txt"], problems=problems)] == ["a"]
    assert [Path(it.file).name for it in problems] == ["bad.xml"]
    assert [name in caplog.text for name in ("notes.txt", "old.xls", "README", "a.txt")] == [True, True, False, False]


def test_each_text_is_read_once_and_only_when_asked_for(story):
    formats.write([story], "in/a.xml")
    Path("in/b.txt").write_bytes(b"Geldi.\r\n")
    Path("in/c.txt").write_bytes(b"\0")
    texts = formats.read_texts("in")
    assert [next(texts).text, next(texts).text] == [story.text, "Geldi.\n"]
    with pytest.raises(FormatError, match="not text"):
        next(texts)
    assert [(it.text, it.relations) for it in formats.read_texts("in/a.xml")] == [(story.text, ())]
    with pytest.raises(FormatError, match="dsense parse"):
        formats.read("in/b.txt")


@pytest.mark.parametrize("name", ["out.xml", "out.pipe", "out"])
def test_several_documents_become_a_folder_whatever_their_ids(story, name):
    formats.write([story, story, replace(story, id="../up")], name)
    assert [path.name for path in Path().iterdir()] == [name]
    assert sorted(it.id for it in formats.read(name)) == ["_._up", "story", "story-2"]


@pytest.mark.parametrize("output", ["a.xml", "a.txt", "link.csv"])
def test_inputs_are_never_replaced(story, output):
    formats.write([story], "a.xml")
    Path("link.csv").symlink_to("a.txt")
    with pytest.raises(FormatError, match="never replaced"):
        formats.write(formats.read("a.xml"), output)


@pytest.mark.parametrize("format", ["xml", "pipe"])
def test_only_a_raw_text_that_dsense_wrote_is_replaced(story, format):
    longer = replace(story, text=story.text + " Son.")
    formats.write([story], f"ours.{format}")
    formats.write([longer], f"ours.{format}")
    assert Path("ours.txt").read_text("utf-8") == longer.text

    Path("theirs.txt").write_text(story.text, "utf-8")
    formats.write([story], f"theirs.{format}")
    with pytest.raises(FormatError, match="holds another text"):
        formats.write([longer], f"theirs.{format}")
    assert Path("theirs.txt").read_text("utf-8") == story.text


@pytest.mark.parametrize("name", ["a.jsonl", "a.csv", "a.xlsx", "a.conllu", "a.rels", "folder"])
def test_an_interrupted_write_leaves_the_old_output_whole(story, name):
    def interrupted():
        yield from [replace(story, relations=story.relations[:1])] * 3
        raise KeyboardInterrupt

    def files():
        return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}

    formats.write([story], name)
    before = files()
    with pytest.raises(KeyboardInterrupt):
        formats.write(interrupted(), name)
    assert files() == before


def test_an_unknown_extension_is_refused():
    with pytest.raises(UsageError, match=r"\.jsonl"):
        formats.check_output("a.docx")
