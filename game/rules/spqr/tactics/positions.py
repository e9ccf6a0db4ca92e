"""How well a unit would stand in one place or another, given its duty.

All like a friend on either hand, and fear an enemy who can get round them.
"""

from __future__ import annotations

from collections.abc import Mapping
from functools import cached_property, lru_cache

from game.board import Arc, Hex, Pose, Route
from game.engine.state import State
from game.rules.spqr.model.pieces import Unit
from game.rules.spqr.model.terms import RUNAWAYS
from game.rules.spqr.movement.zones import units, units_within
from game.rules.spqr.tactics.duties import Duties, Job, rank
from game.rules.spqr.tactics.evaluation import harm, worth
from game.rules.spqr.tactics.overview import formed, is_shaken, tires
from game.rules.spqr.tactics.temper import Plan

# What a friend in line on one hand is worth.
FLANK_COVER = 0.7
# It is worth this much more to a phalanx, which a blow on the flank destroys.
SHIELD_TO_SHIELD = 3
# What it costs to have no friend within two hexes.
ALONE = 0.8
# What any move must gain, so that nobody shuffles about.
LEAST_GAIN = 0.2
# The chance that an enemy who could charge will be given the order, if he is at hand.
LIKELIHOOD = 0.7
# How many of the nearest enemies a unit watches.
THREATS_WATCHED = 4
# Troops worth more than this are the more wanted at the front.
USUAL_WORTH = 7
# What a second move in a turn costs besides its hit: the unit outruns its friends and its orders.
HASTE = 1.0

# For each job, what a hex nearer its post is worth as a share of the army's urgency, and what is
# added to the worth of any fight that it might start.
_ZEAL = {
    Job.SCREEN: (1.2, -0.6),
    Job.ATTACK: (1.5, 0.2),
    Job.OVERRUN: (1.5, 1.0),
    Job.STAND: (1.5, -1.2),
    Job.SUPPORT: (1.2, -0.5),
    Job.RESERVE: (1.2, -2.5),
    Job.GUARD: (1.0, -0.5),
    Job.TURN_IN: (1.5, 0.0),
    Job.RETIRE: (1.0, -1.0),
    Job.SEIZE: (4.0, -0.3),
    Job.RUN: (6.0, -2.0),
}

Friends = Mapping[Hex, Unit]


class Positioning:
    def __init__(self, duties: Duties, unit: Unit, abreast: int = 0) -> None:
        """`abreast` is the size of the line with which it is to move, if any."""
        self.overview = overview = duties.overview
        self.unit, self.party = unit, units(overview.view, unit.stack)
        self.plan = duties.plan
        self.ranged = overview.ranged(unit)
        self.shaken = any(map(is_shaken, self.party))
        self.in_line = abreast > 0
        self.duty = duties.of(unit, self.shaken, self.in_line)
        self.remoteness = self.duty.remoteness
        # An enemy can charge only one member of a line.
        self.wariness = LIKELIHOOD * overview.caution * max(0.4, 2 / max(2, abreast))
        drive, keenness = _ZEAL[self.duty.job]
        weight = max(1, sum(worth(overview.view, each) for each in self.party) / USUAL_WORTH)
        self.urgency = overview.urgency * weight * drive
        # Elephants go in first, or they stand in the way of the line.
        keenness += 0.5 * (unit.kind in RUNAWAYS) - (duties.plan is Plan.REST)
        self.keenness = overview.boldness + keenness * overview.caution

    def value(self, pose: Pose, friends: Friends | None = None) -> float:
        return self.footing(pose, friends) - self.urgency * self.remoteness(pose)

    def footing(self, pose: Pose, friends: Friends | None = None) -> float:
        """Its company less its danger, among `friends` or else the army as it stands."""
        friends = self.overview.friend_at if friends is None else friends
        return self.company(pose, friends) - self.danger(pose, friends)

    def gain(self, pose: Pose) -> float:
        """By going there alone. One that its line will follow does not mind stepping out ahead."""
        here, friends = self.unit.pose, self.overview.friend_at
        gain = self.value(pose) - self.present
        if self.in_line and self.remoteness(pose) + 2 <= self.remoteness(here):
            gain += max(0, self.company(here, friends) - self.company(pose, friends))
        return gain

    @cached_property
    def present(self) -> float:
        return self.present_footing - self.urgency * self.remoteness(self.unit.pose)

    @cached_property
    def present_footing(self) -> float:
        return self.footing(self.unit.pose)

    def company(self, pose: Pose, friends: Friends) -> float:
        if self.duty.job in (Job.SEIZE, Job.RUN):
            return 0
        unit, hands = self.unit, 0
        for beside in _flank_hexes(pose):
            for at in beside[: unit.gap]:
                friend = friends.get(at)
                if friend is not None and friend.id != unit.id and self.ranks_with(friend):
                    hands += friend.pose.facing == pose.facing
                    break
        near = (friends[at] for at in friends.keys() & pose.hex.within(2))
        alone = not hands and not any(f.id != unit.id and not f.routed for f in near)
        need = SHIELD_TO_SHIELD if pose.wide else 1 if formed(unit) else 0.5
        return self.overview.caution * (FLANK_COVER * hands * need - ALONE * alone)

    def ranks_with(self, friend: Unit) -> bool:
        alike = friend.cavalry == self.unit.cavalry and formed(friend) == formed(self.unit)
        return alike and not friend.routed and (rank(friend) == 3) == (rank(self.unit) == 3)

    @cached_property
    def threats(self) -> list[tuple[Unit, bool]]:
        """The nearest enemies who could attack it, each with whether he is free to move."""
        found: list[tuple[Unit, bool]] = []
        for distance, enemy in self.ranged:
            if len(found) == THREATS_WATCHED or distance > self.unit.movement + 9:
                break
            if enemy.shocks and not enemy.routed:
                free = self.overview.holding.isdisjoint(enemy.pose.hexes)
                if free or distance <= 2:
                    found.append((enemy, free))
        return found

    def danger(self, pose: Pose, friends: Friends) -> float:
        """What the enemy's best charge at it would gain him, and some of his second best."""
        if not self.threats:
            return 0
        unit, overview = self.unit, self.overview
        open_flank = not all(
            any((f := friends.get(at)) is not None and f.id != unit.id for at in beside)
            for beside in _flank_hexes(pose)
        )
        risks = [0.0, 0.0]
        for enemy, free in self.threats:
            distance = pose.distance(enemy.pose)
            if distance > (enemy.movement + 1 if free else 1):
                continue
            arc, chance = pose.arc_toward(enemy.hex), 1 - distance / (enemy.movement + 4)
            if arc is Arc.FRONT and distance > 1:
                if open_flank and not enemy.pose.wide and distance + 2 <= enemy.movement:
                    arc, chance = Arc.FLANK, chance * 0.7
                if unit.movement > enemy.pace and not formed(unit):
                    # It can give ground as he comes on.
                    chance *= 0.3
            risks.append(chance * (overview.quick_value(enemy, (unit,), arc) or 0))
        risks.sort()
        return self.wariness * (risks[-1] + risks[-2] / 2)

    def wear(self, hits: float = 0, hurried: bool = False) -> float:
        """The cost of a move that gives the party so many hits on the way."""
        tired = tires(self.unit)
        each = hits / len(self.party) + tired + hurried * (1 if tired else 0.3)
        if not each:
            return 0
        # Far from the enemy there is time to shed the hits of the ground.
        leisure = hits and self.overview.gap(self.unit.hex) > self.unit.movement + 2
        cost = sum(harm(self.overview.view, unit, each) for unit in self.party)
        return cost * (0.3 if leisure else 1) + HASTE * tired

    def can_bear(self, route: Route) -> bool:
        """Whether it would end a move in a state to fight, or at least no worse."""
        hits = -(-route.hits // len(self.party)) + tires(self.unit)
        hits += route.points > self.unit.allowance
        return not hits or all(unit.hits + hits < unit.tq - 1 for unit in self.party)


def is_overlapped(view: State, top: Unit, beside: Pose) -> bool:
    """Whether the line ends at a stack, and the enemy's foot reaches past it on that hand."""
    outward = beside.hex.minus(top.hex)
    beyond = Pose(beside.hex.plus(outward), beside.facing)
    if any(map(formed, units_within(view, beyond, 1, top.side))):
        return False
    past = units_within(view, beyond, 3, top.side.enemy)
    return any(
        enemy.standing
        and formed(enemy)
        and beyond.distance(enemy.pose) < top.pose.distance(enemy.pose)
        for enemy in past
    )


@lru_cache(maxsize=1024)
def _flank_hexes(pose: Pose) -> tuple[tuple[Hex, ...], ...]:
    """On each side, where a friend covers the flank: the two hexes in line, then those aslant."""
    left, right = pose.flank
    f = pose.facing
    return (
        (left, left.step(f + 4), left.step(f - 1), left.step(f + 3)),
        (right, right.step(f + 1), right.step(f), right.step(f + 2)),
    )
