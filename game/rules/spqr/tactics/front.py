"""The two armies as lines: rows toward the enemy, files across the field, bodies and wings."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from game.board import Arc, Hex, Pose
from game.board.hexes import ROTATIONS
from game.engine.ids import PieceId
from game.rules.spqr.model.pieces import Unit
from game.rules.spqr.tactics.overview import Overview, formed, is_shaken

# Files are half a hex wide. Units of one line with more files than this between are two bodies.
BODY_GAP = 8
# Armies whose centres are nearer than this many hexes have no front to turn.
MINGLED = 5
# How far out from an open flank, and how far behind a line, those who go round it gather.
WING_ROOM = 3
REAR_ROOM = 2

LEFT, RIGHT = -1, 1


class Placed(NamedTuple):
    row: int
    file: int
    unit: Unit


class Body(NamedTuple):
    """Units of one line that stand together, from left to right."""

    members: list[Placed]

    @property
    def row(self) -> int:
        return median(each.row for each in self.members)

    @property
    def file(self) -> int:
        return (self.members[0].file + self.members[-1].file) // 2

    def row_at(self, file: int) -> int:
        """Where the line stands hereabouts."""
        return median(e.row for e in sorted(self.members, key=lambda e: abs(e.file - file))[:5])


class Approach(NamedTuple):
    """A place a little way off the open flank or rear of a unit of the line."""

    post: Hex
    unit: Unit


def median(values: Iterable[int]) -> int:
    ordered = sorted(values)
    return ordered[len(ordered) // 2]


def middle(hexes: Sequence[Hex]) -> Hex:
    q, r = zip(*hexes, strict=True)
    return Hex(round(sum(q) / len(q)), round(sum(r) / len(r)))


class Front:
    """Seen from one side: rows rise toward the enemy, and files toward its right."""

    def __init__(self, overview: Overview) -> None:
        self.overview = overview
        self.facing = _facing(overview)
        self._rotation = ROTATIONS[-self.facing]
        self.troops = [self.placed(unit) for unit in overview.friends]
        self.foot = [each for each in self.troops if formed(each.unit)]
        # The foot that is fit to hold a place in the line.
        self.steady = [each for each in self.foot if not is_shaken(each.unit)]

    def locate(self, pose: Pose) -> tuple[int, int]:
        """The row and file of a pose's middle."""
        (q, r), (a, b, c, d) = pose.hex, self._rotation
        q, r = a * q + b * r, c * q + d * r
        return -r, 2 * q + r + (pose.wide and (1 if pose.facing == self.facing else -1))

    def placed(self, unit: Unit) -> Placed:
        return Placed(*self.locate(unit.pose), unit)

    def hex(self, row: int, file: int) -> Hex:
        """Where the file falls between two hexes of the row, the left one."""
        return Hex((file + row) // 2, -row).turned(self.facing)

    @cached_property
    def enemies(self) -> list[Placed]:
        return [self.placed(unit) for unit in self.overview.standing_enemies]

    @cached_property
    def locked(self) -> bool:
        """Whether the lines of foot have met."""
        enemy_at = self.overview.enemy_at
        near = (each.unit for each in self.foot if not self.overview.is_clear(each.unit.pose))
        fighting = sum(
            any(formed(enemy_at[at]) for at in unit.pose.adjacent if at in enemy_at)
            for unit in near
        )
        return fighting > min(1, len(self.foot) // 6)

    @cached_property
    def bodies(self) -> list[Body]:
        found: list[Body] = []
        in_order = sorted(self.troops, key=lambda each: (each.unit.line, each.file))
        for _, line in groupby(in_order, key=lambda each: each.unit.line):
            members: list[Placed] = []
            for each in line:
                if members and each.file - members[-1].file > BODY_GAP:
                    found.append(Body(members))
                    members = []
                members.append(each)
            found.append(Body(members))
        return found

    @cached_property
    def body_of(self) -> dict[PieceId, Body]:
        return {each.unit.id: body for body in self.bodies for each in body.members}

    @cached_property
    def main_body(self) -> Body | None:
        """The widest body of foot, and of equal ones the foremost."""
        foot = (body for body in self.bodies if formed(body.members[0].unit))
        return max(foot, key=lambda body: (len(body.members), body.row), default=None)

    @cached_property
    def centre(self) -> int:
        files = [each.file for each in self.foot or self.troops]
        return (min(files) + max(files)) // 2 if files else 0

    def wing(self, body: Body) -> int:
        """`LEFT`, `RIGHT`, or 0 for a body in the centre."""
        aside = body.file - self.centre
        return 0 if abs(aside) <= BODY_GAP else RIGHT if aside > 0 else LEFT

    def odds(self, wing: int) -> float:
        """Our weight over the enemy's, on one half of the field."""
        ours, theirs = (
            sum(weight(each.unit) for each in army if (each.file - self.centre) * wing > 0)
            for army in (self.troops, self.enemies)
        )
        return (ours + 1) / (theirs + 1)

    @cached_property
    def our_flanks(self) -> list[Approach]:
        return list(self._flanks(self.overview.friends, self.overview.friend_at))

    @cached_property
    def ways_round(self) -> list[Approach]:
        """The enemy's open flanks, and the open rear of his last line."""
        overview = self.overview
        found = list(self._flanks(overview.standing_enemies, overview.enemy_at))
        for unit in filter(formed, overview.standing_enemies):
            post = unit.pose.rear[0].step(unit.pose.facing + 2, REAR_ROOM - 1)
            if self._is_open(post):
                found.append(Approach(post, unit))
        return found

    def _flanks(self, troops: Sequence[Unit], taken: dict[Hex, Unit]) -> Iterator[Approach]:
        for unit in filter(formed, troops):
            facing = unit.pose.facing
            for at, outward in zip(unit.pose.flank, (facing + 4, facing + 1), strict=True):
                for _ in range(WING_ROOM):
                    if at in taken and formed(taken[at]):
                        break
                    post, at = at, at.step(outward)
                else:
                    if self._is_open(post):
                        yield Approach(post, unit)

    def _is_open(self, at: Hex) -> bool:
        overview = self.overview
        return at in overview.view.board and not (
            at in overview.touching or at in overview.enemy_at
        )


def _facing(overview: Overview) -> int:
    """The way that most of the foot faces, unless the enemy is elsewhere."""
    troops = [unit for unit in overview.friends if formed(unit)] or overview.friends
    if not troops:
        return 0
    facing = Counter(unit.pose.facing for unit in troops).most_common(1)[0][0]
    if not overview.standing_enemies:
        return facing
    ours = middle([unit.hex for unit in troops])
    theirs = middle([unit.hex for unit in overview.standing_enemies])
    ahead = Pose(ours, facing).arc_toward(theirs) is Arc.FRONT
    return facing if ahead or ours.distance(theirs) < MINGLED else ours.facing_to(theirs)


def weight(unit: Unit) -> float:
    """The hits that it can still take, counting a phalanx or stack twice and light troops half."""
    doubled = unit.pose.wide or unit.partner is not None
    light = unit.foot and not formed(unit)
    return (unit.tq - unit.hits) * (2 if doubled else 0.5 if light else 1)
