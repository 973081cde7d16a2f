"""Reads CoNLL-U, and DISRPT's `.tok`, which has the same columns but no sentences and no analysis."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, chain
from typing import NamedTuple

from dsense.atomic import is_sealed
from dsense.core.document import Document, Sentence, Token
from dsense.errors import FormatError
from dsense.formats import limits
from dsense.formats.conllu import connective_tags
from dsense.formats.source import Source
from dsense.plurals import counted

NEWDOC = re.compile(r"#\s*newdoc(?:[ _]id\s*=\s*(.*?))?\s*$")
_TEXT = re.compile(r"#\s*text\s*=\s*(.*)")
_EXTRA_ID = re.compile(r"([0-9]{1,9})([-.])([0-9]{1,9})")
_SENTENCE_ENDS, _LONGEST_GUESS = frozenset([".", "!", "?", "…", "...", "؟", "।", "。"]), 200
_REMEDY = "Correct the row: it needs ten tab-separated columns, with _ for an empty one"


class TokenFile(NamedTuple):
    """What a writer needs beside the sentences to give the file back as it was."""

    is_tok: bool
    tags_of_2023: bool
    heads: dict[int, tuple[list[int], list[str]]]
    """For a sentence without a sound tree, by its start: the heads as we keep them, and as they were written."""
    last_comments: tuple[str, ...] = ()
    """Comments that no sentence follows."""


class _Block(NamedTuple):
    line: int
    comments: list[str]
    words: list[list[str]]
    extra_rows: list[tuple[int, str]]


def read(source: Source, tolerant: bool = False) -> Iterator[Document]:
    """Some of DISRPT's files have broken trees or rows without MISC. In those, or if `tolerant`, both are accepted."""
    text = source.text
    is_tok = bool(source.path and source.path.suffix.lower() == ".tok")
    of_2023 = "Seg=B-Conn" in text
    marked = of_2023 or "Conn=O" in text or "Conn=B-conn" in text
    is_draft = bool(marked and not tolerant and source.path and source.path.is_file() and is_sealed(source.path))
    for number, (name, blocks) in enumerate(_documents(_blocks(source, is_tok, tolerant or marked)), 1):
        origin = TokenFile(is_tok, of_2023, {}, () if blocks[-1].words else tuple(blocks.pop().comments))
        parts: list[str] = []
        sentences: list[Sentence] = []
        at = 0
        for block in chain.from_iterable(map(_cut, blocks)) if is_tok else blocks:
            if sentences:
                parts.append("\n\n" if any(it.startswith("# newpar") for it in block.comments) else " ")
                at += len(parts[-1])
            wording, places = _places(block, at)
            heads = _heads(block, source, tolerant or marked, origin, places[0][0])
            tokens = [
                Token(
                    row[1], row[2], row[3], _features(row[5]).copy(), head, row[7], start, end, row[4], row[8], row[9]
                )
                for row, head, (start, end) in zip(block.words, heads, places, strict=True)
            ]
            sentences.append(Sentence(tuple(tokens), tuple(block.comments), tuple(block.extra_rows)))
            parts.append(wording)
            at += len(wording)
        if not sentences and not name:
            continue
        yield Document(
            name or (source.stem if number == 1 else f"{source.stem}-{number}"),
            "".join(parts),
            lang=source.lang,
            sentences=tuple(sentences),
            tagged_connectives=connective_tags.tagged_spans(token for it in sentences for token in it.tokens)
            if marked
            else None,
            sources=source.paths,
            origin=origin,
            tags_are_guesses=is_draft,
        )


@lru_cache(maxsize=1 << 14)
def _features(written: str) -> dict[str, str]:
    return {} if written == "_" else dict(item.partition("=")[::2] for item in written.split("|"))


def _blocks(source: Source, is_tok: bool, tolerant: bool) -> Iterator[_Block]:
    comments: list[str] = []
    words: list[list[str]] = []
    extra_rows: list[tuple[int, str]] = []
    first, broken = 0, False
    for line, row in enumerate([*source.lines, ""], 1):
        cells = row.split("\t")
        if tolerant and len(cells) == 9:
            cells.append("_")
        if len(cells) == 10 and cells[0] == str(len(words) + 1) and cells[1]:
            words.append(cells)
            first = first or line
            if len(words) > limits.SENTENCE_WORDS and not is_tok:
                cause = f"the sentence is longer than the limit of {limits.SENTENCE_WORDS:,} words"
                raise source.error(first, cause, "Put an empty line after each sentence")
        elif not row.strip() or (words and NEWDOC.match(row)):
            if words and not broken:
                yield _Block(first, comments, words, extra_rows)
                comments = []
            comments += [row] if row.strip() else []
            words, extra_rows, first, broken = [], [], 0, False
        elif row[0] == "#":
            comments.append(row)
        elif len(cells) == 10 and cells[1] and _EXTRA_ID.fullmatch(cells[0]):
            extra_rows.append((len(words), row))
        elif not broken:
            source.report(_row_error(source, line, cells, len(words) + 1))
            broken = True
    if comments:
        yield _Block(0, comments, [], [])


def _row_error(source: Source, line: int, cells: list[str], expected: int) -> FormatError:
    if len(cells) != 10:
        return source.error(line, f"the row has {counted(len(cells), 'column')}, not 10", _REMEDY)
    if not cells[1]:
        return source.error(line, "the word is empty", _REMEDY)
    remedy = "Number each sentence's words from 1, and put an empty line after it"
    return source.error(line, f"the word's ID is {cells[0][:20]!r} where {expected} is due", remedy)


def _documents(blocks: Iterator[_Block]) -> Iterator[tuple[str | None, list[_Block]]]:
    name: str | None = None
    gathered: list[_Block] = []
    for block in blocks:
        opening = next(filter(None, map(NEWDOC.match, block.comments)), None)
        # Some treebanks repeat the document's id above each of its sentences.
        if opening and (not opening[1] or opening[1] != name):
            if gathered:
                yield name, gathered
            name, gathered = opening[1], []
        gathered.append(block)
    if gathered:
        yield name, gathered


def renumbered(row: str, by: int) -> str:
    """A multiword range or an empty node whose words have moved."""
    name, _, rest = row.partition("\t")
    first, sign, last = re.split(r"([-.])", name)
    return f"{max(0, int(first) + by)}{sign}{max(0, int(last) + by) if sign == '-' else last}\t{rest}"


def _cut(block: _Block) -> Iterator[_Block]:
    """A `.tok` document in sentences, as far as its punctuation shows them."""
    words, start = block.words, 0
    extra = list(reversed(block.extra_rows))
    for end, row in enumerate(words, 1):
        is_last = end == len(words)
        if is_last or (row[1] in _SENTENCE_ENDS and words[end][1][0].isalnum()) or end - start >= _LONGEST_GUESS:
            own = []
            while extra and (is_last or extra[-1][0] < end):
                before, written = extra.pop()
                own.append((before - start, renumbered(written, -start)))
            yield _Block(block.line + start, [] if start else block.comments, words[start:end], own)
            start = end


def _places(block: _Block, at: int) -> tuple[str, list[tuple[int, int]]]:
    """The sentence's text, and each word's offsets once that text begins at `at`."""
    forms = [row[1] for row in block.words]
    gaps = ["" if "SpaceAfter=No" in row[9] else " " for row in block.words]
    for before, row in block.extra_rows:
        name, surface, *rest = row.split("\t")
        size = int(name.partition("-")[2] or 0) - before
        if 1 < size <= min(len(surface), len(forms) - before):
            forms[before : before + size] = _shares(surface, forms[before : before + size])
            gaps[before : before + size] = [""] * (size - 1) + ["" if "SpaceAfter=No" in rest[-1] else " "]
    gaps[-1] = ""
    text = "".join(map(str.__add__, forms, gaps))
    stated = next((found[1] for found in map(_TEXT.match, block.comments) if found), text)
    # Many files have the true spacing only in their `# text`.
    if stated != text and (places := _aligned(forms, stated, at)):
        return stated.rstrip(), places
    starts = accumulate([len(form) + len(gap) for form, gap in zip(forms, gaps, strict=True)], initial=at)
    return text, [(start, start + len(form)) for start, form in zip(starts, forms, strict=False)]


def _aligned(forms: list[str], text: str, at: int) -> list[tuple[int, int]] | None:
    places, cursor = [], 0
    for form in forms:
        start = text.find(form, cursor)
        if start < 0 or text[cursor:start].strip():
            return None
        cursor = start + len(form)
        places.append((at + start, at + cursor))
    return places if cursor == len(text.rstrip()) else None


def _shares(surface: str, forms: Sequence[str]) -> list[str]:
    """A multiword token's letters, divided among its words so that each has some of its own."""
    shares = []
    for left, form in zip(range(len(forms) - 1, 0, -1), forms, strict=False):
        size = min(len(form), len(surface) - left)
        shares.append(surface[:size])
        surface = surface[size:]
    return [*shares, surface]


def _heads(block: _Block, source: Source, tolerant: bool, origin: TokenFile, start: int) -> list[int]:
    written = [row[6] for row in block.words]
    heads = [int(head) if head.isdecimal() and len(head) < 9 else 0 if head == "_" else -1 for head in written]
    faults = {}
    for word, head in enumerate(heads):
        if not 0 <= head <= len(heads):
            faults[word], heads[word] = f"the head {written[word][:20]!r} is not a word of the sentence", 0
    visits = [-1] * len(heads)
    for first in range(len(heads)):
        word = first
        while word >= 0 and visits[word] < 0:
            visits[word], word = first, heads[word] - 1
        if word >= 0 and visits[word] == first:
            faults[word], heads[word] = "the heads form a cycle", 0
    if faults:
        word = min(faults)
        line = block.line + word + sum(0 < before <= word for before, _ in block.extra_rows)
        if tolerant:
            source.doubt(line, faults[word], "All such words are read as roots; a UD parser gives sound trees", False)
        else:
            source.report(source.error(line, faults[word], "Correct the HEAD column"))
    if faults or "_" in written:
        origin.heads[start] = (heads, written)
    return heads
