"""Plain Turkish text to Universal Dependencies tokens. docs/analyser.md gives the conventions."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import accumulate, islice, pairwise, repeat

import numpy as np

from dsense.core.document import Sentence, Token
from dsense.lang import subject_remarks
from dsense.lang.tr.analyser import marks, topic_clitic
from dsense.lang.tr.analyser.candidates import Stems
from dsense.lang.tr.analyser.tagger import PASSES, Lattice, Vocabulary
from dsense.lang.tr.analyser.tokenizer import Segments, chunks, cuts, segment
from dsense.lang.tr.analyser.trees import parse
from dsense.lang.tr.connectives import TOPIC_TAG
from dsense.maxent.archive import Archive, bundled_path

__all__ = ["analyse", "analyse_texts", "analyse_words", "chunks", "may_have_topic_clitic"]

KIND = "analyser"
FILE_NAME = "tr-analyser.zip"
_BATCH_TOKENS = 6000


def analyse(text: str, syntax: bool = True) -> tuple[Sentence, ...]:
    """One token per word or punctuation mark, with offsets into `text`.

    Without `syntax`, heads are 0 and relations `_`.
    """
    return analyse_texts([text], syntax)[0]


def analyse_texts(texts: Sequence[str], syntax: bool = True) -> list[tuple[Sentence, ...]]:
    """Like `analyse` on each, and much faster when they are short."""
    each, joined = list(map(segment, texts)), Segments([], [], [], [0], {})
    for own in each:
        before = len(joined.forms)
        joined.forms.extend(own.forms)
        joined.starts.extend(own.starts)
        joined.ends.extend(own.ends)
        joined.bounds.extend([before + bound for bound in own.bounds[1:]])
        joined.marks.update({before + index: mark for index, mark in own.marks.items()})
    tokens = _tokens(joined, syntax)
    sentences = (Sentence(tuple(tokens[first:last])) for first, last in pairwise(joined.bounds))
    return [tuple(islice(sentences, len(own.bounds) - 1)) for own in each]


def analyse_words(sentences: Sequence[Sentence], syntax: bool = True) -> tuple[Sentence, ...]:
    """Like `analyse`, for sentences that are already cut into tokens. Offsets, comments and MISC are kept."""
    given = [token for sentence in sentences for token in sentence.tokens]
    forms = [token.form for token in given]
    spans = list(pairwise(accumulate((len(sentence.tokens) for sentence in sentences), initial=0)))
    bounds = [0, *(cut for first, last in spans for cut in cuts(forms, first, last))]
    found = {index: mark for index, mark in enumerate(map(marks.given_mark, given)) if mark}
    segments = Segments(forms, [token.start for token in given], [token.end for token in given], bounds, found)
    tokens = _tokens(segments, syntax)
    tokens = [
        new._replace(deps=old.deps, misc=subject_remarks.replaced(old.misc, new.misc))
        for new, old in zip(tokens, given, strict=True)
    ]
    return tuple(
        Sentence(_rejoin(tokens[first:last]) if syntax else tuple(tokens[first:last]), old.comments, old.extra_rows)
        for old, (first, last) in zip(sentences, spans, strict=True)
    )


def may_have_topic_clitic(form: str) -> bool:
    """Whether some reading of the word could be a topic. It is far quicker to tell than whether it is one here."""
    readings = _vocabulary().look_up(form)[0]
    tokens = (Token(form, lemma, it.upos, dict(it.feats), 0, "_", 0, len(form), it.xpos) for lemma, _, it in readings)
    return any(map(topic_clitic.may_be_host, tokens))


@cache
def _archive() -> Archive:
    return Archive(bundled_path(FILE_NAME), KIND)


@cache
def _vocabulary() -> Vocabulary:
    return Vocabulary(Stems(_archive().json("stems")))


def _tokens(segments: Segments, syntax: bool) -> list[Token]:
    """Analyse the text as if it had no footnote and emphasis marks, and then put those back."""
    if not segments.marks:
        return _words(segments, syntax)
    forms, starts, ends, bounds, found = segments
    kept = [index for index in range(len(forms)) if index not in found]
    word_bounds = [bisect_left(kept, bound) for bound in bounds]
    columns = [forms[i] for i in kept], [starts[i] for i in kept], [ends[i] for i in kept]
    words = _words(Segments(*columns, sorted(set(word_bounds)), {}), syntax)
    tokens: list[Token] = []
    for (first, last), (first_word, last_word) in zip(pairwise(bounds), pairwise(word_bounds), strict=True):
        sentence = words[first_word:last_word]
        if len(sentence) < last - first:
            sentence = marks.insert(sentence, {i - first: found[i] for i in range(first, last) if i in found}, syntax)
        tokens += sentence
    return tokens


def _words(segments: Segments, syntax: bool) -> list[Token]:
    """A sentence with the topic clitic is analysed again without it, so that *bense* can be a subject like *ben*."""
    tokens, bounds = _as_spelt(segments, syntax), segments.bounds
    topics: dict[tuple[int, int], list[int]] = {}
    for index in [index for index, form in enumerate(segments.forms) if form[-2:] in topic_clitic.ENDINGS]:
        number = bisect_right(bounds, index)
        first, last = bounds[number - 1], bounds[number]
        if topic_clitic.is_topic(tokens[first:last], index - first):
            topics.setdefault((first, last), []).append(index - first)
    for (first, last), words in topics.items():
        forms, starts, ends = segments.forms[first:last], segments.starts[first:last], segments.ends[first:last]
        hosts = [topic_clitic.host(form) if word in words else form for word, form in enumerate(forms)]
        again = _as_spelt(Segments(hosts, starts, ends, [0, len(hosts)], {}), syntax)
        for word in words:
            again[word] = again[word]._replace(form=forms[word], xpos=again[word].xpos + TOPIC_TAG)
        tokens[first:last] = again
    return tokens


def _as_spelt(segments: Segments, syntax: bool) -> list[Token]:
    tokens: list[Token] = []
    for bounds in _batches(segments.bounds):
        batch = slice(bounds[0], bounds[-1])
        forms = segments.forms[batch]
        lattice = Lattice(_vocabulary(), forms, np.diff(bounds))
        for name in PASSES:
            lattice.choose(name, _archive().array(name))
        blanks = ["_"] * len(forms)
        heads, relations, remarks = _trees(lattice) if syntax else ([0] * len(forms), blanks, blanks)
        lemmas, _, endings = zip(*map(lattice.readings.__getitem__, lattice.chosen.tolist()), strict=True)
        upos, shared_feats, xpos, _, _ = zip(*endings, strict=True)
        feats = map(dict, shared_feats)  # copied, because readings are cached and a caller may edit its tokens
        columns = (forms, lemmas, upos, feats, heads, relations, segments.starts[batch], segments.ends[batch], xpos)
        # Token's own constructor is Python code, and would take a tenth of the time.
        tokens += map(tuple.__new__, repeat(Token), zip(*columns, blanks, remarks, strict=True))
    return tokens


def _trees(lattice: Lattice) -> tuple[list[int], list[str], list[str]]:
    """The HEAD, DEPREL and MISC columns of CoNLL-U."""
    weights = {name: _archive().array(name) for name in ("arcs", "relations", "subjects")}
    heads, relations, remarks = parse(lattice, weights, _archive().settings["relations"])
    return np.where(heads == lattice.layout.index, 0, lattice.layout.before[heads] + 1).tolist(), relations, remarks


def _batches(bounds: list[int]) -> Iterator[list[int]]:
    """Groups of sentences: large enough to repay numpy's overhead, and small enough for the processor's cache."""
    batch = bounds[:1]
    for bound in bounds[1:]:
        batch.append(bound)
        if bound - batch[0] >= _BATCH_TOKENS or bound == bounds[-1]:
            yield batch
            batch = [bound]


def _rejoin(tokens: list[Token]) -> tuple[Token, ...]:
    """Join the trees of a given sentence that was so long that it was parsed in pieces."""
    root = next(number for number, token in enumerate(tokens, 1) if not token.head)
    for first, last in pairwise(cuts([token.form for token in tokens], 0, len(tokens))):
        tokens[first:last] = [
            token._replace(head=token.head + first) if token.head else token._replace(head=root, deprel="parataxis")
            for token in tokens[first:last]
        ]
    return tuple(tokens)
