"""Rules for non-finite verbs and *yoksa* that the treebanks have too few examples to teach.

A rule looks at an ambiguous word's neighbours and returns a pattern for its XPOS. The tagger then chooses among the
readings that match. If none does, the rule has no effect. Words are listed here without Turkish letters, as `plain`
gives them.
"""

from collections.abc import Callable
from typing import NamedTuple

from dsense.lang.tr.analyser.candidates import Reading


class Word(NamedTuple):
    """A word with its present reading. Beyond the ends of the sentence all three fields are empty."""

    letters: str = ""
    lemma: str = ""
    xpos: str = ""


Window = Callable[[int], Word]
"""Gives the word at a distance from the ambiguous one."""

_AFTER_ABLATIVE = {
    *("sonra", "sonraki", "dolayi", "oturu", "beri", "itibaren", "ibaret", "yana", "kaynakli", "sorumlu", "muaf"),
    *("memnun", "zevk", "keyif", "haz"),
}
_ABLATIVE_VERBS = (
    *("bik", "usan", "bez", "hoslan", "bahse", "kacin", "yararlan", "faydalan", "kaynaklan", "yorul", "sikil"),
    *("bunal", "etkilen"),
)
"""The first letters of verbs, since the lemma of `yoruldu` is `yor`."""
_OUTCOMES = {"sonuç", "netice", "karar", "uzlaşma", "anlaşma", "şey"}
_BEFORE_CONVERB = {"hic", "henuz", "bile", "dahi", "asla"}
_PLAIN_EVENTS = {"ol", "bit", "gel", "git", "geç", "öl", "başla", "dol", "kal", "çık", "dön"}
"""Their nouns in -mA are rare, so `bu` or `gelen` before them is a subject and not a modifier."""
_AFTER_PARTICIPLE = {
    *("icin", "gibi", "zaman", "halde", "kadar", "sirada", "takdirde", "taktirde", "surece", "muddetce", "vakit"),
    *("an", "anda", "esnada", "uzere", "gun", "sekilde", "yerde", "gerekcesiyle"),
}
_AFTER_BARE_PARTICIPLE = {"olan", "olanlar", "olarak", "sekilde", "bicimde", "halde", "durumda", "kadar", "derecede"}
_CONDITIONS = {"halinde", "durumunda", "kosuluyla", "sartiyla", "kaydiyla"}
_AFTER_VERBAL_NOUN = {
    *("nedeniyle", "sebebiyle", "dolayisiyla", "yuzunden", "sayesinde", "sonucu", "sonucunda", "uzerine", "icin"),
    *("amaciyla", "gerek", "lazim", "gerekir", "gerekiyor", "gerekiyordu", "gereken", "sart"),
}
_PERIODS = {"yıl", "sene", "ay", "hafta", "gün", "saat", "zaman", "dakika", "çok", "epey", "hayli"}
_ALSO_COMMANDS = {"et", "at", "yaz", "yat", "kaz", "ara", "in", "yuz"}
_POSSESSED_PARTICIPLE = r"(Past|Fut)Part(\+Pl)?\+P[123]..$"
_POSSESSED_VERBAL_NOUN = r"Vnoun(\+Pl)?\+P[123]..$"
_BARE_PARTICIPLE = ("+Part", "+FutPart")
_NOT_A_VERB = "^(?!Verb)"


def required_xpos(readings: list[Reading], at: Window) -> str | None:
    """The pattern that the word's XPOS should have here, or None to leave the choice to the weights."""
    for _, _, ending in readings:
        xpos = ending.xpos
        if xpos == "Cconj" and at(0).letters == "yoksa":
            return _if_none_or_otherwise(at)
        if xpos.endswith("WithoutDoing"):
            return _converb_or_ablative(at)
        if xpos.endswith("Since"):
            return _since_or_adjective(at)
        if xpos.endswith("When"):
            # `Kurulunca` can also be `by its board`, but only after the name of the board's owner.
            return None if _may_own(at(-1)) else r"^(?!.*sg\+Equ$)"
        if xpos.endswith(_BARE_PARTICIPLE):
            return _participle_or_tense(at)
        if ("PastPart+P" in xpos or "FutPart+P" in xpos) and at(1).letters in _AFTER_PARTICIPLE:
            # `Geleceğimiz için` is also `for our future`, but not after a verb's object or adverb.
            verbal = at(-1).xpos.endswith(("Adv", "Acc", "Dat", "Abl", "Ins", "Noun"))
            return _POSSESSED_PARTICIPLE + ("" if verbal else f"|{_NOT_A_VERB}")
        if "Vnoun+P" in xpos and (at(1).letters in _CONDITIONS or at(1).letters in _AFTER_VERBAL_NOUN):
            # `Yol çalışması nedeniyle` has a compound noun, which a condition such as `halinde` hardly ever follows.
            verbal = at(1).letters in _CONDITIONS or at(-1).xpos.endswith(("Gen", "Acc", "Dat", "Abl", "Adv"))
            return _POSSESSED_VERBAL_NOUN + ("" if verbal else f"|{_NOT_A_VERB}")
    return None


def _if_none_or_otherwise(at: Window) -> str | None:
    """*Yoksa* is `if there is none` straight after a noun phrase, and `otherwise` or `or` after a clause or a comma."""
    before = at(-1).xpos
    is_nominal = before.startswith(("Noun", "Pron", "Prop")) or "Part" in before or "Vnoun" in before
    if not is_nominal or "Cop" in before or any(at(distance).lemma == "mi" for distance in range(-4, 0)):
        return None
    # A bare noun may be a misread command (`acele et`), or the person who is given one (`gel anne`).
    ends_command = at(-1).letters in _ALSO_COMMANDS or (before in ("Noun", "Prop") and "Imp" in at(-2).xpos)
    return None if ends_command else "Cond"


def _may_own(word: Word) -> bool:
    return word.xpos in ("Noun", "Prop") or word.xpos.endswith("Gen")


def _converb_or_ablative(at: Window) -> str:
    """-mAdAn is `without doing`, unless the word is modified like a noun or something needs its ablative."""
    before, after = at(-1), at(1)
    if at(0).letters.endswith(("zdan", "zden")):  # the old `gelmezden önce`, but not the idiom `görmezden gel-`
        return "Doing$" if after.letters in ("once", "evvel") else "^(?!.*Doing$)"
    if before.letters in _BEFORE_CONVERB or at(0).letters == "durmadan":
        return "WithoutDoing"
    governed = after.xpos.startswith("Verb") and after.letters.startswith(_ABLATIVE_VERBS)
    if governed or after.letters in _AFTER_ABLATIVE or _is_modified(at) or _has_outcome(at):
        return "Abl$"
    # A noun of the dictionary, such as `çeşme`, is still possible unless an object comes before it.
    return "Doing$" if before.xpos.endswith("Acc") else "^(?!.*Vnoun)"


def _is_modified(at: Window) -> bool:
    before = at(-1)
    if at(0).lemma in _PLAIN_EVENTS or "Pass" in at(0).xpos:
        return False
    is_participle = "Part" in before.xpos and before.xpos.endswith(("Part", "sg", "pl"))
    return is_participle or before.xpos.endswith("Rel") or before.letters in ("bu", "su", "bir", "her", "hicbir")


def _has_outcome(at: Window) -> bool:
    """As in `tartışmadan olumlu bir sonuç çıkmadı`."""
    for distance in range(1, 6):
        if (word := at(distance)).xpos.startswith("Verb"):
            return word.lemma == "çık" and at(distance - 1).lemma in _OUTCOMES
    return False


def _since_or_adjective(at: Window) -> str | None:
    """-AlI is `since` before `beri` or a length of time, and in `bildim bileli`. `Süreli` is an adjective."""
    timed = at(1).letters == "beri" or any(at(distance).lemma in _PERIODS for distance in (1, 2, 3))
    if at(1).letters == "beri" or at(-1).letters[:3] == at(0).letters[:3] or (timed and at(1).xpos.startswith("Num")):
        return "Since"
    modifies = at(1).xpos.startswith(("Noun", "Adj", "Prop")) and not at(-1).xpos.endswith(("Dat", "Abl", "Acc"))
    return "^(?!.*Since)" if modifies and not timed else None


def _participle_or_tense(at: Window) -> str | None:
    """-mIş, -AcAk, -Ir and -mAz make both tenses and participles."""
    after = at(1)
    if after.lemma == "i":  # ise, iken, idi and imiş follow a predicate
        return "^(?!.*Part$)"
    opens_phrase = after.letters == "bir" and at(2).letters not in ("de", "daha", "an", "gun", "sure", "kere", "kez")
    # `Gelir bir şey ister` is two clauses, so an aorist needs better evidence than `bir`.
    if after.letters in _AFTER_BARE_PARTICIPLE or (opens_phrase and not at(0).letters.endswith("r")):
        return f"Part$|{_NOT_A_VERB}"
    return None
