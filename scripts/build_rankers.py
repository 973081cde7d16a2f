"""Rebuilds the bundled pronoun rankers.

python scripts/build_rankers.py DATA

DATA holds anaphora/danish (Copenhagen Dependency Treebank) and anaphora/english/dev (GUM) as CorefUD CoNLL-U.
"""

import argparse
from pathlib import Path

from dsense.anaphora.pipeline import prepare
from dsense.anaphora.resolvers.ranker import ANY_LANGUAGE
from dsense.formats import read_texts
from dsense.maxent.archive import bundled_path
from dsense.training.pronoun_ranker import TrainingData, fit_ranker, training_data

STORIES = Path(__file__).parent.parent / "data" / "pronouns"
CREDIT = (
    "Learned from the Copenhagen Dependency Treebank (Buch-Kromann et al., CC BY-SA 4.0) and from GUM "
    "(Zeldes et al., annotations CC BY 4.0, texts CC BY or CC BY-SA), and from our own model-labelled texts. "
    "These weights are CC BY-SA 4.0."
)


def data_in(folder: Path, lang: str) -> list[TrainingData]:
    return [training_data(item) for item in prepare(read_texts(sorted(folder.glob("*.conllu")), lang=lang))]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    data = parser.parse_args().data / "anaphora"
    general = data_in(data / "danish", "da") + data_in(data / "english" / "dev", "en")
    general += data_in(STORIES / "en-training", "en")
    fit_ranker(general, ANY_LANGUAGE, CREDIT).save(bundled_path(f"ranker-{ANY_LANGUAGE}.zip"))
    turkish = general + data_in(STORIES / "tr-training", "tr")
    fit_ranker(turkish, "tr", CREDIT).save(bundled_path("ranker-tr.zip"))


if __name__ == "__main__":
    main()
