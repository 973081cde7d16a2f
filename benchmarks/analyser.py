"""Scores the Turkish analyser on a treebank from raw text, and times it: python -m benchmarks.analyser DATA

DATA holds ud-turkish/score-only and turkish-text. The sentences are joined by spaces, so finding them is part of the
task. Words are matched by their offsets; one that the analyser cut differently counts as wrong.
"""

import argparse
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

import conllu

import dsense
from dsense.core.document import Sentence
from dsense.lang.tr.analyser import analyse
from dsense.lang.tr.letters import lower
from dsense.report.render import markdown
from dsense.report.table import Table, percent

_DERIVATIONS = ("li", "siz", "lik", "ci", "ce")
_ACCURACIES = {
    "lemma": "What is a word's lemma?",
    "part of speech": "What is its part of speech?",
    "case or none, of all words": "Which case does it have, if any?",
    "case, of words that have one": "Which case does it have, given that IMST gives it one?",
    "case, of nouns and pronouns": "Which case does a noun or pronoun have?",
    "case, of the same less derived words": "The same, without derived words such as tuzlu",
    "possessor's person": "Which person is the possessor of a word with case, if any?",
    "one finite verb: tense, person, polarity": "Which tense, person and polarity has a sentence's only finite verb?",
    "one finite verb: and aspect, mood": "The same, together with aspect and mood",
    "head": "Which word is a word's head?",
    "root": "Which word is a sentence's root?",
    "null or overt subject of a finite verb": "Is a finite verb's subject overt or null?",
}
_FOUND = {
    "tokens": "Tokens",
    "sentences": "Sentences",
    "converbs": "Converbs",
    "nsubj": "Subjects (nsubj)",
    "nsubj with its head": "Subjects, attached to the right head",
    "nsubj or csubj with its head": "The same, counting csubj as nsubj",
    "obj": "Objects",
    "obj with its head": "Objects, attached to the right head",
}
_RESPELLINGS: dict[str, Callable[[str], str]] = {
    "ý þ ð": lambda text: text.translate(str.maketrans("ışğİŞĞ", "ýþðÝÞÐ")),
    "Capitals": lambda text: text.replace("i", "İ").upper(),
    "Capitals without İ": lambda text: text.replace("İ", "I").upper(),
    "No Turkish letters": lambda text: text.translate(str.maketrans("çğıöşüÇĞİÖŞÜ", "cgiosuCGIOSU")),
}
Range = tuple[int, int]


class Word(NamedTuple):
    lemma: str
    upos: str
    feats: Mapping[str, str]
    head: Range | None
    deprel: str
    is_derived: bool = False
    """The treebank splits off a suffix such as -lI, so its features describe the base and not the word."""


Words = dict[Range, Word]


def read_gold(path: Path) -> tuple[str, list[Words]]:
    """The raw text, and each sentence's orthographic words. A split word is described by its first part."""
    text, sentences = "", []
    for rows in conllu.parse(path.read_text("utf-8")):
        at, text = len(text), f"{text}{rows.metadata['text']} "
        places: dict[int, Range] = {}
        for row in rows:
            first, *_, last = row["id"] if isinstance(row["id"], tuple) else (row["id"], row["id"])
            if first not in places:
                start = text.index(row["form"], at)
                at = start + len(row["form"])
                places |= dict.fromkeys(range(first, last + 1), (start, at))
        words: Words = {}
        for row in rows.filter(id=lambda number: isinstance(number, int)):
            place, head = places[row["id"]], places.get(row["head"])
            word = words.setdefault(place, Word(row["lemma"], row["upos"], row["feats"] or {}, head, row["deprel"]))
            if word.head == place:
                words[place] = word._replace(head=head, deprel=row["deprel"])
            if row["lemma"] in _DERIVATIONS and row["upos"] == "ADP":
                words[place] = words[place]._replace(is_derived=True)
        sentences.append(_verbs_as_heads(words))
    return text, sentences


def _verbs_as_heads(words: Words) -> Words:
    """IMST hangs the verb of `yardım etti` from the noun. Turn that round, as the analyser draws it."""
    for place in list(words):
        verb, noun = words[place], words[place].head
        if verb.upos == "VERB" and verb.deprel in ("compound", "compound:lvc") and noun and noun < place:
            words = {key: word._replace(head=place) if word.head == noun else word for key, word in words.items()}
            words[place] = verb._replace(head=words[noun].head, deprel=words[noun].deprel)
            words[noun] = words[noun]._replace(head=place, deprel=verb.deprel)
    return words


def as_words(sentence: Sentence) -> Words:
    places = [None, *((token.start, token.end) for token in sentence.tokens)]
    return {
        (token.start, token.end): Word(token.lemma, token.upos, token.feats, places[token.head], token.deprel)
        for token in sentence.tokens
    }


def _verb_values(word: Word, names: tuple[str, ...]) -> list[str | None]:
    return [word.feats.get(name) for name in names]


def judgements(gold: Words, found: Words) -> Iterator[tuple[str, bool]]:
    """Each accuracy that a sentence counts towards, and whether the analyser was right."""
    missing = Word("", "", {}, (0, 0), "")
    finite = [place for place, word in gold.items() if word.upos == "VERB" and "VerbForm" not in word.feats]
    if len(finite) == 1:
        names = ("Tense", "Person", "Number", "Polarity")
        for title, wanted in (("tense, person, polarity", names), ("and aspect, mood", (*names, "Aspect", "Mood"))):
            ours = found.get(finite[0], missing)
            yield f"one finite verb: {title}", _verb_values(gold[finite[0]], wanted) == _verb_values(ours, wanted)
    for place, word in gold.items():
        ours = found.get(place, missing)
        if word.upos != "PUNCT":
            yield "lemma", lower(word.lemma) == lower(ours.lemma)
            yield "part of speech", word.upos == ours.upos
            yield "case or none, of all words", word.feats.get("Case") == ours.feats.get("Case")
            yield "head", word.head == ours.head
        if "Case" in word.feats:
            yield "case, of words that have one", word.feats["Case"] == ours.feats.get("Case")
            if word.upos in ("NOUN", "PROPN", "PRON"):
                yield "case, of nouns and pronouns", word.feats["Case"] == ours.feats.get("Case")
                if not word.is_derived:
                    yield "case, of the same less derived words", word.feats["Case"] == ours.feats.get("Case")
            yield "possessor's person", word.feats.get("Person[psor]") == ours.feats.get("Person[psor]")
        if word.head is None:
            yield "root", ours.head is None
        if place in finite:
            overt = [
                any(other.head == place and other.deprel.endswith("subj") for other in words.values())
                for words in (gold, {key: found[key] for key in gold if key in found})
            ]
            yield "null or overt subject of a finite verb", overt[0] == overt[1]


def items(sentences: list[Words]) -> dict[str, set[object]]:
    """The things that are scored by F1."""
    found: dict[str, set[object]] = defaultdict(set)
    for words in sentences:
        found["sentences"].add((min(words), max(words)))
        for place, word in words.items():
            found["tokens"].add(place)
            if word.feats.get("VerbForm") == "Conv" and word.upos == "VERB":
                found["converbs"].add(place)
            if word.deprel in ("nsubj", "obj"):
                found[word.deprel].add(place)
                found[f"{word.deprel} with its head"].add((place, word.head))
            if word.deprel in ("nsubj", "csubj"):
                found["nsubj or csubj with its head"].add((place, word.head))
    return found


def accuracy_table(gold: list[Words], ours: list[Words]) -> Table:
    found = {place: word for words in ours for place, word in words.items()}
    counts = Counter(judgement for words in gold for judgement in judgements(words, found))
    rows = []
    for name, question in _ACCURACIES.items():
        total = counts[name, True] + counts[name, False]
        rows.append([question, str(total), percent(counts[name, True] / total)])
    return Table("accuracy", "Questions about words", ["Question", "Times asked", "Right answers (%)"], rows)


def f1_table(gold: list[Words], ours: list[Words]) -> Table:
    wanted, found = items(gold), items(ours)
    rows = []
    for name, title in _FOUND.items():
        f1 = 2 * len(wanted[name] & found[name]) / (len(wanted[name]) + len(found[name]))
        rows.append([title, str(len(wanted[name])), percent(f1)])
    return Table("f1", "Things to find", ["To find", "Number in IMST", "F1 (%)"], rows)


def respelling_table(texts: list[str]) -> Table:
    def tags(text: str) -> dict[Range, str]:
        return {(it.start, it.end): it.xpos for sentence in analyse(text, syntax=False) for it in sentence.tokens}

    # A few foreign letters have capitals of another length, which would move the offsets.
    text = "\n\n".join(it for it in texts if len(it.upper()) == len(it))
    usual = {place: tag for place, tag in tags(text).items() if text[slice(*place)].islower()}
    rows = [
        [name, str(len(usual)), percent(len(usual.items() & tags(respell(text)).items()) / len(usual))]
        for name, respell in _RESPELLINGS.items()
    ]
    return Table("respelling", "Respelt text", ["Respelling", "Lower-case words", "Keep their XPOS (%)"], rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--no-syntax", action="store_true", help="only time the analysis without trees")
    arguments = parser.parse_args()
    text, gold = read_gold(arguments.data / "ud-turkish" / "score-only" / "tr_imst-ud-dev.conllu")
    started = time.process_time()
    sentences = analyse(text, syntax=not arguments.no_syntax)
    print(f"{len(text.split()) / (time.process_time() - started):,.0f} words per CPU-second, loading included")
    if arguments.no_syntax:
        return
    ours = [as_words(sentence) for sentence in sentences]
    texts = [it.read_text("utf-8") for it in sorted(arguments.data.glob("turkish-text/labelled/*.txt"))]
    tables = [accuracy_table(gold, ours), f1_table(gold, ours), respelling_table(texts)]
    print(markdown.document("Analyser", tables, f"dsense {dsense.__version__}"))


if __name__ == "__main__":
    main()
