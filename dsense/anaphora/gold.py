"""A document's gold coreference, for training and scoring. No resolver imports this."""

from collections import defaultdict
from typing import NamedTuple

from dsense.anaphora.mentions.mention import Mention
from dsense.anaphora.pipeline import Prepared
from dsense.formats.conllu.corefud import Mark, read_marks


class Address(NamedTuple):
    sentence: int
    word: int
    null: bool

    @classmethod
    def of(cls, mention: Mention) -> "Address":
        return cls(mention.sentence, mention.word, mention.form == "null")


class Gold:
    def __init__(self, item: Prepared) -> None:
        self.marks = read_marks(item.document, item.sentences)
        self._lexicon, self._sentences = item.discourse.lexicon, item.sentences
        self._at: dict[Address, list[Mark]] = defaultdict(list)
        for mark in self.marks:
            self._at[Address(mark.sentence, mark.head, mark.null)].append(mark)

    def entity(self, address: Address) -> str | None:
        """Of the mentions with this head, the innermost one's."""
        return self._at[address][-1].entity if self._at.get(address) else None

    def corefer(self, anaphor: Address, antecedent: Address) -> bool:
        """Whether the antecedent is the head of another mention of the anaphor's entity."""
        entity = self.entity(anaphor)
        return antecedent != anaphor and any(mark.entity == entity for mark in self._at.get(antecedent, ()))

    def anaphors(self) -> list[Mark]:
        """Third-person, non-reflexive personal pronouns and null subjects whose entity has an earlier mention."""
        seen: set[str] = set()
        found = []
        for mark in self.marks:
            if mark.entity in seen and self._is_pronoun(mark):
                found.append(mark)
            seen.add(mark.entity)
        return found

    def _is_pronoun(self, mark: Mark) -> bool:
        if mark.null:
            return "Person=1" not in mark.feats and "Person=2" not in mark.feats
        token, lexicon = self._sentences[mark.sentence].tokens[mark.head], self._lexicon
        if mark.first != mark.last or any(
            lexicon.lists_word(name, token.form) for name in ("reflexives", "demonstratives")
        ):
            return False
        listed = lexicon.tables["pronouns"].get(lexicon.fold(token.form))
        if listed is not None:
            return listed.person in ("", "3")
        feats = token.feats
        return feats.get("PronType") == "Prs" and feats.get("Person") == "3" and "Reflex" not in feats
