"""Reads DATT XML, the Turkish Discourse Bank's format, with the raw text in a `.txt` file of the same stem."""

import re
import zlib
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from lxml import etree

from dsense.core import sense_paths
from dsense.core.document import MARKED_TYPES, Document, LeftOut, Relation, Span
from dsense.errors import FormatError
from dsense.formats import drafts, offsets, relation_fields
from dsense.formats.companions import raw_text_of
from dsense.formats.offsets import Quote
from dsense.formats.output import STAMP
from dsense.formats.source import BOM, Source
from dsense.notes import note

Element = Any  # lxml-stubs gives an element's line and attributes the wrong types.
_ROLES = ("conn", "arg1", "arg2")


class XmlFile(NamedTuple):
    """The file is parsed again for writing, so that comments and unknown elements stay where they were."""

    xml: bytes
    checksum: int
    left_out: frozenset[int]


@lru_cache(maxsize=1024)
def plain_name(tag: str) -> str:
    return relation_fields.key(tag.rpartition("}")[2])


def parse(xml: bytes) -> Element:
    # An editor that saves the file in another encoding leaves the declaration as it was, so it is overruled.
    parser = etree.XMLParser(encoding="utf-8", resolve_entities=False, load_dtd=False, no_network=True)
    return etree.fromstring(xml, parser)


def relation_elements(root: Element) -> list[Element]:
    return list(root.iter("{*}Relation", "{*}relation", "{*}RELATION"))


def _root(source: Source, xml: bytes) -> Element:
    if declared := re.search(rb"<!ENTITY|<!DOCTYPE\s+\S+\s+(?:SYSTEM|PUBLIC)", xml):
        line = xml.count(b"\n", 0, declared.start()) + 1
        raise source.error(
            line, "declares entities or a DTD, which are never expanded or fetched", "Remove the DOCTYPE"
        )
    try:
        return parse(xml)
    except etree.XMLSyntaxError as error:
        fault = re.sub(r",? (line \d+, column \d+|use XML_PARSE_HUGE option)", "", error.msg or "").strip()
        raise source.error(error.lineno, f"is not well-formed XML ({fault})", "Repair the XML there") from None


def read(source: Source) -> Iterator[Document]:
    xml = source.text.lstrip(BOM).encode()
    root = _root(source, xml)
    elements = relation_elements(root)
    if not elements and (plain_name(root.tag) != "document" or root.find("*") is not None):
        raise source.error(root.sourceline, "is XML with no <Relation> in a <Document>", "Give a DATT file")
    checksum = zlib.crc32(xml)
    found: list[tuple[Relation, list[Quote]]] = []
    left_out: dict[int, LeftOut] = {}
    for number, element in enumerate(elements):
        try:
            result = _relation(element, (checksum, number), source)
        except FormatError as error:
            source.report(error)
            continue
        if isinstance(result, LeftOut):
            left_out[number] = result
        else:
            found.append(result)
    pieces = [piece for _, quoted in found for piece in quoted]
    raw = raw_text_of(source.path) if source.path else None
    text, faults, remedy = _with_raw(pieces, source.companion(raw)) if raw else _without_raw(pieces, source)
    for piece, cause in faults.items():
        source.report(source.error(piece.line, cause, remedy))
    relations = zip(drafts.settled([relation for relation, _ in found]), found, strict=True)
    stamp = next(filter(None, (STAMP.fullmatch(it.text or "") for it in root.itersiblings(etree.Comment))), None)
    yield Document(
        source.stem,
        text,
        tuple([relation for relation, (_, quoted) in relations if not faults or faults.keys().isdisjoint(quoted)]),
        source.lang,
        "spans" if not raw else "rows" if stamp and stamp[1] == "rows" else "whole",
        sources=(*source.paths, raw) if raw else source.paths,
        left_out=tuple(left_out.values()),
        origin=XmlFile(xml, checksum, frozenset(left_out)),
    )


def remarks(source: Source) -> list[str]:
    """The comments, and the attributes of the root, where people note who annotated a file and how far they got."""
    root = _root(source, source.text.lstrip(BOM).encode())
    comments = [it.text or "" for it in root.xpath("//comment()")]
    return [it for it in comments if not STAMP.fullmatch(it)] + [f'{name}="{value}"' for name, value in root.items()]


def _relation(element: Element, place: tuple[int, int], source: Source) -> tuple[Relation, list[Quote]] | LeftOut:
    line = element.sourceline
    columns: dict[str, str] = dict(element.items())
    own = {plain_name(name): columns.pop(name) for name in list(columns) if plain_name(name) in ("type", "sense")}
    parts: dict[str, list[Quote]] = {role: [] for role in _ROLES}
    extras = []
    values: list[object] = []
    for child in element.iterchildren("*"):
        role = plain_name(child.tag)
        if role in parts:
            parts[role] += _pieces(child)
        elif len(child) or (child.text or "").strip():
            extras.append(f"<{child.tag}>")
            values.append((child.tag, *"".join(child.itertext()).split()))
    conn, arg1, arg2 = parts.values()
    type = relation_fields.relation_type(own.get("type", ""), bool(conn), source, line)
    if type not in MARKED_TYPES:
        extras += ["the <Conn> of relations that have no connective"] * bool(conn)
        values += [piece.text for piece in conn]
        conn = []
    if reason := relation_fields.incomplete(type, conn, arg1, arg2, source, line):
        return LeftOut(line, reason)
    pieces = conn + arg1 + arg2
    if any(piece.start < 0 for piece in pieces):
        raise source.error(line, "a <Text> has no valid offsets", "Give it <BeginOffset> and <EndOffset>, in order")
    connective, span1, span2 = [Span.merged([piece[:2] for piece in part]) for part in (conn, arg1, arg2)]
    core, sense = (type, connective, span1, span2), own.get("sense", "")
    masked = relation_fields.is_masked(arg1[0].text if arg1 else "", arg2[0].text if arg2 else "")
    label, prediction = relation_fields.take_label(columns), relation_fields.take_prediction(columns)
    origin, subtype = (
        relation_fields.Origin("xml", sense, core, place, tuple(extras), tuple(values)),
        relation_fields.subtype(own.get("type", "")),
    )
    return Relation(*core, sense_paths.parse(sense), label, columns, prediction, line, masked, origin, subtype), pieces


def _pieces(part: Element) -> list[Quote]:
    """With or without <Span> wrappers. A piece without valid offsets starts at -1: a dummy <Conn> may have none."""
    values: dict[str, list[str]] = {"text": [], "beginoffset": [], "endoffset": []}
    for leaf in part.iterdescendants("*"):
        listed = values.get(plain_name(leaf.tag))
        if listed is not None:
            listed.append("".join(map(str, leaf.itertext())) if len(leaf) else leaf.text or "")
    texts, starts, ends = values.values()
    line = part.sourceline
    if not len(texts) == len(starts) == len(ends) or (not texts and (part.text or "").strip()):
        return [Quote(-1, -1, "", line)]
    pieces = []
    for text, first, last in zip(texts, starts, ends, strict=True):
        try:
            start, end = int(first), int(last)
        except ValueError:
            start = end = -1
        if text.strip() or start != end:
            pieces.append(Quote(start if start < end else -1, end, text, line))
    return pieces


def _misses(pieces: list[Quote], text: str) -> Iterator[Quote]:
    return (it for it in pieces if it.end > len(text) or not offsets.same_wording(text[it.start : it.end], it.text))


def _with_raw(pieces: list[Quote], raw: Source) -> tuple[str, dict[Quote, str], str]:
    """The text, the pieces that miss it with how they do, and the remedy."""
    text = raw.text
    missed = list(_misses(pieces, text))
    if not missed:
        return text, {}, ""
    for earlier, change in offsets.earlier_forms(text):
        if not any(_misses(pieces, earlier)):
            note("%s is read as it was when annotated: %s.", raw.name, change)
            return earlier, {}, ""
    faults = {
        it: f"the offsets {it.start}..{it.end} miss their text: the XML has {it.text[:60]!r}, "
        f"but {raw.name} has {text[it.start : it.end][:60]!r}"
        for it in missed
    }

    def fit(stretch: Callable[[str], str]) -> bool:
        return not any(_misses([it._replace(text=stretch(it.text)) for it in pieces], stretch(text)))

    return text, faults, offsets.likely_cause(raw, fit, min(it.end for it in missed))


def _without_raw(pieces: list[Quote], source: Source) -> tuple[str, dict[Quote, str], str]:
    faults, sized = {}, {}
    for it in pieces:
        offsets.check_reach(it.end, source, it.line)
        quoted = offsets.fitted(it.text, it.end - it.start)
        if quoted is None:
            faults[it] = f"the offsets {it.start}..{it.end} miss their text: {it.text[:60]!r} has another length"
        else:
            sized[it if quoted is it.text else it._replace(text=quoted)] = it
    text, clashes = offsets.rebuild(sized)
    for it in clashes:
        other = text[it.start : it.end][:60]
        faults[sized[it]] = f"the offsets {it.start}..{it.end} miss their text: another span puts {other!r} there"
    return text, faults, "Correct the offsets, which count characters"
