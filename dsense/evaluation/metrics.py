"""Scores from gold and predicted labels."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from dsense.core import sense_paths
from dsense.evaluation.significance import interval, resampled
from dsense.maxent.weights import Floats
from dsense.training.folds import Indices

CALIBRATION_BINS = 10
COVERAGES = (1.0, 0.9, 0.8, 0.7, 0.6, 0.5)


class ClassScores(NamedTuple):
    accuracy: float
    """Of the class against the rest, as in the thesis."""
    precision: float
    recall: float
    f1: float
    support: float


@dataclass(frozen=True)
class Scores:
    accuracy: float
    macro_f1: float
    per_class: dict[str, ClassScores]
    labels: list[str]
    confusion: list[list[float]]
    """Gold by predicted, in the order of `labels`; the mean over the repeats."""
    accuracy_interval: tuple[float, float]
    macro_f1_interval: tuple[float, float]

    def to_dict(self) -> dict[str, Any]:
        return {
            "accuracy": self.accuracy,
            # Each relation gets one label, so the two are the same number.
            "micro_f1": self.accuracy,
            "macro_f1": self.macro_f1,
            "micro_f1_interval": list(self.accuracy_interval),
            "macro_f1_interval": list(self.macro_f1_interval),
            "per_class": {label: scores._asdict() for label, scores in self.per_class.items()},
            "confusion": {"labels": list(self.labels), "counts": list(map(list, self.confusion))},
        }


def credited(predicted: str, gold: Sequence[str], level: int | None) -> str:
    """The gold label to score against: the prediction if any annotated sense agrees with it, else the first sense."""
    if sense_paths.is_correct(predicted, gold, level):
        return predicted
    return sense_paths.cut(gold[0], level)


def score(gold: Sequence[str], predicted: Sequence[str], units: Indices, repeats: int = 1, seed: int = 0) -> Scores:
    """`units` numbers what the 95% intervals resample. With repeats, the labels of all of them are given together."""
    labels = sorted({*gold, *predicted})
    number = {label: place for place, label in enumerate(labels)}
    truth, guess = (np.array([number[label] for label in side]) for side in (gold, predicted))
    confusion = np.zeros((len(labels), len(labels)))
    np.add.at(confusion, (truth, guess), 1)
    hits, support, proposed = confusion.diagonal(), confusion.sum(axis=1), confusion.sum(axis=0)
    accuracy, macro_f1 = _overall(np.stack([hits, support, proposed]))

    unit_of = np.unique(units, return_inverse=True)[1]
    tallies = np.zeros((unit_of.max() + 1, 3, len(labels)))
    np.add.at(tallies[:, 0], (unit_of, truth), truth == guess)
    np.add.at(tallies[:, 1], (unit_of, truth), 1)
    np.add.at(tallies[:, 2], (unit_of, guess), 1)
    accuracies, macros = _overall(resampled(tallies, seed))

    against_rest = 1 - (support + proposed - 2 * hits) / len(gold)
    columns = [against_rest, _ratio(hits, proposed), _ratio(hits, support), _ratio(2 * hits, support + proposed)]
    per_class = {
        label: ClassScores._make([*(float(column[place]) for column in columns), _mean_count(support[place], repeats)])
        for place, label in enumerate(labels)
        if support[place]
    }
    counts = [[_mean_count(count, repeats) for count in line] for line in confusion]
    return Scores(float(accuracy), float(macro_f1), per_class, labels, counts, interval(accuracies), interval(macros))


def _mean_count(total: float, repeats: int) -> float:
    return int(total // repeats) if total % repeats == 0 else round(float(total / repeats), 2)


def _ratio(top: Floats, bottom: Floats) -> Floats:
    return np.asarray(top / np.where(bottom, bottom, 1))


def _overall(tallies: Floats) -> tuple[Floats, Floats]:
    """Accuracy and macro F1 from (hits, support, proposed) by class. Only classes in the gold data are averaged."""
    hits, support, proposed = np.moveaxis(tallies, -2, 0)
    return hits.sum(-1) / support.sum(-1), _ratio(2 * hits, support + proposed).sum(-1) / (support > 0).sum(-1)


class Bin(NamedTuple):
    number: int
    size: int
    confidence: float
    accuracy: float


def calibration(confidences: Floats, correct: Floats) -> list[Bin]:
    """Mean confidence and accuracy in bins of equal width. Empty bins are left out."""
    bins = np.minimum((confidences * CALIBRATION_BINS).astype(int), CALIBRATION_BINS - 1)
    members = {number: bins == number for number in np.unique(bins).tolist()}
    return [
        Bin(number, int(own.sum()), float(confidences[own].mean()), float(correct[own].mean()))
        for number, own in members.items()
    ]


def calibration_error(confidences: Floats, correct: Floats) -> float:
    """Expected calibration error: the gap between confidence and accuracy, averaged over the bins."""
    return sum(it.size * abs(it.confidence - it.accuracy) for it in calibration(confidences, correct)) / len(correct)


def accuracy_by_coverage(confidences: Floats, correct: Floats) -> list[dict[str, float]]:
    """Accuracy when only the most confident predictions are kept."""
    order = np.argsort(-confidences, kind="stable")
    kept = [order[: max(1, round(coverage * len(order)))] for coverage in COVERAGES]
    return [
        {"coverage": coverage, "min_confidence": float(confidences[rows[-1]]), "accuracy": float(correct[rows].mean())}
        for coverage, rows in zip(COVERAGES, kept, strict=True)
    ]
