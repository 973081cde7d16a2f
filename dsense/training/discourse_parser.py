"""Fits the discourse parser, which finds relations in running text."""

from collections import Counter
from collections.abc import Sequence
from itertools import compress

import numpy as np
from numpy.typing import NDArray

from dsense import parallel
from dsense.core.document import Document
from dsense.maxent.fit import fit, fit_matrix, fit_ranking, vectorise
from dsense.maxent.weights import Floats, Linear
from dsense.model import Model
from dsense.notes import note
from dsense.parser import EXTENT, PAIRS, PREFIX, USAGE, ArgumentWeights, ParserSettings, detection
from dsense.parser.arguments import STEPS
from dsense.parser.gold import connectives_of, is_annotated_text
from dsense.training.adapted_parser import adapt_edges, adapt_table, usage_as_decided
from dsense.training.argument_finder import fit_edges, packed_edges
from dsense.training.folds import BLOCK, BLOCK_FOLDS, in_blocks
from dsense.training.parser_examples import FORMAT_1, HASHED, ParserExample, collect, run_on_edges, unlisted

_C = {USAGE: 0.15, EXTENT: 0.5, PAIRS: 0.05}
_SMALLEST_WEIGHT, _SMALLEST_SHARE = 0.03, 0.05
"""A weight is dropped if it is below both this size and this share of the largest."""
_THRESHOLDS = (0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8)
_WELL_ATTESTED = 50

FittedParser = tuple[dict[str, Linear], ParserSettings, ArgumentWeights | None]


def fit_parser(documents: Sequence[Document], jobs: int = 1, base: Model | None = None) -> FittedParser:
    """The weights that these documents can teach, as `DiscourseParser` takes them."""
    texts = list(filter(is_annotated_text, documents))
    if base and base.parser.finds_connectives:
        return _adapted(texts, base, jobs)
    if not any(map(connectives_of, texts)):
        note(
            "The model will give senses to marked relations, but cannot `parse`: that takes whole texts with their "
            "connectives marked, and CoNLL-U for a language that dsense cannot analyse."
        )
        return {}, ParserSettings(), None
    phrases = sorted(unlisted(texts, jobs))
    run_ons = run_on_edges(texts, phrases, jobs)
    examples, edges, _ = collect(texts, phrases, HASHED, False, jobs)
    fitted = parallel.run(fit_step, list(examples.items()), jobs, "Fitting the parser")
    weights = {PREFIX + name: table for name, table in zip(examples, fitted, strict=True)}
    return weights, _settings(phrases, examples[USAGE]), fit_edges(run_ons + edges, jobs).copy if edges else None


def _adapted(texts: Sequence[Document], base: Model, jobs: int) -> FittedParser:
    """A step that the texts cannot teach stays as it is, and one that the base lacks is fitted from nothing."""
    parser, phrases = base.parser, sorted(unlisted(texts, jobs).union(base.parser_settings.phrases))
    finder = FORMAT_1 if parser.finds_arguments and not parser.needs_trees else HASHED
    examples, edges, unreviewed = collect(texts, phrases, finder, True, jobs)
    weights = {name: base.weights[name] for name in base.weights if name.startswith(PREFIX)}
    weights |= {PREFIX + name: fit_step(name, own) for name, own in examples.items() if not parser.has(name)}
    steps = [name for name, own in examples.items() if own and parser.has(name)]
    settings = base.parser_settings._replace(phrases=phrases)
    if USAGE in steps:
        weights[PREFIX + USAGE], settings = usage_as_decided(parser[USAGE], settings), ParserSettings(phrases)
    tasks = [(weights[PREFIX + name], examples[name], unreviewed[name]) for name in steps]
    for name, (table, habits) in zip(steps, parallel.run(adapt_table, tasks, jobs, "Fitting the parser"), strict=True):
        weights[PREFIX + name] = table
        if habits:
            note(
                "You mark these connectives otherwise than the base, and the model follows you: %s.", ", ".join(habits)
            )
    arguments = base.argument_weights
    if edges and arguments:
        by_step = list(zip(parser.edge_weights, [it.templates for it in STEPS], zip(*edges, strict=True), strict=True))
        arguments = packed_edges(parallel.run(adapt_edges, by_step, jobs, "Fitting the arguments")).copy
    elif edges:
        arguments = fit_edges(edges, jobs).copy
    return weights, settings, arguments


def _settings(phrases: Sequence[str], examples: Sequence[ParserExample]) -> ParserSettings:
    """Calibration and thresholds come from the probabilities on parts of the corpus that are held out in turn."""
    used = np.array([it.answer != detection.NO_USE for it in examples])
    if len(examples) < BLOCK_FOLDS * BLOCK or used.all() or not used.any():
        return ParserSettings(phrases)
    shares, folds = np.zeros(len(examples)), in_blocks(len(examples))
    for fold in range(BLOCK_FOLDS):
        usage = fit_step(USAGE, list(compress(examples, folds != fold)))
        shares[folds == fold] = shares_of_use(usage, list(compress(examples, folds == fold)))
    _, slopes, bias = fit_matrix(detection.log_odds(shares)[:, None], used, c=1)
    calibration = round(2 * float(slopes[0, 1]), 3), round(2 * float(bias[1]), 3)
    shares, kinds = detection.calibrated(shares, calibration), np.array([it.kind for it in examples])
    thresholds = [
        (kind, _threshold(shares[kinds == kind], used[kinds == kind])) for kind in sorted(set(kinds.tolist()))
    ]
    return ParserSettings(phrases, [it for it in thresholds if it[1] != detection.THRESHOLD], calibration)


def shares_of_use(usage: Linear, examples: Sequence[ParserExample]) -> Floats:
    """The probability that each candidate is a connective."""
    found = usage.probabilities([it.rows[0] for it in examples])
    return np.asarray(found[:, [name != detection.NO_USE for name in usage.classes]].sum(axis=1))


def _threshold(shares: Floats, used: NDArray[np.bool_]) -> float:
    """The one with the fewest errors, if its gain is more than chance among the candidates that change sides."""
    errors = {it: int(((shares >= it) != used).sum()) for it in _THRESHOLDS}
    best = min(errors, key=errors.__getitem__)
    changed = ((shares >= best) != (shares >= detection.THRESHOLD)).sum()
    return best if errors[detection.THRESHOLD] - errors[best] > np.sqrt(changed) else detection.THRESHOLD


def _weights_for_rare_forms(examples: Sequence[ParserExample]) -> list[float]:
    """A few uses of a rare connective would otherwise be regularised away, and it would never be found."""
    uses = Counter(it.form for it in examples if it.answer != detection.NO_USE)
    return [1 if it.answer == detection.NO_USE else max(1, (_WELL_ATTESTED / uses[it.form]) ** 0.5) for it in examples]


def fit_step(name: str, examples: Sequence[ParserExample]) -> Linear:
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
