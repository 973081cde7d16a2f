"""Scores pronoun resolution against gold coreference, and searches for the best salience order."""

from collections import Counter
from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass
from itertools import combinations, permutations
from pathlib import Path
from typing import NamedTuple

import numpy as np

from dsense import parallel
from dsense.anaphora.centering import AYKAC_ORDER, by_case, criterion
from dsense.anaphora.gold import Gold
from dsense.anaphora.mentions.mention import Mention
from dsense.anaphora.pipeline import Method, Prepared, run
from dsense.anaphora.resolution import Resolution
from dsense.anaphora.resolvers import RESOLVERS
from dsense.core.copies import fingerprint, text_numbers
from dsense.errors import DataError
from dsense.notes import note
from dsense.training.folds import split
from dsense.training.pronoun_ranker import fit_ranker, train_ranker, training_data

_CENTERING, *_BASELINES = (Method(name, RESOLVERS[name]) for name in ("centering", "nearest", "subject"))


class Tally(NamedTuple):
    right: int
    n: int

    @property
    def accuracy(self) -> float | None:
        return self.right / self.n if self.n else None

    def to_dict(self) -> dict[str, object]:
        return {**self._asdict(), "accuracy": self.accuracy}


@dataclass(frozen=True)
class Score:
    """A gold anaphor that the method does not find counts as wrong."""

    method: str
    individual: Tally
    abstract: Tally
    """Pronouns whose gold entity is an event."""
    links: Tally
    """The links that the method made from what it took for such anaphors."""

    @property
    def all(self) -> Tally:
        return Tally(self.individual.right + self.abstract.right, self.individual.n + self.abstract.n)

    @property
    def f1(self) -> float:
        precision, recall = self.links.accuracy or 0, self.all.accuracy or 0
        return 2 * precision * recall / (precision + recall) if recall else 0

    def to_dict(self) -> dict[str, object]:
        parts = {"individual": self.individual.to_dict(), "abstract": self.abstract.to_dict()}
        rates = {"links": self.links.n, "precision": self.links.accuracy, "recall": self.all.accuracy, "f1": self.f1}
        return {"method": self.method, **self.all.to_dict(), **rates, **parts}


def _links(resolution: Resolution, gold: Gold) -> dict[Mention, bool]:
    """Each anaphor that has an antecedent, and whether that is right."""
    antecedents = {it: resolution.chains.overt_antecedent(it) for it in resolution.mentions}
    return {it: gold.corefer(it, antecedent) for it, antecedent in antecedents.items() if antecedent}


def _outcomes(links: dict[Mention, bool], gold: Gold) -> list[tuple[bool, bool]]:
    """For each gold anaphor: whether it is abstract, and whether the answer is right."""
    right = {mention.address: is_right for mention, is_right in links.items()}
    return [(mark.type == "event", right.get((mark.sentence, mark.head, mark.null), False)) for mark in gold.anaphors()]


def score(resolutions: Sequence[Resolution]) -> Score:
    """An answer is right when its head is the head of another mention of the pronoun's gold entity."""
    outcomes, made = [], []
    for resolution in resolutions:
        gold = Gold(resolution)
        links = _links(resolution, gold)
        outcomes += _outcomes(links, gold)
        made += [is_right for anaphor, is_right in links.items() if gold.counts(anaphor)]
    if not outcomes:
        raise DataError("No third-person pronoun has a gold antecedent. Give CoNLL-U with CorefUD's Entity= marks.")
    individual, abstract = ([right for is_abstract, right in outcomes if is_abstract == kind] for kind in (False, True))
    return Score(resolutions[0].method, *(Tally(sum(it), len(it)) for it in (individual, abstract, made)))


def baseline_scores(prepared: Sequence[Prepared]) -> list[Score]:
    return [score(run(prepared, method)) for method in _BASELINES]


def note_seen(prepared: Sequence[Prepared], method: Method) -> None:
    if count := sum(fingerprint(item.document) in method.seen for item in prepared):
        warning = "The ranker was trained on %d of these documents, so its score is too high. --train cross-validates."
        note(warning, count)


def train_and_score(prepared: Sequence[Prepared], path: Path, folds: int, seed: int, force: bool) -> Score | None:
    """Save a ranker trained on all the documents. The score is cross-validated, or None if that is impossible."""
    train_ranker(prepared).save(path, force=force)
    note("Saved the ranker as %s.", path)
    try:
        return cross_validate(prepared, folds, seed)
    except DataError as error:
        note("It was not scored. %s", error)
        return None


def cross_validate(prepared: Sequence[Prepared], folds: int = 5, seed: int = 0, also: Sequence[Prepared] = ()) -> Score:
    """The ranker's score when each document is resolved by one trained without it. `also` is always trained on."""
    texts = text_numbers([item.document for item in prepared])
    if len(set(texts)) < 2:
        raise DataError("Cross-validation needs two documents or more. Mark each with a `# newdoc id` comment.")
    data, extra = [training_data(item) for item in prepared], [training_data(item) for item in also]
    resolutions = []
    for training, test in split(np.array(texts), folds, seed):
        ranker = fit_ranker([data[n] for n in training], prepared[0].discourse.gazetteer.language.code, also=extra)
        resolutions += [prepared[n].resolved(Method.of(ranker)) for n in test]
    return score(resolutions)


def search_orders(prepared: Sequence[Prepared]) -> list[tuple[tuple[str, ...], Tally]]:
    """Aykaç's search: every order of his seven criteria with its Centering score, best first."""
    total = score([item.resolved(_CENTERING) for item in prepared]).all.n
    right: Counter[tuple[str, ...]] = Counter()
    for counts in parallel.run(_right_by_order, [(item,) for item in prepared], 1, "Trying orders"):
        right.update(counts)
    return [(order, Tally(count, total)) for order, count in right.most_common()]


def _right_by_order(item: Prepared) -> dict[tuple[str, ...], int]:
    gold, discourse = Gold(item), copy(item.discourse)
    # Two orders give the same answers unless they differ on two criteria that occur in the same utterance.
    met = [{criterion(mention) for mention in utterance.mentions} for utterance in discourse.utterances]
    rivals = [(a, b) for a, b in combinations(AYKAC_ORDER, 2) if any({a, b} <= found for found in met)]
    known: dict[tuple[bool, ...], int] = {}
    right = {}
    for order in permutations(AYKAC_ORDER):
        effect = tuple(order.index(a) < order.index(b) for a, b in rivals)
        if effect not in known:
            discourse.rank = by_case(order)
            resolution = item._replace(discourse=discourse).resolved(_CENTERING)
            known[effect] = sum(is_right for _, is_right in _outcomes(_links(resolution, gold), gold))
        right[order] = known[effect]
    return right
