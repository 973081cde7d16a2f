"""The one document type. It is immutable, and every span is character ranges into its text."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NamedTuple, get_args

RelationType = Literal["Explicit", "Implicit", "AltLex", "EntRel", "NoRel"]
RELATION_TYPES: tuple[RelationType, ...] = get_args(RelationType)
MARKED_TYPES: tuple[RelationType, ...] = ("Explicit", "AltLex")
"""The types that have a connective in the text."""
SUBTYPES: dict[str, RelationType] = {"Hypophora": "Implicit", "AltLexC": "AltLex"}
PROPOSED = "dsense_proposed"
"""The column with the sense that a model proposed in a draft which a person has since edited."""


@dataclass(frozen=True, slots=True)
class Span:
    """Possibly discontinuous text: (start, end) pairs in text order, end exclusive. May be empty."""

    ranges: tuple[tuple[int, int], ...] = ()

    @classmethod
    def merged(cls, ranges: Iterable[tuple[int, int]], touching: bool = False) -> "Span":
        """From ranges in any order. Empty ones are dropped, and those that overlap, or are `touching`, are joined."""
        joined: list[tuple[int, int]] = []
        for start, end in sorted(ranges):
            if joined and start < joined[-1][1] + touching:
                joined[-1] = (joined[-1][0], max(end, joined[-1][1]))
            elif start < end:
                joined.append((start, end))
        return cls(tuple(joined))

    def __bool__(self) -> bool:
        return bool(self.ranges)

    @property
    def start(self) -> int:
        return self.ranges[0][0]

    @property
    def end(self) -> int:
        return self.ranges[-1][1]

    def text(self, source: str) -> str:
        return " ".join([source[start:end] for start, end in self.ranges])

    def moved(self, by: int) -> "Span":
        return Span(tuple([(start + by, end + by) for start, end in self.ranges]))

    def precedes(self, other: "Span") -> bool:
        """By ends, not starts: a subordinate clause often sits between its main clause's subject and verb."""
        return bool(self and other) and self.end < other.end

    def shared(self, other: "Span") -> int:
        """The number of characters that are in both."""
        return sum(
            max(0, min(end, last) - max(start, first)) for start, end in self.ranges for first, last in other.ranges
        )

    def overlaps(self, start: int, end: int) -> bool:
        return any(first < end and start < last for first, last in self.ranges)


class Token(NamedTuple):
    """A Universal Dependencies word. `head` is the CoNLL-U ID of its head (its position plus one), 0 for the root."""

    form: str
    lemma: str
    upos: str
    feats: Mapping[str, str]
    head: int
    deprel: str
    start: int
    end: int
    xpos: str = "_"
    deps: str = "_"
    misc: str = "_"


@dataclass(frozen=True, slots=True)
class Sentence:
    """At least one token. `comments` and `extra_rows` keep what a CoNLL-U file had beside its words."""

    tokens: tuple[Token, ...]
    comments: tuple[str, ...] = ()
    extra_rows: tuple[tuple[int, str], ...] = ()
    """Multiword ranges and empty nodes as written, each with the number of words that precede it."""

    @property
    def start(self) -> int:
        return self.tokens[0].start

    @property
    def end(self) -> int:
        return self.tokens[-1].end


@dataclass(frozen=True, slots=True)
class Prediction:
    """What a model says about one relation."""

    sense: str
    confidence: float
    runners_up: tuple[tuple[str, float], ...] = ()
    unknown_connective: bool = False
    reasons: tuple[str, ...] = ()
    is_label: bool = field(default=False, compare=False)
    """`sense` is one of a DISRPT file's own labels, in that file's spelling."""
    connective_confidence: float | None = None
    """The probability that the words are a connective here, if it was the parser that found them."""


@dataclass(frozen=True, slots=True)
class Relation:
    """Two arguments by role, not by text order, and the words that link them, if any."""

    type: RelationType
    connective: Span
    arg1: Span
    arg2: Span
    senses: tuple[str, ...] = ()
    """Gold senses in the spelling of `sense_paths.parse`; empty when unlabelled."""
    label: str | None = None
    """A DISRPT file's own `label`, as written."""
    columns: Mapping[str, object] = field(default_factory=dict)
    """The user's other columns or XML attributes, as written."""
    prediction: Prediction | None = None
    line: int | None = None
    masked: bool = False
    """The text is only underscores: never trained on or scored, but still written."""
    origin: object = field(default=None, compare=False, repr=False)
    """Details of the file that it was read from. Only the formats look inside, to write it back without loss."""
    subtype: str | None = None
    """PDTB-3's `Hypophora` or `AltLexC`, which dsense treats as Implicit and AltLex, and writes back as they were."""

    @property
    def spans(self) -> tuple[Span, Span, Span]:
        return self.connective, self.arg1, self.arg2

    @property
    def type_name(self) -> str:
        return self.subtype if self.subtype and SUBTYPES[self.subtype] == self.type else self.type

    @property
    def is_guess(self) -> bool:
        """Whether it has a model's sense, and none that a person gave or accepted."""
        return self.prediction is not None and not self.senses and not self.label


class ListedConnective(NamedTuple):
    """One spelling of a connective that a user adds to the lexicon, or removes from it."""

    spelling: str
    form: str
    kind: str
    sense: str


class LeftOut(NamedTuple):
    """A row of the input that became no relation."""

    line: int | None
    reason: str


@dataclass(frozen=True, slots=True)
class Document:
    id: str
    text: str = field(repr=False)
    relations: tuple[Relation, ...] = field(default=(), repr=False)
    lang: str | None = None
    """None if nobody has said. It is then that of the model, or else Turkish."""
    extent: Literal["whole", "spans", "rows"] = "whole"
    """How much of `text` is the user's. `whole`: all. `spans`: offsets are real, but what lies between the spans is
    filler. `rows`: each relation is laid out as a paragraph of its own, so its offsets mean nothing to the user."""
    sentences: tuple[Sentence, ...] | None = field(default=None, repr=False)
    """UD tokens, when the input brought them or the text has been analysed."""
    tagged_connectives: tuple[Span, ...] | None = field(default=None, repr=False)
    """Connectives tagged on the tokens of a DISRPT file, which does not say whose they are."""
    sources: tuple[Path, ...] = ()
    """Every file read for this document, the one with the relations first."""
    left_out: tuple[LeftOut, ...] = ()
    origin: object = field(default=None, compare=False, repr=False)
    tags_are_guesses: bool = field(default=False, compare=False, repr=False)
    """Whether it was a model that tagged the connectives, in a file that nobody has touched since."""
    columns: Mapping[str, object] | None = field(default=None, repr=False)
    """For one of many short texts, the other cells of its row, which the relations found in it inherit."""
    lexicon: tuple[ListedConnective, ...] = field(default=(), compare=False, repr=False)
    """The changes to its language's lexicon under which a model reads it."""

    @property
    def file(self) -> str:
        """Its name in a message."""
        return str(self.sources[0]) if self.sources else self.id

    def texts(self, relation: Relation) -> list[str]:
        """The words of a relation's connective, Arg1 and Arg2."""
        return [span.text(self.text) for span in relation.spans]


def is_finite(token: Token) -> bool:
    feats = token.feats
    form = feats.get("VerbForm")
    return form == "Fin" if form else token.upos in ("VERB", "AUX") and ("Tense" in feats or "Mood" in feats)


def typed_text(text: str, name: str = "text", lang: str | None = None) -> Document:
    """A document for a string. As in a file, CRLF counts as one character."""
    return Document(name, text.replace("\r\n", "\n"), lang=lang)


def each_once(documents: Iterable[Document]) -> list[Document]:
    """In their first order. Two documents with the same content stay two."""
    return list({id(document): document for document in documents}.values())
