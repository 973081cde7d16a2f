"""What a model is trained on, and must be given again to predict."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from dsense import lang
from dsense.core.document import Document, ListedConnective, Relation
from dsense.errors import DataError, check_choice
from dsense.features.columns import Bins, is_column
from dsense.features.registry import GROUPS, THESIS, Needs, checked, group_of, plain
from dsense.notes import note

LABELS = ("senses", "disrpt")
ATTRIBUTES = ("derived", "annotated")

# Relations with and without a connective share few cues, so each family has its own classifier and groups.
# A DISRPT file does not say reliably which is which, so its labels are learned by one classifier for `any`.
DEFAULT_GROUPS = {
    "marked": checked("connective,lexicon,host,position,neighbours,endings,cues"),
    "implicit": checked("tam,polarity,neighbours,endings,cues,shape,words,pairs,lemmas"),
    "any": tuple(name for name in GROUPS if name not in THESIS[1:]),
}
_FAMILIES = {"Explicit": "marked", "AltLex": "marked", "Implicit": "implicit"}


@dataclass(frozen=True)
class FeatureConfig:
    lang: str
    labels: str
    attributes: str
    groups: Mapping[str, tuple[str, ...]]
    """By family. A relation whose family is not here gets no features and no prediction."""
    tied: bool
    """Whether the tied groups have weights for each connective. Otherwise no group sees which connective it is."""
    bins: Bins = field(default_factory=dict)
    connectives: tuple[ListedConnective, ...] = ()
    """The user's changes to the language's lexicon."""

    def adopted(self, document: Document) -> Document:
        """The document in this language, and with this lexicon."""
        is_ready = document.lang == self.lang and document.lexicon == self.connectives
        return document if is_ready else replace(document, lang=self.lang, lexicon=self.connectives)

    @property
    def columns(self) -> list[str]:
        """The groups that are the user's own columns."""
        names = {plain(name) for names in self.groups.values() for name in names}
        return sorted(filter(is_column, names))

    @property
    def all_groups(self) -> tuple[str, ...]:
        return checked(name for names in self.groups.values() for name in names)

    @property
    def flat(self) -> bool:
        """Whether the labels are a DISRPT file's own, which have no levels."""
        return self.labels == "disrpt"

    def cut(self, level: int) -> int | None:
        return None if self.flat else level

    def gold(self, relation: Relation) -> tuple[str, ...]:
        return relation.senses if not self.flat else (relation.label,) if relation.label else ()

    def family(self, relation: Relation) -> str | None:
        family = family_of(relation.type, self.labels)
        return family if family in self.groups else None

    def needs(self, groups: Iterable[str]) -> Needs:
        """The deepest analysis that the groups ask for. Annotated attributes ask for none."""
        derived = self.attributes == "derived"
        return max((group.needs for group in map(group_of, groups) if derived or group.extract), default=Needs.TEXT)


def family_of(type: str, labels: str) -> str | None:
    return "any" if labels == "disrpt" else _FAMILIES.get(type)


def plan(
    documents: Sequence[Document], features: str | Iterable[str] | None, labels: str, attributes: str
) -> FeatureConfig:
    """The configuration for these documents: the groups asked for, else the defaults, less those that cannot be had."""
    check_choice("labels", labels, LABELS)
    check_choice("attributes", attributes, ATTRIBUTES)
    languages = sorted({lang.get(document.lang).code for document in documents}) or [lang.DEFAULT.code]
    if len(languages) > 1:
        raise DataError(f"the documents are in several languages ({', '.join(languages)}). Train on one at a time.")
    asked = None if features is None else checked(features)
    extra = THESIS if attributes == "annotated" else ()
    families = ("any",) if labels == "disrpt" else ("marked", "implicit")
    groups = {family: asked or checked([*DEFAULT_GROUPS[family], *extra]) for family in families}
    config = FeatureConfig(languages[0], labels, attributes, groups, tied=asked is None or "connective" in asked)
    if all(lang.can_analyse(document) for document in documents if document.relations):
        return config
    dropped = [name for name in GROUPS if config.needs([name]) and any(name in used for used in groups.values())]
    groups = {family: tuple(name for name in used if name not in dropped) for family, used in groups.items()}
    remedy = "Give the relations as a .rels file with its .conllu to use them"
    if not all(groups.values()):
        raise DataError(f"the feature groups need an analysis, and dsense cannot analyse '{config.lang}'. {remedy}.")
    if dropped:
        note(
            "dsense cannot analyse plain text in '%s', so it uses only the groups that need no analysis, "
            "and leaves out %s. %s.",
            *(config.lang, ", ".join(dropped), remedy),
        )
    return replace(config, groups=groups)
