"""Where a leader should be: close behind the troops that will want his orders, and out of reach."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence

from game.board import Hex, Pose, Route
from game.rules.spqr.model.pieces import Leader, Unit
from game.rules.spqr.movement.rides import Rider
from game.rules.spqr.orders.command import LINE_REACH
from game.rules.spqr.tables import tables
from game.rules.spqr.tactics.overview import Overview
from game.rules.spqr.tactics.positions import LEAST_GAIN

# What it is worth, in rout points, to have one more unit in range.
COMMAND = 0.22
# These are counted in units in range: a long line at hand, a unit at the front, and the enemy
# beside him.
LINE_AT_HAND = 4
AT_THE_FRONT = 1.5
PERIL = 14
POSTS_TRIED = 12


class LeaderPosts:
    """The troops that one leader may order, weighed by how much they will need him."""

    def __init__(self, overview: Overview, leader: Leader, moved: Sequence[Unit] = ()) -> None:
        self.overview, self.leader = overview, leader
        self.ride = tables(overview.view).movement.leader_ma
        self._others = [x for x in overview.view.all(Leader, leader.side) if x.id != leader.id]
        tops = {unit.id: unit for unit in (*overview.friend_at.values(), *moved)}
        troops = [unit for unit in tops.values() if leader.may_command(unit)]
        led = {unit.id for unit in moved}
        self.troops = [(u, AT_THE_FRONT if u.id in led else self._need(u)) for u in troops]
        free = [
            u for u in troops if not (u.routed or u.hex in overview.held or overview.holds_back(u))
        ]
        sizes = Counter(unit.line for unit in free)
        self._lines = {u.id: min(LINE_AT_HAND, sizes[u.line] / 2) for u in free}

    def _need(self, unit: Unit) -> float:
        if unit.routed:
            need = 1.2
        elif self.overview.gap(unit.hex) <= unit.movement + 2:
            need = AT_THE_FRONT
        else:
            need = 0.5 if self.overview.holds_back(unit) else 1
        others = (x.hex.distance(unit.hex) for x in self._others if x.may_command(unit))
        # He keeps to his own part of the field, unless he commands the whole.
        if min(others, default=99) < self.leader.hex.distance(unit.hex) - 1:
            return need * (0.6 if self.leader.overall else 0.25)
        return need

    def value(self, at: Hex) -> float:
        """In units in range. Those just out of it count for something, to draw him on."""
        reach, total, at_hand = self.leader.range, 0.0, 0.0
        for unit, need in self.troops:
            distance = at.distance(unit.hex)
            total += need if distance < reach else need * 0.6 ** (distance - reach + 1)
            if distance <= LINE_REACH:
                at_hand = max(at_hand, self._lines.get(unit.id, 0) * min(1, need))
        gap = self.overview.gap(at)
        peril = PERIL if at in self.overview.touching else PERIL / 7 if gap <= 2 else 0
        return total + at_hand - peril

    def best_post(self, troops: Iterable[Unit]) -> Hex | None:
        """Behind one of these units, or with it."""
        overview, here = self.overview, self.leader.hex
        near = sorted(troops, key=lambda unit: here.distance(unit.hex))
        posts = []
        for unit in near[:: 1 + len(near) // POSTS_TRIED]:
            behind = (*unit.pose.rear, unit.hex, unit.pose.rear[0].step(unit.pose.facing + 2))
            safe = (
                at for at in behind if at not in overview.touching and at not in overview.enemy_at
            )
            posts += [at for at in safe if at in overview.view.board][:1]
        return max(posts, key=self._appeal, default=None)

    def _appeal(self, at: Hex) -> float:
        distance = self.leader.hex.distance(at)
        return self.value(at) - 0.05 * distance - 0.3 * max(0, distance - self.ride)


def best_ride(overview: Overview, leader: Leader, to_beat: float) -> Route | None:
    """A ride to a better post, if that is worth more than `to_beat`."""
    command = LeaderPosts(overview, leader)
    post = command.best_post(unit for unit, _ in command.troops)
    if (
        post is None
        or COMMAND * (command.value(post) - command.value(leader.hex)) <= to_beat + LEAST_GAIN
    ):
        return None
    rider = Rider(overview.view, leader)
    return rider.route_to(Pose(post)) or rider.nearest(Pose(post), overview.is_clear)


def post_with_line(overview: Overview, leader: Leader, moved: Sequence[Unit]) -> Hex | None:
    """Where he goes as these units move up; None if he is better where he is."""
    command = LeaderPosts(overview, leader, moved)
    post = command.best_post(
        unit for unit in moved if unit.hex.distance(leader.hex) <= command.ride
    )
    return post if post and command.value(post) > command.value(leader.hex) else None
