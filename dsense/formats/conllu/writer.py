"""Writes CoNLL-U and DISRPT's `.tok`, with connective tags if the document has any."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, islice, pairwise

from dsense import lang
from dsense.core.document import Document, Sentence
from dsense.core.token_index import TokenIndex
from dsense.formats.conllu import connective_tags
from dsense.formats.conllu.reader import NEWDOC, TokenFile, renumbered
from dsense.formats.output import Output

_OURS = TokenFile(False, False, {})


def write(documents: Iterator[Document], output: Output) -> None:
    output.put(output.path, blocks(_noting_losses(documents, output), output.format == "tok"))


def _noting_losses(documents: Iterable[Document], output: Output) -> Iterator[Document]:
    for document in documents:
        if document.relations:
            output.cannot_hold("arguments", "senses")
        if output.format == "tok" and isinstance(document.origin, TokenFile) and not document.origin.is_tok:
            output.cannot_hold("sentence breaks", "morphology", "trees")
        if document.extent != "whole":
            output.say(f"Some documents came without their text, so {output.path} has only the words of their spans.")
        yield document


def with_sentences(documents: Iterable[Document]) -> Iterator[Document]:
    for batch in lang.batches(documents):
        found = iter(lang.sentences_of_each([it for it in batch if it.sentences is None]))
        yield from (replace(it, sentences=next(found)) if it.sentences is None else it for it in batch)


def blocks(documents: Iterator[Document], as_tok: bool, named: bool = False) -> Iterator[str]:
    """With `named`, even a lone document that had no `# newdoc` gets one."""
    first = list(islice(documents, 2))
    prefixes: set[str] = set()
    for document in with_sentences(chain(first, documents)):
        sentences = document.sentences or ()
        file = document.origin if isinstance(document.origin, TokenFile) else _OURS
        miscs = _miscs(document, sentences, file, bare=as_tok and not file.is_tok)
        name = " ".join(document.id.split())
        # A sent_id has no blanks and is unique, even where two names differ only in a blank.
        prefix = name.replace(" ", "_")
        while prefix in prefixes:
            prefix += f"_{len(prefixes)}"
        prefixes.add(prefix)
        opening = [it for it in sentences[0].comments if NEWDOC.match(it)] if sentences else []
        # CorefUD's scorer needs every document to be named.
        has_entities = bool(sentences) and any("global.Entity" in it for it in sentences[0].comments)
        if as_tok:
            comments = sentences[0].comments if file.is_tok and opening else opening or [f"# newdoc id = {name}"]
            yield from _tok(sentences, comments, miscs)
            continue
        for number, sentence in enumerate(sentences, 1):
            comments = list(sentence.comments)
            if file.is_tok or (file is _OURS and not any("sent_id" in it for it in comments)):
                text = _wording(sentence)
                comments += [f"# sent_id = {prefix}-{number}", f"# text = {text}"]
            if number == 1 and named and opening and name not in opening[0]:
                comments[comments.index(opening[0])] = f"# newdoc id = {name}"
            if number == 1 and not opening and (file is _OURS or named or len(first) > 1 or has_entities):
                comments.insert(0, f"# newdoc id = {name}")
            block = "\n".join([*comments, *_among(_words(sentence, file, miscs), sentence, 0), "\n"])
            yield unicodedata.normalize("NFC", block) if file is _OURS else block  # UD allows no other form
        yield from (f"{comment}\n" for comment in file.last_comments)


def _on_one_line(form: str) -> str:
    """A word that was hyphenated at the end of a line is written whole."""
    return re.sub(r"-\s*\n\s*", "", form) if "\n" in form else form


def _wording(sentence: Sentence) -> str:
    """UD wants nothing in the text but the tokens and blanks, so a zero-width space between two is left out."""
    gaps = [" " * (one.end < other.start) for one, other in pairwise(sentence.tokens)]
    return "".join([_on_one_line(token.form) + gap for token, gap in zip(sentence.tokens, [*gaps, ""], strict=True)])


def _miscs(document: Document, sentences: tuple[Sentence, ...], file: TokenFile, bare: bool) -> Iterator[str]:
    index = TokenIndex(sentences)
    tokens = index.tokens
    miscs = ["_" if bare else token.misc for token in tokens]
    if file is _OURS and not bare:
        for at, (token, following) in enumerate(pairwise(tokens)):
            if token.end == following.start and "SpaceAfter=No" not in token.misc:
                miscs[at] = "SpaceAfter=No" if token.misc == "_" else f"{token.misc}|SpaceAfter=No"
    spans = document.tagged_connectives
    if spans is None and document.relations:
        spans = tuple([relation.connective for relation in document.relations])
    if spans is None:
        return iter(miscs)
    spelling = connective_tags.OF_2023 if file.tags_of_2023 else connective_tags.LATEST
    return map(connective_tags.with_tag, miscs, map(spelling.__getitem__, connective_tags.tags(index, spans)))


def _words(sentence: Sentence, file: TokenFile, miscs: Iterator[str]) -> list[str]:
    heads = [token.head for token in sentence.tokens]
    kept, written = file.heads.get(sentence.start, ([], []))
    rows = []
    for number, (token, head) in enumerate(zip(sentence.tokens, written if heads == kept else heads, strict=True), 1):
        form, lemma, upos, feats, _, deprel, _, _, xpos, deps, _ = token
        items = feats.items() if file is not _OURS else sorted(feats.items(), key=lambda item: item[0].lower())
        features = "|".join([f"{name}={value}" if value else name for name, value in items]) or "_"
        rows.append(
            f"{number}\t{_on_one_line(form)}\t{lemma}\t{upos}\t{xpos}\t{features}\t{head}\t{deprel}\t{deps}\t{next(miscs)}"
        )
    return rows


def _among(words: list[str], sentence: Sentence, moved_by: int) -> list[str]:
    """The words with the sentence's multiword ranges and empty nodes in their places."""
    if not sentence.extra_rows:
        return words
    extra = defaultdict(list)
    for before, row in sentence.extra_rows:
        extra[before].append(renumbered(row, moved_by) if moved_by else row)
    return [row for at, word in enumerate(words) for row in (*extra[at], word)] + extra[len(words)]


def _tok(sentences: tuple[Sentence, ...], comments: Iterable[str], miscs: Iterator[str]) -> Iterator[str]:
    rows, done, blanks = list(comments), 0, "\t_" * 7
    for sentence in sentences:
        words = [
            f"{at}\t{_on_one_line(token.form)}{blanks}\t{next(miscs)}"
            for at, token in enumerate(sentence.tokens, done + 1)
        ]
        rows += [row for row in _among(words, sentence, done) if "." not in row.partition("\t")[0]]
        done += len(words)
    if sentences:
        yield "\n".join([*rows, "\n"])
