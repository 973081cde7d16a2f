"""How far two annotations of the same texts agree."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple

from dsense.annotation.alignment import LocatedRelation, align
from dsense.core import sense_paths
from dsense.core.document import PROPOSED, RELATION_TYPES, Relation
from dsense.display import Displayed
from dsense.errors import DataError
from dsense.model.relations import Documents, documents_of
from dsense.notes import collecting, note
from dsense.plurals import counted
from dsense.training.dataset import UNCHECKED

if TYPE_CHECKING:
    import pandas as pd


class AgreementScore(NamedTuple):
    n: int
    agreement: float
    """The share of pairs whose first labels are the same."""
    kappa: float | None
    """Cohen's; None where both sides use one and the same label throughout."""
    any_sense: float
    """The share of pairs that have a label in common, second senses included."""


class Disagreement(NamedTuple):
    about: str
    """`level 1` to `level 3` (the highest at which the first senses part), `type`, `label` or `spans`."""
    a: LocatedRelation
    b: LocatedRelation

    def to_dict(self) -> dict[str, Any]:
        return {"about": self.about, "a": self.a.to_dict(), "b": self.b.to_dict()}


@dataclass(frozen=True)
class Agreement(Displayed):
    aligned: int
    same_spans: int
    """Aligned pairs whose connective and arguments are exactly the same."""
    types: AgreementScore
    levels: dict[int, AgreementScore]
    """Over the pairs where both sides gave a sense."""
    labels: AgreementScore | None
    """Over the pairs where both sides gave a DISRPT label."""
    by_type: dict[str, dict[int, AgreementScore]] = field(repr=False)
    disagreements: Sequence[Disagreement] = field(repr=False)
    only_a: Sequence[LocatedRelation] = field(repr=False)
    only_b: Sequence[LocatedRelation] = field(repr=False)
    unshared: Sequence[str] = field(repr=False)
    """The documents that only one side has, which count nowhere else."""
    warnings: Sequence[str] = field(repr=False)

    @property
    def relation_f1(self) -> float:
        """Agreement on which relations there are."""
        return 2 * self.aligned / (2 * self.aligned + len(self.only_a) + len(self.only_b))

    def to_dict(self) -> dict[str, Any]:
        def plain(levels: dict[int, AgreementScore]) -> dict[str, Any]:
            return {str(level): score._asdict() for level, score in levels.items()}

        return {
            "aligned": self.aligned,
            "same_spans": self.same_spans,
            "relation_f1": self.relation_f1,
            "types": self.types._asdict(),
            "levels": plain(self.levels),
            "labels": self.labels and self.labels._asdict(),
            "by_type": {name: plain(levels) for name, levels in self.by_type.items()},
            "disagreements": [it.to_dict() for it in self.disagreements],
            "only_a": [it.to_dict() for it in self.only_a],
            "only_b": [it.to_dict() for it in self.only_b],
            "unshared": list(self.unshared),
            "warnings": list(self.warnings),
        }

    def to_dataframe(self) -> "pd.DataFrame":
        """The disagreements."""
        import pandas as pd

        return pd.json_normalize([it.to_dict() for it in self.disagreements], sep="_")


def _agreement_score(pairs: Sequence[tuple[Sequence[str], Sequence[str]]]) -> AgreementScore:
    in_a, in_b = (Counter(labels[0] for labels in side) for side in zip(*pairs, strict=True))
    same = sum(one[0] == other[0] for one, other in pairs) / len(pairs)
    # scikit-learn has kappa too, but takes longer to import than the rest of `agree` takes to run.
    by_chance = sum(in_a[label] * in_b[label] for label in in_a) / len(pairs) ** 2
    kappa = (same - by_chance) / (1 - by_chance) if by_chance < 1 else None
    return AgreementScore(len(pairs), same, kappa, sum(not set(a).isdisjoint(b) for a, b in pairs) / len(pairs))


def _levels(pairs: Sequence[tuple[Relation, Relation]]) -> dict[int, AgreementScore]:
    def cut(relation: Relation, level: int) -> list[str]:
        return [sense_paths.cut(sense, level) for sense in relation.senses]

    labelled = [(one, other) for one, other in pairs if one.senses and other.senses]
    return {
        level: _agreement_score([(cut(one, level), cut(other, level)) for one, other in labelled])
        for level in sense_paths.LEVELS
        if labelled
    }


def _difference(one: LocatedRelation, other: LocatedRelation) -> str | None:
    a, b = one.relation, other.relation
    for level in sense_paths.LEVELS if a.senses and b.senses else ():
        if sense_paths.cut(a.senses[0], level) != sense_paths.cut(b.senses[0], level):
            return f"level {level}"
    if a.type != b.type:
        return "type"
    if bool(a.senses) != bool(b.senses) or (a.label and b.label and a.label != b.label):
        return "label"
    return None if one.wording == other.wording else "spans"


def agree(a: Documents, b: Documents) -> Agreement:
    """Align two annotations by span, and measure their agreement on types and on senses at each level."""
    with collecting() as warnings:
        pairs, only_a, only_b, unshared = align(documents_of(a), documents_of(b))
        sides = [side.relation for pair in pairs for side in pair]
        if guesses := sum(it.is_guess for it in sides):
            note("Senses are not compared for %s with only a prediction. %s", counted(guesses, "relation"), UNCHECKED)
        if proposed := sum(PROPOSED in it.columns for it in sides):
            some = counted(proposed, "relation comes", "relations come")
            note("%s from a corrected draft, which may make the two sides agree more.", some)
    if not pairs:
        raise DataError(
            "no relation in A lines up with one in B. "
            "Give two annotations of the same texts, with the same file names or the same raw text."
        )
    relations = [(one.relation, other.relation) for one, other in pairs]
    labels = [([one.label], [other.label]) for one, other in relations if one.label and other.label]
    by_type = {name: _levels([it for it in relations if it[0].type == it[1].type == name]) for name in RELATION_TYPES}
    found = [Disagreement(about, *pair) for pair in pairs if (about := _difference(*pair))]
    return Agreement(
        aligned=len(pairs),
        same_spans=sum(one.wording == other.wording for one, other in pairs),
        types=_agreement_score([([one.type], [other.type]) for one, other in relations]),
        levels=_levels(relations),
        labels=_agreement_score(labels) if labels else None,
        by_type={name: levels for name, levels in by_type.items() if levels},
        disagreements=sorted(found, key=lambda it: (it.about == "spans", not it.about.startswith("level"), it.about)),
        only_a=only_a,
        only_b=only_b,
        unshared=unshared,
        warnings=warnings,
    )
