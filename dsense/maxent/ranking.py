"""Picks one of several options by the weights of their features."""

from collections.abc import Sequence
from typing import Generic, NamedTuple, TypeVar

from dsense.maxent.weights import Linear

Option = TypeVar("Option")


class Choice(NamedTuple, Generic[Option]):
    options: list[Option]
    rows: list[list[str]]
    """One per option. Left empty where there is nothing to choose between."""


def choose(ranker: Linear, choices: Sequence[Choice[Option]]) -> list[Option | None]:
    """The best option of each choice; None where it has none."""
    scores = ranker.scores([row for choice in choices for row in choice.rows])[:, -1].tolist()
    chosen: list[Option | None] = []
    done = 0
    for options, rows in choices:
        own = scores[done : done + len(rows)]
        done += len(rows)
        chosen.append(options[own.index(max(own)) if own else 0] if options else None)
    return chosen
