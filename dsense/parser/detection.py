"""Tells which candidates link two clauses, and which modifiers and particles belong to them."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from dsense.core.document import RelationType
from dsense.maxent.ranking import Choice, choose
from dsense.maxent.weights import Floats, Linear
from dsense.parser.candidates import LONGEST_MODIFIER, Candidate
from dsense.parser.tokens import (
    PLAIN,
    PUNCTUATION,
    TokenTable,
)
from dsense.parser.usage_features import (
    exact_context,
    kind_of,
    usage_features,
)

NO_USE = "none"
THRESHOLD = 0.5
"""For a kind of connective that has no threshold of its own in the model."""


class FoundConnective(NamedTuple):
    """A connective in the text."""

    core: Candidate
    positions: tuple[int, ...]
    """The core with its modifier and particle."""
    type: RelationType
    confidence: float = 1.0


def extents(words: TokenTable, core: Candidate) -> Choice[tuple[int, ...]]:
    """The core alone, and with the words before and after it that may modify it."""
    first, last = core.positions[0], core.positions[-1]
    opening, closing = words.limits(words.sentence(first))
    clause_codes, folded, tags, form, kind = words.clause_codes, words.folded, words.tags, core.form, core.kind
    lefts = [(first, [f"{form}|bare", f"{kind}|bare", f"bare={bool(core.measure)}"])]
    for start in range(first - 1, max(opening, first - LONGEST_MODIFIER) - 1, -1):
        if clause_codes[start] != PLAIN:
            break
        outer = clause_codes[start - 1] if start > opening else "^"
        facts = [
            f"size={first - start}",
            f"first={folded[start]}",
            f"near={folded[first - 1]}",
            f"near tag={tags[first - 1]}",
        ]
        facts += [f"first tag={tags[start]}", f"outer={outer}", f"outer tag={tags[start - 1]}"]
        facts.insert(0, f"measure={first - start == core.measure}")
        lefts.append((start, [f"{form}|{it}" for it in facts] + facts[:3]))
    rights: list[tuple[int, list[str]]] = [(last, [])]
    if last < closing and clause_codes[last + 1] not in PUNCTUATION:
        particle = folded[last + 1] in words.language.profile.focus_particles
        facts = [
            "next",
            f"next={folded[last + 1]}",
            f"particle={particle}",
            f"echo={folded[last][:3] == folded[last + 1][:3]}",
        ]
        rights.append((last + 1, [*facts, f"{kind}|{facts[2]}", f"{form}|{facts[1]}"]))
    return Choice(
        [(*range(start, first), *core.positions, *range(last + 1, end + 1)) for start, _ in lefts for end, _ in rights],
        [left + right for _, left in lefts for _, right in rights],
    )


def log_odds(shares: Floats) -> Floats:
    return np.log((shares + 1e-9) / (1 - shares + 1e-9))


def calibrated(shares: Floats, calibration: Sequence[float]) -> Floats:
    slope, intercept = calibration
    return np.asarray(1 / (1 + np.exp(-slope * log_odds(shares) - intercept)))


def detect(
    words: TokenTable,
    candidates: Sequence[Candidate],
    usage: Linear,
    extent: Linear,
    thresholds: Mapping[str, float],
    calibration: Sequence[float],
) -> list[FoundConnective]:
    """The candidates in discourse use, in text order. Where two overlap, the longer one stays."""
    shares = usage.probabilities([[*usage_features(words, it), exact_context(words, it)] for it in candidates])
    if NO_USE in usage.classes:
        shares[:, usage.classes.index(NO_USE)] = 0
    confidences = calibrated(shares.sum(1), calibration).round(4).tolist()
    used = [
        FoundConnective(core, core.positions, "AltLex" if usage.classes[best] == "AltLex" else "Explicit", confidence)
        for core, confidence, best in zip(candidates, confidences, shares.argmax(1).tolist(), strict=True)
        if confidence >= thresholds.get(kind_of(words, core), THRESHOLD)
    ]
    chosen = choose(extent, [extents(words, it.core) for it in used])
    connectives = [it._replace(positions=found or it.positions) for it, found in zip(used, chosen, strict=True)]
    taken: set[int] = set()
    kept = []
    for connective in sorted(connectives, key=lambda it: -len(it.positions)):
        if taken.isdisjoint(connective.positions):
            taken.update(connective.positions)
            kept.append(connective)
    return sorted(kept, key=lambda it: it.positions)
