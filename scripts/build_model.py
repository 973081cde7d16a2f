"""Rebuilds the bundled model: python -m scripts.build_model DATA, where DATA is the folder of outside corpora."""

import sys
from pathlib import Path

import dsense
from dsense.core.document import Document
from dsense.maxent.archive import bundled_path
from dsense.model.stored import BUNDLED
from scripts import examples, real_text

ANNOTATIONS = real_text.ROOT / "annotations"


def own_texts() -> list[Document]:
    return [*dsense.read(ANNOTATIONS), *examples.documents(), *real_text.texts(real_text.ROOT, "prose")]


if __name__ == "__main__":
    if len(sys.argv) != 2:
        raise SystemExit(__doc__)
    dsense.train([*own_texts(), *real_text.documents(Path(sys.argv[1]), "train")]).save(bundled_path(BUNDLED))
