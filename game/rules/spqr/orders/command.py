"""A leader's range, the lines near him, and his leave to command them (S5.2, S5.4, S5.5)."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from heapq import heappop, heappush
from math import inf

from game.board import Hex, Pose
from game.engine.dice import Modifier, Roll
from game.engine.ids import PieceId
from game.engine.state import State, per_state
from game.engine.text import Text
from game.rules.spqr.characters.leaders import commander, may_pass, within_ride
from game.rules.spqr.combat.cohesion import D10
from game.rules.spqr.combat.missiles import sees
from game.rules.spqr.model.pieces import Ids, Leader, Occasion, Phase, Unit
from game.rules.spqr.model.terms import Kind
from game.rules.spqr.movement.hexsides import barrier, is_joined
from game.rules.spqr.movement.zones import holders_of, in_enemy_zone, units, units_in, units_within

LINE_REACH = 2


@per_state
def command_area(state: State, leader: Leader) -> Collection[Hex]:
    return within_ride(state, leader, leader.range)


def in_range(state: State, leader: Leader, pose: Pose) -> bool:
    """S5.2: a way no longer than his range leads there, round the enemy and his zones."""
    here, side = leader.pose.hex, leader.side
    goal = min(pose.hexes, key=here.distance) if pose.wide else pose.hex
    if here.distance(goal) > leader.range:
        return False
    # Usually the straight way is open, which spares a search.
    for at in here.way_to(goal):
        if not (may_pass(state, at, side) and is_joined(state, here, at)):
            return any(_way_round(state, leader, half) for half in pose.hexes)
        here = at
    return True


def _way_round(state: State, leader: Leader, goal: Hex) -> bool:
    """Search back from the goal, nearest the leader first, while the range may still suffice."""
    here = leader.pose.hex
    steps_to = {goal: 0}
    frontier = [(goal.distance(here), 0, goal)]
    while frontier:
        away, steps, at = heappop(frontier)
        if away == 0:
            return True
        if may_pass(state, at, leader.side):
            for beside in at.neighbours:
                away = beside.distance(here)
                in_reach = steps + 1 + away <= leader.range and is_joined(state, beside, at)
                if in_reach and steps + 1 < steps_to.get(beside, inf):
                    steps_to[beside] = steps + 1
                    heappush(frontier, (away, steps + 1, beside))
    return False


def units_in_range(state: State, leader: Leader) -> list[Unit]:
    """Those that he may command."""
    near = units_within(state, leader.pose, leader.range, leader.side)
    return [
        unit for unit in near if leader.may_command(unit) and in_range(state, leader, unit.pose)
    ]


def why_out_of_range(state: State, leader: Leader, pose: Pose) -> Text | None:
    if in_range(state, leader, pose):
        return None
    if (distance := pose.distance(leader.pose)) > leader.range:
        return Text("spqr-out-of-command", distance=distance, range=leader.range)
    return Text("spqr-orders-cut-off", leader=leader.id)


def lines_within_reach(state: State, leader: Leader) -> list[Ids]:
    """The members of each line that he is close enough to command (S5.4)."""

    def takes_part(unit: Unit) -> bool:
        return leader.may_command(unit) and not unit.artillery

    found: list[Ids] = []
    covered: list[PieceId] = []
    near = units_within(state, leader.pose, LINE_REACH, leader.side)
    for anchor in sorted(near, key=lambda unit: unit.pose.distance(leader.pose)):
        if anchor.id in covered or anchor.routed or not takes_part(anchor):
            continue
        if any(_is_at_hand(state, leader.hex, at) for at in anchor.pose.hexes):
            chain = list(filter(takes_part, _chained(state, anchor)))
            alike = [unit.id for unit in chain if unit.pose.facing == anchor.pose.facing]
            members = (u for u in chain if u.id in alike or in_range(state, leader, u.pose))
            covered += alike
            if (line := tuple(sorted(unit.id for unit in members))) not in found:
                found.append(line)
    return found


def _is_at_hand(state: State, leader: Hex, at: Hex) -> bool:
    distance = at.distance(leader)
    if any(barrier(state, each).impassable for *_, each in state.board.crossings(leader, at)):
        return False
    return distance < 2 or (distance <= LINE_REACH and sees(state, leader, at, _is_elephant))


def _is_elephant(unit: Unit, at: Hex) -> bool:
    return unit.kind is Kind.EL


def _chained(state: State, anchor: Unit) -> Iterator[Unit]:
    chain = {anchor.id: anchor}
    queue = [anchor]
    for unit in queue:
        yield unit
        for other in units_within(state, unit.pose, anchor.gap, unit.side):
            fits = other.id not in chain and other.line == anchor.line and other.standing
            if fits and (unit.pose.distance(other.pose) < 2 or _bridged(state, unit, other)):
                chain[other.id] = other
                queue.append(other)


def _bridged(state: State, unit: Unit, other: Unit) -> bool:
    return any(
        not holders_of(state, at, unit.side)
        and all(there.side is unit.side and there.screens for there in units_in(state, (at,)))
        for at in unit.pose.adjacent
        if at in other.pose.adjacent
    )


def why_no_line_command(state: State, leader: Leader) -> Text | None:
    phase = state.record(Phase)
    if phase.orders:
        return Text("spqr-orders-or-lines")
    if leader.drawing_back:
        return Text("spqr-held-ready")
    if phase.lines >= leader.lines:
        return Text("spqr-no-lines-left")
    if in_enemy_zone(state, leader):
        return Text("spqr-leader-in-zone", leader=leader.id)
    if phase.permitted is False:
        return Text("spqr-leave-refused")
    if phase.occasion is Occasion.MOMENTUM and not (leader.overall or leader.led_line):
        return Text("spqr-no-first-line")
    return None


def permission_roll(state: State, leader: Leader, line: Ids) -> Roll[bool] | None:
    """The roll that he must pass to command a line; None if he needs no leave (S5.5)."""
    phase = state.record(Phase)
    if leader.overall or phase.permitted:
        return None
    chief = commander(state, leader.side)
    at_hand = chief is not None and in_range(state, chief, leader.pose)
    if phase.occasion is not Occasion.MOMENTUM and (
        at_hand or state.turn == 1 or leader.independent
    ):
        return None
    roll = D10
    if any(in_enemy_zone(state, member) for member in units(state, line)):
        roll = roll.modified(Modifier(Text("spqr-line-engaged"), 1, "S5.5"))
    return roll.at_most(0 if chief is None else chief.strategy)
