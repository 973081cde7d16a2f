"""Languages: profiles, connectives, and the way from a document to its UD tokens."""

import re
import unicodedata
from functools import cache, lru_cache

from dsense.core.document import Document, Relation, Sentence, Span
from dsense.formats.tables.row_text import lay_out
from dsense.lang.connectives import Connective, lexicon
from dsense.lang.profiles import GENERAL, Profile
from dsense.lang.scripts import without_variants
from dsense.lang.tr import connectives as turkish
from dsense.lang.tr import letters
from dsense.lang.tr.profile import TURKISH

ANALYSED = "tr"
"""The language whose plain text dsense can analyse itself."""


@cache
def profile(code: str) -> Profile:
    return TURKISH if code == ANALYSED else GENERAL.get(code) or Profile(code)


@lru_cache(maxsize=1 << 16)
def fold(word: str, lang: str) -> str:
    """One spelling for all the ways in which a word may be typed."""
    if lang == ANALYSED:
        return letters.plain(word)
    return without_variants(unicodedata.normalize("NFC", word).casefold().replace("’", "'"), lang)


def ending(word: str, lang: str) -> str:
    """The subordinating suffix that the word seems to end in, in a language that has such suffixes."""
    return turkish.ending(word) if lang == ANALYSED else ""


def is_governed_verb(word: str, lang: str) -> bool:
    return lang == ANALYSED and turkish.is_governed_verb(word)


def is_analysed(sentences: tuple[Sentence, ...]) -> bool:
    return any(token.upos != "_" for sentence in sentences for token in sentence.tokens)


def sentences_of(document: Document, syntax: bool = True) -> tuple[Sentence, ...] | None:
    """The document's own analysed tokens, else ours, else None. Without `syntax` ours have no trees."""
    given = document.sentences
    if given is not None and is_analysed(given):
        return given
    if document.lang != ANALYSED:
        return None
    from dsense.lang.tr import analyser

    return analyser.analyse(document.text, syntax=syntax) if given is None else analyser.analyse_words(given, syntax)


def normalise(text: str, lang: str, closes_arg2: bool = False, altlex: bool = False) -> Connective:
    return turkish.normalise(text, closes_arg2, altlex) if lang == ANALYSED else _looked_up(text, lang)


@lru_cache(maxsize=1 << 14)
def _looked_up(text: str, lang: str) -> Connective:
    words = re.findall(r"\w+'?", fold(text, lang))
    known = _by_spelling(lang)
    for start in range(max(0, len(words) - turkish.LONGEST_PHRASE), len(words)):
        if found := known.get(" ".join(words[start:])):
            return found._replace(modifier=" ".join(words[:start]))
    return Connective(" ".join(words) or text.strip())


@cache
def _by_spelling(lang: str) -> dict[str, Connective]:
    return {spelling.replace(" … ", " "): entry for entry, spellings in lexicon(lang) for spelling in spellings}


def connective_of(document: Document, relation: Relation) -> Connective:
    span, text = relation.connective, document.text
    if not span:
        return Connective("")
    start = span.start
    # An annotator may mark only the suffix; the whole word gives the same connective.
    while document.lang == ANALYSED and start > max(0, span.start - 60) and text[start - 1].isalpha():
        start -= 1
    written = text[start : span.start] + span.text(text)
    arg2 = relation.arg2
    closes_arg2 = bool(arg2) and arg2.start < span.end and not any(map(str.isalpha, text[span.end : arg2.end]))
    return normalise(written, document.lang, closes_arg2, relation.type == "AltLex")


def connective_form(document: Document, relation: Relation) -> str:
    return connective_of(document, relation).form


def compose(lang: str, connective: str, arg1: str, arg2: str) -> tuple[str, Span, Span, Span]:
    """Running text for a relation without offsets, with the spans of its connective, Arg1 and Arg2."""
    connective, arg1, arg2 = connective.strip(), arg1.strip(), arg2.strip()
    arg2_first = lang == ANALYSED and bool(connective) and turkish.follows_arg2(connective, arg2)
    if arg2_first:
        connective, arg2 = turkish.rejoined(connective, arg2)
    found = normalise(connective, lang, arg2_first)
    if found.kind == "converb":
        connective = turkish.host_word(connective, arg2)
    return lay_out(connective, found, arg1, arg2, arg2_first)
