"""What can be wrong with annotations that were read, each with its place."""

from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from functools import cache
from typing import Literal, NamedTuple

from dsense.annotation.alignment import LocatedRelation
from dsense.core import sense_paths
from dsense.core.copies import text_numbers
from dsense.core.document import Document, Relation
from dsense.errors import FormatError
from dsense.features.config import family_of
from dsense.features.extract import derive_attributes
from dsense.features.groups import annotated, thesis
from dsense.formats.misfit import cuts_word
from dsense.lang import can_analyse

Severity = Literal["error", "warning", "note"]
SEVERITIES: tuple[Severity, ...] = ("error", "warning", "note")


class Problem(NamedTuple):
    """An error is surely wrong. A warning may be, and a note only explains a count."""

    severity: Severity
    kind: str
    file: str
    line: int | None
    message: str

    @classmethod
    def of(cls, error: FormatError) -> "Problem":
        kind = "offsets" if "offsets" in error.cause else "format"
        return cls("error", kind, error.file, error.line, f"{error.cause}. {error.remedy}.")


_Finding = tuple[Severity, str, str]


def find(documents: Sequence[Document]) -> Iterator[Problem]:
    labelled = any(it.senses for document in documents for it in document.relations)
    for document in documents:
        file = document.file
        for row in document.left_out:
            yield Problem("note", "left out", file, row.line, f"left out: {row.reason}.")
        for relation, derived in zip(document.relations, _derived(document), strict=True):
            findings = [*_of_senses(relation, labelled), *_of_attributes(relation, derived)]
            if relation.masked:
                findings.append(("note", "masked", "the text is masked, so the row is neither trained on nor scored."))
            else:
                findings += _of_spans(document, relation)
            yield from (Problem(severity, kind, file, relation.line, text) for severity, kind, text in findings)
    yield from _duplicates(documents)


@cache
def _unknown(sense: str) -> _Finding:
    """A near miss is a slip. Anything else may be the project's own label, which dsense learns like any other."""
    known, names = sorted(sense_paths.KNOWN), sense.split(".")
    # The levels are compared one by one: a long shared start would make any two senses look alike.
    for depth, name in enumerate(names):
        siblings = [path[depth] for it in known if (path := it.split("."))[:-1] == names[:depth]]
        if name not in siblings:
            if close := get_close_matches(name, siblings, 1, 0.84):
                meant = ".".join([*names[:depth], *close, *names[depth + 1 :]])
                return "error", "unknown sense", f"unknown sense '{sense}'. Did you mean '{meant}'?"
            break
    return (
        "warning",
        "unknown sense",
        f"unknown sense '{sense}': it is not in PDTB-3 or TDB, and is learned as written.",
    )


def _of_senses(relation: Relation, labelled: bool) -> Iterator[_Finding]:
    takes_sense = family_of(relation.type, "senses") is not None
    # A DISRPT corpus has an inventory of its own.
    if relation.label is None:
        yield from (_unknown(sense) for sense in relation.senses if sense not in sense_paths.KNOWN)
        if relation.is_guess:
            yield "note", "prediction", "this relation has only a prediction, and counts as unlabelled."
        elif labelled and takes_sense and not relation.senses:
            yield "warning", "no sense", f"this {relation.type} relation has no sense."
        if relation.senses and not takes_sense:
            yield "warning", "stray sense", f"{relation.type} takes no sense, so '{relation.senses[0]}' is not used."


def _of_spans(document: Document, relation: Relation) -> Iterator[_Finding]:
    # The spans of a DISRPT row are whole tokens, and may overlap by design.
    if document.extent == "rows" or relation.label is not None:
        return
    if any(relation.arg1.overlaps(start, end) for start, end in relation.arg2.ranges):
        yield "warning", "overlap", "Arg1 and Arg2 share some text."
    text, spans = document.text, {"the connective": relation.connective, "Arg1": relation.arg1, "Arg2": relation.arg2}
    # A suffix may be marked alone, and its verb's argument may then stop before it.
    suffixes = {start for start, _ in relation.connective.ranges}
    edges = ((name, edge) for name, span in spans.items() for ends in span.ranges for edge in ends)
    for name, edge in edges if document.extent == "whole" else ():
        if 0 < edge < len(text) and edge not in suffixes and cuts_word(text, edge):
            found = f"{text[max(0, edge - 12) : edge]}|{text[edge : edge + 12]}"
            yield "warning", "offsets", f"the offsets of {name} cut a word: {found!r}. They may have shifted."
            break


def _derived(document: Document) -> list[thesis.Attributes]:
    columns = {column for relation in document.relations for column in relation.columns}
    if any(map(annotated.attribute_name, columns)) and can_analyse(document):
        return derive_attributes([document])
    return [{}] * len(document.relations)


def _of_attributes(relation: Relation, derived: thesis.Attributes) -> Iterator[_Finding]:
    try:
        given = annotated.attributes_in(relation.columns)
    except ValueError as error:
        yield "error", "attribute", f"{error}."
        return
    for name, value in given.items():
        pair = [name.removeprefix("Same") + number for number in "12"]
        if name.startswith("Same") and name != "SameSubject":
            if all(it in given for it in pair) and str(given[pair[0]] == given[pair[1]]) != value:
                yield (
                    "error",
                    "attribute",
                    f"{name} is {value}, but {' and '.join(f'{n} is {given[n]}' for n in pair)}.",
                )
        elif not relation.masked and derived.get(name, thesis.NONE) not in (thesis.NONE, value):
            # These two rest on syntax and pronoun resolution, where the annotator is right more often than dsense.
            severity: Severity = "note" if name in ("trans", "SameSubject") else "warning"
            yield severity, "attribute", f"{name} is {value}, but the text reads as {derived[name]}."


def _duplicates(documents: Sequence[Document]) -> Iterator[Problem]:
    first: dict[object, LocatedRelation] = {}
    for document, text in zip(documents, text_numbers(documents), strict=True):
        has_offsets = document.extent != "rows"
        for relation in document.relations:
            own = LocatedRelation(document, relation)
            key = (text, relation.type, relation.spans if has_offsets else None, own.wording)
            earlier = first.setdefault(key, own)
            if earlier is own or (relation.masked and not has_offsets):
                continue
            same_file = earlier.document.file == document.file
            place = ("" if same_file else f"{earlier.document.file}, ") + f"line {earlier.relation.line}"
            same_sense = (earlier.relation.senses, earlier.relation.label) == (relation.senses, relation.label)
            # Without offsets the same words may well occur twice, and releases repeat a text in several files.
            severity: Severity = "error" if has_offsets and same_file and relation.label is None else "warning"
            message = f"duplicate of the relation at {place}{'' if same_sense else ', with another sense'}."
            yield Problem(severity, "duplicate", document.file, relation.line, message)
