"""A trained model: runs the stages, saves and loads."""

import logging
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from functools import cache, cached_property
from itertools import chain
from os import PathLike
from pathlib import Path
from typing import Any

from dsense import hierarchy, parallel, senses
from dsense.archive import Archive, bundled_path, write_archive
from dsense.document import Document, Prediction, Relation
from dsense.errors import DataError, check_choice
from dsense.features.extraction import Row, extract, given_attributes, parts
from dsense.features.groups import Needs, checked
from dsense.features.recipe import ATTRIBUTES, LABELS, Recipe, family_of
from dsense.lang import ANALYSED
from dsense.lang.detect import note_other_language
from dsense.linear import Linear
from dsense.lookup import Counts
from dsense.parser.stages import Parser
from dsense.parser.windows import Packed, Window, in_pieces
from dsense.parser.words import Words, analysed
from dsense.prediction import predict_rows
from dsense.results import Corpus, Relations, documents_of
from dsense.version import __version__

KIND = "sense"
BUNDLED = "tr-senses.zip"

_log = logging.getLogger("dsense")


def stage_name(family: str, node: str = hierarchy.ROOT) -> str:
    return f"senses/{family}:{node}"


@dataclass(frozen=True, eq=False)
class Model:
    recipe: Recipe
    stages: Mapping[str, Linear] = field(repr=False)
    counts: Mapping[str, Counts] = field(repr=False)
    """By family, the senses of each connective in training. They give the baseline and the known connectives."""
    provenance: Mapping[str, Any] = field(repr=False)

    @property
    def lang(self) -> str:
        return self.recipe.lang

    def save(self, path: str | PathLike[str]) -> None:
        settings = {"recipe": asdict(self.recipe), "counts": self.counts, "provenance": self.provenance}
        write_archive(Path(path), KIND, settings | {"version": __version__}, self.stages)

    def using(self, attributes: str | None) -> "Model":
        """This model fed from the other source of attributes, which is never done unasked."""
        if attributes in (None, self.recipe.attributes):
            return self
        check_choice("attributes", attributes, ATTRIBUTES)
        _log.warning(
            "The model was trained on %s attributes, and is given %s ones.", self.recipe.attributes, attributes
        )
        return replace(self, recipe=replace(self.recipe, attributes=str(attributes)))

    def adopted(self, corpus: Corpus) -> list[Document]:
        """The documents in this model's language. Turkish is only the readers' default, so it may mean any."""
        documents = documents_of(corpus)
        for other in sorted({document.lang for document in documents} - {self.lang, ANALYSED}):
            _log.warning("The model is for '%s', so its results for '%s' text may mean little.", self.lang, other)
        return [replace(document, lang=self.lang) for document in documents]

    def predict(self, documents: Corpus, *, level: int = 1, explain: bool = False, jobs: int = 1) -> Relations:
        """Senses for the given relations. Gold senses are neither read nor changed."""
        check_choice("level", level, senses.LEVELS)
        given = self.adopted(documents)
        self._check_input(given)
        tasks = [(batch, level, explain) for batch in _batches(parts(given))]
        found = chain.from_iterable(list(parallel.run(self.predictions, tasks, jobs, "Predicting")))
        return Relations(
            replace(document, relations=tuple([replace(it, prediction=next(found)) for it in document.relations]))
            for document in given
        )

    def parse(
        self, text: str | Corpus, *, level: int = 1, explain: bool = False, implicit: bool = False, jobs: int = 1
    ) -> Relations:
        """Find the relations in a text, or in documents, whose own relations and marks are ignored and replaced.

        `implicit` adds an Implicit, EntRel or NoRel relation for adjacent sentences that no connective joins.
        """
        documents = [Document("text", text.replace("\r\n", "\n"))] if isinstance(text, str) else documents_of(text)
        note_other_language(replace(document, lang=self.lang) for document in documents)
        return Relations(self.stream(documents, level=level, explain=explain, implicit=implicit, jobs=jobs, whole=True))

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
        check_choice("level", level, senses.LEVELS)
        if self.recipe.attributes == "annotated":
            return self.using("derived").stream(
                documents, level=level, explain=explain, implicit=implicit, jobs=jobs, whole=whole
            )
        self.parser.check(implicit)

        def parse(windows: Iterator[Window]) -> Iterator[list[Packed]]:
            tasks = ((window, level, explain, implicit) for window in windows)
            return parallel.run(self._parse_window, tasks, jobs, "Parsing")

        return in_pieces((replace(document, lang=self.lang) for document in documents), parse, whole)

    @cached_property
    def parser(self) -> Parser:
        return Parser(self.lang, self.stages)

    def _parse_window(self, window: Window, level: int, explain: bool, implicit: bool) -> list[Packed]:
        used = (names for family, names in self.recipe.groups.items() if implicit or family != "implicit")
        document = analysed(window.excerpt, syntax=self.recipe.needs(chain.from_iterable(used)) is Needs.SYNTAX)
        found = window.kept(self.parser.relations(Words(document), implicit))
        predictions = self.predictions([replace(document, relations=tuple(found))], level, explain)
        return list(map(window.packed, found, predictions))

    def predictions(self, documents: Sequence[Document], level: int, explain: bool) -> list[Prediction | None]:
        """One per relation, in order; None for a type that the model has no senses for."""
        relations = [relation for document in documents for relation in document.relations]
        rows = [row for document in documents for row in extract(document, self.recipe)]
        return self.classify(relations, rows, level, explain)

    def classify(
        self, relations: Sequence[Relation], rows: Sequence[Row | None], level: int, explain: bool
    ) -> list[Prediction | None]:
        families: dict[str, dict[int, Row]] = defaultdict(dict)
        for number, (relation, row) in enumerate(zip(relations, rows, strict=True)):
            if row is not None and (family := self.recipe.family(relation)):
                families[family][number] = row
        found: dict[int, Prediction] = {}
        labels = self.recipe.labels == "disrpt"
        depth = 1 if labels else level
        for family, own in families.items():
            unknown = [relations[at].type == "Explicit" and not self._knows(family, row) for at, row in own.items()]

            def nodes(name: str, family: str = family) -> Linear | None:
                return self.stages.get(stage_name(family, name))

            predictions = predict_rows(nodes, list(own.values()), unknown, depth, explain, labels)
            found.update(zip(own, predictions, strict=True))
        return list(map(found.get, range(len(rows))))

    def _knows(self, family: str, row: Row) -> bool:
        """Whether training showed this connective, or one that the lexicon lists under the same class."""
        if row.form in self.counts[family]:
            return True
        known = self.stages[stage_name(family)].index
        return any(feature.startswith("lexicon:") and feature in known for feature in row.features)

    def _check_input(self, documents: Sequence[Document]) -> None:
        relations = [(document, relation) for document in documents for relation in document.relations]
        unlearned = Counter(
            it.type for _, it in relations if family_of(it.type, self.recipe.labels) and not self.recipe.family(it)
        )
        for name, times in unlearned.items():
            _log.warning("%d %s relations get no prediction: the model was trained on none.", times, name)
        if self.recipe.attributes == "annotated":
            carried = [bool(given_attributes(document, it)) for document, it in relations if self.recipe.family(it)]
            if carried and not any(carried):
                raise DataError(
                    "annotated attributes (trans, Tense1, …) are expected, and the input has none. "
                    "Add them, or pass --attributes derived to use those that dsense derives."
                )
            if not all(carried):
                _log.warning("%d relations have no annotated attributes, and count as None.", carried.count(False))


def _batches(documents: Iterable[Document], size: int = 500) -> Iterator[list[Document]]:
    """Small documents travel and are scored together."""
    batch: list[Document] = []
    filled = 0
    for document in documents:
        batch.append(document)
        filled += len(document.relations)
        if filled >= size:
            yield batch
            batch, filled = [], 0
    if batch:
        yield batch


def load(path: str | PathLike[str] | None = None) -> Model:
    """Open a model file, or the bundled Turkish model."""
    if path is None:
        return _bundled()
    archive = Archive(Path(path), KIND)
    archive.verify()
    return _restored(archive)


@cache
def _bundled() -> Model:
    return _restored(Archive(bundled_path(BUNDLED), KIND))


def _restored(archive: Archive) -> Model:
    with archive.checking():
        stored = archive.settings["recipe"]
        groups = {family: checked(names) for family, names in stored["groups"].items()}
        recipe = Recipe(str(stored["lang"]), stored["labels"], stored["attributes"], groups)
        check_choice("labels", recipe.labels, LABELS)
        check_choice("attributes", recipe.attributes, ATTRIBUTES)
        counts = {family: _counts(archive.settings["counts"][family]) for family in groups}
        if not groups or any(stage_name(family) not in archive or not counts[family] for family in groups):
            raise ValueError("a classifier is missing")
        provenance = dict(archive.settings["provenance"])
        return Model(recipe, archive, counts, provenance | {"texts": list(map(str, provenance["texts"]))})


def _counts(stored: Mapping[str, Mapping[str, float]]) -> Counts:
    return {form: {sense: float(times) for sense, times in seen.items()} for form, seen in stored.items() if seen}
