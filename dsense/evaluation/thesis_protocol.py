"""Çetin's set-up: tensed clauses, connective–sense pairs seen five times, and 80/20 within each pair."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from dsense import lang
from dsense.core import sense_paths
from dsense.core.document import Document, LeftOut, Relation
from dsense.evaluation.crossval import Design, Fold
from dsense.evaluation.experiment import Experiment
from dsense.features.config import FeatureConfig
from dsense.features.extract import derive_attributes, given_attributes
from dsense.training.dataset import MIN_PAIR, RARE_PAIR, TYPES, UNTENSED, Dataset
from dsense.training.senses import by_family

TEST_SHARE = 0.2


def narrowed(documents: Sequence[Document], config: FeatureConfig, experiment: Experiment) -> list[Document]:
    """The documents with the relations that he would not have used moved to `left_out`."""
    level = config.cut(experiment.level)

    def pair(document: Document, relation: Relation) -> tuple[str, str] | None:
        gold = config.gold(relation)
        return (lang.connective_form(document, relation), sense_paths.cut(gold[0], level)) if gold else None

    typed = [
        _without(
            document, [it.type not in TYPES[experiment.scored] for it in document.relations], "not the type scored"
        )
        for document in documents
    ]
    tensed = [_without(document, _untensed(document, config), UNTENSED) for document in typed]
    pairs = [[pair(document, relation) for relation in document.relations] for document in tensed]
    seen = Counter(found for own in pairs for found in own)
    return [
        _without(document, [bool(found) and seen[found] < MIN_PAIR for found in own], RARE_PAIR)
        for document, own in zip(tensed, pairs, strict=True)
    ]


def _untensed(document: Document, config: FeatureConfig) -> list[bool]:
    annotated = config.attributes == "annotated"
    given = [given_attributes(document, it).get("TensedClause") if annotated else None for it in document.relations]
    if not all(given):
        given = [own or found["TensedClause"] for own, found in zip(given, derive_attributes([document]), strict=True)]
    return [value != "True" and not it.masked for value, it in zip(given, document.relations, strict=True)]


def _without(document: Document, dropped: Sequence[bool], reason: str) -> Document:
    marked = list(zip(document.relations, dropped, strict=True))
    return replace(
        document,
        relations=tuple(relation for relation, drop in marked if not drop),
        left_out=(*document.left_out, *(LeftOut(relation.line, reason) for relation, drop in marked if drop)),
    )


def design(dataset: Dataset, experiment: Experiment) -> Design:
    folds, level = [], dataset.config.cut(experiment.level)
    for family, rows in by_family(dataset, np.arange(len(dataset.examples))).items():
        pairs = defaultdict(list)
        for row in rows:
            pairs[dataset.examples[row].form, sense_paths.cut(dataset.examples[row].gold[0], level)].append(row)
        for repeat in range(experiment.repeats):
            shuffle = np.random.RandomState(experiment.seed + repeat).permutation
            test = np.sort(np.concatenate([shuffle(own)[: round(len(own) * TEST_SHARE)] for own in pairs.values()]))
            folds.append(Fold(family, np.setdiff1d(rows, test), test))
    return Design("thesis-80/20", folds)
