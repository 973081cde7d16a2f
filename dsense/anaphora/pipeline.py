"""From text or documents to resolutions."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from dsense import parallel
from dsense.anaphora.discourse import CorpusStatistics, Discourse
from dsense.anaphora.resolution import Resolution
from dsense.anaphora.resolvers import METHODS, RESOLVERS, Resolver
from dsense.anaphora.resolvers.ranker import Ranker, bundled_ranker
from dsense.anaphora.salience import parse_order
from dsense.core.document import Document, Sentence
from dsense.errors import UsageError
from dsense.lang import get
from dsense.lang.gazetteer import load_gazetteer

Input = str | Document | Iterable[Document]


class Prepared(NamedTuple):
    document: Document
    sentences: tuple[Sentence, ...]
    discourse: Discourse

    def resolved(self, method: str, resolver: Resolver) -> Resolution:
        chains = resolver(self.discourse)
        self.discourse.bind_reflexives(chains)
        return Resolution(self.document, method, self.sentences, self.discourse, chains)


def prepare(
    source: Input,
    lang: str | None = None,
    salience: str | Sequence[str] | None = None,
    gazetteers: Iterable[str | Path] = (),
) -> list[Prepared]:
    """Analyse the documents and find their mentions. They are one corpus, in one language."""
    if isinstance(source, str):
        source = Document("text", source)
    documents = [source] if isinstance(source, Document) else list(source)
    if not all(isinstance(document, Document) for document in documents):
        raise UsageError("Give a string or documents. To resolve files, read them with dsense.formats.read_texts.")
    languages = {get(lang or document.lang).code for document in documents} or {get(lang).code}
    if len(languages) > 1:
        raise UsageError(f"The documents are in {', '.join(sorted(languages))}. Resolve one language at a time.")
    (lang,) = languages
    order = None if salience is None else parse_order(salience)
    lexicon = load_gazetteer(lang, gazetteers)
    documents = [replace(document, lang=lang) for document in documents]
    texts = [get(lang).sentences_of(document) for document in documents]
    return list(map(Prepared, documents, texts, CorpusStatistics(texts, lexicon).discourses(order)))


def choose(
    method: str | None, lang: str, ranker: Ranker | str | Path | None = None, salience: object = None
) -> tuple[str, Resolver]:
    """The named method, else the one that a ranker or a salience order is for, else the language's default."""
    if salience is not None and ranker is None:
        method = method or "centering"
    if method is not None and method not in METHODS:
        raise UsageError(f"{method!r} is no method. Choose from {', '.join(METHODS)}.")
    if ranker is not None:
        if method not in (None, "ranker"):
            raise UsageError(f"The method {method!r} uses no trained ranker. Leave out one of the two.")
        trained = ranker if isinstance(ranker, Ranker) else Ranker.load(ranker)
        return "ranker", trained.for_language(lang).resolve
    method = method or next(iter(load_gazetteer(lang).words("default-method")), "ranker")
    return method, bundled_ranker(lang).resolve if method == "ranker" else RESOLVERS[method]


def run(prepared: Sequence[Prepared], method: str, resolver: Resolver) -> list[Resolution]:
    return list(parallel.run(Prepared.resolved, [(item, method, resolver) for item in prepared], 1, "Resolving"))


def resolve(
    source: Input,
    lang: str | None = None,
    method: str | None = None,
    *,
    salience: str | Sequence[str] | None = None,
    gazetteers: Iterable[str | Path] = (),
    ranker: Ranker | str | Path | None = None,
) -> list[Resolution]:
    """Link the pronouns of a Turkish string, or of documents, to their antecedents: one result per document.

    `lang` defaults to the documents' own, and `method` to the best one for that language. `salience` is an order
    such as `"sub > acc > dat"`; `gazetteers` are word lists to add; `ranker` is a trained one or its path.
    """
    prepared = prepare(source, lang, salience, gazetteers)
    name, resolver = choose(method, get(prepared[0].document.lang if prepared else lang).code, ranker, salience)
    return run(prepared, name, resolver)
