"""Slow things that a list needs, made one to a frame so that the list shows at once."""

from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

T = TypeVar("T")


class LazyList(Generic[T]):
    def __init__(self) -> None:
        self._made: dict[Hashable, T] = {}
        self._wanted: dict[Hashable, Callable[[], T]] = {}

    def get(self, key: Hashable, make: Callable[[], T]) -> T | None:
        """None until `update` has come to it."""
        if key not in self._made:
            self._wanted.setdefault(key, make)
        return self._made.get(key)

    def update(self) -> bool:
        """Returns whether it made one."""
        if not self._wanted:
            return False
        key = next(iter(self._wanted))
        self._made[key] = self._wanted[key]()
        # What is still on screen will be asked for again.
        self._wanted.clear()
        return True

    def forget(self) -> None:
        self._made.clear()
