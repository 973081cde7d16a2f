"""The model file: a zip of JSON and numpy arrays. Opening one runs no code."""

import io
import json
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from dsense.atomic import Transaction
from dsense.errors import ModelError
from dsense.maxent.weights import Linear

FORMAT = 2
MAX_UNPACKED_BYTES = 1 << 30
_REMEDY = "Copy the file again, or train a new model"


def bundled_path(name: str) -> Path:
    return Path(__file__).parent.with_name("bundled") / name


def write_archive(
    path: Path,
    kind: str,
    settings: Mapping[str, Any],
    weights: Mapping[str, Linear],
    plain: Mapping[str, object] | None = None,
    force: bool = False,
) -> None:
    """Save atomically. The same weights always give the same bytes.

    `plain` has JSON values and arrays that are too large for `settings`, and are read only when asked for.
    """
    members = {"manifest.json": _json({"format": FORMAT, "kind": kind, "settings": settings, "stages": list(weights)})}
    for name, table in weights.items():
        members[f"{name}.json"] = _json({"classes": table.classes, "features": list(table.features)})
        members[f"{name}.npz"] = _npz(weights=table.weights, bias=table.bias)
    for name, value in (plain or {}).items():
        members |= (
            {f"{name}.npz": _npz(values=value)} if isinstance(value, np.ndarray) else {f"{name}.json": _json(value)}
        )
    with Transaction() as files:
        with files.open(path) as stream, zipfile.ZipFile(stream, "w") as archive:
            for name, content in members.items():
                archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
        files.commit((), force, unless_model)


def unless_model(path: Path) -> str | None:
    """Nobody edits a model file, so one may replace another."""
    with suppress(zipfile.BadZipFile), zipfile.ZipFile(path) as archive:
        if "manifest.json" in archive.namelist():
            return None
    return "is not a dsense model, and would be lost"


def _npz(**arrays: Any) -> bytes:
    packed = io.BytesIO()
    np.savez(packed, **arrays)
    return packed.getvalue()


def _json(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()


class Archive(Mapping[str, Linear]):
    """A model file's tables of weights, by name. Each is unpacked on first use, which keeps start-up short."""

    def __init__(self, path: Path, kind: str, content: bytes | None = None) -> None:
        self.path, self._kind = path, kind
        self._plain: dict[str, NDArray[Any]] = {}
        try:
            self._content = path.read_bytes() if content is None else content
        except OSError as error:
            raise ModelError(path, None, f"cannot open the model ({error.strerror})", "Check the path") from error
        with self.checking():
            manifest = json.loads(self._member("manifest.json"))
            if manifest["format"] > FORMAT:
                cause = f"the model has format {manifest['format']}, newer than this dsense reads ({FORMAT})"
                raise ModelError(path, None, cause, "Upgrade dsense")
            if manifest["kind"] != kind:
                raise ModelError(path, None, f"is a {manifest['kind']} model", f"Give a {kind} model")
            self.format: int = manifest["format"]
            self.settings: dict[str, Any] = dict(manifest["settings"])
            self._weights: dict[str, Linear | None] = dict.fromkeys(manifest["stages"])

    def __reduce__(self) -> tuple[Any, ...]:
        """A worker gets the model with every task, and unpacks it only for the first."""
        return _received, (self.path, self._kind, self._content)

    @contextmanager
    def checking(self) -> Iterator[None]:
        """Report whatever goes wrong while interpreting the file's content as damage."""
        try:
            yield
        except (
            *(zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, MemoryError),
            *(LookupError, ValueError, TypeError, AttributeError),
        ) as error:
            cause = f"the model file is damaged, or is not a dsense model ({error})"
            raise ModelError(self.path, None, cause, _REMEDY) from error

    def verify(self) -> None:
        """Check every member now, so that damage shows on opening and not halfway through a job."""
        with self.checking(), zipfile.ZipFile(io.BytesIO(self._content)) as archive:
            if damaged := archive.testzip():
                raise ValueError(f"{damaged} fails its checksum")

    def _member(self, name: str) -> bytes:
        with zipfile.ZipFile(io.BytesIO(self._content)) as archive:
            _limit_size(archive)
            return archive.read(name)

    def json(self, name: str) -> Any:
        with self.checking():
            return json.loads(self._member(f"{name}.json"))

    def array(self, name: str) -> NDArray[Any]:
        """A plain array. It is unpacked once, and shared."""
        if name not in self._plain:
            with self.checking():
                self._plain[name] = self._arrays(name)["values"]
            self._plain[name].flags.writeable = False
        return self._plain[name]

    def _arrays(self, name: str) -> dict[str, NDArray[Any]]:
        with self.checking(), np.load(io.BytesIO(self._member(f"{name}.npz")), allow_pickle=False) as arrays:
            _limit_size(arrays.zip)
            return dict(arrays)

    def __getitem__(self, name: str) -> Linear:
        table = self._weights[name]
        if table is None:
            with self.checking():
                table = self._weights[name] = self._unpack(name)
        return table

    def _unpack(self, name: str) -> Linear:
        names, arrays = self.json(name), self._arrays(name)
        weights, bias = arrays["weights"].astype(np.float32), arrays["bias"].astype(np.float32)
        classes, features = tuple(names["classes"]), names["features"]
        if not classes or {*map(type, classes), *map(type, features)} != {str}:
            raise ValueError(f"the names in {name} are not text")
        if weights.shape != (len(features), len(classes)) or bias.shape != (len(classes),):
            raise ValueError(f"the weights of {name} do not match its features")
        if not (np.isfinite(weights).all() and np.isfinite(bias).all()):
            raise ValueError(f"the weights of {name} are not finite")
        weights.flags.writeable = bias.flags.writeable = False  # every model that is loaded from here shares them
        return Linear(classes, tuple(features), weights, bias)

    def __contains__(self, name: object) -> bool:
        return name in self._weights

    def __iter__(self) -> Iterator[str]:
        return iter(self._weights)

    def __len__(self) -> int:
        return len(self._weights)


@lru_cache(maxsize=2)
def _received(path: Path, kind: str, content: bytes) -> Archive:
    return Archive(path, kind, content)


def _limit_size(archive: zipfile.ZipFile) -> None:
    if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
        raise ValueError(f"it unpacks to more than {MAX_UNPACKED_BYTES >> 20} MB")
