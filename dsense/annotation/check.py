"""Checks annotations: their counts, their problems and their doubtful labels."""

from collections import Counter
from collections.abc import Iterable, Sequence
from copy import deepcopy
from dataclasses import dataclass, field
from os import PathLike
from typing import TYPE_CHECKING, Any, cast

from dsense import formats
from dsense.annotation.alignment import located
from dsense.annotation.disputed_labels import Dispute, evidence_for, rank
from dsense.annotation.problems import SEVERITIES, Problem, find
from dsense.core.document import RELATION_TYPES, Document
from dsense.display import Displayed
from dsense.errors import DataError, FormatError, check_choice
from dsense.evaluation.experiment import Experiment
from dsense.features.config import LABELS
from dsense.formats.relation_fields import with_own_labels
from dsense.keywords import documented
from dsense.lang import connective_form
from dsense.model.relations import Documents, Relations, documents_of
from dsense.notes import collecting, note

if TYPE_CHECKING:
    import pandas as pd

Paths = str | PathLike[str] | Iterable[str | PathLike[str]]


@dataclass(frozen=True)
class Audit(Displayed):
    documents: int
    relations: dict[str, int]
    """By type."""
    senses: dict[str, int] = field(repr=False)
    """A relation with two senses counts under each."""
    connectives: dict[str, int] = field(repr=False)
    problems: Sequence[Problem] = field(repr=False)
    """Errors first."""
    disputes: Sequence[Dispute] = field(repr=False)
    """Every labelled relation, the most firmly disputed first."""
    warnings: Sequence[str] = field(repr=False)

    @property
    def ok(self) -> bool:
        return all(problem.severity != "error" for problem in self.problems)

    def to_dict(self) -> dict[str, Any]:
        listed = {
            "problems": [it._asdict() for it in self.problems],
            "disputes": [it.to_dict() for it in self.disputes],
        }
        return {"ok": self.ok, **deepcopy(vars(self) | listed)}

    def to_dataframe(self) -> "pd.DataFrame":
        """The ranked labels."""
        import pandas as pd

        return pd.DataFrame([it.to_dict() for it in self.disputes])


@documented
def check(
    data: Paths | Documents,
    *,
    disputes: bool = True,
    level: int = 1,
    labels: str = "senses",
    lang: str | None = None,
    encoding: str | None = None,
    folds: int = 5,
    seed: int = 0,
    jobs: int = 1,
) -> Audit:
    """Check files or documents. Give paths to have bad rows and files listed too, as reading goes on past them."""
    experiment = Experiment(labels=labels, level=level, folds=folds, seed=seed, jobs=jobs)
    check_choice("labels", labels, LABELS)
    given = (
        [data] if isinstance(data, str | PathLike | Document) else data if isinstance(data, Relations) else list(data)
    )
    unread: list[FormatError] = []
    if isinstance(given, list) and all(isinstance(it, str | PathLike) for it in given):
        documents = formats.read(cast(list[str], given), lang=lang, encoding=encoding, problems=unread)
    else:
        documents = documents_of(cast(Documents, given))
    if labels == "disrpt":
        documents = list(map(with_own_labels, documents))
    problems = [*map(Problem.of, unread), *find(documents)]
    problems.sort(key=lambda it: (SEVERITIES.index(it.severity), it.file, it.line or 0))
    relations = located(documents)
    types = Counter(it.relation.type for it in relations)
    named = [(it.label,) if labels == "disrpt" and it.label else it.senses for _, it in relations]
    forms = Counter(connective_form(*it) for it in relations if it.relation.connective and not it.relation.masked)
    with collecting() as warnings:
        ranked = _ranked(documents, experiment) if disputes else []
    return Audit(
        documents=len(documents),
        relations={name: types[name] for name in RELATION_TYPES},
        senses=dict(sorted(Counter(sense for own in named for sense in own).items())),
        connectives=dict(forms.most_common()),
        problems=problems,
        disputes=ranked,
        warnings=warnings,
    )


def _ranked(documents: Sequence[Document], experiment: Experiment) -> list[Dispute]:
    try:
        return rank(evidence_for(documents, experiment), experiment)
    except DataError as error:
        note("The labels were not ranked: %s", error)
        return []
