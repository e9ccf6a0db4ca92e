"""An army alone on an empty field, where its rule set can check it and show its cards."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, cached_property
from typing import Any, NamedTuple

from game.board import Board, Cell, Edge, Hex, Layout
from game.engine.ids import PieceId, Side
from game.engine.match import opening_state
from game.engine.scenario_model import Colour, Model, PiecePlacement, Scenario
from game.engine.state import State
from game.engine.translation import phrase
from game.scenario.muster.army import Army, Recruit, recruiter_of, standard_tables
from game.scenario.muster.lineup import Ground, NoRoom, Posted, draw_up
from game.scenario.muster.lists import lists_of
from game.scenario.muster.recruits import rating_shapes
from game.scenario.values import read_value

_WIDTH = 60


class Flaw(NamedTuple):
    """`recruit` is None for a fault of the whole army."""

    message: str
    recruit: Recruit | None = None


class Parade:
    """It faces a copy of itself, since a rule set checks two sides."""

    def __init__(self, army: Army, tables: Model | None = None) -> None:
        self.army, self._tables = army, tables or standard_tables(army.rules)

    @cached_property
    def posted(self) -> list[Posted]:
        return draw_up(self.army, Ground(Hex(-2, 4), 0, _WIDTH, 2), self._tables)

    @cached_property
    def scenario(self) -> Scenario:
        rules, tables = self.army.rules, self._tables
        facing_them = draw_up(self.army, Ground(Hex(2, -4), 3, _WIDTH, 2), tables)
        ours = list(placements(self.army, self.posted, Side.FIRST, 1, tables))
        theirs = placements(self.army, facing_them, Side.SECOND, 1 + len(ours), tables)
        more: Any = recruiter_of(rules).side(ours, tables, attacks=False)
        colour = self.army.colour or Colour.RUST
        other = next(each for each in Colour if each is not colour)
        sides = (
            rules.side(name=self.army.name, edge=Edge.SOUTH, colour=colour, **more),
            rules.side(name=self.army.name, edge=Edge.NORTH, colour=other, **more),
        )
        options = rules.options.model_validate(rules.recommended)
        return Scenario("parade", rules, _field(), options, sides, (*ours, *theirs), tables)

    @cached_property
    def state(self) -> State:
        return opening_state(self.scenario)

    def id_of(self, recruit: Recruit) -> PieceId:
        return next(PieceId(n) for n, each in enumerate(self.posted, 1) if each.recruit is recruit)

    @cached_property
    def flaws(self) -> list[Flaw]:
        if not self.army.units:
            return [Flaw(phrase("army-no-units", kind=recruiter_of(self.army.rules).unit))]
        try:
            faults = [fault for fault in self.army.rules.check(self.scenario) if not fault.warning]
        except NoRoom:
            return [Flaw(phrase("army-no-room", name=self.army.name))]
        recruits = {number: each.recruit for number, each in enumerate(self.posted, 1)}
        ours = (fault for fault in faults if fault.placement in (None, *recruits))
        found = {f.message: Flaw(f.message, recruits.get(f.placement or 0)) for f in ours}
        return list(found.values())


def escorted(army: Army) -> Parade:
    """For people who have no army: with the first unit of the first list to stand in."""
    offers = next(iter(lists_of(army.rules).values())).offers
    unit = next(o.recruit for o in offers if o.recruit.kind == recruiter_of(army.rules).unit)
    return Parade(replace(army, recruits=(*army.recruits, *[replace(unit, stack=1)] * 2)))


def placements(
    army: Army, posted: Sequence[Posted], side: Side, first_id: int, tables: Model
) -> Iterator[PiecePlacement]:
    kinds = {each.recruit.kind for each in posted}
    shapes = {kind: rating_shapes(army.rules, kind, tables) for kind in kinds}
    for number, (recruit, pose, properties) in enumerate(posted, first_id):
        added = {key: value for key, value in properties.items() if key not in recruit.ratings}
        update = {key: read_value(key, added[key], shapes[recruit.kind][key]) for key in added}
        where = {"id": PieceId(number), "hex": pose.hex, "facing": pose.facing, "side": side}
        yield recruit.piece.model_copy(update=update | where)


@cache
def _field() -> Board:
    layout, span = Layout(), range(-40, 41)
    return Board(layout, {layout.hex(col, row): Cell() for row in span for col in span})
