"""Makes run-on sentences of a training text, since people often write a comma where edited prose has a stop.

From edited prose alone the parser learns that an argument begins where its sentence does.
"""

import re
from dataclasses import replace
from itertools import count

from dsense import lang
from dsense.core.document import Document, Relation

_JOINT = re.compile(r"\. (\w)")
_SENTENCE_END = re.compile(r"[.?!]\s")


def with_run_ons(document: Document) -> Document | None:
    """Every other stop inside a paragraph becomes a comma, so all offsets hold. None if that teaches nothing new."""
    if document.sentences is not None:
        return None
    fold, turns = lang.get(document.lang).fold, count()
    text = _JOINT.sub(lambda it: it[0] if next(turns) % 2 else f", {(fold(it[1]) or it[1])[0]}", document.text)

    def is_in_run_on(relation: Relation) -> bool:
        spans = list(filter(None, relation.spans))
        start, end = min(it.start for it in spans), max(it.end for it in spans)
        paragraph = slice(text.rfind("\n", 0, start) + 1, (text.find("\n", end) + 1) or None)
        return text[paragraph] != document.text[paragraph] and not _SENTENCE_END.search(document.text, start, end)

    relations = tuple(it for it in document.relations if it.connective and is_in_run_on(it))
    return replace(document, text=text, relations=relations) if relations else None
