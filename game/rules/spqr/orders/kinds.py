"""The orders that a leader can give, and what each does (S5.1, S5.3)."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from random import Random

from game.board import Arc, Hex, Route
from game.engine.battle import Battle
from game.engine.decisions import Choice, Option
from game.engine.events import Event
from game.engine.frozen import frozen, replace
from game.engine.ids import PieceId
from game.engine.parts import Part
from game.engine.state import State
from game.engine.text import Note, Text
from game.rules.spqr.characters.leaders import Replaced, choose_escort, place_leader
from game.rules.spqr.combat.missile_exchange import harass, open_fire
from game.rules.spqr.combat.missiles import Fire, Shot
from game.rules.spqr.combat.rally import Recovered, rally, recovery
from game.rules.spqr.combat.shock.pairings import angle, targets
from game.rules.spqr.model.events import Stacked, deeds_with
from game.rules.spqr.model.pieces import Ids, Phase, Unit
from game.rules.spqr.movement.column import reform
from game.rules.spqr.movement.march import Rode, march, spend_move
from game.rules.spqr.movement.reserve import may_not_charge
from game.rules.spqr.movement.steps import Mover
from game.rules.spqr.movement.zones import faces, units_within
from game.rules.spqr.orders.line_command import command_line


@frozen
class OrdersSpent(Event):
    quiet = True
    rule = "S5.1"
    orders: int
    units: Ids

    def apply(self, state: State) -> Iterator[Part]:
        phase = state.record(Phase)
        yield replace(phase, orders=phase.orders + self.orders)
        if self.units:
            yield deeds_with(state, ordered=self.units)


@frozen
class MoveOn(Note):
    rule = "S8.1"
    unit: PieceId


@frozen
class Order:
    async def give(self, battle: Battle, leader: PieceId) -> None:
        raise NotImplementedError


@frozen
class MoveOrder(Order):
    """One order for each unit that moves. It shoots at a `quarry` and charges it, unasked."""

    party: Ids
    route: Route
    quarry: PieceId | None = None
    # It then forms or leaves column (S18.1).
    reforms: bool = False

    async def give(self, battle: Battle, leader: PieceId) -> None:
        battle.emit(OrdersSpent(len(self.party), ()))
        await self.carry_out(battle)

    async def carry_out(self, battle: Battle) -> None:
        unit, escort = battle.state.get(Unit, self.party[0]), Ids()
        if self.route.pose.hexes != unit.pose.hexes:
            safe = not units_within(battle.state, self.route.pose, 1, unit.side.enemy)
            escort = await choose_escort(battle, unit, Text("spqr-habit-go-along"), safe)
        await march(battle, self.party, self.route, escort, self.quarry)
        if self.reforms:
            await reform(battle, unit.id)


@frozen
class FireOrder(Order):
    shot: Shot
    then_move: bool = False

    async def give(self, battle: Battle, leader: PieceId) -> None:
        battle.emit(OrdersSpent(1, ()))
        if self.shot.fire is Fire.HARASSING:
            spend_move(battle, self.shot.firer)
            await harass(battle, self.shot)
            return
        await open_fire(battle, self.shot)
        if self.then_move:
            await offer_move(battle, self.shot.firer, MoveOn(self.shot.firer))


@frozen
class RecoverOrder(Order):
    unit: PieceId

    async def give(self, battle: Battle, leader: PieceId) -> None:
        battle.emit(OrdersSpent(1, ()))
        battle.emit(Recovered(self.unit, recovery(battle.state, battle.state.get(Unit, self.unit))))


@frozen
class RallyOrder(Order):
    unit: PieceId

    async def give(self, battle: Battle, leader: PieceId) -> None:
        battle.emit(OrdersSpent(1, ()))
        await rally(battle, leader, self.unit)


@frozen
class SwapOrder(Order):
    stack: Ids

    async def give(self, battle: Battle, leader: PieceId) -> None:
        battle.emit(OrdersSpent(1, self.stack))
        battle.emit(Stacked(*reversed(self.stack)), "S5.3")


@frozen
class RideOrder(Order):
    rider: PieceId
    route: Route
    cost: int

    async def give(self, battle: Battle, leader: PieceId) -> None:
        battle.emit(OrdersSpent(self.cost, ()))
        place_leader(battle, Rode(self.rider, self.route.pose.hex))


@frozen
class ReplaceOrder(Order):
    fallen: PieceId
    at: Hex

    async def give(self, battle: Battle, leader: PieceId) -> None:
        battle.emit(OrdersSpent(1, ()))
        battle.emit(Replaced(self.fallen, self.at))


@frozen
class LineOrder(Order):
    line: Ids
    focus: PieceId | None = None

    async def give(self, battle: Battle, leader: PieceId) -> None:
        await command_line(battle, leader, self.line, self.focus)


class _PaidMove(Choice[Order | None]):
    def __init__(self, mover: Mover, prompt: Note) -> None:
        unit, self._moves = mover.unit, move_options(mover, mover.start)
        stay: Option[Order | None] = Option("stay", None, Text("spqr-stay"), passes=True)
        charges = unit.shocks and not may_not_charge(mover.state, unit)
        attacks = attack_options(mover) if charges else ()
        super().__init__(unit.side, prompt, [stay, *self._moves, *attacks], focus=unit.id)
        self.far = partial(moves_toward, mover)

    def sample(self, random: Random) -> str:
        """An attack is only a shorter way to give one of the moves, so it is not drawn apart."""
        return random.choice(self._moves).id if self._moves else self.default


async def offer_move(battle: Battle, key: PieceId, prompt: Note) -> None:
    """A move that an order already given has paid for."""
    unit = battle.state.get(Unit, key)
    if not unit.standing:
        return
    question = _PaidMove(Mover(battle.state, (key,)), prompt)
    if isinstance(move := await battle.decide(question), MoveOrder):
        await move.carry_out(battle)


def move_option(mover: Mover, route: Route) -> Option[Order | None]:
    pose = route.last.pose
    # A phalanx is picked up by its left half, except to face about where it stands.
    target = mover.unit.hex if pose.wide and pose == mover.unit.pose.reversed() else pose.hex
    onward = None if route.last.halts else partial(move_options, mover, route)
    order = MoveOrder(mover.ids, route, None, mover.reforms)
    return Option(pose.key, order, None, target, pose.facing, onward=onward)


def move_options(mover: Mover, start: Route) -> Sequence[Option[Order | None]]:
    found = mover.destinations if start is mover.start else mover.beyond(start)
    return [move_option(mover, route) for route in found]


def moves_toward(mover: Mover, at: Hex) -> Sequence[Option[Order | None]]:
    return [move_option(mover, route) for route in mover.toward(at)]


def attack_options(mover: Mover) -> Sequence[Option[Order | None]]:
    """The best move against each enemy that it can reach and does not face already."""
    state, unit = mover.state, mover.unit
    near = units_within(state, unit.pose, mover.allowance + 1, unit.side.enemy)
    held = {at for enemy in near for at in enemy.pose.hexes}
    best: dict[PieceId, tuple[tuple[int, ...], Route]] = {}
    for route in mover.destinations:
        if held.isdisjoint(route.pose.front):
            continue
        there = replace(unit, pose=route.pose)
        for enemy in (faced := targets(state, there)):
            rank = (route.hits, angle(there, enemy) is Arc.FRONT, len(faced), route.points)
            if enemy.id not in best or rank < best[enemy.id][0]:
                best[enemy.id] = rank, route
    return [
        Option(str(key), MoveOrder(mover.ids, route, key), target=key)
        for key, (_, route) in sorted(best.items())
        if not faces(unit, state.get(Unit, key))
    ]
