"""A normalised connective, and a language's lexicon of them."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

SUBORDINATING = ("converb", "postposition")
GAP = "…"
LONGEST_PHRASE = 5
"""In words. A longer connective is a phrase with a modifier."""

Pieces = tuple[tuple[str, ...], ...]
"""A phrase's folded words, in one piece, or in several for a paired connective."""


class Connective(NamedTuple):
    form: str
    """`-ken` for *verirken*, `sonra` for *tam on gün sonra*; empty when the relation has no connective."""
    kind: str = ""
    """conjunction, subordinator, adverbial, paired, clitic, converb, postposition or altlex; empty if unlisted."""
    sense: str = ""
    """The lexicon's usual sense."""
    modifier: str = ""
    particle: str = ""


def pieces_of(written: str) -> Pieces:
    return tuple(tuple(piece.split()) for piece in written.split(f" {GAP} "))


class Lexicon:
    """A language's `connectives.txt`, whose lines read `kind Sense: form, form = other spelling, …`."""

    def __init__(self, code: str, fold: Callable[[str], str]) -> None:
        self.suffixes: dict[str, Connective] = {}
        self.phrases: dict[Pieces, list[Connective]] = {}
        """A phrase such as *sonra* has one entry for each of its kinds."""
        self._by_words: dict[tuple[str, ...], list[Connective]] = {}
        source = Path(__file__).parent / code / "connectives.txt"
        for line in source.read_text("utf-8").splitlines() if source.is_file() else ():
            if line and not line.startswith("#"):
                heading, _, listed = line.partition(": ")
                for spellings in (entry.split(" = ") for entry in listed.split(", ")):
                    self._add(Connective(spellings[0], *heading.split()), map(fold, spellings))

    def _add(self, entry: Connective, spellings: Iterable[str]) -> None:
        if entry.kind == "converb":
            self.suffixes[entry.form] = entry
            return
        for pieces in map(pieces_of, spellings):
            self.phrases.setdefault(pieces, []).append(entry)
            self._by_words.setdefault(sum(pieces, ()), []).append(entry)

    def entries(self, words: Iterable[str]) -> list[Connective]:
        """Those that have these folded words, with or without gaps between them."""
        return self._by_words.get(tuple(words), [])
