"""Scores pronoun resolution against gold `Entity=` marks, and searches for the best salience order."""

from collections import Counter
from collections.abc import Iterable, Sequence
from copy import copy
from dataclasses import dataclass
from itertools import combinations, permutations
from typing import NamedTuple

from dsense import parallel
from dsense.anaphora.gold import Address, Gold
from dsense.anaphora.pipeline import Prepared
from dsense.anaphora.resolution import Resolution
from dsense.anaphora.resolvers import centering
from dsense.anaphora.salience import AYKAC_ORDER, by_case, criterion
from dsense.errors import DataError


class Tally(NamedTuple):
    right: int
    n: int

    @property
    def accuracy(self) -> float | None:
        return self.right / self.n if self.n else None


@dataclass(frozen=True)
class Score:
    """A gold anaphor that the method does not find counts as wrong."""

    method: str
    individual: Tally
    abstract: Tally
    """Pronouns whose gold entity is an event."""

    @property
    def all(self) -> Tally:
        return Tally(self.individual.right + self.abstract.right, self.individual.n + self.abstract.n)

    def to_dict(self) -> dict[str, object]:
        parts = {"individual": self.individual, "abstract": self.abstract}
        found = {name: {**tally._asdict(), "accuracy": tally.accuracy} for name, tally in parts.items()}
        return {"method": self.method, **self.all._asdict(), "accuracy": self.all.accuracy, **found}


def _outcomes(resolution: Resolution, gold: Gold) -> Iterable[tuple[bool, bool]]:
    """For each gold anaphor: whether it is abstract, and whether the answer is right."""
    answers = {Address.of(mention): resolution.antecedent(mention) for mention in resolution.mentions}
    for mark in gold.anaphors():
        address = Address(mark.sentence, mark.head, mark.null)
        answer = answers.get(address)
        yield mark.type == "event", answer is not None and gold.corefer(address, Address.of(answer))


def _gold_of(resolution: Resolution) -> Gold:
    return Gold(Prepared(resolution.document, resolution.sentences, resolution.discourse))


def score(resolutions: Sequence[Resolution]) -> Score:
    """An answer is right when its head is the head of another mention of the pronoun's gold entity."""
    outcomes = [outcome for resolution in resolutions for outcome in _outcomes(resolution, _gold_of(resolution))]
    if not outcomes:
        raise DataError("No third-person pronoun has a gold antecedent. Give CoNLL-U with CorefUD's Entity= marks.")
    individual, abstract = ([right for is_abstract, right in outcomes if is_abstract == kind] for kind in (False, True))
    return Score(resolutions[0].method, Tally(sum(individual), len(individual)), Tally(sum(abstract), len(abstract)))


def cross_validate(prepared: Sequence[Prepared], folds: int = 5, seed: int = 0, also: Sequence[Prepared] = ()) -> Score:
    """The ranker's score when each document is resolved by one trained without it. `also` is always trained on."""
    import numpy as np

    from dsense.core.copies import text_numbers
    from dsense.training.folds import split
    from dsense.training.pronoun_ranker import examples_of, fit_ranker

    texts = text_numbers([item.document for item in prepared])
    if len(set(texts)) < 2:
        raise DataError("Cross-validation needs two documents or more. Mark each with a `# newdoc id` comment.")
    examples, extra = [examples_of(item) for item in prepared], [examples_of(item) for item in also]
    resolutions = []
    for training, test in split(np.array(texts), folds, seed):
        ranker = fit_ranker(
            [*(examples[number] for number in training), *extra], prepared[0].discourse.lexicon.profile.code
        )
        resolutions += [prepared[number].resolved("ranker", ranker.resolve) for number in test]
    return score(resolutions)


def search_orders(prepared: Sequence[Prepared]) -> list[tuple[tuple[str, ...], Tally]]:
    """Aykaç's search: every order of his seven criteria with its Centering score, best first."""
    total = score([item.resolved("centering", centering.resolve) for item in prepared]).all.n
    right: Counter[tuple[str, ...]] = Counter()
    for counts in parallel.run(_right_by_order, [(item,) for item in prepared], 1, "Trying orders"):
        right.update(counts)
    return [(order, Tally(count, total)) for order, count in right.most_common()]


def _right_by_order(item: Prepared) -> dict[tuple[str, ...], int]:
    gold, discourse = Gold(item), copy(item.discourse)
    # Two orders give the same answers unless they part on two criteria that meet in one utterance.
    met = [{criterion(mention) for mention in utterance.mentions} for utterance in discourse.utterances]
    rivals = [(a, b) for a, b in combinations(AYKAC_ORDER, 2) if any({a, b} <= found for found in met)]
    known: dict[tuple[bool, ...], int] = {}
    right = {}
    for order in permutations(AYKAC_ORDER):
        effect = tuple(order.index(a) < order.index(b) for a, b in rivals)
        if effect not in known:
            discourse.rank = by_case(order)
            resolution = item._replace(discourse=discourse).resolved("centering", centering.resolve)
            known[effect] = sum(is_right for _, is_right in _outcomes(resolution, gold))
        right[order] = known[effect]
    return right
