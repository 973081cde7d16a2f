"""Eckert and Strube's (1999) discourse deixis with Navarretta's (2000) predicates.

The predicate around a neuter pronoun says whether it can be an individual. Individuals come from the S-list, and
abstract objects from the preceding clauses or the A-list, which holds the clause that a pronoun last referred to.
A pronoun that finds neither is vague.
"""

from itertools import pairwise
from typing import Literal

from dsense.anaphora.chains import Chains
from dsense.anaphora.discourse import Discourse
from dsense.anaphora.mentions.mention import Mention
from dsense.anaphora.resolvers import slist
from dsense.core.tree import Tree
from dsense.lang.gazetteer import Gazetteer, Traits

Preference = Literal["abstract", "individual", "either"]
_CLAUSE = Traits("3", "Sing", "Neut", animacy="Inan")


def resolve(discourse: Discourse) -> Chains:
    a_list: list[tuple[Mention, Mention]] = []

    def decide(anaphor: Mention, individual: Mention | None) -> Mention | None:
        wanted = preference(anaphor, discourse)
        at_hand = individual is not None and anaphor.sentence - individual.sentence <= 1
        if wanted == "individual" or (wanted == "either" and at_hand and not is_demonstrative(anaphor, discourse)):
            return individual
        # An abstract object stays on the A-list only while its own sentence lasts.
        kept = (clause for deictic, clause in a_list[-1:] if deictic.sentence == anaphor.sentence)
        clause = next(kept, None) or _context_clause(anaphor, discourse)
        if clause is None:
            return individual if wanted == "either" else None
        a_list.append((anaphor, clause))
        return clause

    return slist.resolve(discourse, decide)


def is_deictic(anaphor: Mention, gazetteer: Gazetteer) -> bool:
    """Whether it is a pronoun that can point to a clause."""
    return not anaphor.hosted and gazetteer.lists(anaphor.token.form, "deictics")


def is_demonstrative(pronoun: Mention, discourse: Discourse) -> bool:
    return discourse.gazetteer.lists(pronoun.token.form, "demonstratives")


def preference(anaphor: Mention, discourse: Discourse) -> Preference:
    """What the predicate allows. Eckert and Strube call `abstract` I-incompatible, and `individual` A-incompatible."""
    gazetteer, tree = discourse.gazetteer, discourse.trees[anaphor.sentence]
    if not is_deictic(anaphor, gazetteer):
        return "individual"
    head = anaphor.governor
    if head < 0:
        return "abstract"
    lemma = tree.tokens[head].lemma
    if anaphor.function == "subject":
        if gazetteer.lists(lemma, "abstract-predicates") or _is_reason(head, tree, discourse):
            return "abstract"
        concrete = gazetteer.noun(gazetteer.fold(lemma), "").animacy or gazetteer.lists(lemma, "concrete-predicates")
        return "individual" if concrete else "either"
    if gazetteer.lists(lemma, "contact-verbs"):
        return "individual"
    if anaphor.function == "object":
        if gazetteer.lists(lemma, "attitude-verbs", "speech-verbs", "pro-verbs"):
            return "abstract"
        if gazetteer.lists(lemma, "have"):
            # *Have it* is about a thing only if it repeats a main verb *have*. Otherwise it is an auxiliary.
            clause = _context_clause(anaphor, discourse)
            return "individual" if clause and clause.token.lemma == lemma else "abstract"
    return "either"


def _is_reason(head: int, tree: Tree, discourse: Discourse) -> bool:
    """Whether the predicate gives a reason, as in *it is because ...*"""
    bare_copula = discourse.gazetteer.lists(tree.tokens[head].lemma, "be")
    clauses = tree.children[head] if bare_copula else [head] if tree.child(head, "cop") is not None else []
    words = [word for clause in clauses for word in (clause, *tree.children[clause])]
    return any(discourse.gazetteer.lists(tree.tokens[word].form, "reasons") for word in words)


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


def is_asserted(tree: Tree, word: int, gazetteer: Gazetteer) -> bool:
    """Whether the word heads a main clause. In reported speech, what was said counts as the main clause."""

    def reports(verb: int) -> bool:
        return gazetteer.lists(tree.tokens[verb].lemma, "speech-verbs") and tree.child(verb, "ccomp") is not None

    return not reports(word) and all(
        tree.tokens[below].deprel in ("conj", "parataxis") or (tree.tokens[below].deprel == "ccomp" and reports(above))
        for below, above in pairwise((word, *tree.ancestors[word]))
    )


def _context_clause(anaphor: Mention, discourse: Discourse) -> Mention | None:
    """The nearest clause to the left in the same sentence, else the previous sentence's last main clause."""
    clauses = clauses_before(anaphor, discourse, 1)
    for clause in clauses:
        at_hand = clause.sentence == anaphor.sentence and not clause.token.deprel.startswith(("acl", "xcomp"))
        if at_hand or is_asserted(discourse.trees[clause.sentence], clause.word, discourse.gazetteer):
            # A subject pronoun prefers a clause that was itself a subject: *smoking is bad, and it is dear*.
            subject = clause.sentence, discourse.trees[clause.sentence].child(clause.word, "csubj")
            is_subject = anaphor.function == "subject"
            return next((other for other in clauses if is_subject and other.place == subject), clause)
    return None
