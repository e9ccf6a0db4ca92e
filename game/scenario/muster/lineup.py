"""Draws an army up for battle: its lines one behind another, and its wings beside them."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Sequence
from itertools import cycle
from typing import NamedTuple

from game.board import Hex, Pose
from game.board.hexes import vertex
from game.engine.recruiting import Properties, Value
from game.engine.scenario_model import Model
from game.scenario.muster.army import Army, Post, Recruit, recruiter_of

_LINES = (Post.SCREEN, Post.FRONT, Post.SECOND, Post.RESERVE)
# How far a unit looks for room, if its own place is closed.
_FURTHEST_STRAY = 12

# The recruits that share one place in a line.
File = list[Recruit]


class Ground(NamedTuple):
    """Where an army stands. `front` is the middle of its first line."""

    front: Hex
    facing: int
    # In hexes. A longer line folds back into another rank.
    width: int
    # Ranks from one line to the next.
    interval: int = 1
    is_open: Callable[[Hex], bool] = lambda at: True


class Posted(NamedTuple):
    recruit: Recruit
    pose: Pose
    # Its ratings, with what its place in the line adds.
    properties: Properties


class NoRoom(Exception):
    pass


def draw_up(army: Army, ground: Ground, tables: Model) -> list[Posted]:
    """The units from the front, and then the people. Raises `NoRoom`."""
    return _Lineup(army, ground, tables).posted()


class _Lineup:
    def __init__(self, army: Army, ground: Ground, tables: Model) -> None:
        self._army, self._ground, self._tables = army, ground, tables
        self._recruiter = recruiter_of(army.rules)
        self._taken: set[Hex] = set()
        self._lines: dict[str, list[tuple[Recruit, Pose]]] = {}

    def posted(self) -> list[Posted]:
        self._form_lines()
        people = self._people()
        units = [
            Posted(unit, pose, unit.ratings | self._in_line(unit, pose, line, people.get(line, [])))
            for line, members in self._lines.items()
            for unit, pose in members
        ]
        return [*units, *(person for them in people.values() for person in them)]

    def _in_line(
        self, unit: Recruit, pose: Pose, line: str, people: list[Posted]
    ) -> dict[str, Value]:
        def remoteness(person: Posted) -> tuple[int, bool]:
            commands = self._recruiter.commands(person.recruit.piece, self._tables)
            return person.pose.hex.distance(pose.hex), commands

        nearest_first = [person.recruit.piece for person in sorted(people, key=remoteness)]
        return dict(self._recruiter.in_line(unit.piece, line, nearest_first))

    def _form_lines(self) -> None:
        ground, wings = self._ground, self._files(Post.WINGS)
        rank, main_rank, reach = 0, None, 0
        for post in _LINES:
            if not (files := self._files(post)):
                continue
            main_rank = rank if main_rank is None and post is not Post.SCREEN else main_rank
            for row in self._rows(files, ground.width):
                span = self._span(row)
                self._stand(post, _from_the_middle(row), -(span // 2), rank)
                reach = max(reach, span - span // 2) if main_rank in (None, rank) else reach
                rank += 1
            rank += ground.interval - 1
        if (room := ground.width // 2 - reach - 1) < 2:
            for row in self._rows(wings, ground.width):
                self._stand(Post.WINGS, _from_the_middle(row), -(self._span(row) // 2), rank)
                rank += 1
            return
        for back, row in enumerate(self._rows(wings[::2], room), main_rank or 0):
            self._stand("right", row, reach + 1, back)
        for back, row in enumerate(self._rows(wings[1::2], room), main_rank or 0):
            self._stand("left", row[::-1], -reach - 1 - self._span(row), back)

    def _files(self, post: Post) -> list[File]:
        files: list[File] = []
        for unit in (unit for unit in self._army.units if unit.post is post):
            last = files[-1] if files else []
            if last and len(last) < unit.stack and last[0].ratings == unit.ratings:
                last.append(unit)
            else:
                files.append([unit])
        return files

    def _spacing(self, file: File) -> int:
        """An army that has closed its ranks closes its files too."""
        return min(file[0].spacing, self._ground.interval)

    def _breadth(self, file: File) -> int:
        return self._spacing(file) + file[0].piece.is_wide(self._tables)

    def _span(self, row: Sequence[File]) -> int:
        return sum(map(self._breadth, row)) - (self._spacing(row[-1]) - 1)

    def _rows(self, files: list[File], width: int) -> list[list[File]]:
        rows: list[list[File]] = []
        for file in files:
            if not rows or self._span([*rows[-1], file]) > width:
                rows.append([])
            rows[-1].append(file)
        return rows

    def _stand(self, line: str, row: Sequence[File], left: int, rank: int) -> None:
        ground = self._ground
        # Open lines cover the gaps in the one before them, like the squares of a chessboard.
        if self._spacing(row[0]) > 1:
            left += (left + rank // ground.interval) % 2
        for file in row:
            wide = file[0].piece.is_wide(self._tables)
            pose = self._room(Pose(self._hex(left, rank), ground.facing, wide))
            self._taken.update(pose.hexes)
            self._lines.setdefault(str(line), []).extend((unit, pose) for unit in file)
            left += self._breadth(file)

    def _hex(self, across: int, rank: int) -> Hex:
        at, facing = self._ground.front, self._ground.facing
        back = vertex(facing + 3)
        at = at.plus(Hex(back.q * (rank // 2), back.r * (rank // 2)))
        return (at.step(facing + 2) if rank % 2 else at).step(facing + 1, across)

    def _room(self, pose: Pose) -> Pose:
        def fits(place: Pose) -> bool:
            return all(at not in self._taken and self._ground.is_open(at) for at in place.hexes)

        for radius in range(_FURTHEST_STRAY + 1):
            ring = (at for at in pose.hex.within(radius) if at.distance(pose.hex) == radius)
            if found := next(filter(fits, map(pose.at, ring)), None):
                return found
        raise NoRoom

    def _people(self) -> dict[str, list[Posted]]:
        """By the line that they lead, along which they spread from the middle."""
        people: dict[str, list[Posted]] = {}
        if not self._lines:
            return people
        wings = cycle([line for line in ("right", "left", "wings") if line in self._lines] or [""])
        main = next(line for line in (*_LINES[1:], *self._lines) if line in self._lines)
        places = {line: cycle(_spread(members)) for line, members in self._lines.items()}
        for person in self._army.people:
            line = next(wings) if person.post is Post.WINGS else person.post
            line = line if line in self._lines else main
            beside = next(places[line])
            if self._recruiter.people_stand_apart:
                beside = self._room(Pose(beside.rear[0]))
                self._taken.add(beside.hex)
            people.setdefault(line, []).append(Posted(person, Pose(beside.hex), person.ratings))
        return people


def _from_the_middle(row: list[File]) -> list[File]:
    """The first in the centre, and the later ones toward both ends."""
    line = deque[File]()
    for index, file in enumerate(row):
        (line.appendleft if index % 2 else line.append)(file)
    return list(line)


def _spread(members: list[tuple[Recruit, Pose]]) -> list[Pose]:
    last = len(members) - 1
    places = (members[round(last * share)][1] for share in (0.5, 0.15, 0.85, 0.35, 0.65))
    return list(dict.fromkeys(places))
