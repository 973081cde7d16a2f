"""One relation as the features see it. Each costly view is worked out once, and only if a group asks for it."""

import re
from copy import copy
from functools import cached_property
from typing import TYPE_CHECKING

from dsense import lang
from dsense.core.document import Document, Relation, Span
from dsense.lang.clauses import Clause, Located
from dsense.lang.connectives import SUBORDINATING
from dsense.lang.morphology import Morphology, morphology

if TYPE_CHECKING:
    from dsense.anaphora.clause_transition import Link

WORD = re.compile(r"\w[\w\u0300-\u036f]*(?:['’]\w+)?")


class RelationView:
    """Exposes only the text, the spans and the type, so no label can reach a feature."""

    def __init__(self, document: Document, relation: Relation, located: Located | None) -> None:
        self.anonymous = False
        self.text, self.lang, self.extent = document.text, document.lang, document.extent
        self.profile = lang.profile(document.lang)
        self.type, self.marker = relation.type, relation.connective
        self.connective = lang.connective_of(document, relation)
        self.located, self.marks = located, document.marks or ()
        self.arg1, self.arg2 = relation.arg1, relation.arg2
        if self.connective.kind == "converb":
            # Annotators differ on whether the converb is part of Arg2; it is Arg2's predicate either way.
            self.arg2 = _joined(self.arg2, self.marker.ranges[-1])
        elif self.connective.kind == "postposition" and self.connective.modifier:
            self._move_verb_to_arg2()
        # By ends, not starts: a subordinate clause often sits between its main clause's subject and verb.
        self.arg2_first = bool(self.arg1 and self.arg2) and self.arg2.end < self.arg1.end
        self.earlier, self.later = (self.arg2, self.arg1) if self.arg2_first else (self.arg1, self.arg2)

    def _move_verb_to_arg2(self) -> None:
        """Some annotators mark a postposition together with the verb that it governs, or with that verb's suffix."""
        verb, _, modifier = self.connective.modifier.partition(" ")
        (start, end), *others = self.marker.ranges
        word = WORD.match(self.text, start, end)
        if word and lang.is_governed_verb(verb, self.lang):
            after = WORD.search(self.text, word.end(), end)
            self.arg2 = _joined(self.arg2, word.span())
            self.marker = Span(((after.start(), end), *others) if after else tuple(others))
            self.connective = self.connective._replace(modifier=modifier)

    def without_connective(self) -> "RelationView":
        """The same relation with its connective's words hidden, even where they lie inside an argument."""
        other = copy(self)
        other.anonymous = True
        vars(other).pop("words", None)
        return other

    def words_in(self, text: str) -> list[str]:
        fold, code = lang.fold, self.lang
        return [fold(word, code) for word in WORD.findall(text)]

    @cached_property
    def words(self) -> tuple[list[str], list[str]]:
        """The folded words of Arg1 and of Arg2."""
        first, second = (
            self._without_marker(span) if self.anonymous else span.text(self.text) for span in (self.arg1, self.arg2)
        )
        return self.words_in(first), self.words_in(second)

    def _without_marker(self, span: Span) -> str:
        found = (word for start, end in span.ranges for word in WORD.finditer(self.text, start, end))
        return " ".join([word[0] for word in found if not self.marker.overlaps(*word.span())])

    @cached_property
    def gap(self) -> str:
        """The text between the arguments."""
        return self.text[self.earlier.end : self.later.start] if self.earlier and self.later else ""

    @cached_property
    def subordinate(self) -> bool:
        return self.profile.head_final and self.connective.kind in SUBORDINATING

    @cached_property
    def clauses(self) -> tuple[Clause | None, Clause | None]:
        """The clause that counts in Arg1 and in Arg2."""
        if self.located is None:
            return None, None
        return (
            self.located.clause(self.arg1, self.profile, last=not self.arg2_first),
            self.located.clause(self.arg2, self.profile, last=self.arg2_first or self.subordinate),
        )

    @cached_property
    def morphologies(self) -> tuple[Morphology | None, Morphology | None]:
        first, second = (None if clause is None else morphology(clause, self.profile) for clause in self.clauses)
        return first, second

    @cached_property
    def link(self) -> "Link | None":
        from dsense.anaphora.clause_transition import link

        earlier, later = self.clauses[::-1] if self.arg2_first else self.clauses
        if earlier is None or later is None or self.located is None:
            return None
        before = self.located.clause_before(earlier, self.profile) if self.extent == "whole" else None
        return link(earlier, later, before, self.lang)


def _joined(span: Span, piece: tuple[int, int]) -> Span:
    ranges: list[tuple[int, int]] = []
    for start, end in sorted((*span.ranges, piece)):
        if ranges and start <= ranges[-1][1]:
            ranges[-1] = (ranges[-1][0], max(end, ranges[-1][1]))
        else:
            ranges.append((start, end))
    return Span(tuple(ranges))
