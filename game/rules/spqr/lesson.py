"""When each goal of the lesson can be met."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from game.engine.decisions import Decision
from game.engine.frozen import replace
from game.engine.ids import Side
from game.engine.state import State
from game.engine.teaching import Teaching, any_order, orders
from game.rules.spqr.combat.shock.declare import Pairings, would_be_attackers
from game.rules.spqr.combat.shock.modifiers import likely_clash
from game.rules.spqr.combat.shock.pairings import pairings_of, targets
from game.rules.spqr.model.pieces import Deeds, Unit
from game.rules.spqr.movement.zones import in_enemy_zone, units
from game.rules.spqr.orders.kinds import MoveOrder
from game.rules.spqr.orders.line_move import LineMove
from game.rules.spqr.orders.menus import Orders


def _marches(view: State, decision: Decision[Any], *menus: str) -> Iterator[tuple[str, Unit, Unit]]:
    """Each answer that takes a unit to another hex, with the unit before and after."""
    if isinstance(decision, Orders):
        for answer, piece, option in orders(decision, *menus):
            if isinstance(order := option.value, MoveOrder):
                unit = view.get(Unit, piece)
                if order.route.pose.hex != unit.hex:
                    yield answer, unit, replace(unit, pose=order.route.pose)


def _move(view: State, decision: Decision[Any]) -> Iterator[object]:
    return (answer for answer, _, _ in _marches(view, decision, "move", "stack"))


def _face(view: State, decision: Decision[Any]) -> Iterator[object]:
    for answer, before, after in _marches(view, decision, "move", "stack"):
        if after.pose.facing != before.pose.facing:
            yield answer


def _finish(view: State, decision: Decision[Any]) -> Iterator[object]:
    if isinstance(decision, Orders):
        yield decision.default


def _line(view: State, decision: Decision[Any]) -> Iterator[object]:
    if isinstance(decision, Orders):
        for answer, piece, option in orders(decision, "line"):
            if (
                len(option.value.line) > 1
                and LineMove(view, decision.leader, option.value.line, piece).members
            ):
                yield answer
    elif isinstance(decision, LineMove) and decision.focus is not None:
        for menu in decision.menus(decision.default, decision.focus):
            if menu.direct:
                yield from (option.value for option in menu.options)


def _zone(view: State, decision: Decision[Any]) -> Iterator[object]:
    for answer, _, after in _marches(view, decision, "attack", "move", "stack"):
        if in_enemy_zone(view, after):
            yield answer


def _entered_a_zone(view: State, side: Side) -> bool:
    moved = units(view, view.record(Deeds).moved)
    return any(unit.side is side and unit.in_play and in_enemy_zone(view, unit) for unit in moved)


def _shock(view: State, decision: Decision[Any], flank: bool = False) -> Iterator[object]:
    """The order to attack, then Finish, then Fight."""

    def will_do(state: State, unit: Unit) -> bool:
        attacks = ([(unit.id, enemy.id)] for enemy in targets(state, unit) if not enemy.routed)
        clashes = (likely_clash(state, pairings_of(state, attack)[0]) for attack in attacks)
        return any(clash.by_position or not flank for clash in clashes)

    if isinstance(decision, Pairings):
        if any(will_do(view, unit) for unit in units(view, decision.faced)):
            yield decision.proposal(eager=True)
    elif isinstance(decision, Orders):
        if any(will_do(view, unit) for unit in would_be_attackers(view, decision.leader)):
            yield decision.default
        for answer, _, after in _marches(view, decision, "attack"):
            if will_do(view.with_parts([after]), after):
                yield answer


TEACHING = Teaching(
    ways={
        "move": _move,
        "face": _face,
        "finish": _finish,
        "line": _line,
        "zone": _zone,
        "shock": _shock,
        "flank": partial(_shock, flank=True),
        "rally": any_order(Orders, "rally", "recover"),
    },
    feats={"entered-a-zone": _entered_a_zone},
)
