"""A document as the resolvers see it: trees, utterances and mentions, and nothing of its gold annotation."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, TypeVar, cast

from dsense.anaphora.centering import Rank
from dsense.anaphora.chains import Chains
from dsense.anaphora.mentions.arabic import ArabicMentions
from dsense.anaphora.mentions.finder import MentionFinder, is_expletive, unify_names
from dsense.anaphora.mentions.mention import Mention
from dsense.anaphora.mentions.punjabi import PunjabiMentions
from dsense.anaphora.mentions.turkish_subjects import predicates
from dsense.core.document import Sentence, is_finite
from dsense.core.tree import Tree
from dsense.lang import subject_remarks
from dsense.lang.clauses import Clause, finite_clauses
from dsense.lang.gazetteer import Gazetteer

T = TypeVar("T")
_EMBEDDING = ("ccomp", "csubj", "acl")
_SEQUENTIAL = ("conj", "parataxis", "advcl", "dislocated")


@dataclass(eq=False, slots=True)
class Utterance:
    sentence: int
    clause: Clause
    mentions: list[Mention]
    level: Literal["main", "embedded", "reported"] = "main"
    """What an `embedded` clause mentions stays accessible after it, but less salient; `reported` speech does not."""
    parent: "Utterance | None" = field(default=None, repr=False)


class CorpusStatistics:
    """All the documents of one run, for the resolvers that count things in the user's own text."""

    def __init__(self, texts: Iterable[Sequence[Sentence]], gazetteer: Gazetteer) -> None:
        self.gazetteer = gazetteer
        self.texts = [[Tree(_unannotated(s)) for s in text] for text in texts]
        self.trees = [tree for text in self.texts for tree in text]
        self._statistics: dict[object, object] = {}

    def statistic(self, count: Callable[["CorpusStatistics"], T]) -> T:
        """`count(self)`, computed once."""
        if count not in self._statistics:
            self._statistics[count] = count(self)
        return cast(T, self._statistics[count])

    @cached_property
    def arabic(self) -> ArabicMentions:
        return ArabicMentions(self.trees, self.gazetteer)


def _unannotated(sentence: Sentence) -> Sentence:
    """Gold coreference lives in MISC, comments and empty nodes, so a resolver gets none of it."""
    return Sentence(
        tuple([it if it.misc == "_" else it._replace(misc=subject_remarks.only(it.misc)) for it in sentence.tokens])
    )


class Discourse:
    def __init__(self, trees: Sequence[Tree], corpus: CorpusStatistics, rank: Rank) -> None:
        self.trees, self.corpus, self.gazetteer, self.rank = trees, corpus, corpus.gazetteer, rank
        self.utterances = [utterance for number in range(len(trees)) for utterance in self._split(number)]
        for utterance in self.utterances:
            tree, number = trees[utterance.sentence], utterance.sentence
            if self.gazetteer.follows("arabic-morphology"):
                utterance.mentions = corpus.arabic.complete(utterance.mentions, tree, number, utterance.clause.words)
            if self.gazetteer.follows("punjabi-morphology"):
                utterance.mentions = PunjabiMentions(tree, self.gazetteer).complete(utterance.mentions)
        self.utterance_of = {mention: utterance for utterance in self.utterances for mention in utterance.mentions}
        found = sorted(self.utterance_of, key=self.text_order)
        self.reflexives = [mention for mention in found if mention.form == "reflexive"]
        pronouns = (mention for mention in found if mention.form == "pronoun")
        self.expletives = [m for m in pronouns if is_expletive(m, trees[m.sentence], self.gazetteer)]
        # Neither is a candidate: an expletive refers to nothing, and a reflexive only repeats its subject.
        aside = {*self.reflexives, *self.expletives}
        for utterance in self.utterances:
            utterance.mentions = [mention for mention in utterance.mentions if mention not in aside]
        self.mentions = [mention for mention in found if mention not in aside]
        """In text order, with a null subject at the start of its clause."""
        self.position = {mention: place for place, mention in enumerate(self.mentions)}
        unify_names(self.mentions, trees, self.gazetteer)
        self.anaphors = [mention for mention in self.mentions if mention.is_anaphor]

    def _split(self, number: int) -> list[Utterance]:
        """A sentence's utterances in text order, by Kameyama's (1998) rules: each tensed clause is one."""
        tree, profile = self.trees[number], self.gazetteer.language.profile
        if self.gazetteer.follows("utterance-per-predicate"):
            return self._split_at_predicates(number)
        if profile.head_final:
            return [self._utterance(number, c, _is_statement(c)) for c in finite_clauses(tree.sentence, profile)]
        tops = [_clause_head(tree, word) for word in range(len(tree.tokens))]
        utterances = {}
        for top in dict.fromkeys(tops):
            clause = Clause(tree.sentence, top, tuple(word for word, its in enumerate(tops) if its == top))
            utterances[top] = self._utterance(number, clause, tree.tensed[top])
        for top in sorted(utterances, key=lambda word: len(tree.ancestors[word])):
            if tree.ancestors[top]:
                self._embed(utterances[top], utterances[tops[tree.ancestors[top][0]]], tree)
        return sorted(utterances.values(), key=lambda u: min([u.clause.predicate, *(m.word for m in u.mentions)]))

    def _split_at_predicates(self, number: int) -> list[Utterance]:
        """Each finite predicate closes an utterance, which has the words that the tree hangs from it."""
        tree = self.trees[number]
        remarks, words = predicates(tree.tokens), defaultdict(list)
        for word, above in enumerate(tree.ancestors):
            line = (word, *above)
            words[next((top for top in line if top in remarks), line[-1])].append(word)
        return [
            self._utterance(
                number,
                Clause(tree.sentence, top, tuple(words[top])),
                top in remarks and remarks[top].kind == subject_remarks.NULL,
            )
            for top in sorted(words)
        ]

    def _utterance(self, number: int, clause: Clause, needs_subject: bool) -> Utterance:
        drops_subjects = self.gazetteer.language.profile.pro_drop and not self.gazetteer.follows("overt-pronouns-only")
        mentions = MentionFinder(clause, number, self.gazetteer).find(null_subject=drops_subjects and needs_subject)
        return Utterance(number, clause, mentions)

    def _embed(self, utterance: Utterance, above: Utterance, tree: Tree) -> None:
        token = tree.tokens[utterance.clause.predicate]
        if token.deprel.startswith(_SEQUENTIAL):
            utterance.level, utterance.parent = above.level, above.parent
        else:
            verb = tree.tokens[token.head - 1]
            reports = token.deprel == "ccomp" and self.gazetteer.lists(verb.lemma, "speech-verbs")
            utterance.level, utterance.parent = "reported" if reports else "embedded", above

    def text_order(self, mention: Mention) -> tuple[int, int, bool]:
        if mention.form == "null" and mention.function == "subject":
            return mention.sentence, self.utterance_of[mention].clause.words[0], False
        return mention.sentence, mention.word, mention.form != "null"

    def preceding(self, anaphor: Mention, sentences: int) -> Iterable[Mention]:
        """The mentions before the anaphor, nearest first, up to that many sentences back."""
        for place in range(self.position[anaphor] - 1, -1, -1):
            if anaphor.sentence - self.mentions[place].sentence > sentences:
                return
            yield self.mentions[place]

    def new_chains(self) -> Chains:
        """The chains that every resolver starts from, in which only the expletives are decided."""
        return Chains(self.expletives)

    def bind_reflexives(self, chains: Chains) -> None:
        """Link each reflexive to the subject of the nearest clause above it that has one."""
        subjects = {(m.sentence, m.governor): m for m in reversed(self.mentions) if m.function == "subject"}
        for reflexive in self.reflexives:
            above = self.trees[reflexive.sentence].ancestors[reflexive.word]
            found = (subjects.get((reflexive.sentence, word)) for word in above)
            chains.link(reflexive, next((s for s in found if s and (s.hosted or s.word not in above)), None))


def _clause_head(tree: Tree, word: int) -> int:
    """The head of the nearest tensed clause around the word, or else the root."""
    line, opens = (word, *tree.ancestors[word]), _EMBEDDING + _SEQUENTIAL
    return next((top for top in line if tree.tensed[top] and tree.tokens[top].deprel.startswith(opens)), line[-1])


def _is_statement(clause: Clause) -> bool:
    """False for a heading or an exclamation, which has no subject to leave out."""
    tokens = [clause.sentence.tokens[word] for word in clause.words]
    return any(map(is_finite, tokens)) or (tokens[-1].form == "." and len(tokens) > 2)
