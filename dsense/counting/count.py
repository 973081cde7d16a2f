"""Counts connectives and senses in annotations, in predictions, or in raw text, which is parsed first."""

import os
import zlib
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import cast

from dsense import formats, lang
from dsense.core import sense_paths
from dsense.core.document import MARKED_TYPES, Document
from dsense.counting.differences import differences
from dsense.counting.grouping import check_column, grouped, words_in
from dsense.counting.study import Counts, Occurrence, Unit
from dsense.errors import DataError, check_choice
from dsense.formats.relation_fields import SENSELESS
from dsense.formats.review import rejected
from dsense.formats.source import Rows
from dsense.keywords import documented
from dsense.model import Model, load
from dsense.model.relations import Texts, texts_of
from dsense.notes import collecting, note
from dsense.plurals import counted
from dsense.version import __version__

UNLABELLED = "(unlabelled)"


@documented
def count(
    data: Texts | os.PathLike[str] | Iterable[os.PathLike[str]],
    *,
    by: str = "folder",
    level: int = 1,
    implicit: bool = False,
    model: Model | None = None,
    text_column: str | None = None,
    id_column: str | None = None,
    lines: bool = False,
    seed: int = 0,
    jobs: int = 1,
) -> Counts:
    """Connectives and senses by group, in files and folders, or in anything that `Model.parse` takes or gives."""
    given = [data] if isinstance(data, str | os.PathLike) else data
    if isinstance(given, list | tuple) and given and all(map(_is_path, given)):
        paths = list(map(Path, given))
        documents = formats.read(paths, plain=True, text_column=text_column, id_column=id_column, lines=lines)
    else:
        paths, documents = [], texts_of(cast(Texts, data), Rows.asked(text_column, id_column, lines))
    return count_documents(documents, paths, by, level, implicit, model, seed, jobs)


def _is_path(item: object) -> bool:
    """A mistyped name must be an error, not a one-word text."""
    if isinstance(item, str):
        return len(item.split()) == 1 or os.path.lexists(item)
    return isinstance(item, os.PathLike)


def count_documents(
    documents: Sequence[Document],
    named: Sequence[Path],
    by: str,
    level: int,
    implicit: bool,
    model: Model | None,
    seed: int,
    jobs: int,
) -> Counts:
    """`named` has the paths that the documents were read from."""
    check_choice("level", level, sense_paths.LEVELS)
    if not any(document.text.strip() for document in documents):
        raise DataError("there is nothing to count: the input holds no text and no relation.")
    by = check_column(documents, by)
    with collecting() as warnings:
        raw = list(filter(_is_raw, documents))
        parsed = iter((model or load()).parse(raw, level=level, implicit=implicit, jobs=jobs).documents if raw else ())
        parts = grouped([next(parsed) if _is_raw(it) else it for it in documents], by, named)
        units = [Unit(group, it, words_in(it), _occurrences(it, level, implicit)) for group, it in parts]
        predicted = _note_limits(units, level)
        if len(parts) > len(documents):
            note("%s changes within documents, so no difference is tested.", by)
        tests = differences(units, seed) if by != "doc" and len(parts) == len(documents) else []
    digest = zlib.crc32(ascii([(it.group, it.words, [own[:2] for own in it.occurrences]) for it in units]).encode())
    signature = f"dsense:{__version__}|by:{by}|level:{level}|implicit:{implicit}|seed:{seed}|counted:{digest:08x}"
    return Counts(units, tests, by, level, predicted, signature, tuple(warnings))


def _is_raw(document: Document) -> bool:
    """Not a text in which a person or the parser has looked for relations, and found none."""
    was_read_through = document.tagged_connectives == () or len(document.sources) > 1 or rejected(document)
    return not document.relations and document.extent == "whole" and not was_read_through


def _occurrences(document: Document, level: int, implicit: bool) -> list[Occurrence]:
    """A person's sense comes before a model's. Of several the first is taken, so that each relation counts once."""
    found = []
    for it in document.relations:
        guess = it.prediction if it.is_guess else None
        if it.type not in SENSELESS and (implicit or it.type in MARKED_TYPES or not guess):
            given = guess.sense if guess else next(iter(it.senses), None)
            sense = sense_paths.cut(given, level) if given else it.label or UNLABELLED
            form = lang.connective_form(document, it)
            found.append(Occurrence(form, sense, it, guess.confidence if guess else None))
    return found


def _note_limits(units: Sequence[Unit], level: int) -> int:
    """Says what a reader of the counts must know, and returns the number of predicted senses."""
    found = [it for unit in units for it in unit.occurrences]
    guesses = [it for it in found if it.confidence is not None]
    if guesses:
        note(
            "A model predicted %d of %s, and its errors may differ between groups. Check a finding in the concordance.",
            *(len(guesses), counted(len(found), "sense")),
        )
    if guesses and max(it.sense.count(".") for it in guesses) + 1 < min(level, 2):
        note("The saved predictions have classes only. For level %d, predict again with --level %d.", level, level)
    present = sum(it.type not in SENSELESS for unit in units for it in unit.document.relations)
    if left_out := present - len(found):
        note("Left out: %s, which --implicit counts.", counted(left_out, "predicted implicit relation"))
    if unlabelled := sum(it.sense == UNLABELLED for it in found):
        note("%s no sense. `dsense predict` gives one.", counted(unlabelled, "relation has", "relations have"))
    if any(unit.document.extent != "whole" for unit in units):
        note("Where the whole text is not known, only the words of the relations are counted, so rates are too high.")
    return len(guesses)
