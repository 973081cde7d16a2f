"""Pronouns that only fill a position: *it rains*, *it is hard to say*, *it was Ann who left*."""

from dsense.anaphora.lexicon import Lexicon
from dsense.anaphora.mentions import Mention
from dsense.anaphora.tree import Tree


def is_expletive(pronoun: Mention, tree: Tree, lexicon: Lexicon) -> bool:
    token = pronoun.token
    if token.deprel == "expl":
        return True
    if pronoun.role != "subject" or not lexicon.lists_word("expletives", token.form):
        return False
    head = pronoun.governor
    predicate = tree.tokens[head]
    if lexicon.lists_word("weather", predicate.lemma) or tree.child(head, "csubj") is not None:
        return True
    return lexicon.follows("unmarked-expletives") and (_is_cleft(head, tree) or _is_extraposed(head, tree, lexicon))


def _is_cleft(head: int, tree: Tree) -> bool:
    predicate = tree.tokens[head]
    focused = predicate.upos in ("PROPN", "PRON") or predicate.feats.get("Definite") == "Def"
    return focused and tree.child(head, "cop") is not None and tree.child(head, "acl:relcl") is not None


def _is_extraposed(head: int, tree: Tree, lexicon: Lexicon) -> bool:
    """The real subject is a clause at the end, opened by a bare *that*, *to* or *whether*."""
    predicate = tree.tokens[head]
    if predicate.upos == "VERB" and not lexicon.lists_word("raising-verbs", predicate.lemma):
        return False
    for child in tree.children[head]:
        if child > head and tree.tokens[child].deprel in ("ccomp", "xcomp", "advcl", "acl", "obl", "obj", "nsubj"):
            marks = tree.dependents(child, "mark", "case")
            if len(marks) == 1 and lexicon.lists_word("complementisers", marks[0].form) and marks[0].deprel == "mark":
                return True
    return False
