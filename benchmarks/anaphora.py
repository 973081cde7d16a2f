"""Scores every pronoun resolver in every language with gold marks, and prints the tables of docs/pronouns.md.

python benchmarks/anaphora.py DATA [--arabic QURAN.conllu]

The ranker is cross-validated by document wherever the bundled one has learned from the files scored.
"""

import argparse
from collections.abc import Iterable
from pathlib import Path

from dsense.anaphora.pipeline import Prepared, choose, prepare, run
from dsense.anaphora.resolvers import RESOLVERS
from dsense.evaluation.pronouns import Score, Tally, cross_validate, score
from dsense.formats import read_texts

STORIES = Path(__file__).parent.parent / "data" / "pronouns"
FOLDS = 10


def load(paths: Iterable[Path], lang: str) -> list[Prepared]:
    return prepare(read_texts(sorted(paths), lang=lang))


def other_genres(data: Path, learned: list[Prepared]) -> list[Prepared]:
    """DISRPT's GUM documents that no ranker learns from, less those whose words are masked."""
    seen = {item.document.id for item in learned}
    documents = read_texts([data / "disrpt" / "2025" / "eng.pdtb.gum" / "eng.pdtb.gum_dev.conllu"], lang="en")
    return prepare(document for document in documents if document.id not in seen and "reddit" not in document.id)


def scores(prepared: list[Prepared], trained_with: list[Prepared] | None) -> list[Score]:
    """`trained_with` is the bundled ranker's other data, or None if it never saw these documents."""
    language = prepared[0].discourse.gazetteer.language
    found = [score(run(prepared, choose(name, language))) for name in RESOLVERS]
    if trained_with is None:
        return [*found, score(run(prepared, choose("ranker", language)))]
    return [*found, cross_validate(prepared, FOLDS, also=trained_with)]


def print_table(title: str, total: str, columns: dict[str, list[Tally]]) -> None:
    print(f"| {title} | " + " | ".join(columns) + " |")
    print("|---" + "|--:" * len(columns) + "|")
    for row, method in enumerate([*RESOLVERS, "ranker"]):
        cells = (f"{100 * (tallies[row].accuracy or 0):.1f}" for tallies in columns.values())
        print(f"| `{method}` | " + " | ".join(cells) + " |")
    print(f"| {total} | " + " | ".join(str(tallies[-1].n) for tallies in columns.values()) + " |\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--arabic", type=Path, help="QurAna joined with the Quranic treebank, as CorefUD CoNLL-U")
    arguments = parser.parse_args()
    danish = load((arguments.data / "anaphora" / "danish").glob("*.conllu"), "da")
    english = load((arguments.data / "anaphora" / "english" / "dev").glob("*.conllu"), "en")
    own = load((STORIES / "en-training").glob("*.conllu"), "en")
    found = {
        "Turkish stories": scores(load((STORIES / "tr").glob("*.conllu"), "tr"), None),
        "Danish": scores(danish, english + own),
        "English": scores(english, danish + own),
        "English, other genres": scores(other_genres(arguments.data, english), None),
        "Punjabi": scores(load((STORIES / "pa").glob("*.conllu"), "pa"), None),
    }
    if arguments.arabic:
        found["Arabic"] = scores(load([arguments.arabic], "ar"), None)
    recall = {name: [it.individual if name == "Danish" else it.all for it in own] for name, own in found.items()}
    print_table(
        "Recall (%)", "Number of anaphors", recall | {"Danish, to a clause": [it.abstract for it in found["Danish"]]}
    )
    precision = {name: [it.links for it in own] for name, own in found.items()}
    print_table("Precision (%)", "Number of links by `ranker`", precision)


if __name__ == "__main__":
    main()
