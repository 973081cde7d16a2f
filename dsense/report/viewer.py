"""One offline page that shows relations in their running text."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from html import escape
from itertools import chain
from os import PathLike
from pathlib import Path
from typing import Any

from dsense import lang, parallel
from dsense.atomic import write_texts
from dsense.core import sense_paths
from dsense.core.document import Document, Relation, typed_text
from dsense.errors import DataError, check_choice
from dsense.features.extract import derive_attributes, parts
from dsense.features.groups.thesis import NONE
from dsense.keywords import documented
from dsense.lang import can_analyse
from dsense.model import Model, load
from dsense.model.relations import Documents, documents_of
from dsense.notes import note
from dsense.report.render.html import render
from dsense.training.senses import trained_on_by

_ZEROS = ("doc", "confidence")
"""The fields where 0 is a value."""


@dataclass(frozen=True)
class Page:
    """Displays in a notebook."""

    html: str = field(repr=False)
    sources: tuple[Path, ...] = field(repr=False)

    @documented
    def save(self, path: str | PathLike[str], *, force: bool = False) -> None:
        """Write the file atomically."""
        write_texts({Path(path): self.html}, self.sources, force)

    def _repr_html_(self) -> str:
        size = "width:100%;height:640px;border:0"
        return f'<iframe title="dsense" sandbox="allow-scripts" style="{size}" srcdoc="{escape(self.html)}"></iframe>'


@documented
def view(
    documents: Documents | str, *, model: Model | None = None, level: int = 1, implicit: bool = False, jobs: int = 1
) -> Page:
    """A page of annotations, predictions or raw text.

    Raw text is parsed, and annotations get predictions. Predictions that are already there are kept, unless `model`
    is given. Without `model`, Turkish gets the bundled one. `implicit` is as in `Model.parse`.
    """
    check_choice("level", level, sense_paths.LEVELS)
    given = [typed_text(documents)] if isinstance(documents, str) else documents_of(documents)
    shown = _predicted(given, model, level, implicit, jobs)
    if not any(document.text.strip() for document in shown):
        raise DataError("there is nothing to show: the input holds no text and no relation.")
    tasks = [(part,) for part in parts(shown)]
    transitions = chain.from_iterable(list(parallel.run(_transitions, tasks, jobs, "Finding transitions")))
    relations = [
        {"doc": number, **_record(document, relation, level), "transition": next(transitions)}
        for number, document in enumerate(shown)
        for relation in document.relations
    ]
    texts = [
        {"id": it.id, "text": it.text, "lang": lang.get(it.lang).code, "whole": it.extent == "whole"} for it in shown
    ]
    # Most fields are empty in most relations, and a corpus has tens of thousands.
    data = {"documents": texts, "relations": [{k: v for k, v in it.items() if v or k in _ZEROS} for it in relations]}
    title = shown[0].id if len(shown) == 1 else f"{len(shown)} documents"
    return Page(render("view.html", data=data, title=title), tuple(path for it in given for path in it.sources))


def _predicted(
    documents: Sequence[Document], model: Model | None, level: int, implicit: bool, jobs: int
) -> list[Document]:
    def is_wanted(document: Document) -> bool:
        return bool(model) or (
            lang.get(document.lang) is lang.DEFAULT and not any(it.prediction for it in document.relations)
        )

    wanted = [number for number, document in enumerate(documents) if is_wanted(document)]
    raw = [number for number in wanted if not documents[number].relations and documents[number].extent == "whole"]
    marked = [number for number in wanted if documents[number].relations]
    done: dict[int, Document] = {}
    for numbers, method in ((raw, partial(Model.parse, implicit=implicit)), (marked, Model.predict)):
        if numbers:
            found = method(model or load(), [documents[at] for at in numbers], level=level, explain=True, jobs=jobs)
            done.update(zip(numbers, found.documents, strict=True))
    if marked and trained_on_by(model or load(), [documents[at] for at in marked]):
        note(
            "The model was trained on these texts, so it agrees with them too readily. `dsense check` cross-validates."
        )
    return [done.get(number, document) for number, document in enumerate(documents)]


def _transitions(document: Document) -> list[str | None]:
    if not can_analyse(document):
        return [None] * len(document.relations)
    return [None if found["trans"] == NONE else found["trans"] for found in derive_attributes(document)]


def _record(document: Document, relation: Relation, level: int) -> dict[str, Any]:
    found = None if relation.masked else relation.prediction
    # A file's own predictions may be of another level than the one asked for.
    depth = min(max(sense_paths.LEVELS), found.sense.count(".") + 1) if found else level
    labels = [relation.label] if relation.label else []
    gold = list(dict.fromkeys(sense_paths.cut(sense, depth) for sense in relation.senses)) or labels
    record = {
        "type": relation.type,
        "line": relation.line,
        "form": lang.connective_form(document, relation),
        "connective": relation.connective.ranges,
        "arg1": relation.arg1.ranges,
        "arg2": relation.arg2.ranges,
        "gold": gold,
        "annotated": "; ".join(dict.fromkeys([*relation.senses, *labels])),
    }
    if found is None:
        return record
    return record | {
        "sense": found.sense,
        "confidence": found.confidence,
        "rivals": found.runners_up,
        "reasons": found.reasons,
        "unknown": found.unknown_connective,
        "disagrees": gold
        and found.sense not in labels
        and not sense_paths.is_correct(found.sense, relation.senses, depth),
    }
