"""From documents to rows of features, or to the thesis's attributes."""

from collections.abc import Iterator, Mapping, Sequence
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


class Row(NamedTuple):
    form: str
    features: list[str]
    explicit: bool


def _analyses(documents: Sequence[Document], needs: Sequence[Needs]) -> list[TokenIndex | None]:
    """A tree may change a word's reading, so each document gets just the depth that it needs, whatever its batch."""
    found: dict[int, TokenIndex] = {}
    for depth in (Needs.MORPHOLOGY, Needs.SYNTAX):
        own = [at for at, it in enumerate(needs) if it is depth]
        analysed = lang.sentences_of_each([documents[at] for at in own], syntax=depth is Needs.SYNTAX)
        found.update(zip(own, map(TokenIndex, analysed), strict=True))
    return list(map(found.get, range(len(documents))))


def given_attributes(document: Document, relation: Relation) -> thesis.Attributes:
    try:
        return annotated.attributes_in(relation.columns)
    except ValueError as error:
        raise FormatError(document.file, relation.line, str(error), "Correct the value") from None


def extract(documents: Sequence[Document], config: FeatureConfig) -> list[Row | None]:
    """One row per relation; None where there is no classifier for its type."""
    documents = list(map(config.adopted, documents))
    families = (filter(None, set(map(config.family, it.relations))) for it in documents)
    needs = [config.needs(name for family in own for name in config.groups[family]) for own in families]
    analysed = zip(documents, _analyses(documents, needs), strict=True)
    return [row for document, index in analysed for row in _rows(document, index, config)]


def _rows(document: Document, index: TokenIndex | None, config: FeatureConfig) -> Iterator[Row | None]:
    attributes = {
        family: {attribute for name in names for attribute in thesis.BY_GROUP.get(name.lstrip(CROSSED), ())}
        for family, names in config.groups.items()
    }
    own_columns = config.columns
    for relation in document.relations:
        if (family := config.family(relation)) is None:
            yield None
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
        features = _features(view, config.groups[family], values, cells, config.tied)
        yield Row(view.connective.form, features, relation.type == "Explicit")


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


def _with_trees(documents: Sequence[Document]) -> Iterator[RelationView]:
    needs = [Needs.SYNTAX if it.relations else Needs.TEXT for it in documents]
    for document, index in zip(documents, _analyses(documents, needs), strict=True):
        yield from (RelationView(document, relation, index) for relation in document.relations)


def derive_attributes(documents: Sequence[Document]) -> list[thesis.Attributes]:
    """The thesis's attributes for each relation, from the text."""
    return [{name: found[name] for name in thesis.NAMES} for found in map(thesis.derive, _with_trees(documents))]


def derive_transitions(documents: Sequence[Document]) -> list[str | None]:
    """Each relation's Centering transition, if it has two clauses."""
    return [view.link and view.link.transition for view in _with_trees(documents)]
