"""A normalised connective, and a language's lexicon of them."""

from functools import cache
from importlib.resources import files
from typing import NamedTuple

SUBORDINATING = ("converb", "postposition")


class Connective(NamedTuple):
    form: str
    """`-ken` for *verirken*, `sonra` for *tam on gün sonra*; empty when the relation has no connective."""
    kind: str = ""
    """conjunction, subordinator, adverbial, paired, clitic, converb, postposition or altlex; empty if unlisted."""
    sense: str = ""
    """The lexicon's usual sense."""
    modifier: str = ""
    particle: str = ""


@cache
def lexicon(lang: str) -> tuple[tuple[Connective, tuple[str, ...]], ...]:
    """Each entry of the language's `connectives.txt` with its spellings; nothing if it has no such file.

    A line there is `kind Sense: form, form = other spelling, …`.
    """
    source = files("dsense.lang") / lang / "connectives.txt"
    entries = []
    for line in source.read_text("utf-8").splitlines() if lang.isalpha() and source.is_file() else ():
        if line and not line.startswith("#"):
            heading, _, listed = line.partition(": ")
            kind, sense = heading.split()
            for entry in listed.split(", "):
                spellings = tuple(entry.split(" = "))
                entries.append((Connective(spellings[0], kind, sense), spellings))
    return tuple(entries)
