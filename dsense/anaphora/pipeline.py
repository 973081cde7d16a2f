"""From text or documents to resolutions."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from dsense import parallel
from dsense.anaphora.centering import parse_order, salience_rank
from dsense.anaphora.discourse import CorpusStatistics, Discourse
from dsense.anaphora.resolution import Resolution
from dsense.anaphora.resolvers import METHODS, RESOLVERS, Resolver
from dsense.anaphora.resolvers.ranker import ANY_LANGUAGE, Ranker, bundled_ranker
from dsense.core.document import Document, Sentence, typed_text
from dsense.errors import UsageError
from dsense.formats import short_texts
from dsense.keywords import documented
from dsense.lang import get, note_other_language, sentences_of_each
from dsense.lang.gazetteer import Gazetteer, bundled_gazetteer
from dsense.lang.language import Language

Input = str | Document | Iterable[Document]
GivenRanker = Ranker | str | Path | None


class Method(NamedTuple):
    name: str
    resolver: Resolver
    seen: tuple[str, ...] = ()
    """Fingerprints of the texts that it was trained on."""
    min_confidence: float = 0

    @classmethod
    def of(cls, ranker: Ranker, min_confidence: float | None = None) -> "Method":
        return cls(
            "ranker", ranker.resolve, ranker.seen, ranker.min_confidence if min_confidence is None else min_confidence
        )


class Prepared(NamedTuple):
    document: Document
    sentences: tuple[Sentence, ...]
    discourse: Discourse

    def resolved(self, method: Method) -> Resolution:
        chains = method.resolver(self.discourse).without_doubtful(method.min_confidence)
        self.discourse.bind_reflexives(chains)
        return Resolution(self.document, method.name, self.sentences, self.discourse, chains)


@parallel.without_garbage_collection()
def prepare(
    source: Input,
    lang: str | None = None,
    salience: str | Sequence[str] | None = None,
    gazetteers: Iterable[str | Path] = (),
) -> list[Prepared]:
    """Analyse the documents and find their mentions. They are one corpus, in one language."""
    if isinstance(source, str):
        source = typed_text(source)
    documents = [source] if isinstance(source, Document) else list(source)
    if not all(isinstance(document, Document) for document in documents):
        raise UsageError("Give a string or documents. To resolve files, read them with dsense.formats.read_texts.")
    language, *others = {get(lang or document.lang) for document in documents} or {get(lang)}
    if others:
        codes = sorted(each.code for each in (language, *others))
        raise UsageError(f"The documents are in {', '.join(codes)}. Resolve one language at a time.")
    order = None if salience is None else parse_order(salience)
    gazetteer = Gazetteer(language, gazetteers) if gazetteers else bundled_gazetteer(language)
    documents = [replace(document, lang=language.code) for document in documents]
    texts = sentences_of_each(documents)
    corpus, rank = CorpusStatistics(texts, gazetteer), salience_rank(gazetteer, order)
    return list(map(Prepared, documents, texts, [Discourse(trees, corpus, rank) for trees in corpus.texts]))


def choose(
    name: str | None,
    language: Language,
    ranker: GivenRanker = None,
    order: object = None,
    min_confidence: float | None = None,
) -> Method:
    """The named method, else the one that a ranker or a salience order is for, else the language's default."""
    if name is not None and name not in METHODS:
        raise UsageError(f"{name!r} is no method. Choose from {', '.join(METHODS)}.")
    if min_confidence is not None and not 0 <= min_confidence <= 1:
        raise UsageError(f"The least confidence is {min_confidence}. Give a number from 0 to 1.")
    if ranker is None:
        default = next(iter(bundled_gazetteer(language).words("default-method")), "ranker")
        name = name or (default if order is None else "centering")
        if name != "ranker" and min_confidence:
            raise UsageError(f"The method {name!r} follows rules, and has no confidence. Use the method 'ranker'.")
        if name != "ranker":
            return Method(name, RESOLVERS[name])
        ranker = bundled_ranker(language.code)
    elif name not in (None, "ranker"):
        raise UsageError(f"The method {name!r} uses no trained ranker. Leave out one of the two.")
    ranker, code = ranker if isinstance(ranker, Ranker) else Ranker.load(ranker), language.code
    if ranker.lang not in (code, ANY_LANGUAGE):
        raise UsageError(f"The ranker was trained on {ranker.lang!r}, not {code!r}. Give --lang {ranker.lang}.")
    return Method.of(ranker, min_confidence)


def run(prepared: Sequence[Prepared], method: Method) -> list[Resolution]:
    return list(parallel.run(Prepared.resolved, [(item, method) for item in prepared], 1, "Resolving"))


@documented
def resolve(
    source: Input,
    lang: str | None = None,
    method: str | None = None,
    *,
    salience: str | Sequence[str] | None = None,
    gazetteers: Iterable[str | Path] = (),
    ranker: GivenRanker = None,
    min_confidence: float | None = None,
) -> list[Resolution]:
    """Link the pronouns of a Turkish string, or of documents, to their antecedents: one result per document.

    method: A name that `dsense resolve --method` takes. None gives the best one for the language.
    salience: Centering's order, such as `"sub > acc > dat"`. Unless a method is named, it selects `centering`.
    gazetteers: Files of words and their traits, which add to the language's own.
    ranker: A ranker that `dsense resolve --train` made, or its path.
    min_confidence: An anaphor whose link is less sure gets no antecedent. None keeps the ranker's own limit."""
    prepared = prepare(source, lang, salience, gazetteers)
    note_other_language(short_texts.samples([item.document for item in prepared]))
    language = get(prepared[0].document.lang if prepared else lang)
    return run(prepared, choose(method, language, ranker, salience, min_confidence))
