"""All that dsense knows about a language. A language with rules of its own overrides these defaults in its folder."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cached_property, lru_cache, partial
from typing import Protocol

from dsense.core.document import Document, ListedConnective, Relation, Sentence, Token
from dsense.errors import DataError
from dsense.lang.connectives import Connective, Lexicon
from dsense.lang.profiles import Profile

JOINERS = "\u200c\u200d\u200e\u200f"
"""Invisible characters that steer the shape and direction of letters."""


class Analyser(Protocol):
    """Makes Universal Dependencies tokens. Without `syntax` they need no trees."""

    def analyse(self, text: str, syntax: bool = True) -> tuple[Sentence, ...]: ...
    def analyse_texts(self, texts: Sequence[str], syntax: bool = True) -> list[tuple[Sentence, ...]]: ...
    def analyse_words(self, sentences: Sequence[Sentence], syntax: bool = True) -> tuple[Sentence, ...]: ...


class Language:
    shows_centers = False
    """Whether `dsense resolve` lists each utterance's centers without being asked."""

    def __init__(self, profile: Profile, changes: tuple[ListedConnective, ...] = ()) -> None:
        self.profile, self.code, self._changes = profile, profile.code, changes
        self._variant = lru_cache(8)(partial(type(self), profile))
        self.fold = lru_cache(1 << 16)(self._fold)
        self.normalise = lru_cache(1 << 15)(self._normalise)

    @property
    def analyser(self) -> Analyser | None:
        return None

    @cached_property
    def lexicon(self) -> Lexicon:
        return Lexicon(self.code, self.fold, self._changes)

    def with_connectives(self, changes: tuple[ListedConnective, ...]) -> "Language":
        """This language with a user's changes to its lexicon."""
        return self if changes == self._changes else self._variant(changes)

    def lower(self, text: str) -> str:
        return text.lower()

    def _fold(self, word: str) -> str:
        """One spelling for all the ways in which a word may be typed."""
        return unicodedata.normalize("NFC", word).casefold().replace("’", "'")

    def _normalise(self, text: str, closes_arg2: bool = False, altlex: bool = False) -> Connective:
        """`closes_arg2` says that the connective ends its own clause, as a converb or a postposition does."""
        words = re.findall(r"\w+'?", self.fold(text))
        for start in range(max(0, len(words) - self.lexicon.longest), len(words)):
            if entries := self.lexicon.entries(words[start:]):
                return entries[-1]._replace(modifier=" ".join(words[:start]))
        return Connective(" ".join(words) or text.strip())

    def ending(self, word: str) -> str:
        """The subordinating suffix that the word seems to end in, in a language that has such suffixes."""
        return ""

    def is_governed_verb(self, word: str) -> bool:
        """Whether a word that is marked together with a postposition is its verb, and not a modifier."""
        return False

    def joined_clitics(self, tokens: Sequence[Token]) -> dict[int, str]:
        """By position, the connectives that are written as one word with the phrase before them."""
        return {}

    def host_before(self, text: str, start: int) -> str:
        """The letters of a word that precede its suffix, where an annotator has marked only the suffix."""
        return ""

    def arrange(self, connective: str, arg2: str) -> tuple[str, str, bool]:
        """For a table row without offsets: both cells as running text would have them, and whether Arg2 comes first."""
        return connective, arg2, False

    def looks_foreign(self, text: str) -> bool:
        return False

    def connective_of(self, document: Document, relation: Relation) -> Connective:
        span, arg2, text = relation.connective, relation.arg2, document.text
        if not span:
            return Connective("")
        closes_arg2 = bool(arg2) and arg2.start < span.end and not any(map(str.isalpha, text[span.end : arg2.end]))
        written = self.host_before(text, span.start) + span.text(text)
        language = self.with_connectives(document.lexicon)
        found = language.normalise(written, closes_arg2, relation.type == "AltLex")
        if found.kind == "paired" and len(span.ranges) == 1:  # *öyle ki* is not *öyle … ki*
            return language.lexicon.phrases.get((tuple(map(self.fold, written.split())),), [found])[0]
        return found

    def can_analyse(self, document: Document) -> bool:
        return _is_analysed(document) or self.analyser is not None

    def sentences_of(self, document: Document, syntax: bool = True) -> tuple[Sentence, ...]:
        """The document's own analysed tokens, or else our analyser's."""
        given = document.sentences
        if given and _is_analysed(document):
            return given
        if self.analyser is None:
            raise DataError(
                f"{document.file}: dsense cannot analyse plain text in '{self.code}'. Give CoNLL-U from a Universal "
                "Dependencies parser such as UDPipe or Stanza; for relations, a .rels file with its .conllu."
            )
        return (
            self.analyser.analyse(document.text, syntax)
            if given is None
            else self.analyser.analyse_words(given, syntax)
        )


def _is_analysed(document: Document) -> bool:
    return any(token.upos != "_" for sentence in document.sentences or () for token in sentence.tokens)
