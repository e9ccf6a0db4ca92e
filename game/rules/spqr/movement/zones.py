"""Who stands near whom, and zones of control (S2.4)."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from operator import attrgetter

from game.board import Hex, Pose
from game.board.hexes import NEIGHBOURS
from game.engine.ids import PieceId, Side
from game.engine.state import State
from game.rules.spqr.model.pieces import Ids, Leader, Unit
from game.rules.spqr.model.terms import Kind
from game.rules.spqr.movement.hexsides import zone_reaches
from game.rules.spqr.movement.terrain import group, is_open

# The enemy may react to a unit that comes this near.
ALARM_DISTANCE = 2

_by_id = attrgetter("id")


def units(state: State, ids: Iterable[PieceId]) -> list[Unit]:
    return [state.get(Unit, unit) for unit in ids]


def units_in(state: State, hexes: Iterable[Hex], side: Side | None = None) -> list[Unit]:
    """Each once, in id order."""
    stacks = state.occupants if side is None else state.presence[side]
    found: list[Unit] = []
    keys: Ids = ()
    for at in hexes:
        if at in stacks:
            keys += stacks[at]
    if keys:
        # A phalanx is met once for each half.
        for key in sorted(set(keys)) if len(keys) > 1 else keys:
            if isinstance(piece := state.pieces[key], Unit):
                found.append(piece)
    return found


def units_within(state: State, pose: Pose, distance: int, side: Side | None = None) -> list[Unit]:
    """In id order."""
    if distance == 1:
        return units_in(state, pose.hexes + pose.adjacent, side)
    stacks = state.occupants if side is None else state.presence[side]
    near = pose.hex.near(stacks, distance)
    if pose.wide:
        near += pose.hexes[1].near(stacks, distance)
    return units_in(state, near, side) if near else []


def is_undisturbed(state: State, party: Ids) -> bool:
    """Whether a party in good order has its hexes to itself, and no enemy near enough to react."""
    pieces = state.pieces
    top = pieces[party[0]]
    for key in party:
        unit = state.get(Unit, key)
        if unit.routed or not unit.in_play or unit.hits >= unit.tq or unit.pose != top.pose:
            return False
    enemies = state.presence[top.side.enemy].keys()
    for half in top.pose.hexes:
        for key in state.occupants[half]:
            if key not in party and isinstance(pieces[key], Unit):
                return False
        if not enemies.isdisjoint(half.within(ALARM_DISTANCE)):
            return False
    return True


def is_clear_of(state: State, at: Hex, side: Side) -> bool:
    """Whether no piece of a side is in a hex or beside it, as is true of most. It is quick."""
    stacks = state.presence[side]
    return at not in stacks and stacks.keys().isdisjoint(NEIGHBOURS[at])


def enemies_beside(state: State, pose: Pose, side: Side) -> list[Unit]:
    return units_in(state, pose.adjacent, side.enemy)


def leaders_in(state: State, hexes: Iterable[Hex], side: Side | None = None) -> list[Leader]:
    stacks, found = state.occupants if side is None else state.presence[side], []
    for at in hexes:
        if at in stacks:
            for key in stacks[at]:
                if isinstance(piece := state.pieces[key], Leader):
                    found.append(piece)
    return sorted(found, key=_by_id) if len(found) > 1 else found


def leaders_with(state: State, unit: Unit) -> list[Leader]:
    return leaders_in(state, unit.pose.hexes, unit.side)


def zone(unit: Unit) -> tuple[Hex, ...]:
    """The hexes that a unit controls, as far as the ground lets it."""
    if unit.routed or unit.artillery or (unit.kind is Kind.SK and not unit.armed):
        return ()
    return unit.pose.front + unit.pose.flank if unit.screens and unit.armed else unit.pose.front


def controls(state: State, unit: Unit, at: Hex) -> bool:
    if not (at in zone(unit) and is_open(state, at, group(state, unit))):
        return False
    return not state.board.hexsides or zone_reaches(state, unit.pose, at)


def holds(state: State, unit: Unit, other: Unit) -> bool:
    return any(controls(state, unit, at) for at in other.pose.hexes)


def holders_of(state: State, at: Hex, side: Side) -> list[Unit]:
    """The enemies of `side` that hold a hex in their zones. A stack counts as its top unit."""
    if state.presence[side.enemy].keys().isdisjoint(around := NEIGHBOURS[at]):
        return []
    return holding(state, at, units_in(state, around, side.enemy))


def holding(state: State, at: Hex, beside: list[Unit]) -> list[Unit]:
    """Those of the units beside a hex that hold it."""
    return [enemy for enemy in beside if not enemy.beneath and controls(state, enemy, at)]


def holders(state: State, pose: Pose, side: Side) -> Sequence[Unit]:
    if not pose.wide:
        return holders_of(state, pose.hex, side)
    left, right = pose.hexes
    return joined(holders_of(state, left, side), holders_of(state, right, side))


def joined(first: Sequence[Unit], second: Sequence[Unit]) -> Sequence[Unit]:
    """Each once, in the order given."""
    if not (first and second):
        return first or second
    return list({unit.id: unit for unit in (*first, *second)}.values())


def in_enemy_zone(state: State, piece: Unit | Leader) -> bool:
    pose, side = piece.pose, piece.side
    return bool(holders(state, pose, side) if pose.wide else holders_of(state, pose.hex, side))


def is_cut_off(state: State, at: Hex, side: Side) -> bool:
    """Whether the enemy stands in a hex, or controls it with no unit of `side` there."""
    for key in state.occupants.get(at, ()):
        if isinstance(piece := state.pieces[key], Unit):
            return piece.side is not side
    return bool(holders_of(state, at, side))


def faces(unit: Unit, other: Unit) -> bool:
    return not set(unit.pose.front).isdisjoint(other.pose.hexes)
