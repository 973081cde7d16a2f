"""Reads a string of suffixes by vowel harmony and the order in suffixes.txt."""

from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from dsense.lang.tr.letters import plain

VOWELS = "aeıioöuü"
SOFTENED = "S"
_HIGH = dict(zip(VOWELS, "ıiıiuüuü", strict=True))
_LOW = dict(zip("ıiuü", "aeae", strict=True))
_SOUNDS = dict.fromkeys(VOWELS, "V") | dict.fromkeys("çfhkpsşt", "H") | {"l": "L", "r": "R"}


class Place(NamedTuple):
    """A point inside a word: what may follow, and the sounds that it must agree with."""

    state: str
    harmony: str
    """The high vowel that would come next."""
    sound: str
    """The class of the last sound, as suffixes.txt names them."""
    typed_plain: bool = False


def harmony(letters: str) -> str:
    for letter in reversed(letters):
        if letter in _HIGH:
            return _HIGH[letter]
    return "i"


def low_vowel(letters: str) -> str:
    """The a or e that would follow."""
    return _LOW[harmony(letters)]


def last_sound(letters: str) -> str:
    return _SOUNDS.get(letters[-1], "C")


@cache
def _grammar() -> dict[str, list[tuple[str, str, str, str]]]:
    rules: dict[str, list[tuple[str, str, str, str]]] = {"End": []}
    for line in (Path(__file__).parent / "suffixes.txt").read_text("utf-8").splitlines():
        if line and not line.startswith("#"):
            state, suffix, tags, following, *sounds = line.split()
            rule = (suffix.strip("-"), "" if tags == "-" else f"+{tags}", following, "".join(sounds))
            rules.setdefault(state, []).append(rule)
    return rules


@cache
def _spell(suffix: str, high: str, sound: str, typed_plain: bool) -> tuple[str, str, str]:
    """The suffix's letters after the given sounds, and the harmony and sound that it leaves."""
    if suffix[0] == "(":
        suffix = suffix[1] * ((suffix[1] == "I") != (sound == "V")) + suffix[3:]
    letters = ""
    for symbol in suffix:
        voiceless = sound == "H"
        letter = {"A": _LOW[high], "I": high, "D": "dt"[voiceless], "C": "cç"[voiceless]}.get(symbol, symbol)
        letters += letter
        high, sound = _HIGH.get(letter, high), last_sound(letter)
    return plain(letters) if typed_plain else letters, high, SOFTENED if letters[-1] == "ğ" else sound


@cache
def _rules(state: str, sound: str) -> list[tuple[str, str, str]]:
    """The (suffix, tags, next state) that can come next, skipping empty steps. An empty suffix ends the word."""
    found = [("", "", "End")] if state == "End" else []
    for suffix, tags, following, sounds in _grammar()[state]:
        if not suffix:
            found += [(later, tags + more, last) for later, more, last in _rules(following, sound)]
        elif not sounds or sound in sounds:
            found.append((suffix, tags, following))
    return found


class Junction:
    """The suffixes that can follow a `Place`, spelt out. `junction` makes one per place, so it is a fast cache key."""

    def __init__(self, place: Place) -> None:
        self.steps: dict[str, list[tuple[str, str, tuple[str, str, str, bool]]]] = {}
        """By first letter: the suffix, its tags, and the place that it leads to."""
        state, high, sound, typed_plain = place
        for suffix, tags, following in _rules(state, sound):
            letters, next_high, next_sound = _spell(suffix, high, sound, typed_plain) if suffix else ("", "", "")
            if sound != SOFTENED or letters[:1] in _HIGH:
                step = (letters, tags, (following, next_high, next_sound, typed_plain))
                self.steps.setdefault(letters[:1], []).append(step)

    def chains(self, rest: str) -> tuple[str, ...]:
        """Every chain of tags, such as `+Neg+Past+A3sg`, that spells `rest` from here to the end of a word."""
        found: tuple[str, ...] = ()
        for letters, tags, following in self.steps.get(rest[:1], ()):
            if not rest:
                found += (tags,)
            elif rest.startswith(letters):
                for chain in _remembered_chains(junction(following), rest[len(letters) :]):
                    found += (tags + chain,)
        return found


_remembered_chains = lru_cache(maxsize=1 << 16)(Junction.chains)


@cache
def junction(place: tuple[str, str, str, bool]) -> Junction:
    return Junction(Place(*place))
