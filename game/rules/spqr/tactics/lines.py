"""What the computer does with a line command: advance in step, charge together, or shoot."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import takewhile
from typing import NamedTuple

from game.board import Arc, Hex, Pose
from game.engine.frozen import replace
from game.engine.ids import PieceId
from game.engine.state import State
from game.rules.spqr.combat.missiles import Fire, harassing_shots, shots
from game.rules.spqr.model.pieces import Deeds, Unit
from game.rules.spqr.model.terms import Kind
from game.rules.spqr.movement.readiness import why_not_fire
from game.rules.spqr.movement.zones import units
from game.rules.spqr.orders.line_command import LineFire, Volley
from game.rules.spqr.orders.line_move import LineMove, LinePlan
from game.rules.spqr.tactics.evaluation import shot_value
from game.rules.spqr.tactics.leaders import post_with_line
from game.rules.spqr.tactics.moves import arrival, best_charges, march, openings_in_reach
from game.rules.spqr.tactics.overview import Overview, by_hex, formed
from game.rules.spqr.tactics.positions import READY, Friends, Positioning, is_shaken

# What a member will give up to stay in line with the others.
KEEPING_LINE = 1.5
# What a charge of its own must be worth for a member to leave its station.
BREAKING_RANKS = 0.5
# How often a plan is plotted again without the members that would come to harm.
PLOTS_TRIED = 3

Stations = dict[PieceId, Pose]


class Formation(NamedTuple):
    value: float
    stations: Stations


class LinePlanner:
    """The members of one line that are free to move, as one body."""

    def __init__(self, overview: Overview, decision: LineMove) -> None:
        self.overview, self.decision = overview, decision
        tops = (unit for unit in units(overview.view, decision.members) if not unit.beneath)
        free = [unit for unit in tops if overview.held.isdisjoint(unit.pose.hexes)]
        positionings = (Positioning(overview, unit, abreast=len(free)) for unit in free)
        self.members = {p.unit.id: p for p in positionings if not p.shaken}
        self._shots = {key: self._shot(p.unit) for key, p in self.members.items()}
        standing = Formation(sum(self._shots.values()), {})
        self.best = max([standing, *map(self._weighed, self._formations())], key=lambda d: d.value)

    def plan(self) -> tuple[float, LinePlan]:
        """The best formation that the ground allows, less the members that it would harm."""
        stations = self.best.stations
        for _ in range(PLOTS_TRIED):
            plan = self._sending(stations)
            legs = [leg for leg in self.decision.legs(plan) if leg.party[0] in stations]
            routes = {leg.party[0]: leg.route for leg in legs if leg.route is not None}
            reached = {key: route.pose for key, route in routes.items()}
            gains = self._gains(reached, {key: route.hits for key, route in routes.items()})
            value = sum(gains.values()) + sum(self._shots.values())
            kept = {key: reached[key] for key, gain in gains.items() if gain > -KEEPING_LINE}
            kept = {key: kept[key] for key in kept if self.members[key].can_bear(routes[key])}
            if len(kept) == len(gains):
                return value, plan if gains else LinePlan()
            stations = kept
        return 0, LinePlan()

    def _sending(self, stations: Stations) -> LinePlan:
        sent = list(stations.items())
        troops = [replace(self.members[key].unit, pose=pose) for key, pose in sent]
        if troops and (post := post_with_line(self.overview, self.decision.leader, troops)):
            sent.append((self.decision.leader.id, Pose(post)))
        return LinePlan(sent=tuple(sent))

    def _shot(self, unit: Unit) -> float:
        """What a member could do by standing to shoot, or by harassing."""
        view = self.overview.view
        if why_not_fire(view, unit) is not None or self.overview.gap(unit.hex) > 5:
            return 0
        if unit.id in view.record(Deeds).moved:
            return 0
        found = shots(view, unit) + harassing_shots(view, unit)
        return max((shot_value(view, shot) for shot in found), default=0)

    def _formations(self) -> Iterator[Stations]:
        members = list(self.members.values())
        if not members:
            return
        facings = [p.unit.pose.facing for p in members]
        front = max(facings, key=facings.count)
        centre, goal = _middle([p.unit.hex for p in members]), _middle([p.goal for p in members])
        pace = min(p.unit.movement for p in members)
        headings = [front]
        if not any(p.unit.pose.wide for p in members) and centre != goal:
            headings.append(centre.facing_to(goal))
        for heading in dict.fromkeys(headings):
            strides = [p.hex.minus(centre) for p in march(Pose(centre, heading), goal, pace)]
            paths = {p.unit.id: self._path(p, heading, strides) for p in members}
            short = {key: self._short_of_contact(key, path) for key, path in paths.items()}
            # The line goes no further than most of it can.
            depths = sorted(
                self._depth(key, path[-1]) if path else 0 for key, path in short.items()
            )
            depth = depths[len(depths) // 2]
            yield (advance := self._furthest(short, depth))
            if depth > 2:
                yield self._furthest(short, depth - 2)
            if paths != short:
                yield self._furthest(paths, pace)
            if heading == front and (charges := self._charges()):
                taken = {pose.hex for pose in charges.values()}
                yield {k: p for k, p in advance.items() if taken.isdisjoint(p.hexes)} | charges

    def _path(self, positioning: Positioning, heading: int, strides: Sequence[Hex]) -> list[Pose]:
        """Where a member could halt on its way, up to the enemy or to friends who bar it."""
        unit, overview = positioning.unit, self.overview
        path: list[Pose] = []
        turning = unit.pose.facing != heading
        if turning and unit.pose.wide:
            return []
        for stride in strides[: unit.movement - turning]:
            pose = Pose(unit.hex.plus(stride), heading, unit.pose.wide)
            if any(at in overview.enemy_at or at not in overview.view.board for at in pose.hexes):
                break
            met = (overview.friend_at.get(at) for at in pose.hexes)
            others = [f for f in met if f is not None and f.id not in self.members]
            if not all(_passes_freely(unit, friend) for friend in others):
                break
            if not others:
                path.append(pose)
            if not overview.held.isdisjoint(pose.hexes):
                break
        return path

    def _short_of_contact(self, key: PieceId, path: list[Pose]) -> list[Pose]:
        positioning, touching = self.members[key], self.overview.touching

        def allowed(pose: Pose) -> bool:
            near = pose.hex.distance(positioning.goal) < positioning.standoff > READY
            return not near and touching.isdisjoint(pose.hexes)

        return list(takewhile(allowed, path))

    def _depth(self, key: PieceId, pose: Pose) -> int:
        return self.members[key].unit.hex.distance(pose.hex)

    def _furthest(self, paths: Mapping[PieceId, list[Pose]], hexes: int) -> Stations:
        """Each goes up to so many hexes along its path, to a place that no other has taken."""
        stations: Stations = {}
        taken = {at for key in paths if not paths[key] for at in self.members[key].unit.pose.hexes}
        for key, path in sorted(paths.items(), key=lambda each: len(each[1])):
            free = [p for p in path if self._depth(key, p) <= hexes and taken.isdisjoint(p.hexes)]
            if free:
                stations[key] = free[-1]
                taken.update(free[-1].hexes)
        return stations

    def _charges(self) -> Stations:
        """Each member that has a good charge of its own takes it, at an enemy of its own."""
        found = []
        for key, positioning in self.members.items():
            unit = positioning.unit
            if not unit.pose.wide:
                ways = openings_in_reach(positioning)
                square = [w for w in ways if not formed(unit) or w.pose.facing == unit.pose.facing]
                found += [(candidate, key) for candidate in best_charges(positioning, square)]
        charges: Stations = {}
        taken: set[object] = set()
        for candidate, key in sorted(found, key=lambda each: -each[0].value):
            claims = {candidate.pose.hex, self.overview.faced(candidate.pose)[0].id}
            if candidate.value > BREAKING_RANKS and key not in charges and taken.isdisjoint(claims):
                charges[key] = candidate.pose
                taken |= claims
        return charges

    def _weighed(self, stations: Stations) -> Formation:
        gains = self._gains(stations, {})
        kept = {key: stations[key] for key, gain in gains.items() if gain > -KEEPING_LINE}
        return Formation(sum(gains[key] for key in kept) + sum(self._shots.values()), kept)

    def _gains(self, stations: Stations, hits: Mapping[PieceId, int]) -> dict[PieceId, float]:
        friends = {at: f for at, f in self.overview.friend_at.items() if f.id not in stations}
        friends |= by_hex([replace(self.members[k].unit, pose=p) for k, p in stations.items()])
        fronts = [{f.id for f in self.overview.faced(pose)} for pose in stations.values()]
        gains = {}
        for key, pose in stations.items():
            positioning = self.members[key]
            gain = self._attack(positioning, pose, friends, fronts)
            if gain is None:
                gain = positioning.value(pose, friends) - positioning.present
            gains[key] = gain - positioning.wear(hits.get(key, 0)) - self._shots[key]
        return gains

    def _attack(
        self, positioning: Positioning, pose: Pose, friends: Friends, fronts: list[set[PieceId]]
    ) -> float | None:
        """Its share of the fight with each enemy before it; None if it would have none."""
        overview, unit, fights, load = self.overview, positioning.unit, [], 0.0
        for foe in overview.faced(pose) if unit.shocks else ():
            arc = foe.pose.arc_of(*pose.hexes) or Arc.FRONT
            value = (
                None if overview.slips_away(foe, unit) else overview.quick_value(unit, (foe,), arc)
            )
            if value is not None:
                fights.append(value)
                load += 1 / sum(foe.id in front for front in fronts)
        if not fights:
            return None
        value = sum(fights) / len(fights) * min(1, load) - 0.5 * max(0, load - 1)
        return value + arrival(positioning, pose, friends)


def volley(view: State, decision: LineFire) -> Volley:
    """Everyone shoots, but the shaken do not dart out to harass."""
    return Volley(
        tuple(
            (shot.firer, shot.target)
            for shot in decision.shots(decision.default)
            if not (shot.fire is Fire.HARASSING and is_shaken(view.get(Unit, shot.firer)))
        )
    )


def _passes_freely(unit: Unit, friend: Unit) -> bool:
    """S6.6: skirmishers pass through friends unharmed, and Romans through their own legion."""
    own = unit.same_legion(friend) and (unit.velites or friend.partner is None)
    return own or unit.kind is Kind.SK


def _middle(hexes: Sequence[Hex]) -> Hex:
    q, r = zip(*hexes, strict=True)
    return Hex(round(sum(q) / len(q)), round(sum(r) / len(r)))
