"""The thesis's attributes as a user has annotated them, in any of their spellings."""

from collections.abc import Mapping

from dsense.features.groups.thesis import NAMES, NONE, Attributes, with_comparisons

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


def attribute_name(column: str) -> str | None:
    """The attribute that a column or XML attribute holds, however it is spelt."""
    return _NAME_OF.get(_key(column))


def attributes_in(columns: Mapping[str, object]) -> Attributes:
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
    return dict.fromkeys(NAMES, NONE) | with_comparisons(dict(given))
