"""Completes an Arabic clause's mentions: unsplit enclitics, headless relatives, and what each noun agrees as."""

from collections.abc import Sequence

from dsense.anaphora.mentions.finder import function_of
from dsense.anaphora.mentions.mention import GrammaticalFunction, Mention
from dsense.core.tree import NOUNS, Tree
from dsense.lang.ar.clitics import Clitics
from dsense.lang.ar.nouns import Nouns, as_agreeing
from dsense.lang.gazetteer import THIRD_PERSON, Gazetteer, Traits, filled

_NOMINAL = (*NOUNS, "ADJ", "NUM", "DET")


class ArabicMentions:
    def __init__(self, trees: Sequence[Tree], gazetteer: Gazetteer) -> None:
        """`trees` is the whole corpus, from which the clitics and the nouns' traits are learned."""
        self.gazetteer = gazetteer
        self.clitics = Clitics(trees, gazetteer)
        self.nouns = Nouns(trees, gazetteer, self.clitics)

    def complete(self, found: list[Mention], tree: Tree, number: int, words: Sequence[int]) -> list[Mention]:
        """`found` are the general finder's mentions among these `words` of sentence `number`."""
        mentions, added = [mention for mention in found if mention.token.deprel != "amod"], []
        for word in words:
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
                mention.traits = filled(self.nouns.traits(tree, mention.word), Traits(animacy=mention.traits.animacy))
                if mention.form == "noun":
                    # A noun with the article names the same entity each time; *a house* and *her house* need not.
                    shared = f"{self.nouns.stem(tree, mention.word)} {mention.traits.number}"
                    mention.key = shared if self.nouns.has_article(token) else f"{number}:{mention.word}"
            elif mention.form == "noun":
                mention.key = f"{number}:{mention.word}"
            elif token.deprel == "nmod" and tree.child(mention.word, "case") is None:
                mention.function = "possessor"
            elif token.deprel == "dep" and tree.tokens[mention.governor].deprel == "nsubj":  # a copular pronoun
                mention.function, mention.governor = "subject", tree.tokens[mention.governor].head - 1
        return sorted([*mentions, *added], key=lambda mention: mention.word)

    def _move_to_noun(self, mention: Mention, tree: Tree) -> None:
        """Traditional grammar makes the noun of *this book* an apposition to the demonstrative."""
        if mention.form in ("noun", "name") and self.gazetteer.lists(mention.token.form, "demonstratives"):
            noun = tree.child(mention.word, "appos")
            if noun is not None and tree.tokens[noun].upos in NOUNS:
                mention.word, mention.token = noun, tree.tokens[noun]

    def _enclitic(self, tree: Tree, number: int, word: int, carrier: str, enclitic: str) -> Mention:
        token = tree.tokens[word]
        function: GrammaticalFunction = "possessor" if token.upos in _NOMINAL else "object"
        governor = word
        if carrier in self.gazetteer.words("conjunctions"):
            function, governor = function_of(tree.tokens, word)
        elif self.clitics.is_listed(carrier, "complementisers") and token.upos not in (*_NOMINAL, "VERB"):
            function, governor = "subject", token.head - 1
            subject = tree.child(governor, "nsubj", "csubj")
            # In *that-it the ministers met*, the pronoun only lets a verb follow the complementiser.
            if enclitic == "ه" and subject not in (None, word) and tree.tokens[governor].upos == "VERB":
                token = token._replace(deprel="expl")
        elif token.upos not in (*_NOMINAL, "VERB"):
            function, governor = "modifier" if token.deprel == "nmod" else "oblique", token.head - 1
        traits = filled(self.gazetteer.traits("pronouns", enclitic), THIRD_PERSON)
        return Mention(number, word, token, "pronoun", function, traits, "", governor, True, enclitic)

    def _headless_relative(self, tree: Tree, number: int, word: int) -> Mention | None:
        """*Those who left*, *whoever asks* and *what she wrote* are referred to like nouns."""
        token = tree.tokens[word]
        if token.upos not in ("PRON", "DET") or not self.gazetteer.lists(token.form, "inert"):
            return None
        head = tree.tokens[token.head - 1]
        if token.head and token.deprel in ("appos", "det", "amod", "acl") and head.upos in NOUNS:
            return None
        if token.head > word and head.deprel.startswith("acl") and tree.child(word, "acl") is None:
            return None
        traits = filled(self.gazetteer.traits("nouns", self.gazetteer.fold(token.form)), THIRD_PERSON)
        function, governor = function_of(tree.tokens, word)
        return Mention(number, word, token, "noun", function, traits, f"{number}:{word}", governor)

    def _coordination(self, tree: Tree, word: int) -> Traits:
        members = [word, *(child for child in tree.children[word] if tree.tokens[child].deprel == "conj")]
        first = self.nouns.traits(tree, word)
        plural = as_agreeing(Traits("3", "Plur", animacy=first.animacy))
        if len(members) > 2:
            return plural
        if all(tree.tokens[member].feats.get("Number") != "Plur" for member in members):
            return Traits("3", "Dual", animacy=first.animacy)
        return plural._replace(number=f"Dual,{plural.number}")
