"""What `resolve` returns."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from dsense.anaphora.centering import Centers, Transition, centers_of
from dsense.anaphora.chains import Chains, Kind
from dsense.anaphora.discourse import Discourse
from dsense.anaphora.mentions.mention import Mention
from dsense.core.document import Document, Sentence


class Phrase(NamedTuple):
    sentence: int
    """From 0 within the document."""
    word: int
    """The CoNLL-U ID of its head; for a null subject its predicate's, and for an unsplit clitic its host's."""
    text: str
    span: tuple[int, int]
    """Its characters in the document's text. A null subject has its predicate's."""


class Anaphor(NamedTuple):
    kind: Kind
    anaphor: Phrase
    antecedent: Phrase | None
    """The overt mention that it is linked to, which may be a pronoun itself."""
    referent: Phrase | None
    """The noun phrase or clause at the end of that chain of links."""
    confidence: float | None
    """The probability that the likeliest antecedent is right, even if it was too doubtful to give. Rules have none."""


class CenteredUtterance(NamedTuple):
    sentence: int
    text: str
    cb: str | None
    cf: tuple[str, ...]
    cp: str | None
    transition: Transition | None


@dataclass(frozen=True, eq=False)
class Resolution:
    """One document's anaphors, in text order."""

    document: Document
    method: str
    sentences: tuple[Sentence, ...] = field(repr=False)
    discourse: Discourse = field(repr=False)
    chains: Chains = field(repr=False)

    @cached_property
    def mentions(self) -> list[Mention]:
        """The anaphors as the resolvers hold them."""
        shown = (m for m in self.chains.decisions if not m.is_null_possessor)
        return sorted(shown, key=self.discourse.text_order)

    @cached_property
    def anaphors(self) -> list[Anaphor]:
        found = []
        for mention in self.mentions:
            linked = self.chains.overt_antecedent(mention), self._referent(mention)
            antecedent, referent = (self.phrase(m) if m else None for m in linked)
            kind, confidence = self.chains.decisions[mention].kind, self.chains.confidence.get(mention)
            found.append(Anaphor(kind, self.phrase(mention), antecedent, referent, confidence))
        return found

    def _referent(self, anaphor: Mention) -> Mention | None:
        return next((mention for mention in self.chains.line(anaphor) if mention.key), None)

    @cached_property
    def utterances(self) -> list[CenteredUtterance]:
        """Each utterance's centers under the links that the method chose."""
        found, centers = [], Centers()
        for utterance in self.discourse.utterances:
            cf = sorted(utterance.mentions, key=self.discourse.rank)
            centers = centers_of(cf, [self.chains.entity(mention) for mention in cf], centers)
            names: dict[Mention | None, str] = {}
            for mention, entity in zip(cf, centers.entities, strict=True):
                names.setdefault(entity, self.phrase(self._referent(mention) or mention).text)
            words = utterance.clause.words
            text = self._text(utterance.sentence, words[0], words[-1])
            cb, cp = names.get(centers.cb), names.get(centers.cp)
            found.append(CenteredUtterance(utterance.sentence, text, cb, tuple(names.values()), cp, centers.transition))
        return found

    def extent(self, mention: Mention) -> tuple[int, int]:
        """The positions of the mention's first and last word."""
        if mention.hosted or mention.form in ("pronoun", "reflexive", "participant"):
            return mention.word, mention.word
        tree = self.discourse.trees[mention.sentence]
        return tree.extent(mention.word, whole=mention.form == "clause", coordination=mention.form == "group")

    def phrase(self, mention: Mention) -> Phrase:
        if mention.members:
            members = (self.phrase(self._referent(it) or it) for it in mention.members)
            first, second = sorted(members, key=lambda member: member.span)
            starts, ends = zip(first.span, second.span, strict=True)
            return first._replace(text=f"{first.text} + {second.text}", span=(min(starts), max(ends)))
        tokens, (start, end) = self.sentences[mention.sentence].tokens, self.extent(mention)
        text = mention.text or self._text(mention.sentence, start, end)
        return Phrase(mention.sentence, mention.word + 1, text, (tokens[start].start, tokens[end].end))

    def _text(self, sentence: int, first: int, last: int) -> str:
        tokens = self.sentences[sentence].tokens
        if first == last:
            return tokens[first].form
        return " ".join(self.document.text[tokens[first].start : tokens[last].end].split())

    def records(self) -> Iterator[dict[str, object]]:
        """One JSON Lines record per anaphor, with the centers of its utterance."""
        centered = dict(zip(self.discourse.utterances, self.utterances, strict=True))
        for mention, anaphor in zip(self.mentions, self.anaphors, strict=True):
            record: dict[str, object] = {
                "doc": self.document.id,
                "kind": anaphor.kind,
                "confidence": anaphor.confidence,
            }
            phrases = {"anaphor": anaphor.anaphor, "antecedent": anaphor.antecedent, "referent": anaphor.referent}
            record |= {name: phrase and phrase._asdict() for name, phrase in phrases.items()}
            centers = centered[self.discourse.utterance_of[mention]]
            yield record | {"cb": centers.cb, "cf": centers.cf, "cp": centers.cp, "transition": centers.transition}
