"""Forming and leaving column of march (S18.1)."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from game.engine.battle import Battle
from game.engine.events import Event
from game.engine.frozen import frozen, replace
from game.engine.ids import PieceId
from game.engine.parts import Part
from game.engine.state import State
from game.engine.text import Text
from game.rules.spqr.combat.cohesion import disorder
from game.rules.spqr.combat.rout import settle
from game.rules.spqr.model.events import Cause
from game.rules.spqr.model.pieces import COLUMN_PENALTY, Deeds, Unit
from game.rules.spqr.model.terms import Kind
from game.rules.spqr.movement.march import spend_move
from game.rules.spqr.movement.zones import in_enemy_zone, units


@frozen
class Reformed(Event):
    rule = "S18.1"

    unit: PieceId
    column: bool

    def apply(self, state: State) -> Iterator[Part]:
        yield replace(state.get(Unit, self.unit), column=self.column)


def may_form_column(unit: Unit) -> bool:
    """Whether its class ever does."""
    return unit.foot and unit.kind not in (Kind.BI, Kind.SK) and not unit.artillery


def why_not_reform(state: State, unit: Unit) -> Text | None:
    if unit.partner is not None:
        return Text("spqr-no-column-of-stacks")
    if not unit.column and unit.hits >= unit.quality - COLUMN_PENALTY:
        return Text("spqr-too-worn-for-column")
    return Text("spqr-no-reforming-in-zone") if in_enemy_zone(state, unit) else None


async def reform(battle: Battle, key: PieceId) -> None:
    """As its move ends, or as the whole of it, unless what befell it on the way forbids."""
    if key not in battle.state.record(Deeds).moved:
        spend_move(battle, key)
        await settle(battle, (key,))
    unit = battle.state.get(Unit, key)
    if unit.standing and why_not_reform(battle.state, unit) is None:
        battle.emit(Reformed(key, not unit.column))


def end_columns(battle: Battle, attacked: Iterable[PieceId]) -> None:
    """The hit is less than the quality that it gets back, and so routs nobody."""
    for unit in units(battle.state, attacked):
        if unit.column and unit.standing:
            battle.emit(Reformed(unit.id, False))
            disorder(battle, unit.id, 1, Cause.CAUGHT_IN_COLUMN)
