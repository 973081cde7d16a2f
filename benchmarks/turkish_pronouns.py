"""Scores `resolve` on real Turkish prose, from raw text: python -m benchmarks.turkish_pronouns DATA_FOLDER [PART]

PART is `test`, whose errors nobody may read, or `calibration` or `dev` for development.
"""

import sys
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path

import numpy as np

import dsense
from benchmarks.parsing import GENRES
from dsense.anaphora.gold import Gold
from dsense.anaphora.pipeline import Prepared, choose, prepare, run
from dsense.evaluation.pronouns import score
from dsense.lang import DEFAULT
from dsense.report.render import markdown
from dsense.report.table import Table, percent
from scripts.real_pronouns import LABELS, LabelledText, labelled, with_chains
from scripts.real_text import DOCUMENT_SETS

BINS = (0, 0.2, 0.4, 0.6, 0.8, 1.01)
_HEADER = ["Anaphors", "Links given", "Precision (%)", "Recall (%)"]


def line(name: str, texts: Sequence[Prepared], method: str = "ranker", least: float | None = None) -> list[str]:
    found = score(run(texts, choose(method, DEFAULT, min_confidence=least)))
    rates = (percent(it.accuracy or 0) for it in (found.links, found.all))
    return [name, str(found.all.n), str(found.links.n), *rates]


def by_confidence(texts: Sequence[Prepared]) -> Table:
    links = []
    for found in run(texts, choose("ranker", DEFAULT, min_confidence=0)):
        gold, chains = Gold(found), found.chains
        scored = filter(gold.counts, chains.confidence)
        links += [(chains.confidence[it], gold.corefer(it, chains.overt_antecedent(it))) for it in scored]
    confidence, right = np.array(links).T
    rows = [
        [f"{low} to {min(high, 1)}", str(kept.sum()), percent(confidence[kept].mean()), percent(right[kept].mean())]
        for low, high in pairwise(BINS)
        if (kept := (low <= confidence) & (confidence < high)).any()
    ]
    return Table("confidence", "By confidence", ["Confidence", "Links", "Mean confidence (%)", "Right (%)"], rows)


def agreement(data: Path) -> Table:
    def subjects(text: LabelledText) -> set[object]:
        return {(text.document.id, it.span, it.subject[-1][1] if it.subject else it.missing) for it in text.predicates}

    second = list(labelled(data, None, DOCUMENT_SETS, LABELS / "second-pass"))
    names = {it.document.id for it in second}
    first = [it for it in labelled(data, None, DOCUMENT_SETS) if it.document.id in names]
    one, other = (set().union(*map(subjects, texts)) for texts in (first, second))
    row = [str(len(one)), percent(2 * len(one & other) / (len(one) + len(other)))]
    return Table("agreement", "Labelled again blind", ["Predicates", "F1 of predicates with their subjects (%)"], [row])


if __name__ == "__main__":
    data, part = Path(sys.argv[1]), "".join(sys.argv[2:]) or "test"
    genres = {it: prepare(map(with_chains, labelled(data, part, [it]))) for it in DOCUMENT_SETS}
    every = [text for texts in genres.values() for text in texts]
    methods = [line(f"ranker with --min-confidence {least}", every, least=least) for least in (0.6, 0)]
    methods += [line(name, every, name) for name in ("centering", "subject", "nearest")]
    by_genre = [line("All", every), *(line(GENRES[name], texts) for name, texts in genres.items() if texts)]
    tables = [
        Table("genres", "By genre", ["Text", *_HEADER], by_genre),
        Table("methods", "By method", ["Method", *_HEADER], methods),
        by_confidence(every),
        agreement(data),
    ]
    print(markdown.document("Turkish pronouns", tables, f"dsense {dsense.__version__}"))
