"""What a model's file holds, in this format and in every released one."""

from collections.abc import Callable, Iterable, Mapping
from copy import deepcopy
from dataclasses import asdict
from functools import cache, partial
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from dsense.core.document import ListedConnective
from dsense.errors import check_choice
from dsense.features.config import ATTRIBUTES, LABELS, FeatureConfig
from dsense.features.registry import checked
from dsense.maxent.archive import Archive, bundled_path, write_archive
from dsense.parser import ArgumentWeights, ParserSettings
from dsense.senses.baseline import Counts
from dsense.senses.classifier import weights_name
from dsense.version import __version__

if TYPE_CHECKING:
    from dsense.model import Model

KIND = "sense"
BUNDLED = "tr-senses.zip"
_ARGUMENTS = "parser/arguments"
# Format 1 did not store the parser's thresholds, because every model used these.
_FORMAT_1_THRESHOLDS = {"altlex": 0.4, "adverbial": 0.7, "postposition": 0.8, "paired": 0.8, "clitic": 0.8}

Fields = tuple[
    FeatureConfig,
    Archive,
    dict[str, Counts],
    dict[str, Any],
    Callable[[], Iterable[str]],
    ParserSettings,
    ArgumentWeights | None,
]
"""Those of a `Model`, in their order."""


def write(model: "Model", path: Path, force: bool) -> None:
    settings: dict[str, Any] = {"recipe": asdict(model.config), "counts": model.counts, "provenance": model.provenance}
    settings |= {
        "parser": model.parser_settings._asdict(),
        "arguments": bool(model.argument_weights),
        "version": __version__,
    }
    plain: dict[str, object] = {"wordings": sorted(model.wordings())}
    if model.argument_weights:
        plain[_ARGUMENTS] = model.argument_weights()
    write_archive(path, KIND, settings, model.weights, plain, force)


def read(path: str | PathLike[str] | None) -> Fields:
    if path is None or path == "bundled":
        return _restored(_bundled())
    archive = Archive(Path(path), KIND)
    archive.verify()
    return _restored(archive)


@cache
def _bundled() -> Archive:
    return Archive(bundled_path(BUNDLED), KIND)


def _restored(archive: Archive) -> Fields:
    with archive.checking():
        stored, is_first = archive.settings["recipe"], archive.format == 1
        groups = {family: checked(names) for family, names in stored["groups"].items()}
        config = FeatureConfig(
            *(str(stored["lang"]), stored["labels"], stored["attributes"], groups, is_first or bool(stored["tied"])),
            bins={name: list(map(float, edges)) for name, edges in stored.get("bins", {}).items()},
            connectives=tuple(ListedConnective(*map(str, it)) for it in stored.get("connectives", ())),
        )
        check_choice("labels", config.labels, LABELS)
        check_choice("attributes", config.attributes, ATTRIBUTES)
        counts = {family: _counts(archive.settings["counts"][family]) for family in groups}
        if not groups or any(weights_name(family) not in archive or not counts[family] for family in groups):
            raise ValueError("a classifier is missing")
        provenance = deepcopy(archive.settings["provenance"])
        provenance["texts"] = list(map(str, provenance["texts"]))
        wordings = list if is_first else partial(archive.json, "wordings")
        edges = partial(_argument_weights, archive) if archive.settings.get("arguments") else None
        return config, archive, counts, provenance, wordings, _parser_settings(archive), edges


def _argument_weights(archive: Archive) -> NDArray[np.int32]:
    with archive.checking():
        return archive.array(_ARGUMENTS).astype(np.int32).reshape(2, -1)


def _parser_settings(archive: Archive) -> ParserSettings:
    if archive.format == 1:
        phrases = archive["parser/phrases"].features if "parser/phrases" in archive else ()
        return ParserSettings(phrases, tuple(_FORMAT_1_THRESHOLDS.items()))
    stored = archive.settings["parser"]
    thresholds, (slope, intercept) = (
        [(str(kind), float(it)) for kind, it in stored["thresholds"]],
        stored["calibration"],
    )
    return ParserSettings(tuple(map(str, stored["phrases"])), thresholds, (float(slope), float(intercept)))


def _counts(stored: Mapping[str, Mapping[str, float]]) -> Counts:
    return {form: {sense: float(times) for sense, times in seen.items()} for form, seen in stored.items() if seen}
