"""A trained model: predicts, parses, saves and loads."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import chain
from os import PathLike
from pathlib import Path
from typing import Any

from dsense import parallel
from dsense.core import sense_paths
from dsense.core.document import Document, ListedConnective, Prediction, Relation
from dsense.errors import DataError, check_choice
from dsense.features import columns
from dsense.features.batches import in_batches
from dsense.features.config import ATTRIBUTES, FeatureConfig, family_of
from dsense.features.extract import Row, extract, given_attributes
from dsense.features.registry import Needs
from dsense.formats import short_texts
from dsense.formats.source import Rows
from dsense.keywords import documented
from dsense.lang import get, note_other_language
from dsense.maxent.weights import Linear
from dsense.model import stored
from dsense.model.connective_list import read_connectives
from dsense.model.listed_weights import note_no_effect, with_listed
from dsense.model.relations import Documents, Relations, Texts, documents_of, texts_of
from dsense.notes import note
from dsense.parser import ArgumentWeights, DiscourseParser, ParserSettings
from dsense.parser.tokens import analysed
from dsense.parser.windows import Batch, Packed, in_pieces, packed
from dsense.plurals import counted
from dsense.senses.baseline import Counts
from dsense.senses.classifier import Classifier, weights_name
from dsense.version import __version__ as __version__


@dataclass(frozen=True, eq=False)
class Model:
    config: FeatureConfig
    weights: Mapping[str, Linear] = field(repr=False)
    counts: Mapping[str, Counts] = field(repr=False)
    """By family, the senses of each connective in training. They give the baseline and the known connectives."""
    provenance: Mapping[str, Any] = field(repr=False)
    wordings: Callable[[], Iterable[str]] = field(repr=False)
    """Gives a checksum of each training relation's words, by which a score knows what the model has seen."""
    parser_settings: ParserSettings = field(default=ParserSettings(), repr=False)
    argument_weights: ArgumentWeights | None = field(default=None, repr=False)

    @property
    def lang(self) -> str:
        return self.config.lang

    @documented
    def save(self, path: str | PathLike[str], *, force: bool = False) -> None:
        """Write the file atomically."""
        stored.write(self, Path(path), force)

    def using(self, attributes: str | None) -> "Model":
        """This model fed from the other source of attributes, which is never done unasked."""
        if attributes in (None, self.config.attributes):
            return self
        check_choice("attributes", attributes, ATTRIBUTES)
        note("The model was trained on %s attributes, and is given %s ones.", self.config.attributes, attributes)
        return replace(self, config=replace(self.config, attributes=str(attributes)))

    def with_connectives(self, connectives: str | PathLike[str] | None) -> "Model":
        """This model with the connectives of a user's file added or removed, on top of any list that it has."""
        return self if connectives is None else self.listing(read_connectives(connectives, self.lang))

    def listing(self, connectives: Sequence[ListedConnective]) -> "Model":
        if not connectives:
            return self
        language, counts = get(self.lang), self.counts.get("marked", {})
        note_no_effect(language, connectives, counts, self.parser_settings.phrases)
        new = {language.fold(it.spelling) for it in connectives}
        kept = [it for it in self.config.connectives if language.fold(it.spelling) not in new]
        config = replace(self.config, connectives=(*kept, *connectives))
        return replace(self, config=config, weights=with_listed(self.weights, counts, connectives))

    def classifier(self, family: str) -> Classifier:
        """It travels to a worker without the model's other weights."""
        own = {name: self.weights[name] for name in self.weights if name.startswith(weights_name(family))}
        return Classifier(family, own, self.counts[family])

    def adopted(self, corpus: Documents) -> list[Document]:
        """The documents in this model's language."""
        documents = documents_of(corpus)
        for other in sorted({get(document.lang).code for document in documents if document.lang} - {self.lang}):
            note("The model is for '%s', so its results for '%s' text may mean little.", self.lang, other)
        return list(map(self.config.adopted, documents))

    @documented
    def predict(
        self,
        documents: Documents,
        *,
        level: int = 1,
        explain: bool = False,
        jobs: int = 1,
        connectives: str | PathLike[str] | None = None,
    ) -> Relations:
        """Senses for the given relations. Gold senses are neither read nor changed."""
        check_choice("level", level, sense_paths.LEVELS)
        if connectives is not None:
            return self.with_connectives(connectives).predict(documents, level=level, explain=explain, jobs=jobs)
        given = self.adopted(documents)
        self._check_input(given)
        found = iter(list(in_batches(self.predictions, given, jobs, "Predicting", level, explain)))
        return Relations(
            replace(document, relations=tuple([_predicted(it, next(found)) for it in document.relations]))
            for document in given
        )

    @documented
    def parse(
        self,
        text: Texts,
        *,
        level: int = 1,
        explain: bool = False,
        implicit: bool = False,
        jobs: int = 1,
        text_column: str | None = None,
        id_column: str | None = None,
        lines: bool = False,
        connectives: str | PathLike[str] | None = None,
    ) -> Relations:
        """Find the relations in a string, in each of a list or Series of them, in a table's rows, or in documents.

        A document's own relations are ignored and replaced.
        """
        documents = texts_of(text, Rows.asked(text_column, id_column, lines))
        note_other_language(replace(document, lang=self.lang) for document in short_texts.samples(documents))
        model = self.with_connectives(connectives)
        return Relations(
            model.stream(documents, level=level, explain=explain, implicit=implicit, jobs=jobs, whole=True)
        )

    @documented
    def stream(
        self,
        documents: Iterable[Document],
        *,
        level: int = 1,
        explain: bool = False,
        implicit: bool = False,
        jobs: int = 1,
        whole: bool = False,
    ) -> Iterator[Document]:
        """`parse` in bounded memory. Unless `whole`, a long document recurs, each time with its next relations."""
        check_choice("level", level, sense_paths.LEVELS)
        if self.config.attributes == "annotated":
            return self.using("derived").stream(
                documents, level=level, explain=explain, implicit=implicit, jobs=jobs, whole=whole
            )
        self.parser.check(implicit)
        columns.note_missing(self.config.columns, None)

        def parse(batches: Iterator[Batch]) -> Iterator[list[Packed]]:
            tasks = ((batch, level, explain, implicit) for batch in batches)
            return parallel.run(self._parse_batch, tasks, jobs, "Parsing")

        return in_pieces(map(self.config.adopted, documents), parse, whole)

    @cached_property
    def parser(self) -> DiscourseParser:
        return DiscourseParser(
            self.lang, self.config.connectives, self.weights, self.parser_settings, self.argument_weights
        )

    def _parse_batch(self, batch: Batch, level: int, explain: bool, implicit: bool) -> list[Packed]:
        used = (names for family, names in self.config.groups.items() if implicit or family != "implicit")
        syntax = self.parser.needs_trees or self.config.needs(chain.from_iterable(used)) is Needs.SYNTAX
        (document,) = analysed([Document("text", batch.text, lang=self.lang, sentences=batch.sentences)], syntax)
        found = self.parser.relations(document, batch.passages, implicit)
        predictions = self.predictions([replace(document, relations=tuple([it for it, _ in found]))], level, explain)
        return [packed(it, _sure(own, confidence)) for (it, confidence), own in zip(found, predictions, strict=True)]

    def predictions(self, documents: Sequence[Document], level: int, explain: bool) -> list[Prediction | None]:
        """One per relation, in order; None for a type that the model has no senses for."""
        relations = [relation for document in documents for relation in document.relations]
        return self.classify(relations, extract(documents, self.config), level, explain)

    def classify(
        self, relations: Sequence[Relation], rows: Sequence[Row | None], level: int, explain: bool
    ) -> list[Prediction | None]:
        families: dict[str, dict[int, Row]] = defaultdict(dict)
        for number, (relation, row) in enumerate(zip(relations, rows, strict=True)):
            if row is not None and (family := self.config.family(relation)):
                families[family][number] = row
        found: dict[int, Prediction] = {}
        for family, own in families.items():
            classifier = Classifier(family, self.weights, self.counts[family])
            predictions = classifier.predict(list(own.values()), self.config.cut(level), explain)
            found.update(zip(own, predictions, strict=True))
        return list(map(found.get, range(len(rows))))

    def _check_input(self, documents: Sequence[Document]) -> None:
        relations = [(document, relation) for document in documents for relation in document.relations]
        columns.note_missing(self.config.columns, [it for _, it in relations])
        unlearned = Counter(
            it.type for _, it in relations if family_of(it.type, self.config.labels) and not self.config.family(it)
        )
        for name, times in unlearned.items():
            note("No prediction for %s: the model was trained on none.", counted(times, f"{name} relation"))
        if self.config.attributes == "annotated":
            carried = [bool(given_attributes(document, it)) for document, it in relations if self.config.family(it)]
            if carried and not any(carried):
                raise DataError(
                    "annotated attributes (trans, Tense1, …) are expected, and the input has none. "
                    "Add them, or pass --attributes derived to use those that dsense derives."
                )
            if not all(carried):
                note("Annotated attributes count as None in %s without any.", counted(carried.count(False), "relation"))


def _sure(prediction: Prediction | None, connective_confidence: float | None) -> Prediction | None:
    if prediction is None or connective_confidence is None:
        return prediction
    return replace(prediction, connective_confidence=connective_confidence)


def _predicted(relation: Relation, prediction: Prediction | None) -> Relation:
    """A new sense does not change how sure the parser was of the connective."""
    earlier = relation.prediction
    return replace(relation, prediction=_sure(prediction, earlier.connective_confidence if earlier else None))


def load(path: str | PathLike[str] | None = None) -> Model:
    """Open a model file, or the bundled Turkish model, which is also named `bundled`."""
    return Model(*stored.read(path))
