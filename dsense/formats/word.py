"""Word files, which are read as the web page that mammoth makes of them."""

import io
import re
import zipfile
from collections.abc import Iterator
from typing import Any

import mammoth
from lxml import etree

from dsense.core.document import Document
from dsense.formats import limits
from dsense.formats.archives import office_archive
from dsense.formats.markup import running_text
from dsense.formats.source import Source

# mammoth drops page and column breaks by default, which would join the words on their two sides.
_STYLES = "p.Title => h1:fresh\nbr[type='page'] => br\nbr[type='column'] => br"
_PART_WITH_TEXT = re.compile(r"word/(document\d*|footnotes|endnotes)\.xml")
_HIDDEN_TEXT = "//w:r[w:rPr/w:vanish[not(@w:val='0' or @w:val='false' or @w:val='off')]]/w:t"
_DROP_CAPS = "//w:p[w:pPr/w:framePr[@w:dropCap!='none']][following-sibling::w:p]"


def read(source: Source) -> Iterator[Document]:
    with office_archive(source, "a .docx file", "Save it again from Word as .docx or plain text") as archive:
        parts = [it for it in archive.infolist() if "/media/" not in it.filename]
        source.check_size(sum(it.file_size for it in parts), limits.MARKUP_BYTES)
        try:
            with zipfile.ZipFile(packed := io.BytesIO(), "w") as copy:
                for name in dict.fromkeys(it.filename for it in parts):
                    data = archive.read(name)
                    copy.writestr(name, _as_shown(data) if _PART_WITH_TEXT.fullmatch(name) else data)
            page = mammoth.convert_to_html(
                packed, style_map=_STYLES, include_embedded_style_map=False, convert_image=lambda image: []
            )
        except (RecursionError, etree.XMLSyntaxError) as error:
            if "depth" not in str(error):
                raise
            raise source.error(None, "is nested too deeply", "Save it from Word as plain text") from None
    yield Document(source.stem, running_text(page.value, source), lang=source.lang, sources=source.paths)


def _as_shown(part: bytes) -> bytes:
    """Rewrites the markup for which mammoth would give other words than Word shows."""
    root: Any = etree.fromstring(part, etree.XMLParser(resolve_entities=False))
    names = {"w": etree.QName(root).namespace}
    etree.strip_tags(root, "{*}fldSimple", "{*}dir", "{*}bdo")
    for gap in root.xpath("//w:cr | //w:ptab", namespaces=names):
        gap.tag = gap.tag.replace("}cr", "}br").replace("}ptab", "}tab")
    for text in root.xpath(_HIDDEN_TEXT, namespaces=names):
        text.text = ""
    # A drop cap is a paragraph of its own, although its letter begins the next one.
    for drop_cap in root.xpath(_DROP_CAPS, namespaces=names):
        paragraph = next(drop_cap.itersiblings("{*}p"))
        paragraph[:0] = drop_cap.findall("{*}r")
    return bytes(etree.tostring(root))
