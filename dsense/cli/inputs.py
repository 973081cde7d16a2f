"""How the commands open their models, annotations and texts."""

import os
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import chain, groupby, islice
from pathlib import Path
from typing import TYPE_CHECKING, Any

from dsense.atomic import refuse_to_replace
from dsense.errors import UsageError
from dsense.notes import note

if TYPE_CHECKING:
    from dsense.core.document import Document
    from dsense.formats.source import Rows
    from dsense.model import Model


def open_model(
    path: str | None, lang: str | None, outputs: Iterable[str | Path | None] = (), connectives: str | None = None
) -> "Model":
    from dsense.model import load

    model = load(path)
    if lang not in (None, model.lang):
        raise UsageError(f"the model is for '{model.lang}', not '{lang}'. Train one with `dsense train --lang {lang}`.")
    _protect([path, connectives], outputs)
    return model.with_connectives(connectives)


def open_base(settings: dict[str, Any], lang: str | None, outputs: Sequence[Path]) -> str | None:
    """Puts the model in the place of its name among an experiment's settings, and gives the language of the data."""
    _protect([settings["connectives"]], outputs)
    if settings["base"] is not None:
        settings["base"] = open_model(settings["base"], lang, outputs)
    return settings["base"].lang if settings["base"] else lang


def _protect(inputs: Iterable[str | None], outputs: Iterable[str | Path | None]) -> None:
    refuse_to_replace([Path(it) for it in outputs if it], [Path(it) for it in inputs if it and it != "bundled"])


def _protect_sources(documents: "Sequence[Document]", outputs: Iterable[str | Path | None]) -> None:
    refuse_to_replace([Path(it) for it in outputs if it], {source for it in documents for source in it.sources})


def read_data(
    data: Sequence[str], lang: str | None, encoding: str | None, outputs: Iterable[str | Path | None] = ()
) -> "list[Document]":
    """Read, and refuse before any long work an output that would replace an input."""
    from dsense import formats
    from dsense.lang import note_other_language

    documents = formats.read(data, lang=lang, encoding=encoding)
    _protect_sources(documents, outputs)
    if documents and not any(document.relations or document.left_out for document in documents):
        note("The input has no marked relations. `dsense parse` finds them in text.")
    note_other_language(documents)
    return documents


def read_data_or_texts(
    data: Sequence[str], lang: str | None, encoding: str | None, rows: "Rows | None", outputs: Iterable[Path]
) -> "list[Document]":
    """As `read_data`, for a command that also takes running text."""
    documents = list(read_texts(data, lang, encoding, with_relations=True, rows=rows))
    _protect_sources(documents, outputs)
    note_left_out(documents)
    return documents


def note_left_out(documents: "Sequence[Document]") -> None:
    reasons = Counter(row.reason for document in documents for row in document.left_out)
    for reason, times in reasons.items():
        note("Rows left out: %d %s.", times, reason)


def read_texts(
    arguments: Sequence[str],
    lang: str | None,
    encoding: str | None,
    with_relations: bool = False,
    rows: "Rows | None" = None,
) -> "Iterator[Document]":
    """Running text from files, folders, standard input, or the arguments themselves."""
    from dsense import formats
    from dsense.core.document import typed_text
    from dsense.formats import short_texts
    from dsense.lang import note_other_language

    read = partial(formats.read, plain=True) if with_relations and not rows else partial(formats.read_texts, rows=rows)
    for number, (is_text, run) in enumerate(groupby(arguments, _is_text)):
        given = list(run)
        name = f"text{number + 1}" if number else "text"
        typed = [typed_text("\n\n".join(given), name, lang)]
        if is_text and rows:
            if rows.text_column is not None:
                raise UsageError(f"--text-column needs a table, and {given[0][:40]!r} is not a file")
            typed = short_texts.from_lines(typed[0])
        documents = typed if is_text else read(given, lang=lang, encoding=encoding)
        for _, of_one_file in groupby(documents, lambda document: document.sources):
            first = list(islice(of_one_file, short_texts.SAMPLE))
            note_other_language(short_texts.samples(first))
            yield from chain(first, of_one_file)  # noqa: B031 (it goes on where the sample ended)


def _is_text(argument: str) -> bool:
    """A mistyped file name must be an error, not a one-word text."""
    if argument == "-" or os.path.lexists(argument):
        return False
    like_a_path = re.search(r"\S\.[A-Za-z]\w{1,5}$|^[.~]*/|^[A-Za-z]:\\|[/\\]$", argument)
    like_a_sentence = re.search(r"\s|\w[.!?…]+$|^$", argument)
    return bool(like_a_sentence) and not like_a_path
