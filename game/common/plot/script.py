"""A scenario's plot with its names looked up: who waits for what, and what each name means."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache, partial
from typing import Generic, TypeVar

from game.board import Hex
from game.common.plot.placements import Exit, Trigger, Zone, covered
from game.engine.ids import PieceId, Side
from game.engine.scenario_model import Cue, PiecePlacement, Placement, Scenario
from game.engine.spelling import folded
from game.engine.text import Text

P = TypeVar("P", bound=Placement)


class Directory(Generic[P]):
    """Finds objects by name, or by `#12`, which is how an object reference is read."""

    def __init__(self, placements: Iterable[P]) -> None:
        self.all = sorted(placements, key=lambda each: each.id)
        self._named: dict[str, list[P]] = {}
        for each in self.all:
            self._named.setdefault(folded(each.name), []).append(each)
        self._numbered = {str(each.id): [each] for each in self.all}

    def __getitem__(self, name: str) -> Sequence[P]:
        found = self._named.get(folded(name)) if name else None
        return found or self._numbered.get(name.removeprefix("#"), ())

    @property
    def names(self) -> list[str]:
        return list(dict.fromkeys(each.name for each in self.all))


class Script:
    def __init__(self, scenario: Scenario) -> None:
        self._scenario = scenario
        self.triggers = Directory(scenario.placed(Trigger))
        self.pieces = Directory(scenario.placed(PiecePlacement))
        self.exits = scenario.placed(Exit)
        self.arrivals = {p.id: p.arrives for p in self.pieces.all if p.arrives is not None}
        self.sleepers = {p.id: p.waits_for for p in self.pieces.all if p.waits_for is not None}
        self.has_plot = bool(self.triggers.all or self.exits or self.arrivals or self.sleepers)
        self._chosen: dict[tuple[str, ...], frozenset[PieceId]] = {}

    @cached_property
    def zones(self) -> dict[Side, dict[Hex, None]]:
        """Where each side that has zones may deploy."""
        board, found = self._scenario.board, dict[Side, dict[Hex, None]]()
        for zone in self._scenario.placed(Zone):
            if zone.side is not None:
                hexes = (at for at in covered(zone) if at in board)
                fit = (at for at in hexes if not zone.terrain or board.terrain(at) in zone.terrain)
                found.setdefault(zone.side, {}).update(dict.fromkeys(fit))
        return found

    def chosen(self, only: tuple[str, ...]) -> frozenset[PieceId]:
        """The pieces that a list gives by name, by a name without its number, or by type."""
        if only not in self._chosen:
            wanted = set(map(folded, only))
            alike = (p for p in self.pieces.all if not wanted.isdisjoint(_aliases(p)))
            named = (piece for name in only for piece in self.pieces[name])
            self._chosen[only] = frozenset(piece.id for piece in (*alike, *named))
        return self._chosen[only]

    def sole(self, only: tuple[str, ...]) -> PieceId | None:
        """The piece that a list gives, if it gives just one, and that one is no secret."""
        chosen = [piece for piece in self.pieces.all if piece.id in self.chosen(only)]
        return chosen[0].id if len(chosen) == 1 and not chosen[0].secret else None

    def cued_by(self, trigger: Trigger) -> list[PiecePlacement]:
        """The pieces that an event brings on or releases."""
        is_cue = partial(self.is_cue, trigger=trigger)
        return [p for p in self.pieces.all if is_cue(p.arrives) or is_cue(p.waits_for)]

    def is_cue(self, cue: Cue | None, trigger: Trigger) -> bool:
        return isinstance(cue, str) and any(each is trigger for each in self.triggers[cue])

    def pooled_with(self, exit: Exit) -> list[Exit]:
        same = (each for each in self.exits if each.side is exit.side)
        return [each for each in same if folded(each.name) == folded(exit.name)]


@lru_cache(maxsize=8)
def script_of(scenario: Scenario) -> Script:
    return Script(scenario)


def _aliases(piece: PiecePlacement) -> tuple[str, str]:
    return folded(unnumbered(piece.name)), folded(getattr(piece, "type", ""))


def unnumbered(name: str) -> str:
    """
    >>> unnumbered("Hastati 12")
    'Hastati'
    """
    return re.sub(r" \d+$", "", name)


def so_many(names: Iterable[str]) -> tuple[Text, ...]:
    """Pieces counted by their names without the numbers."""
    counts = Counter(map(unnumbered, names))
    return tuple(Text("plot-so-many", count=count, name=name) for name, count in counts.items())
