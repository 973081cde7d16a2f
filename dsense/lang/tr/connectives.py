"""Normalises a Turkish connective from its letters, so that tables, XML and any parser's tokens agree."""

import re
from functools import cache, lru_cache

from dsense.lang.connectives import SUBORDINATING, Connective, Lexicon
from dsense.lang.tr.letters import lower, plain

PARTICLES = frozenset({"de", "da", "bile", "dahi"})
TOPIC_TAG = "+Topic"
"""Ends the XPOS that our analyser gives to a word with *ise* joined to it, such as *bense*."""

# Endings are matched on `plain` letters, where ı is i, ü is u, ğ is g and ç is c.
_POSSESSED = "(?:[dt][iu]g[iu](?:m|n|m[iu]z|n[iu]z)|[dt][iu]kl[ae]rin)"
_CONVERBS = {
    "-mAktAnsA": "m[ae]kt[ae]ns[ae]",
    "-mAksIzIn": "m[ae]ksizin",
    "-DIğIndAn": _POSSESSED + "d[ae]n|[ae]c[ae](?:gi(?:m|n|miz|niz)|kl[ae]rin)d[ae]n",
    "-DIğIndA": _POSSESSED + "d[ae]",
    "-AcAğInA": "[ae]c[ae](?:gi(?:m|n|miz|niz)|kl[ae]rin)[ae]",
    "-mAsIylA": "m[ae](?:siy|l[ae]riy|m|miz)l[ae]",
    "-cAsInA": "c[ae]sin[ae]",
    "-DIkçA": "[dt][iu]kc[ae]",
    "-mAdAn": "m[ae]d[ae]n",
    "-mAklA": "m[ae]kl[ae]",
    "-ArAk": "[ae]r[ae]k(?:t[ae]n)?",
    "-IncA": "[iu]nc[ae]",
    "-ken": "kene?",
    "-Ip": "[iu]p",
    "-sA": "s[ae](?:m|n|k|niz|l[ae]r)?(?:y?di(?:m|n|k|niz|l[ae]r)?|ymis)?",
    "-sA dA": "s[ae](?:m|n|k|niz|l[ae]r)?d[ae]",  # misspelt as one word
    "-AlI": "(?<!m)[ae]li",
}
# What stands before a postposition tells its sense: *gelmek için* is a purpose, *geldiği için* a reason.
_COMPLEMENTS = {
    "-mAk": "m[ae]k",
    "-DIktAn": "[dt][iu]kt[ae]n",
    "-mAktAn": "m[ae]kt[ae]n",
    "-DIğI": "[dt][iu](?:g[iu](?:m|n|m[iu]z|n[iu]z)?|kl[ae]ri)",
    "-DIğInA": _POSSESSED + "[ae]",
    "-AcAğI": "[ae]c[ae](?:gi(?:m|n|miz|niz)?|kl[ae]ri)",
    "-mAsI": "m[ae](?:si|m|n|miz|niz|l[ae]ri)",
    "-mAsInA": "m[ae](?:sin|m|n|miz|niz|l[ae]rin)[ae]",
    "-mAsInIn": "m[ae](?:sin|m|n|miz|niz|l[ae]rin)in",
    "-mAsIndAn": "m[ae](?:sin|m|n|miz|niz|l[ae]rin)d[ae]n",
    "-AnA": "(?:[ae]n|[iu]nc[ae]y)[ae]",
    "-AcAk": "[ae]c[ae]k",
    "-mIş": "m[iu]s(?:[iu]m|s[iu]n|[iu]z|s[iu]n[iu]z|l[ae]r)?",
    "-sIn": "s[iu]n(?:l[ae]r|[iu]z)?|[ae]yim|[ae]lim",
}
_ALSO_CONVERBS = ("yoksa", "derken", "ise")
"""At the end of their clause these are the ordinary -sA and -ken forms of *yok*, *demek* and the copula."""
_NEEDS_ABLATIVE = ("sonra", "önce")
_NO_CIRCUMFLEX = str.maketrans("âîû", "aiu")


@cache
def _endings() -> re.Pattern[str]:
    return re.compile("(?:" + "|".join(f"({ending})" for ending in (_CONVERBS | _COMPLEMENTS).values()) + ")$")


_ENDING_NAMES = (*_CONVERBS, *_COMPLEMENTS)


@lru_cache(maxsize=1 << 16)
def ending(word: str) -> str:
    """The subordinating suffix that a word seems to end in, by its letters alone; else empty."""
    found = _endings().search(plain(word)[-20:])
    return _ENDING_NAMES[found.lastindex - 1] if found and found.lastindex else ""


def _converb(words: list[str]) -> tuple[str, int]:
    """The converb that the words end in, and how many of them it takes."""
    last, before = words[-1], "".join(words[-2:-1])
    if before.endswith("r") and re.search("m[ae]z$", last):
        return "-Ir -mAz", 2
    if last.startswith(before[:2]) and ending(before) == "-sA" and ending(last) != "-sA":
        return "-sA … -sIn", 2
    if before == last and last[-1] in "ae":
        return "-A -A", 2
    name = ending(last)
    return (name, 1) if name in _CONVERBS else ("", 0)


def _look_up(lexicon: Lexicon, words: list[str], closes_arg2: bool) -> Connective | None:
    entries = lexicon.entries(words)
    if not entries:
        return None
    return next((entry for entry in entries if (entry.kind in SUBORDINATING) == closes_arg2), entries[0])


def normalise(lexicon: Lexicon, text: str, closes_arg2: bool, altlex: bool = False) -> Connective:
    """`closes_arg2` says that the connective ends its own clause, as a converb or a postposition does."""
    # Linguists also cite a suffix in the abstract: -(y)Hp, -DHk-çA.
    cited = re.sub(r"\([yn]\)|(?<=\w)-", "", text).replace("H", "I") if text.startswith("-") else text
    written = re.findall(r"\w+(?:'\w+)?", lower(cited).replace("\u0307", ""))
    words = [plain(word) for word in written]
    if not words:
        return Connective(text.strip())
    whole = _look_up(lexicon, words, closes_arg2)
    particle = ""
    if len(words) > 1 and not whole and (words[-1] in PARTICLES or (words[-1] == "ise" and not closes_arg2)):
        particle = words.pop().replace("da", "de").replace("dehi", "bile")
    found, start = _find(lexicon, words, closes_arg2, altlex)
    if found is None:
        return Connective(" ".join(written).translate(_NO_CIRCUMFLEX))
    if found.form == "-sA" and particle in PARTICLES:
        found, particle = lexicon.suffixes["-sA dA" if particle == "de" else "-sA bile"], ""
    return found._replace(modifier=" ".join(written[:start]), particle=particle)


def _find(lexicon: Lexicon, words: list[str], closes_arg2: bool, altlex: bool) -> tuple[Connective | None, int]:
    """The connective among the words, and where it starts. What ends the phrase is its head."""
    converb, size = _converb(words)
    for start in range(max(0, len(words) - lexicon.longest), len(words)):
        found = _look_up(lexicon, words[start:], closes_arg2)
        if found and not (closes_arg2 and words[-1] in _ALSO_CONVERBS):
            return found, start
    if converb == "-sA" and not closes_arg2 and not altlex and len(words) == 1 and _may_be_topic(words[0]):
        return _look_up(lexicon, ["ise"], False), 0
    if converb and not altlex:
        return lexicon.suffixes[converb], len(words) - size
    for size in range(min(len(words), lexicon.longest), 0, -1):
        for start in range(len(words) - size + 1):
            found = _look_up(lexicon, words[start : start + size], closes_arg2)
            if found and (found.kind != "clitic" and (size > 1 or not altlex or found.kind == "altlex")):
                return found, start
    return None, 0


def _may_be_topic(word: str) -> bool:
    """Whether -sA can be *ise* on a noun (*bense*, *kızıysa*) and not the conditional of a tensed verb."""
    return len(word) > 3 and word.endswith(("sa", "se")) and not re.search("(?:[iu]r|m[ae]z|yor|m[iu]s)s[ae]$", word)


def follows_arg2(lexicon: Lexicon, connective: str, arg2: str) -> bool:
    """With no offsets to say so: does this connective come after its Arg2?"""
    found = normalise(lexicon, connective, True)
    if found.kind not in SUBORDINATING:
        return False
    own = re.findall(r"\w+", plain(connective))
    words = re.findall(r"\w+", plain(arg2))
    if normalise(lexicon, connective, False).kind in SUBORDINATING:
        return True
    if found.kind == "converb":
        return (own[-1] not in _ALSO_CONVERBS and own[-1] != "".join(words[:1])) or words[-1:] == own[-1:]
    before = [word for word in words + own if word not in own[-1:] and word not in PARTICLES]
    hosts = before[-len(own) - 1 :]
    if found.form in _NEEDS_ABLATIVE:
        return any(ending(word) in ("-DIktAn", "-mAdAn", "-mAsIndAn", "-DIğIndAn") for word in hosts)
    return any(ending(word) in ("-mAsInIn", "-mAsI") for word in hosts)


def host_word(lexicon: Lexicon, converb: str, arg2: str) -> str:
    """The word of Arg2 that carries a converb given only as a suffix (`-ken`, `ken`); else the converb as given."""
    form = normalise(lexicon, converb, True).form
    bare = converb.startswith("-") or _is_suffix(converb)
    hosts = [word for word in re.findall(r"[\w'’\u0300-\u036f]+", arg2) if bare and ending(word) == form]
    return hosts[-1] if hosts else converb


def _is_suffix(word: str) -> bool:
    return bool(_endings().fullmatch(plain(word).removeprefix("y")))


def rejoined(connective: str, arg2: str) -> tuple[str, str]:
    """Mends a verb that is split between the two cells: *gel* and *ince*, or *gel* and *diği için*."""
    suffix, _, rest = connective.partition(" ")
    words = re.findall(r"[\w'’\u0300-\u036f]+", arg2)
    if not (words and arg2.endswith(words[-1]) and _is_suffix(suffix)) or ending(suffix) in map(ending, words):
        return connective, arg2
    return f"{words[-1]}{suffix} {rest}".strip(), arg2 + suffix


def is_governed_verb(word: str) -> bool:
    """Whether a word marked with a postposition is its verb (*geldiği için*), not a modifier (*hemen sonra*)."""
    return ending(word) in (*_COMPLEMENTS, "-mAdAn", "-DIğIndAn") and not word.endswith(("men", "man"))
