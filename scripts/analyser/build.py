"""Rebuilds the Turkish analyser's stems and weights: python -m scripts.analyser.build DATA

DATA is the folder of outside corpora. With --hold-out, every seventh sentence of the treebanks is left out and scored,
and nothing is saved.
"""

import argparse
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from dsense.lang.tr.analyser import FILE_NAME, KIND
from dsense.lang.tr.analyser.candidates import Stems
from dsense.lang.tr.analyser.dependencies import ARCS, RELATIONS, ArcContext
from dsense.lang.tr.analyser.subjects import first_tree
from dsense.lang.tr.analyser.tagger import PASSES, Lattice, Vocabulary
from dsense.maxent.archive import bundled_path, write_archive
from dsense.maxent.hashing import Codes, Indices, Weights
from scripts import real_pronouns
from scripts.analyser.augment import variants
from scripts.analyser.fit import fit_classes, fit_contests
from scripts.analyser.match_gold import agreement
from scripts.analyser.named_subjects import with_named_subjects
from scripts.analyser.stems import build_stems, given_names
from scripts.analyser.subjects import Parser, fit_subjects, of_labels, of_treebank
from scripts.analyser.treebanks import Tree, Word, even_relation, head_final, read_treebank
from scripts.real_pronouns import LabelledText

FOLDS = 6
CREDIT = (
    "Learned from the UD Turkish BOUN, GB, PUD, FrameNet, Kenet and Penn treebanks, and from model-labelled subjects "
    "in NTREX-128, XQuAD, Storybooks Canada and Turkish Wiki NER. CC BY-SA 4.0."
)
_RIVAL_HEADS = 3
_RANKING_C = 0.03


@dataclass
class Batch:
    """Sentences of one treebank style. Their stems come from other sentences, so some words are unknown, as in use."""

    trees: list[Tree]
    lattice: Lattice
    fold: int

    @property
    def words(self) -> list[Word]:
        return [word for tree in self.trees for word in tree.words]


def batches(trees: list[Tree], stems: dict[str, str], fold: int = 0) -> Iterator[Batch]:
    vocabulary = Vocabulary(Stems(stems))
    for style, group in groupby(trees, lambda tree: tree.style):
        alike = list(group)
        forms = [word.form for tree in alike for word in tree.words]
        yield Batch(alike, Lattice(vocabulary, forms, np.array([len(tree.words) for tree in alike]), style), fold)


def agreements(batch: Batch) -> NDArray[np.int64]:
    lattice, words = batch.lattice, batch.words
    pairs = zip(lattice.options.tolist(), lattice.ambiguous[lattice.owner].tolist(), strict=True)
    return np.array([agreement(lattice.readings[option], words[token], lattice.style) for option, token in pairs])


def _reading_contests(lattice: Lattice, name: str, agreed: NDArray[np.int64]) -> tuple[Codes, Codes]:
    """Pair the reading that best matches the treebank with each worse one. A tie goes to the reading now chosen."""
    chosen = lattice.options == lattice.chosen[lattice.ambiguous][lattice.owner]
    best = np.lexsort((~chosen, -agreed, lattice.owner))[lattice.sizes.cumsum() - lattice.sizes][lattice.owner]
    worse, keys = np.flatnonzero(agreed < agreed[best]), lattice.keys(name)
    return keys[best[worse]], keys[worse]


def train_tagger(training: list[Batch]) -> dict[str, Weights]:
    agreed, tables = [agreements(batch) for batch in training], {}
    # The first pass is fitted twice, because the second fit can break ties by the choices of the first.
    for name in (next(iter(PASSES)), *PASSES):
        contests = [_reading_contests(batch.lattice, name, each) for batch, each in zip(training, agreed, strict=True)]
        tables[name] = fit_contests(PASSES[name], contests, c=_RANKING_C)
        for batch in training:
            batch.lattice.choose(name, tables[name])
    return tables


def _is_main_verb(feats: dict[str, str]) -> bool:
    return feats.get("VerbForm") == "Fin" and not feats["Mood"].startswith(("Cnd", "Des"))


def gold_arcs(batch: Batch, context: ArcContext) -> tuple[Indices, list[str | None]]:
    """Each parsed word's head (-1 if that is punctuation) and relation (None if it should not be learned)."""
    lattice = batch.lattice
    readings = [lattice.readings[chosen] for chosen in lattice.chosen]
    ours = [
        replace(word, lemma=lemma, upos=ending.upos, feats=dict(ending.feats))
        for word, (lemma, _, ending) in zip(batch.words, readings, strict=True)
    ]
    heads: list[int] = []
    names: list[str | None] = []
    for tree in batch.trees:
        start = len(heads)
        finite = [_is_main_verb(word.feats) for word in ours[start : start + len(tree.words)]]
        for index, (head, name) in enumerate(zip(*head_final(tree.words, finite), strict=True)):
            heads.append(start + (index if head < 0 else head))
            names.append(
                None if head < 0 else even_relation(name, ours[start + index], ours[start + head], follows=head < index)
            )
    position = np.full(len(heads), -1)
    position[context.tokens] = context.layout.index
    found = position[np.array(heads)[context.tokens]]
    return found, [names[token] if head >= 0 else None for token, head in zip(context.tokens, found, strict=True)]


def _head_contests(context: ArcContext, gold: Indices, weights: Weights | None) -> tuple[Codes, Codes]:
    """Pair the right head with the best-scoring wrong ones. Without weights, draw wrong ones, mostly from nearby."""
    dependents, heads = context.pairs()
    wrong = (gold[dependents] >= 0) & (heads != gold[dependents])
    dependents, heads = dependents[wrong], heads[wrong]
    if weights is None:
        appeal = np.random.default_rng(0).random(len(heads)) / np.sqrt(abs(heads - dependents - 0.75))
    else:
        appeal = context.arc_scores(weights, dependents, heads).astype(np.float64)
    order = np.lexsort((-appeal, dependents))
    kept = order[np.arange(len(order)) - np.searchsorted(dependents, dependents) < _RIVAL_HEADS - (weights is None)]
    right, rival = (
        np.vstack(list(context.arc_keys(dependents[kept], side[kept]))) for side in (gold[dependents], heads)
    )
    return right, rival


def train_parser(training: list[Batch]) -> tuple[dict[str, Weights], list[str]]:
    """The weights of arcs and of relations, and the names of the relations."""
    parsed = [ArcContext(batch.lattice) for batch in training]
    golds = [gold_arcs(batch, context) for batch, context in zip(training, parsed, strict=True)]
    arcs, contests = None, []
    for _ in range(2):
        contests += [_head_contests(context, heads, arcs) for context, (heads, _) in zip(parsed, golds, strict=True)]
        arcs = fit_contests(ARCS, contests, c=_RANKING_C)
    keys: list[Codes] = []
    labels: list[str] = []
    for context, (heads, names) in zip(parsed, golds, strict=True):
        named, heads = [name is not None for name in names], np.where(heads < 0, context.layout.index, heads)
        keys.append(context.relation_keys(heads, context.layout.index, heads)[named])
        labels += filter(None, names)
    assert arcs is not None
    relations, weights = fit_classes(RELATIONS, np.vstack(keys), labels, c=0.15)
    return {"arcs": arcs, "relations": weights}, relations


def train_subjects(
    training: list[Batch], labelled: list[LabelledText], vocabulary: Vocabulary, parser: Parser
) -> Weights:
    """A first tree must be as faulty as in use, so a treebank's come from a parser that never saw them."""
    from_treebanks = [it for it in labelled if it.document.id.startswith(("boun", "kenet"))]
    unseen = [it for it in labelled if not it.document.id.startswith(("boun", "kenet"))]
    ours = [of_labels(parser, vocabulary, [*unseen, *with_named_subjects(unseen, given_names())])]
    treebanks = []
    for half in range(2):
        own = [batch for batch in training if batch.fold % 2 == half]
        weights, relations = train_parser([batch for batch in training if batch.fold % 2 != half])
        other = Parser({**parser.weights, **weights}, relations)
        sentences = {"".join(word.form for word in tree.words) for batch in own for tree in batch.trees}
        ours.append(
            of_labels(
                other, vocabulary, [it for it in from_treebanks if "".join(it.document.text.split()) in sentences]
            )
        )
        for batch in own:
            context = ArcContext(batch.lattice)
            treebanks.append(of_treebank(other, context, *gold_arcs(batch, context)))
    return fit_subjects(ours, treebanks)


def score_held_out(held_out: list[Batch], tables: dict[str, Weights], relations: list[str]) -> None:
    for batch in held_out:
        lattice, scores = batch.lattice, agreements(batch)
        for name in PASSES:
            lattice.choose(name, tables[name])
        best = np.maximum.reduceat(scores, lattice.sizes.cumsum() - lattice.sizes)
        tagged = scores[lattice.options == lattice.chosen[lattice.ambiguous][lattice.owner]] == best
        context = ArcContext(lattice)
        gold, names = gold_arcs(batch, context)
        _, heads, labels, _ = first_tree(context, tables, relations)
        named = [name in (None, relations[label]) for name, label in zip(names, labels, strict=True)]
        subjects = [
            {i for i, name in enumerate(found) if name == "nsubj"} for found in (names, [relations[i] for i in labels])
        ]
        right = sum(heads[index] == gold[index] for index in subjects[0] & subjects[1])
        print(
            f"style {lattice.style}: ambiguous words {tagged.mean():.3f}, heads {(heads == gold).mean():.3f},",
            f"heads and relations {((heads == gold) & named).mean():.3f},",
            f"subject F1 {2 * right / sum(map(len, subjects)):.3f}",
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--hold-out", action="store_true")
    parser.add_argument("-o", "--output", type=Path, default=bundled_path(FILE_NAME))
    arguments = parser.parse_args()
    paths = sorted((arguments.data / "ud-turkish" / "learnable").glob("*.conllu"))
    if not paths:
        parser.error(f"{arguments.data} has no ud-turkish/learnable/*.conllu")
    trees = sorted((tree for path in paths for tree in read_treebank(path)), key=lambda tree: tree.style)
    labelled = list(real_pronouns.labelled(arguments.data, "train"))
    held_out = trees[::7] if arguments.hold_out else []
    trees = [tree for number, tree in enumerate(trees) if number % 7 or not held_out]
    training: list[Batch] = []
    for fold in range(FOLDS):
        others = [tree for number, tree in enumerate(trees) if number % FOLDS != fold]
        own = trees[fold::FOLDS]
        training += batches([*own, *variants(own)], build_stems(others), fold)
    stems = build_stems(trees)
    tables = train_tagger(training)
    parser_weights, relations = train_parser(training)
    tables |= parser_weights
    if held_out:
        score_held_out(list(batches(held_out, stems)), tables, relations)
    else:
        tables["subjects"] = train_subjects(training, labelled, Vocabulary(Stems(stems)), Parser(tables, relations))
        write_archive(
            arguments.output, KIND, {"credit": CREDIT, "relations": relations}, {}, {"stems": stems, **tables}
        )


if __name__ == "__main__":
    main()
