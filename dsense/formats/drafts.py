"""Drafts: XML and pipe files whose sense fields hold a model's guesses, for a person to correct.

Each guess carries a checksum of all the file's relations. While that still fits, nobody has edited the file, and the
guesses are read as predictions. After any change to a type, span or sense they are gold.
"""

import zlib
from collections.abc import Callable, Sequence
from dataclasses import replace

from dsense.core import sense_paths
from dsense.core.document import PROPOSED, Relation
from dsense.formats.relation_fields import DRAFT, SENSELESS

_NO_DRAFT = "no"


def _checksum(relations: Sequence[Relation]) -> str:
    """It survives a tool that only saves the file again, with its rows in another order or its senses respelt."""
    content = sorted(
        (it.type_name, it.connective.ranges, it.arg1.ranges, it.arg2.ranges, it.senses[:4], DRAFT in it.columns)
        for it in relations
        if it.arg1 or it.arg2
    )
    return f"{zlib.crc32(ascii(content).encode()):08x}"


def _is_unmarked_draft(relations: Sequence[Relation]) -> bool:
    """Format 1 has no checksum. There, a file is taken for a draft if every sense in it is the predicted one."""
    labelled = [it for it in relations if it.senses]
    return bool(labelled) and all(
        it.prediction and it.senses == sense_paths.parse(it.prediction.sense) for it in labelled
    )


def _with_columns(relation: Relation, **columns: str) -> Relation:
    return replace(relation, columns={**relation.columns, **columns})


def filled(relations: Sequence[Relation], takes_guess: Callable[[Relation], bool] = bool) -> tuple[Relation, ...]:
    """For writing: each relation that has no sense and `takes_guess` gets the predicted one, marked as a guess."""
    written = [
        _with_columns(replace(it, senses=sense_paths.parse(it.prediction.sense)), **{DRAFT: ""})
        if it.prediction and not it.senses and it.type not in SENSELESS and takes_guess(it)
        else it
        for it in relations
    ]
    if any(DRAFT in it.columns for it in written):
        checksum = _checksum(written)
        return tuple([_with_columns(it, **{DRAFT: checksum}) if DRAFT in it.columns else it for it in written])
    if _is_unmarked_draft(written):  # gold that the model got all right
        return tuple([_with_columns(it, **{DRAFT: _NO_DRAFT}) for it in written])
    return tuple(written)


def settled(relations: Sequence[Relation]) -> tuple[Relation, ...]:
    """For reading: the guesses of an untouched draft are no senses. Those of an edited one are noted as proposed."""
    marks = {it.columns[DRAFT] for it in relations if DRAFT in it.columns}
    if not marks:
        return tuple([replace(it, senses=()) for it in relations] if _is_unmarked_draft(relations) else relations)
    untouched = _checksum(relations) in marks

    def settle(relation: Relation) -> Relation:
        columns = dict(relation.columns)
        is_guess = columns.pop(DRAFT, _NO_DRAFT) != _NO_DRAFT
        if is_guess and untouched:
            return replace(relation, senses=(), columns=columns)
        if is_guess and relation.prediction:
            columns[PROPOSED] = relation.prediction.sense
        return replace(relation, columns=columns)

    return tuple(map(settle, relations))
