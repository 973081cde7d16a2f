"""The errors that dsense raises on purpose. The command prints them without a traceback."""

from collections.abc import Collection
from os import PathLike


class DsenseError(Exception):
    """Base of every error that names its cause and a remedy."""


class FormatError(DsenseError):
    """A file that cannot be read or written as asked."""

    def __init__(self, file: str | PathLike[str], line: int | None, cause: str, remedy: str) -> None:
        # All four go to the base class so that the error survives the trip back from a worker process.
        super().__init__(file, line, cause, remedy)
        self.file, self.line, self.cause, self.remedy = str(file), line, cause, remedy

    def __str__(self) -> str:
        place = self.file if self.line is None else f"{self.file}, line {self.line}"
        return f"{place}: {self.cause}. {self.remedy}."


class ModelError(FormatError):
    """A model file that is missing, damaged or too new."""


class DataError(DsenseError):
    """Readable data that cannot serve the job, such as a training set with one class."""


class UsageError(DsenseError, ValueError):
    """An option or argument outside its allowed values."""


def check_choice(name: str, value: object, allowed: Collection[object]) -> None:
    if value not in allowed:
        raise UsageError(f"{name} is {value!r}: choose from {', '.join(map(str, allowed))}")
