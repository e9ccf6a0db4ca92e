"""Where the computer would send one unit or stack, and what that is worth.

Candidates come from the map as if it were open ground. Only the best have their routes found.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from game.board import Arc, Hex, Pose, Route, turns_between
from game.engine.frozen import replace
from game.engine.state import State
from game.rules.spqr.combat.missiles import shots
from game.rules.spqr.combat.shock.pairings import Attack, pairings_of, targets
from game.rules.spqr.model.events import deeds_with
from game.rules.spqr.model.pieces import Deeds, Unit
from game.rules.spqr.model.terms import RUNAWAYS, Kind
from game.rules.spqr.movement.steps import Mover
from game.rules.spqr.movement.zones import holders, units
from game.rules.spqr.orders.line_move import after_move
from game.rules.spqr.tactics.discipline import may_charge
from game.rules.spqr.tactics.duties import SECTOR
from game.rules.spqr.tactics.evaluation import fight_value, harm, shot_value
from game.rules.spqr.tactics.overview import Opening, tires
from game.rules.spqr.tactics.positions import FLANK_COVER, LEAST_GAIN, Friends, Positioning

# How many enemies a unit thinks of charging, and how many ways into contact it keeps in mind.
FOES_TRIED = 6
CHARGES_TRIED = 4
# How many places beside a friend it thinks of taking.
PLACES_TRIED = 2
# The mean hits from an enemy's javelins as a unit comes up to him.
JAVELINS = 0.5
# The share of its exposure that horse minds in a charge, since its fellows can soon follow.
DASH = 0.6

# The usual points for a turn of no vertices, one, two and three (S6.2). Routes use the true ones.
Turning = tuple[int, int, int, int]
_USUAL_TURNS: Turning = (0, 1, 2, 3)
_ROMAN_TURNS: Turning = (0, 1, 1, 1)
_TURNS: dict[Kind, Turning] = {Kind.SK: (0, 0, 0, 0), **dict.fromkeys(RUNAWAYS, (0, 2, 4, 6))}
_ORIGIN = Hex(0, 0)


class Candidate(NamedTuple):
    """`value` is the gain over staying put."""

    value: float
    pose: Pose
    charge: bool = False


def promise(positioning: Positioning) -> float:
    """Roughly the most that any move could gain, found without weighing one."""
    unit, overview = positioning.unit, positioning.overview
    best = positioning.urgency * min(unit.movement + 2, positioning.remoteness(unit.pose))
    for enemy in _foes_in_reach(positioning):
        arcs: set[Arc] = set()
        for way in overview.openings(enemy):
            if way.arc not in arcs and _is_in_reach(unit, way) and may_charge(positioning, way):
                arcs.add(way.arc)
        for arc in Arc:
            if arc in arcs and (value := overview.quick_value(unit, (enemy,), arc)) is not None:
                best = max(best, value + positioning.keenness)
    # What it now lacks in company or suffers in danger, a move might mend.
    return best + max(0, FLANK_COVER - positioning.present_footing) / 2 - positioning.wear()


def candidates(positioning: Positioning) -> list[Candidate]:
    """The best first."""
    unit, overview = positioning.unit, positioning.overview
    if unit.pose.wide or (unit.hex in overview.held and is_pinned(positioning)):
        poses = [route.pose for route in Mover(overview.view, unit.stack).destinations]
        faced = ((pose, overview.faced(pose)) for pose in poses)
        found = best_charges(
            positioning, [overview.opening(p, foes[0]) for p, foes in faced if foes]
        )
        clear = [pose for pose in poses if not overview.faced(pose)]
        places = sorted(clear, key=positioning.remoteness)[: CHARGES_TRIED + PLACES_TRIED]
    else:
        found = best_charges(positioning, list(openings_in_reach(positioning)))
        places = list(dict.fromkeys(_places(positioning)))
    cost = positioning.wear() + LEAST_GAIN
    found += [
        Candidate(positioning.gain(pose) - cost, pose) for pose in places if pose != unit.pose
    ]
    return sorted(found, key=lambda candidate: -candidate.value)


def is_pinned(positioning: Positioning) -> bool:
    unit = positioning.unit
    held_by = holders(positioning.overview.view, unit.pose, unit.side)
    return any(enemy.shocks and enemy.pace >= unit.pace for enemy in held_by)


def openings_in_reach(positioning: Positioning) -> Iterator[Opening]:
    for enemy in _foes_in_reach(positioning):
        for opening in positioning.overview.openings(enemy):
            if _is_in_reach(positioning.unit, opening):
                yield opening


def _foes_in_reach(positioning: Positioning) -> Iterator[Unit]:
    unit = positioning.unit
    for distance, enemy in positioning.ranged[:FOES_TRIED] if unit.shocks else ():
        if distance > unit.movement + 1 + enemy.pose.wide:
            return
        shy = unit.cavalry and enemy.kind is Kind.EL
        if not (shy or positioning.overview.slips_away(enemy, unit)):
            yield enemy


def _is_in_reach(unit: Unit, opening: Opening) -> bool:
    return _points(unit, opening.pose, opening.held) <= unit.movement


def best_charges(positioning: Positioning, openings: list[Opening]) -> list[Candidate]:
    unit, overview = positioning.unit, positioning.overview
    fights = []
    for opening in openings:
        value = overview.charge_value(unit, opening.pose, opening.foes, opening.arc)
        if value is not None and may_charge(positioning, opening):
            value *= 0.4 if value > 0 and opening.foes[0].id in overview.charged else 1
            # Of like fights, the nearest and squarest.
            turns = abs(turns_between(unit.pose.facing, opening.pose.facing))
            fights.append((value - 0.05 * (unit.hex.distance(opening.pose.hex) + turns), opening))
    fights.sort(key=lambda fight: -fight[0])
    return [
        Candidate(
            value + arrival(positioning, opening.pose) - positioning.wear(),
            opening.pose,
            charge=True,
        )
        for value, opening in fights[:CHARGES_TRIED]
    ]


def arrival(positioning: Positioning, pose: Pose, friends: Friends | None = None) -> float:
    """All that a charge gains or loses but the fight itself and the wear of the way."""
    unit, overview = positioning.unit, positioning.overview
    foes = overview.faced(pose)
    throwing = harm(overview.view, foes[0], JAVELINS) if unit.armed else 0
    met = sum(foe.armed and pose.hex in foe.pose.front for foe in foes)
    met *= 1 + (unit.kind in RUNAWAYS)
    javelins = throwing - (harm(overview.view, unit, JAVELINS * met) if met else 0)
    if all(foe.routed for foe in foes):
        return positioning.value(pose, friends) - positioning.present
    exposure = positioning.present_footing - positioning.footing(pose, friends)
    return positioning.keenness + javelins - exposure * (DASH if unit.cavalry else 1)


def _places(positioning: Positioning) -> Iterator[Pose]:
    """Facing the enemy, on the way to its post, and beside a friend."""
    unit, overview, duty = positioning.unit, positioning.overview, positioning.duty

    def faced_about(at: Hex) -> Pose:
        return Pose(at, at.facing_to(duty.quarry) if duty.facing is None else duty.facing)

    yield faced_about(unit.hex)
    if positioning.ranged and positioning.ranged[0][0] <= SECTOR:
        yield Pose(unit.hex, unit.hex.facing_to(positioning.ranged[0][1].hex))
    headings = (unit.pose.facing, unit.hex.facing_to(duty.post))
    for heading in dict.fromkeys(headings) if duty.post != unit.hex else ():
        path = list(march(Pose(unit.hex, heading), duty.post, unit.movement))
        ends = sorted(path + [faced_about(pose.hex) for pose in path], key=duty.remoteness)
        if best := next((end for end in ends if _may_halt(positioning, end)), None):
            yield best
            if positioning.threats and (short := unit.hex.distance(best.hex) - 2) > 0:
                yield from (end for end in path[short - 1 : short] if _may_halt(positioning, end))
    beside = (
        Pose(at, friend.pose.facing)
        for friend in overview.friends
        if unit.hex.distance(friend.hex) <= unit.movement + 1
        and friend.id != unit.id
        and positioning.ranks_with(friend)
        for at in _beside(friend.pose, unit.gap)
    )
    free = (place for place in beside if _may_halt(positioning, place))
    yield from sorted(free, key=positioning.remoteness)[:PLACES_TRIED]


@lru_cache(maxsize=1024)
def _beside(pose: Pose, gap: int) -> tuple[Hex, Hex]:
    left, right = pose.flank
    return left.step(pose.facing + 4, gap - 1), right.step(pose.facing + 1, gap - 1)


def _may_halt(positioning: Positioning, pose: Pose) -> bool:
    unit, overview = positioning.unit, positioning.overview
    clear = pose.hex not in overview.touching and overview.is_vacant(pose.hex, unit)
    return clear and _points(unit, pose) <= unit.movement


def march(pose: Pose, goal: Hex, hexes: int) -> Iterator[Pose]:
    """Forward without turning, bearing toward the goal or else keeping straight."""
    for count in range(hexes):
        left, right = pose.hex.neighbours[pose.facing - 1], pose.hex.neighbours[pose.facing]
        one, other = (left, right) if count % 2 else (right, left)
        pose = pose.at(one if one.distance(goal) <= other.distance(goal) else other)
        yield pose


def _points(unit: Unit, to: Pose, held: bool = False) -> int:
    """The least that a move could cost on open ground. In a zone, the last step is no turn."""
    (q, r), facing, _ = unit.pose
    turning = _ROMAN_TURNS if unit.role is not None else _TURNS.get(unit.kind, _USUAL_TURNS)
    return _open_ground(to.hex.q - q, to.hex.r - r, facing, to.facing, turning, held)


@lru_cache(maxsize=4096)
def _open_ground(q: int, r: int, first: int, last: int, turning: Turning, held: bool) -> int:
    if held:
        ways_in = Pose(Hex(q, r), last).rear
        return 1 + min(_open_ground(at.q, at.r, first, last, turning, False) for at in ways_in)
    turns = ((turns_between(first, f), turns_between(f, last)) for f in _headings(Hex(q, r)))
    return _ORIGIN.distance(Hex(q, r)) + min(turning[abs(a)] + turning[abs(b)] for a, b in turns)


@lru_cache(maxsize=1024)
def _headings(to: Hex) -> list[int]:
    """The facings in which a unit could go so far with no turn."""
    paths = (march(Pose(_ORIGIN, facing), to, _ORIGIN.distance(to)) for facing in range(6))
    return [f for f, path in enumerate(paths) if to in (_ORIGIN, *(pose.hex for pose in path))]


def worth_of(positioning: Positioning, candidate: Candidate, route: Route) -> float:
    """A candidate's value once its route is known, with a charge's fight valued in full."""
    unit, view = positioning.unit, positioning.overview.view
    wear = positioning.wear(route.hits, route.points > unit.allowance)
    if candidate.charge:
        there = after_move(view, unit.stack, route.pose)
        hits = route.hits // len(positioning.party) + tires(unit)
        worn = [replace(each, hits=each.hits + hits) for each in units(there, unit.stack)]
        charging = deeds_with(there, charging=unit.stack, entered=unit.stack)
        there = there.with_parts([*worn, charging])
        return (
            _engagement(there, there.get(Unit, unit.id)) + arrival(positioning, route.pose) - wear
        )
    value = candidate.value + positioning.wear() - wear
    if route.pose != candidate.pose:
        value += positioning.gain(route.pose) - positioning.gain(candidate.pose)
    return value + passing_shot(view, unit, route.pose)


def passing_shot(view: State, unit: Unit, pose: Pose) -> float:
    if not unit.armed or unit.id in view.record(Deeds).fired or pose.hex == unit.hex:
        return 0
    found = shots(view, replace(unit, pose=pose), moving=True)
    return max((shot_value(view, shot) for shot in found), default=0)


def _engagement(view: State, unit: Unit) -> float:
    """What a unit that has just been placed adds by attacking, with any friends already there."""
    enemies, charging = targets(view, unit), view.record(Deeds).charging
    beside = (f for e in enemies for f in holders(view, e.pose, e.side) if f.id not in unit.stack)
    helpers = [
        (friend.id, enemy.id)
        for friend in dict.fromkeys(beside)
        for enemy in targets(view, friend)
        if enemy in enemies and friend.id in charging
    ]
    ours: list[Attack] = [(unit.stack[0], enemy.id) for enemy in enemies]
    # An enemy whom a friend is already charging need not be taken on as well.
    ours = [a for a in ours if all(a[1] != taken for _, taken in helpers)] or ours[:1]
    before = sum(fight_value(view, each) for each in pairings_of(view, helpers))
    return sum(fight_value(view, each) for each in pairings_of(view, helpers + ours)) - before
