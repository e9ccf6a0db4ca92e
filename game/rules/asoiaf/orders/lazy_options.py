"""A march can end in any hex and facing: thousands of options, of which few are ever read."""

from collections.abc import Callable, Iterator, Sequence
from typing import Generic, TypeVar, overload

from game.board import Hex
from game.rules.asoiaf.model.pieces import Order
from game.rules.asoiaf.model.terms import Verb

S = TypeVar("S")
T = TypeVar("T")


class LazyList(Sequence[T], Generic[S, T]):
    """A sequence whose items are made from another's when they are first read."""

    def __init__(self, source: Sequence[S], make: Callable[[S], T]) -> None:
        self._source, self._make = source, make
        self._made: dict[int, T] = {}

    def __len__(self) -> int:
        return len(self._source)

    def __iter__(self) -> Iterator[T]:
        return map(self._item, range(len(self._source)))

    @overload
    def __getitem__(self, index: int) -> T: ...

    @overload
    def __getitem__(self, index: slice) -> Sequence[T]: ...

    def __getitem__(self, index: int | slice) -> T | Sequence[T]:
        if isinstance(index, slice):
            return LazyList(self._source[index], self._make)
        return self._item(index)

    def _item(self, index: int) -> T:
        if index not in self._made:
            self._made[index] = self._make(self._source[index])
        return self._made[index]


class Journeys(LazyList[int, Order]):
    """An order to each of some hexes, ending in each of some facings."""

    def __init__(self, verb: Verb, hexes: Sequence[Hex], facings: Sequence[int | None]) -> None:
        super().__init__(range(len(hexes) * len(facings)), self._order)
        self._verb, self._hexes, self._facings = verb, hexes, facings

    def to(self, at: Hex) -> list[Order]:
        facings = self._facings if at in self._hexes else ()
        return [Order(self._verb, None, at, facing) for facing in facings]

    def _order(self, index: int) -> Order:
        place, ending = divmod(index, len(self._facings))
        return Order(self._verb, None, self._hexes[place], self._facings[ending])
