"""What befalls leaders: danger and escape (S5.6), wounds (S9.6) and replacement (S14.1)."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import partial

from game.board import Hex, Pose, spread
from game.engine.battle import Battle
from game.engine.decisions import Option
from game.engine.events import Event, Mark
from game.engine.frozen import frozen, replace
from game.engine.ids import PieceId, Side
from game.engine.parts import Part
from game.engine.state import State
from game.engine.text import Note, Text
from game.rules.spqr.combat.cohesion import D10
from game.rules.spqr.combat.engagement import is_caught_up
from game.rules.spqr.model.events import LeaderPlaced, Stepped, losses_with
from game.rules.spqr.model.pieces import Ids, Leader, Unit
from game.rules.spqr.movement.hexsides import is_joined
from game.rules.spqr.movement.terrain import LEADERS_PAY_AS, is_open
from game.rules.spqr.movement.zones import (
    in_enemy_zone,
    is_cut_off,
    leaders_in,
    leaders_with,
    units_in,
    units_within,
)
from game.rules.spqr.tables import tables

ESCAPE_HEXES = 3


@frozen
class Exposed(Event):
    quiet = True
    rule = "S4.2"
    leader: PieceId

    def apply(self, state: State) -> Iterator[Part]:
        yield replace(state.get(Leader, self.leader), exposed=True)


@frozen
class Finished(Event):
    quiet = True
    leader: PieceId

    def apply(self, state: State) -> Iterator[Part]:
        yield replace(state.get(Leader, self.leader), finished=True)


@frozen
class Shaken(Finished):
    quiet = False
    rule = "S9.6"


@frozen
class Wounded(Event):
    rule = "S9.6"
    mark = Mark.HIT
    leader: PieceId
    wounds: int

    def apply(self, state: State) -> Iterator[Part]:
        leader = state.get(Leader, self.leader)
        yield replace(
            leader,
            finished=True,
            wounds=leader.wounds + self.wounds,
            initiative=leader.initiative - self.wounds,
            range=max(0, leader.range - self.wounds),
            strategy=max(0, leader.strategy - self.wounds),
            charisma=max(0, leader.charisma - self.wounds),
        )


@frozen
class Killed(Event):
    mark = Mark.DEATH
    leader: PieceId
    points: int

    def apply(self, state: State) -> Iterator[Part]:
        leader = state.get(Leader, self.leader)
        yield replace(leader, in_play=False, finished=True)
        yield losses_with(state, leader)


@frozen
class Replaced(Event):
    rule = "S14.1"
    leader: PieceId
    at: Hex

    def apply(self, state: State) -> Iterator[Part]:
        fallen, ratings = state.get(Leader, self.leader), tables(state).replacement
        yield replace(fallen, replaceable=False)
        yield Leader(
            PieceId(max(state.pieces) + 1),
            fallen.side,
            f"{fallen.name} (2)",
            Pose(self.at),
            initiative=ratings.initiative,
            range=ratings.range,
            lines=ratings.lines,
            charisma=ratings.charisma,
            commands=fallen.commands,
            minor=True,
            replaceable=False,
            finished=True,
        )


@frozen
class Evaded(LeaderPlaced):
    rule = "S5.6"


@frozen
class Sheltered(LeaderPlaced):
    rule = "S5.6"


@frozen
class Evade(Note):
    rule = "S5.6"
    leader: PieceId
    enemy: PieceId


@frozen
class GoAlong(Note):
    rule = "S5.3"
    leader: PieceId
    unit: PieceId
    # The unit is in good order, and will not end beside an enemy.
    safe: bool = False


@frozen
class Peril(Note):
    rule = "S9.6"
    leader: PieceId


@frozen
class Casualty(Peril):
    pass


def commander(state: State, side: Side) -> Leader | None:
    """The overall commander, while he lives."""
    return next((leader for leader in state.all(Leader, side) if leader.overall), None)


def awaiting_replacement(state: State, side: Side) -> list[Leader]:
    fallen = (
        p for p in state.pieces.values() if not (p.in_play or p.absence) and isinstance(p, Leader)
    )
    return [each for each in fallen if each.side is side and each.replaceable and not each.overall]


def note_exposure(battle: Battle, leaders: Iterable[Leader]) -> None:
    for leader in leaders:
        if not leader.exposed and in_enemy_zone(battle.state, leader):
            battle.emit(Exposed(leader.id))


def shift(battle: Battle, party: Ids, to: Pose, escort: Ids = ()) -> None:
    """Every step of a unit comes through here, since any may bring a leader into a zone."""
    battle.emit(Stepped(party, to, escort))
    if near := leaders_in(battle.state, to.hexes + to.adjacent):
        note_exposure(battle, near)


def place_leader(battle: Battle, event: LeaderPlaced) -> None:
    battle.emit(event)
    note_exposure(battle, [battle.state.get(Leader, event.leader)])


def escort_of(state: State, unit: Unit) -> Ids:
    return tuple(leader.id for leader in leaders_with(state, unit))


async def choose_escort(battle: Battle, unit: Unit, habit: Text, safe: bool = False) -> Ids:
    """The leaders in a unit's hex who go along with it (S5.3, S12.1)."""
    going, labels = [], (Text("spqr-go-with-it"), Text("spqr-stay"))
    for leader in escort_of(battle.state, unit):
        ask = GoAlong(leader, unit.id, safe)
        if await battle.confirm(unit.side, ask, habit=habit, labels=labels):
            going.append(leader)
    return tuple(going)


def may_pass(state: State, at: Hex, side: Side) -> bool:
    """Where a leader may ride, and where his orders carry (S5.2, S5.6)."""
    return is_open(state, at, LEADERS_PAY_AS) and not is_cut_off(state, at, side)


def within_ride(state: State, leader: Leader, hexes: int) -> dict[Hex, int]:
    """Where he or his orders can get to in so many hexes."""
    joined = partial(is_joined, state) if state.board.hexsides else None
    return spread([leader.hex], lambda at: may_pass(state, at, leader.side), hexes, joined)


def is_stranded(state: State, at: Hex, side: Side) -> bool:
    """Whether a leader there would be alone with the enemy. Fugitives threaten nobody."""
    if here := units_in(state, (at,)):
        return all(unit.side is not side for unit in here)
    around: Iterable[Hex] = at.neighbours
    if state.board.hexsides:
        around = [beside for beside in around if is_joined(state, at, beside)]
    return any(enemy.standing for enemy in units_in(state, around, side.enemy))


def kill(battle: Battle, leader: Leader, rule: str) -> None:
    battle.emit(Killed(leader.id, leader.worth(tables(battle.state).rout_points)), rule)


def shelter(battle: Battle, leader: Leader) -> None:
    """Put a leader with the nearest friendly unit. With none near, he dies."""
    friends = units_within(battle.state, leader.pose, ESCAPE_HEXES, leader.side)
    if not friends:
        kill(battle, leader, "S5.6")
        return
    friend = min(friends, key=lambda unit: (unit.pose.distance(leader.pose), unit.routed))
    place_leader(battle, Sheltered(leader.id, min(friend.pose.hexes, key=leader.hex.distance)))


def rescue_stranded(battle: Battle, hexes: Iterable[Hex]) -> None:
    for leader in leaders_in(battle.state, hexes):
        if is_stranded(battle.state, leader.hex, leader.side):
            shelter(battle, leader)


async def evade(battle: Battle, before: State, mover: PieceId) -> None:
    """Leaders may ride off from an enemy who has just moved next to them."""
    enemy = battle.state.get(Unit, mover)
    near = enemy.pose.hexes + enemy.pose.adjacent
    for leader in leaders_in(battle.state, near, enemy.side.enemy):
        alone = is_stranded(battle.state, leader.hex, leader.side)
        arrived = before.pieces[mover].pose.distance(leader.pose) > 1
        held = in_enemy_zone(before, leader) or is_caught_up(before, leader)
        if not alone and (not arrived or held):
            continue
        options: list[Option[Hex | None]] = [
            Option(Pose(at).key, at, target=at) for at in _escapes(battle.state, leader, enemy)
        ]
        # The safest has a button. The rest are too many, and are picked on the map.
        options[:1] = [o._replace(label=Text("spqr-ride-to", to=o.target)) for o in options[:1]]
        stay: Option[Hex | None] = Option("stay", None, Text("spqr-stay"), passes=True)
        options = (options or [stay]) if alone else [stay, *options]
        habit = Text("spqr-habit-evade", alone=alone)
        to = await battle.choose(leader.side, Evade(leader.id, mover), options, habit=habit)
        if to is not None:
            place_leader(battle, Evaded(leader.id, to))
        elif alone:
            kill(battle, leader, "S5.6")


def _escapes(state: State, leader: Leader, enemy: Unit) -> list[Hex]:
    """Best first: with the nearest friend, or else as near to one as he can get."""

    def away(at: Hex) -> int:
        return enemy.pose.distance(Pose(at))

    reach = within_ride(state, leader, ESCAPE_HEXES)
    safe = [at for at in reach if away(at) > 1 and not is_stranded(state, at, leader.side)]
    friends = [unit.pose for unit in state.all(Unit, leader.side) if away(unit.hex) > 1]
    refuge = min(friends, key=leader.pose.distance, default=None)
    return sorted(safe, key=lambda at: (refuge.distance(Pose(at)) if refuge else 0, -away(at)))


async def risk_casualty(battle: Battle, key: PieceId) -> None:
    table = tables(battle.state).leader_casualty
    struck = D10.map(lambda die: die == table.trigger_roll).valued(lambda hit: -hit)
    if not await battle.roll(Peril(key), struck):
        return
    fate = await battle.roll(Casualty(key), D10.map(lambda die: table.effect[die]))
    leader = battle.state.get(Leader, key)
    wounds = {"wound1": 1, "wound2": 2}.get(fate, 0)
    if fate == "killed" or wounds >= leader.initiative:
        kill(battle, leader, "S9.6")
    else:
        battle.emit(Wounded(key, wounds) if wounds else Shaken(key))
