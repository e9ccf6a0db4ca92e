"""Each unit's part in the army's plan: what it is for just now, and where that puts it."""

from __future__ import annotations

from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from game.board import Arc, Hex, Pose, turns_between
from game.common.plot.advice import wards
from game.rules.spqr.model.pieces import Unit
from game.rules.spqr.model.terms import RUNAWAYS, Ammo, Kind, Role
from game.rules.spqr.tactics.errands import Errands
from game.rules.spqr.tactics.front import Approach, Body, Front, Placed, median
from game.rules.spqr.tactics.ground import is_strong, way_round
from game.rules.spqr.tactics.overview import formed, is_shaken
from game.rules.spqr.tactics.plans import best_plan, weaker_wing
from game.rules.spqr.tactics.temper import Plan

# The distances from the enemy at which troops wait: ready, and out of harm's way.
READY = 2
SHELTERED = 4
# The furthest that a scorpion's shot is worth setting up for.
BOLT_RANGE = 5
# The rows between one line and the next.
INTERVAL = 2
# The rows by which the screen and the elephants may lead the line.
LEAD = 5
FAR = 999
# The files on either hand within which a friend is in front of a unit, or an enemy opposite it.
LANE = 4
# The last turn on which the line waits for its screen.
SKIRMISHING = 1
# Troops this near one another are of the same part of the field.
SECTOR = 6
# Horse keeps to its own foot when the enemy's is this much the stronger.
OVERMATCHED = 1.5
# It forces the issue when its own is this much the stronger.
UPPER_HAND = 1.25
# A body as small as this does not wait for a line command.
HANDFUL = 3
# How much further horse would ride to fall on a unit that our foot already holds, or to keep
# clear of the enemy on the way.
ANVIL = 3
DETOUR = 8

_ASKEW = {Arc.FRONT: 0, Arc.FLANK: 2, Arc.REAR: 3}


class Job(Enum):
    # Light troops and light horse shoot from just out of reach.
    SCREEN = auto()
    # The first line goes forward and fights, as do elephants, and horse against horse.
    ATTACK = auto()
    # Horse that has the better of the horse opposite rides it down, to open the flank.
    OVERRUN = auto()
    # A line that waits for its moment, and one behind another.
    STAND = auto()
    SUPPORT = auto()
    RESERVE = auto()
    # Outmatched horse covers the flank of its foot.
    GUARD = auto()
    # Against an enemy who is not in front, or round his line.
    TURN_IN = auto()
    # A spent screen, or a unit too shaken to fight.
    RETIRE = auto()
    # For the scenario's sake: to take or hold a place, and to get away by an exit.
    SEIZE = auto()
    RUN = auto()

    @property
    def attacks(self) -> bool:
        return self in (Job.ATTACK, Job.OVERRUN)


_CLOSING = Job.ATTACK, Job.OVERRUN, Job.TURN_IN


class Duty(NamedTuple):
    job: Job
    post: Hex
    # Whom it watches, and how far short of its post is near enough.
    quarry: Hex
    slack: int = 0
    # The army's facing, if it is to keep that.
    facing: int | None = None
    # The post is only a stage on the way round something.
    detour: bool = False

    def remoteness(self, pose: Pose) -> int:
        """How many hexes a pose is from the post, with some more if it faces the wrong way."""
        beyond = max(0, pose.hex.distance(self.post) - self.slack)
        if self.job is Job.RUN:
            return beyond + (beyond and _ASKEW[pose.arc_toward(self.quarry)] // 2)
        if self.facing is None:
            return beyond + _ASKEW[pose.arc_toward(self.quarry)]
        turns = abs(turns_between(pose.facing, self.facing))
        return beyond + turns + (turns > 0)


def rank(unit: Unit) -> int:
    """Its line, counted from the front."""
    return 3 if unit.role is Role.TRIARII else 2 if unit.role is Role.PRINCIPES else 1


class Duties:
    def __init__(self, front: Front) -> None:
        self.front, self.overview = front, front.overview
        self.plan = self.overview.temper.plan or best_plan(front)
        self.errands = Errands(self.overview)
        self.wards = wards(self.overview.view, self.overview.side)

    def of(self, unit: Unit, shaken: bool, together: bool) -> Duty:
        """`together` is whether the rest of its line moves with it."""
        duty = self._on_open_ground(unit, shaken, together)
        closing = duty.job in _CLOSING and duty.post.distance(duty.quarry) <= SECTOR
        goal = duty.quarry if closing else duty.post
        if not (way := way_round(self.overview.view, unit, goal)):
            return duty
        stages = way[: max(1, len(way) - READY * closing)]
        post = stages[min(len(stages), unit.movement) - 1]
        onward = way[min(len(way) - 1, way.index(post) + READY)]
        return Duty(duty.job, post, duty.quarry if post == onward else onward, detour=True)

    def _on_open_ground(self, unit: Unit, shaken: bool, together: bool) -> Duty:
        errand = self.errands.get(unit.id)
        if errand is not None and errand.runs:
            return Duty(Job.RUN, errand.post, errand.post)
        overview, us = self.overview, self.front.placed(unit)
        if errand is not None and errand.quarry is not None and not shaken:
            enemy = overview.view.pieces[errand.quarry].hex
            if unit.hex.distance(enemy) <= unit.movement:
                return Duty(Job.OVERRUN, enemy, enemy, 1)
            return Duty(Job.SEIZE, errand.post, enemy)
        if errand is not None and not shaken:
            return Duty(Job.SEIZE, errand.post, self._quarry(unit).hex)
        if not overview.standing_enemies:
            quarry = min(overview.enemies, key=lambda e: e.hex.distance(unit.hex), default=unit)
            return Duty(Job.TURN_IN, quarry.hex, quarry.hex, 1)
        quarry = self._quarry(unit)
        if shaken or unit.id in self.wards:
            return self._shelter(us, quarry)
        if unit.cavalry:
            return self._horse(us, quarry)
        if unit.kind in RUNAWAYS:
            return self._elephant(us, quarry)
        if unit.artillery:
            return self._close_with(us, quarry, Job.STAND, BOLT_RANGE, self._tether - LEAD)
        return self._foot(us, quarry, together) if formed(unit) else self._light_foot(us, quarry)

    def _quarry(self, unit: Unit) -> Unit:
        """The nearest enemy, counting as further off those that its arm is not meant for."""
        ranged = self.overview.ranged(unit)
        best, least = unit, FAR
        for distance, enemy in ranged:
            if distance >= least:
                break
            if enemy.routed:
                continue
            if unit.cavalry:
                distance += 12 if enemy.kind is Kind.EL else 0 if enemy.cavalry else 9
            elif formed(unit) and not formed(enemy):
                # A screen in front is walked through, and only a threat to the flank is faced.
                beside = distance <= READY and unit.pose.arc_toward(enemy.hex) is not Arc.FRONT
                distance += 0 if beside and enemy.shocks else 12 if enemy.cavalry else 9
            elif distance > READY and enemy.cavalry:
                distance += 4
            if distance < least:
                best, least = enemy, distance
        return best

    def _in_line(self, us: Placed, quarry: Unit, job: Job, row: int, drift: int = 0) -> Duty:
        """It never goes back to keep station."""
        front, unit = self.front, us.unit
        post = front.hex(row, us.file - unit.pose.wide + drift) if row > us.row else unit.hex
        return Duty(job, post, quarry.hex, int(row > us.row + 1), front.facing)

    def _close_with(
        self, us: Placed, quarry: Unit, job: Job, short: int = READY, limit: int = FAR
    ) -> Duty:
        """Straight on if he is before it, to `short` rows from him and no further than `limit`."""
        them = self.front.placed(quarry)
        aside = them.file - us.file
        if abs(aside) > 3 * (them.row - us.row):
            job = Job.TURN_IN if job is Job.ATTACK else job
            return Duty(job, quarry.hex, quarry.hex, short)
        drift = 0 if abs(aside) <= LANE else aside - (LANE if aside > 0 else -LANE)
        return self._in_line(us, quarry, job, min(them.row - short, limit), drift)

    def _shelter(self, us: Placed, quarry: Unit) -> Duty:
        """Out of contact it rests where it is."""
        unit, overview = us.unit, self.overview
        if overview.gap(unit.hex) > READY or self._cover(us):
            return Duty(Job.RETIRE, unit.hex, quarry.hex)
        away = unit.hex.minus(overview.ranged(unit)[0][1].hex)
        return Duty(Job.RETIRE, unit.hex.plus(away).plus(away), quarry.hex, 1)

    def _cover(self, us: Placed, lane: int = LANE) -> list[Placed]:
        """The steady foot of other lines that stands in front of a unit."""
        row, file, unit = us
        straggler = len(self.front.body_of[unit.id].members) == 1

        def precedes(other: Unit) -> bool:
            if rank(other) != rank(unit):
                return rank(other) < rank(unit)
            return other.line != unit.line and not (straggler and formed(unit))

        return [
            each
            for each in self.front.steady
            if abs(each.file - file) <= lane
            and row < each.row <= row + 2 * SECTOR
            and precedes(each.unit)
        ]

    def _elephant(self, us: Placed, quarry: Unit) -> Duty:
        """It charges whoever is in reach, and till then keeps near the line that is to follow."""
        if us.unit.pose.distance(quarry.pose) <= us.unit.movement + 1:
            return self._close_with(us, quarry, Job.ATTACK)
        return self._close_with(us, quarry, Job.STAND, limit=self._tether)

    @cached_property
    def _tether(self) -> int:
        """The furthest row for those who go before the line."""
        main = self.front.main_body
        return FAR if main is None or self.plan.turns_in else main.row + LEAD

    def _light_foot(self, us: Placed, quarry: Unit) -> Duty:
        """It skirmishes while it has missiles and room, and then leaves the field to the line."""
        unit, front = us.unit, self.front
        if (cover := self._cover(us, 2)) and not self._skirmishing:
            # Once the line has passed it, it follows, to fall on whoever breaks through.
            row = min(each.row for each in cover) - INTERVAL - 1
            return self._in_line(us, quarry, Job.RETIRE, row)
        behind = [e.row for e in front.steady if abs(e.file - us.file) <= 2 and e.row <= us.row]
        spent = unit.missile is not None and not unit.armed
        # Velites need not make way, since their legion walks through them.
        crowded = behind and not (self._skirmishing or unit.velites or self.plan.stands)
        if not (spent or crowded):
            return self._close_with(us, quarry, Job.SCREEN, READY + unit.archer, self._tether)
        if not behind and self.overview.gap(unit.hex) >= SHELTERED:
            return Duty(Job.RETIRE, unit.hex, quarry.hex)
        row = max(behind) - INTERVAL if behind else us.row - SHELTERED
        return Duty(Job.RETIRE, front.hex(row, us.file), quarry.hex, 1)

    @cached_property
    def _skirmishing(self) -> bool:
        return self.overview.view.turn <= SKIRMISHING and not (
            self.plan.turns_in or self.front.locked
        )

    @cached_property
    def _vanguard(self) -> list[Placed]:
        """The screen and the elephants, while the line waits for them to do their work."""
        return [
            each
            for each in (self.front.troops if self._skirmishing else ())
            if not (formed(each.unit) or each.unit.cavalry or is_shaken(each.unit))
            and (each.unit.ammo is not Ammo.NONE or each.unit.kind in RUNAWAYS)
            and not each.unit.artillery
        ]

    def _foot(self, us: Placed, quarry: Unit, together: bool) -> Duty:
        front, unit = self.front, us.unit
        body, them = front.body_of[unit.id], front.placed(quarry)
        distance = unit.pose.distance(quarry.pose)
        in_reserve = unit.role is Role.TRIARII and self.plan is not Plan.COMMIT
        cover = [each for each in self._cover(us) if each.row < them.row or distance > SHELTERED]
        # A long line is brought up only as a whole. Until then each dresses on its neighbours.
        free = together or len(body.members) <= HANDFUL
        limit = FAR if free else body.row_at(us.file) + INTERVAL * self.plan.turns_in
        if cover and (in_reserve or not (self.plan.turns_in and _leaves_a_gap(us, cover))):
            nearest = min(cover, key=lambda each: each.row)
            intervals = max(1, rank(unit) - rank(nearest.unit)) if in_reserve else 1
            row = min(nearest.row - INTERVAL * intervals, limit)
            return self._in_line(us, quarry, Job.RESERVE if in_reserve else Job.SUPPORT, row)
        if in_reserve and distance > unit.movement:
            return self._in_line(us, quarry, Job.RESERVE, us.row)
        if (held_at := self._held_at(us, body)) is not None:
            return self._in_line(us, quarry, Job.STAND, min(held_at, limit, them.row - READY))
        if self.plan.turns_in and self._overlaps(us, them):
            return self._in_line(us, quarry, Job.ATTACK, them.row)
        if distance > READY + 1 and not self.plan.turns_in and them.row > us.row:
            # The enemy is off to one side, which is for the whole line to mend.
            them = them._replace(file=us.file)
            drift = self.drift(body)
            return self._in_line(us, quarry, Job.ATTACK, min(them.row - READY, limit), drift)
        return self._close_with(us, quarry, Job.ATTACK, limit=limit)

    def drift(self, body: Body) -> int:
        """The files that a body must go aside to have the enemy's foot before its middle."""
        enemies = [each for each in self.front.enemies if formed(each.unit)] or self.front.enemies
        aside = min((each.file - body.file for each in enemies), key=abs)
        return aside if abs(aside) > LANE else 0

    def _held_at(self, us: Placed, body: Body) -> int | None:
        """The row at which the plan has a unit of the first line wait; None if it is to attack."""
        front, plan = self.front, self.plan
        if (row := self._strong_row(us)) is not None:
            return row
        main = front.main_body
        if plan.stands and main is not None and main.row - body.row > SHELTERED:
            # A wing that is still on its way comes up level before it halts.
            return main.row
        if plan.stands or (plan is Plan.REFUSE and front.wing(body) == weaker_wing(front)):
            return body.row_at(us.file)
        if plan is Plan.LURE and body is main:
            return body.row_at(us.file)
        small = main is not None and 1 < len(body.members) < len(main.members) / 2
        if main is not None and small and not plan.turns_in:
            # A small wing hangs back until the centre has met the enemy.
            beside = body.file < main.members[0].file or body.file > main.members[-1].file
            if beside and body.row < main.row:
                return main.row - INTERVAL
        screen = [
            e.row
            for e in self._vanguard
            if e.row > us.row
            and body.members[0].file - LANE <= e.file <= body.members[-1].file + LANE
        ]
        return median(screen) - INTERVAL if len(screen) > 1 else None

    def _strong_row(self, us: Placed) -> int | None:
        """A crest, a bank or a rampart within a march, where it can let the enemy come to it."""
        overview, front, unit = self.overview, self.front, us.unit
        if not overview.may_wait or (
            self.plan.turns_in and not is_strong(overview.view, unit.pose)
        ):
            return None
        for row in range(us.row, us.row + min(unit.movement + 1, overview.gap(unit.hex) - 1)):
            at = front.hex(row, us.file - unit.pose.wide)
            if is_strong(overview.view, Pose(at, front.facing, unit.pose.wide)):
                return row
        return None

    def _overlaps(self, us: Placed, them: Placed) -> bool:
        """Whether it can march past the end of the enemy's line, to turn in on it from there."""
        if not (them.row > us.row + 1 and LANE <= abs(them.file - us.file) <= 2 * LANE):
            return False
        return formed(them.unit) and not us.unit.pose.wide

    def _horse(self, us: Placed, quarry: Unit) -> Duty:
        """It fights the horse opposite if it can, and then goes round the enemy's foot."""
        unit, front = us.unit, self.front
        if quarry.cavalry and not self._is_spare(unit, quarry):
            skirmishes = unit.kind is Kind.LC and unit.armed and quarry.movement < unit.movement
            if skirmishes or not unit.shocks:
                return self._close_with(us, quarry, Job.SCREEN, READY + 1)
            odds = self._odds_in_horse(unit, quarry)
            if odds * OVERMATCHED < 1 and front.our_flanks and self.overview.caution > 0.5:
                flank = min(front.our_flanks, key=lambda each: unit.hex.distance(each.post))
                return Duty(Job.GUARD, flank.post, quarry.hex, READY)
            job = Job.OVERRUN if odds > UPPER_HAND else Job.ATTACK
            return self._close_with(us, quarry, job, READY + 1)
        if not unit.shocks:
            return self._close_with(us, quarry, Job.SCREEN, READY + 1)
        if (way := self._way_round(unit)) is None:
            return Duty(Job.TURN_IN, quarry.hex, quarry.hex, READY + 1)
        return Duty(Job.TURN_IN, way.post, way.unit.hex, 1)

    def _is_spare(self, unit: Unit, quarry: Unit) -> bool:
        """Whether enough others are nearer to the last of the enemy's horse on this wing."""
        overview, distance = self.overview, unit.hex.distance(quarry.hex)
        horse = (enemy for enemy in overview.standing_enemies if enemy.cavalry)
        left = sum(enemy.hex.distance(quarry.hex) <= SECTOR for enemy in horse)
        nearer = sum(u.cavalry and u.hex.distance(quarry.hex) < distance for u in overview.friends)
        return nearer >= 2 * left and bool(self.front.ways_round)

    def _odds_in_horse(self, unit: Unit, quarry: Unit) -> float:
        overview = self.overview
        ours, theirs = (
            sum(u.tq - u.hits for u in troops if u.cavalry and u.hex.distance(at) <= SECTOR)
            for troops, at in (
                (overview.friends, unit.hex),
                (overview.standing_enemies, quarry.hex),
            )
        )
        return ours / max(1, theirs)

    def _way_round(self, unit: Unit) -> Approach | None:
        overview, here = self.overview, unit.hex

        def length(way: Approach) -> int:
            return here.distance(way.post) - ANVIL * (way.unit.hex in overview.holding)

        best, least = None, FAR
        for way in sorted(self.front.ways_round, key=length):
            if length(way) >= least:
                break
            barred = not overview.touching.isdisjoint(here.way_to(way.post))
            if (cost := length(way) + DETOUR * barred) < least:
                best, least = way, cost
        return best


def _leaves_a_gap(us: Placed, cover: list[Placed]) -> bool:
    """Whether the line in front is open on either hand of a unit."""
    asides = [each.file - us.file for each in cover]
    before = any(abs(aside) <= 1 for aside in asides)
    return not before and not (any(-3 <= a < 0 for a in asides) and any(0 < a <= 3 for a in asides))
