"""Completes an Arabic clause's mentions: unsplit enclitics, headless relatives, and what each noun agrees as."""

from typing import TYPE_CHECKING

from dsense.anaphora.mentions.finder import role_of
from dsense.anaphora.mentions.mention import Mention, Role
from dsense.anaphora.utterances import Utterance
from dsense.core.tree import Tree
from dsense.lang.agreement import UNKNOWN, Traits, filled
from dsense.lang.ar.clitics import Clitics, has_article
from dsense.lang.ar.nouns import Nouns, as_agreeing

if TYPE_CHECKING:
    from dsense.anaphora.discourse import CorpusStatistics

_THIRD = Traits(person="3")
_NOMINAL = ("NOUN", "PROPN", "ADJ", "NUM", "DET")


class Arabic:
    def __init__(self, corpus: "CorpusStatistics") -> None:
        self.lexicon = lexicon = corpus.lexicon
        self.trees = trees = [tree for text in corpus.texts for tree in text]
        self.clitics = Clitics(trees, lexicon)
        self.nouns = Nouns(trees, lexicon, self.clitics)

    def complete(self, utterance: Utterance, tree: Tree) -> list[Mention]:
        mentions = [mention for mention in utterance.mentions if mention.token.deprel != "amod"]
        number, added = utterance.sentence, []
        for word in utterance.clause.words:
            if split := self.clitics.split(tree, word):
                added.append(self._enclitic(tree, number, word, *split))
                if tree.tokens[word].upos == "PRON":
                    mentions = [mention for mention in mentions if mention.word != word]
            elif relative := self._headless_relative(tree, number, word):
                added.append(relative)
        for mention in mentions:
            self._move_to_noun(mention, tree)
            token = mention.token
            if mention.form == "group":
                mention.traits = self._coordination(tree, mention.word)
            elif mention.form in ("noun", "name") and token.upos != "PRON":
                described = Traits(animacy=mention.traits.animacy)
                mention.traits = filled(self.nouns.traits(tree, mention.word), described)
                if mention.form == "noun":
                    mention.key = self._key(tree, number, mention)
            elif mention.form == "noun":
                mention.key = f"{number}:{mention.word}"
            elif token.deprel == "nmod" and tree.child(mention.word, "case") is None:
                mention.role = "possessor"
            elif token.deprel == "dep" and tree.tokens[mention.governor].deprel == "nsubj":  # a copular pronoun
                mention.role, mention.governor = "subject", tree.tokens[mention.governor].head - 1
        return sorted([*mentions, *added], key=lambda mention: mention.word)

    def _move_to_noun(self, mention: Mention, tree: Tree) -> None:
        """Traditional grammar makes the noun of *this book* an apposition to the demonstrative."""
        if mention.form in ("noun", "name") and self.lexicon.lists_word("demonstratives", mention.token.form):
            noun = tree.child(mention.word, "appos")
            if noun is not None and tree.tokens[noun].upos in ("NOUN", "PROPN"):
                mention.word, mention.token = noun, tree.tokens[noun]

    def _key(self, tree: Tree, number: int, noun: Mention) -> str:
        """A noun with the article names the same entity each time; *a house* and *her house* need not."""
        if has_article(self.lexicon.fold(noun.token.form)):
            return f"{self.nouns.stem(tree, noun.word)} {noun.traits.number}"
        return f"{number}:{noun.word}"

    def _enclitic(self, tree: Tree, number: int, word: int, carrier: str, enclitic: str) -> Mention:
        token = tree.tokens[word]
        role: Role = "possessor" if token.upos in _NOMINAL else "object"
        governor = word
        if carrier in self.lexicon.words("conjunctions"):
            role, governor = role_of(tree.tokens, word)
        elif self.clitics.is_listed(carrier, "complementisers") and token.upos not in (*_NOMINAL, "VERB"):
            role, governor = "subject", token.head - 1
            subject = tree.child(governor, "nsubj", "csubj")
            # In *that-it the ministers met*, the pronoun only lets a verb follow the complementiser.
            if enclitic == "ه" and subject not in (None, word) and tree.tokens[governor].upos == "VERB":
                token = token._replace(deprel="expl")
        elif token.upos not in (*_NOMINAL, "VERB"):
            role, governor = "modifier" if token.deprel == "nmod" else "oblique", token.head - 1
        traits = filled(self.lexicon.tables["pronouns"].get(enclitic, UNKNOWN), _THIRD)
        return Mention(number, word, token, "pronoun", role, traits, "", governor, True, enclitic)

    def _headless_relative(self, tree: Tree, number: int, word: int) -> Mention | None:
        """*Those who left*, *whoever asks* and *what she wrote* are referred to like nouns."""
        token = tree.tokens[word]
        if token.upos not in ("PRON", "DET") or not self.lexicon.lists_word("inert", token.form):
            return None
        head = tree.tokens[token.head - 1]
        if token.head and token.deprel in ("appos", "det", "amod", "acl") and head.upos in ("NOUN", "PROPN"):
            return None
        if token.head > word and head.deprel.startswith("acl") and tree.child(word, "acl") is None:
            return None
        traits = self.lexicon.tables["nouns"].get(self.lexicon.fold(token.form), UNKNOWN)
        role, governor = role_of(tree.tokens, word)
        return Mention(number, word, token, "noun", role, filled(traits, _THIRD), f"{number}:{word}", governor)

    def _coordination(self, tree: Tree, word: int) -> Traits:
        members = [word, *(child for child in tree.children[word] if tree.tokens[child].deprel == "conj")]
        first = self.nouns.traits(tree, word)
        plural = as_agreeing(Traits("3", "Plur", animacy=first.animacy))
        if len(members) > 2:
            return plural
        if all(tree.tokens[member].feats.get("Number") != "Plur" for member in members):
            return Traits("3", "Dual", animacy=first.animacy)
        return plural._replace(number=f"Dual,{plural.number}")
