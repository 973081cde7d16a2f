"""Groups about the words of the arguments. None needs an analysis of the text."""

from functools import cache
from itertools import pairwise

from dsense import lang, senses
from dsense.features.marker import STEM
from dsense.features.pair import Pair
from dsense.lang.connective import lexicon


def neighbours(pair: Pair) -> list[str]:
    """The words at the edges of the arguments."""
    features = []
    for number, words in enumerate(pair.words, 1):
        if words:
            features += [f"neighbours:first{number}={words[0]}", f"neighbours:last{number}={words[-1][:STEM]}"]
    words = pair.words[1]
    if len(words) > 1:
        features += [f"neighbours:second={words[1][:STEM]}", f"neighbours:opening={words[0]} {words[1][:STEM]}"]
    return features


def endings(pair: Pair) -> list[str]:
    """The last letters of each argument: a cheap view of the inflection where the predicate comes last."""
    last = [words[-1] if words else "" for words in pair.words]
    features = [f"endings:end{number}={word[-size:]}" for number, word in enumerate(last, 1) for size in (2, 4)]
    return [*features, f"endings:rhyme={last[0][-2:] == last[1][-2:]}"]


def words(pair: Pair) -> list[str]:
    return [
        f"words:in{number}={stem}"
        for number, found in enumerate(pair.words, 1)
        for stem in dict.fromkeys([word[:STEM] for word in found])
    ]


@cache
def _hints(code: str) -> dict[str, str]:
    """Words and two-word phrases of the lexicon that hint at a sense wherever they stand."""
    return {
        lang.fold(spelling, code): senses.cut(entry.sense, 2)
        for entry, spellings in lexicon(code)
        if entry.kind != "postposition"
        for spelling in spellings
    }


def cues(pair: Pair) -> list[str]:
    """Other connectives and negation words inside the arguments."""
    hints, negations = _hints(pair.lang), pair.profile.negations
    features = []
    for number, found in enumerate(pair.words, 1):
        phrases = [*found, *map(" ".join, pairwise(found))]
        features += [f"cues:hint{number}={hints[phrase]}" for phrase in phrases if phrase in hints]
        if not negations.isdisjoint(found):
            features.append(f"cues:negation{number}=True")
    opening = pair.words[1][:2]
    features += [f"cues:lead={hints[phrase]}" for phrase in (*opening[:1], " ".join(opening)) if phrase in hints]
    return list(dict.fromkeys(features))


def shape(pair: Pair) -> list[str]:
    """Length, shared words, numbers and the punctuation between the arguments."""
    first, second = pair.words
    shared = {word[:STEM] for word in first if len(word) > 3} & {word[:STEM] for word in second}
    features = [f"shape:shared={min(len(shared), 3)}"]
    for number, found in enumerate(pair.words, 1):
        features.append(f"shape:length{number}={_size(len(found))}")
        if any(word[0].isdigit() for word in found):
            features.append(f"shape:number{number}=True")
    if first and second:
        longer = "Arg1" if len(first) > 2 * len(second) else "Arg2" if len(second) > 2 * len(first) else "neither"
        features.append(f"shape:longer={longer}")
        features.append(f"shape:parallel={first[0] == second[0] or first[-1][:3] == second[-1][:3]}")
        repeated = len(set(first) & set(second)) / min(len(set(first)), len(set(second)))
        features.append(f"shape:repeated={'most' if repeated > 0.7 else 'some' if repeated > 0.35 else 'few'}")
    if pair.extent == "whole" and pair.earlier and pair.later:
        around = pair.text[pair.earlier.end - 1 : pair.earlier.end] + pair.gap[:80]
        features.append(f"shape:joint={next((mark for mark in '?:;.!,' if mark in around), 'nothing')}")
        features.append(f"shape:apart={_size(len(pair.gap[:200].split())) if pair.gap.strip() else 'no'}")
        if "?" in pair.text[pair.later.end - 1 : pair.later.end + 1]:
            features.append("shape:question=True")
    return features


def _size(count: int) -> str:
    return "1–3" if count < 4 else "4–7" if count < 8 else "8–15" if count < 16 else "over 15"
