"""Lists the ways to read one word as a stem and suffixes."""

import re
import struct
from collections.abc import Iterator, Mapping
from functools import cached_property, lru_cache
from itertools import product
from typing import NamedTuple

from dsense.lang.tr.inflection import features
from dsense.lang.tr.letters import lower, plain
from dsense.lang.tr.suffixes import VOWELS, Place, chains, harmony, last_sound, low_vowel
from dsense.lang.tr.templates import code

LONGEST_WORD = 60
STEM_CODES = ("lemma", "count", "tail2", "tail3", "length")
ENDING_CODES = ("xpos", "upos", "tag", "case", "psor", "verbform", "last", "first", "person", "voice", "depth")
WORD_CODES = ("word", "shape", "end2", "end3")
_ROOT_TAGS = {"PROPN": "Prop", "PUNCT": "Punc"}
_FUNCTION_UPOS = {"ADP", "AUX", "CCONJ", "SCONJ", "DET", "PRON"}
_UNMARKED = str.maketrans("âîû", "aiu", "\u0307\ufeff\u00ad\u200b")
_ROMAN = re.compile(r"[IVX]{2,}\.?|[IVX]\.")


class Ending(NamedTuple):
    upos: str
    feats: Mapping[str, str]
    xpos: str
    codes: bytes


class Stem(NamedTuple):
    lemma: str
    upos: str
    tags: str
    """What the stem means before any suffix, such as `+Prs+A1sg+Dat` for bana."""
    place: Place
    codes: bytes


Reading = tuple[str, Ending, bytes]
"""Lemma, ending, and the codes of stem and ending."""


def spelling(form: str) -> str:
    """The letters that stems and suffixes are matched against."""
    return lower(form).translate(_UNMARKED)


@lru_cache(maxsize=1 << 14)
def _ending(upos: str, chain: str) -> Ending:
    tags = chain.split("+")[1:]
    if "With" in tags[-1:] or "Without" in tags[-1:]:
        upos = "ADJ"
    feats = features(upos, tags)
    xpos = _ROOT_TAGS.get(upos, upos.title()) + chain
    case, psor, form = feats.get("Case", ""), feats.get("Person[psor]", ""), feats.get("VerbForm", "")
    if "Rel" in tags[-1:]:
        case = "Rel"
    if form == "Fin" and ("Cond" in tags or "Desr" in tags):
        form = "Cnd"
    person = feats.get("Person", "") + feats.get("Number", "")
    inflections = [tag for tag in tags if tag not in ("Caus", "Pass", "Able", "Neg", "A3sg")] or [""]
    names = (upos + "+".join(inflections), upos, upos + form + case + "P" * bool(psor), case, psor, form)
    others = (inflections[-1], inflections[0], person, feats.get("Voice", ""))
    return Ending(upos, feats, xpos, struct.pack("11I", *map(code, names + others), len(tags)))


@lru_cache(maxsize=1 << 16)
def _endings(upos: str, tags: str, place: Place, rest: str) -> list[Ending]:
    return [_ending(upos, tags + chain) for chain in chains(place, rest)]


def _stem_codes(lemma: str, count: int) -> bytes:
    """`count` is 0 for a guess, else it grows with the logarithm of the stem's frequency."""
    tails = (0, 0) if count else (code(lemma[-2:]), code(lemma[-3:]))
    return struct.pack("5I", code(lemma), count, *tails, min(len(lemma), 9))


def _bare(lemma: str, upos: str, tags: str = "") -> Reading:
    ending = _ending(upos, tags)
    return lemma, ending, _stem_codes(lemma, 0) + ending.codes


def word_codes(form: str, letters: str) -> bytes:
    shape = form[:1].isupper() + (form.isupper() and len(form) > 1) + 3 * ("'" in letters)
    return struct.pack("4I", code(letters), shape, code(letters[-2:]), code(letters[-3:]))


class Stems:
    """Known stems by spelling. A value is `lemma upos tags state harmony sound count`, several being joined by `|`."""

    def __init__(self, entries: Mapping[str, str]) -> None:
        self.entries = entries
        self._unpacked: tuple[dict[str, list[Stem]], dict[str, list[Stem]]] = ({}, {})

    @cached_property
    def _plain_entries(self) -> Mapping[str, str]:
        spellings = "\n".join(self.entries)
        for letter in "çğıöşü":
            spellings = spellings.replace(letter, plain(letter))
        merged: dict[str, str] = {}
        for letters, entry in zip(spellings.split("\n"), self.entries.values(), strict=True):
            merged[letters] = f"{merged[letters]}|{entry}" if letters in merged else entry
        return merged

    def _unpack(self, letters: str, entry: str, typed_plain: bool) -> list[Stem]:
        stems = self._unpacked[typed_plain][letters] = []
        for row in entry.split("|"):
            lemma, upos, tags, state, high, sound, count = row.split(" ")
            stems.append(
                Stem(lemma, upos, tags, Place(state, high, sound, typed_plain), _stem_codes(lemma, int(count)))
            )
        return stems

    def known(self, letters: str, *, named: bool = False, typed_plain: bool = False) -> list[Reading]:
        """The readings over known stems, longest stem first. Names count only if `named`."""
        entries, unpacked = self._plain_entries if typed_plain else self.entries, self._unpacked[typed_plain]
        found = []
        for cut in range(len(letters), 0, -1):
            start = letters[:cut]
            if start in entries:
                rest = letters[cut:]
                for lemma, upos, tags, place, codes in unpacked.get(start) or self._unpack(
                    start, entries[start], typed_plain
                ):
                    if named or upos != "PROPN":
                        for ending in _endings(upos, tags, place, rest):
                            found.append((lemma, ending, codes + ending.codes))
        return found

    def readings(self, form: str, letters: str) -> list[Reading]:
        """At least one reading of any token. `letters` is its `spelling`."""
        if len(letters) > LONGEST_WORD:
            return [_bare(form, "X")]
        if not letters.isalpha():
            return self._irregular(form, letters)
        named = form[0].isupper()
        found = self.known(letters, named=named)
        typed_plain = form.isascii()
        if not found and typed_plain:
            found = self.known(plain(letters), named=named, typed_plain=True)
        if not found:
            if _ROMAN.fullmatch(form):
                return [_bare(form, "NUM", "+Card")]
            found = list(_guesses(letters, typed_plain and not named))
        if named and not any(ending.upos in _FUNCTION_UPOS or ending.xpos == "Prop" for _, ending, _ in found):
            found.append(_bare(form, "PROPN"))
        return found

    def _irregular(self, form: str, letters: str) -> list[Reading]:
        """Punctuation, numbers, abbreviations, and words with an apostrophe or a hyphen."""
        if not any(map(str.isalnum, letters)):
            return [_bare(form, "SYM" if letters in ("%", "$", "€", "₺", "£", "+", "=", "&") else "PUNCT")]
        base, _, rest = letters.rpartition("'")
        if not base:
            base, rest = letters, ""
        name = form[: max(map(form.rfind, "'’‘ʼ`´"))] if rest else form
        tags = ""
        if base[0].isdigit() or _ROMAN.fullmatch(name):
            upos, tags = "NUM", "+Ord" if base.endswith(".") else "+Card"
        elif form[0].isupper():
            upos = "PROPN"
        else:
            upos, name = "NOUN", base
            if joined := self.known(letters.rpartition("-")[2].replace("'", "")):
                return [(letters[: letters.rfind("-") + 1] + lemma, ending, codes) for lemma, ending, codes in joined]
        # Numbers, abbreviations and foreign names take their suffixes as they are said, not as they are spelt.
        sounds = [(harmony(base), last_sound(base)), *product("ıiuü", "CHV")]
        for typed_plain, (high, sound) in product((False, True), sounds):
            if endings := _endings(upos, tags, Place("Name", high, sound, typed_plain), rest):
                return [(name, ending, _stem_codes(base, 0) + ending.codes) for ending in endings]
        return [_bare(name, upos, tags)]


def _guesses(letters: str, typed_plain: bool) -> Iterator[Reading]:
    """Readings of an unknown word, over every stem that leaves well-formed suffixes."""
    yield from (_bare(letters, upos) for upos in ("NOUN", "ADJ", "ADV"))
    for cut in range(len(letters) - 1, 2, -1):
        stem, rest = letters[:cut], letters[cut:]
        high, sound = harmony(stem), last_sound(stem)
        noun = stem[:-1] + "k" if stem[-1] == "ğ" and rest[0] in VOWELS else stem
        options = [(noun, "NOUN", "Noun"), (stem, "VERB", "Verb")]
        if rest.startswith("yor", 1) and stem[-1] == "l" and stem[-2] not in VOWELS:
            options = [(stem + low_vowel(stem), "VERB", "Clipped")]
        elif stem.endswith(("lı", "li", "lu", "lü", "sız", "siz", "suz", "süz", "sal", "sel")):
            options[1] = (stem, "ADJ", "Noun")
        for lemma, upos, state in options:
            if endings := _endings(upos, "", Place(state, high, sound, typed_plain), rest):
                codes = _stem_codes(lemma, 0)
                yield from ((lemma, ending, codes + ending.codes) for ending in endings)
