"""Pronouns that only fill a position: *it rains*, *it is hard to say*, *it was Ann who left*."""

from dsense.anaphora.mentions.mention import Mention
from dsense.core.tree import Tree
from dsense.lang.gazetteer import Gazetteer


def is_expletive(pronoun: Mention, tree: Tree, lexicon: Gazetteer) -> bool:
    if pronoun.token.deprel.startswith("expl"):
        return True
    if not lexicon.lists_word("expletives", pronoun.token.form):
        return False
    # Where a treebank does not say `expl`, the clause that the pronoun holds a place for hangs on it or beside it.
    if tree.child(pronoun.word, "acl") is not None:
        return True
    head = pronoun.governor
    return pronoun.role == "subject" and (
        lexicon.lists_word("weather", tree.tokens[head].lemma) or tree.child(head, "csubj") is not None
    )
