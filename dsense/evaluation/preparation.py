"""From a caller's arguments to an experiment on documents."""

from collections.abc import Mapping
from dataclasses import replace
from os import PathLike
from typing import Any

from dsense import lang as languages
from dsense.core.document import Document
from dsense.errors import UsageError
from dsense.evaluation.experiment import Experiment
from dsense.formats.relation_fields import with_own_labels
from dsense.model import Model, load
from dsense.model.connective_list import read_connectives
from dsense.model.relations import Documents, documents_of

File = str | PathLike[str]


def prepared(
    documents: Documents,
    lang: str | None,
    base: Model | File | None = None,
    connectives: File | None = None,
    *fields: Any,
    **named: Any,
) -> tuple[list[Document], Experiment]:
    """The other arguments are an `Experiment`'s. One that is None takes the base's value, or else its default."""
    named |= zip(Experiment.__match_args__, fields, strict=False)
    settings = {name: value for name, value in named.items() if value is not None}
    given = [replace(it, lang=languages.checked(lang) or it.lang) for it in documents_of(documents)]
    if base is None:
        codes = [languages.get(it.lang).code for it in given]
        listed = read_connectives(connectives, codes[0]) if connectives is not None and given else ()
        given = [replace(it, lang=code, lexicon=listed) for it, code in zip(given, codes, strict=True)]
    else:
        base = as_model(base).with_connectives(connectives)
        if others := {it.lang for it in given if it.lang and languages.get(it.lang).code != base.lang}:
            raise UsageError(f"the base is for '{base.lang}', not '{min(others)}': name another, or leave it out")
        base = set_up(base, settings)
        given, listed = base.adopted(given), base.config.connectives
        settings |= {"labels": base.config.labels, "attributes": base.config.attributes}
    if settings.get("labels") == "disrpt":
        given = list(map(with_own_labels, given))
    languages.note_other_language(given)
    return given, Experiment(base=base, connectives=listed, **settings).on(given)


def as_model(given: Model | File) -> Model:
    if not isinstance(given, Model | str | PathLike):
        raise UsageError("expected a model: give `bundled`, a path, or one from dsense.load or dsense.train")
    return given if isinstance(given, Model) else load(given)


def set_up(model: Model, settings: Mapping[str, Any]) -> Model:
    if (labels := settings.get("labels")) not in (None, model.config.labels):
        raise UsageError(f"the model was not trained with --labels {labels}: name one that was, or train anew")
    return model.using(settings.get("attributes"))
