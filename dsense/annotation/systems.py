"""Opens the systems that are to be scored, each of which is a model or another system's predictions."""

from collections.abc import Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Any

from dsense import formats
from dsense.annotation.system_output import output_in
from dsense.core.document import Document
from dsense.evaluation.comparison import Output
from dsense.evaluation.experiment import Experiment
from dsense.evaluation.preparation import File, as_model, prepared, set_up
from dsense.formats.discovery import EXTENSIONS
from dsense.maxent.archive import unless_model
from dsense.model import Model
from dsense.model.relations import Documents, documents_of


def is_model(path: File) -> bool:
    """Whether a name stands for a model, and not for a file or a folder of predictions."""
    own = Path(path)
    if path == "bundled" or (own.is_file() and unless_model(own) is None):
        return True
    return not (own.is_dir() or path == "-" or own.suffix.lower() in EXTENSIONS)


def told_apart(names: Sequence[str]) -> list[str]:
    return [f"{name} ({names[:at].count(name) + 1})" if name in names[:at] else name for at, name in enumerate(names)]


def open_systems(
    named: Mapping[str, Model | File | Documents], documents: Documents, connectives: File | None, **settings: Any
) -> tuple[dict[str, Model | Output], list[Document], Experiment]:
    models = {
        name: set_up(as_model(it), settings).with_connectives(connectives)
        for name, it in named.items()
        if isinstance(it, Model) or (isinstance(it, str | PathLike) and is_model(it))
    }
    first = next(iter(models.values()), None)
    if first:
        documents, settings = first.adopted(documents), settings | {"labels": first.config.labels, "attributes": None}
    given, experiment = prepared(documents, None, **settings)
    systems: dict[str, Model | Output] = {}
    for name, it in named.items():
        if isinstance(it, Model) or name in models:
            systems[name] = models[name]
        else:
            predicted = (
                formats.read(it, lang=first.lang if first else None)
                if isinstance(it, str | PathLike)
                else documents_of(it)
            )
            systems[name] = output_in(name, predicted, given, experiment.labels == "disrpt")
    return systems, given, experiment
