"""One offline page that shows relations in their running text, and lets a person correct them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from html import escape
from itertools import islice, repeat
from os import PathLike
from pathlib import Path

from dsense import lang
from dsense.atomic import write_texts
from dsense.core import sense_paths
from dsense.core.document import Document, typed_text
from dsense.errors import DataError, check_choice
from dsense.features.batches import in_batches
from dsense.features.extract import derive_transitions
from dsense.formats import review
from dsense.formats.relation_fields import predicted_sense
from dsense.keywords import documented
from dsense.lang import can_analyse
from dsense.model import Model, load
from dsense.model.relations import Documents, documents_of
from dsense.notes import note
from dsense.report.render.html import render
from dsense.report.view_data import view_data
from dsense.training.senses import trained_on_by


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
        size, allowed = "width:100%;height:720px;border:0", "allow-scripts allow-downloads allow-modals"
        return f'<iframe title="dsense" sandbox="{allowed}" style="{size}" srcdoc="{escape(self.html)}"></iframe>'


@documented
def view(
    documents: Documents | str, *, model: Model | None = None, level: int = 1, implicit: bool = False, jobs: int = 1
) -> Page:
    """A page of annotations, predictions or raw text, to read and to correct.

    Raw text is parsed, and annotations get predictions. Predictions that are already there are kept, unless `model`
    is given. Without `model`, Turkish gets the bundled one. `implicit` is as in `Model.parse`.
    """
    check_choice("level", level, sense_paths.LEVELS)
    given = [typed_text(documents)] if isinstance(documents, str) else documents_of(documents)
    shown = _predicted(given, model, level, implicit, jobs)
    if not any(document.text.strip() for document in shown):
        raise DataError("there is nothing to show: the input holds no text and no relation.")
    data = view_data(shown, _transitions(shown, jobs), level)
    title = shown[0].id if len(shown) == 1 else f"{len(shown)} documents"
    return Page(render("view.html", data=data, title=title), tuple(path for it in given for path in it.sources))


def _predicted(
    documents: Sequence[Document], model: Model | None, level: int, implicit: bool, jobs: int
) -> list[Document]:
    def is_wanted(document: Document) -> bool:
        return bool(model) or (
            lang.get(document.lang) is lang.DEFAULT and not any(map(predicted_sense, document.relations))
        )

    wanted = [number for number, document in enumerate(documents) if is_wanted(document)]
    raw = [number for number in wanted if _is_raw(documents[number])]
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


def _is_raw(document: Document) -> bool:
    return document.extent == "whole" and not document.relations and not review.rejected(document)


def _transitions(documents: Sequence[Document], jobs: int) -> Iterator[str | None]:
    found = iter(list(in_batches(derive_transitions, filter(can_analyse, documents), jobs, "Finding transitions")))
    for document in documents:
        yield from islice(found if can_analyse(document) else repeat(None), len(document.relations))
