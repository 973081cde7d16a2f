"""A document as the resolvers see it: trees, utterances and mentions, and nothing of its gold annotation."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any, TypeVar

from dsense.anaphora.centering import Rank
from dsense.anaphora.chains import Chains
from dsense.anaphora.expletives import is_expletive
from dsense.anaphora.mentions.arabic import Arabic
from dsense.anaphora.mentions.mention import Mention
from dsense.anaphora.mentions.punjabi import Punjabi
from dsense.anaphora.names import unify_names
from dsense.anaphora.salience import ranking
from dsense.anaphora.utterances import Utterance, split
from dsense.core.document import Sentence
from dsense.core.tree import Tree
from dsense.lang.gazetteer import Gazetteer
from dsense.lang.tr.repair import mended, names_in

T = TypeVar("T")
_MORPHOLOGIES: dict[str, Callable[["CorpusStatistics"], Arabic | Punjabi]] = {
    "arabic-morphology": Arabic,
    "punjabi-morphology": Punjabi,
}
"""By a profile's option, what reads from word forms the traits and mentions that FEATS do not give."""


class CorpusStatistics:
    """All the documents of one run, for what a resolver counts from the user's own text."""

    def __init__(self, texts: Iterable[Sequence[Sentence]], lexicon: Gazetteer) -> None:
        self.texts = [_trees(sentences, lexicon) for sentences in texts]
        self.lexicon = lexicon
        self._statistics: dict[Callable[[CorpusStatistics], Any], Any] = {}

    def statistic(self, count: Callable[["CorpusStatistics"], T]) -> T:
        """`count(self)`, computed once."""
        if count not in self._statistics:
            self._statistics[count] = count(self)
        result: T = self._statistics[count]
        return result

    def discourses(self, order: tuple[str, ...] | None = None) -> list["Discourse"]:
        return [Discourse(trees, self, ranking(self.lexicon, order)) for trees in self.texts]


def _trees(sentences: Sequence[Sentence], lexicon: Gazetteer) -> list[Tree]:
    names = names_in(sentences, lexicon)
    return [Tree(mended(_unannotated(sentence), lexicon, names)) for sentence in sentences]


def _unannotated(sentence: Sentence) -> Sentence:
    """Gold marks live in MISC, comments and empty nodes; dropping all three keeps them from every resolver."""
    return replace(sentence, tokens=tuple(t._replace(misc="_") for t in sentence.tokens), comments=(), extra_rows=())


class Discourse:
    def __init__(self, trees: Sequence[Tree], corpus: CorpusStatistics, rank: Rank) -> None:
        self.trees, self.corpus, self.lexicon, self.rank = trees, corpus, corpus.lexicon, rank
        self.utterances: list[Utterance] = [
            utterance for number, tree in enumerate(trees) for utterance in split(tree, number, self.lexicon)
        ]
        for option, reader in _MORPHOLOGIES.items():
            if self.lexicon.follows(option):
                for utterance in self.utterances:
                    utterance.mentions = corpus.statistic(reader).complete(utterance, trees[utterance.sentence])
        self.utterance_of = {mention: utterance for utterance in self.utterances for mention in utterance.mentions}
        found = sorted(self.utterance_of, key=self.text_order)
        self.reflexives = [mention for mention in found if mention.form == "reflexive"]
        self.expletives = [m for m in found if m.form == "pronoun" and is_expletive(m, trees[m.sentence], self.lexicon)]
        # Neither can be an antecedent that its clause's subject is not, so they stay out of the candidates.
        aside = {*self.reflexives, *self.expletives}
        for utterance in self.utterances:
            utterance.mentions = [mention for mention in utterance.mentions if mention not in aside]
        self.mentions = [mention for mention in found if mention not in aside]
        """In text order, with a null subject at the start of its clause."""
        unify_names(self.mentions, trees, self.lexicon)

    def text_order(self, mention: Mention) -> tuple[int, int, bool]:
        if mention.form == "null" and mention.role == "subject":
            return mention.sentence, self.utterance_of[mention].clause.words[0], False
        return mention.sentence, mention.word, mention.form != "null"

    @cached_property
    def position(self) -> dict[Mention, int]:
        return {mention: place for place, mention in enumerate(self.mentions)}

    @cached_property
    def anaphors(self) -> list[Mention]:
        return [mention for mention in self.mentions if mention.is_anaphor]

    def preceding(self, anaphor: Mention, sentences: int) -> Iterable[Mention]:
        """The mentions before the anaphor, nearest first, up to that many sentences back."""
        for place in range(self.position[anaphor] - 1, -1, -1):
            if anaphor.sentence - self.mentions[place].sentence > sentences:
                return
            yield self.mentions[place]

    def new_chains(self) -> Chains:
        """Where every resolver starts: only the expletives are decided."""
        chains = Chains()
        for expletive in self.expletives:
            chains.mark_expletive(expletive)
        return chains

    def bind_reflexives(self, chains: Chains) -> None:
        """Link each reflexive to the subject of the nearest clause above it that has one."""
        subjects = {(m.sentence, m.governor): m for m in reversed(self.mentions) if m.role == "subject"}
        for reflexive in self.reflexives:
            above = self.trees[reflexive.sentence].ancestors[reflexive.word]
            found = (subjects.get((reflexive.sentence, word)) for word in above)
            chains.link(reflexive, next((s for s in found if s and (s.hosted or s.word not in above)), None))
