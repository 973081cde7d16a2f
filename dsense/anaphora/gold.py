"""A document's gold coreference, for training and scoring. No resolver imports this."""

from collections import defaultdict

from dsense.anaphora.mentions.mention import Mention
from dsense.anaphora.pipeline import Prepared
from dsense.anaphora.resolution import Resolution
from dsense.core.document import Token
from dsense.formats.conllu.corefud import EntityMention, read_mentions


class Gold:
    def __init__(self, item: Prepared | Resolution) -> None:
        self.marks = read_mentions(item.document, item.sentences)
        self._gazetteer, self._sentences = item.discourse.gazetteer, item.sentences
        self._entities: dict[tuple[int, int, bool], list[str]] = defaultdict(list)
        """By a head's address, the entities of the mentions that it heads, innermost last."""
        for mark in self.marks:
            self._entities[mark.sentence, mark.head, mark.null].append(mark.entity)
        self._members = {mark.entity: set(mark.members) for mark in self.marks if mark.members}

    def corefer(self, anaphor: Mention, antecedent: Mention | None) -> bool:
        """Whether the antecedent is the head of another mention of the anaphor's entity, or has all its members."""
        own = self._entities[anaphor.address][-1:]
        if antecedent is None or not own:
            return False
        if antecedent.members:
            found = {entity for it in antecedent.members for entity in self._entities[it.address][-1:]}
            return found == self._members.get(own[0])
        return antecedent.address != anaphor.address and own[0] in self._entities[antecedent.address]

    def anaphors(self) -> list[EntityMention]:
        """Third-person, non-reflexive personal pronouns and null subjects whose entity has an earlier mention."""
        first = {mark.entity: mark for mark in reversed(self.marks)}
        split = self._members if self._gazetteer.follows("split-antecedents") else {}
        later = [mark for mark in self.marks if mark is not first[mark.entity] or mark.entity in split]
        return [mark for mark in later if self._is_anaphor(mark)]

    def counts(self, anaphor: Mention) -> bool:
        """Whether what a resolver takes for an anaphor is of a kind that is scored."""
        return anaphor.hosted or (anaphor.form != "reflexive" and self._is_pronoun(anaphor.token))

    def _is_anaphor(self, mark: EntityMention) -> bool:
        if mark.null:
            return "Person=1" not in mark.feats and "Person=2" not in mark.feats
        return mark.first == mark.last and self._is_pronoun(self._sentences[mark.sentence].tokens[mark.head])

    def _is_pronoun(self, token: Token) -> bool:
        if self._gazetteer.lists(token.form, "reflexives", "demonstratives"):
            return False
        listed = self._gazetteer.tables["pronouns"].get(self._gazetteer.fold(token.form))
        if listed is not None:
            return listed.person in ("", "3")
        feats = token.feats
        return feats.get("PronType") == "Prs" and feats.get("Person") == "3" and "Reflex" not in feats
