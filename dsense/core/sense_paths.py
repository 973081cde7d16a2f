"""Sense paths such as `Comparison.Concession.Arg2-as-denier`: one spelling, and cutting to a level."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

CLASSES = ("Temporal", "Contingency", "Comparison", "Expansion")
LEVELS = (1, 2, 3)

_PDTB3 = {
    "Temporal.Synchronous": "",
    "Temporal.Asynchronous": "Precedence Succession",
    "Contingency.Cause": "Reason Result NegResult",
    "Contingency.Cause+Belief": "Reason+Belief Result+Belief",
    "Contingency.Cause+SpeechAct": "Reason+SpeechAct Result+SpeechAct",
    "Contingency.Condition": "Arg1-as-cond Arg2-as-cond",
    "Contingency.Condition+SpeechAct": "",
    "Contingency.Negative-condition": "Arg1-as-negcond Arg2-as-negcond",
    "Contingency.Negative-condition+SpeechAct": "",
    "Contingency.Purpose": "Arg1-as-goal Arg2-as-goal",
    "Comparison.Concession": "Arg1-as-denier Arg2-as-denier",
    "Comparison.Concession+SpeechAct": "Arg2-as-denier+SpeechAct",
    "Comparison.Contrast": "",
    "Comparison.Similarity": "",
    "Expansion.Conjunction": "",
    "Expansion.Disjunction": "",
    "Expansion.Equivalence": "",
    "Expansion.Exception": "Arg1-as-excpt Arg2-as-excpt",
    "Expansion.Instantiation": "Arg1-as-instance Arg2-as-instance",
    "Expansion.Level-of-detail": "Arg1-as-detail Arg2-as-detail",
    "Expansion.Manner": "Arg1-as-manner Arg2-as-manner",
    "Expansion.Substitution": "Arg1-as-subst Arg2-as-subst",
    "Hypophora": "",
}
# PDTB-2's names, which TDB 1.1 uses, and the Turkish Discourse Bank's own additions.
_TDB = {
    "Contingency.Pragmatic-cause": "Justification",
    "Contingency.Pragmatic-condition": "Relevance Implicit-assertion",
    "Contingency.Condition": "Hypothetical General Unreal-present Unreal-past Factual-present Factual-past",
    "Comparison.Contrast": "Juxtaposition Opposition",
    "Comparison.Pragmatic-contrast": "",
    "Comparison.Concession": "Expectation Contra-expectation",
    "Comparison.Pragmatic-concession": "",
    "Comparison.Degree": "",
    "Expansion.Restatement": "Specification Equivalence Generalization",
    "Expansion.Alternative": "Conjunctive Disjunctive Chosen-alternative",
    "Expansion.List": "",
    "Expansion.Correction": "",
}
KNOWN = frozenset(CLASSES).union(
    path
    for inventory in (_PDTB3, _TDB)
    for parent, children in inventory.items()
    for path in (parent, *(f"{parent}.{child}" for child in children.split()))
)
_SPELLING = {name.lower(): name for path in KNOWN for name in path.split(".")} | {
    "q/a": "Hypophora",
    "q\\a": "Hypophora",
    "arg1-as-condition": "Arg1-as-cond",
    "arg2-as-condition": "Arg2-as-cond",
    "synchrony": "Synchronous",
}
_NO_SENSE = {"entrel", "norel", "none", "null", "undecided"}
_PLACEHOLDER = re.compile(r"[\W_]*|#\w.*|<?n[./]?a\.?>?|nan|todo|tbd", re.IGNORECASE)


def is_placeholder(label: str) -> bool:
    """Whether it is what people and spreadsheets leave where a label is missing: `?`, `NA`, `#N/A`."""
    return bool(_PLACEHOLDER.fullmatch(label.strip()))


@lru_cache(maxsize=4096)
def parse(label: str) -> tuple[str, ...]:
    """The distinct senses in a label, which joins them with `;` and their levels with `.` or `:`."""
    paths = (
        ".".join(filter(None, map(_name, re.split(r"[.:]", re.sub(r"\s\([^()]*\)\s*$", "", sense)))))
        for sense in unicodedata.normalize("NFC", label).split(";")
        if sense.strip().lower() not in _NO_SENSE and not is_placeholder(sense)
    )
    return tuple(dict.fromkeys(filter(None, paths)))


def _name(written: str) -> str:
    # A Turkish spreadsheet upper-cases i to İ and lower-cases I to ı, in English names too.
    key = re.sub(r"[\s_]+", "-", "+".join(map(str.strip, written.split("+")))).replace("İ", "i").lower()
    return _SPELLING.get(key.replace("ı", "i")) or key.capitalize()


@lru_cache(maxsize=4096)
def cut(sense: str, level: int | None) -> str:
    """The sense down to `level`, or whole for None. Level 2 ignores +Belief and +SpeechAct."""
    names = sense.split(".")[:level]
    if level == 2:
        names[1:] = [name.partition("+")[0] for name in names[1:]]
    return ".".join(names)


def is_correct(predicted: str, golds: Iterable[str], level: int | None) -> bool:
    """The one rule for a right answer: at `level` it matches any gold sense, as far as that sense goes.

    A prediction that stops short of the gold sense is wrong. With no level, labels must be equal.
    """
    if level is None:
        return predicted in golds
    answer = cut(predicted, level)
    return any(gold in (answer, cut(answer, gold.count(".") + 1)) for gold in (cut(it, level) for it in golds))
