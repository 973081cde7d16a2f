"""Reads the Turkish treebanks as one row per orthographic word, and evens out their conventions."""

from dataclasses import dataclass
from pathlib import Path

import conllu

from dsense.lang.tr.analyser.candidates import spelling
from dsense.lang.tr.analyser.trees import HEAD_FIRST

_STYLES = {"boun": 0, "pud": 1, "gb": 2, "kenet": 3, "framenet": 3, "penn": 4, "imst": 0}
ROOT_LEMMA_STYLES = (3, 4)
"""These treebanks give a derived word its root's lemma, and tag a non-finite verb as a noun, adjective or adverb."""
_LIGHT_VERBS = {"et", "ol", "yap", "kıl", "eyle", "bulun"}
_EXISTENTIALS = ("var", "yok")
OBLIQUE = ("Dat", "Loc", "Abl", "Ins")
_PERIODS = ("yıl", "sene", "ay", "hafta", "gün", "saat", "süre", "zaman")
_SUBORDINATORS = {"diye", "gibi", "ki", "mi", "mı", "mu", "mü"}
_DERIVED_UPOS = {"li": "ADJ", "siz": "ADJ", "ci": "ADJ", "lik": "NOUN", "ce": "ADV"}
_RENAMED = {
    "iobj": "obl",
    "aux:q": "aux",
    "discourse:q": "aux",
    "vocative": "discourse",
    "list": "conj",
    "clf": "nmod",
    "dep:der": "case",
}
_SUBTYPES = {"nmod:poss", "compound:lvc", "advmod:emph"}
RELATION_NAMES = {
    *_SUBTYPES,
    *("nsubj", "csubj", "obj", "obl", "ccomp", "xcomp", "advcl", "acl", "advmod", "amod", "nmod", "nummod", "det"),
    *("case", "mark", "cc", "aux", "cop", "conj", "flat", "appos", "compound", "fixed", "parataxis", "discourse"),
}


@dataclass
class Word:
    form: str
    lemma: str
    upos: str
    feats: dict[str, str]
    head: int
    """An index into the sentence, -1 for the root."""
    deprel: str
    copula: dict[str, str] | None = None
    """The features of a copular suffix that the treebank splits off."""
    is_split: bool = False
    is_predicate: bool = False
    """It heads the sentence, or a sentence that was joined to another."""
    has_dative: bool = False
    has_possessor: bool = False
    """A third-person genitive depends on it."""
    has_object: bool = False
    ends_compound: bool = False
    """The bare noun before it depends on it, as in `okul bahçesi`."""
    role: str = ""
    """Its relation, or for a later conjunct that of the first."""


@dataclass
class Tree:
    style: int
    words: list[Word]


def read_treebank(path: Path) -> list[Tree]:
    style = _STYLES[path.name.removeprefix("tr_").partition("-")[0]]
    with path.open(encoding="utf-8") as stream:
        return [Tree(style, _words(rows)) for rows in conllu.parse_incr(stream)]


def _words(rows: conllu.TokenList) -> list[Word]:
    ranges = {row["id"][0]: row for row in rows if isinstance(row["id"], tuple) and row["id"][1] == "-"}
    parts = [row for row in rows if isinstance(row["id"], int)]
    words: list[Word] = []
    position = {0: -1}
    while parts:
        whole = ranges.get(parts[0]["id"])
        size = whole["id"][2] - whole["id"][0] + 1 if whole else 1
        group, parts = parts[:size], parts[size:]
        position |= {part["id"]: len(words) for part in group}
        top = next(part for part in group if not group[0]["id"] <= part["head"] <= group[-1]["id"])
        first = group[0]
        word = Word(
            (whole or first)["form"], first["lemma"], first["upos"], first["feats"] or {}, top["head"], top["deprel"]
        )
        for part in group[1:]:
            word.is_split = True
            # In `iki yıldır bekliyor`, -DIr means `for` and is no copula.
            lasting = part["form"].endswith("r") and word.lemma in _PERIODS and top["head"] != 0
            if part["upos"] == "AUX" and not lasting:
                word.copula = (word.copula or {}) | (part["feats"] or {})
            elif upos := _DERIVED_UPOS.get(part["lemma"].strip("-")):
                word.lemma = "".join(piece["form"] for piece in group[: group.index(part) + 1])
                word.upos, word.feats = upos, part["feats"] or {}
        words.append(word)
    for word in words:
        word.head = position[word.head]
        word.is_predicate = word.head < 0
    for index, word in enumerate(words):
        if word.head >= 0:
            _note_dependent(word, words[word.head], adjacent=word.head == index + 1)
    return words


def _note_dependent(word: Word, head: Word, *, adjacent: bool) -> None:
    """Record what the tree says about the case and possessor of both words."""
    modifies = word.deprel.startswith(("nmod", "compound"))
    # Some treebanks leave a pronoun's case out, and take a noun's genitive for `your`.
    doubtful = word.upos == "PRON" or word.feats.get("Person[psor]") == "2"
    if modifies and doubtful and "Person[psor]" in head.feats and word.form.endswith(("ın", "in", "un", "ün")):
        word.feats = {name: value for name, value in word.feats.items() if "psor" not in name} | {"Case": "Gen"}
    case = word.feats.get("Case", "Nom")
    word.role = head.deprel if word.deprel == "conj" else word.deprel
    if word.deprel == "obj" and (head.lemma in (*_EXISTENTIALS, "ol") or head.feats.get("Voice") == "Pass"):
        word.role = "nsubj"
    head.has_dative |= case == "Dat"
    head.has_possessor |= case == "Gen" and word.lemma != "sen"
    head.has_object |= word.role == word.deprel == "obj" and case in ("Nom", "Acc")
    head.ends_compound |= modifies and adjacent and case == "Nom" and word.upos in ("NOUN", "PROPN")


def head_final(words: list[Word], finite: list[bool]) -> tuple[list[int], list[str]]:
    """Heads and relations as the parser learns them. `finite` marks the finite predicates."""
    heads = [word.head for word in words]
    names = [_RENAMED.get(word.deprel, word.deprel) for word in words]
    names = [name if name in _SUBTYPES else name.partition(":")[0] for name in names]
    for index, word in enumerate(words):
        head = heads[index]
        if 0 <= head < index and names[index] in ("cop", "aux") and word.lemma in _LIGHT_VERBS:
            verbal = words[head].upos == "VERB"
            _promote(heads, names, head, index, "xcomp" if verbal else "compound:lvc", everything=True)
        elif 0 <= head < index and names[index] in ("cop", "aux", "compound") and word.lemma in _EXISTENTIALS:
            _promote(heads, names, head, index, "nsubj", everything=True)
        elif 0 <= head < index and names[index].startswith("compound"):
            _promote(heads, names, head, index, names[index], everything=True)
        elif names[index] in ("parataxis", "advcl") and head >= 0 and finite[index] and finite[head]:
            marked = any(other.head == index and other.lemma in _SUBORDINATORS for other in words)
            if not marked:
                names[index] = "ccomp" if words[head].lemma == "de" and head > index else "conj"
    for relation in HEAD_FIRST:
        for first in range(len(words)):
            chain = [
                index for index in range(first + 1, len(words)) if (heads[index], names[index]) == (first, relation)
            ]
            for earlier, later in zip([first, *chain], chain, strict=False):
                _promote(heads, names, earlier, later, relation, everything=False)
    for index, head in enumerate(heads):
        between_conjuncts = 0 <= head < index < heads[head] and names[head] == "conj"
        if between_conjuncts and names[index] == "cc" and spelling(words[index].form) not in ("da", "de", "ki"):
            heads[index] = heads[head]
    return heads, names


def _promote(heads: list[int], names: list[str], old: int, new: int, relation: str, *, everything: bool) -> None:
    """Make `new` the head of `old`. It takes the dependents to its right, and with `everything` the others too."""
    for index, head in enumerate(heads):
        if head == old and index != new and (index > new or (everything and names[index] not in ("amod", "det"))):
            heads[index] = new
    heads[new], names[new] = heads[old], names[old]
    heads[old], names[old] = new, relation


def even_relation(name: str, word: Word, head: Word, *, follows: bool) -> str | None:
    """The treebanks name some relations differently. Pick one name from our readings of both words, or None."""
    case, form = word.feats.get("Case"), word.feats.get("VerbForm")
    if follows and spelling(word.form) in ("da", "de", "bile", "dahi", "ise"):
        return "fixed" if head.lemma == "ya" else "advmod:emph"
    if follows and word.upos == "AUX":
        return "aux" if word.lemma == "mi" else "cop"
    if follows and word.upos == "ADP":
        return "mark" if word.lemma == "diye" else "case"
    if word.upos in ("CCONJ", "SCONJ") and name in ("cc", "mark", "discourse", "advmod", "case"):
        return "cc" if word.upos == "CCONJ" else "mark"
    if follows and case == "Nom" and word.upos != "VERB" and name in ("discourse", "parataxis"):
        return None
    if name in ("nsubj", "obj", "compound", "nmod") and case in OBLIQUE and (name[0] != "n" or head.upos == "VERB"):
        name = "obl"
    if name in ("obj", "compound") and case == "Nom" and head.upos == "ADJ" and head.lemma in _EXISTENTIALS:
        name = "nsubj"
    misread = "Person[psor]" in word.feats and not word.ends_compound
    if (name, case) == ("nsubj", "Acc") or ((name, case) == ("obj", "Nom") and misread):
        return None
    if form == "Conv" and name in ("advmod", "obl", "nmod", "acl", "amod"):
        return "advcl"
    if form == "Part" and name in ("amod", "nmod") and case in (None, "Nom") and head.upos != "VERB":
        return "acl"
    if name in ("nmod", "nmod:poss", "compound") and head.upos != "VERB" and case in ("Nom", "Gen"):
        return "nmod:poss" if case == "Gen" or "Person[psor]" in head.feats else name.partition(":")[0]
    if name in ("compound", "compound:lvc", "nmod", "obj") and head.upos == "VERB" and word.upos != "VERB":
        if case not in (None, "Nom", "Gen"):
            return "obj" if case == "Acc" else "obl"
        if head.lemma in _LIGHT_VERBS and name.startswith("compound"):
            return "compound:lvc"
        if name in ("compound", "nmod"):
            return None
    if word.upos == "VERB" and name in ("nsubj", "obj", "obl") and form in ("Part", "Vnoun"):
        return {"nsubj": "csubj", "obj": "ccomp", "obl": "advcl"}[name]
    return name if name in RELATION_NAMES else None
