"""From documents to rows of features, or to the thesis's attributes."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from dsense import lang
from dsense.core.document import Document, Relation
from dsense.core.token_index import TokenIndex
from dsense.errors import FormatError
from dsense.features import columns
from dsense.features.config import FeatureConfig
from dsense.features.groups import annotated, thesis
from dsense.features.registry import ALONE, CROSSED, Needs, group_of
from dsense.features.relation_view import RelationView

PART_SIZE = 1000
"""Relations in one task: enough to repay sending it to a worker, few enough to bound memory."""


class Row(NamedTuple):
    form: str
    features: list[str]
    explicit: bool


def _analysis(document: Document, needs: Needs) -> TokenIndex | None:
    if needs is Needs.TEXT:
        return None
    return TokenIndex(lang.get(document.lang).sentences_of(document, syntax=needs is Needs.SYNTAX))


def given_attributes(document: Document, relation: Relation) -> thesis.Attributes:
    try:
        return annotated.attributes_in(relation.columns)
    except ValueError as error:
        raise FormatError(document.file, relation.line, str(error), "Correct the value") from None


def extract(document: Document, config: FeatureConfig) -> list[Row | None]:
    """One row per relation; None where there is no classifier for its type."""
    document = config.adopted(document)
    families = [config.family(relation) for relation in document.relations]
    groups = {family: config.groups[family] for family in families if family}
    index = _analysis(document, config.needs(name for names in groups.values() for name in names))
    attributes = {
        family: {attribute for name in names for attribute in thesis.BY_GROUP.get(name.lstrip(CROSSED), ())}
        for family, names in groups.items()
    }
    own_columns = config.columns
    rows: list[Row | None] = []
    for relation, family in zip(document.relations, families, strict=True):
        if family is None:
            rows.append(None)
            continue
        view, values = RelationView(document, relation, index), {}
        if attributes[family]:
            derived = config.attributes == "derived"
            values = (
                thesis.derive(view, attributes[family])
                if derived
                else annotated.completed(given_attributes(document, relation))
            )
        cells = {name: columns.features(relation, name, config.bins) for name in own_columns}
        features = _features(view, groups[family], values, cells, config.tied)
        rows.append(Row(view.connective.form, features, relation.type == "Explicit"))
    return rows


def _features(
    view: RelationView, names: Sequence[str], values: thesis.Attributes, cells: Mapping[str, list[str]], tied: bool
) -> list[str]:
    features: list[str] = []
    form, anonymous = view.connective.form, None
    for name in names:
        group, sign = group_of(name), name[0] if name[0] in (ALONE, CROSSED) else ""
        seen = view
        if sign or not tied:
            seen = anonymous = anonymous or view.without_connective()
        plain = name.removeprefix(sign)
        if group.extract:
            found = group.extract(seen)
        elif plain in cells:
            found = cells[plain]
        else:
            found = [f"{plain}:{attribute}={values[attribute]}" for attribute in thesis.BY_GROUP[plain]]
        if sign == CROSSED:
            features += [f"{sign}{feature}@{form}" for feature in found if form]
        elif sign:
            features += [sign + feature for feature in found]
        elif group.tied and tied and form:
            features += [f"{feature}@{form}" for feature in found]
            # In a DISRPT file the connective is only our guess among the tags, so all cues count by themselves too.
            features += found if view.tagged_connectives else [it for it in found if it.startswith(group.shared)]
        else:
            features += found
    return features


def derive_attributes(document: Document) -> list[thesis.Attributes]:
    """The thesis's attributes for each relation, from the text."""
    index = _analysis(document, Needs.SYNTAX) if document.relations else None
    found = (thesis.derive(RelationView(document, relation, index)) for relation in document.relations)
    return [{name: values[name] for name in thesis.NAMES} for values in found]


def parts(documents: Iterable[Document]) -> Iterator[Document]:
    """The documents as tasks, relations in order. A table's rows are independent, so they are repacked evenly."""

    def table(document: Document) -> object:
        return (document.sources, document.lang) if document.extent == "rows" and not document.sentences else None

    for key, run in groupby(documents, table):
        if key is None:
            yield from run
        else:
            rows = [(document, relation) for document in run for relation in document.relations]
            yield from (_packed(rows[first : first + PART_SIZE]) for first in range(0, len(rows), PART_SIZE))


def _packed(rows: Sequence[tuple[Document, Relation]]) -> Document:
    texts, relations, size = [], [], 0
    for document, it in rows:
        spans = it.spans
        edges = [offset for span in spans for piece in span.ranges for offset in piece] or [0]
        start, end = min(edges), max(edges)
        connective, arg1, arg2 = (span.moved(size - start) for span in spans)
        relations.append(Relation(it.type, connective, arg1, arg2, columns=it.columns, line=it.line))
        texts.append(document.text[start:end] + "\n\n")
        size += len(texts[-1])
    return replace(rows[0][0], text="".join(texts), relations=tuple(relations), origin=None)
