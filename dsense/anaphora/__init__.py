"""Pronoun resolution: shared mentions, agreement and Centering, then one resolver per file."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from dsense.anaphora.pipeline import resolve

__all__ = ["resolve"]


def __getattr__(name: str) -> Any:
    # Sense prediction imports `links` alone, and should not wait for every resolver.
    if name in __all__:
        from dsense.anaphora import pipeline

        return getattr(pipeline, name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
