"""The running text of web pages, with a blank line between paragraphs."""

import re
from collections.abc import Iterator
from typing import Any

import html_text
from lxml import etree, html

from dsense.core.document import Document
from dsense.formats import limits
from dsense.formats.source import BOM, Source
from dsense.lang.line_breaks import ends_sentence

_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_BLOCKS = (html_text.NEWLINE_TAGS | html_text.DOUBLE_NEWLINE_TAGS | {"td", "th", "caption", "section"}) - {"br"}
_NOT_PROSE = (
    "//head | //script | //style | //nav | //noscript | //template | //button | //select | //svg | //*[@hidden]"
    # The arrow that leads from a Word file's note back to its place.
    " | //a[starts-with(@href, '#footnote-ref-') or starts-with(@href, '#endnote-ref-')]"
)
_PARAGRAPH_BREAK = re.compile(r"(?<=[\w,-])\n\n(?=[^\W\d_])")


def read(source: Source) -> Iterator[Document]:
    source.check_size(len(source.data), limits.MARKUP_BYTES)
    yield Document(source.stem, running_text(source.text.lstrip(BOM), source), lang=source.lang, sources=source.paths)


def running_text(page: str, source: Source) -> str:
    parser = html.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True)
    tree: Any = etree.fromstring(page.encode(), parser) if page.strip() else None
    # Past its limits the parser drops the rest of the page, and only logs that it did.
    for error in parser.error_log.filter_from_fatals():
        cause = f"is nested past the limit of {limits.MARKUP_NESTING} levels, or has a text of over 10 MB"
        raise source.error(error.line, cause, "Save it as plain text")
    if tree is None:
        return ""
    for element in tree.xpath(_NOT_PROSE):
        if element is not tree:
            element.drop_tree()
    for number in tree.xpath("//sup[not(*)]"):
        if (number.text or "").isdecimal():
            number.text = number.text.translate(str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹"))
    # html-text would put a blank round inline elements, even within a word, as in <b>Ankara</b>'da.
    etree.strip_tags(tree, *{element.tag for element in tree.iter()} - {*_BLOCKS, "br", "body", tree.tag})
    _mark_structure(tree)
    text: str = html_text.extract_text(tree, guess_punct_space=False, double_newline_tags=_BLOCKS)
    # Text that was pasted from a PDF has a paragraph for each line.
    text = _PARAGRAPH_BREAK.sub(lambda gap: "\n" if text[gap.end()].islower() else gap[0], text)
    return text + "\n" * bool(text)


def _mark_structure(tree: Any) -> None:
    """Marks list items, and headings that look like sentences, as they would be marked in plain text."""
    for element in tree.iter("li", *_HEADINGS):
        holder = next((it for it in element.iter() if (it.text or "").strip()), None)
        if holder is not None and not holder.text.startswith(("• ", "# ")):
            is_item = element.tag == "li"
            if is_item or ends_sentence(element.text_content().strip()):
                holder.text = ("• " if is_item else "# ") + holder.text
