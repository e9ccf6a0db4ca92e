"""What the computer does with a line command: advance in step, charge together, or shoot."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import takewhile
from typing import NamedTuple

from game.board import Arc, Pose, Route
from game.engine.frozen import replace
from game.engine.ids import PieceId
from game.engine.state import State
from game.rules.spqr.combat.missiles import Fire, Shot, harassing_shots, shots
from game.rules.spqr.model.pieces import Unit
from game.rules.spqr.model.terms import Kind
from game.rules.spqr.movement.reactions import extensions
from game.rules.spqr.movement.readiness import why_not_fire
from game.rules.spqr.movement.reserve import may_not_charge
from game.rules.spqr.movement.steps import Mover
from game.rules.spqr.movement.zones import units
from game.rules.spqr.orders.formations import may_reform
from game.rules.spqr.orders.line_command import LineFire, Volley
from game.rules.spqr.orders.line_move import EXTENSION_POINTS, LineMove, LinePlan
from game.rules.spqr.tactics.duties import Duties, Job
from game.rules.spqr.tactics.evaluation import shot_value
from game.rules.spqr.tactics.formations import deploying, marches_in_column
from game.rules.spqr.tactics.front import median
from game.rules.spqr.tactics.leaders import post_with_line
from game.rules.spqr.tactics.moves import arrival, best_charges, candidates, openings_in_reach
from game.rules.spqr.tactics.overview import by_hex, formed, is_shaken, tires
from game.rules.spqr.tactics.positions import Friends, Positioning

# What a member will give up to stay in line with the others.
KEEPING_LINE = 1.6
# What a charge of its own must be worth for a member to leave its station.
BREAKING_RANKS = 1.0
# A line may slant by a row in this many files, and does not wait for those so many rows behind.
SLANT = 6
STRAGGLING = 2
# How much more a march is worth to foot that makes it as a line.
IN_STEP = 2
# How often a plan is plotted again without the members that would come to harm.
PLOTS_TRIED = 3

Stations = dict[PieceId, Pose]


class Formation(NamedTuple):
    value: float
    stations: Stations


class LinePlanner:
    """The members of one line that are free to move, as one body."""

    def __init__(self, duties: Duties, decision: LineMove) -> None:
        self.duties, self.decision = duties, decision
        self.overview = overview = duties.overview
        tops = [unit for unit in units(overview.view, decision.members) if not unit.beneath]
        free = [u for u in tops if overview.held.isdisjoint(u.pose.hexes) and overview.is_free(u)]
        self.members = {unit.id: Positioning(duties, unit, abreast=len(free)) for unit in free}
        self._shots = {key: self._shot(p.unit) for key, p in self.members.items()}
        self._movers: dict[PieceId, Mover] = {}
        standing = Formation(self._at_a_stand(self._column({})), {})
        weighed = [standing, *map(self._weighed, self._formations())]
        self._choices = sorted(weighed, key=lambda each: -each.value)
        # The most that the command can be worth, if every member gets to its station.
        self.promise = self._choices[0].value

    def plan(self) -> tuple[float, LinePlan]:
        """The best formation, once it is known what the ground allows."""
        best = self._plotted(self._choices[0].stations)
        for promised, stations in self._choices[1:]:
            if promised > best[0]:
                best = max(best, self._plotted(stations), key=lambda each: each[0])
        return best

    def _plotted(self, stations: Stations) -> tuple[float, LinePlan]:
        """Less the members that it would harm."""
        for _ in range(PLOTS_TRIED):
            plan = self._sending(stations)
            legs = [leg for leg in self.decision.legs(plan) if leg.party[0] in stations]
            routes = {leg.party[0]: leg.route for leg in legs if leg.route is not None}
            reached = {key: route.pose for key, route in routes.items()}
            gains = self._gains(reached, {key: route.hits for key, route in routes.items()})
            value = sum(gains.values()) + self._at_a_stand(plan.column)
            kept = {key: reached[key] for key, gain in gains.items() if gain > -KEEPING_LINE}
            kept = {key: kept[key] for key in kept if self.members[key].can_bear(routes[key])}
            if len(kept) == len(gains):
                worthwhile = gains or plan.column is False
                return value, self._extended(plan, routes) if worthwhile else LinePlan()
            stations = kept
        return 0, LinePlan()

    def _extended(self, plan: LinePlan, routes: Mapping[PieceId, Route]) -> LinePlan:
        """Stacks that go in with points to spare first extend, and so leave no gaps (S6.8)."""
        overview, sent, sidesteps = self.overview, dict(plan.sent), {}
        taken = {at for route in routes.values() for at in route.pose.hexes}
        for key, route in routes.items():
            top = self.members[key].unit
            spare = top.movement - route.points >= EXTENSION_POINTS
            if top.partner is None or not (spare and any(map(formed, overview.faced(route.pose)))):
                continue
            for step in extensions(overview.view, top):
                beside = route.pose.hex.plus(step.hex.minus(top.hex))
                if overview.is_vacant(beside) and taken.isdisjoint((beside, step.hex)):
                    sidesteps[key] = step
                    sent |= {top.partner: route.pose, key: route.pose.at(beside)}
                    taken |= {beside, step.hex}
                    break
        wider = replace(plan, sent=tuple(sent.items()), extending=tuple(sidesteps.items()))
        if not sidesteps or self.decision.objection(wider) is not None:
            return plan
        late, later = (sum(leg.lags for leg in self.decision.legs(each)) for each in (plan, wider))
        return wider if later <= late else plan

    def _sending(self, stations: Stations) -> LinePlan:
        sent = list(stations.items())
        troops = [replace(self.members[key].unit, pose=pose) for key, pose in sent]
        if troops and (post := post_with_line(self.duties, self.decision.leader, troops)):
            sent.append((self.decision.leader.id, Pose(post)))
        return LinePlan(sent=tuple(sent), column=self._column(stations))

    def _column(self, stations: Stations) -> bool | None:
        """Whether the line is to end in column; None if it stays as it is (S18.1)."""
        overview = self.overview
        able = [p.unit for p in self.members.values() if may_reform(overview.view, p.unit)]
        wanted = all(marches_in_column(overview, u, stations.get(u.id, u.pose)) for u in able)
        if wanted and not (stations and all(unit.partner is None for unit in able)):
            return None
        return wanted if any(unit.column != wanted for unit in able) else None

    def _at_a_stand(self, column: bool | None) -> float:
        """What the command is worth apart from its moves: the shots, and leaving column."""
        deployed = (deploying(self.overview, p.unit) for p in self.members.values())
        return sum(self._shots.values()) + (sum(deployed) if column is False else 0)

    def _shot(self, unit: Unit) -> float:
        """What a member could do by standing to shoot, or by harassing."""
        view = self.overview.view
        if why_not_fire(view, unit) is not None or self.overview.gap(unit.hex) > 5:
            return 0
        found = shots(view, unit) + harassing_shots(view, unit)
        return max((_worth(view, shot) for shot in found), default=0)

    def _formations(self) -> Iterator[Stations]:
        """Those who keep the army's front go abreast. The rest go each to its own best place."""
        front = self.duties.front
        abreast = [p for p in self.members.values() if self._keeps_front(p)]
        drifts = [self._drift(p) for p in abreast]
        drift = median(drifts) if drifts else 0
        paths = {p.unit.id: self._path(p, drift * (abs(drift) > 1)) for p in abreast}
        own = self._own_ways(paths)
        short = {key: self._short_of_contact(key, path) for key, path in paths.items()}
        yield self._furthest(short, self._common_row(short), own)
        meeting = [
            self._row(path[-1]) for path in paths.values() if path and self.overview.faced(path[-1])
        ]
        met = (foe for path in paths.values() if path for foe in self.overview.faced(path[-1]))
        # A line does not attack another with one end, unless the rest of it is fighting already.
        piecemeal = any(map(formed, met)) and 3 * len(meeting) < len(paths) and not front.locked
        if meeting and not piecemeal:
            row = median(meeting)
            onset = {
                key: path if self._is_worth_attacking(key, path) else self._up_to(row, short[key])
                for key, path in paths.items()
            }
            yield self._furthest(onset, row + 1, own)

    def _drift(self, member: Positioning) -> int:
        """Foot goes aside only as far as its whole line must."""
        front, unit = self.duties.front, member.unit
        if formed(unit):
            return self.duties.drift(front.body_of[unit.id]) * (member.duty.job is Job.ATTACK)
        return front.locate(Pose(member.duty.post))[1] - front.locate(Pose(unit.hex))[1]

    def _keeps_front(self, positioning: Positioning) -> bool:
        pose, facing = positioning.unit.pose, positioning.duty.facing
        return facing is not None and (pose.facing == facing or not pose.wide)

    def _row(self, pose: Pose) -> int:
        return self.duties.front.locate(pose)[0]

    def _up_to(self, row: int, path: list[Pose]) -> list[Pose]:
        return [pose for pose in path if self._row(pose) <= row]

    def _path(self, positioning: Positioning, drift: int) -> list[Pose]:
        """Where a member could halt on its way ahead, up to the enemy or to friends who bar it."""
        unit, front = positioning.unit, self.duties.front
        mover = self._mover(unit.id)
        route: Route | None = mover.start
        if unit.pose.facing != front.facing:
            route = self._step(mover, mover.start, [Pose(unit.hex, front.facing)])
        file = front.locate(unit.pose)[1] + drift
        path: list[Pose] = []
        while route is not None:
            if route.pose != unit.pose and not self._others_at(route.pose):
                path.append(route.pose)
                if self.overview.faced(route.pose):
                    break
            # All lean the same way on the same row, so that the line keeps its spacing.
            row, here = front.locate(route.pose)
            leftward = here > file or (here == file and row % 2 == 0)
            route = self._step(mover, route, route.pose.ahead[:: 1 if leftward else -1])
        return path

    def _step(self, mover: Mover, route: Route, poses: Sequence[Pose]) -> Route | None:
        """To the first of these that is open to it."""
        unit = mover.unit
        for pose in () if route.last.halts else poses:
            if all(_gives_way(friend, unit) for friend in self._others_at(pose)):
                step = mover.step_to(route, pose)
                if step is not None and route.points + step.points <= unit.allowance:
                    return route.then(step)
        return None

    def _others_at(self, pose: Pose) -> list[Unit]:
        met = map(self.overview.friend_at.get, pose.hexes)
        return [friend for friend in met if friend is not None and friend.id not in self.members]

    def _short_of_contact(self, key: PieceId, path: list[Pose]) -> list[Pose]:
        member = self.members[key]
        if member.unit.foot and tires(member.unit):
            return []
        clear = list(takewhile(self.overview.is_clear, path))
        return self._up_to(self._row(Pose(member.duty.post)), clear)

    def _common_row(self, paths: Mapping[PieceId, list[Pose]]) -> int:
        """Before the lines meet, none goes further than two in three of them can."""
        rows = sorted(self._row(path[-1]) for path in paths.values() if path)
        if not rows:
            return 0
        return rows[-1 if self.duties.plan.turns_in else len(rows) // 3]

    def _is_worth_attacking(self, key: PieceId, path: list[Pose]) -> bool:
        member, overview = self.members[key], self.overview
        able = member.unit.shocks and not may_not_charge(overview.view, member.unit)
        if not (path and able and (foes := overview.faced(path[-1]))):
            return False
        arc = foes[0].pose.arc_of(*path[-1].hexes) or Arc.FRONT
        value = overview.charge_value(member.unit, path[-1], foes[:1], arc)
        eager = member.duty.job.attacks
        return value is not None and value + member.keenness > -KEEPING_LINE * eager

    def _furthest(self, paths: Mapping[PieceId, list[Pose]], row: int, own: Stations) -> Stations:
        """Each goes along its path as far as a row, to a place that no other has taken."""
        stations = dict(own)
        going = {key: self._up_to(row, path) for key, path in paths.items() if key not in own}
        going = self._dressed(going)
        staying = (p for key, p in self.members.items() if key not in own and not going.get(key))
        taken = {at for member in staying for at in member.unit.pose.hexes}
        taken.update(at for pose in own.values() for at in pose.hexes)
        for key, path in sorted(going.items(), key=lambda each: len(each[1])):
            if free := [pose for pose in path if taken.isdisjoint(pose.hexes)]:
                stations[key] = free[-1]
                taken.update(free[-1].hexes)
        return stations

    def _dressed(self, paths: dict[PieceId, list[Pose]]) -> dict[PieceId, list[Pose]]:
        """No foot goes so far ahead of its neighbours as to break the line, stragglers apart."""
        front = self.duties.front
        foot = [key for key in paths if formed(self.members[key].unit)]
        if not foot:
            return paths
        reach = [
            (self._row(path[-1]) if (path := paths.get(unit.id)) else row, file)
            for row, file, unit in front.body_of[foot[0]].members
            if unit.id not in self.members or unit.id in paths
        ]
        last = median(row for row, _ in reach) - STRAGGLING

        def limit(key: PieceId) -> int:
            own = front.locate(self.members[key].unit.pose)[1]
            return min(row - (-abs(file - own) // SLANT) for row, file in reach if row >= last)

        limits = {key: limit(key) for key in foot}
        return paths | {
            key: self._up_to(row, paths[key]) for key, row in self._levelled(limits, paths).items()
        }

    def _levelled(
        self, limits: dict[PieceId, int], paths: Mapping[PieceId, list[Pose]]
    ) -> dict[PieceId, int]:
        """Phalanxes that stand level stay level, since even a slant would bare their flanks."""
        rows: dict[int, list[PieceId]] = {}
        for key in limits:
            if (pose := self.members[key].unit.pose).wide:
                rows.setdefault(self._row(pose), []).append(key)
        for row, abreast in rows.items():
            reach = (
                max(map(self._row, self._up_to(limits[k], paths[k])), default=row) for k in abreast
            )
            limits = limits | dict.fromkeys(abreast, min(reach))
        return limits

    def _own_ways(self, abreast: Mapping[PieceId, list[Pose]]) -> Stations:
        """A member leaves the rest only for a flank, or a fugitive, that nobody else has taken."""
        found = []
        for key, member in self.members.items():
            if key not in abreast:
                found += [
                    (each, key) for each in candidates(member) if each.value > self._shots[key]
                ]
            elif not member.unit.pose.wide:
                ways = [
                    way
                    for way in openings_in_reach(member)
                    if way.arc is not Arc.FRONT or not formed(member.unit)
                ]
                charges = best_charges(member, ways)
                found += [(each, key) for each in charges if each.value > BREAKING_RANKS]
        stations: Stations = {}
        taken: set[object] = set()
        for candidate, key in sorted(found, key=lambda each: -each[0].value):
            claims = {
                *candidate.pose.hexes,
                *(f.id for f in self.overview.faced(candidate.pose)[:1]),
            }
            if key in stations or not taken.isdisjoint(claims):
                continue
            # One that is walled in by its own line must wait for the others to move.
            if self._mover(key).route_to(candidate.pose) is not None:
                stations[key] = candidate.pose
                taken |= claims
        return stations

    def _mover(self, key: PieceId) -> Mover:
        if key not in self._movers:
            self._movers[key] = Mover(self.overview.view, self.members[key].unit.stack)
        return self._movers[key]

    def _weighed(self, stations: Stations) -> Formation:
        gains = self._gains(stations, {})
        kept = {key: stations[key] for key, gain in gains.items() if gain > -KEEPING_LINE}
        value = sum(gains[key] for key in kept) + self._at_a_stand(self._column(kept))
        return Formation(value, kept)

    def _gains(self, stations: Stations, hits: Mapping[PieceId, int]) -> dict[PieceId, float]:
        friends = {at: f for at, f in self.overview.friend_at.items() if f.id not in stations}
        friends |= by_hex([replace(self.members[k].unit, pose=p) for k, p in stations.items()])
        fronts = [{f.id for f in self.overview.faced(pose)} for pose in stations.values()]
        gains = {}
        for key, pose in stations.items():
            positioning = self.members[key]
            gain = self._attack(positioning, pose, friends, fronts)
            marching = formed(positioning.unit) and positioning.duty.facing is not None
            if marching and not any(map(formed, self.overview.faced(pose))):
                # Its safety is the line's, and it brushes a screen aside.
                before, after = map(positioning.remoteness, (positioning.unit.pose, pose))
                gain = (gain or 0) + IN_STEP * positioning.urgency * (before - after)
            elif gain is None:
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
            value = overview.charge_value(unit, pose, (foe,), arc)
            if value is not None and not overview.slips_away(foe, unit):
                fights.append(value)
                load += 1 / sum(foe.id in front for front in fronts)
        if not fights:
            return None
        value = sum(fights) / len(fights) * min(1, load) - 0.5 * max(0, load - 1)
        return value + arrival(positioning, pose, friends)


def volley(view: State, decision: LineFire) -> Volley:
    """Each takes its best shot, if any is worth taking."""
    aimed, switched = [], []
    for firer, found in decision.open_to.items():
        best = max(found, key=lambda shot: _worth(view, shot))
        if _worth(view, best) > 0:
            aimed.append((firer, best.target))
            if best is not next(shot for shot in found if shot.target == best.target):
                switched.append(firer)
    return Volley(tuple(aimed), tuple(switched))


def _worth(view: State, shot: Shot) -> float:
    """The shaken do not dart out to harass."""
    if shot.fire is Fire.HARASSING and is_shaken(view.get(Unit, shot.firer)):
        return 0
    return max(0, shot_value(view, shot))


def _gives_way(friend: Unit, unit: Unit) -> bool:
    """S6.6: a line goes through its own legion unharmed, and through light foot at a price."""
    own = unit.same_legion(friend) and (unit.velites or friend.partner is None)
    light = friend.foot and not formed(friend)
    if unit.solid or friend.solid:
        return False
    return own or unit.kind is Kind.SK or (formed(unit) and light and not is_shaken(friend))
