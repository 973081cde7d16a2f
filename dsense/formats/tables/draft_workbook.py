"""What a workbook gains when it is a draft to correct: each relation's sentence, lists to pick from, and the texts."""

import json
import zlib
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any

from openpyxl.utils import get_column_letter
from openpyxl.worksheet.datavalidation import DataValidation

from dsense.core import sense_paths
from dsense.core.document import RELATION_TYPES, SUBTYPES, Document, Relation
from dsense.formats import passages, review
from dsense.formats.relation_fields import as_text, predicted_sense
from dsense.formats.source import Source
from dsense.formats.tables.from_records import SENTENCE
from dsense.formats.tables.to_records import named_apart, needs_its_text

TEXT_SHEET, SENSE_SHEET = "dsense_texts", "dsense_senses"
WIDTHS = {SENTENCE: 60, "connective": 15, "predicted": 30, "confidence": 13, review.VERDICT: 18, "sense": 30}
WIDTHS |= {"type": 10, "arg1": 40, "arg2": 40, "doc": 14}
"""The first columns, in the order in which a reviewer needs them."""
WRAPPED = (SENTENCE, "connective", "arg1", "arg2")
_LONGEST_SIDE, _MOST_LINES = 400, 16
_PIECE = 2500
"""Characters of text in a cell. Escaped, each may take twelve of Excel's 32,767."""


class Draft:
    """Learns what the further sheets must hold, while the documents pass on their way to the first."""

    def __init__(self) -> None:
        self.texts: dict[str, Document | None] = {}
        self.senses = set(sense_paths.KNOWN)
        self.leaves_out_text = False
        """Whether a text would be missed, if no document turns out to be a draft."""

    def prepared(self, documents: Iterable[Document]) -> Iterator[Document]:
        text, starts = "", [0]
        for document in named_apart(documents):
            self.leaves_out_text |= needs_its_text(document)
            self._keep_text(document)
            if review.is_under_review(document) or any(review.unreviewed(document)):
                if document.text is not text:  # a long text recurs, each time with its next relations
                    text, starts = document.text, passages.sentence_starts(document)
                document = review.with_verdicts(document)
                self.senses.update(sense for it in document.relations for sense in (*it.senses, predicted_sense(it)))
                shown = [
                    replace(it, columns={**it.columns, SENTENCE: _sentence(text, starts, it)})
                    for it in document.relations
                ]
                document = replace(document, relations=tuple(shown))
            yield document

    def _keep_text(self, document: Document) -> None:
        """A table whose rows of one `doc` lie apart has given several partial texts, and none can stand for all."""
        own = Document(document.id, document.text, extent=document.extent)
        if self.texts.setdefault(own.id, own) != own or own.extent == "rows":
            self.texts[own.id] = None

    def hidden_sheets(self) -> dict[str, Iterable[Sequence[object]]]:
        return {SENSE_SHEET: [[sense] for sense in sorted(filter(None, self.senses))], TEXT_SHEET: self._text_rows()}

    def _text_rows(self) -> Iterator[Sequence[object]]:
        """The pieces are JSON strings in ASCII, because spreadsheets change line breaks and blanks when they save."""
        for it in filter(None, self.texts.values()):
            checksum = _checksum(it.text)
            for start in range(0, len(it.text), _PIECE):
                yield it.id, it.extent, checksum, json.dumps(it.text[start : start + _PIECE]).replace("_", "\\u005f")

    def add_lists(self, sheet: Any, header: Sequence[str]) -> None:
        senses = f"{SENSE_SHEET}!$A$1:$A${len(self.senses - {''})}"
        lists = {
            review.VERDICT: (f'"{",".join(review.VERDICTS)}"', "Accepting makes the predicted sense gold."),
            "sense": (senses, "Pick the right sense if the predicted one is wrong. Join several with ;"),
            "type": (f'"{",".join([*RELATION_TYPES, *SUBTYPES])}"', None),
        }
        for name, (choices, hint) in lists.items():
            column = get_column_letter(header.index(name) + 1)
            # Nothing is refused, since people have senses of their own, and the reader names any real mistake.
            choice = DataValidation("list", formula1=choices, allow_blank=True, showInputMessage=True, prompt=hint)
            choice.add(f"{column}2:{column}1048576")
            sheet.data_validations.append(choice)


def height(row: Mapping[str, object]) -> int:
    """In points, for the longest of the wrapped cells. LibreOffice does not fit rows when it opens a file."""
    return 15 * min(_MOST_LINES, max(1 + len(as_text(row[name])) // WIDTHS[name] for name in WRAPPED))


def _checksum(text: str) -> str:
    return f"text{zlib.crc32(text.encode(errors='replace')):08x}"


def _sentence(text: str, starts: list[int], relation: Relation) -> str:
    """The sentences that the relation lies in, with the connective in brackets, or `[]` where there is none."""
    spans = [span for span in relation.spans if span]
    if not spans:
        return ""
    later = max(span.start for span in spans)
    marks = relation.connective.ranges or ((later, later),)
    first, after = (
        bisect_right(starts, min(it.start for it in spans)) - 1,
        bisect_left(starts, max(it.end for it in spans)),
    )
    start, end = starts[first], starts[after] if after < len(starts) else len(text)
    at, stop = max(start, marks[0][0] - _LONGEST_SIDE), min(end, marks[-1][1] + _LONGEST_SIDE)
    shown = "… " * (at > start)
    for opening, closing in marks:
        shown, at = f"{shown}{text[at:opening][:_LONGEST_SIDE]}[{text[opening:closing]}]", closing
    return " ".join(f"{shown}{text[at:stop]}{' …' * (stop < end)}".split())


def texts_in(rows: Iterable[Sequence[object]], source: Source) -> Iterator[Document]:
    """The documents of the text sheet, without their relations."""
    filled = ([*map(as_text, row), "", "", ""] for row in rows if any(row))
    for (name, extent, checksum), pieces in groupby(filled, lambda row: row[:3]):
        try:
            text = "".join([json.loads(row[3]) for row in pieces])
        except (ValueError, TypeError, RecursionError):
            text = ""
        if _checksum(text) == checksum:
            yield Document(name, text, extent="whole" if extent == "whole" else "spans")
        else:
            remedy = f"Copy the hidden sheet {TEXT_SHEET} from a new draft; until then the rows are read without it"
            source.doubt(None, f"the text of {name[:60]!r} in the workbook was changed", remedy)
