"""Scores the parser's steps on annotated texts: each alone, given the right input, and all of them end to end."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import TypeVar

from dsense import parallel
from dsense.core import sense_paths
from dsense.core.document import MARKED_TYPES, Document, Relation, Span
from dsense.evaluation.experiment import Experiment
from dsense.model import Model
from dsense.parser import PAIRS, sentence_pairs
from dsense.parser.arguments import OVERLAP
from dsense.parser.gold import Aligner, Coverage, annotated_pairs, connectives_of, is_annotated_text, marked_relations
from dsense.parser.tokens import TokenTable, analysed

_TYPES = {"explicit": ("Explicit",), "altlex": ("AltLex",)}

Item = TypeVar("Item")
Tallies = dict[str, Counter[str]]


def score_parsing(
    model: Model, documents: Sequence[Document], experiment: Experiment
) -> dict[str, dict[str, float]] | None:
    """Precision, recall, F1 and the number annotated, by stage; None if the model or the data rules parsing out."""
    tasks = [
        (model, document, experiment.scored, experiment.level) for document in documents if is_annotated_text(document)
    ]
    if not model.parser.finds_connectives or not tasks:
        return None
    totals: Tallies = defaultdict(Counter)
    for tallies in parallel.run(_tallies, tasks, experiment.jobs, "Scoring the parser"):
        for name, tally in tallies.items():
            totals[name].update(tally)
    return {
        name: {
            "precision": tally["right"] / max(tally["found"], 1),
            "recall": tally["right"] / tally["gold"],
            "f1": 2 * tally["right"] / (tally["found"] + tally["gold"]),
            "n": tally["gold"],
        }
        for name, tally in totals.items()
        if tally["gold"]
    } or None


def _tallies(model: Model, document: Document, type: str, level: int) -> Tallies:
    """Of a DISRPT file only the tags are scored: it does not say whose they are, and has no EntRel or NoRel."""
    words = TokenTable(analysed([document], model.parser.needs_trees)[0])
    tallies: Tallies = {}
    if type != "implicit":
        types = _TYPES.get(type, MARKED_TYPES)
        (parsed,) = model.stream([document], level=level, whole=True)
        found = [relation for relation in parsed.relations if relation.type in types or document.tagged_connectives]
        coverage = Coverage(words, document)
        found = [it for it in found if coverage.covers(words.under(it.connective))]
        gold = [_on_whole_words(words, it) for it in marked_relations(document) if it.type in types]
        tallies |= _connectives(words, document, gold, found)
        if model.parser.finds_arguments and not document.tagged_connectives:
            tallies |= _arguments(model, words, document, gold) | _end_to_end(words, gold, found, level)
    if type in ("implicit", "all") and model.parser.has(PAIRS) and not document.tagged_connectives:
        annotated = annotated_pairs(words, document)
        labelled = sentence_pairs.label(words, annotated, model.parser[PAIRS])
        right = sum(one.type == other.type for one, other in zip(annotated.values(), labelled, strict=True))
        tallies["type of sentence pair"] = Counter(right=right, found=len(labelled), gold=len(labelled))
    return tallies


def _on_whole_words(words: TokenTable, relation: Relation) -> Relation:
    """An annotator may mark only a converb's suffix, or take in a comma; the parser marks words."""
    return replace(relation, connective=words.span(words.under(relation.connective)) or relation.connective)


def _connectives(words: TokenTable, document: Document, gold: Sequence[Relation], found: Sequence[Relation]) -> Tallies:
    annotated = list(connectives_of(document) if document.tagged_connectives else {it.connective: None for it in gold})
    spans = [relation.connective for relation in found]
    if document.tagged_connectives:  # each piece of a discontinuous connective is tagged apart
        spans = [Span((piece,)) for span in spans for piece in span.ranges]
    matches = _neighbours(words, annotated, spans)
    return {
        "connectives, exact": _tally(annotated, spans, matches, Span.__eq__),
        "connectives, partial": _tally(annotated, spans, matches, lambda one, other: True),
    }


def _arguments(model: Model, words: TokenTable, document: Document, gold: Sequence[Relation]) -> Tallies:
    connectives = Aligner(words, model.parser.inventory.candidates(words)).connectives(document)
    wanted = {relation.connective for relation in gold}
    found = [it for it in model.parser.attach(words, connectives) if it and it.connective in wanted]
    matches = _neighbours(words, [it.connective for it in gold], [it.connective for it in found])
    return {
        f"{name}, {match}": _tally(gold, found, matches, _agreeing(words, roles, match))
        for name, roles in {"Arg1": ["arg1"], "Arg2": ["arg2"], "both arguments": ["arg1", "arg2"]}.items()
        for match in ("exact", "partial")
    }


def _end_to_end(words: TokenTable, gold: Sequence[Relation], found: Sequence[Relation], level: int) -> Tallies:
    """A connective that was annotated without a sense counts neither way."""
    unlabelled = {it.connective for it in gold if not it.senses} - {it.connective for it in gold if it.senses}
    gold, found = [it for it in gold if it.senses], [it for it in found if it.connective not in unlabelled]
    matches = [
        (one, other)
        for one, other in _neighbours(words, [it.connective for it in gold], [it.connective for it in found])
        if (prediction := found[other].prediction) and sense_paths.is_correct(prediction.sense, gold[one].senses, level)
    ]
    return {
        f"end to end, {match}": _tally(gold, found, matches, _agreeing(words, ["arg1", "arg2"], match))
        for match in ("exact", "partial")
    }


def _agreeing(words: TokenTable, roles: Sequence[str], match: str) -> Callable[[Relation, Relation], bool]:
    def same(one: Span, other: Span, connective: Span) -> bool:
        if match == "exact":
            # Annotators differ on whether a converb is part of its argument.
            differing = set(words.under(one)).symmetric_difference(words.under(other))
            return differing.issubset(words.under(connective))
        return one.shared(other) >= OVERLAP * max(one.shared(one), other.shared(other))

    def agree(gold: Relation, found: Relation) -> bool:
        return gold.connective == found.connective and all(
            same(getattr(gold, role), getattr(found, role), gold.connective) for role in roles
        )

    return agree


def _neighbours(words: TokenTable, gold: Sequence[Span], found: Sequence[Span]) -> list[tuple[int, int]]:
    """The numbers of each annotated and found connective that share a word."""
    owners = {position: number for number, span in enumerate(found) for position in words.under(span)}
    return [
        (number, other)
        for number, span in enumerate(gold)
        for other in dict.fromkeys(owners[position] for position in words.under(span) if position in owners)
    ]


def _tally(
    gold: Sequence[Item], found: Sequence[Item], matches: Iterable[tuple[int, int]], agree: Callable[[Item, Item], bool]
) -> Counter[str]:
    """Each item counts once, however many it matches."""
    partners: dict[int, int] = {}
    for one, other in matches:
        if one not in partners and agree(gold[one], found[other]):
            partners[one] = other
    return Counter(right=len(set(partners.values())), found=len(found), gold=len(gold))
