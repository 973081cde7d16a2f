"""Eckert and Strube's (1999) discourse deixis with Navarretta's (2000) predicates.

The predicate around a neuter pronoun says whether it can be an individual. Individuals come from the S-list, and
abstract objects from the A-list or the preceding clauses. A pronoun that finds neither is vague.
"""

from itertools import pairwise
from typing import Literal

from dsense.anaphora.chains import Chains
from dsense.anaphora.discourse import Discourse
from dsense.anaphora.mentions.mention import Mention
from dsense.anaphora.resolvers import slist
from dsense.core.tree import Tree
from dsense.lang.agreement import Traits
from dsense.lang.gazetteer import Gazetteer

Preference = Literal["abstract", "individual", "either"]
_CLAUSE = Traits("3", "Sing", "Neut", animacy="Inan")


def resolve(discourse: Discourse) -> Chains:
    a_list: list[tuple[Mention, Mention]] = []

    def decide(anaphor: Mention, individual: Mention | None) -> Mention | None:
        wanted = preference(anaphor, discourse)
        if wanted == "individual":
            return individual
        at_hand = individual is not None and anaphor.sentence - individual.sentence <= 1
        if wanted == "either" and at_hand and not discourse.lexicon.lists_word("demonstratives", anaphor.token.form):
            return individual
        # An abstract object stays on the A-list only while its own sentence lasts.
        kept = (clause for deictic, clause in a_list[-1:] if deictic.sentence == anaphor.sentence)
        clause = next(kept, None) or _context_clause(anaphor, discourse)
        if clause is None:
            return individual if wanted == "either" else None
        a_list.append((anaphor, clause))
        return clause

    return slist.resolve(discourse, decide)


def is_deictic(anaphor: Mention, lexicon: Gazetteer) -> bool:
    """Whether it is a pronoun that can point to a clause."""
    return not anaphor.hosted and lexicon.lists_word("deictics", anaphor.token.form)


def preference(anaphor: Mention, discourse: Discourse) -> Preference:
    """`abstract` is Eckert and Strube's *I, and `individual` their *A."""
    lexicon, tree = discourse.lexicon, discourse.trees[anaphor.sentence]
    if not is_deictic(anaphor, lexicon):
        return "individual"
    head = anaphor.governor
    if head < 0:
        return "abstract"
    lemma = tree.tokens[head].lemma
    if anaphor.role == "subject":
        if lexicon.lists_word("abstract-predicates", lemma) or _is_reason(head, tree, discourse):
            return "abstract"
        concrete = lexicon.noun(lexicon.fold(lemma), "").animacy or lexicon.lists_word("concrete-predicates", lemma)
        return "individual" if concrete else "either"
    if lexicon.lists_word("contact-verbs", lemma):
        return "individual"
    if anaphor.role == "object":
        if any(lexicon.lists_word(name, lemma) for name in ("attitude-verbs", "speech-verbs", "pro-verbs")):
            return "abstract"
        if lexicon.lists_word("have", lemma):
            return "individual" if _had_main_verb(anaphor, lemma, discourse) else "abstract"
    return "either"


def _is_reason(head: int, tree: Tree, discourse: Discourse) -> bool:
    """*It is because ...*"""
    bare_copula = discourse.lexicon.lists_word("be", tree.tokens[head].lemma)
    clauses = tree.children[head] if bare_copula else [head] if tree.child(head, "cop") is not None else []
    words = [word for clause in clauses for word in (clause, *tree.children[clause])]
    return any(discourse.lexicon.lists_word("reasons", tree.tokens[word].form) for word in words)


def _had_main_verb(anaphor: Mention, lemma: str, discourse: Discourse) -> bool:
    clause = _context_clause(anaphor, discourse)
    return clause is not None and clause.token.lemma == lemma


def clauses_before(anaphor: Mention, discourse: Discourse, sentences: int) -> list[Mention]:
    """The clauses and infinitives that precede the anaphor and do not hold it, nearest first."""
    found = []
    for number in range(anaphor.sentence, max(-1, anaphor.sentence - sentences - 1), -1):
        tree = discourse.trees[number]
        own = number == anaphor.sentence
        for word in reversed(range(anaphor.word if own else len(tree.tokens))):
            token = tree.tokens[word]
            heads_clause = token.upos == "VERB" or tree.tensed[word] or (not token.head and token.upos != "INTJ")
            if heads_clause and token.deprel != "amod" and not (own and _holds(tree, word, anaphor.word)):
                key = f"clause {number}.{word}"
                found.append(Mention(number, word, token, "clause", "predicate", _CLAUSE, key, token.head - 1))
    return found


def _holds(tree: Tree, head: int, word: int) -> bool:
    """A first conjunct heads the later ones in UD, but does not hold them."""
    line = (word, *tree.ancestors[word])
    if head not in line:
        return False
    below = line[line.index(head) - 1]
    return below == word or not tree.tokens[below].deprel.startswith(("conj", "parataxis", "advcl"))


def is_asserted(tree: Tree, word: int, lexicon: Gazetteer) -> bool:
    """Whether the word heads a main clause. Of reported speech that is what was said, not the saying."""

    def reports(verb: int) -> bool:
        return lexicon.lists_word("speech-verbs", tree.tokens[verb].lemma) and tree.child(verb, "ccomp") is not None

    return not reports(word) and all(
        tree.tokens[below].deprel in ("conj", "parataxis") or (tree.tokens[below].deprel == "ccomp" and reports(above))
        for below, above in pairwise((word, *tree.ancestors[word]))
    )


def _context_clause(anaphor: Mention, discourse: Discourse) -> Mention | None:
    """The context ranking: a clause to the left in the same sentence, else the previous sentence's last main clause."""
    clauses = clauses_before(anaphor, discourse, 1)
    for clause in clauses:
        at_hand = clause.sentence == anaphor.sentence and not clause.token.deprel.startswith(("acl", "xcomp"))
        if at_hand or is_asserted(discourse.trees[clause.sentence], clause.word, discourse.lexicon):
            # A subject goes on with the clause that was the subject before: *smoking is bad, and it is dear*.
            subject = clause.sentence, discourse.trees[clause.sentence].child(clause.word, "csubj")
            return next((other for other in clauses if other.place == subject and anaphor.role == "subject"), clause)
    return None
