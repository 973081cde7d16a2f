"""Fits the discourse parser, which finds relations in running text."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from dsense import parallel
from dsense.core.document import Document, Relation, Sentence
from dsense.lang.connectives import LONGEST_PHRASE
from dsense.maxent.fit import fit, fit_ranking, vectorise
from dsense.maxent.weights import Linear
from dsense.notes import note
from dsense.parser import EXTENT, PAIRS, PREFIX, USAGE, ParserSettings, arguments, detection, sentence_pairs
from dsense.parser.candidates import Inventory, spelling
from dsense.parser.detection import FoundConnective
from dsense.parser.gold import Aligner, connectives_of, is_annotated_text, marked_relations
from dsense.parser.tokens import TokenTable, analysed

_C = {USAGE: 0.3, EXTENT: 0.5, PAIRS: 0.05}
_EDGE_C = 0.05
_SMALLEST_WEIGHT, _SMALLEST_SHARE = 0.03, 0.05
"""A weight is dropped if it is below both this size and this share of the largest."""
_THRESHOLDS = (0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8)
_THRESHOLD_FOLDS, _FEWEST_FOR_THRESHOLD = 3, 100
_NEAR = 2
"""An option this many tokens from an annotated edge stands in for it."""


class ParserExample(NamedTuple):
    """One row with its class, or a choice's rows with the number of the right one."""

    rows: list[list[str]]
    answer: str | int
    kind: str = ""
    """Of the connective, in an example of usage."""


ParserExamples = dict[str, list[ParserExample]]


def fit_parser(documents: Sequence[Document], jobs: int = 1) -> tuple[dict[str, Linear], ParserSettings]:
    """The weights that these documents can teach, under their names in a model, and the settings."""
    texts = [(document,) for document in documents if is_annotated_text(document)]
    if not texts:
        note(
            "The model will give senses to marked relations, but cannot `parse`: that takes whole texts with their "
            "connectives marked, and CoNLL-U for a language that dsense cannot analyse."
        )
        return {}, ParserSettings()
    phrases = sorted(set().union(*parallel.run(_unlisted, texts, jobs, "Collecting connectives")))
    examples: ParserExamples = defaultdict(list)
    for found in parallel.run(examples_of, [(*text, phrases) for text in texts], jobs, "Collecting examples"):
        for name, own in found.items():
            examples[name] += own
    fitted = parallel.run(_fit_step, list(examples.items()), jobs, "Fitting the parser")
    weights = {PREFIX + name: table for name, table in zip(examples, fitted, strict=True)}
    return weights, ParserSettings(phrases, list(_thresholds(examples[USAGE]).items()))


def _thresholds(examples: Sequence[ParserExample]) -> dict[str, float]:
    """For each kind, the threshold that makes the fewest errors on parts of the corpus that are held out in turn."""
    used = np.array([it.answer != detection.NO_USE for it in examples])
    if len(examples) < _FEWEST_FOR_THRESHOLD or used.all() or not used.any():
        return {}
    shares = np.zeros(len(examples))
    # The examples come text by text, so each run of them is other texts than the rest.
    for held in np.array_split(np.arange(len(examples)), _THRESHOLD_FOLDS):
        usage = _fit_step(USAGE, [*examples[: held[0]], *examples[held[-1] + 1 :]])
        found = usage.probabilities([examples[at].rows[0] for at in held])
        shares[held] = found[:, [name != detection.NO_USE for name in usage.classes]].sum(axis=1)
    kinds = np.array([it.kind for it in examples])
    thresholds = {}
    for kind in sorted(set(kinds.tolist())):
        own = kinds == kind
        errors = {it: int(((shares[own] >= it) != used[own]).sum()) for it in _THRESHOLDS}
        best = min(errors, key=errors.__getitem__)
        # The gain must be more than the chance among the candidates that change sides.
        changed = ((shares[own] >= best) != (shares[own] >= detection.THRESHOLD)).sum()
        if errors[detection.THRESHOLD] - errors[best] > np.sqrt(changed):
            thresholds[kind] = best
    return thresholds


def _unlisted(document: Document) -> list[str]:
    """The annotated connectives that the lexicon would not find."""
    words = TokenTable(analysed(document))
    aligner = Aligner(words, Inventory(words.language).candidates(words))
    places = map(words.under, connectives_of(document))
    return [spelling(words, it) for it in places if 0 < len(it) <= LONGEST_PHRASE and not aligner.core(it)]


def examples_of(document: Document, phrases: Sequence[str]) -> ParserExamples:
    tokenised = analysed(document)
    words = TokenTable(tokenised)
    candidates = list(Inventory(words.language, phrases).candidates(words))
    aligner = Aligner(words, candidates)
    connectives = list(filter(None, (aligner.connective(*it) for it in connectives_of(document).items())))
    types = {connective.core: connective.type for connective in connectives}
    found: ParserExamples = defaultdict(list)
    found[USAGE] = [
        ParserExample(
            [detection.usage_features(words, it)], types.get(it, detection.NO_USE), detection.kind_of(words, it)
        )
        for it in candidates
    ]
    found[EXTENT] = [
        ParserExample(choice.rows, choice.options.index(connective.positions))
        for connective in connectives
        if connective.positions in (choice := detection.extents(words, connective.core)).options
    ]
    marked = [
        (it, connective)
        for it in marked_relations(document)
        if (connective := aligner.connective(it.connective, it.type))
    ]
    within = [(it, connective) for it, connective in marked if _in_one_sentence(words, it)]
    for view, own in ((words, marked), (TokenTable(_run_on(tokenised)), within)):
        known = arguments.knowing(view, connectives)
        for relation, connective in own:
            for name, example in _edge_examples(known, connective, relation):
                found[name].append(example)
    adjacent = sentence_pairs.annotated(words, document.relations)
    for pair, row in zip(adjacent.values(), sentence_pairs.pair_features(words, adjacent), strict=True):
        found[PAIRS].append(ParserExample([row], pair.type))
    return found


def _in_one_sentence(words: TokenTable, relation: Relation) -> bool:
    return len({words.sentence(at) for span in (relation.arg1, relation.arg2) for at in words.under(span)}) == 1


def _run_on(document: Document) -> Document:
    """The same tokens with a comma for every other full stop.

    Short sentences alone teach that an argument reaches the sentence's edge; these teach where else it stops.
    """
    sentences: list[Sentence] = []
    open_ended = False
    for sentence in document.sentences or ():
        if open_ended:
            *words, stop = sentences.pop().tokens
            sentences.append(Sentence((*words, stop._replace(form=","), *sentence.tokens)))
        else:
            sentences.append(sentence)
        open_ended = not open_ended and document.text.startswith(". ", sentence.tokens[-1].start)
    return replace(document, sentences=tuple(sentences))


def _edge_examples(
    words: TokenTable, connective: FoundConnective, relation: Relation
) -> Iterator[tuple[str, ParserExample]]:
    """Each step is seen as it would be if those before it had been right."""
    first, second = words.under(relation.arg1), words.under(relation.arg2)
    if not first or not second:
        return
    edges: list[int] = []
    for (name, step), edge in zip(arguments.STEPS.items(), (second[-1], second[0], first[-1], first[0]), strict=True):
        options, rows = step(words, connective, edges)
        if not options:
            return
        nearest = min(options, key=lambda at: abs(at - edge))
        if abs(nearest - edge) <= _NEAR:
            yield name, ParserExample(rows, options.index(nearest))
        edges.append(nearest)


def _fit_step(name: str, examples: Sequence[ParserExample]) -> Linear:
    rows = [row for example in examples for row in example.rows]
    if name in (USAGE, PAIRS):
        return _pruned(fit(rows, [str(it.answer) for it in examples], c=_C[name], min_count=2 if name == PAIRS else 1))
    features, matrix = vectorise(rows, min_count=2)
    better, worse = [], []
    done = 0
    for own, answer, _ in examples:
        others = [done + number for number in range(len(own)) if number != answer]
        better += [done + int(answer)] * len(others)
        worse += others
        done += len(own)
    slopes = fit_ranking(matrix, better, worse, c=_C.get(name, _EDGE_C))
    return _pruned(Linear(("best",), features, slopes[:, None], np.zeros(1, np.float32)))


def _pruned(table: Linear) -> Linear:
    """Most weights are next to nothing. Without them the model is smaller and opens sooner."""
    sizes = np.abs(table.weights).max(axis=1)
    kept = np.flatnonzero(sizes >= min(_SMALLEST_WEIGHT, _SMALLEST_SHARE * sizes.max(initial=0)))
    weights = table.weights[kept].astype(np.float16).astype(np.float32)
    return Linear(table.classes, [table.features[at] for at in kept.tolist()], weights, table.bias)
