"""Builds the analyser's list of stems from treebanks and from the word lists in words/."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from unicodedata import normalize

from dsense.lang.gazetteer import VALUES, VERB_CLASSES, Gazetteer
from dsense.lang.language import Language
from dsense.lang.tr import TURKISH
from dsense.lang.tr.analyser.candidates import Stems, derivation, spelling
from dsense.lang.tr.analyser.suffixes import SOFTENED, VOWELS, Place, harmony, junction, last_sound
from dsense.lang.tr.letters import plain
from scripts.analyser.treebanks import OBLIQUE, ROOT_LEMMA_STYLES, Tree, Word

_LISTS = Path(__file__).with_name("words")
_SOFT = {"p": "b", "ç": "c", "t": "d", "k": "ğ", "g": "ğ"}
_FRONT = {"ı": "i", "u": "ü"}
_AORIST_IN_IR = {"al", "bil", "bul", "dur", "gel", "gör", "kal", "ol", "öl", "san", "var", "ver", "vur"}
_NOT_FROM_ET = ("let", "ret", "net", "zet")
_FROM_ET = {"hallet", "katlet", "naklet", "emret", "seyret", "sabret", "şükret", "küfret", "kahret", "devret", "zannet"}
_CHANGES = ("front", "drop", "double", "drop-front", "compound")
_DERIVED_VERB = re.compile(r".{2,}(l[ae][nş]?|s[ae]|[lr]d[ae]|[^aeıioöuül]et)")
_CONVERB = re.compile(r"(.{2,}(?:l[ae]|[aeıiuü][lnşr]|l[ae]t))(?:y?[ae]r[ae]k|y?[ıiuü]p|[dt][ıiuü]kç[ae])")
_DERIVED_NOUN = re.compile(r"(l[ıiuü][kğ]|[cçgk][ıiuü]|[ıiuü]m|nt[ıiuü]|daş|deş)$")
_INFLECTED = re.compile(r"Pl|Loc|Abl|Gen|Ins|P3sg\+|Prog|Past")
_KINDS = ("", *VERB_CLASSES, *VALUES["animacy"])
_INTRANSITIVE = re.compile(r".{2,}(l[ae][nş]|[ıiuü][lşn])")
_OWNED = {f"P{person}{number}" for person in "123" for number in ("sg", "pl")}
_COMMON = 4
_LISTED_COUNT = 2
_FUNCTION_COUNT = 200

Lexeme = tuple[str, str]
"""Lemma and UPOS."""


def _lines(name: str) -> list[str]:
    return [line for line in (_LISTS / name).read_text("utf-8").splitlines() if not line.startswith("#")]


def _place(state: str, letters: str) -> Place:
    return Place(state, harmony(letters), last_sound(letters))


def _soften(letters: str) -> str:
    return letters[:-1] + ("g" if letters.endswith("nk") else _SOFT.get(letters[-1], letters[-1]))


def _verb_shapes(lemma: str) -> Iterator[tuple[str, Place]]:
    short = sum(letter in VOWELS for letter in lemma) == 1
    from_et = lemma in _FROM_ET or (lemma.endswith("et") and not lemma.endswith(_NOT_FROM_ET))
    in_ar = lemma[-1] not in VOWELS and (from_et or (short and lemma not in _AORIST_IN_IR))
    place = _place("VerbAr" if in_ar else "Verb", lemma)
    yield lemma, place
    if (from_et and lemma != "yet") or lemma in ("git", "tat", "güt"):
        yield _soften(lemma), place._replace(sound=SOFTENED)
    if lemma[-1] in "ae" and not short:
        yield lemma[:-1], _place("Clipped", lemma[:-1])


def _noun_shapes(letters: str, change: str = "") -> Iterator[tuple[str, Place]]:
    place = _place("Possessed" if change == "compound" else "Noun", letters)
    if change.endswith("front"):
        place = place._replace(harmony=_FRONT.get(place.harmony, "i"))
    if change.startswith("drop"):
        letters = letters[:-2] + letters[-1]
    elif change == "double":
        yield letters[:-1] + _soften(letters)[-1] * 2, place._replace(sound=SOFTENED)
        letters += letters[-1]
    if change.startswith(("drop", "double")):
        place = place._replace(sound=SOFTENED)
    yield letters, place
    if letters[-1] in _SOFT and (len(letters) > 2 or letters in ("uç", "öç")):
        yield _soften(letters), place._replace(sound=SOFTENED)


def _spells(shapes: Iterator[tuple[str, Place]], word: str) -> bool:
    return any(word.startswith(letters) and junction(place).chains(word[len(letters) :]) for letters, place in shapes)


def _function_words() -> Iterator[tuple[str, str, str, str, Place]]:
    for line in _lines("function-words.txt"):
        kind, _, words = line.partition(": ")
        upos, tags, state = kind.split()
        for word in words.split():
            form, _, lemma = word.partition("=")
            yield spelling(form), lemma or form, upos, "" if tags == "-" else f"+{tags}", _place(state, spelling(form))


def _derived_noun(form: str, root: str, feats: dict[str, str]) -> str | None:
    """The derived stem of a noun whose lemma is only its root, found by taking off the suffixes in `feats`."""
    wanted = ["Pl"] * (feats.get("Number") == "Plur") + [feats.get("Case", "Nom")]
    for cut in range(len(root) + 1, len(form) + 1):
        if _DERIVED_NOUN.search(stem := form[:cut]):
            for chain in junction(_place("Noun", stem)).chains(form[cut:]):
                tags = chain.split("+")
                if all(tag in [*tags, "Nom"] for tag in wanted) and ("Person[psor]" in feats) == bool({*tags} & _OWNED):
                    return stem[:-1] + "k" if stem.endswith("ğ") else stem
    return None


def _lexeme(word: Word, style: int, verbs: set[str]) -> Lexeme | None:
    """The open-class stem that a treebank word attests, if any."""
    form, lemma = spelling(word.form), spelling(word.lemma)
    if word.upos == "PROPN":
        name = word.form.replace("’", "'").partition("'")[0]
        return (name, "PROPN") if name.isalpha() and name[0].isupper() and len(name) > 2 else None
    if not (form.isalpha() and lemma.isalpha() and len(lemma) > 1 and set(lemma) & set(VOWELS)):
        return None
    if lemma.endswith("ğ") and len(lemma) > 3:
        return None
    as_verb = form != lemma and _spells(_verb_shapes(lemma), form)
    if word.upos == "VERB":
        return (lemma, "VERB") if as_verb and (lemma in verbs or _DERIVED_VERB.fullmatch(lemma)) else None
    if word.upos not in ("NOUN", "ADJ", "ADV", "INTJ"):
        return None
    if as_verb and lemma in verbs and not _spells(_noun_shapes(lemma), form):
        return lemma, "VERB"
    # A converb that is tagged as an adverb shows a verb, and must not hide it.
    if word.upos == "ADV" and form != lemma and (converb := _CONVERB.fullmatch(form)):
        return converb[1], "VERB"
    if word.upos in ("ADJ", "ADV") and form != lemma and not word.is_split and not _spells(_noun_shapes(lemma), form):
        return (
            (form, word.upos) if word.feats.get("Case", "Nom") == "Nom" and "Person[psor]" not in word.feats else None
        )
    is_root = word.upos == "NOUN" and style in ROOT_LEMMA_STYLES and not _spells(_noun_shapes(lemma), form)
    if is_root and (derived := _derived_noun(form, lemma, word.feats)):
        return derived, "NOUN"
    if form != lemma and style in ROOT_LEMMA_STYLES and (word.upos != "NOUN" or as_verb):
        return None
    return (lemma, word.upos) if form[:2] == lemma[:2] else None


@cache
def _word_lists() -> Gazetteer:
    """The resolvers' classes of meaning, which also tell subjects from objects. Here Turkish letters count."""
    return Gazetteer(Language(TURKISH.profile))


def given_names() -> list[str]:
    names = (name for name, traits in _word_lists().tables["names"].items() if traits.animacy == "Hum")
    return [normalize("NFC", name.capitalize()) for name in names]  # folding made a sign of the dot on `İ`


def _entries(counts: Counter[Lexeme], changes: dict[str, set[str]], valency: dict[str, str]) -> dict[str, str]:
    rows: dict[str, list[str]] = defaultdict(list)
    listed = _word_lists()

    def kind_of(lemma: str, upos: str) -> str:
        if upos != "VERB":
            return listed.traits("names" if upos == "PROPN" else "nouns", listed.fold(lemma)).animacy
        guess = valency.get(lemma) or "happening-verbs" * bool(_INTRANSITIVE.fullmatch(lemma))
        return next((name for name in VERB_CLASSES if listed.lists(lemma, name)), guess)

    def add(letters: str, lemma: str, upos: str, tags: str, place: Place, count: int) -> None:
        kind = _KINDS.index(kind_of(lemma, upos))
        row = " ".join([lemma, str(min((count.bit_length() + 1) * 2 // 3, 6)), str(kind), upos, tags, *place[:3]])
        if row not in rows[letters]:
            rows[letters].append(row)

    for letters, lemma, upos, tags, place in _function_words():
        add(letters, lemma, upos, tags, place, _FUNCTION_COUNT)
    for (lemma, upos), count in sorted(counts.items(), key=lambda item: (-item[1], item[0])):
        letters = spelling(lemma)
        if upos == "VERB":
            shapes = list(_verb_shapes(letters))
        elif upos == "ADJ" and (lemma, "NOUN") in counts:
            shapes = [(letters, _place("Bare", letters))]
        elif upos in ("NOUN", "ADJ"):
            shapes = [
                shape for change in ["", *sorted(changes.get(lemma, ()))] for shape in _noun_shapes(letters, change)
            ]
        else:
            shapes = [(letters, _place("Bare" if upos == "ADV" and (lemma, "ADJ") not in counts else "End", letters))]
        base, tags = derivation(lemma)
        if upos != "ADJ" or (base, "NOUN") not in counts:
            tags = ""
        if upos == "ADJ" and (lemma, "NOUN") in counts:
            tags = "+Nom"
        for letters, place in shapes:
            add(letters, lemma, upos, tags or "+P3sg" * (place.state == "Possessed"), place, count)
    return {letters: "|".join(rows[letters]) for letters in sorted(rows)}


def build_stems(trees: list[Tree]) -> dict[str, str]:
    """The entries that `Stems` reads."""
    verbs = {verb for line in _lines("verbs.txt") for verb in line.split()}
    counts = Counter(dict.fromkeys(((verb, "VERB") for verb in verbs), _LISTED_COUNT))
    changes: dict[str, set[str]] = defaultdict(set)
    for line in _lines("changing-nouns.txt"):
        change, _, nouns = line.partition(": ")
        for noun in nouns.split():
            changes[noun].add(change)
            counts[noun, "NOUN"] = _LISTED_COUNT
    for name, upos in (("nouns.txt", "NOUN"), ("adjectives.txt", "ADJ"), ("adverbs.txt", "ADV")):
        counts.update(dict.fromkeys(((word, upos) for line in _lines(name) for word in line.split()), _LISTED_COUNT))
    counts.update(dict.fromkeys(((name, "PROPN") for name in given_names()), _LISTED_COUNT))
    listed = set(counts)
    closed = {letters for letters, *_ in _function_words()}
    for tree in trees:
        for word in tree.words:
            lexeme = _lexeme(word, tree.style, verbs)
            if lexeme is None or (lexeme[1] != "VERB" and spelling(lexeme[0]) in closed):
                continue
            counts[lexeme] += 1
            lemma, form = lexeme[0], spelling(word.form)
            if lexeme[1] == "NOUN" and len(lemma) > 2 and not _spells(_noun_shapes(lemma), form):
                changes[lemma].update([change for change in _CHANGES if _spells(_noun_shapes(lemma, change), form)][:1])
    bare = {spelling(word.form) for tree in trees for word in tree.words}
    # The other treebanks call any noun that is used as an adverbial an adverb.
    trusted = (word for tree in trees if tree.style not in ROOT_LEMMA_STYLES for word in tree.words)
    adverbs = {spelling(word.form) for word in trusted if word.upos == "ADV"}
    counts = _without_slips(counts, changes, listed, bare, adverbs)
    return _with_plain_spellings(_entries(counts, changes, _valency(trees)))


def _valency(trees: list[Tree]) -> dict[str, str]:
    """The verbs that often have an object in the active voice, and those that never seem to."""
    uses: dict[str, list[bool]] = defaultdict(list)
    for word in (word for tree in trees for word in tree.words):
        if word.upos == "VERB" and "Voice" not in word.feats:
            uses[spelling(word.lemma)].append(word.has_object)
    never = {lemma: "happening-verbs" for lemma, seen in uses.items() if len(seen) > 3 and not any(seen)}
    return never | {lemma: "transitive-verbs" for lemma, seen in uses.items() if sum(seen) * 3 >= len(seen)}


def _with_plain_spellings(entries: dict[str, str]) -> dict[str, str]:
    """Add common words, such as `simdi`, that would pass for some rare word when typed without Turkish letters."""
    stems, added = Stems(entries), {}
    for letters, entry in entries.items():
        rows = [row.split(" ") for row in entry.split("|")]
        common = [row for row in rows if int(row[1]) >= _COMMON and row[3] != "VERB" and row[7] != SOFTENED]
        if common and len(letters) > 3 and plain(letters) not in entries and stems.known(plain(letters)):
            added[plain(letters)] = "|".join(" ".join([*row[:5], "End", *row[6:]]) for row in common)
    return entries | added


def _without_slips(
    counts: Counter[Lexeme], changes: dict[str, set[str]], listed: set[Lexeme], bare: set[str], adverbs: set[str]
) -> Counter[Lexeme]:
    """Drop treebank errors: inflected words given as lemmas, and a common lemma's very rare parts of speech."""
    stems = Stems(_entries(counts, changes, {}))
    totals = Counter({lemma: _FUNCTION_COUNT for _, lemma, *_ in _function_words()})
    for (lemma, _), count in counts.items():
        totals[lemma] += count

    def is_slip(lemma: str, upos: str, count: int) -> bool:
        if upos == "PROPN" or (lemma, upos) in listed:
            return False
        if count * 12 < totals[lemma] - counts[lemma, "VERB"] * (upos != "VERB"):
            return True
        if len(lemma) < 4 and count < 3 and upos != "VERB" and lemma not in bare:
            return True
        others = [(other, ending) for other, _, ending in stems.known(lemma) if other != lemma]
        if upos == "VERB":
            return any(ending.xpos.endswith("Imp+A2sg") and (other, upos) in listed for other, ending in others)
        if upos != "NOUN" and any(ending.feats.get("VerbForm") == "Conv" for _, ending in others):
            return True
        is_oblique = any(ending.feats.get("Case") in OBLIQUE and totals[other] > count for other, ending in others)
        if upos == "ADV" and is_oblique and lemma not in adverbs:
            return True
        if any(ending.upos == "NOUN" and upos != "ADV" and totals[other] > 8 * count for other, ending in others):
            return True
        if any(
            len(other) > 3 and _INFLECTED.search(ending.xpos) and totals[other] >= count for other, ending in others
        ):
            return upos == "NOUN" or count < 2
        return count < 3 and len(lemma) > 4 and any(totals[other] > 4 * count for other, _ in others)

    return Counter({lexeme: count for lexeme, count in counts.items() if not is_slip(*lexeme, count)})
