"""A14.1, A14.2. Blitz and Trample: a run that goes through the enemy."""

from collections.abc import Iterator, Mapping
from itertools import count, pairwise
from typing import NamedTuple

from game.board import Arc, Hex, Pose
from game.engine.battle import Battle
from game.engine.events import Event, after
from game.engine.frozen import frozen, replace
from game.engine.ids import PieceId
from game.engine.state import State, per_state
from game.rules.asoiaf.combat.attacks import (
    Blow,
    arc_of,
    can_strike,
    stops_charge,
    why_no_attacks,
)
from game.rules.asoiaf.combat.morale import land_blow
from game.rules.asoiaf.model.events import OrderSet, Stepped
from game.rules.asoiaf.model.pieces import Order, Unit, enemies_of, unit_at
from game.rules.asoiaf.model.ratings import can_run, move_m
from game.rules.asoiaf.model.terms import Manner, Verb
from game.rules.asoiaf.movement.hiding import as_shown, reveal
from game.rules.asoiaf.movement.march import advance, face
from game.rules.asoiaf.movement.search import Path
from game.rules.asoiaf.movement.terrain import cheapest_step, engaged, run_costs, turned_to
from game.rules.asoiaf.tables import tables


class Run(NamedTuple):
    """Of two ways to one hex, the better sorts first."""

    strikes: int
    metres: int
    path: Path
    facing: int
    enemies: tuple[PieceId, ...]

    def order(self, verb: Verb) -> Order:
        return Order(verb, None, self.path[-1], self.facing)

    def origin(self, start: Hex, at: Hex) -> Pose:
        """Where the runner is as it strikes a hex of its path."""
        return Pose(
            next(here for here, to in pairwise((start, *self.path)) if to == at), self.facing
        )


@frozen
class RunBegan(Event):
    unit: PieceId
    verb: Verb
    to: Hex


@frozen
class RunHalted(Event):
    unit: PieceId
    by: PieceId


class _Field:
    """What one runner's steps depend on."""

    def __init__(self, view: State, unit: Unit) -> None:
        self.view, self.unit, self.costs = view, unit, run_costs(view, unit.mounted)
        self.metres = tables(view).advanced.run_factor * move_m(view, unit)
        self.held: Mapping[Hex, Unit] = {each.hex: each for each in view.all(Unit)}
        reach = self.metres // cheapest_step(view)
        able = can_run(view, unit) and why_no_attacks(view, unit) is None
        self.prey = [e for e in enemies_of(view, unit) if able and e.hex.distance(unit.hex) < reach]
        turns = (0,) if engaged(view, unit) else (0, 1, -1, 2, -2, 3)
        self.poses = [unit.pose.turned(turn) for turn in turns]

    def step(self, run: Run, to: Hex) -> Run | None:
        cost = self.costs[run.path[-1] if run.path else self.unit.hex].get(to)
        if cost is None or run.metres + cost > self.metres:
            return None
        other = self.held.get(to)
        if other is not None and other.side is self.unit.side:
            return None
        enemies = run.enemies if other is None else (*run.enemies, other.id)
        return Run(len(enemies), run.metres + cost, (*run.path, to), run.facing, enemies)

    def may_end(self, run: Run) -> bool:
        return bool(run.enemies) and run.path[-1] not in self.held


@per_state
def blitzes(view: State, who: PieceId) -> list[Run]:
    """To each free hex in each facing, the way through the fewest enemies, but at least one."""
    field = _Field(view, view.get(Unit, who))
    found: list[Run] = []
    for pose in field.poses:
        if not any(pose.arc_toward(enemy.hex) is Arc.FRONT for enemy in field.prey):
            continue
        rank = {(pose.hex, False): Run(0, 0, (), pose.facing, ())}
        while rank:
            ahead: dict[tuple[Hex, bool], Run] = {}
            for (at, _), run in rank.items():
                for to in pose.at(at).front:
                    if (longer := field.step(run, to)) is not None:
                        key = to, bool(longer.enemies)
                        ahead[key] = min(longer, ahead.get(key, longer))
            found += filter(field.may_end, ahead.values())
            rank = ahead
    return sorted(found, key=lambda run: run[:2])


@per_state
def straight_runs(view: State, who: PieceId) -> list[Run]:
    """Those blitzes that keep to one row of hexes, nearest first in each direction."""
    unit = view.get(Unit, who)
    field = _Field(view, unit)
    return [run for direction in range(6) if field.prey for run in _along(field, direction)]


def _along(field: _Field, direction: int) -> Iterator[Run]:
    start = field.unit.pose
    pose = turned_to(start, start.hex.step(direction))
    run: Run | None = Run(0, 0, (), pose.facing, ())
    for steps in count(1):
        if run is None or pose not in field.poses:
            return
        if field.may_end(run):
            yield run
        run = field.step(run, start.hex.step(direction, steps))


def runs_through(view: State, unit: Unit, verb: Verb) -> list[Run]:
    if verb is Verb.BLITZ:
        return blitzes(view, unit.id)
    lines = straight_runs(view, unit.id) if unit.mounted else []
    return [run for run in lines if not any(view.get(Unit, e).mounted for e in run.enemies)]


def run_for(view: State, unit: Unit, order: Order) -> Run | None:
    runs = runs_through(as_shown(view, unit), unit, order.verb)
    return next((run for run in runs if run.order(order.verb) == order), None)


def running_blow(unit: Unit, enemy: PieceId, verb: Verb, later: bool = False) -> Blow:
    return Blow(unit.id, enemy, manner=Manner(verb.value), later=later)


async def run_through(battle: Battle, unit: Unit, order: Order) -> None:
    """The runner is only ever set down in a free hex, so that it always has one to stop in."""
    run = run_for(battle.state.view(unit.side), unit, order)
    assert run is not None
    rule = "A14.1" if order.verb is Verb.BLITZ else "A14.2"
    reveal(battle, unit.id)
    battle.emit(RunBegan(unit.id, order.verb, run.path[-1]), rule)
    battle.emit(OrderSet(unit.id, Order(Verb.ATTACK, run.enemies[0], melee_only=True)))
    face(battle, unit.id, run.facing)
    won: list[Hex] = []
    later = False
    for at in run.path:
        enemy = unit_at(battle.state, at)
        if enemy is None or enemy.side is unit.side:
            won.append(at)
            continue
        if not await _cover(battle, unit.id, won, rule):
            return
        won = []
        if enemy.hidden:
            reveal(battle, enemy.id)
            return
        battle.emit(OrderSet(unit.id, Order(Verb.ATTACK, enemy.id, melee_only=True)))
        blow = running_blow(unit, enemy.id, order.verb, later)
        if not await _breaks_through(battle, blow, run.origin(unit.hex, at)):
            if battle.state.get(Unit, unit.id).fighting:
                battle.emit(RunHalted(unit.id, enemy.id), rule)
            return
        later = True
        if unit_at(battle.state, at) is None:
            won.append(at)
    await _cover(battle, unit.id, won, rule)


async def _cover(battle: Battle, who: PieceId, hexes: list[Hex], rule: str) -> bool:
    """Run over some ground. Returns whether the run goes on."""
    progress = await advance(battle, who, tuple(hexes), rule, ran=True)
    return progress.arrived and not progress.found and battle.state.get(Unit, who).steady


async def _breaks_through(battle: Battle, blow: Blow, origin: Pose) -> bool:
    """One enemy in the way. If he is set for a charge he strikes first, and not again (A5.8)."""

    def staged() -> State:
        return after(battle.state, Stepped(blow.attacker, origin))

    def in_order(who: PieceId) -> bool:
        return battle.state.pieces[who].in_play and battle.state.get(Unit, who).steady

    def may_reply() -> bool:
        state = staged()
        runner, enemy = state.get(Unit, blow.attacker), state.get(Unit, blow.target)
        return runner.fighting and enemy.fighting and can_strike(state, enemy, runner)

    enemy, reply = battle.state.get(Unit, blow.target), Blow(blow.target, blow.attacker)
    frontal = arc_of(battle.state, enemy, origin.hex) is Arc.FRONT
    if braced := enemy.under(Verb.SET_FOR_CHARGE) and frontal and may_reply():
        battle.emit(OrderSet(enemy.id, Order(Verb.ATTACK, blow.attacker)))
        await land_blow(battle, replace(reply, braced=True), staged())
        if not in_order(blow.attacker):
            return False
    stopped = blow.manner is Manner.TRAMPLE and stops_charge(staged(), blow)
    hit = await land_blow(battle, blow, staged())
    if not braced and in_order(enemy.id) and may_reply():
        await land_blow(battle, replace(reply, manner=Manner.COUNTER), staged())
    return hit and not stopped and in_order(blow.attacker)
