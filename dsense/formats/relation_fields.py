"""What the annotation formats share: a relation's type, its senses as written, and its further columns."""

import json
import re
import unicodedata
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

from dsense.core import sense_paths
from dsense.core.document import RELATION_TYPES, SUBTYPES, Document, Prediction, Relation, RelationType, Span
from dsense.formats.source import Source

DRAFT = "dsense_draft"
SENSELESS = ("EntRel", "NoRel")
PREDICTION = ("predicted", "confidence", "runners_up", "unknown_connective", "reasons", "connective_confidence")
_TYPES: dict[str, RelationType] = {name.lower(): name for name in RELATION_TYPES}
_TYPES |= {name.lower(): type for name, type in SUBTYPES.items()}
_MASKED = re.compile(r"(?:[_\s]|<\*>)*+")
_REASON_JOINT = " | "


class Origin(NamedTuple):
    """A relation as its file had it."""

    format: str
    sense: str
    """The senses in the user's spelling."""
    core: tuple[RelationType, Span, Span, Span]
    """The type and spans as read. Once they are changed, `detail` no longer describes the relation."""
    detail: Any
    extras: tuple[str, ...] = ()
    """Names for what only this format can hold."""
    extra_values: tuple[object, ...] = ()
    """What the file has in those places, so that an edit to one is noticed."""


def origin_in(format: str, relation: Relation) -> Origin | None:
    origin = relation.origin
    if isinstance(origin, Origin) and origin.format == format:
        return origin if origin.core == (relation.type, relation.connective, relation.arg1, relation.arg2) else None
    return None


def own_spelling(origin: Origin | None, relation: Relation) -> str | None:
    return origin.sense if origin and sense_paths.parse(origin.sense) == relation.senses else None


@lru_cache(maxsize=4096)
def key(name: str) -> str:
    """A name without its case, accents, spaces and punctuation."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name.upper()))).lower()


def relation_type(written: str, has_connective: bool, source: Source, line: int | None) -> RelationType:
    name = key(written) or ("explicit" if has_connective else "implicit")
    if name not in _TYPES:
        raise source.error(line, f"the relation type {written[:40]!r} is unknown", f"Use {', '.join(RELATION_TYPES)}")
    return _TYPES[name]


def subtype(written: str) -> str | None:
    return next((name for name in SUBTYPES if name.lower() == key(written)), None)


def incomplete(
    type: RelationType, connective: object, arg1: object, arg2: object, source: Source, line: int | None
) -> str | None:
    """Why a row with these parts is left out, if it is. An interrupted relation has one argument, and is kept."""
    if not arg1 and not arg2:
        return "without arguments"
    if type == "Explicit" and not connective:
        return "explicit but without a connective"
    if not arg1 or not arg2:
        source.doubt(line, f"Arg{2 if arg1 else 1} is empty", "Fill it in, or its features will be missing")
    return None


def is_masked(arg1: str, arg2: str) -> bool:
    return "_" in (arg1[:1], arg2[:1]) and bool(_MASKED.fullmatch(arg1) and _MASKED.fullmatch(arg2))


def as_text(value: object) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, list | tuple | dict):
        return json.dumps(value, ensure_ascii=False, default=str)
    return "" if value is None else str(value)


def joined_senses(cell: object) -> str:
    """JSON Lines may give several senses as a list."""
    return ";".join(map(as_text, cell)) if isinstance(cell, list) else as_text(cell)


def further_columns(relation: Relation, flat: bool) -> dict[str, Any]:
    """The user's columns, the label and the prediction. With `flat`, the prediction's lists are strings."""
    columns = dict(relation.columns)
    if relation.label is not None:
        columns["label"] = relation.label
    if found := relation.prediction:
        for name in columns.keys() & PREDICTION:
            # With no `predicted` beside it, a `confidence` or `reasons` column is the annotator's own.
            value = columns.pop(name)
            if "predicted" not in relation.columns:
                columns[f"annotated_{name}"] = value
        columns["predicted"], columns["confidence"] = found.sense, found.confidence
        if found.connective_confidence is not None:
            columns["connective_confidence"] = found.connective_confidence
        columns["runners_up"] = (
            "; ".join([f"{sense} {share}" for sense, share in found.runners_up])
            if flat
            else [list(pair) for pair in found.runners_up]
        )
        columns["unknown_connective"] = found.unknown_connective
        if found.reasons:
            columns["reasons"] = _REASON_JOINT.join(found.reasons) if flat else list(found.reasons)
    return columns


def predicted_sense(relation: Relation) -> str:
    """Our own prediction, or else another system's, which is a `predicted` column and may have no confidence."""
    if relation.prediction:
        return relation.prediction.sense
    return next(iter(sense_paths.parse(as_text(relation.columns.get("predicted")))), "")


def is_from_disrpt(columns: Mapping[str, object]) -> bool:
    """Whether the row was converted from a `.rels` file, whose other columns come along."""
    return "unit1_toks" in columns or "orig_label" in columns


def take_label(columns: dict[str, Any]) -> str | None:
    """Remove and return DISRPT's label. Any other `label` is a column of the user's own, and is no gold."""
    return _pop_label(columns) if is_from_disrpt(columns) else None


def _pop_label(columns: dict[str, Any]) -> str | None:
    label = columns.get("label")
    return columns.pop("label") if isinstance(label, str) and not sense_paths.is_placeholder(label) else None


def with_own_labels(document: Document) -> Document:
    """For `--labels disrpt`, which asks that any `label` column be taken for gold."""

    def labelled(relation: Relation) -> Relation:
        columns = dict(relation.columns)
        label = _pop_label(columns)
        return replace(relation, label=label, columns=columns) if label and not relation.label else relation

    return replace(document, relations=tuple(map(labelled, document.relations)))


def take_prediction(columns: dict[str, Any]) -> Prediction | None:
    """Remove and return a prediction that dsense wrote. Columns that only look like one stay as they are."""
    if not columns.get("predicted"):
        return None
    try:
        prediction = _prediction(columns)
    except (KeyError, TypeError, ValueError, OverflowError):
        return None
    for name in PREDICTION:
        columns.pop(name, None)
    return prediction


def _prediction(columns: Mapping[str, Any]) -> Prediction:
    others, reasons = columns.get("runners_up") or [], columns.get("reasons") or []
    pairs = [item.rsplit(" ", 1) for item in others.split("; ")] if isinstance(others, str) else others
    return Prediction(
        as_text(columns["predicted"]),
        probability(columns["confidence"]),
        tuple([(as_text(sense), probability(share)) for sense, share in pairs]),
        key(as_text(columns["unknown_connective"])) in ("true", "dogru", "1"),
        tuple(reasons.split(_REASON_JOINT) if isinstance(reasons, str) else map(as_text, reasons)),
        connective_confidence=probability(found) if as_text(found := columns.get("connective_confidence")) else None,
    )


def probability(written: object) -> float:
    share = float(as_text(written).replace(",", "."))
    if not 0 <= share <= 1:
        raise ValueError(share)
    return share
