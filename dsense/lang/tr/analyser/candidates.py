"""Lists the ways to read one word as a stem and suffixes."""

import re
from collections.abc import Iterable, Mapping
from functools import cache, cached_property, lru_cache
from itertools import product
from struct import Struct
from typing import NamedTuple
from zlib import crc32

from dsense.lang.tr.analyser.respelling import Respelling, dottings, fixed_respelling, respellings
from dsense.lang.tr.analyser.suffixes import VOWELS, Place, harmony, junction, last_sound, low_vowel
from dsense.lang.tr.analyser.ud_features import features
from dsense.lang.tr.letters import lower, plain, restore
from dsense.maxent.hashing import code

LONGEST_WORD = 60
_LONGEST_ACRONYM = 5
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
_UNMARKED = str.maketrans("âîû", "aiu", "\u0307")
_is_simple = re.compile("[A-HJ-ZÇĞÖŞÜa-zçğıöşü][a-zçğıöşü]*").fullmatch
_is_roman = re.compile(r"[IVX]{2,}\.?|[IVX]\.").fullmatch
_is_inflected = re.compile(r"(?:yor|m[ıiuü]ş|[ıiuü]r[ıiuü]r|l[ae][nş][ıiuü]r|l[ae]r)$").search
_looks_verbal = re.compile(
    "...(?:[ıiuü]yor|m[ıiuü]ş[tl]|m[ae]kt[ae]|d[ıiuü](?:ğ[ıiuü]|kl[ae]r)|[ae]c[ae][kğ]|[ae]r[ae]k$|l[ae][nşy][ıiuü]p$)"
).search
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


def _is_likely(readings: list[Reading]) -> bool:
    for _, _, ending in readings:  # noqa: SIM110 (a generator would be slower, and this runs for every new word)
        if not ending.is_rare:
            return True
    return False


def _may_be_mistyped(letters: str, reading: Reading) -> bool:
    """Whether a word that has some Turkish letters may lack others. More often its stem is just unknown."""
    lemma, _, ending = reading
    if "Manner" in ending.xpos or "Cop+A" in ending.xpos or ("ı" in letters and ending.upos != "VERB"):
        return False
    # The stem's last letter is left out because a suffix may change it.
    return all(typed == meant or typed.isascii() for typed, meant in zip(letters, spelling(lemma)[:-1], strict=False))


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

    def read(self, form: str) -> tuple[list[Reading], bytes]:
        """At least one reading of any token, and the `WORD_CODES` of its standard spelling."""
        if _is_simple(form):
            letters = form.lower()
        else:
            form = restore(form) or form
            # A short word in capitals is likely to be an acronym.
            if len(form) > 3 and form.isupper():
                form = self.without_capitals(form, alone=True)
            letters = spelling(form)
        if len(letters) > LONGEST_WORD:
            found = [_bare(form, "X")]
        elif letters.isalpha():
            found, letters = self._regular(form, letters)
        else:
            found = self._irregular(form, letters)
        return found, word_codes(form, letters)

    def without_capitals(self, form: str, *, alone: bool = False, undotted: bool = False) -> str:
        """A word in capitals as it would usually be written. Names and acronyms stay as they are.

        `alone` says that its neighbours are not in capitals, and `undotted` that they have I for İ.
        """
        letters = spelling(form)
        if not letters.isalpha() or len(letters) > LONGEST_WORD or _is_roman(form):
            return form
        spellings = [letters] if "İ" in form else dottings(letters)
        if words := {each: found for each in spellings if _is_likely(found := self.known(each))}:
            # Where I may be either letter, the longest stem is the best guess: `takip`, not `tak-ıp`.
            return max(words, key=lambda each: len(words[each][0][0]) if undotted else 0)
        if alone or (self.known(letters, named=True) and not self.known(letters)):
            return form
        if self._misspelt(form, letters, []):
            return letters if "İ" in form else letters.replace("ı", "i")
        return form if len(letters) <= _LONGEST_ACRONYM else letters

    def _regular(self, form: str, letters: str) -> tuple[list[Reading], str]:
        """The readings of a word that has only letters, and its standard spelling."""
        named = form[0].isupper()
        found = self.known(letters, named)
        if fixed := fixed_respelling(letters):
            found, letters = self._respelt([fixed]) or (found, letters)
        elif not _is_likely(found):
            if _is_roman(form):
                return [_bare(form, "NUM", "+Card")], letters
            found, letters = self._misspelt(form, letters, found) or (self._unknown(form, letters, found), letters)
        if named:
            for _, _, ending in found:
                if ending.upos in _FUNCTION_UPOS or ending.xpos == "Prop":
                    return found, letters
            found.append(_bare(form, "PROPN"))
        return found, letters

    def _misspelt(self, form: str, letters: str, rare: list[Reading]) -> tuple[list[Reading], str] | None:
        """The readings and standard spelling of the known word, if any, that a word with no likely reading means."""
        named = form[0].isupper()
        # A capital I is as likely to be an i that was made a capital without the Turkish locale.
        typed = "".join("i" if capital == "I" else letter for capital, letter in zip(form, letters, strict=False))
        if (typed.isascii() or not rare) and _is_likely(found := self._retyped(typed, named)):
            # Only an uninflected word's true spelling is at hand, but those are the ones that matter as context.
            uninflected = not rare and plain(found[0][0]) == plain(letters)
            return rare + [new for new in found if new not in rare], spelling(found[0][0]) if uninflected else letters
        # An unknown name such as `Tate` or `Özcan` only seems to end in a particle or a spoken suffix.
        return None if named and len(letters) < 6 and "yo" not in letters else self._respelt(respellings(letters))

    def _respelt(self, respellings: Iterable[Respelling]) -> tuple[list[Reading], str] | None:
        """The readings of the first of these spellings that is a word of the wanted kind, and that spelling."""
        for letters, wanted, particle in respellings:
            found = self.known(letters) or self._retyped(letters, named=False)
            if found := [reading for reading in found if re.search(wanted, reading[2].xpos)]:
                return [(lemma, codes, end._replace(xpos=end.xpos + particle)) for lemma, codes, end in found], letters
        return None

    def _retyped(self, letters: str, named: bool) -> list[Reading]:
        """The readings of a word in which some or all Turkish letters were typed as plain ones."""
        found = self._plain.known(plain(letters), named)
        return found if letters.isascii() else [reading for reading in found if _may_be_mistyped(letters, reading)]

    def _unknown(self, form: str, letters: str, rare: list[Reading]) -> list[Reading]:
        """The `rare` readings of a word that has no likely one, and readings over unknown stems."""
        if not rare and form.isascii():
            rare = self._retyped(plain(letters), form[0].isupper())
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
        name = form.rpartition("'")[0] if rest else form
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
    verbal = verbs and _looks_verbal(letters)
    bare = (("NOUN", ""), ("ADJ", derivation(letters)[1]), ("ADV", ""))
    found = [(letters, codes, _ending(upos, tags)) for upos, tags in bare]
    for cut in range(len(letters) - 1, shortest - 1, -1):
        stem, rest = letters[:cut], letters[cut:]
        if verbs and rest.startswith("yor", 1) and stem[-1] in "ld":
            options = [(stem + low_vowel(letters[: cut + 1]), "VERB  Clipped")]
        elif _can_end_stem(stem, cut - 3):
            noun = stem[:-1] + _HARDENED.get(stem[-1], stem[-1]) if rest[0] in VOWELS else stem
            options = [(noun, "ADJ  Noun" if stem.endswith(_ADJECTIVE_ENDS) else "NOUN  Noun")]
            ends_like_verb = stem[-2:] in _VERB_ENDS or (verbal and (stem[-1] in "ael" or rest.startswith("yor", 1)))
            if verbs and (cut < 5 or (ends_like_verb and not _is_inflected(stem))):
                options.append((stem, "VERB  Verb"))
        else:
            continue
        sounds = f" {harmony(stem)} {last_sound(stem)}"
        for lemma, kind in options:
            paradigm = _paradigm(kind + sounds, typed_plain)
            if rest[0] in paradigm.openers and (endings := _endings(paradigm, rest)):
                codes = _guessed(lemma)
                found += [(lemma, codes, ending) for ending in endings if not ending.is_rare or "P1sg" in ending.xpos]
    return (verbal and [reading for reading in found if reading[2].upos == "VERB"]) or found
