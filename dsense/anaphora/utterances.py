"""Splits a sentence into Centering's utterances, by Kameyama's (1998) rules for complex sentences."""

from dataclasses import dataclass, field
from typing import Literal

from dsense.anaphora.mentions.finder import find_mentions
from dsense.anaphora.mentions.mention import Mention
from dsense.core.tree import Tree
from dsense.lang.clauses import Clause, finite_clauses
from dsense.lang.gazetteer import Gazetteer

Level = Literal["main", "embedded", "reported"]
_EMBEDDING = ("ccomp", "csubj", "acl")
_SEQUENTIAL = ("conj", "parataxis", "advcl", "dislocated")


@dataclass(eq=False, slots=True)
class Utterance:
    sentence: int
    clause: Clause
    mentions: list[Mention]
    level: Level = "main"
    """What an `embedded` clause mentions stays accessible after it, but less salient; `reported` speech does not."""
    parent: "Utterance | None" = field(default=None, repr=False)


def split(tree: Tree, number: int, lexicon: Gazetteer) -> list[Utterance]:
    """In text order. A tensed clause is an utterance; an untensed one is part of the clause above it."""
    nulls = lexicon.profile.pro_drop and not lexicon.follows("overt-pronouns-only")
    if lexicon.profile.head_final:
        clauses = finite_clauses(tree.sentence, lexicon.profile)
        return [Utterance(number, c, find_mentions(c, number, lexicon, nulls and tree.is_stated(c))) for c in clauses]
    members: dict[int, list[int]] = {}
    for word in range(len(tree.tokens)):
        members.setdefault(_top(tree, word), []).append(word)
    utterances = {}
    for top, words in members.items():
        clause = Clause(tree.sentence, top, tuple(words))
        utterances[top] = Utterance(number, clause, find_mentions(clause, number, lexicon, nulls and tree.tensed[top]))
    for top in sorted(utterances, key=lambda word: len(tree.ancestors[word])):
        if tree.ancestors[top]:
            _embed(utterances[top], utterances[_top(tree, tree.ancestors[top][0])], tree, lexicon)
    return sorted(utterances.values(), key=lambda u: min(u.clause.predicate, *(m.word for m in u.mentions), 1 << 30))


def _top(tree: Tree, word: int) -> int:
    line = (word, *tree.ancestors[word])
    opens = (*_EMBEDDING, *_SEQUENTIAL)
    return next(
        (above for above in line if tree.tensed[above] and tree.tokens[above].deprel.startswith(opens)), line[-1]
    )


def _embed(utterance: Utterance, above: Utterance, tree: Tree, lexicon: Gazetteer) -> None:
    word = utterance.clause.predicate
    token = tree.tokens[word]
    if token.deprel.startswith(_SEQUENTIAL):
        utterance.level, utterance.parent = above.level, above.parent
        return
    reports = token.deprel == "ccomp" and lexicon.lists_word("speech-verbs", tree.tokens[token.head - 1].lemma)
    utterance.level, utterance.parent = "reported" if reports else "embedded", above
