"""Fits the discourse parser, which finds relations in running text."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import compress
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from dsense import parallel
from dsense.core.document import Document
from dsense.lang.connectives import LONGEST_PHRASE
from dsense.maxent.fit import fit, fit_matrix, fit_ranking, vectorise
from dsense.maxent.weights import Floats, Linear
from dsense.notes import note
from dsense.parser import (
    EXTENT,
    PAIRS,
    PREFIX,
    USAGE,
    ArgumentWeights,
    ParserSettings,
    detection,
    sentence_pairs,
)
from dsense.parser.candidates import Inventory, spelling
from dsense.parser.gold import Aligner, connectives_of, is_annotated_text, marked_relations
from dsense.parser.tokens import TokenTable, analysed
from dsense.parser.usage_features import kind_of, usage_features
from dsense.parser.word_columns import WordColumns
from dsense.training.argument_finder import EdgeChoices, edge_choices, fit_edges
from dsense.training.run_ons import with_run_ons

_C = {USAGE: 0.15, EXTENT: 0.5, PAIRS: 0.05}
_SMALLEST_WEIGHT, _SMALLEST_SHARE = 0.03, 0.05
"""A weight is dropped if it is below both this size and this share of the largest."""
_THRESHOLDS = (0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8)
_HELD_OUT_FOLDS = 3
_WELL_ATTESTED = 50
_BLOCK = 50
"""Neighbouring candidates are held out together, since those of one text are alike."""


class ParserExample(NamedTuple):
    """One row with its class, or a choice's rows with the number of the right one."""

    rows: list[list[str]]
    answer: str | int
    kind: str = ""
    form: str = ""
    """Both are the connective's, in an example of usage."""


ParserExamples = dict[str, list[ParserExample]]


def fit_parser(
    documents: Sequence[Document], jobs: int = 1
) -> tuple[dict[str, Linear], ParserSettings, ArgumentWeights | None]:
    """The weights that these documents can teach, as `DiscourseParser` takes them."""
    texts = list(filter(is_annotated_text, documents))
    if not texts:
        note(
            "The model will give senses to marked relations, but cannot `parse`: that takes whole texts with their "
            "connectives marked, and CoNLL-U for a language that dsense cannot analyse."
        )
        return {}, ParserSettings(), None
    phrases = sorted(set().union(*parallel.run(_unlisted, [(it,) for it in texts], jobs, "Collecting connectives")))
    # A set, which is the files of one folder, that marks no AltLex says nothing about the phrases that could be one.
    with_altlex = {_folder(it) for it in texts if "AltLex" in connectives_of(it).values()}
    tasks = [(it, phrases, _folder(it) in with_altlex or not with_altlex) for it in texts]
    examples: ParserExamples = defaultdict(list)
    edges = list(filter(None, parallel.run(_run_on_edges, [it[:2] for it in tasks], jobs, "Joining sentences")))
    for found, choices in parallel.run(examples_of, tasks, jobs, "Collecting examples"):
        edges += [choices] if choices else []
        for name, own in found.items():
            examples[name] += own
    fitted = parallel.run(_fit_step, list(examples.items()), jobs, "Fitting the parser")
    weights = {PREFIX + name: table for name, table in zip(examples, fitted, strict=True)}
    return weights, _settings(phrases, examples[USAGE]), fit_edges(edges, jobs).copy if edges else None


def _folder(document: Document) -> Path | None:
    return document.sources[0].parent if document.sources else None


def _settings(phrases: Sequence[str], examples: Sequence[ParserExample]) -> ParserSettings:
    """Calibration and thresholds come from the probabilities on parts of the corpus that are held out in turn."""
    used = np.array([it.answer != detection.NO_USE for it in examples])
    if len(examples) < _HELD_OUT_FOLDS * _BLOCK or used.all() or not used.any():
        return ParserSettings(phrases)
    shares, folds = np.zeros(len(examples)), np.arange(len(examples)) // _BLOCK % _HELD_OUT_FOLDS
    for fold in range(_HELD_OUT_FOLDS):
        usage = _fit_step(USAGE, list(compress(examples, folds != fold)))
        found = usage.probabilities([it.rows[0] for it in compress(examples, folds == fold)])
        shares[folds == fold] = found[:, [name != detection.NO_USE for name in usage.classes]].sum(axis=1)
    _, slopes, bias = fit_matrix(detection.log_odds(shares)[:, None], used, c=1)
    calibration = round(2 * float(slopes[0, 1]), 3), round(2 * float(bias[1]), 3)
    shares, kinds = detection.calibrated(shares, calibration), np.array([it.kind for it in examples])
    thresholds = [
        (kind, _threshold(shares[kinds == kind], used[kinds == kind])) for kind in sorted(set(kinds.tolist()))
    ]
    return ParserSettings(phrases, [it for it in thresholds if it[1] != detection.THRESHOLD], calibration)


def _threshold(shares: Floats, used: NDArray[np.bool_]) -> float:
    """The one with the fewest errors, if its gain is more than chance among the candidates that change sides."""
    errors = {it: int(((shares >= it) != used).sum()) for it in _THRESHOLDS}
    best = min(errors, key=errors.__getitem__)
    changed = ((shares >= best) != (shares >= detection.THRESHOLD)).sum()
    return best if errors[detection.THRESHOLD] - errors[best] > np.sqrt(changed) else detection.THRESHOLD


def _unlisted(document: Document) -> list[str]:
    """The annotated connectives that the lexicon would not find."""
    words = TokenTable(analysed(document))
    aligner = Aligner(words, Inventory(words.language).candidates(words))
    places = map(words.under, connectives_of(document))
    return [spelling(words, it) for it in places if 0 < len(it) <= LONGEST_PHRASE and not aligner.core(it)]


def examples_of(
    document: Document, phrases: Sequence[str], marks_altlex: bool
) -> tuple[ParserExamples, list[EdgeChoices]]:
    words = TokenTable(analysed(document, syntax=True))
    candidates = list(Inventory(words.language, phrases).candidates(words))
    aligner = Aligner(words, candidates)
    connectives = aligner.connectives(document)
    types = {connective.core: connective.type for connective in connectives}
    found: ParserExamples = defaultdict(list)
    found[USAGE] = [
        ParserExample([usage_features(words, it)], types.get(it, detection.NO_USE), kind_of(words, it), it.form)
        for it in candidates
        if marks_altlex or it.kind != "altlex" or it in types
    ]
    found[EXTENT] = [
        ParserExample(choice.rows, choice.options.index(connective.positions))
        for connective in connectives
        if connective.positions in (choice := detection.extents(words, connective.core)).options
    ]
    adjacent = sentence_pairs.annotated(words, document.relations)
    for pair, row in zip(adjacent.values(), sentence_pairs.pair_features(words, adjacent), strict=True):
        found[PAIRS].append(ParserExample([row], pair.type))
    return found, _edges(document, words, aligner)


def _edges(document: Document, words: TokenTable, aligner: Aligner) -> list[EdgeChoices]:
    marked = [
        (it, connective)
        for it in marked_relations(document)
        if words.under(it.arg2) and (connective := aligner.connective(it.connective, it.type))
    ]
    return edge_choices(WordColumns(words, aligner.connectives(document)), marked) if marked else []


def _run_on_edges(document: Document, phrases: Sequence[str]) -> list[EdgeChoices]:
    if not (joined := with_run_ons(document)):
        return []
    words = TokenTable(analysed(joined, syntax=True))
    return _edges(joined, words, Aligner(words, Inventory(words.language, phrases).candidates(words)))


def _weights_for_rare_forms(examples: Sequence[ParserExample]) -> list[float]:
    """A few uses of a rare connective would otherwise be regularised away, and it would never be found."""
    uses = Counter(it.form for it in examples if it.answer != detection.NO_USE)
    return [1 if it.answer == detection.NO_USE else max(1, (_WELL_ATTESTED / uses[it.form]) ** 0.5) for it in examples]


def _fit_step(name: str, examples: Sequence[ParserExample]) -> Linear:
    rows = [row for example in examples for row in example.rows]
    if name in (USAGE, PAIRS):
        answers, weights = [str(it.answer) for it in examples], _weights_for_rare_forms(examples)
        return _pruned(fit(rows, answers, c=_C[name], weights=weights, min_count=2 if name == PAIRS else 1))
    features, matrix = vectorise(rows, min_count=2)
    better, worse = [], []
    done = 0
    for own, answer, *_ in examples:
        others = [done + number for number in range(len(own)) if number != answer]
        better += [done + int(answer)] * len(others)
        worse += others
        done += len(own)
    slopes = fit_ranking(matrix, better, worse, c=_C[name])
    return _pruned(Linear(("best",), features, slopes[:, None], np.zeros(1, np.float32)))


def _pruned(table: Linear) -> Linear:
    """Most weights are next to nothing. Without them the model is smaller and opens sooner."""
    sizes = np.abs(table.weights).max(axis=1)
    kept = np.flatnonzero(sizes >= min(_SMALLEST_WEIGHT, _SMALLEST_SHARE * sizes.max(initial=0)))
    weights = table.weights[kept].astype(np.float16).astype(np.float32)
    return Linear(table.classes, [table.features[at] for at in kept.tolist()], weights, table.bias)
