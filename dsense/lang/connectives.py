"""A normalised connective, and a language's lexicon of them."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from dsense.core.document import ListedConnective

KINDS = ("conjunction", "subordinator", "adverbial", "paired", "clitic", "converb", "postposition", "altlex")
REMOVE = "remove"
"""In place of a kind in a user's list, for a connective that is not to be found."""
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
    """One of `KINDS`; empty if unlisted."""
    sense: str = ""
    """The lexicon's usual sense."""
    modifier: str = ""
    particle: str = ""


def pieces_of(written: str) -> Pieces:
    return tuple(tuple(piece.split()) for piece in written.split(f" {GAP} "))


class Lexicon:
    """A language's `connectives.txt`, whose lines read `kind Sense: form, form = other spelling, …`.

    A user's `changes` come after it, and replace its entries for the same words.
    """

    def __init__(self, code: str, fold: Callable[[str], str], changes: Sequence[ListedConnective] = ()) -> None:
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
        self.removed = {fold(it.spelling) for it in changes if it.kind == REMOVE}
        """They keep their entries, so that a relation which is marked with one still gets its sense."""
        added = [it for it in changes if it.kind != REMOVE]
        for pieces in (pieces_of(fold(it.spelling)) for it in added):
            self.phrases.pop(pieces, None)
            self._by_words.pop(sum(pieces, ()), None)
        for it in added:
            self._add(Connective(it.form, it.kind, it.sense), [fold(it.spelling)])
        self.longest = max([LONGEST_PHRASE, *(len(it.spelling.split()) for it in added)])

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
