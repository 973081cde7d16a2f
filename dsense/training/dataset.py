"""The labelled relations of a corpus, with their features, and a count of those left out."""

import hashlib
import sys
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from dsense.core.copies import SHORT_WORDING, text_numbers, wording
from dsense.core.document import Document, Relation, each_once
from dsense.errors import DataError
from dsense.features import columns
from dsense.features.batches import in_batches
from dsense.features.config import FeatureConfig, family_of
from dsense.features.extract import Row, extract, given_attributes
from dsense.lang import connective_form
from dsense.maxent.fit import vectorise
from dsense.model import Model
from dsense.notes import note
from dsense.parser.gold import proposed, reviewed
from dsense.parser.windows import anchor
from dsense.plurals import counted
from dsense.training.folds import Indices, numbered

TYPES = {
    "explicit": ("Explicit",),
    "implicit": ("Implicit",),
    "altlex": ("AltLex",),
    "all": ("Explicit", "Implicit", "AltLex"),
}
MIN_TEXTS = 3
"""With fewer texts than this, folds are made of relations."""

MIN_PAIR = 5
UNTENSED, RARE_PAIR = "not two tensed clauses", f"connective–sense pair seen under {MIN_PAIR} times"
"""Why the thesis's protocol leaves a relation out."""
_MASKED = "masked"
UNCHECKED = "A prediction is no gold until a person has corrected the draft, or filled in the `sense` column."


class Example(NamedTuple):
    document: Document
    relation: Relation
    family: str
    gold: tuple[str, ...]
    text: int
    """The same for every copy of one text."""
    form: str
    features: list[str]
    weight: float = 1.0

    @property
    def row(self) -> Row:
        return Row(self.form, self.features, self.relation.type == "Explicit")


@dataclass(frozen=True)
class Dataset:
    config: FeatureConfig
    examples: Sequence[Example]
    left_out: dict[str, int]
    """Rows of the input that are not among the examples, by reason."""

    @cached_property
    def table(self) -> tuple[list[str], Any]:
        """The one feature table: column names and a sparse matrix. Folds and ablations only mask it."""
        return vectorise([example.features for example in self.examples])

    def binned(self, training: Indices) -> "Dataset":
        """With the numbers in the user's columns put into bins, which only the `training` rows decide."""
        if set(self.config.columns) <= set(self.config.bins):
            return self
        bins = {**columns.fit_bins(self.examples[row].features for row in training), **self.config.bins}
        examples = [it._replace(features=[columns.binned(own, bins) for own in it.features]) for it in self.examples]
        return replace(self, config=replace(self.config, bins=bins), examples=examples)

    def check_columns(self, base: Model | None = None) -> None:
        """Before training. The data may lack the columns that only the base has learned from."""
        own = [name for name in self.config.columns if not base or name not in base.config.columns]
        columns.check(own, [(it.relation, it.gold) for it in self.examples])

    @cached_property
    def places(self) -> Indices:
        """The same number for examples that annotate the same place in the same text."""
        first: dict[object, object] = {}
        spans = (
            number if it.document.extent == "rows" else (it.text, it.relation.arg1, it.relation.arg2)
            for number, it in enumerate(self.examples)
        )
        # Two connectives may share their arguments, and a copy may have lost its offsets.
        return numbered(list(map(first.setdefault, self._copy_keys, spans)))

    @cached_property
    def _copy_keys(self) -> list[tuple[int, str, int]]:
        """The same for a relation and its copies. A short one may well recur in a document, and is then no copy."""
        seen: Counter[tuple[int, str]] = Counter()
        keys = []
        for it in self.examples:
            words = wording(it.document, it.relation)
            seen[id(it.document), words] += len(words) < SHORT_WORDING
            keys.append((it.text, words, seen[id(it.document), words]))
        return keys

    @property
    def repeats(self) -> int:
        return len(self.examples) - len(
            {(it.relation.type, key) for it, key in zip(self.examples, self._copy_keys, strict=True)}
        )

    @cached_property
    def texts(self) -> Indices:
        return np.array([example.text for example in self.examples], np.intp)

    @property
    def documents(self) -> list[Document]:
        return each_once(example.document for example in self.examples)

    @cached_property
    def passed_over(self) -> list[str]:
        """The connective of each proposal that a reviewer left alone while going on to later ones."""
        forms = []
        for document in self.documents:
            last = max((anchor(it) for it in reviewed(document) if it.connective or it.arg2), default=0)
            forms += [connective_form(document, it) for it in proposed(document) if it.connective and anchor(it) < last]
        return forms

    def units(self, rows: Indices, min_texts: int = MIN_TEXTS) -> tuple[str, Indices]:
        """What to split or resample these rows by: documents, or relations when the documents are too few."""
        enough = len(np.unique(self.texts[rows])) >= min_texts
        return ("documents", self.texts[rows]) if enough else ("relations", self.places[rows])

    def of_types(self, types: Collection[str]) -> Indices:
        return np.flatnonzero([example.relation.type in types for example in self.examples])

    def digest(self, rows: Indices) -> str:
        """Identifies the text and labels of these rows, whatever files they came from."""
        digest = hashlib.sha256()
        for it in map(self.examples.__getitem__, rows):
            digest.update(ascii((it.relation.type, it.document.texts(it.relation), it.gold)).encode())
        return digest.hexdigest()[:12]


def _obstacle(document: Document, relation: Relation, config: FeatureConfig) -> str | None:
    if relation.masked:
        return _MASKED
    if family_of(relation.type, config.labels) is None:
        return f"{relation.type}, which has no sense"
    if not config.gold(relation):
        return "unlabelled"
    if config.family(relation) is None:
        return f"{relation.type}, not the type scored"
    if config.attributes == "annotated" and not given_attributes(document, relation):
        return "without annotated attributes"
    return None


def build(documents: Sequence[Document], config: FeatureConfig, jobs: int = 1, may_be_empty: bool = False) -> Dataset:
    left_out = Counter(row.reason for document in documents for row in document.left_out)
    usable = []
    for document in documents:
        obstacles = [_obstacle(document, relation, config) for relation in document.relations]
        left_out.update(filter(None, obstacles))
        kept = tuple(it for it, obstacle in zip(document.relations, obstacles, strict=True) if not obstacle)
        usable.append(replace(document, relations=kept, lang=config.lang))
    guesses = sum(it.is_guess for document in documents for it in document.relations)
    if not may_be_empty and not any(document.relations for document in usable):
        has_labels = any(it.label for document in documents for it in document.relations)
        raise DataError(_nothing_usable(left_out, config, has_labels) + f" {UNCHECKED}" * bool(guesses))
    if guesses:
        note("Taken as unlabelled: %s with only a prediction. %s", counted(guesses, "relation"), UNCHECKED)
    rows = in_batches(extract, [it for it in usable if it.relations], jobs, "Deriving features", config)
    examples = []
    for document, kept_part, text in zip(documents, usable, text_numbers(documents), strict=True):
        for relation in kept_part.relations:
            row, family = next(rows), config.family(relation)
            assert row and family
            features = list(map(sys.intern, row.features))
            gold = config.gold(relation)
            examples.append(Example(document, relation, family, gold, text, row.form, features))
    next(rows, None)  # lets the progress report finish
    dataset = Dataset(config, examples, dict(left_out))
    if repeats := dataset.repeats:
        note(
            "%s another in the same text or a copy. They stay in one fold; see `dsense check`.",
            counted(repeats, "relation repeats", "relations repeat"),
        )
    return dataset


def describe_left_out(left_out: dict[str, int]) -> str:
    return "; ".join(f"{times} {reason}" for reason, times in sorted(left_out.items(), key=lambda item: -item[1]))


def _nothing_usable(left_out: Counter[str], config: FeatureConfig, has_labels: bool) -> str:
    if left_out[_MASKED] and left_out[_MASKED] == left_out.total():
        return (
            "no usable relation: every row is masked with underscores. Restore the text from your "
            "licensed copy of the corpus with DISRPT's process_underscores.py, then run this again."
        )
    if left_out["without annotated attributes"]:
        remedy = "Add the thesis's attributes (trans, Tense1, …) to the data, or use --attributes derived"
    elif left_out[UNTENSED] or left_out[RARE_PAIR]:
        remedy = "The thesis's protocol leaves nothing of this data: add more, or use --protocol documents"
    elif config.flat:
        remedy = "--labels disrpt needs a .rels file with a filled label column"
    else:
        remedy = "Give Explicit, Implicit or AltLex relations that have a sense (a `sense` column or attribute)"
        if has_labels:
            remedy += ", or use --labels disrpt to learn the `label` column"
    return f"no usable relation ({describe_left_out(left_out) or 'the input holds none'}). {remedy}."
