"""A clause's overt subject, and what its predicate says of a missing one."""

from dsense.anaphora.agreement import UNKNOWN, Traits
from dsense.anaphora.lexicon import Lexicon
from dsense.clauses import Clause, morphology

_NUMBERS = {"sg": "Sing", "pl": "Plur"}
_SUBJECTS = ("nsubj", "csubj")


def subject_of(clause: Clause, lexicon: Lexicon) -> int | None:
    """The position of the subject's head, which may be an expletive or a clause."""
    tokens, predicate = clause.sentence.tokens, clause.predicate
    shared = expletive = None
    for word in clause.words:
        token = tokens[word]
        if token.deprel.startswith(_SUBJECTS) and word != predicate:
            if token.head - 1 == predicate:
                return word
            if lexicon.profile.head_final and shared is None and _serves_predicate(clause, token.head - 1, lexicon):
                shared = word
        elif token.deprel == "expl" and token.head - 1 == predicate:
            expletive = word
    return expletive if shared is None else shared


def _serves_predicate(clause: Clause, head: int, lexicon: Lexicon) -> bool:
    """Whether a subject that the tree hangs on `head` is the clause's too."""
    token = clause.sentence.tokens[head]
    if head not in clause.words or token.deprel.startswith(("root", "compound", "xcomp", "aux", "cop")):
        return True
    is_converb = token.feats.get("VerbForm") == "Conv"
    return is_converb and lexicon.fold(token.form).endswith(tuple(lexicon.words("same-subject-endings")))


def subject_person(clause: Clause, lexicon: Lexicon) -> Traits:
    marked = morphology(clause, lexicon.profile)
    if marked.person is None:
        return Traits("2", "Sing") if marked.mood == "Imp" else UNKNOWN
    return Traits(marked.person[0], _NUMBERS[marked.person[1:]])
