"""Where a unit belongs, and how well it would stand in one place or another.

Light troops screen at a javelin's dart, each line keeps behind the one before it, the horse makes
for the enemy's horse and then for his wings, and the shaken keep away. All like a friend on either
hand, and fear an enemy who can get round them.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import cached_property, lru_cache

from game.board import Arc, Hex, Pose, Route
from game.rules.spqr.model.pieces import Unit
from game.rules.spqr.model.terms import Kind, Role
from game.rules.spqr.movement.zones import units
from game.rules.spqr.tactics.evaluation import harm, worth
from game.rules.spqr.tactics.overview import Overview, formed

# What a friend in line on one hand is worth.
FLANK_COVER = 0.4
# What it costs to have no friend within two hexes.
ALONE = 0.8
# What any move must gain, so that nobody shuffles about.
LEAST_GAIN = 0.2
# The chance that an enemy who could charge will be given the order, if he is at hand.
LIKELIHOOD = 0.55
# How many of the nearest enemies a unit watches.
THREATS_WATCHED = 4
# What a fight must be worth before the reserve is spent on it.
RESERVE = 2.5
# The distances from the enemy at which troops wait: ready, out of harm's way, and behind a line.
READY = 2
SHELTERED = 5
INTERVAL = 2
# Troops worth more than this are the more wanted at the front.
USUAL_WORTH = 7
# A friend this near is of the same part of the field.
SECTOR = 6

Friends = Mapping[Hex, Unit]

_ASKEW = {Arc.FRONT: 0, Arc.FLANK: 2, Arc.REAR: 3}


def line_number(unit: Unit) -> int:
    """Its place from the front: the screen and elephants, the first line, the second, the third."""
    if not formed(unit):
        return 0
    return 3 if unit.role is Role.TRIARII else 2 if unit.role is Role.PRINCIPES else 1


def is_shaken(unit: Unit) -> bool:
    """One more clash would be likely to rout it."""
    return unit.hits > 0 and unit.hits >= unit.tq - 2


def tires(unit: Unit) -> bool:
    """Whether another move this turn would cost it a hit."""
    return unit.moved and unit.kind is not Kind.SK


def _horse_near(troops: Iterable[Unit], at: Hex) -> int:
    return sum(u.tq - u.hits for u in troops if u.cavalry and u.hex.distance(at) <= SECTOR)


class Positioning:
    def __init__(self, overview: Overview, unit: Unit, abreast: int = 0) -> None:
        """`abreast` is the size of the line with which it is to move, if any."""
        self.overview, self.unit, self.party = overview, unit, units(overview.view, unit.stack)
        self.in_line = abreast > 0
        # An enemy can charge only one member of a line.
        self.wariness = LIKELIHOOD * overview.caution * max(0.4, 2 / max(2, abreast))
        weight = max(1, sum(worth(overview.view, each) for each in self.party) / USUAL_WORTH)
        # A long line of battle is slow to bring up, and can be brought up only as a whole.
        drive = 2.4 if abreast > 3 and formed(unit) else 1.5 if abreast else 1
        self.urgency = overview.urgency * weight * (drive if unit.shocks or abreast else 0.5)
        here = unit.hex
        ranged = [(here.distance(enemy.hex), enemy) for enemy in overview.enemies]
        # The enemies with their distances, the nearest first.
        self.ranged = sorted(ranged, key=lambda each: each[0])
        self.shaken = any(map(is_shaken, self.party))
        quarry = min(self.ranged, key=self._weighted_distance, default=(0, unit))[1]
        # It makes for `goal`, stops `standoff` short of it, and faces `quarry`.
        self.goal = self.quarry = min(quarry.pose.hexes, key=here.distance)
        self.in_reserve = False
        self.standoff = self._standoff()
        if unit.cavalry and unit.shocks and not self.shaken:
            self._take_a_wing(quarry)

    def _take_a_wing(self, quarry: Unit) -> None:
        """Horse goes round the enemy's foot, and guards its own against stronger horse."""
        overview, here = self.overview, self.unit.hex
        ours = _horse_near(overview.friends, here)
        guarding = (
            quarry.cavalry and _horse_near(overview.standing_enemies, quarry.hex) > 1.5 * ours
        )
        if not (formed(quarry) or (guarding and overview.caution > 0.5)):
            return
        wings = overview.wings(overview.side if guarding else quarry.side)
        if wing := min(wings, key=lambda each: here.distance(each.post), default=None):
            self.goal, self.standoff = wing.post, 0
            self.quarry = self.quarry if guarding else wing.end.hex

    def _weighted_distance(self, ranged: tuple[int, Unit]) -> int:
        """The distance to an enemy, and more if he is not what this arm is for."""
        distance, enemy = ranged
        if enemy.routed:
            return distance + 30
        if self.shaken:
            return distance
        if self.unit.cavalry:
            return distance + (12 if enemy.kind is Kind.EL else 0 if enemy.cavalry else 4)
        return distance + (3 if distance > 3 and enemy.cavalry else 0)

    def _standoff(self) -> int:
        unit, overview = self.unit, self.overview
        spent = unit.foot and not formed(unit) and unit.missile is not None and not unit.armed
        if self.shaken or spent:
            return SHELTERED
        if not formed(unit):
            return READY + (unit.archer or unit.cavalry)
        here, rank = unit.hex, line_number(unit)
        distance = here.distance(self.goal)
        before = [
            (friend.hex.distance(self.goal), friend)
            for friend in overview.friends
            if here.distance(friend.hex) <= SECTOR
            and not friend.cavalry
            and line_number(friend) < rank
            and not is_shaken(friend)
        ]
        lines = [gap for gap, friend in before if formed(friend) and gap <= distance + rank - 2]
        if lines and not overview.hard_pressed:
            self.in_reserve = overview.holds_back(unit) and distance > READY
            return min(distance, min(lines) + INTERVAL * (rank - 1))
        # The line lets its screen go first, but waits for it only as the battle opens.
        screen = [gap for gap, f in before if gap < distance and (f.screens or not f.foot)]
        waits = overview.view.turn == 1 and len(screen) > 1 and min(screen) > READY + 1
        if not waits:
            return READY
        # A crawl would waste its one move without fatigue.
        return min(screen) + 1 if distance - min(screen) > INTERVAL + 1 else distance

    def remoteness(self, pose: Pose) -> float:
        """How many hexes it would be from its place, with some more if it faces the wrong way."""
        beyond = pose.hex.distance(self.goal) - self.standoff
        if self.shaken:
            beyond = min(beyond, 0)
        return abs(beyond) + _ASKEW[pose.arc_toward(self.quarry)]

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
        unit, hands = self.unit, 0
        for beside in _flank_hexes(pose):
            for at in beside[: unit.gap]:
                friend = friends.get(at)
                if friend is not None and friend.id != unit.id and self.ranks_with(friend):
                    hands += friend.pose.facing == pose.facing
                    break
        near = (friends[at] for at in friends.keys() & pose.hex.within(2))
        alone = not hands and not any(f.id != unit.id and not f.routed for f in near)
        return self.overview.caution * (
            FLANK_COVER * hands / (1 if formed(unit) else 2) - ALONE * alone
        )

    def ranks_with(self, friend: Unit) -> bool:
        alike = friend.cavalry == self.unit.cavalry and formed(friend) == formed(self.unit)
        return (
            alike
            and not friend.routed
            and (line_number(friend) == 3) == (line_number(self.unit) == 3)
        )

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
        return sum(harm(self.overview.view, u, each) for u in self.party) * (0.3 if leisure else 1)

    def can_bear(self, route: Route) -> bool:
        """Whether it would end a move in a state to fight, or at least no worse."""
        hits = -(-route.hits // len(self.party)) + tires(self.unit)
        hits += route.points > self.unit.movement
        return not hits or all(unit.hits + hits < unit.tq - 1 for unit in self.party)

    @property
    def keenness(self) -> float:
        """What is added to the worth of any fight that it might start."""
        # Elephants go in first, or they stand in the way of the line.
        held_back = RESERVE * self.in_reserve + self.shaken - 0.5 * (self.unit.kind is Kind.EL)
        return self.overview.boldness - held_back * self.overview.caution


@lru_cache(maxsize=1024)
def _flank_hexes(pose: Pose) -> tuple[tuple[Hex, ...], ...]:
    """On each side, where a friend covers the flank: the two hexes in line, then those aslant."""
    left, right = pose.flank
    f = pose.facing
    return (
        (left, left.step(f + 4), left.step(f - 1), left.step(f + 3)),
        (right, right.step(f + 1), right.step(f), right.step(f + 2)),
    )
