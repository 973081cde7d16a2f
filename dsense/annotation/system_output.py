"""Reads another system's predictions, and pairs them with the annotated relations."""

from collections.abc import Sequence
from contextlib import suppress
from zlib import crc32

from dsense.annotation.alignment import align
from dsense.core import sense_paths
from dsense.core.document import Document, Prediction, Relation
from dsense.evaluation.comparison import Output
from dsense.formats.relation_fields import as_text, key, probability, with_own_labels
from dsense.notes import note

_PREDICTED = ("predicted", "prediction", "pred", "predictedsense", "predictedlabel")


def output_in(name: str, predicted: Sequence[Document], annotated: Sequence[Document], flat: bool) -> Output:
    """The answers are in a `predicted` column. In a file that has none, they stand where the senses or labels do."""
    has_column = any(_predicted(it) for document in predicted for it in document.relations)
    if not has_column:
        note("%s has no `predicted` column, so its senses or labels are taken for the predictions.", name)
    answers = {}
    for (_, gold), (_, own) in align(annotated, list(map(with_own_labels, predicted))).pairs:
        senses, label = ";".join(own.senses), own.label or ""
        written = _predicted(own) if has_column else (label or senses) if flat else (senses or label)
        for sense in [written.strip()] * bool(written.strip()) if flat else sense_paths.parse(written)[:1]:
            answers[id(gold)] = Prediction(sense, _confidence(own))
    return Output(answers, f"{crc32(ascii([it.sense for it in answers.values()]).encode()):08x}")


def _predicted(relation: Relation) -> str:
    if relation.prediction:
        return relation.prediction.sense
    return next((as_text(cell) for name, cell in relation.columns.items() if key(name) in _PREDICTED), "")


def _confidence(relation: Relation) -> float:
    with suppress(ValueError):
        return (
            relation.prediction.confidence if relation.prediction else probability(relation.columns.get("confidence"))
        )
    return 1.0
