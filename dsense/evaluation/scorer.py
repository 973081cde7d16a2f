"""Turns predictions for rows of a dataset into a signed, scored result."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from zlib import crc32

import numpy as np

from dsense.core import sense_paths
from dsense.core.document import PROPOSED
from dsense.errors import DataError
from dsense.evaluation import significance
from dsense.evaluation.experiment import Experiment
from dsense.evaluation.metrics import Scores, credited, score
from dsense.evaluation.results import AblationRow, Evaluation, Outcome, Provenance, correctness
from dsense.formats.relation_fields import origin_in
from dsense.notes import note
from dsense.plurals import counted
from dsense.training.dataset import TYPES, Dataset, Example, describe_left_out
from dsense.training.folds import Indices
from dsense.version import __version__


def scored_rows(dataset: Dataset, type: str) -> Indices:
    rows = dataset.of_types(TYPES[type])
    if not len(rows):
        others = describe_left_out(left_out(dataset, type))
        raise DataError(f"no usable relation of type {type} ({others}). Choose another --type.")
    return rows


def left_out(dataset: Dataset, type: str) -> dict[str, int]:
    types = Counter(example.relation.type for example in dataset.examples)
    unscored = {f"{name}, not the type scored": times for name, times in types.items() if name not in TYPES[type]}
    return dict(Counter(dataset.left_out) + Counter(unscored))


@dataclass(frozen=True)
class Scorer:
    """The rows on which one or more systems are tested, all repeats together."""

    dataset: Dataset
    rows: Indices
    experiment: Experiment
    split: str
    lookup: Sequence[str]
    """The baseline's answer for each row."""

    @property
    def level(self) -> int | None:
        return self.dataset.config.cut(self.experiment.level)

    @cached_property
    def examples(self) -> list[Example]:
        return [self.dataset.examples[row] for row in self.rows]

    @cached_property
    def _units(self) -> tuple[str, Indices]:
        return self.dataset.units(self.rows, significance.MIN_TEXTS)

    @cached_property
    def baseline(self) -> list[Outcome]:
        return self.outcomes(self.lookup, [1.0] * len(self.rows))

    def outcomes(self, predicted: Sequence[str], confidences: Sequence[float]) -> list[Outcome]:
        return [
            Outcome(example, credited(sense, example.gold, self.level), sense, confidence)
            for example, sense, confidence in zip(self.examples, predicted, confidences, strict=True)
        ]

    def tested(self, rows: Sequence[tuple[str, Sequence[Outcome], str, Sequence[Outcome]]]) -> list[AblationRow]:
        """Each system with its name, against another with its name. The p-values have Holm's correction."""
        p_values = significance.holm([self.p_value(own, other) for _, own, _, other in rows])
        return [
            AblationRow(name, (), self.scores(own), against, *self.difference(own, other), p_value)
            for (name, own, against, other), p_value in zip(rows, p_values, strict=True)
        ]

    def rows_against(self, reference: str, systems: Mapping[str, Sequence[Outcome]]) -> list[AblationRow]:
        """A row for each system, in their order, with every other one tested against the `reference`."""
        rows = self.tested(
            [(name, own, reference, systems[reference]) for name, own in systems.items() if name != reference]
        )
        rows.insert(list(systems).index(reference), AblationRow(reference, (), self.scores(systems[reference])))
        return rows

    def scores(self, outcomes: Sequence[Outcome]) -> Scores:
        gold, predicted = [it.gold for it in outcomes], [it.predicted for it in outcomes]
        return score(gold, predicted, self._units[1], self.experiment.repeats, self.experiment.seed)

    def p_value(self, outcomes: Sequence[Outcome], reference: Sequence[Outcome]) -> float:
        return significance.paired_p_value(
            correctness(outcomes), correctness(reference), self._units[1], self.experiment.seed
        )

    def difference(
        self, outcomes: Sequence[Outcome], reference: Sequence[Outcome]
    ) -> tuple[float, tuple[float, float]]:
        own, other = correctness(outcomes), correctness(reference)
        return float((own - other).mean()), significance.difference_interval(
            own, other, self._units[1], self.experiment.seed
        )

    def _note_proposed(self) -> int:
        examples = [self.dataset.examples[row] for row in np.unique(self.rows)]
        proposals = [(str(it.relation.columns.get(PROPOSED) or ""), it.gold) for it in examples]
        if proposed := sum(
            sense in gold or not set(sense_paths.parse(sense)).isdisjoint(gold) for sense, gold in proposals
        ):
            note(
                "%d of the %s proposed by a model and left unchanged in a corrected draft. "
                "People accept a proposal more readily than they would choose it, so the scores may be too high.",
                *(proposed, counted(len(examples), "gold sense") + (" was" if proposed == 1 else " were")),
            )
        return proposed

    def _note_missing_tokens(self) -> None:
        """The reader has said so too, but a result keeps only the notes made while it is computed."""
        if bare := [it for it in self.examples if it.document.extent == "rows" and origin_in("rels", it.relation)]:
            note(
                "%s came without its token file, so its rows are scored as implicit, "
                "and its labels count as gold even if they are predictions.",
                bare[0].document.file,
            )

    def provenance(self, groups: Mapping[str, Sequence[str]]) -> Provenance:
        dataset, n = self.dataset, len(self.rows) // self.experiment.repeats
        families = {dataset.examples[row].family for row in self.rows}
        parts = {
            "data": dataset.digest(np.arange(len(dataset.examples))),
            "type": self.experiment.scored,
            "split": self.split,
            "repeats": self.experiment.repeats,
            "unit": self._units[0],
            "seed": self.experiment.seed,
            "level": self.level or "flat",
            "groups": "/".join(dict.fromkeys("+".join(groups.get(name, ["none"])) for name in sorted(families))),
            "attributes": dataset.config.attributes,
            **({"base": base.provenance.get("data")} if (base := self.experiment.base) else {}),
            **({"connectives": f"{crc32(ascii(own).encode()):08x}"} if (own := dataset.config.connectives) else {}),
            "senses": "any",
            "version": __version__,
        }
        unscored = left_out(dataset, self.experiment.scored)
        if only_trained := len(dataset.of_types(TYPES[self.experiment.scored])) - n:
            unscored["in the training part"] = only_trained
        self._note_missing_tokens()
        signature = "|".join(f"{name}:{value}" for name, value in parts.items())
        return Provenance(
            n,
            self.experiment.scored,
            self.level,
            self.split,
            self._units[0],
            self.experiment.repeats,
            unscored,
            signature,
            self._note_proposed(),
        )

    def evaluation(self, outcomes: Sequence[Outcome], groups: Mapping[str, Sequence[str]]) -> Evaluation:
        scores, baseline = self.scores(outcomes), self.scores(self.baseline)
        p_value = self.p_value(outcomes, self.baseline)
        provenance, base = self.provenance(groups), self.experiment.base
        interval = self.difference(outcomes, self.baseline)[1]
        return Evaluation(
            provenance,
            scores,
            baseline,
            p_value,
            outcomes,
            self.dataset,
            groups,
            base=base,
            difference_interval=interval,
        )
