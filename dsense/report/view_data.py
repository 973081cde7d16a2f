"""What the viewer's scripts are given: the texts, their relations, and all that a saved review must give back."""

import hashlib
import json
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import chain
from typing import Any

from dsense import formats, lang
from dsense.core import sense_paths
from dsense.core.document import MARKED_TYPES, PROPOSED, RELATION_TYPES, SUBTYPES, Document, Relation
from dsense.formats import passages, review
from dsense.formats.relation_fields import SENSELESS, Origin, predicted_sense, probability
from dsense.formats.tables.from_records import STANDARD, TEXTS, WHOLE_TEXT
from dsense.formats.tables.to_records import named_apart

_ZEROS = ("doc", "confidence", "connectiveConfidence")
"""The fields where 0 is a value."""


def view_data(documents: Sequence[Document], transitions: Iterator[str | None], level: int) -> dict[str, Any]:
    """`transitions` has one for each relation that is not rejected, in order."""
    shown = [review.with_verdicts(it) for it in named_apart(documents)]
    relations = [
        # Most fields are empty in most relations, and a corpus has tens of thousands.
        {name: value for name, value in fields.items() if value or (name in _ZEROS and value is not None)}
        for number, document in enumerate(shown)
        for fields in _relations(number, document, transitions, level)
    ]
    every = [relation for document in shown for relation in document.relations]
    origins = [it.origin for it in every if isinstance(it.origin, Origin) and it.origin.format != "table"]
    types = dict(zip(RELATION_TYPES, RELATION_TYPES, strict=True)) | SUBTYPES
    return {
        "documents": list(map(_document, shown)),
        "relations": relations,
        "senses": sorted(sense_paths.KNOWN.union(*(it.senses for it in every))),
        "types": {name: {"marked": it in MARKED_TYPES, "senseless": it in SENSELESS} for name, it in types.items()},
        "columnNames": {"verdict": review.VERDICT, "text": WHOLE_TEXT, "proposed": PROPOSED},
        "notSaved": sorted({extra for origin in origins for extra in origin.extras}),
    }


def _digest(*parts: object) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:10]


def _document(document: Document) -> dict[str, Any]:
    """The browser keeps decisions under the two digests. A newer model changes neither, and other gold the second."""
    gold = [
        (it.type_name, [span.ranges for span in it.spans], it.senses)
        for it in document.relations
        if it.columns[review.VERDICT] != review.UNREVIEWED
    ]
    return {
        "id": document.id,
        "text": document.text,
        "lang": lang.get(document.lang).code,
        "extent": document.extent,
        "paragraphs": passages.paragraph_starts(document),
        "sentences": passages.sentence_starts(document),
        "textDigest": _digest(document.id, document.text),
        "goldDigest": _digest(sorted(gold)),
    }


def _relations(
    number: int, document: Document, transitions: Iterator[str | None], level: int
) -> Iterator[dict[str, Any]]:
    places: Counter[str] = Counter()
    for relation, record in zip(document.relations, formats.records([document]), strict=True):
        place, verdict = _place(relation), record.pop(review.VERDICT)
        places[place] += 1
        cells = [record[name] for name in TEXTS]
        # The script passes these on as they are, since it would round a long number. It has the reasons already.
        reasons = relation.prediction.reasons if relation.prediction else ()
        columns = {name: it for name, it in record.items() if name not in chain(STANDARD, ["reasons"] * bool(reasons))}
        yield {
            "doc": number,
            "key": place if places[place] == 1 else f"{place}.{places[place]}",
            "type": relation.type_name,
            "line": relation.line,
            "form": record["connective_form"],
            **{name: span.ranges for name, span in zip(TEXTS, relation.spans, strict=True)},
            "senses": relation.senses,
            "label": relation.label,
            "verdict": verdict,
            "transition": None if verdict == review.REJECTED else next(transitions),
            "cells": cells if cells != document.texts(relation) else None,
            "spelling": record["sense"] if record["sense"] != ";".join(relation.senses) else None,
            "columns": json.dumps(columns, ensure_ascii=False, default=str)[1:-1],
            "reasons": reasons,
            **_compared(replace(relation, prediction=None) if relation.masked else relation, level),
        }


def _place(relation: Relation) -> str:
    """Names a relation by what another model would most likely find again."""
    if relation.connective:
        return f"{relation.connective.start}-{relation.connective.end}"
    return str(max((span.start for span in relation.spans if span), default=0))


def _compared(relation: Relation, level: int) -> dict[str, Any]:
    """The prediction, and the gold senses at its depth."""
    sense, found = predicted_sense(relation), relation.prediction
    # A file's own predictions may be of another level than the one asked for.
    depth = min(max(sense_paths.LEVELS), sense.count(".") + 1) if sense else level
    labels = [relation.label] if relation.label else []
    gold = list(dict.fromkeys(sense_paths.cut(it, depth) for it in relation.senses)) or labels
    is_right = sense in labels or sense_paths.is_correct(sense, relation.senses, depth)
    fields = {"gold": gold, "sense": sense, "disagrees": bool(gold and sense) and not is_right}
    if found:
        fields |= {"confidence": found.confidence, "connectiveConfidence": found.connective_confidence}
        fields |= {"rivals": found.runners_up, "unknown": found.unknown_connective}
    elif sense:
        with suppress(ValueError):
            fields["confidence"] = probability(relation.columns.get("confidence"))
    return fields
