"""Subtitles, Word files and web pages."""

import html
import json
import zipfile
from pathlib import Path

import docx
import pytest
from docx.enum.text import WD_BREAK
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from hypothesis import given
from hypothesis import strategies as st

import dsense
from dsense.formats import limits

SRT = "1\n00:00:01,000 --> 00:00:02,000\n<i>Yorgundu</i> ama...\n\n2\n00:00:02,000 --> 00:00:03,000\n...uyumadı.\n"
VTT = "WEBVTT\n\na\n00:01.000 --> 00:02.000 line:0\n<v Ece>Yorgundu ama\n\n"
VTT += "NOTE x\n\nb\n00:02.000 --> 00:03.000\nuyumadı.\n"
PAGE = "<html><title>T</title><script>x()</script><nav>Ev</nav><p>Yorgundu <b>a</b>ma<br>uyumad&#305;.</p>"
TEXT = "Yorgundu ama\nuyumadı.\n"


def write(name):
    if name.endswith("docx"):
        document = docx.Document()
        document.add_paragraph("Yorgundu a").add_run("ma\nuyumadı.").bold = True
        document.save(name)
    else:
        Path(name).write_text({"srt": SRT, "vtt": VTT, "html": PAGE}[name[2:]], "utf-8")


@pytest.mark.parametrize("name", ["a.srt", "a.vtt", "a.html", "a.docx"])
def test_every_command_reads_the_text_and_it_is_written_beside_annotations(run, name):
    write(name)
    assert json.loads(run("parse", "-", "-o", "-", stdin=Path(name).read_bytes()).stdout)["arg2_spans"] == [[13, 20]]
    assert "# text = Yorgundu ama uyumadı." in run("analyze", name).stdout
    run("resolve", name)
    run("view", name)
    run("parse", name, "-o", "a.xml")
    assert Path("a.txt").read_text("utf-8") == TEXT
    # Neither the extracted text nor the saved view counts as a second text.
    assert [len(it.relations) for it in dsense.read(".", plain=True)] == [1]


@pytest.mark.parametrize("kind", [WD_BREAK.PAGE, WD_BREAK.COLUMN])
def test_a_break_in_a_word_file_parts_its_words(kind):
    document = docx.Document()
    paragraph = document.add_paragraph()
    paragraph.add_run("Yorgundu ama").add_break(kind)
    paragraph.add_run("uyumadı.")
    document.add_page_break()
    document.add_paragraph("Son.")
    document.save("a.docx")
    assert dsense.read("a.docx", plain=True)[0].text == TEXT + "\nSon.\n"


@pytest.mark.parametrize(
    ("markup", "shown"),
    [
        ('<w:fldSimple w:instr="REF a"><w:r><w:t> Şekil 2</w:t></w:r></w:fldSimple>', "Gel Şekil 2 de"),
        ('<w:dir w:val="rtl"><w:bdo><w:r><w:t> ya</w:t></w:r></w:bdo></w:dir>', "Gel ya de"),
        ("<w:r><w:rPr><w:vanish/></w:rPr><w:t> gizli</w:t></w:r>", "Gel de"),
        ('<w:r><w:rPr><w:vanish w:val="0"/></w:rPr><w:t> açık</w:t></w:r>', "Gel açık de"),
        ("<w:r><w:cr/><w:t>bir</w:t><w:ptab/><w:t>iki</w:t></w:r>", "Gel\nbir iki de"),
    ],
)
def test_a_word_file_gives_the_words_that_word_shows(markup, shown):
    document = docx.Document()
    paragraphs = [
        '<w:pPr><w:framePr w:dropCap="drop"/></w:pPr><w:r><w:t>G</w:t></w:r>',
        f"<w:r><w:t>el</w:t></w:r>{markup}<w:r><w:t> de</w:t></w:r>",
    ]
    document.element.body[:0] = [parse_xml(f'<w:p {nsdecls("w")} xml:space="preserve">{it}</w:p>') for it in paragraphs]
    document.add_picture(str(Path(__file__).parents[2] / "docs/images/view.png"))
    document.save("a.docx")
    assert dsense.read("a.docx", plain=True)[0].text == shown + "\n"


def test_a_marked_heading_or_item_is_no_argument(tmp_path):
    (tmp_path / "a.html").write_text("<h1>Geldi!</h1><p>Ama kalmadı.<ul><li><p>Gitti.</ul>Ama döndü.", "utf-8")
    assert not dsense.load().parse(dsense.read(tmp_path, plain=True))


@given(st.lists(st.text("AÇİ<>&\"'1", min_size=1), min_size=1, max_size=4))
def test_any_paragraphs_come_back(tmp_path_factory, paragraphs):
    path = tmp_path_factory.mktemp("page") / "a.html"
    path.write_text("".join(f"<div>{html.escape(it)}</div>" for it in paragraphs), "utf-8")
    assert dsense.read(path, plain=True)[0].text == "\n\n".join(paragraphs) + "\n"


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("my a.pdf", "%PDF-1.4", "pdftotext -enc UTF-8 'my a.pdf' 'my a.txt'"),
        ("a.srt", SRT.replace("00:00:03,000", "later"), "a.srt, line 6: the times"),
        ("a.srt", "Yorgundu ama uyumadı.", "has no subtitles"),
        ("a.docx", "Yorgundu", "not a .docx file"),
        ("a.html", "<div>" * 300 + "Geldi.", "nested past the limit"),
    ],
)
def test_bad_files_are_refused(run, name, content, message):
    Path(name).write_text(content, "utf-8")
    assert message in run("parse", name, code=1).stderr


@pytest.mark.parametrize(
    ("content", "message"),
    [(" " * (3 << 20), "limit of 2 MB"), ("<!DOCTYPE a []>", "entities"), ("<a>" * 300, "nested too deeply")],
    ids=str.__len__,
)
def test_a_word_file_that_would_expand_is_refused(run, monkeypatch, content, message):
    monkeypatch.setattr(limits, "MARKUP_BYTES", 2 << 20)
    with zipfile.ZipFile("a.docx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("word/document.xml", content)
    assert message in run("parse", "a.docx", code=1).stderr
