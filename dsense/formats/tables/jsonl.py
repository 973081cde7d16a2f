"""JSON Lines: one record a line. A JSON array of records is read too."""

import json
import re
from collections.abc import Iterator
from itertools import groupby
from typing import Any

from dsense.core.document import Document
from dsense.errors import FormatError
from dsense.formats import limits, review
from dsense.formats.output import Output
from dsense.formats.source import BOM, Source
from dsense.formats.tables import from_records, to_records

_REMEDY = 'Write one object a line, as in {"connective": "ama", "arg1": "…", "arg2": "…"}'
_SURROGATE = re.compile(r"\\u[dD][89a-fA-F]")


def read(source: Source) -> Iterator[Document]:
    return from_records.documents(records_of(source), source)


def records_of(source: Source) -> Iterator[tuple[int, from_records.Record]]:
    for number, record in _values(source):
        if isinstance(record, dict):
            yield number, record
        else:
            source.report(source.error(number, "is not a JSON object", _REMEDY))


def _values(source: Source) -> Iterator[tuple[int, object]]:
    """Each value with its line, or in an array with its number."""
    text = source.text.lstrip(BOM)
    if re.match(r"\s*\[", text):
        yield from enumerate(_parsed(text, source, 1), 1)
        return
    for number, line in enumerate(source.lines, 1):
        if line.strip():
            try:
                yield number, _parsed(line, source, number)
            except FormatError as error:
                source.report(error)


def _parsed(line: str, source: Source, number: int) -> Any:
    try:
        record = json.loads(line)
        if line.count("[") + line.count("{") > limits.NESTING:
            _check_depth(record, limits.NESTING)
        if _SURROGATE.search(line):
            json.dumps(record, ensure_ascii=False).encode()
    except RecursionError:
        raise source.error(number, f"is nested past the limit of {limits.NESTING} levels", _REMEDY) from None
    except UnicodeError:
        raise source.error(number, "has half of a surrogate pair", "Remove that \\u escape") from None
    except ValueError as error:
        number += getattr(error, "lineno", 1) - 1
        raise source.error(number, f"is not JSON ({getattr(error, 'msg', 'a number is too long')})", _REMEDY) from None
    return record


def _check_depth(value: object, room: int) -> None:
    if isinstance(value, list | dict):
        if not room:
            raise RecursionError
        for item in value.values() if isinstance(value, dict) else value:
            _check_depth(item, room - 1)


def _written(documents: Iterator[Document], output: Output) -> Iterator[dict[str, Any]]:
    """A text that is under review goes into the first record of its document."""
    for keeps_text, run in groupby(documents, lambda it: it.extent == "whole" and review.is_under_review(it)):
        if not keeps_text:
            yield from to_records.records(to_records.noting_losses(run, output))
            continue
        for document in to_records.named_apart(run):
            records = to_records.records([review.with_verdicts(document)])
            yield next(records, {"doc": document.id}) | {from_records.WHOLE_TEXT: document.text}
            yield from records


def write(documents: Iterator[Document], output: Output) -> None:
    encode = json.JSONEncoder(ensure_ascii=False, default=str).encode
    records = _written(documents, output)
    # Other programs' line readers also break at these three.
    lines = (re.sub("[\x85\u2028\u2029]", lambda it: f"\\u{ord(it[0]):04x}", encode(record)) for record in records)
    output.put(output.path, (line + "\n" for line in lines))
