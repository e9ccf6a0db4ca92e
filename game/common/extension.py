"""A wrapper round one part of a rule set, for a feature that every rule set shares."""

from typing import Any, Generic, TypeVar

T = TypeVar("T")


class Extension(Generic[T]):
    """Passes on whatever a subclass does not add to."""

    def __init__(self, usual: T) -> None:
        self.usual = usual

    def __getattr__(self, name: str) -> Any:
        return getattr(self.usual, name)
