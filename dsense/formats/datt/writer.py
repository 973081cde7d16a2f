"""Writes DATT XML with its raw text. A document that was read from XML keeps all else that its file had."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache, partial

from lxml import etree

from dsense.core import sense_paths
from dsense.core.document import Document, Relation, Span
from dsense.formats import drafts, relation_fields, review
from dsense.formats.datt.reader import Element, XmlFile, parse, plain_name, relation_elements
from dsense.formats.output import STAMP, Output

_NOT_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def write(documents: Iterator[Document], output: Output) -> None:
    for document, stem in output.one_file_each(documents):
        render = partial(_render, document, output)
        if output.path is None:
            output.cannot_hold("the raw text")
            output.put(None, [render("")])
        else:
            path = output.path / f"{stem}.xml" if stem else output.path
            output.put_with_raw(path, render, path.with_suffix(".txt"), document, document.extent != "spans")


def _render(document: Document, output: Output, stamp: str) -> str:
    origin, document = document.origin, replace(document, relations=drafts.filled(document.relations, _takes_guess))
    body = _updated(origin, document, output) if isinstance(origin, XmlFile) else _fresh(document, output)
    if document.sentences:
        output.cannot_hold("tokens")
    if review.rejected(document):  # DATT would show them as relations
        output.cannot_hold("rejected relations")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{body}\n' + f"<!--{stamp}-->\n" * bool(stamp)


def _takes_guess(relation: Relation) -> bool:
    """A relation that `parse` found does, and so does one of a draft. A sense that a user left empty stays empty."""
    origin = relation.origin
    return not isinstance(origin, relation_fields.Origin) or bool(sense_paths.parse(origin.sense))


def _fresh(document: Document, output: Output) -> str:
    """One element at a time: the tree of a whole book's relations would take ten times the memory of its text."""
    written = []
    for relation in document.relations:
        element = _new_element(etree.Element("Document"), relation, document.text)
        _set_attributes(element, relation, relation_fields.origin_in("xml", relation), output)
        written.append("  " + etree.tostring(element, encoding="unicode"))
    return "".join(["<Document>\n", *written, "</Document>"])


def _updated(file: XmlFile, document: Document, output: Output) -> str:
    root = parse(file.xml)
    elements = relation_elements(root)
    unused = {number: element for number, element in enumerate(elements) if number not in file.left_out}
    for relation in document.relations:
        origin = relation_fields.origin_in("xml", relation)
        element = unused.pop(origin.detail[1], None) if origin and origin.detail[0] == file.checksum else None
        if element is None:
            element = _new_element(root, relation, document.text)
        _set_attributes(element, relation, origin, output)
    for element in unused.values():
        if (parent := element.getparent()) is not None:
            parent.remove(element)
    return STAMP.sub("", etree.tostring(root.getroottree(), encoding="unicode")).replace("<!---->", "")


def _new_element(root: Element, relation: Relation, text: str) -> Element:
    previous = next(root.iterchildren(reversed=True), None)
    if previous is None:
        root.text = "\n  "
    else:
        previous.tail = "\n  "
    parts = {"Conn": relation.connective, "Mod": Span(), "Arg1": relation.arg1, "Arg2": relation.arg2}
    # One parse of a short string is several times faster than twenty calls that each add an element.
    children = "".join([f"\n    <{tag}>{_spans(span, text)}</{tag}>" for tag, span in parts.items()])
    element = etree.fromstring(f"<Relation>{children}\n    <Supp1/><Supp2/><Shared/><Supp_Shared/>\n  </Relation>")
    element.tail = "\n"
    root.append(element)
    return element


def _spans(span: Span, text: str) -> str:
    written = ""
    for start, end in span.ranges:
        quoted = _NOT_XML.sub(" ", text[start:end]).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
        quoted = quoted.replace("\r", "&#13;")
        written += f"<Span><Text>{quoted}</Text><BeginOffset>{start}</BeginOffset><EndOffset>{end}</EndOffset></Span>"
    return written


def _set_attributes(
    element: Element, relation: Relation, origin: relation_fields.Origin | None, output: Output
) -> None:
    sense = relation_fields.own_spelling(origin, relation)
    if sense is None:
        sense = "; ".join(relation.senses).replace(".", ": ")
    names = {plain_name(name): name for name in element.keys()}  # noqa: SIM118 (iterating an element gives its children)
    type_name = names.get("type", "type")
    wanted = {names.get("sense", "sense"): sense, type_name: element.get(type_name) or relation.type_name.upper()}
    for name, value in relation_fields.further_columns(relation, flat=True).items():
        attribute = (
            name if name in element.attrib or _is_attribute(name) else "_" + re.sub(r"\W", "_", name, flags=re.A)
        )
        while attribute in wanted:
            attribute += "_"
        if attribute != name:
            output.say(f"The column {name!r} is written as the XML attribute {attribute}.")
        wanted[attribute] = _NOT_XML.sub(" ", relation_fields.as_text(value))
    for name, value in element.items():
        if name not in wanted:
            del element.attrib[name]
        elif wanted[name] == value:
            del wanted[name]
    for name, value in wanted.items():
        element.set(name, value)


@lru_cache(maxsize=1024)
def _is_attribute(name: str) -> bool:
    try:
        return etree.QName(name).localname == name and name != "xmlns"
    except ValueError:
        return False
