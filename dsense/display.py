"""Lets a result show itself in a notebook, although the reports are built on the results."""

from collections.abc import Callable
from typing import ClassVar


class Displayed:
    render: ClassVar[Callable[["Displayed"], str]]
    """Set once, by the package's `__init__`."""

    def _repr_html_(self) -> str:
        return self.render()
