"""Rebuilds running text from a table row that gives a connective and two arguments but no offsets."""

from collections.abc import Iterable, Sequence

from dsense.core.document import Span
from dsense.lang.connectives import Connective
from dsense.lang.language import Language

_SENTENCE_END = tuple(".!?…")


def lay_out_rows(rows: Iterable[Sequence[str]], language: Language) -> tuple[str, list[list[Span]]]:
    """One paragraph for each connective, Arg1 and Arg2, and their spans."""
    paragraphs, spans, at = [], [], 0
    for texts in rows:
        paragraph, *own = lay_out(language, *map(str.strip, texts))
        spans.append([span.moved(at) for span in own])
        paragraphs.append(paragraph)
        at += len(paragraph) + 2
    return "\n\n".join(paragraphs), spans


def lay_out(language: Language, connective: str, arg1: str, arg2: str) -> tuple[str, Span, Span, Span]:
    """The text, and the spans of the connective, Arg1 and Arg2 in it."""
    connective, arg2, arg2_first = language.arrange(connective, arg2)
    found = language.normalise(connective, arg2_first)
    clause, place, own = _with_connective(connective, found, arg2, arg2_first)
    if arg2_first:
        text, start1, start2 = f"{clause} {arg1}", len(clause) + 1, 0
    else:
        new_sentence = clause[:1].isupper() or not connective or arg1.endswith(_SENTENCE_END)
        joint = " " if not new_sentence else "\n\n"
        text, start1, start2 = arg1 + joint + clause, 0, len(arg1) + len(joint)
    return (
        text,
        Span.merged([place]).moved(start2),
        Span.merged([(0, len(arg1))]).moved(start1),
        Span.merged(own).moved(start2),
    )


def _with_connective(
    connective: str, found: Connective, arg2: str, after: bool
) -> tuple[str, tuple[int, int], list[tuple[int, int]]]:
    """Arg2 with its connective in place, where the connective is, and which pieces are Arg2."""
    size, whole = len(connective), [(0, len(arg2))]
    if not connective:
        return arg2, (0, 0), whole
    repeats = _occurrences(connective, arg2)
    if after:
        if repeats and (found.kind == "converb" or not any(map(str.isalpha, arg2[repeats[-1][1] :]))):
            return arg2, repeats[-1], whole
        # The connective's verb may already end Arg2 while the rest does not: *yapınca da*, *geldiği için*.
        head = connective.split()[0]
        if arg2.endswith(head) and size > len(head):
            return arg2 + connective[len(head) :], (len(arg2) - len(head), len(arg2) - len(head) + size), whole
        return f"{arg2} {connective}", (len(arg2) + 1, len(arg2) + 1 + size), whole
    if repeats and (repeats[0][0] == 0 or found.kind not in ("conjunction", "paired")):
        return arg2, repeats[0], whole
    first, _, rest = arg2.partition(" ")
    if found.kind == "clitic" and rest and size <= len("ise"):
        start = len(first) + 1
        pieces = [(0, len(first)), (start + size + 1, len(arg2) + size + 1)]
        return f"{first} {connective} {rest}", (start, start + size), pieces
    return f"{connective} {arg2}", (0, size), [(size + 1, size + 1 + len(arg2))]


def _occurrences(words: str, text: str) -> list[tuple[int, int]]:
    """Where the whole words stand in the text, in any letter case."""
    # Every dotted and dotless I becomes i first, which also keeps İ from turning into two characters.
    words, text = (it.replace("İ", "i").replace("ı", "i").lower() for it in (words, text))
    found, start = [], text.find(words)
    while start >= 0:
        end = start + len(words)
        if not text[start - 1 : start].isalnum() and not text[end : end + 1].isalnum():
            found.append((start, end))
        start = text.find(words, start + 1)
    return found
