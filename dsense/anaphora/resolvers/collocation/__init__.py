"""Al-Sabbagh and Elghamry's resolver for Arabic: among agreeing candidates, recency and collocation decide.

Definiteness and chains are the cues that they propose; the others come from Arabic grammar. The weights are set, not
learned: all that is counted comes from the corpus being resolved.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import accumulate, takewhile
from math import exp, log1p

from dsense.anaphora.chains import Chains
from dsense.anaphora.discourse import Discourse
from dsense.anaphora.mentions.mention import ARGUMENTS, Mention
from dsense.anaphora.resolvers.collocation.counts import Collocations
from dsense.anaphora.resolvers.collocation.relative_clauses import relative_clause
from dsense.anaphora.resolvers.weighted import Weigher

# Each is the logarithm of the factor by which one unit of the cue multiplies a candidate's weight.
_WEIGHTS = {
    "words between": -1.5,
    "candidates between": -1.0,
    "sentences between": -1.0,
    "chi-square": 0.25,
    "relative frequency": 1.0,
    "suits the carrier": 1.0,
    "definite": 1.0,
    "pronoun": 1.0,
    "chain": 1.0,
    "rational": 1.0,
    "argument": 0.5,
    "own clause": 1.0,
    "resumed": 3.0,
    "inside a phrase": -1.0,
    "not referential": -3.0,
}
_CHAIN_WINDOW = 20
_PHRASE_LENGTH = 4
_NOT_REFERENTIAL = ("adverbials", "demonstratives", "generic")


class Collocation(Weigher):
    def __init__(self, discourse: Discourse, chains: Chains) -> None:
        super().__init__(discourse, chains)
        self._nouns = discourse.corpus.arabic.nouns
        self._collocations = discourse.corpus.statistic(Collocations)
        self._starts = [0, *accumulate(len(tree.tokens) for tree in discourse.trees)]
        self._described = cache(self._describe)

    def weight(self, cues: Mapping[str, float]) -> float:
        return exp(sum([_WEIGHTS[name] * value for name, value in cues.items()]))

    def cues(self, anaphor: Mention, candidates: Sequence[Mention]) -> list[dict[str, float]]:
        trees, starts = self.discourse.trees, self._starts
        carrier = self._collocations.carrier(trees[anaphor.sentence], anaphor)
        takes_people = self._collocations.rationality(carrier)
        resumed, clause_mates = self._resumed(anaphor), self._clause_mates(anaphor)
        found = []
        for passed, candidate in enumerate(candidates):
            gap = abs(starts[anaphor.sentence] + anaphor.word - starts[candidate.sentence] - candidate.word)
            entity = self.chains.entity(candidate)
            noun = self._nouns.lemma(trees[entity.sentence], entity.word)
            chi_square, share = self._collocations.association(carrier, noun)
            rational = "Hum" in entity.traits.animacy
            cues = {
                "words between": log1p(gap / _PHRASE_LENGTH),
                "candidates between": log1p(passed),
                "sentences between": log1p(anaphor.sentence - candidate.sentence),
                "chi-square": log1p(chi_square),
                "relative frequency": share,
                "suits the carrier": takes_people if rational else -takes_people,
                "chain": candidate.is_anaphor and candidate.traits == anaphor.traits and gap <= _CHAIN_WINDOW,
                "rational": rational,
                "own clause": candidate in clause_mates,
                "resumed": candidate in resumed,
                **self._described(candidate),
            }
            if cues["resumed"]:
                cues["not referential"] = False
            found.append(cues)
        return found

    def _describe(self, mention: Mention) -> dict[str, float]:
        tree, token, gazetteer = self.discourse.trees[mention.sentence], mention.token, self.gazetteer
        marked = token.feats.get("Definite") or ("Def" if self._nouns.has_article(token) else "Ind")
        others = self.in_sentence[mention.sentence]
        possessed = any(other.function == "possessor" and other.governor == mention.word for other in others)
        bare = tree.child(mention.word, "case") is None
        quantified = bare and self._nouns.lemma(tree, token.head - 1) in gazetteer.words("quantifiers")
        # Without a preposition, such a noun is a predicate or an adverbial accusative.
        describes = bare and (token.deprel in ("xcomp", "obl") or tree.child(mention.word, "nsubj") is not None)
        lemma = self._nouns.lemma(tree, mention.word)
        listed = any(lemma in gazetteer.words(name) for name in _NOT_REFERENTIAL)
        return {
            "definite": mention.form != "noun" or token.upos == "PRON" or marked != "Ind" or possessed,
            "pronoun": mention.is_anaphor,
            "argument": mention.function in ("subject", "object"),
            "inside a phrase": not mention.is_anaphor and token.deprel in ("nmod", "conj") and not quantified,
            "not referential": mention.form == "noun" and (listed or describes),
        }

    def _clause_mates(self, pronoun: Mention) -> list[Mention]:
        """A copular pronoun repeats its subject. A possessor often means an argument of its own clause."""
        mentions = self.in_sentence[pronoun.sentence]
        if pronoun.function == "subject":
            return [m for m in mentions if m.is_subject_of(pronoun.governor)]
        if pronoun.function != "possessor":
            return []
        above = self.discourse.trees[pronoun.sentence].ancestors[pronoun.governor]
        return [m for m in mentions if m.function in ("subject", "object") and m.governor in above]

    def _resumed(self, pronoun: Mention) -> list[Mention]:
        """The head of its relative clause, if nothing in the clause has pointed back to that yet."""
        clause = relative_clause(pronoun, self.in_sentence[pronoun.sentence], self.discourse)
        if clause is None or clause.head_is_subject:
            return []
        between = (m for m in self.in_sentence[pronoun.sentence] if clause.heads[0].word < m.word < pronoun.word)
        taken = {self.chains.entity(mention) for mention in between if mention.is_anaphor}
        return [head for head in clause.heads if self.chains.entity(head) not in taken]

    def _containing_phrases(self, pronoun: Mention) -> list[int]:
        """In *the news of his arrival* he is not the news; but *the news, all of it* does refer to itself."""
        tree, carrier = self.discourse.trees[pronoun.sentence], pronoun.governor
        if pronoun.function != "possessor" or self._nouns.lemma(tree, carrier) in self.gazetteer.words("quantifiers"):
            return []
        modifiers = takewhile(lambda word: tree.tokens[word].deprel == "nmod", (carrier, *tree.ancestors[carrier]))
        return [tree.tokens[word].head - 1 for word in modifiers]

    def excluded(self, anaphor: Mention) -> list[Mention]:
        mentions, containing = self.in_sentence[anaphor.sentence], self._containing_phrases(anaphor)
        found = [other for other in super().excluded(anaphor) if not other.function == anaphor.function == "subject"]
        found += [other for other in mentions if other.word in containing and not other.hosted]
        clause = relative_clause(anaphor, mentions, self.discourse) if anaphor.function in ARGUMENTS[1:] else None
        if clause and clause.head_is_subject and clause.predicate == anaphor.governor:
            found += clause.heads
        return found
