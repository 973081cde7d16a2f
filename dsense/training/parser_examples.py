"""What annotated texts can teach each step of the discourse parser."""

from collections import defaultdict
from collections.abc import Iterator, Sequence, Set
from functools import cache
from pathlib import Path
from typing import NamedTuple

from dsense.core.document import Document, Relation
from dsense.features.batches import in_batches
from dsense.lang.connectives import LONGEST_PHRASE
from dsense.parser import EXTENT, PAIRS, USAGE, detection, sentence_pairs
from dsense.parser.candidates import Inventory, spelling
from dsense.parser.detection import FoundConnective
from dsense.parser.gold import Aligner, Coverage, annotated_pairs, connectives_of, marked_relations, proposed
from dsense.parser.tokens import TokenTable, analysed
from dsense.parser.usage_features import exact_context, form_of, kind_of, usage_features
from dsense.parser.word_columns import WordColumns
from dsense.training.argument_finder import EdgeChoices, edge_choices, format_1_choices
from dsense.training.run_ons import with_run_ons

HASHED, FORMAT_1 = "hashed", "format 1"
"""The two argument finders."""
_Text = tuple[Document, TokenTable, Aligner]


class ParserExample(NamedTuple):
    """One row with its class, or a choice's rows with the number of the right one."""

    rows: list[list[str]]
    answer: str | int
    kind: str = ""
    form: str = ""
    """Both are the connective's."""
    context: str = ""
    """What stands before the bar in the features of this connective alone."""


class ParserExamples(NamedTuple):
    by_step: dict[str, list[ParserExample]]
    edges: list[list[EdgeChoices]]
    """By text, and then by step."""
    unreviewed: dict[str, list[ParserExample]]
    """By step, the cases that nobody has looked at. They have no answer."""


def _aligned(documents: Sequence[Document], phrases: Sequence[str], syntax: bool) -> Iterator[_Text]:
    inventory = cache(lambda language: Inventory(language, phrases))
    for document, words in zip(documents, map(TokenTable, analysed(documents, syntax)), strict=True):
        candidates = inventory(words.language.with_connectives(document.lexicon)).candidates(words)
        yield document, words, Aligner(words, candidates)


def unlisted(texts: Sequence[Document], jobs: int) -> set[str]:
    """The annotated connectives that the lexicon would not find."""
    return set(in_batches(_unlisted, texts, jobs, "Collecting connectives"))


def _unlisted(documents: Sequence[Document]) -> list[str]:
    return [
        spelling(words, it)
        for document, words, aligner in _aligned(documents, (), syntax=False)
        for it in map(words.under, connectives_of(document))
        if 0 < len(it) <= LONGEST_PHRASE and not aligner.core(it)
    ]


def collect(
    texts: Sequence[Document], phrases: Sequence[str], finder: str | None, has_base: bool, jobs: int
) -> ParserExamples:
    """`finder` is the argument finder to be taught, if any."""
    # A set, which is the files of one folder, that marks no AltLex says nothing about the phrases that could be one.
    with_altlex = {_folder(it) for it in texts if "AltLex" in connectives_of(it).values()}
    if not (with_altlex or has_base):
        with_altlex = set(map(_folder, texts))
    found = ParserExamples(defaultdict(list), [], defaultdict(list))
    for own in in_batches(_examples_in, texts, jobs, "Collecting examples", phrases, with_altlex, finder, has_base):
        found.edges.extend(own.edges)
        for joined, part in ((found.by_step, own.by_step), (found.unreviewed, own.unreviewed)):
            for name, examples in part.items():
                joined[name] += examples
    return found


def _folder(document: Document) -> Path | None:
    return document.sources[0].parent if document.sources else None


def _examples_in(
    documents: Sequence[Document],
    phrases: Sequence[str],
    with_altlex: Set[Path | None],
    finder: str | None,
    has_base: bool,
) -> list[ParserExamples]:
    texts = _aligned(documents, phrases, syntax=True)
    return [_examples_of(it, _folder(it[0]) in with_altlex, finder, has_base) for it in texts]


def _examples_of(text: _Text, marks_altlex: bool, finder: str | None, has_base: bool) -> ParserExamples:
    document, words, aligner = text
    coverage = Coverage(words, document)
    connectives = aligner.connectives(document)
    types = {connective.core: connective.type for connective in connectives}
    found = ParserExamples({USAGE: []}, [], {USAGE: []})
    for it in aligner.candidates:
        if marks_altlex or it.kind != "altlex" or it in types or coverage.is_rejected(it.positions):
            row = usage_features(words, it) + ([exact_context(words, it)] if has_base else [])
            answer, kind = types.get(it, detection.NO_USE), kind_of(words, it)
            example = ParserExample([row], answer, kind, it.form, form_of(it, kind))
            (found.by_step if it in types or coverage.covers(it.positions) else found.unreviewed)[USAGE].append(example)
    found.by_step[EXTENT] = [
        ParserExample(choice.rows, choice.options.index(it.positions), context=it.core.form)
        for it in connectives
        if it.positions in (choice := detection.extents(words, it.core)).options
    ]
    waiting = sentence_pairs.joined(words, [it for it in proposed(document) if not it.connective])
    adjacent = sentence_pairs.adjacent(words) if waiting else {}
    found.unreviewed[PAIRS] = _pairs(words, {at: pair for at, pair in adjacent.items() if at in waiting})
    if pairs := _pairs(words, annotated_pairs(words, document)):
        found.by_step[PAIRS] = pairs
    marked = _with_arguments(document, words, aligner)
    if finder == HASHED and marked:
        found.edges.append(edge_choices(WordColumns(words, connectives), marked))
    elif finder == FORMAT_1:
        for name, rows, right, form in format_1_choices(words, connectives, marked):
            found.by_step.setdefault(name, []).append(ParserExample(rows, right, context=form))
    return found


def _pairs(words: TokenTable, pairs: dict[int, Relation]) -> list[ParserExample]:
    rows = sentence_pairs.pair_features(words, pairs)
    return [ParserExample([row], pair.type) for pair, row in zip(pairs.values(), rows, strict=True)]


def _with_arguments(document: Document, words: TokenTable, aligner: Aligner) -> list[tuple[Relation, FoundConnective]]:
    return [
        (it, connective)
        for it in marked_relations(document)
        if words.under(it.arg2) and (connective := aligner.connective(it.connective, it.type))
    ]


def run_on_edges(texts: Sequence[Document], phrases: Sequence[str], jobs: int) -> list[list[EdgeChoices]]:
    """The choices of edges in the texts once their sentences are run together."""
    return list(in_batches(_edges_in, filter(None, map(with_run_ons, texts)), jobs, "Joining sentences", phrases))


def _edges_in(documents: Sequence[Document], phrases: Sequence[str]) -> list[list[EdgeChoices]]:
    return [
        edge_choices(WordColumns(words, aligner.connectives(document)), marked)
        for document, words, aligner in _aligned(documents, phrases, syntax=True)
        if (marked := _with_arguments(document, words, aligner))
    ]
