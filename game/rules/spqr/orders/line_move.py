"""Planning a line's move (S5.4, S6.8): the player leads one member, and the rest keep station."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property
from random import Random
from typing import NamedTuple

from game.board import Hex, Pose, Route, turns_between
from game.engine.decisions import Composed, Menu, Option, button
from game.engine.events import after
from game.engine.frozen import frozen, replace
from game.engine.ids import PieceId
from game.engine.state import State
from game.engine.text import Note, Text
from game.rules.spqr.model.events import Stacked, Stepped, Unstacked
from game.rules.spqr.model.pieces import Ids, Leader, Unit
from game.rules.spqr.movement.column import may_form_column, why_not_reform
from game.rules.spqr.movement.paths import PathFinder
from game.rules.spqr.movement.reactions import extension_label, extensions
from game.rules.spqr.movement.readiness import why_not_move
from game.rules.spqr.movement.reserve import stands_fast
from game.rules.spqr.movement.rides import Rider
from game.rules.spqr.movement.steps import Mover
from game.rules.spqr.movement.zones import holders, units, units_in
from game.rules.spqr.orders.command import in_range
from game.rules.spqr.setup import placements

EXTENSION_POINTS = 2

Destination = tuple[PieceId, Pose]


@frozen
class LinePlan:
    # The member that the rest keep station on, and where it goes.
    guide: Destination | None = None
    # When the guide turns one vertex, the line swings round it; otherwise each turns in its place.
    wheel: bool = True
    # Members, or the leader, sent somewhere of their own or left behind.
    sent: tuple[Destination, ...] = ()
    left: Ids = ()
    # Top units that sidestep before the line moves.
    extending: tuple[Destination, ...] = ()
    # Whether the members end in column; with None each stays as it is (S18.1).
    column: bool | None = None

    # These two run for every pose on a menu, where `replace` would be slow.
    def led_by(self, guide: Destination) -> LinePlan:
        return LinePlan(guide, self.wheel, self.sent, self.left, self.extending, self.column)

    def sending(self, posting: Destination) -> LinePlan:
        sent = (*self.sent, posting)
        return LinePlan(self.guide, self.wheel, sent, self.left, self.extending, self.column)


class Leg(NamedTuple):
    """One unit's, stack's or leader's part in a plan. With no route it stays where it is."""

    party: Ids
    route: Route | None
    # It cannot reach its station, and goes as near as it can.
    lags: bool = False


@frozen
class PlanLine(Note):
    rule = "S5.4"
    leader: PieceId
    can_move: bool


def free_to_move(state: State, line: Ids) -> list[PieceId]:
    """The members that may move. A bottom unit goes only with its top (S6.7)."""
    able = [unit for unit in units(state, line) if why_not_move(state, unit) is None]
    ids = [unit.id for unit in able]
    return [unit.id for unit in able if not unit.beneath or unit.partner in ids]


class LineMove(Composed[LinePlan]):
    confirm = Text("spqr-give-command")

    def __init__(self, state: State, leader: Leader, line: Ids, focus: PieceId | None) -> None:
        self.state, self.leader, self.line = state, leader, line
        self.members = free_to_move(state, line)
        super().__init__(leader.side, PlanLine(leader.id, bool(self.members)))
        self.focus = focus if focus in self.members else next(iter(self.members), None)
        self._plotted: dict[LinePlan, list[Leg]] = {}

    @property
    def default(self) -> LinePlan:
        return LinePlan()

    def as_advice(self, draft: LinePlan) -> Text:
        moves = bool(draft.guide or draft.sent or draft.extending)
        return Text("spqr-advised-line", leader=self.leader.id, moves=moves)

    def actors(self) -> Sequence[PieceId]:
        return [*self.members, self.leader.id]

    def legs(self, plan: LinePlan) -> list[Leg]:
        """The moves in the order that they are made, each planned with the earlier ones done."""
        if plan not in self._plotted:
            self._plotted[plan] = list(self._plot(plan))
        return self._plotted[plan]

    def reforming(self, plan: LinePlan) -> Ids:
        """The members that form or leave column as they end."""
        if plan.column is None or not placements.options(self.state).column:
            return ()
        able = (u for u in units(self.state, self.members) if may_form_column(u))
        due = (u for u in able if u.column != plan.column and u.id not in plan.left)
        return tuple(unit.id for unit in due if why_not_reform(self.state, unit) is None)

    def menus(self, draft: LinePlan, piece: PieceId | None = None) -> Sequence[Menu[LinePlan]]:
        if piece is None:
            return [button(option) for option in self._for_everyone(draft)]
        if piece not in self.actors():
            return ()
        state = self.extended(draft)
        party = (piece,) if piece == self.leader.id else self._party(state, piece)
        head = party[0]
        recalled = party if head in draft.left else ()
        free = replace(
            draft,
            sent=tuple(posting for posting in draft.sent if posting[0] != head),
            left=tuple(key for key in draft.left if key not in recalled),
        )
        finder = self._finder(state, draft, _going(free, party))

        def alone() -> list[Option[LinePlan]]:
            faces = isinstance(finder, Mover)
            poses = (route.last.pose for route in finder.destinations)
            return [_to(pose, free.sending((head, pose)), faces) for pose in poses]

        def leading() -> list[Option[LinePlan]]:
            facing = finder.start.pose.facing
            poses = [route.pose for route in finder.destinations]
            poses.sort(key=lambda pose: abs(turns_between(facing, pose.facing)))
            return [_to(pose, free.led_by((head, pose)), True) for pose in poses]

        def alone_toward(at: Hex) -> list[Option[LinePlan]]:
            faces = isinstance(finder, Mover)
            return [_to(r.pose, free.sending((head, r.pose)), faces) for r in finder.toward(at)]

        def leading_toward(at: Hex) -> list[Option[LinePlan]]:
            routes = finder.toward(at, keeps_facing=True)
            return [_to(route.pose, free.led_by((head, route.pose)), True) for route in routes]

        label, rides = Text("spqr-move-alone"), isinstance(finder, Rider)
        menus = [Menu("alone", label, alone, piece, rides, far=alone_toward)]
        if isinstance(finder, Mover):
            label = Text("spqr-lead-line")
            lead = Menu("lead", label, leading, piece, True, why_not=finder.why_not)
            menus.insert(0, replace(lead, far=leading_toward))
        options = [Option("follow", free, Text("spqr-keep-station"))] if free != draft else []
        if head not in draft.left:
            left = replace(free, left=(*free.left, head))
            options.append(Option("stay", left, Text("spqr-leave-behind")))
            options += (_parting(draft, bottom) for bottom in party[1:])
        options += self._sidesteps(state, draft, head)
        return menus + [button(option, piece) for option in options]

    def grouped(self, draft: LinePlan, pieces: Sequence[PieceId]) -> LinePlan | None:
        """Only the members picked out go."""
        picked = [u for u in units(self.state, self.members) if any(k in pieces for k in u.stack)]
        if not picked:
            return None
        going = [unit.id for unit in picked]
        return replace(draft, left=tuple(key for key in self.members if key not in going))

    def objection(self, draft: LinePlan) -> Text | None:
        postings = (*draft.sent, *draft.extending, *([draft.guide] if draft.guide else ()))
        if any(key not in self.actors() for key in (*draft.left, *(key for key, _ in postings))):
            return Text("spqr-not-in-line")
        for key, pose in postings:
            if pose.wide != self.state.pieces[key].pose.wide or pose.facing not in range(6):
                return Text("spqr-not-in-line")
        state = self.state
        for key, pose in draft.extending:
            if not self._may_extend(state, key) or pose not in extensions(
                state, state.get(Unit, key)
            ):
                return Text("spqr-no-room-to-extend", unit=key)
            state = _sidestepped(state, key, pose)
        return None

    def sample(self, random: Random) -> LinePlan:
        """A random walk by one member, which spares listing everywhere that it could go."""
        if not self.members or random.random() < 0.1:
            return super().sample(random)
        plan = self._all_extending if random.random() < 0.3 else self.default
        state = self.extended(plan)
        party = self._party(state, random.choice(self.members))
        route = self._finder(state, plan, party).wander(random)
        return plan if route is None else plan.led_by((party[0], route.pose))

    def _for_everyone(self, draft: LinePlan) -> Iterator[Option[LinePlan]]:
        if self._all_extending.extending and not draft.extending:
            yield Option("extend", self._all_extending, Text("spqr-extend-line"))
        if draft.guide is not None and abs(self._swing(self.state, draft.guide)) == 1:
            label = Text("spqr-turn-in-place" if draft.wheel else "spqr-wheel")
            yield Option("wheel", replace(draft, wheel=not draft.wheel), label)
        for name, column in (("deploy", False), ("column", True)):
            if draft.column is not column and self.reforming(plan := replace(draft, column=column)):
                yield Option(name, plan, Text("spqr-line-reform", column=column))
        if draft != self.default:
            yield Option("reset", self.default, Text("spqr-start-again"))

    def _sidesteps(self, state: State, draft: LinePlan, top: PieceId) -> list[Option[LinePlan]]:
        if not self._may_extend(state, top):
            return []
        unit = state.get(Unit, top)
        return [
            Option(
                f"extend-{pose.key}",
                replace(draft, extending=(*draft.extending, (top, pose))),
                extension_label(unit, pose),
            )
            for pose in extensions(state, unit)
        ]

    def _may_extend(self, state: State, top: PieceId) -> bool:
        stacked = top in self.members and len(self._party(state, top)) == 2
        return stacked and not stands_fast(state, state.get(Unit, top))

    @cached_property
    def _all_extending(self) -> LinePlan:
        state, sidesteps = self.state, []
        for key in self.members:
            if self._may_extend(state, key) and (room := extensions(state, state.get(Unit, key))):
                sidesteps.append((key, room[0]))
                state = _sidestepped(state, key, room[0])
        return LinePlan(extending=tuple(sidesteps))

    def extended(self, plan: LinePlan) -> State:
        state = self.state
        for key, pose in plan.extending:
            state = _sidestepped(state, key, pose)
        return state

    def _party(self, state: State, member: PieceId) -> Ids:
        return tuple(key for key in state.get(Unit, member).stack if key in self.members)

    def _finder(self, state: State, plan: LinePlan, party: Ids) -> PathFinder:
        if party == (self.leader.id,):
            return Rider(state, self.leader)
        parted = [key for top, _ in plan.extending for key in self.state.get(Unit, top).stack]
        penalty = EXTENSION_POINTS * (party[0] in parted)
        return Mover(state, party, penalty, reforms=party[0] in self.reforming(plan))

    @staticmethod
    def _swing(state: State, guide: Destination) -> int:
        return turns_between(state.pieces[guide[0]].pose.facing, guide[1].facing)

    def _station(self, state: State, plan: LinePlan, key: PieceId) -> Pose | None:
        """Where the plan wants a piece; None if it stays."""
        if key in plan.left or plan.guide is None or key in dict(plan.sent):
            return dict(plan.sent).get(key)
        pose, (guide, goal) = state.pieces[key].pose, plan.guide
        origin, swing = state.pieces[guide].pose, self._swing(state, plan.guide)
        if key == guide:
            return goal
        if plan.wheel and abs(swing) == 1:
            station = pose.turned(swing).at(goal.hex.plus(pose.hex.minus(origin.hex).turned(swing)))
        else:
            turned = origin.reversed() if swing == 3 else origin
            pose = pose.reversed() if swing == 3 else pose.turned(swing)
            station = pose.at(goal.hex.plus(pose.hex.minus(turned.hex)))
        return Pose(station.hex) if key == self.leader.id else station

    def _plot(self, plan: LinePlan) -> Iterator[Leg]:
        start = state = self.extended(plan)
        tops = (unit for unit in units(start, self.members) if not unit.beneath)
        stations = ((unit, self._station(start, plan, unit.id)) for unit in tops)
        waiting = {unit.id: to for unit, to in stations if to is not None and to != unit.pose}
        while waiting:
            key = _next_to_go(state, waiting)
            goal, party = waiting.pop(key), _going(plan, self._party(start, key))
            finder = self._finder(state, plan, party)
            route = finder.route_to(goal) or finder.nearest(goal)
            yield Leg(party, route, route is None or route.pose != goal)
            if route is not None:
                state = after_move(state, party, route.pose)
        if (station := self._station(start, plan, self.leader.id)) is not None:
            yield self.leader_leg(state, station, chosen=self.leader.id in dict(plan.sent))

    def leader_leg(self, state: State, station: Pose, chosen: bool) -> Leg:
        """He must end in range of a member. Unless sent there, he keeps out of enemy zones."""
        leader = state.get(Leader, self.leader.id)
        members = [unit for unit in units(state, self.line) if unit.in_play]
        members.sort(key=lambda unit: unit.pose.distance(station))

        def fits(pose: Pose) -> bool:
            there = replace(leader, pose=pose)
            safe = chosen or not holders(state, pose, leader.side)
            return safe and any(in_range(state, there, unit.pose) for unit in members)

        if station == leader.pose:
            return Leg((leader.id,), None)
        rider = Rider(state, leader)
        route = rider.route_to(station)
        if route is None or not fits(station):
            route = rider.nearest(station, fits)
        return Leg((leader.id,), route, chosen and (route is None or route.pose != station))


def _going(plan: LinePlan, party: Ids) -> Ids:
    """A stack's top goes alone if the plan leaves the bottom behind (S6.7)."""
    return (party[0], *(bottom for bottom in party[1:] if bottom not in plan.left))


def _parting(draft: LinePlan, bottom: PieceId) -> Option[LinePlan]:
    if bottom in draft.left:
        left = tuple(key for key in draft.left if key != bottom)
        return Option("both", replace(draft, left=left), Text("spqr-move-stack"))
    return Option("top", replace(draft, left=(*draft.left, bottom)), Text("spqr-top-only"))


def _to(pose: Pose, plan: LinePlan, faces: bool) -> Option[LinePlan]:
    return Option(pose.key, plan, None, pose.hex, pose.facing if faces else None)


def _next_to_go(state: State, waiting: dict[PieceId, Pose]) -> PieceId:
    """The foremost member whose station is free, so that none has to walk through another."""
    point = state.board.layout.point

    def lead(key: PieceId) -> float:
        here = state.pieces[key].hex
        (x, y), (dx, dy) = point(here), point(waiting[key].hex.minus(here))
        return round(x * dx + y * dy, 6)

    def blocked(key: PieceId) -> bool:
        there = units_in(state, waiting[key].hexes)
        return any(unit.id in waiting and unit.id != key for unit in there)

    return min(waiting, key=lambda key: (blocked(key), -lead(key)))


def _sidestepped(state: State, top: PieceId, pose: Pose) -> State:
    return after(state, Unstacked(top), Stepped((top,), pose))


def after_move(state: State, party: Ids, pose: Pose) -> State:
    """The state as it would be after a move, for planning the next."""
    hosts = [unit for unit in units_in(state, pose.hexes) if unit.id not in party]
    if len(party) == 1:
        state = after(state, Unstacked(party[0]))
    state = state.with_parts(replace(state.pieces[key], pose=pose) for key in party)
    return after(state, Stacked(hosts[0].id, party[0])) if hosts else state
