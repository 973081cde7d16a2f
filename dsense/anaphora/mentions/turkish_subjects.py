"""Reads the predicates of a Turkish sentence, and their subjects, off its tree.

Our analyser says of each finite predicate what subject it has. A user's tree is taken as it is: there a finite
predicate with no subject has a null one.
"""

from collections.abc import Sequence

from dsense.core.document import Token, is_finite
from dsense.lang import subject_remarks
from dsense.lang.subject_remarks import NONE, NULL, OVERT, Remark

# Treebanks differ on which part of *yardım etti* or *güzel idi* is the head.
_PARTS = ("compound", "aux", "cop")


def _parts(tokens: Sequence[Token], word: int) -> set[int]:
    """The words that make one predicate with this one."""
    if tokens[word].deprel.startswith(_PARTS) and 0 < tokens[word].head <= word:
        word = tokens[word].head - 1
    later = enumerate(tokens[word + 1 : word + 4], word + 1)
    return {word, *(at for at, token in later if token.head == word + 1 and token.deprel.startswith(_PARTS))}


def overt_subject(tokens: Sequence[Token], predicate: int) -> int | None:
    parts = _parts(tokens, predicate)
    return next((at for at, it in enumerate(tokens) if it.head - 1 in parts and "subj" in it.deprel), None)


def predicates(tokens: Sequence[Token]) -> dict[int, Remark]:
    """The finite predicates by position."""
    remarks = {word: remark for word, token in enumerate(tokens) if (remark := subject_remarks.read(token))}
    if remarks:
        return {word: remark for word, remark in remarks.items() if remark.kind != NONE}
    is_statement = tokens[-1].form == "." and len(tokens) > 2
    for word, token in enumerate(tokens):
        if is_finite(token) or (is_statement and not token.head):
            parts = _parts(tokens, word)
            head = max((at for at in parts if tokens[at].upos == "VERB"), default=min(parts))
            remarks[head] = Remark(NULL if overt_subject(tokens, head) is None else OVERT, 1.0)
    return remarks
