"""Turns a chain of suffix tags into Universal Dependencies features, in the conventions of the IMST treebank."""

_CASES = {"Nom", "Acc", "Dat", "Loc", "Abl", "Gen", "Ins", "Equ"}
_CONVERBS = {"While", "AsIf", "WithoutDoing", "AsLongAs", "AfterDoing", "ByDoing", "When", "Until", "Since"}
_VERBAL_NOUNS = ("Inf", "Vnoun", "Manner")
_MOODS = {"Able": "Pot", "Cond": "Cnd", "Desr": "Des", "Neces": "Nec", "Imp": "Imp", "Opt": "Opt", "Assert": "Gen"}
_VOICES = {"Caus": "Cau", "Pass": "Pass"}
_NUMBERS = {"sg": "Sing", "pl": "Plur"}
_PERSONS = [person + number for person in "123" for number in _NUMBERS]
_SETS: dict[str, dict[str, str]] = {
    **{case: {"Case": case} for case in _CASES},
    **{tag: {"VerbForm": "Conv"} for tag in _CONVERBS},
    **{tag: {"VerbForm": "Vnoun"} for tag in _VERBAL_NOUNS},
    **{f"A{who}": {"Person": who[0], "Number": _NUMBERS[who[1:]]} for who in _PERSONS},
    **{f"P{who}": {"Person[psor]": who[0], "Number[psor]": _NUMBERS[who[1:]]} for who in _PERSONS},
    **{kind: {"PronType": kind} for kind in ("Prs", "Dem", "Ind", "Int", "Rcp")},
    **{kind: {"NumType": kind} for kind in ("Card", "Ord", "Dist")},
    "Reflex": {"PronType": "Prs", "Reflex": "Yes"},
    "Pl": {"Number": "Plur"},
    "Neg": {"Polarity": "Neg"},
    "Prog": {"Aspect": "Prog"},
    "Aor": {"Aspect": "Hab"},
    "Hastily": {"Aspect": "Rapid"},
    "Fut": {"Tense": "Fut"},
    "Part": {"VerbForm": "Part"},
    "PresPart": {"VerbForm": "Part"},
    "PastPart": {"VerbForm": "Part", "Tense": "Past"},
    "FutPart": {"VerbForm": "Part", "Tense": "Fut"},
}
_PREDICATE = {"Aspect": "Perf", "Tense": "Pres", "VerbForm": "Fin"}
_NOMINAL = {"Case": "Nom", "Number": "Sing", "Person": "3"}
_POSSESSORS = {f"P{who}" for who in _PERSONS}
_DECLENSION = {"Pl", *_CASES, *_POSSESSORS, *_VERBAL_NOUNS}
_ON_NOMINATIVE = {"Cop", "With", "Without", "Ness", "Rel"}
"""IMST splits these suffixes off, and gives the nominative to what they stand on."""


def features(upos: str, tags: list[str]) -> dict[str, str]:
    """The features of a word, sorted by name."""
    feats = {**_PREDICATE, "Polarity": "Pos"} if upos in ("VERB", "AUX") else {}
    if upos in ("NOUN", "PROPN", "PRON") or not _DECLENSION.isdisjoint(tags):
        feats |= _NOMINAL
    elif upos == "ADJ" and not _ON_NOMINATIVE.isdisjoint(tags):
        feats["Case"] = "Nom"
    for tag in tags:
        if tag == "Cop":
            feats = {"Polarity": "Pos"} | feats | _PREDICATE
        elif tag in ("Past", "Narr"):
            _move_back(feats, reported=tag == "Narr")
        elif tag == "A3sg" and "Pl" in tags:
            feats["Person"] = "3"
        elif tag in _SETS:
            feats |= _SETS[tag]
    if "VerbForm" in feats:
        feats["Mood"] = "".join(sorted(map(_MOODS.__getitem__, _MOODS.keys() & tags))) or "Ind"
        if voices := _VOICES.keys() & tags:
            feats["Voice"] = "".join(sorted(map(_VOICES.__getitem__, voices)))
    return dict(sorted(feats.items()))


def _move_back(feats: dict[str, str], *, reported: bool) -> None:
    """Apply -DI or -mIş: a past becomes a pluperfect, and a future a prospective past."""
    if feats["Tense"] == "Fut":
        feats["Aspect"] = "Prosp"
    feats["Tense"] = "Pqp" if feats["Tense"] == "Past" else "Past"
    feats.pop("Evident", None)
    if reported:
        feats["Evident"] = "Nfh"
