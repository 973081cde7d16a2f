"""Scores every pronoun resolver in every language with gold marks, and prints the table of docs/pronouns.md.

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


def print_table(columns: dict[str, list[Tally]]) -> None:
    print("| Method | " + " | ".join(f"{name} ({tallies[0].n})" for name, tallies in columns.items()) + " |")
    print("|---" * (len(columns) + 1) + "|")
    for row, method in enumerate([*RESOLVERS, "ranker"]):
        cells = (f"{100 * (tallies[row].accuracy or 0):.1f}" for tallies in columns.values())
        print(f"| `{method}` | " + " | ".join(cells) + " |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--arabic", type=Path, help="QurAna joined with the Quranic treebank, as CorefUD CoNLL-U")
    arguments = parser.parse_args()
    danish = load((arguments.data / "anaphora" / "danish").glob("*.conllu"), "da")
    english = load((arguments.data / "anaphora" / "english" / "dev").glob("*.conllu"), "en")
    own = load((STORIES / "en-training").glob("*.conllu"), "en")
    in_danish = scores(danish, english + own)
    columns = {
        "Turkish": [found.all for found in scores(load((STORIES / "tr").glob("*.conllu"), "tr"), None)],
        "Danish, individuals": [found.individual for found in in_danish],
        "Danish, deixis": [found.abstract for found in in_danish],
        "English": [found.all for found in scores(english, danish + own)],
        "English, other genres": [found.all for found in scores(other_genres(arguments.data, english), None)],
    }
    columns["Punjabi"] = [found.all for found in scores(load((STORIES / "pa").glob("*.conllu"), "pa"), None)]
    if arguments.arabic:
        columns["Arabic"] = [found.all for found in scores(load([arguments.arabic], "ar"), None)]
    print_table(columns)


if __name__ == "__main__":
    main()
