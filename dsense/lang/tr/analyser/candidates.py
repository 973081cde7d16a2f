"""Lists the ways to read one word as a stem and suffixes."""

import re
from collections.abc import Mapping
from functools import cache, cached_property, lru_cache
from itertools import product
from struct import Struct
from typing import NamedTuple
from zlib import crc32

from dsense.lang.tr.analyser.suffixes import VOWELS, Place, harmony, junction, last_sound, low_vowel
from dsense.lang.tr.analyser.ud_features import features
from dsense.lang.tr.letters import lower, plain
from dsense.maxent.hashing import code

LONGEST_WORD = 60
STEM_CODES = ("lemma", "count", "kind", "tail2", "tail3", "length")
ENDING_CODES = ("xpos", "upos", "tag", "case", "psor", "verbform", "last", "first", "person", "voice", "depth")
WORD_CODES = ("word", "shape", "end2", "end3")
_pack_stem, _pack_ending, _pack_word = (Struct(f"{len(n)}I").pack for n in (STEM_CODES, ENDING_CODES, WORD_CODES))
_ROOT_TAGS = {"PROPN": "Prop", "PUNCT": "Punc"}
_FUNCTION_UPOS = {"ADP", "AUX", "CCONJ", "SCONJ", "DET", "PRON"}
_UNTELLING_TAGS = {"Caus", "Pass", "Able", "Neg", "A3sg", "Nom", "With", "Without", "Ness"}
_RARE_TAGS = {"P1sg", "P2sg", "Opt", "Imp", "Equ", "Since", "Manner"}
_DERIVATIONS = {
    "+With": ("lı", "li", "lu", "lü"),
    "+Without": ("sız", "siz", "suz", "süz"),
    "+Ness": ("lık", "lik", "luk", "lük"),
}
_ADJECTIVE_ENDS = (*_DERIVATIONS["+With"], *_DERIVATIONS["+Without"], "sal", "sel")
_VERB_ENDS = {*(consonant + vowel for consonant in "lds" for vowel in "ae"), "ır", "ir", "ur", "ür"}
_VERB_ENDS |= {vowel + consonant for vowel in "ae" for consonant in "şntr"}
_VERB_ENDS |= {vowel + consonant for vowel in "ıiuü" for consonant in "lnşt"}
_HARDENED = {"ğ": "k", "b": "p", "c": "ç", "d": "t"}
_UNMARKED = str.maketrans("âîû", "aiu", "\u0307\ufeff\u00ad\u200b")
_is_simple = re.compile("[A-HJ-ZÇĞÖŞÜa-zçğıöşü][a-zçğıöşü]*").fullmatch
_is_roman = re.compile(r"[IVX]{2,}\.?|[IVX]\.").fullmatch
_can_end_stem = re.compile("[aeıioöuü](?:[^aeıioöuü]|[lnrsyşfk][çfkmpst]|[nr][dgsz]|zm|lm)?$").search


class Ending(NamedTuple):
    upos: str
    feats: Mapping[str, str]
    xpos: str
    codes: bytes
    is_rare: bool
    """The suffixes are so uncommon that the word may well be an unknown stem that happens to end like them."""


Reading = tuple[str, bytes, Ending]
"""The lemma, the stem's `STEM_CODES` packed as bytes, and the ending."""


def spelling(form: str) -> str:
    """The letters that stems and suffixes are matched against."""
    return form.lower() if _is_simple(form) else lower(form).translate(_UNMARKED)


def derivation(adjective: str) -> tuple[str, str]:
    """Split off -lI, -sIz or -lIk: `tuzlu` gives `tuz` and `+With`. Any other word comes back whole, with no tag."""
    for tag, ends in _DERIVATIONS.items():
        if adjective.endswith(ends) and len(adjective) > len(ends[0]) + 1:
            return adjective[: -len(ends[0])], tag
    return adjective, ""


def word_codes(form: str, letters: str) -> bytes:
    shape = 3 * ("'" in letters) + (form[:1].isupper() and 1 + form[1:].isupper())
    return _pack_word(code(letters), shape, _short_code(letters[-2:]), _short_code(letters[-3:]))


_short_code = lru_cache(maxsize=1 << 14)(code)


@lru_cache(maxsize=1 << 14)
def _ending(upos: str, chain: str) -> Ending:
    tags = chain.split("+")[1:]
    if chain.endswith(("With", "Without")):
        upos = "ADJ"
    feats = features(upos, tags)
    case = "Rel" if chain.endswith("Rel") else feats.get("Case", "")
    # An undeclined adjective acts the same whether or not it is given the nominative.
    if "Nom" in tags or ((upos, case) == ("ADJ", "Nom") and "Person[psor]" not in feats and "Pl" not in tags):
        case = ""
    psor, form = feats.get("Person[psor]", ""), feats.get("VerbForm", "")
    if "Cond" in tags or "Desr" in tags:
        form = "Cnd"
    telling = [tag for tag in tags if tag not in _UNTELLING_TAGS] or [""]
    names = (upos + "+".join(telling), upos, upos + form + case + "P" * bool(psor), case, psor, form)
    others = (telling[-1], telling[0], feats.get("Person", "") + feats.get("Number", ""), feats.get("Voice", ""))
    codes = _pack_ending(*map(_short_code, names + others), len(tags))
    is_rare = len(telling) < 3 and telling[0] in _RARE_TAGS
    return Ending(upos, feats, _ROOT_TAGS.get(upos, upos.title()) + chain, codes, is_rare)


class Paradigm:
    """The stems that take the same suffixes."""

    def __init__(self, description: str, typed_plain: bool) -> None:
        """`description` is `upos tags state harmony sound`. The tags are the stem's own, such as Dat for `bana`."""
        self.upos, self.tags, state, high, sound = description.split(" ")
        self.junction = junction(Place(state, high, sound, typed_plain))
        self.openers = self.junction.steps


_paradigm = cache(Paradigm)


@lru_cache(maxsize=1 << 16)
def _endings(paradigm: Paradigm, rest: str) -> tuple[Ending, ...]:
    chains = paradigm.junction.chains(rest)
    return tuple([_ending(paradigm.upos, paradigm.tags + chain) for chain in chains]) if chains else ()


def _guessed(lemma: str) -> bytes:
    return _pack_stem(code(lemma), 0, 0, _short_code(lemma[-2:]), _short_code(lemma[-3:]), min(len(lemma), 9))


def _bare(lemma: str, upos: str, tags: str = "") -> Reading:
    return lemma, _guessed(lemma), _ending(upos, tags)


class Stems:
    """Known stems by spelling. An entry is rows of `lemma count kind paradigm` joined by `|`.

    `count` is the stem's log frequency. `kind` numbers a class of meaning, such as persons or intransitive verbs.
    """

    def __init__(self, entries: Mapping[str, str], *, typed_plain: bool = False) -> None:
        self._entries, self._typed_plain = entries, typed_plain
        self._unpacked: dict[str, list[tuple[str, bytes, Paradigm]]] = {}

    @cached_property
    def _plain(self) -> "Stems":
        spellings = "\n".join(self._entries)
        for letter in "çğıöşü":
            spellings = spellings.replace(letter, plain(letter))
        merged: dict[str, str] = {}
        for letters, entry in zip(spellings.split("\n"), self._entries.values(), strict=True):
            merged[letters] = f"{merged[letters]}|{entry}" if letters in merged else entry
        return Stems(merged, typed_plain=True)

    def _unpack(self, letters: str) -> list[tuple[str, bytes, Paradigm]]:
        stems = self._unpacked[letters] = []
        for row in self._entries[letters].split("|"):
            lemma, count, kind, paradigm = row.split(" ", 3)
            codes = _pack_stem(crc32(lemma.encode()), int(count), int(kind), 0, 0, len(letters))
            stems.append((lemma, codes, _paradigm(paradigm, self._typed_plain)))
        return stems

    def known(self, letters: str, named: bool = False) -> list[Reading]:
        """The readings over known stems, longest stem first. Proper nouns are included only if `named`."""
        entries, unpacked, found = self._entries, self._unpacked, []
        for cut in range(len(letters), 0, -1):
            if (start := letters[:cut]) in entries:
                rest = letters[cut:]
                opener = rest[:1]
                for lemma, codes, paradigm in unpacked.get(start) or self._unpack(start):
                    if opener in paradigm.openers and (named or paradigm.upos != "PROPN"):
                        for ending in _endings(paradigm, rest):
                            found.append((lemma, codes, ending))
        return found

    def readings(self, form: str, letters: str) -> list[Reading]:
        """At least one reading of any token. `letters` is its `spelling`."""
        if len(letters) > LONGEST_WORD:
            return [_bare(form, "X")]
        if not letters.isalpha():
            return self._irregular(form, letters)
        named = form[0].isupper()
        found = self.known(letters, named)
        for _, _, ending in found:
            if not ending.is_rare:
                # A word all in capitals is no likelier to be a name.
                named = named and not (len(form) > 3 and form.isupper())
                break
        else:
            if _is_roman(form):
                return [_bare(form, "NUM", "+Card")]
            found = self._doubtful(form, letters, found)
        if named:
            for _, _, ending in found:
                if ending.upos in _FUNCTION_UPOS or ending.xpos == "Prop":
                    return found
            found.append(_bare(form, "PROPN"))
        return found

    def _doubtful(self, form: str, letters: str, rare: list[Reading]) -> list[Reading]:
        """A word with no likely reading may have been typed without Turkish letters, or have an unknown stem."""
        if form.isascii():
            retyped = self._plain.known(letters.replace("ı", "i"), form[0].isupper())
            if not all(ending.is_rare for _, _, ending in retyped):
                return rare + [reading for reading in retyped if reading not in rare]
            rare = rare or retyped
        if not rare:
            return _guesses(letters, form.isascii() and form.islower(), 3, verbs=True)
        return rare + _guesses(letters, False, len(rare[0][0]) + 1, verbs=False)

    def _irregular(self, form: str, letters: str) -> list[Reading]:
        """Punctuation, numbers, abbreviations, and words with an apostrophe or a hyphen."""
        if not any(map(str.isalnum, letters)):
            return [_bare(form, "SYM" if letters in ("%", "$", "€", "₺", "£", "+", "=", "&") else "PUNCT")]
        base, _, rest = letters.rpartition("'")
        if not base:
            base, rest = letters, ""
        name = form[: max(map(form.rfind, "'’‘ʼ`´"))] if rest else form
        tags = ""
        if base[0].isdigit() or _is_roman(name):
            upos, tags = "NUM", "+Ord" if base.endswith(".") else "+Card"
        elif form[0].isupper():
            upos = "PROPN"
        else:
            upos, name = "NOUN", base
            front, hyphen, back = letters.rpartition("-")
            if joined := self.known(back.replace("'", "")):
                return [(front + hyphen + lemma, codes, ending) for lemma, codes, ending in joined]
        # Numbers, abbreviations and foreign names take their suffixes as they are said, not as they are spelt.
        for high, sound, typed_plain in ((harmony(base), last_sound(base), False), *_ANY_SOUNDS):
            if endings := _endings(_paradigm(f"{upos} {tags} Name {high} {sound}", typed_plain), rest):
                # In `Bakanlığı'nda` the n only links the case suffix. It hardly ever means `your` on a name.
                likely = [ending for ending in endings if not ending.is_rare] or endings
                return [(name, _guessed(base), ending) for ending in likely]
        return [_bare(name, upos, tags)]


_ANY_SOUNDS = [(high, sound, typed_plain) for typed_plain, high, sound in product((False, True), "ıiuü", "CHV")]


def _guesses(letters: str, typed_plain: bool, shortest: int, *, verbs: bool) -> list[Reading]:
    """Readings of an unknown word, over every stem that leaves well-formed suffixes."""
    codes = _guessed(letters)
    bare = (("NOUN", ""), ("ADJ", derivation(letters)[1]), ("ADV", ""))
    found = [(letters, codes, _ending(upos, tags)) for upos, tags in bare]
    for cut in range(len(letters) - 1, shortest - 1, -1):
        stem, rest = letters[:cut], letters[cut:]
        if verbs and rest.startswith("yor", 1) and stem[-1] in "ld":
            options = [(stem + low_vowel(stem), "VERB  Clipped")]
        elif _can_end_stem(stem, cut - 3):
            noun = stem[:-1] + _HARDENED.get(stem[-1], stem[-1]) if rest[0] in VOWELS else stem
            options = [(noun, "ADJ  Noun" if stem.endswith(_ADJECTIVE_ENDS) else "NOUN  Noun")]
            if verbs and (stem[-2:] in _VERB_ENDS or cut < 5):
                options.append((stem, "VERB  Verb"))
        else:
            continue
        sounds = f" {harmony(stem)} {last_sound(stem)}"
        for lemma, kind in options:
            paradigm = _paradigm(kind + sounds, typed_plain)
            if rest[0] in paradigm.openers and (endings := _endings(paradigm, rest)):
                codes = _guessed(lemma)
                found += [(lemma, codes, ending) for ending in endings if not ending.is_rare or "P1sg" in ending.xpos]
    return found
