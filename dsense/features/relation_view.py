"""One relation as the features see it. Each costly view is worked out once, and only if a group asks for it."""

import re
from copy import copy
from functools import cached_property
from typing import TYPE_CHECKING

from dsense import lang
from dsense.core.document import Document, Relation, Span
from dsense.core.token_index import TokenIndex
from dsense.lang.clauses import Clause, clause_before, clause_in
from dsense.lang.connectives import SUBORDINATING
from dsense.lang.morphology import Morphology, morphology

if TYPE_CHECKING:
    from dsense.anaphora.clause_transition import Link

WORD = re.compile(r"\w[\w\u0300-\u036f]*(?:['’]\w+)?")


class RelationView:
    """Exposes only the text, the spans and the type, so no label can reach a feature."""

    def __init__(self, document: Document, relation: Relation, index: TokenIndex | None) -> None:
        self.text, self.extent, self.language = document.text, document.extent, lang.get(document.lang)
        self.profile, self.index = self.language.profile, index
        self.type, self.connective_span = relation.type, relation.connective
        self.connective = self.language.connective_of(document, relation)
        self.tagged_connectives = document.tagged_connectives or ()
        self.arg1, self.arg2 = relation.arg1, relation.arg2
        self.anonymous = False
        if self.connective.kind == "converb":
            # Annotators differ on whether the converb is part of Arg2; it is Arg2's predicate either way.
            self.arg2 = Span.merged([*self.arg2.ranges, self.connective_span.ranges[-1]], touching=True)
        elif self.connective.kind == "postposition" and self.connective.modifier:
            self._move_verb_to_arg2()
        self.arg2_first = self.arg2.precedes(self.arg1)
        self.earlier, self.later = (self.arg2, self.arg1) if self.arg2_first else (self.arg1, self.arg2)

    def _move_verb_to_arg2(self) -> None:
        """Some annotators mark a postposition together with the verb that it governs, or with that verb's suffix."""
        verb, _, modifier = self.connective.modifier.partition(" ")
        (start, end), *others = self.connective_span.ranges
        word = WORD.match(self.text, start, end)
        if word and self.language.is_governed_verb(verb):
            after = WORD.search(self.text, word.end(), end)
            self.arg2 = Span.merged([*self.arg2.ranges, word.span()], touching=True)
            self.connective_span = Span(((after.start(), end), *others) if after else tuple(others))
            self.connective = self.connective._replace(modifier=modifier)

    def without_connective(self) -> "RelationView":
        """The same relation with its connective's words hidden, even where they lie inside an argument."""
        other = copy(self)
        other.anonymous = True
        vars(other).pop("words", None)
        return other

    def words_in(self, text: str) -> list[str]:
        return list(map(self.language.fold, WORD.findall(text)))

    @cached_property
    def words(self) -> tuple[list[str], list[str]]:
        """The folded words of Arg1 and of Arg2."""
        first, second = (
            self._outside_connective(span) if self.anonymous else span.text(self.text)
            for span in (self.arg1, self.arg2)
        )
        return self.words_in(first), self.words_in(second)

    def _outside_connective(self, span: Span) -> str:
        found = (word for start, end in span.ranges for word in WORD.finditer(self.text, start, end))
        return " ".join([word[0] for word in found if not self.connective_span.overlaps(*word.span())])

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
        if self.index is None:
            return None, None
        return (
            clause_in(self.index, self.arg1, self.profile, last=not self.arg2_first),
            clause_in(self.index, self.arg2, self.profile, last=self.arg2_first or self.subordinate),
        )

    @cached_property
    def morphologies(self) -> tuple[Morphology | None, Morphology | None]:
        first, second = (None if clause is None else morphology(clause, self.profile) for clause in self.clauses)
        return first, second

    @property
    def clauses_in_order(self) -> tuple[Clause | None, Clause | None]:
        return self.clauses[::-1] if self.arg2_first else self.clauses

    @cached_property
    def link(self) -> "Link | None":
        from dsense.anaphora.clause_transition import link

        (earlier, later), index = self.clauses_in_order, self.index
        if earlier is None or later is None or index is None:
            return None

        def before() -> Clause | None:
            return clause_before(index, earlier, self.profile) if self.extent == "whole" else None

        return link(earlier, later, before, self.language)
