"""The passages of an analysed text, each as a table of its own, and several of them joined into one table."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import pairwise

from dsense.core.document import Document, Sentence
from dsense.parser.detection import FoundConnective
from dsense.parser.tokens import TokenTable


def _table(document: Document, sentences: Sequence[Sentence]) -> TokenTable:
    return TokenTable(Document(document.id, document.text, lang=document.lang, sentences=tuple(sentences)))


def tables(document: Document, passages: Sequence[int]) -> Iterator[TokenTable]:
    """One for each passage that has words. Their offsets stay those of the document."""
    sentences = document.sentences or ()
    starts = [sentence.start for sentence in sentences]
    for first, last in pairwise([*(bisect_left(starts, offset) for offset in passages), len(starts)]):
        if first < last:
            yield _table(document, sentences[first:last])


def joined(found: Sequence[tuple[TokenTable, Sequence[FoundConnective]]]) -> tuple[TokenTable, list[FoundConnective]]:
    """One table for all these passages, with their connectives at their new positions."""
    connectives, before = [], 0
    for words, own in found:
        for it in own:
            core = it.core._replace(positions=tuple([before + at for at in it.core.positions]))
            connectives.append(it._replace(core=core, positions=tuple([before + at for at in it.positions])))
        before += len(words.tokens)
    first = found[0][0]
    sentences = [sentence for words, _ in found for sentence in words.sentences]
    return first if len(found) == 1 else _table(first.document, sentences), connectives
