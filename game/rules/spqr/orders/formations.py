"""Orders that change a unit's shape: column (S18.1), double depth (S19.1), packing (S25.1)."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from game.board import Route
from game.engine.battle import Battle
from game.engine.decisions import Menu, Option, button
from game.engine.events import Event
from game.engine.frozen import frozen, replace
from game.engine.ids import PieceId
from game.engine.parts import Part
from game.engine.state import State
from game.engine.text import Text
from game.rules.spqr.characters.leaders import escort_of, shift
from game.rules.spqr.combat.cohesion import disorder
from game.rules.spqr.combat.rout import settle
from game.rules.spqr.model.events import Stacked, deeds_with
from game.rules.spqr.model.pieces import Deeds, Leader, Unit
from game.rules.spqr.model.terms import Kind
from game.rules.spqr.movement.column import may_form_column, reform, why_not_reform
from game.rules.spqr.movement.march import spend_move
from game.rules.spqr.movement.readiness import why_not_act, why_not_move
from game.rules.spqr.movement.steps import Mover
from game.rules.spqr.movement.zones import in_enemy_zone, units, units_within
from game.rules.spqr.orders.kinds import MoveOrder, Order, OrdersSpent
from game.rules.spqr.setup.placements import options

DOUBLING_POINTS = 1


@frozen
class Doubled(Stacked):
    rule = "S19.1"

    def apply(self, state: State) -> Iterator[Part]:
        yield from Stacked.apply(self, state)
        yield deeds_with(state, moved=(self.top,))


@frozen
class Packed(Event):
    rule = "S25.1"

    unit: PieceId
    packed: bool

    def apply(self, state: State) -> Iterator[Part]:
        yield replace(state.get(Unit, self.unit), packed=self.packed)
        yield deeds_with(state, moved=(self.unit,))


@frozen
class ReformOrder(Order):
    unit: PieceId

    async def give(self, battle: Battle, leader: PieceId) -> None:
        battle.emit(OrdersSpent(1, ()))
        await reform(battle, self.unit)


@frozen
class PackOrder(Order):
    unit: PieceId

    async def give(self, battle: Battle, leader: PieceId) -> None:
        battle.emit(OrdersSpent(1, ()))
        battle.emit(Packed(self.unit, not battle.state.get(Unit, self.unit).packed))


@frozen
class DoubleOrder(Order):
    """The route ends in the hexes of the `host`."""

    unit: PieceId
    host: PieceId
    route: Route

    async def give(self, battle: Battle, leader: PieceId) -> None:
        battle.emit(OrdersSpent(1, ()))
        approach = self.route.before
        assert approach is not None
        if approach.steps:
            await MoveOrder((self.unit,), approach).carry_out(battle)
        else:
            spend_move(battle, self.unit)
            await settle(battle, (self.unit,))
        state = battle.state
        unit, host = units(state, (self.unit, self.host))
        if unit.standing and unit.pose == approach.pose and _has_room(state, host, self.route):
            shift(battle, (unit.id,), host.pose, escort_of(state, unit))
            battle.emit(Doubled(host.id, unit.id))
            for toll in Mover(state, (unit.id,)).tolls(unit.pose, host.pose, approach.last.memory):
                disorder(battle, *toll)
            await settle(battle, (unit.id,))


def _has_room(state: State, host: Unit, route: Route) -> bool:
    single = host.standing and not (host.solid or host.waits) and host.pose == route.pose
    return single and not (host.engaged or in_enemy_zone(state, host))


def doublings(state: State, unit: Unit) -> Sequence[Option[Order | None]]:
    """The best way into each phalanx that it can come up behind."""
    mover, found = Mover(state, (unit.id,)), []
    for host in units_within(state, unit.pose, unit.movement, unit.side):
        if host.kind is not Kind.PH or host.id == unit.id:
            continue
        behind = [host.pose.stepped((host.pose.facing + way) % 6) for way in (2, 3)]
        approaches = (mover.start if at == unit.pose else mover.route_to(at) for at in behind)
        routes = [
            route
            for approach in approaches
            if approach is not None and not approach.last.halts
            if (step := mover.step_to(approach, host.pose)) is not None
            if (route := approach.then(step)).points + DOUBLING_POINTS <= unit.movement
        ]
        if routes and _has_room(state, host, routes[0]):
            best = min(routes, key=lambda route: (route.hits, route.points))
            order: Order | None = DoubleOrder(unit.id, host.id, best)
            found.append(Option(str(host.id), order, target=host.id))
    return found


def may_reform(state: State, unit: Unit) -> bool:
    return options(state).column and may_form_column(unit)


def why_not_pack(state: State, unit: Unit) -> Text | None:
    deeds = state.record(Deeds)
    # Its unordered shot does not count, or the Quick pace would never let it pack up.
    busy = unit.id in deeds.moved + deeds.recovered
    return Text("spqr-packing-takes-phase") if busy else why_not_act(unit)


def formation_menus(
    state: State, leader: Leader, unit: Unit, barred: Text | None
) -> Iterator[Menu[Order | None]]:
    option: Option[Order | None]
    if may_reform(state, unit):
        option = Option("reform", ReformOrder(unit.id), Text("spqr-reform", column=unit.column))
        refusal = barred or why_not_move(state, unit) or why_not_reform(state, unit)
        menu = button(option, unit.id, refusal, Text("spqr-condition-column"))
        yield replace(menu, minor=not unit.column)
    if unit.artillery:
        option = Option("pack", PackOrder(unit.id), Text("spqr-pack", packed=unit.packed))
        yield button(option, unit.id, barred or why_not_pack(state, unit), Text("spqr-pack-tip"))
    if options(state).double_depth and unit.kind is Kind.PH and not unit.solid:
        refusal = None if leader.orders_depth else Text("spqr-depth-needs-commander")
        refusal = barred or refusal or why_not_move(state, unit)
        found = [] if refusal else doublings(state, unit)
        refusal = refusal or (None if found else Text("spqr-none-to-double"))
        label, tip = Text("spqr-double-up"), Text("spqr-condition-deep")
        yield Menu("double", label, lambda: found, unit.id, refusal=refusal, tip=tip)
