"""Rebuilds the bundled pronoun rankers: python -m scripts.build_rankers DATA

DATA is the folder of outside corpora.
"""

import sys
from collections.abc import Iterable
from pathlib import Path

from dsense.anaphora.pipeline import prepare
from dsense.anaphora.resolvers.ranker import ANY_LANGUAGE
from dsense.core.document import Document
from dsense.formats import read_texts
from dsense.maxent.archive import bundled_path
from dsense.training.pronoun_ranker import TrainingData, fit_ranker, training_data
from scripts.real_pronouns import WITH_CHAINS, labelled, with_chains

STORIES = Path(__file__).parent.parent / "data" / "pronouns"
CREDITS = {
    ANY_LANGUAGE: "the Copenhagen Dependency Treebank (Buch-Kromann et al., CC BY-SA 4.0), GUM (Zeldes et al., "
    "annotations CC BY 4.0, texts CC BY or CC BY-SA)",
    "tr": "model-labelled chains in NTREX-128 and XQuAD (CC BY-SA 4.0) and in Storybooks Canada (CC BY)",
}


def data_of(documents: Iterable[Document]) -> list[TrainingData]:
    return [training_data(item) for item in prepare(documents)]


def data_in(folder: Path, lang: str) -> list[TrainingData]:
    return data_of(read_texts(sorted(folder.glob("*.conllu")), lang=lang))


def save(lang: str, documents: list[TrainingData], also: list[TrainingData]) -> None:
    credit = f"Learned from {CREDITS[lang]}, and our own model-labelled texts. These weights are CC BY-SA 4.0."
    fit_ranker(documents, lang, credit, also).save(bundled_path(f"ranker-{lang}.zip"))


def main(data: Path) -> None:
    general = data_in(data / "anaphora" / "danish", "da") + data_in(data / "anaphora" / "english" / "dev", "en")
    save(ANY_LANGUAGE, general, data_in(STORIES / "en-training", "en"))
    # The analyser has learned the subjects of the `train` part, so only the other shows how sure a link is on new text.
    unseen, seen = (data_of(map(with_chains, labelled(data, part, WITH_CHAINS))) for part in ("calibration", "train"))
    save("tr", unseen, seen + data_in(STORIES / "tr-training", "tr"))


if __name__ == "__main__":
    if len(sys.argv) != 2:
        raise SystemExit(__doc__)
    main(Path(sys.argv[1]))
