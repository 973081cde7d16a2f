"""Prints the tables of docs/own-corpus.md:  python -m benchmarks.own_corpus DATA_FOLDER"""

import logging
import random
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

import dsense
from dsense.core import sense_paths
from dsense.core.document import Document, Relation
from dsense.evaluation.experiment import Experiment
from dsense.evaluation.parsing import score_parsing
from dsense.lang import connective_form
from dsense.model import Model
from dsense.report.render import markdown
from dsense.report.table import Table, p_value, percent
from scripts import real_text

ROOT = Path(__file__).resolve().parent.parent
GENRES = ("news", "encyclopedia", "stories")
SIZES = (25, 50, 100, 250, 500, 1000, 2000)
HABITS = (
    {"ama": "Expansion.Conjunction", "çünkü": "Temporal.Synchronous"},
    {"ve": "Temporal.Asynchronous.Precedence", "için": "Expansion.Manner.Arg2-as-manner"},
    {"ancak": "Comparison.Contrast", "-Ip": "Temporal.Asynchronous.Precedence"},
)
PDTB_2_NAMES = {
    "Comparison.Concession.Arg1-as-denier": "Comparison.Concession.Expectation",
    "Comparison.Concession.Arg2-as-denier": "Comparison.Concession.Contra-expectation",
    "Expansion.Level-of-detail.Arg1-as-detail": "Expansion.Restatement.Generalization",
    "Expansion.Level-of-detail.Arg2-as-detail": "Expansion.Restatement.Specification",
    "Expansion.Equivalence": "Expansion.Restatement.Equivalence",
    "Expansion.Disjunction": "Expansion.Alternative.Disjunctive",
    "Expansion.Substitution.Arg1-as-subst": "Expansion.Alternative.Chosen-alternative",
    "Expansion.Substitution.Arg2-as-subst": "Expansion.Alternative.Chosen-alternative",
}
"""As in TDB 1.1."""


def changed(documents: Sequence[Document], change: Callable[[Document, Relation], Relation]) -> list[Document]:
    return [replace(own, relations=tuple([change(own, it) for it in own.relations])) for own in documents]


def relabelled(documents: Sequence[Document], senses: Mapping[str, str]) -> list[Document]:
    """`senses` has the new sense for a connective, or for an old sense."""

    def change(document: Document, it: Relation) -> Relation:
        habit = senses.get(connective_form(document, it)) if it.type == "Explicit" else None
        return replace(it, senses=(habit,) if habit else tuple(senses.get(sense, sense) for sense in it.senses))

    return changed(documents, change)


def without_texts(documents: Sequence[Document]) -> list[Document]:
    """So that only senses are trained and scored."""
    return [replace(it, extent="spans") for it in documents]


def finding(model: Model, documents: Sequence[Document]) -> list[str]:
    stages = score_parsing(model, documents, Experiment(type="explicit")) or {}
    return [percent(stages[name]["f1"]) for name in ("connectives, exact", "both arguments, partial")]


def habit_table(talk: Document, others: Mapping[str, Sequence[Document]]) -> Table:
    bundled, rows = dsense.load(), []
    found = {name: finding(bundled, texts)[0] for name, texts in others.items()}
    for habits in HABITS:
        model = dsense.train(relabelled([talk], habits), base=bundled)
        shown = [
            sum(it.type == "Explicit" and connective_form(talk, it) == form for it in talk.relations) for form in habits
        ]
        for name, texts in others.items():
            gold = without_texts(relabelled(texts, habits))
            before, after = (dsense.evaluate(it, gold, level=2).outcomes for it in (bundled, model))
            followed = [[it.gold == it.predicted for it in after if it.example.form == form] for form in habits]
            rest = [[it.gold == it.predicted for it in own if it.example.form not in habits] for own in (before, after)]
            rows.append(
                [
                    " and ".join(map("{} ({})".format, habits, shown)),
                    name,
                    *(percent(float(np.mean(it))) if it else "" for it in (*followed, *rest)),
                    found[name],
                    finding(model, texts)[0],
                ]
            )
    header = ["Relabelled (uses in the talk)", "Scored on", "First followed", "Second followed"]
    header += ["Others, bundled", "Others, adapted", "Finding, bundled", "Finding, adapted"]
    return Table("habits", "Two connectives relabelled throughout one talk", header, rows)


def first(documents: Sequence[Document], size: int) -> Iterator[Document]:
    """Up to that many relations. The last text ends with the line of its last relation."""
    for document in documents:
        if len(document.relations) >= size:
            ends = sorted(max(span.end for span in it.spans if span) for it in document.relations)
            end = ends[size - 1]
            kept = tuple(it for it in document.relations if all(span.end <= end for span in it.spans if span))
            yield replace(document, text=document.text[: end + 1], relations=kept)
            return
        size -= len(document.relations)
        yield document


def curve(title: str, base: Model, pool: Sequence[Document], test: Sequence[Document], parse: bool) -> Table:
    rows, unmoved = [], finding(base, test) if parse else []
    for size in SIZES:
        own = list(first(pool, size)) if parse else without_texts(list(first(pool, size)))
        both, alone = dsense.train(own, base=base), dsense.train(own)
        result = dsense.compare({"both": both, "base": base, "alone": alone}, without_texts(test), level=2)
        better = max(result.rows[1:], key=lambda it: it.scores.accuracy)
        scores = [percent(result.rows[at].scores.accuracy) for at in (1, 2, 0)]
        stages = zip(unmoved, finding(alone, test), finding(both, test), strict=True) if parse else ()
        rows.append([str(size), *scores, p_value(better.p_value), *(it for stage in stages for it in stage)])
    systems = ("base", "alone", "both")
    header = ["Relations", *(f"Senses, {it}" for it in systems), "p against the better"]
    header += [f"{stage}, {it}" for stage in ("Finding", "Arguments") for it in systems if parse]
    return Table("curve", title, header, rows)


def column_table(documents: Sequence[Document]) -> Table:
    """The planted columns follow the class, with noise."""
    chance = random.Random(0)

    def coded(document: Document, it: Relation) -> Relation:
        number = (*sense_paths.CLASSES, "Hypophora").index(sense_paths.cut(it.senses[0], 1))
        columns = {
            **{
                f"planted with {it}% noise": "abcde"[number] if chance.random() > it / 100 else chance.choice("abcd")
                for it in (5, 20)
            },
            "planted number": round(chance.gauss(number, 0.3), 2),
            "random": chance.choice("abcd"),
            "random number": round(chance.random(), 2),
        }
        return replace(it, columns=columns)

    documents = changed(documents, coded)
    groups = ["connective", *(f"column:{it}" for it in documents[0].relations[0].columns)]
    result = dsense.ablate(documents, features=groups)
    rows = [
        [it.name, percent(it.scores.accuracy), f"{100 * (it.difference or 0):+.1f}", p_value(it.p_value)]
        for it in result.rows
        if it.name.startswith(("connective only", "connective +"))
    ]
    return Table("columns", "Planted and random columns", ["Features", "Accuracy", "Difference", "p"], rows)


def tables(data: Path) -> Iterator[Table]:
    talk, other_talk = dsense.read(data / "ted-mdb" / "Turkish")
    pool, test = real_text.documents(data, "train", GENRES), real_text.documents(data, "test", real_text.DOCUMENT_SETS)
    random.Random(0).shuffle(pool)
    yield habit_table(talk, {"real text": test, "the other talk": [other_talk]})
    # The bundled model has seen the pool, so these curves start from a model that has not.
    base = dsense.train(dsense.read(ROOT / "annotations")[::3])
    yield curve("Real text, from a base that has seen none", base, pool, test, True)
    senses = PDTB_2_NAMES | HABITS[2]
    pool, test = relabelled(pool, senses), relabelled(test, senses)
    yield curve("The same with TDB 1.1's names and two habits", base, pool, test, False)
    yield curve("The same from the bundled model, which has seen the training texts", dsense.load(), pool, test, False)
    yield column_table(without_texts(real_text.documents(data, "train", GENRES)))


if __name__ == "__main__":
    if len(sys.argv) != 2:
        raise SystemExit(__doc__)
    logging.getLogger("dsense").setLevel(logging.ERROR)
    print(markdown.document("Your own corpus", list(tables(Path(sys.argv[1]))), f"dsense {dsense.__version__}"))
