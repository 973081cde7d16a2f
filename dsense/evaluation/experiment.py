"""The settings of one experiment, which travel together."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from dsense.core import sense_paths
from dsense.core.document import Document, ListedConnective
from dsense.errors import DataError, UsageError, check_choice
from dsense.features.config import FeatureConfig, family_of, plan
from dsense.features.registry import checked
from dsense.model import Model
from dsense.training.dataset import TYPES


@dataclass(frozen=True)
class Experiment:
    """`dsense.keywords` explains the fields."""

    features: str | Iterable[str] | None = None
    labels: str = "senses"
    attributes: str = "derived"
    type: str | None = None
    level: int = 1
    folds: int = 5
    repeats: int = 1
    seed: int = 0
    jobs: int = 1
    base: Model | None = None
    connectives: tuple[ListedConnective, ...] = ()
    """With the base's own."""

    def __post_init__(self) -> None:
        check_choice("level", self.level, sense_paths.LEVELS)
        check_choice("type", self.scored, TYPES)
        if self.folds < 2 or self.repeats < 1 or not 0 <= self.seed < 2**31:
            raise UsageError("folds must be at least 2, repeats at least 1, and the seed from 0 to 2147483647")

    @property
    def scored(self) -> str:
        """The type of relation that is scored."""
        return self.type or "all"

    def on(self, documents: Sequence[Document]) -> "Experiment":
        """Explicit relations are scored unless asked otherwise; a DISRPT score covers every row."""
        explicit = any(it.type == "Explicit" and it.senses for document in documents for it in document.relations)
        return replace(self, type="explicit") if not self.type and explicit and self.labels == "senses" else self

    def config(self, documents: Sequence[Document]) -> FeatureConfig:
        """With a base, the groups that are asked for come on top of its own."""
        own = replace(plan(documents, self.features, self.labels, self.attributes), connectives=self.connectives)
        if self.base is None:
            return own
        stored = self.base.config
        added = {family: names for family, names in own.groups.items() if self.features or family not in stored.groups}
        groups = {family: checked([*stored.groups.get(family, ()), *added.get(family, ())]) for family in own.groups}
        return replace(own, groups=groups, tied=stored.tied, bins=stored.bins)

    def narrowed(self, config: FeatureConfig) -> FeatureConfig:
        """Only the families that are scored, so that no other features are derived."""
        needed = {family_of(name, config.labels) for name in TYPES[self.scored]}
        groups = {family: names for family, names in config.groups.items() if family in needed}
        if not groups:
            raise DataError(
                f"the model was trained on no {self.scored} relations. Choose another --type or another model."
            )
        return replace(config, groups=groups)
