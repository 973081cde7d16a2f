"""The attributes of Çetin's section 3.2, derived from the text or read from a user's annotations."""

from collections.abc import Collection, Mapping

from dsense.features.pair import Pair
from dsense.features.suspension import restored

Attributes = dict[str, str]

BY_GROUP = {
    "centering": ("trans",),
    "tam": (
        *("Tense1", "Tense2", "SameTense"),
        *("Aspect1", "Aspect2", "SameAspect"),
        *("Modality1", "Modality2", "SameModality"),
    ),
    "predicate": ("Pred1", "Pred2", "SamePred"),
    "person": ("Person1", "Person2", "SameSubject"),
    "polarity": ("Polarity1", "Polarity2", "SamePolarity"),
    "suspension": ("SuspendedAffixation",),
}
NAMES = (*(name for names in BY_GROUP.values() for name in names), "TensedClause")
NONE = "None"

_FIELDS = {
    "Pred": "predicate",
    "Tense": "tense",
    "Aspect": "aspect",
    "Modality": "modality",
    "Person": "person",
    "Polarity": "polarity",
}
_TRUTH = {"True": "yes 1 1.0 doğru evet", "False": "no 0 0.0 yanliş yanlış hayir hayır"}
_SPELLINGS: dict[str, dict[str, str]] = {
    "trans": {"Continue": "cont", "Retain": "ret", "Smooth-Shift": "sshift", "Rough-Shift": "rshift"},
    "Pred": {"Verbal": "verb", "Nominal": "noun nom"},
    "Tense": {"Past": "", "Present": "pres", "Future": "fut"},
    "Aspect": {"Perfective": "perf", "Progressive": "prog", "Habitual": "hab"},
    "Modality": {"Ability": "ablitative abilitative", "Necessity": "necessitative"},
    "Person": {f"{n}sg": f"{n}sing" for n in "123"} | {f"{n}pl": f"{n}plu {n}plur" for n in "123"},
    "Polarity": {"Positive": "pos", "Negative": "neg"},
}


def _key(written: object) -> str:
    return "".join(str(written).replace("İ", "i").lower().replace("-", " ").replace("_", " ").split())


_NAME_OF = {_key(name): name for name in NAMES} | {"sameperson": "SameSubject", "transition": "trans"}
_VALUES = {
    name: {
        _key(spelling): value
        for value, others in _SPELLINGS.get(name.rstrip("12"), _TRUTH).items()
        for spelling in (value, *others.split())
    }
    | dict.fromkeys(["", "none", "nan", "null", "n/a", "na"], NONE)
    for name in NAMES
}


def derive(pair: Pair, names: Collection[str] = NAMES) -> Attributes:
    """Every attribute; `trans` and `SameSubject`, which need syntax, only if among `names`."""
    first, second = pair.morphologies
    borrowed = restored(pair)
    first = borrowed or first
    found = {"SuspendedAffixation": str(borrowed is not None)}
    for name, field in _FIELDS.items():
        found[name + "1"] = getattr(first, field, None) or NONE
        found[name + "2"] = getattr(second, field, None) or NONE
    found.update(pair.profile.fixed_polarities.get(pair.connective.form, {}))
    tensed = first is not None and second is not None and first.form == second.form == "Fin"
    found["TensedClause"] = str(tensed and not pair.subordinate)
    if "trans" in names or "SameSubject" in names:
        link = pair.link
        found["trans"] = link.transition if link else NONE
        found["SameSubject"] = str(link.same_subject) if link else NONE
    return _with_comparisons(found)


def _with_comparisons(found: Attributes) -> Attributes:
    for name in ("Pred", "Tense", "Aspect", "Modality", "Polarity"):
        first, second = found.get(name + "1", NONE), found.get(name + "2", NONE)
        if found.get("Same" + name, NONE) == NONE:
            found["Same" + name] = NONE if first == second == NONE else str(first == second)
    return found


def attribute_name(column: str) -> str | None:
    """The attribute that a column or XML attribute holds, however it is spelt."""
    return _NAME_OF.get(_key(column))


def annotated(columns: Mapping[str, object]) -> Attributes:
    """The attributes that the user gave a value, in our vocabulary. Raises ValueError for an unknown value."""
    found = {}
    for column, written in columns.items():
        if name := attribute_name(column):
            value = _VALUES[name].get(_key(written))
            if value is None:
                allowed = ", ".join(dict.fromkeys(_VALUES[name].values()))
                raise ValueError(f"{column} is {written!r}, which is not one of {allowed}")
            if value != NONE:
                found[name] = value
    return found


def completed(given: Attributes) -> Attributes:
    """Annotated attributes with the rest filled in as Çetin does: `Same…` computed, others None."""
    return dict.fromkeys(NAMES, NONE) | _with_comparisons(dict(given))
