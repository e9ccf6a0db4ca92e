"""Where a leader should be: close behind the troops that will want his orders, and out of reach."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from game.board import Hex, Pose, Route
from game.rules.spqr.model.pieces import Leader, Unit
from game.rules.spqr.movement.rides import Rider, why_not_ride
from game.rules.spqr.orders.command import LINE_REACH
from game.rules.spqr.tables import tables
from game.rules.spqr.tactics.duties import Duties
from game.rules.spqr.tactics.front import Body
from game.rules.spqr.tactics.ground import way_round
from game.rules.spqr.tactics.overview import Overview
from game.rules.spqr.tactics.positions import LEAST_GAIN

# What it is worth, in rout points, to have one more unit in range.
COMMAND = 0.5
# These are counted in units in range: a long line at hand, a unit at the front, and the enemy
# beside him.
LINE_AT_HAND = 4
AT_THE_FRONT = 1.5
PERIL = 14
ON_AN_ERRAND = 4
# Troops that are another's concern count for this share, and a small body of his own for so many.
OTHERS = 0.3
FULL_COMMAND = 4
# What a hex of distance, and a leader who is there already, leave of a body's claim on a leader.
AFAR = 0.92
SECOND_LEADER = 0.4
POSTS_TRIED = 12


def need(duties: Duties, unit: Unit) -> float:
    """How much a unit will want orders."""
    overview = duties.overview
    if unit.routed:
        return 1.2
    if unit.id in duties.errands and duties.errands[unit.id].post != unit.hex:
        return ON_AN_ERRAND
    if unit.waits or unit.engaged:
        return 0.7 * unit.engaged
    if overview.gap(unit.hex) <= unit.movement + 2:
        return AT_THE_FRONT
    return 0.6 if overview.holds_back(unit) else 1


def own_body(duties: Duties, leader: Leader) -> Body | None:
    """The leaders share out the army, the ablest taking the neediest body that is near him."""
    leaders = [each for each in duties.overview.view.all(Leader, leader.side) if not each.waits]
    claims = {}
    for index, body in enumerate(duties.front.bodies):
        needs = [(unit, need(duties, unit) * (1 + unit.cavalry / 2)) for *_, unit in body.members]
        for each in leaders:
            if his := [(unit, n) for unit, n in needs if each.may_command(unit)]:
                distance = min(each.hex.distance(unit.hex) for unit, _ in his)
                wanted = (sum(n for _, n in his) * each.initiative) ** 0.5
                claims[each.id, index] = wanted * AFAR ** max(0, distance - LINE_REACH)
    while claims:
        key, taken = max(claims, key=claims.__getitem__)
        if key == leader.id:
            return duties.front.bodies[taken]
        claims = {
            (other, index): claim * (SECOND_LEADER if index == taken else 1)
            for (other, index), claim in claims.items()
            if other != key
        }
    return None


class LeaderPosts:
    """The troops that one leader may order, weighed by how much they will need him."""

    def __init__(self, duties: Duties, leader: Leader, moved: Sequence[Unit] = ()) -> None:
        self.overview = overview = duties.overview
        self.leader, self.ride = leader, tables(overview.view).movement.leader_ma
        self._peril = PERIL * (3 if leader.id in duties.wards else 1)
        body = own_body(duties, leader)
        own = {each.unit.id for each in body.members} if body else set()
        tops = {unit.id: unit for unit in (*overview.friend_at.values(), *moved)}
        troops = [unit for unit in tops.values() if leader.may_command(unit)]
        self.own = [unit for unit in troops if unit.id in own]
        share = max(1, FULL_COMMAND / max(1, len(own)))
        # However many the others are, they do not draw him away from his own.
        others = OTHERS * min(1, 2 * share * len(own) / max(1, len(troops) - len(own))) or OTHERS
        self.troops = [
            (unit, need(duties, unit) * (share if unit.id in own else others)) for unit in troops
        ]
        free = [unit for unit in self.own if unit.hex not in overview.held]
        self._lines = dict.fromkeys((unit.id for unit in free), min(LINE_AT_HAND, len(free) * 0.7))

    def value(self, at: Hex) -> float:
        """In units in range. Those just out of it count for something, to draw him on."""
        reach, total, at_hand = self.leader.range, 0.0, 0.0
        for unit, need in self.troops:
            distance = at.distance(unit.hex)
            total += need if distance < reach else need * 0.6 ** (distance - reach + 1)
            if distance <= LINE_REACH:
                at_hand = max(at_hand, self._lines.get(unit.id, 0) * min(1, need))
        gap = self.overview.gap(at)
        peril = self._peril * (1 if at in self.overview.touching else 1 / 7 if gap <= 2 else 0)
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
        return max(posts, key=self.appeal, default=None)

    def appeal(self, at: Hex) -> float:
        distance = self.leader.hex.distance(at)
        return self.value(at) - 0.05 * distance - 0.3 * max(0, distance - self.ride)


def best_ride(duties: Duties, leader: Leader, to_beat: float) -> Route | None:
    """A ride to a better post, if that is worth more than `to_beat`."""
    overview, command = duties.overview, LeaderPosts(duties, leader)
    if why_not_ride(overview.view, leader) is not None:
        return None
    if leader.id in duties.errands:
        post = duties.errands[leader.id].post
    else:
        posts = command.best_post(command.own), command.best_post(u for u, _ in command.troops)
        post = max((at for at in posts if at is not None), key=command.appeal, default=leader.hex)
        if COMMAND * (command.value(post) - command.value(leader.hex)) <= to_beat + LEAST_GAIN:
            return None
    if post == leader.hex:
        return None
    rider = Rider(overview.view, leader)
    if way := way_round(overview.view, leader, post):
        post = way[: command.ride][-1]
    return rider.route_to(Pose(post)) or rider.nearest(Pose(post), overview.is_clear)


def post_with_line(duties: Duties, leader: Leader, moved: Sequence[Unit]) -> Hex | None:
    """Where he goes as these units move up; None if he is better where he is."""
    command = LeaderPosts(duties, leader, moved)
    near = [unit for unit in moved if unit.hex.distance(leader.hex) <= command.ride]
    post = command.best_post(near)
    return post if post and command.value(post) > command.value(leader.hex) else None


def leaderless(overview: Overview, fallen: Leader) -> Unit | None:
    """Of the units that he led and that are clear of the enemy, the one most in need of him."""
    leaders = [leader.hex for leader in overview.view.all(Leader, fallen.side)]
    troops = [unit for unit in overview.friends if fallen.may_command(unit)]
    adrift = [u.hex for u in troops if all(u.hex.distance(at) > LINE_REACH + 1 for at in leaders)]
    safe = (unit for unit in troops if overview.is_clear(unit.pose))
    return max(safe, key=lambda unit: len(unit.hex.near(adrift, LINE_REACH + 1)), default=None)
