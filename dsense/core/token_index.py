"""Finds a text's tokens and sentences by character offsets."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import accumulate

from dsense.core.document import Sentence, Span


class TokenIndex:
    """A token's *position* is its number in the whole text, from 0."""

    def __init__(self, sentences: Sequence[Sentence]) -> None:
        self.sentences = sentences
        self.tokens = [token for sentence in sentences for token in sentence.tokens]
        self.bounds = list(accumulate((len(sentence.tokens) for sentence in sentences), initial=0))
        """The first position of each sentence, and lastly the number of tokens."""
        self.starts, self._ends = [token.start for token in self.tokens], [token.end for token in self.tokens]

    def runs(self, span: Span) -> list[range]:
        """The positions of the tokens that each piece of the span touches."""
        runs = (range(bisect_right(self._ends, start), bisect_left(self.starts, end)) for start, end in span.ranges)
        return [run for run in runs if run]

    def sentence(self, position: int) -> int:
        return bisect_right(self.bounds, position) - 1

    def sentence_at(self, offset: int) -> int:
        """The number of the sentence that holds, or else follows, the character. Past the end, it is the last."""
        return self.sentence(min(bisect_right(self._ends, offset), len(self.tokens) - 1))
