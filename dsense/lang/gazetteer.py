"""A language's pronoun profile, read from `lang/<code>/pronouns.txt`. A user's gazetteer has the same format.

A heading in square brackets names a list, and the words under it belong to that list. Under `pronouns`, `nouns`,
`names` and `endings` the heading also gives the words' traits, as in `[nouns animacy=Hum sex=Fem]`.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path

import dsense.lang
from dsense.errors import FormatError
from dsense.lang.agreement import ANIMATE, UNKNOWN, VALUES, Traits, agrees, filled
from dsense.lang.profiles import Profile

TABLES = ("pronouns", "nouns", "names", "endings")
_NONE: frozenset[str] = frozenset()
_SHORTEST_STEM = 2


@dataclass(frozen=True, eq=False)
class Gazetteer:
    profile: Profile
    tables: Mapping[str, Mapping[str, Traits]] = field(default_factory=lambda: {name: {} for name in TABLES})
    lists: Mapping[str, frozenset[str]] = field(default_factory=dict)

    def fold(self, word: str) -> str:
        return dsense.lang.get(self.profile.code).fold(word)

    def words(self, name: str) -> frozenset[str]:
        return self.lists.get(name, _NONE)

    def lists_word(self, name: str, word: str) -> bool:
        return self.fold(word) in self.words(name)

    def follows(self, option: str) -> bool:
        return option in self.words("options")

    def noun(self, lemma: str, form: str) -> Traits:
        """Traits of a folded noun: from its entry, its last part if it is a compound, or its longest known ending."""
        nouns, endings = self.tables["nouns"], self.tables["endings"]
        known = filled(nouns.get(form, UNKNOWN), nouns.get(lemma, UNKNOWN))
        if known == UNKNOWN and self.follows("compound-nouns"):
            parts = (lemma[start:] for start in range(_SHORTEST_STEM + 1, len(lemma) - _SHORTEST_STEM))
            known = next((nouns[part] for part in parts if part in nouns), UNKNOWN)
        if endings:
            word = form if self.follows("endings-of-forms") else lemma
            for start in range(_SHORTEST_STEM, len(word)):
                if word[start:] in endings:
                    return filled(known, endings[word[start:]])
        return known

    def names_living(self, lemma: str) -> bool:
        """Whether the noun is known to be a person or an animal."""
        traits = self.noun(self.fold(lemma), "")
        return bool(traits.animacy) and agrees(traits, ANIMATE)

    def with_entries(self, table: str, entries: Mapping[str, Traits]) -> "Gazetteer":
        """A copy in which these folded words' traits take precedence."""
        old = self.tables[table]
        new = {word: filled(traits, old.get(word, UNKNOWN)) for word, traits in entries.items()}
        return replace(self, tables={**self.tables, table: {**old, **new}})

    def extended(self, path: Path) -> "Gazetteer":
        """A copy with a file's entries added. Where two entries disagree, the later one holds."""
        tables = {name: dict(table) for name, table in self.tables.items()}
        lists = dict(self.lists)
        name, traits = "", UNKNOWN
        for number, line in enumerate(_lines(path), 1):
            text = line.partition("#")[0].strip()
            if text.startswith("["):
                name, traits = _heading(text, path, number)
            elif text and not name:
                raise FormatError(path, number, "a word comes before any heading", "Start with [nouns animacy=Hum]")
            elif name in tables:
                table = tables[name]
                for word in self.fold(text).split():
                    table[word] = filled(traits, table[word]) if word in table else traits
            elif text:
                lists[name] = lists.get(name, _NONE).union(self.fold(text).split())
        return Gazetteer(self.profile, tables, lists)


def _lines(path: Path) -> list[str]:
    try:
        return path.read_text(encoding="utf-8-sig").splitlines()
    except OSError as error:
        raise FormatError(path, None, f"cannot be read ({error.strerror})", "Check the path") from error
    except UnicodeDecodeError as error:
        raise FormatError(path, None, "is not UTF-8", "Save the word list as UTF-8") from error


def _heading(text: str, path: Path, number: int) -> tuple[str, Traits]:
    words = text[1:-1].split()
    if not text.endswith("]") or not words:
        raise FormatError(path, number, "a heading is not a name in brackets", "Write it like [nouns animacy=Hum]")
    name, *settings = words
    if bool(settings) != (name in TABLES):
        cause = f"traits belong under {', '.join(TABLES)}, which need at least one"
        raise FormatError(path, number, cause, "Write the heading like [nouns animacy=Hum]")
    given = {}
    for setting in settings:
        category, _, values = setting.lower().partition("=")
        given[category] = values.title()
        if not set(given[category].split(",")) <= set(VALUES.get(category, ())):
            allowed = "; ".join(f"{known}={'|'.join(choices)}" for known, choices in VALUES.items())
            raise FormatError(path, number, f"{setting!r} is no trait", f"Use {allowed}")
    return name, Traits(**given)


@cache
def _bundled(lang: str) -> Gazetteer:
    empty = Gazetteer(dsense.lang.get(lang).profile)
    path = Path(dsense.lang.__file__).parent / lang / "pronouns.txt"
    return empty.extended(path) if lang.isalpha() and path.exists() else empty


def load_gazetteer(lang: str, gazetteers: Iterable[str | Path] = ()) -> Gazetteer:
    """The language's profile, which is empty where we have none, with the user's entries on top."""
    lexicon = _bundled(lang)
    for path in gazetteers:
        lexicon = lexicon.extended(Path(path))
    return lexicon
