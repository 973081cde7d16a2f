"""Agreement traits, and the word lists that give them: `lang/<code>/pronouns.txt`, or a user's file like it.

A heading in square brackets names a list, and the words under it belong to that list. Under `pronouns`, `nouns`,
`names` and `endings` the heading also gives the words' traits, as in `[nouns animacy=Hum sex=Fem]`.
"""

from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from dsense.core.document import Token
from dsense.errors import FormatError
from dsense.lang.language import Language

TABLES = ("pronouns", "nouns", "names", "endings")
VERB_CLASSES = ("happening-verbs", "affecting-verbs", "sentient-verbs", "transitive-verbs", "speech-verbs")
_NONE: frozenset[str] = frozenset()
_SHORTEST_STEM = 2


class Traits(NamedTuple):
    """What a referring expression says of its referent. Empty is unknown; commas join alternatives."""

    person: str = ""
    number: str = ""
    gender: str = ""
    """Grammatical gender."""
    sex: str = ""
    animacy: str = ""

    @classmethod
    def of(cls, token: Token, layer: str = "") -> "Traits":
        """Those in the token's FEATS. The layer `[psor]` gives its possessor's."""
        feats = token.feats
        return cls(feats.get("Person" + layer, ""), feats.get("Number" + layer, ""), feats.get("Gender" + layer, ""))


VALUES = {
    "person": ("1", "2", "3"),
    "number": ("Sing", "Dual", "Plur", "Coll"),
    "gender": ("Masc", "Fem", "Neut", "Com"),
    "sex": ("Masc", "Fem"),
    "animacy": ("Hum", "Nhum", "Org", "Place", "Inan", "Body", "Time", "Abstract"),
}
UNKNOWN = Traits()
THIRD_PERSON = Traits(person="3")
ANIMATE = Traits(animacy="Hum,Nhum")
AGENT = Traits(animacy="Hum,Nhum,Org")


@cache
def clashes(first: Traits, second: Traits) -> tuple[str, ...]:
    """The categories in which both are known and have no value in common."""
    return tuple(
        category
        for category, one, other in zip(Traits._fields, first, second, strict=True)
        if one and other and set(one.split(",")).isdisjoint(other.split(","))
    )


def agrees(first: Traits, second: Traits) -> bool:
    return not clashes(first, second)


@cache
def filled(known: Traits, more: Traits) -> Traits:
    """`known`, with its unknown categories taken from `more`."""
    return Traits(*(one or other for one, other in zip(known, more, strict=True)))


class Gazetteer:
    """Our lists for the language, if any, then the user's. Words are stored folded, and a later entry wins."""

    def __init__(self, language: Language, user_files: Iterable[str | Path] = ()) -> None:
        self.language, self.fold = language, language.fold
        self.tables: dict[str, dict[str, Traits]] = {name: {} for name in TABLES}
        self._lists: dict[str, frozenset[str]] = {}
        for path in (*Path(__file__).parent.glob(f"{language.code}/pronouns.txt"), *map(Path, user_files)):
            self._read(path)

    def words(self, name: str) -> frozenset[str]:
        return self._lists.get(name, _NONE)

    def lists(self, word: str, *names: str) -> bool:
        """Whether the word, however it is typed, is in any of the named lists."""
        folded = self.fold(word)
        for name in names:  # noqa: SIM110 (a generator would double the time of this commonest call)
            if folded in self._lists.get(name, _NONE):
                return True
        return False

    def verb_class(self, word: Token) -> str:
        return next((name for name in VERB_CLASSES if word.upos == "VERB" and self.lists(word.lemma, name)), "")

    def wants_agent(self, predicate: Token) -> bool:
        is_active = predicate.upos == "VERB" and "Pass" not in predicate.feats.get("Voice", "")
        return is_active and self.lists(predicate.lemma, "speech-verbs", "sentient-verbs", "transitive-verbs")

    def follows(self, option: str) -> bool:
        return option in self.words("options")

    def traits(self, table: str, word: str, lemma: str = "") -> Traits:
        """The folded word's entry, with any gaps filled from its lemma's."""
        return filled(self.tables[table].get(word, UNKNOWN), self.tables[table].get(lemma, UNKNOWN))

    def noun(self, lemma: str, form: str) -> Traits:
        """Traits of a folded noun: from its entry, its last part if it is a compound, or its longest known ending."""
        nouns, endings = self.tables["nouns"], self.tables["endings"]
        known = self.traits("nouns", form, lemma)
        if known == UNKNOWN and self.follows("compound-nouns"):
            parts = (lemma[start:] for start in range(_SHORTEST_STEM + 1, len(lemma) - _SHORTEST_STEM))
            known = next((nouns[part] for part in parts if part in nouns), UNKNOWN)
        tails = (lemma[start:] for start in range(_SHORTEST_STEM, len(lemma)))
        return filled(known, next((endings[tail] for tail in tails if tail in endings), UNKNOWN))

    def names_living(self, lemma: str) -> bool:
        """Whether the noun is known to be a person or an animal."""
        traits = self.noun(self.fold(lemma), "")
        return bool(traits.animacy) and agrees(traits, ANIMATE)

    def _read(self, path: Path) -> None:
        name, traits = "", UNKNOWN
        for number, line in enumerate(_lines(path), 1):
            text = line.partition("#")[0].strip()
            if text.startswith("["):
                name, traits = _heading(text, path, number)
            elif text and not name:
                raise FormatError(path, number, "a word comes before any heading", "Start with [nouns animacy=Hum]")
            elif name in TABLES:
                for word in self.fold(text).split():
                    self.tables[name][word] = filled(traits, self.traits(name, word))
            else:
                self._lists[name] = self.words(name).union(self.fold(text).split())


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


bundled_gazetteer = cache(Gazetteer)
"""A language's gazetteer with no user's files, read only once."""
