"""Finds the connectives that a user consistently annotates otherwise than the base model does."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable

FREE = 100.0
"""The variance of the weight of a connective with a habit. A handful of examples then outweigh any stored weights."""
FEWEST = 3
_WINS_PER_LOSS = 3
_SMALLEST_SHARE = 0.25


def is_habit(wins: int, losses: int, uses: int, fewest: int = FEWEST) -> bool:
    """The user's way wins in those of the connective's uses where it is right and the base is wrong."""
    return wins >= max(fewest + _WINS_PER_LOSS * losses, _SMALLEST_SHARE * uses)


def habits(
    answers: Iterable[tuple[str, str, bool]], fewest: Callable[[str, int], int], unjudged: Iterable[str] = ()
) -> list[str]:
    """The connectives whose commonest label is a habit.

    An answer is a connective, its label, and whether the base was right. `fewest` gives the wins that a connective with
    so many uses needs. `unjudged` has the connective of each use that nobody has looked at.
    """
    by_form: dict[str, list[tuple[str, bool]]] = defaultdict(list)
    for form, label, is_right in answers:
        by_form[form].append((label, is_right))
    found, waiting = [], Counter(unjudged)
    for form, uses in by_form.items():
        usual = Counter(label for label, _ in uses).most_common(1)[0][0]
        wins = sum(label == usual and not is_right for label, is_right in uses)
        losses = sum(label != usual and is_right for label, is_right in uses)
        # People correct the errors first, so the uses that they left alone may well be right.
        if wins >= waiting[form] and is_habit(wins, losses, len(uses), fewest(form, len(uses) + waiting[form])):
            found.append(form)
    return found
