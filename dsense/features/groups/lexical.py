"""Groups about the words of the arguments. None needs an analysis of the text."""

from functools import cache
from itertools import pairwise

from dsense.core import sense_paths
from dsense.features.groups.connective import STEM
from dsense.features.relation_view import RelationView
from dsense.lang.language import Language


def neighbours(relation: RelationView) -> list[str]:
    """The words at the edges of the arguments."""
    features = []
    for number, words in enumerate(relation.words, 1):
        if words:
            features += [f"neighbours:first{number}={words[0]}", f"neighbours:last{number}={words[-1][:STEM]}"]
    words = relation.words[1]
    if len(words) > 1:
        features += [f"neighbours:second={words[1][:STEM]}", f"neighbours:opening={words[0]} {words[1][:STEM]}"]
    return features


def endings(relation: RelationView) -> list[str]:
    """The last letters of each argument: a cheap view of the inflection where the predicate comes last."""
    last = [words[-1] if words else "" for words in relation.words]
    features = [f"endings:end{number}={word[-size:]}" for number, word in enumerate(last, 1) for size in (2, 4)]
    return [*features, f"endings:rhyme={last[0][-2:] == last[1][-2:]}"]


def words(relation: RelationView) -> list[str]:
    return [
        f"words:in{number}={stem}"
        for number, found in enumerate(relation.words, 1)
        for stem in dict.fromkeys([word[:STEM] for word in found])
    ]


@cache
def _hints(language: Language) -> dict[str, str]:
    """Phrases of the lexicon that hint at a sense wherever they stand."""
    return {
        " ".join(pieces[0]): sense_paths.cut(entry.sense, 2)
        for pieces, entries in language.lexicon.phrases.items()
        for entry in entries
        if len(pieces) == 1 and entry.kind != "postposition"
    }


def cues(relation: RelationView) -> list[str]:
    """Other connectives and negation words inside the arguments."""
    hints, negations = _hints(relation.language), relation.profile.negations
    features = []
    for number, found in enumerate(relation.words, 1):
        phrases = [*found, *map(" ".join, pairwise(found))]
        features += [f"cues:hint{number}={hints[phrase]}" for phrase in phrases if phrase in hints]
        if not negations.isdisjoint(found):
            features.append(f"cues:negation{number}=True")
    opening = relation.words[1][:2]
    features += [f"cues:lead={hints[phrase]}" for phrase in (*opening[:1], " ".join(opening)) if phrase in hints]
    return list(dict.fromkeys(features))


def shape(relation: RelationView) -> list[str]:
    """Length, shared words, numbers and the punctuation between the arguments."""
    first, second = relation.words
    shared = {word[:STEM] for word in first if len(word) > 3} & {word[:STEM] for word in second}
    features = [f"shape:shared={min(len(shared), 3)}"]
    for number, found in enumerate(relation.words, 1):
        features.append(f"shape:length{number}={_size(len(found))}")
        if any(word[0].isdigit() for word in found):
            features.append(f"shape:number{number}=True")
    if first and second:
        longer = "Arg1" if len(first) > 2 * len(second) else "Arg2" if len(second) > 2 * len(first) else "neither"
        features.append(f"shape:longer={longer}")
        features.append(f"shape:parallel={first[0] == second[0] or first[-1][:3] == second[-1][:3]}")
        repeated = len(set(first) & set(second)) / min(len(set(first)), len(set(second)))
        features.append(f"shape:repeated={'most' if repeated > 0.7 else 'some' if repeated > 0.35 else 'few'}")
    if relation.extent == "whole" and relation.earlier and relation.later:
        around = relation.text[relation.earlier.end - 1 : relation.earlier.end] + relation.gap[:80]
        features.append(f"shape:joint={next((mark for mark in '?:;.!,' if mark in around), 'nothing')}")
        features.append(f"shape:apart={_size(len(relation.gap[:200].split())) if relation.gap.strip() else 'no'}")
        if "?" in relation.text[relation.later.end - 1 : relation.later.end + 1]:
            features.append("shape:question=True")
    return features


def _size(count: int) -> str:
    return "1–3" if count < 4 else "4–7" if count < 8 else "8–15" if count < 16 else "over 15"


DESCRIPTIONS = {
    "neighbours:first#": "Arg# starts with “{}”",
    "neighbours:last#": "the last word of Arg# is “{}…”",
    "neighbours:second": "the second word of Arg2 is “{}…”",
    "neighbours:opening": "Arg2 opens with “{}…”",
    "endings:end#": "Arg# ends in “-{}”",
    "endings:rhyme": "the arguments end [alike|differently]",
    "words:in#": "Arg# has the word “{}…”",
    "cues:hint#": "Arg# has a word that signals {}",
    "cues:lead": "Arg2 opens with a word that signals {}",
    "cues:negation#": "Arg# has a negation word",
    "shape:shared": "content words shared by the arguments: {}",
    "shape:length#": "Arg# has {} words",
    "shape:number#": "Arg# has a number",
    "shape:longer": "{} is over twice as long as the other argument",
    "shape:parallel": "the arguments [share|do not share] their first or last word",
    "shape:repeated": "{} words of the shorter argument recur in the other",
    "shape:apart": "{} words stand between the arguments",
    "shape:joint": "the punctuation between the arguments is: {}",
    "shape:question": "the later argument is a question",
}
