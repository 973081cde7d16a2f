"""Rebuilds the weights that tell whether two Turkish clauses share a subject.

python -m scripts.build_same_subject DATA
"""

import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from dsense.anaphora.clause_transition import same_subject_features
from dsense.anaphora.same_subject import KIND
from dsense.core.document import Document
from dsense.core.token_index import TokenIndex
from dsense.features.relation_view import RelationView
from dsense.lang.tr.analyser import analyse
from dsense.maxent.archive import bundled_path, write_archive
from dsense.maxent.fit import fit
from scripts import real_transitions

CREDIT = "Learned from model-labelled transitions in the texts that the model card credits. CC BY-SA 4.0."
_C = 0.03


def examples(documents: Iterable[Document]) -> Iterator[tuple[list[str], str]]:
    for document in documents:
        index = TokenIndex(analyse(document.text))
        for relation in document.relations:
            view = RelationView(document, relation, index)
            earlier, later = view.clauses_in_order
            if earlier and later:
                yield same_subject_features(earlier, later, view.language), str(relation.columns["SameSubject"])


if __name__ == "__main__":
    if len(sys.argv) != 2:
        raise SystemExit(__doc__)
    rows, answers = zip(*examples(real_transitions.documents(Path(sys.argv[1]), "train")), strict=True)
    weights = fit(rows, answers, c=_C, min_count=3)
    write_archive(bundled_path("same-subject-tr.zip"), KIND, {"credit": CREDIT}, {"weights": weights})
