"""Finds the standard spelling of a spoken, old-fashioned or misspelt word, so that it is read like the standard one."""

import re
from collections.abc import Iterator
from itertools import product

from dsense.lang.tr.analyser.suffixes import VOWELS, harmony, low_vowel

Respelling = tuple[str, str, str]
"""A possible standard spelling, a pattern that its XPOS must have, and the tag of a particle that was taken off."""

_WORDS = {
    **{"bi": "bir", "bişey": "şey", "bişi": "şey", "birşey": "şey", "herşey": "şey", "diil": "değil"},
    **{"içün": "için", "çünki": "çünkü", "deyil": "değil", "yanlız": "yalnız", "taktirde": "takdirde"},
}
_WITH_DE = {"yada": "ya", "hemde": "hem", "yinede": "yine", "genede": "gene", "birde": "bir"}
_PERSONS = {"m": "um", "n": "sun", "z": "uz", "nuz": "sunuz"}
_progressive = re.compile("(.+[ıiuü]yo)(?!r|(?<=[kpnr]siyo)n)(.*)").fullmatch  # but not `aksiyon`
_future = re.compile("(..+?)([ıiuüae]?y?)[cç]([ae])([mnz]|n[ıi]z|k.*|[ğg][ıi].*)").fullmatch
_question = re.compile("(..+)m[ıiuü](|y[ıiuü][mz]|s[ıiuü]n(?:[ıiuü]z)?|y[dm][ıiuü].*|d[ıiuü]r)").fullmatch
_raised = re.compile("(..+)[ıiuü](y[ae].*)").fullmatch
_FINITE = r"(Past|Narr|Prog|Aor|Fut|Neces|Opt|Cop|Aux).*\+A[123]|^Adj(\+Neg)?$"
_TAKES_DE = r"Cond|Desr|Doing|When|While|AsLongAs|Vnoun|Part\+|Loc$|Abl$|Dat$|Ins$|^Adp|^Adv"
_MOST_AMBIGUOUS_LETTERS = 6


def fixed_respelling(letters: str) -> Respelling | None:
    """For the few words that are respelt even if they could be read as they stand, as `yada` could."""
    if letters in _WITH_DE:
        return _WITH_DE[letters], "^(Cconj|Adv|Det)$", "+Also"
    return (_WORDS[letters], "", "") if letters in _WORDS else None


def respellings(letters: str) -> Iterator[Respelling]:
    """What an unknown word may stand for, likeliest first. The caller checks which of them are words."""
    if letters.startswith(("napı", "napi", "napc")):
        letters = "y" + letters[1:]
        yield letters, "^Verb", ""
    yield from _verb_forms(letters)
    for rest, wanted, particle in _without_particle(letters):
        yield rest, wanted, particle
        yield from ((verb, wanted, particle) for verb, _, _ in _verb_forms(rest))


def _verb_forms(letters: str) -> Iterator[Respelling]:
    if match := _progressive(letters):  # geliyo, geliyom, geliyosan
        yield f"{match[1]}r{_PERSONS.get(match[2], match[2])}", "Prog", ""
    if match := _future(letters):  # gelicem, yapcak, gelmiycez
        stem, link, low, rest = match.groups()
        high = harmony(low)
        persons = {"m": f"ğ{high}m", "z": f"ğ{high}z", "n": f"ks{high}n", f"n{high}z": f"ks{high}n{high}z"}
        vowel = link.rstrip("y")
        starts = [stem, stem[:-1] + "d" * stem.endswith("t"), f"{stem}{vowel}y", f"{stem}{low}y"]
        # After m the vowel is that of the negative: `gelmicem` is `gelmeyeceğim`.
        for start in starts[::-1] if vowel and stem.endswith("m") else starts:
            if start != stem[:-1]:
                yield f"{start}{low}c{low}{persons.get(rest, rest)}", "Fut", ""
    if match := _raised(letters):  # olmıyan and söyliyerek, as they were spelt until the 1960s
        yield match[1] + low_vowel(match[2][:2]) + match[2], "^Verb", ""
    if letters.endswith(("ıb", "ib", "ub", "üb", "up", "üp")):  # olub, gelüp
        yield f"{letters[:-2]}{harmony(letters[:-2])}p", "AfterDoing", ""
    if letters.endswith(("kene", "ylan", "ylen")):  # gelirkene, arabaylan
        yield letters[:-1], "While$|Ins$", ""


def _without_particle(letters: str) -> Iterator[Respelling]:
    """The word without a `mi`, `de` or `ki` that should have been written apart."""
    if match := _question(letters):
        yield _conjugated(match[1], match[2]), _FINITE, "+Ques"
    if len(letters) > 4 and letters.endswith(("da", "de", "ta", "te")):
        yield letters[:-2], _TAKES_DE, "+Also"
    if letters.endswith("ki"):
        yield letters[:-2], f"{_FINITE}|^Adv", "+That"


def _conjugated(host: str, suffix: str) -> str:
    """Move the question particle's suffix to the word before it: `gelecek` and `yim` give `geleceğim`."""
    if not suffix or host[-1] in VOWELS:
        return host + suffix
    suffix = suffix.removeprefix("y")
    if suffix[0] not in VOWELS:
        return host + ("t" + suffix[1:] if suffix[0] == "d" and host[-1] in "çfhkpsşt" else suffix)
    if host.endswith(("maz", "mez")):
        return host[:-1] + ("m" if suffix.endswith("m") else "y" + suffix)
    return (host[:-1] + "ğ" if host.endswith(("cak", "cek")) else host) + suffix


def dottings(letters: str) -> Iterator[str]:
    """Every way to read each ı as ı or i. Capitals made without the Turkish locale have I for both."""
    first, *pieces = letters.split("ı", _MOST_AMBIGUOUS_LETTERS)
    for vowels in product("ıi", repeat=len(pieces)):
        yield first + "".join(map(str.__add__, vowels, pieces))
