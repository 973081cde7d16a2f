"""The named feature groups. A feature reads `group:name=value`, then `@connective` if it is tied to one."""

from collections.abc import Callable, Iterable
from enum import IntEnum
from typing import NamedTuple

from dsense.errors import UsageError
from dsense.features import columns
from dsense.features.groups import connective, layout, lexical, predicates, thesis
from dsense.features.relation_view import RelationView


class Needs(IntEnum):
    TEXT = 0
    MORPHOLOGY = 1
    SYNTAX = 2


class Group(NamedTuple):
    needs: Needs
    extract: Callable[[RelationView], list[str]] | None = None
    """None for the groups made of the thesis's attributes, which may also come from annotations, and for columns."""
    scale: float = 1.0
    """How freely the group's weights may grow, against the others' under one regularisation strength."""
    tied: bool = False
    """A cue means one thing beside *ama* and another beside *-ken*, so in a model that has the `connective` group,
    each connective gets its own weights for this one."""
    shared: tuple[str, ...] = ()
    """How those features of a tied group begin that also count by themselves."""


GROUPS = {
    "connective": Group(Needs.TEXT, connective.connective, 4),
    "centering": Group(Needs.SYNTAX),
    "tam": Group(Needs.MORPHOLOGY),
    "predicate": Group(Needs.MORPHOLOGY),
    "person": Group(Needs.SYNTAX),
    "polarity": Group(Needs.MORPHOLOGY),
    "suspension": Group(Needs.MORPHOLOGY),
    "lexicon": Group(Needs.TEXT, connective.lexicon, 4),
    "host": Group(Needs.TEXT, connective.host, 2, tied=True, shared=("host:governs", "host:part")),
    "position": Group(Needs.TEXT, connective.position, tied=True, shared=("position:order",)),
    "neighbours": Group(Needs.TEXT, lexical.neighbours, tied=True),
    "endings": Group(Needs.TEXT, lexical.endings, tied=True),
    "cues": Group(Needs.TEXT, lexical.cues, tied=True, shared=("cues:",)),
    "shape": Group(Needs.TEXT, lexical.shape, tied=True),
    "words": Group(Needs.TEXT, lexical.words, 0.5),
    "pairs": Group(Needs.MORPHOLOGY, predicates.pairs, tied=True),
    "lemmas": Group(Needs.MORPHOLOGY, predicates.lemmas, tied=True),
    "syntax": Group(Needs.SYNTAX, predicates.syntax, tied=True),
    "layout": Group(Needs.MORPHOLOGY, layout.layout, tied=True),
    "marks": Group(Needs.TEXT, connective.marks),
}
_COLUMN = Group(Needs.TEXT)
DESCRIPTIONS = {
    name: it for own in (connective, layout, lexical, predicates, thesis) for name, it in own.DESCRIPTIONS.items()
}
"""Each feature in words. `#` stands for an argument's number, `{}` for the value, `[a|b|c]` for True, False or None."""
_MEANINGS = {
    "connective": "the connective",
    "centering": "the Centering transition",
    "tam": "tense, aspect and modality",
    "predicate": "the kind of predicate (verbal or nominal)",
    "person": "person and sameness of subject",
    "polarity": "positive or negative polarity",
    "suspension": "suspended affixation",
    "lexicon": "the connective's usual sense in the lexicon",
    "host": "the connective's kind, modifier and host word",
    "position": "the order of the arguments and the connective",
    "neighbours": "the words at the arguments' edges",
    "endings": "the last letters of the arguments",
    "cues": "other connectives and negation in the arguments",
    "shape": "the arguments' lengths, shared words and punctuation",
    "words": "the first five letters of every word",
    "pairs": "the paired morphology of the two predicates",
    "lemmas": "the predicates' lemmas",
    "syntax": "each clause's subject and place in its tree",
    "layout": "sentence, paragraph and speaker boundaries",
    "marks": "other connectives marked nearby",
}
THESIS = ("connective", "centering", "tam", "predicate", "person", "polarity", "suspension")
ABOUT_CONNECTIVE = ("connective", "lexicon", "host")
"""The groups that describe the connective itself."""

# An ablation needs two more forms of a group. The sign before its name also stands before each of its features.
ALONE, CROSSED = "+", "×"


def alone(name: str) -> str:
    """The group as a main effect, blind to the connective. The thesis's groups and columns are that already."""
    return name if name in THESIS or name == "lexicon" or columns.is_column(name) else ALONE + name


def plain(name: str) -> str:
    """The group's name without the sign that an ablation gives it."""
    return name.lstrip(ALONE + CROSSED)


def meaning(name: str) -> str:
    """The group in words that fit into a sentence."""
    return f"your column “{name.removeprefix(columns.PREFIX)}”" if columns.is_column(name) else _MEANINGS[name]


def group_of(name: str) -> Group:
    name = plain(name)
    return _COLUMN if columns.is_column(name) else GROUPS[name]


def checked(names: str | Iterable[str]) -> tuple[str, ...]:
    """Group names, from a list or joined by commas, in the standard order. `thesis` and `all` stand for several."""
    wanted: set[str] = set()
    own: dict[str, str] = {}
    for written in names.split(",") if isinstance(names, str) else names:
        name = written.strip().lower()
        if columns.is_column(name.replace(" ", "")):
            own.setdefault(name.replace(" ", ""), columns.group_named(written))
        elif name in (*GROUPS, "thesis", "all"):
            wanted.update(THESIS if name == "thesis" else GROUPS if name == "all" else [name])
        else:
            known = ", ".join([*GROUPS, "thesis", "all", "column:NAME"])
            raise UsageError(f"unknown feature group {written!r}: choose from {known}")
    if not wanted and not own:
        raise UsageError("no feature group was given: name at least one, such as connective")
    return (*(name for name in GROUPS if name in wanted), *sorted(own.values()))
