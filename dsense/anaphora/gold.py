"""A document's gold coreference, for training and scoring. No resolver imports this."""

from collections import defaultdict

from dsense.anaphora.mentions.mention import Mention
from dsense.anaphora.pipeline import Prepared
from dsense.anaphora.resolution import Resolution
from dsense.formats.conllu.corefud import EntityMention, read_mentions


class Gold:
    def __init__(self, item: Prepared | Resolution) -> None:
        self.marks = read_mentions(item.document, item.sentences)
        self._gazetteer, self._sentences = item.discourse.gazetteer, item.sentences
        self._entities: dict[tuple[int, int, bool], list[str]] = defaultdict(list)
        """By a head's address, the entities of the mentions that it heads, innermost last."""
        for mark in self.marks:
            self._entities[mark.sentence, mark.head, mark.null].append(mark.entity)

    def corefer(self, anaphor: Mention, antecedent: Mention | None) -> bool:
        """Whether the antecedent is the head of another mention of the anaphor's entity."""
        if antecedent is None or antecedent.address == anaphor.address:
            return False
        return any(entity in self._entities[antecedent.address] for entity in self._entities[anaphor.address][-1:])

    def anaphors(self) -> list[EntityMention]:
        """Third-person, non-reflexive personal pronouns and null subjects whose entity has an earlier mention."""
        first = {mark.entity: mark for mark in reversed(self.marks)}
        return [mark for mark in self.marks if mark is not first[mark.entity] and self._is_pronoun(mark)]

    def _is_pronoun(self, mark: EntityMention) -> bool:
        if mark.null:
            return "Person=1" not in mark.feats and "Person=2" not in mark.feats
        token, gazetteer = self._sentences[mark.sentence].tokens[mark.head], self._gazetteer
        if mark.first != mark.last or gazetteer.lists(token.form, "reflexives", "demonstratives"):
            return False
        listed = gazetteer.tables["pronouns"].get(gazetteer.fold(token.form))
        if listed is not None:
            return listed.person in ("", "3")
        feats = token.feats
        return feats.get("PronType") == "Prs" and feats.get("Person") == "3" and "Reflex" not in feats
