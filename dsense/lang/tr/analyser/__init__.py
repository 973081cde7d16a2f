"""Plain Turkish text to Universal Dependencies tokens. docs/analyser.md gives the conventions."""

import gc
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache
from itertools import accumulate, pairwise, repeat

import numpy as np

from dsense.core.document import Sentence, Token
from dsense.lang.tr.analyser.candidates import Stems
from dsense.lang.tr.analyser.hashing import Weights
from dsense.lang.tr.analyser.tagger import PASSES, Lattice, Vocabulary
from dsense.lang.tr.analyser.tokenizer import Segments, chunks, cuts, segment
from dsense.lang.tr.analyser.trees import parse
from dsense.maxent.archive import Archive, bundled_path
from dsense.maxent.weights import Linear

__all__ = ["Analyser", "analyse", "analyse_words", "chunks"]

KIND = "analyser"
FILE_NAME = "tr-analyser.zip"
_BATCH_TOKENS = 2000


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Tokens hold no cycles, yet Python would spend a quarter of the time searching them for some."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


class Analyser:
    """A list of stems and the weights that go with it."""

    def __init__(self, stems: Mapping[str, str], stages: Mapping[str, Linear]) -> None:
        self._vocabulary, self._stages = Vocabulary(Stems(stems)), stages
        self._tables: dict[str, Weights] = {}

    def _weights(self, name: str) -> Weights:
        if name not in self._tables:
            self._tables[name] = self._stages[name].weights.astype(np.int16)
        return self._tables[name]

    @_collector_paused()
    def analyse(self, text: str, *, syntax: bool = True) -> tuple[Sentence, ...]:
        segments = segment(text)
        tokens = self._tokens(segments, syntax)
        return tuple([Sentence(tuple(tokens[first:last])) for first, last in pairwise(segments.bounds)])

    @_collector_paused()
    def analyse_words(self, sentences: Sequence[Sentence], *, syntax: bool = True) -> tuple[Sentence, ...]:
        given = [token for sentence in sentences for token in sentence.tokens]
        forms = [token.form for token in given]
        spans = list(pairwise(accumulate((len(sentence.tokens) for sentence in sentences), initial=0)))
        bounds = [0, *(cut for first, last in spans for cut in cuts(forms, first, last))]
        segments = Segments(forms, [token.start for token in given], [token.end for token in given], bounds)
        tokens = self._tokens(segments, syntax)
        tokens = [new._replace(deps=old.deps, misc=old.misc) for new, old in zip(tokens, given, strict=True)]
        return tuple(
            Sentence(_rejoin(tokens[first:last]) if syntax else tuple(tokens[first:last]), old.comments, old.extra_rows)
            for old, (first, last) in zip(sentences, spans, strict=True)
        )

    def _tokens(self, segments: Segments, syntax: bool) -> list[Token]:
        tokens: list[Token] = []
        for bounds in _batches(segments.bounds):
            batch = slice(bounds[0], bounds[-1])
            forms = segments.forms[batch]
            lattice = Lattice(self._vocabulary, forms, np.diff(bounds))
            for name in PASSES:
                lattice.choose(name, self._weights(name).ravel())
            heads, relations = self._trees(lattice) if syntax else ([0] * len(forms), ["_"] * len(forms))
            lemmas, _, endings = zip(*map(lattice.readings.__getitem__, lattice.chosen.tolist()), strict=True)
            upos, feats, xpos, _, _ = zip(*endings, strict=True)
            own = map(dict, feats)  # the readings are cached, and a caller may edit its tokens
            columns = (forms, lemmas, upos, own, heads, relations, segments.starts[batch], segments.ends[batch], xpos)
            # Token's own constructor is Python code, and would take a tenth of the time.
            tokens += map(tuple.__new__, repeat(Token), zip(*columns, repeat("_"), repeat("_")))
        return tokens

    def _trees(self, lattice: Lattice) -> tuple[list[int], list[str]]:
        names, layout = self._stages["relations"].classes, lattice.layout
        heads, relations = parse(lattice, self._weights("arcs").ravel(), self._weights("relations"), names)
        return np.where(heads == layout.index, 0, layout.before[heads] + 1).tolist(), relations


def _batches(bounds: list[int]) -> Iterator[list[int]]:
    """Runs of sentences that are long enough for numpy to pay, and short enough for the processor's cache."""
    batch = bounds[:1]
    for bound in bounds[1:]:
        batch.append(bound)
        if bound - batch[0] >= _BATCH_TOKENS or bound == bounds[-1]:
            yield batch
            batch = [bound]


def _rejoin(tokens: list[Token]) -> tuple[Token, ...]:
    """One tree for a given sentence that was too long to parse in one piece."""
    root = next(number for number, token in enumerate(tokens, 1) if not token.head)
    for first, last in pairwise(cuts([token.form for token in tokens], 0, len(tokens))):
        tokens[first:last] = [
            token._replace(head=token.head + first) if token.head else token._replace(head=root, deprel="parataxis")
            for token in tokens[first:last]
        ]
    return tuple(tokens)


@cache
def _bundled() -> Analyser:
    archive = Archive(bundled_path(FILE_NAME), KIND)
    return Analyser(archive.settings["stems"], archive)


def analyse(text: str, syntax: bool = True) -> tuple[Sentence, ...]:
    """One token per word or mark, with offsets into `text`. Without `syntax`, heads are 0 and relations `_`.

    One call on a long text is much faster than many calls on short ones, and gives the same result.
    """
    return _bundled().analyse(text, syntax=syntax)


def analyse_words(sentences: Sequence[Sentence], syntax: bool = True) -> tuple[Sentence, ...]:
    """The same for sentences that are already cut into tokens. Offsets, comments and MISC are kept."""
    return _bundled().analyse_words(sentences, syntax=syntax)
