"""The names on a quick battle's map, each beside its place and on top of nothing."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from random import Random
from typing import NamedTuple

from game.board import Hex, Terrain
from game.engine.text import Text
from game.scenario.drafts import LAYOUT, Draft

_MOST = 8
# How far from its place a name may stand, and how far from another, in columns and rows.
_REACH = 2
_APART = 5, 2
# The columns that a name covers, to each side of its hex.
_HALF_WIDTH = 1
# When there is no room for all, the first are written.
_ORDER = "village", "river", "lake", "ford", "ruin", "stream", "hill", "wood", "road"
# A name may lie on these, as well as on clear ground.
_OWN_GROUND = {"lake": (Terrain.WATER,)}


class _Place(NamedTuple):
    what: str
    hexes: Sequence[Hex]
    is_the_battles: bool


class PlaceNames:
    def __init__(self, random: Random, names: Sequence[str], say: Callable[[Text], str]) -> None:
        self._names, self._say = random.sample(names, len(names)), say
        # The place that the battle is named after.
        self.battle = self._names.pop()
        self._places: list[_Place] = []
        # Where armies deploy, which is drawn pale. Only the battle's own name may lie there.
        self.zones = set[Hex]()

    def note(self, what: str, hexes: Sequence[Hex], is_the_battles: bool = False) -> None:
        """The name will stand near the earliest of the hexes that has room."""
        if hexes:
            self._places.append(_Place(what, hexes, is_the_battles))

    def write(self, draft: Draft, taken: Collection[Hex]) -> None:
        """Once all the ground is painted. No name lies on the hexes `taken`."""
        written: list[tuple[int, int]] = []
        for place in sorted(
            self._places, key=lambda p: (not p.is_the_battles, _ORDER.index(p.what))
        ):
            grounds = Terrain.CLEAR, *_OWN_GROUND.get(place.what, ())
            free = {at for at, cell in draft.cells.items() if cell.terrain in grounds} - {*taken}
            free -= set() if place.is_the_battles else self.zones
            reach = range(_REACH + 1 + 3 * place.is_the_battles)
            near = (
                at
                for far in reach
                for each in place.hexes
                for at in sorted(each.within(far), reverse=True)
            )
            at = next((at for at in near if _has_room(at, free, written)), None)
            if at is not None and len(written) < _MOST:
                written.append(LAYOUT.offset(at))
                name = self.battle if place.is_the_battles else self._names.pop()
                draft.add("label", self._say(Text(f"quick-{place.what}", name=name)), at)


def _has_room(at: Hex, free: Collection[Hex], written: list[tuple[int, int]]) -> bool:
    col, row = LAYOUT.offset(at)
    covered = (LAYOUT.hex(col + aside, row) for aside in range(-_HALF_WIDTH, _HALF_WIDTH + 1))
    crowded = (abs(col - x) <= _APART[0] and abs(row - y) <= _APART[1] for x, y in written)
    return all(each in free for each in covered) and not any(crowded)
