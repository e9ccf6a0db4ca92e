"""What has just happened, shown in motion. It is brief, and the game never waits for it."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from game.board import Board, Hex
from game.common.plot.arrivals import Arrived
from game.common.plot.exits import Departed
from game.engine.events import Mark
from game.engine.ids import PieceId
from game.engine.log import Line
from game.engine.parts import Piece
from game.engine.reporting import named, tells_of
from game.engine.state import State
from game.ui.map.camera import Point, between, sheet_of
from game.ui.map.looks.look import Look
from game.ui.map.looks.tokens import Token, middle
from game.ui.map.terrain.chunks import changed_ground

LONGEST_MS = 580
# When there are blows too, the march has this share of the time.
_MARCH = 0.45
_STRIDES = 6
# A wheel is drawn in steps of this many degrees, each a picture of its own.
_WHEEL = 15
_LUNGE = 0.16
# In hexes.
_NEAR_AN_EDGE, _STEP_OFF = 3, 1.2
_BLOWS = (Mark.SHOT, Mark.COMBAT, Mark.ROUT)
_SIGNS = {Mark.ROUT: "flag_variant", Mark.DEATH: "skull", Mark.DUEL: "sword_cross"}


class Stop(NamedTuple):
    point: Point
    degrees: int


@dataclass
class Motion:
    started: int = 0
    length: int = 0
    marches: dict[PieceId, list[Stop]] = field(default_factory=dict)
    # The march follows from the blows, as a flight or an advance does.
    blows_first: bool = False
    # Those that have left the field, and the ranks that a routed unit has just broken from.
    fading: list[Token] = field(default_factory=list)
    # Those that are coming on, and so fade in.
    entering: set[PieceId] = field(default_factory=set)
    volleys: list[tuple[Point, Point]] = field(default_factory=list)
    # Where each blow fell, and which way it jolts each piece.
    clashes: list[Point] = field(default_factory=list)
    jolts: dict[PieceId, Point] = field(default_factory=dict)
    # What each piece has lost, or with a negative figure regained.
    hits: dict[Point, int] = field(default_factory=dict)
    signs: dict[Point, str] = field(default_factory=dict)

    def along(self, now: int) -> float:
        return min(1, (now - self.started) / self.length) if self.length else 1

    def blows_along(self, now: int) -> float:
        """From 0 to 1 while the blows fall, and outside that range before and after."""
        start = self._march_share if self.marches and not self.blows_first else 0
        return (self.along(now) - start) / (1 - start) if start < 1 else 1

    @property
    def moved(self) -> frozenset[PieceId]:
        return frozenset((*self.marches, *self.jolts))

    def place(self, token: Token, now: int) -> Token:
        if self.along(now) >= 1:
            return token
        wait = 1 - self._march_share if self.blows_first else 0
        marched = (self.along(now) - wait) / self._march_share
        if marched <= 0 and (path := self.marches.get(token.piece.id)):
            token = token._replace(point=path[0].point, degrees=path[0].degrees)
        elif marched < 1 and (path := self.marches.get(token.piece.id)):
            leg, share = divmod(_eased(marched) * (len(path) - 1), 1)
            start, end = path[int(leg)], path[min(int(leg) + 1, len(path) - 1)]
            turn = (end.degrees - start.degrees + 180) % 360 - 180
            return token._replace(
                point=between(start.point, end.point, share),
                degrees=(start.degrees + round(turn * share / _WHEEL) * _WHEEL) % 360,
                stride=1 if int(marched * _STRIDES) % 2 else -1,
            )
        blow = self.blows_along(now) / 0.6
        if 0 < blow < 1 and (way := self.jolts.get(token.piece.id)):
            # Out quickly, and back slowly.
            out = math.sin(math.pi * math.sqrt(blow))
            return token._replace(
                point=(token.point[0] + way[0] * out, token.point[1] + way[1] * out)
            )
        return token

    @property
    def _march_share(self) -> float:
        return _MARCH if self.volleys or self.clashes or self.hits or self.signs else 1


def _eased(share: float) -> float:
    return share * share * (3 - 2 * share)


def motion_between(
    look: Look, before: State, after: State, lines: Iterable[Line], now: int, speed: float = 1
) -> Motion:
    """Give two views, and only the lines that their viewer may know."""
    was, is_now, lines = look.tokens(before), look.tokens(after), list(lines)
    motion = Motion(now, round(LONGEST_MS / max(1, speed)))
    motion.marches = _marches(was, is_now, after, lines)
    _comings_and_goings(motion, was, is_now, after.board, lines)
    motion.clashes += map(after.board.layout.point, changed_ground(before.board, after.board))
    first = next((line.mark for line in lines if line.mark in (Mark.MOVE, *_BLOWS)), None)
    motion.blows_first = first in _BLOWS and bool(motion.marches)
    stood = is_now | was if motion.blows_first else was | is_now
    where = {piece: token.point for piece, token in stood.items()}
    for piece, token in was.items():
        later = is_now.get(piece)
        if later is None or (later.counter.hatched and not token.counter.hatched):
            motion.fading.append(token)
            # Blows fall where it stood, not where it has run to.
            where[piece] = token.point
        elif (had := token.counter.pips) and (has := later.counter.pips) and had != has:
            motion.hits[where[piece]] = had[0] - has[0]
    for line in lines:
        names = (name for name in line.text.mentions() if isinstance(name, PieceId))
        _show(motion, line.mark, [piece for piece in names if piece in where], where)
    return motion if motion != Motion(now, motion.length) else Motion()


def _marches(
    was: Mapping[PieceId, Token], is_now: Mapping[PieceId, Token], view: State, lines: list[Line]
) -> dict[PieceId, list[Stop]]:
    layout = view.board.layout
    poses = {piece: [token.piece.pose] for piece, token in was.items() if piece in is_now}
    for part in (part for line in lines for part in line.parts):
        if isinstance(part, Piece) and part.id in poses and not part.hidden:
            poses[part.id].append(part.pose)
    marches = {}
    for piece, passed in poses.items():
        first, last = (Stop(token.point, token.degrees) for token in (was[piece], is_now[piece]))
        if first != last:
            faces = not was[piece].counter.medallion
            way = [pose for pose, _ in groupby(passed)][1:-1]
            stops = (Stop(middle(layout, p), layout.degrees(p.facing) if faces else 0) for p in way)
            marches[piece] = [first, *stops, last]
    return marches


def _comings_and_goings(
    motion: Motion,
    was: Mapping[PieceId, Token],
    is_now: Mapping[PieceId, Token],
    board: Board,
    lines: list[Line],
) -> None:
    """A party marches on from beyond the nearest edge, or off over it."""
    for line in (line for line in lines if tells_of(line, Arrived, Departed)):
        coming = tells_of(line, Arrived)
        tokens = is_now if coming else was
        if not (party := [tokens[key] for key in named(line) if key in tokens]):
            continue
        at = next(at for at in line.text.mentions() if isinstance(at, Hex))
        x, y = board.layout.point(at)
        dx, dy = _way_off(board, (x, y), party[0].degrees + 180 * coming)
        heading = round(math.degrees(math.atan2(dx, -dy)) + 180 * coming) // _WHEEL * _WHEEL % 360
        for token in party:
            here = Stop(token.point, token.degrees)
            away = Stop((x + dx, y + dy), 0 if token.counter.medallion else heading)
            threshold = away._replace(point=(x, y))
            motion.marches[token.piece.id] = [away, here] if coming else [here, threshold, away]
            motion.entering |= {token.piece.id} if coming else set()


def _way_off(board: Board, point: Point, degrees: float) -> Point:
    """A step over the edge if that is near, and otherwise a short one in some direction."""
    (left, top, right, bottom), (x, y) = sheet_of(board), point
    gap, (dx, dy) = min(
        (x - left, (-1, 0)), (right - x, (1, 0)), (y - top, (0, -1)), (bottom - y, (0, 1))
    )
    if gap <= _NEAR_AN_EDGE:
        return dx * (gap + _STEP_OFF), dy * (gap + _STEP_OFF)
    return _STEP_OFF * math.sin(math.radians(degrees)), -_STEP_OFF * math.cos(math.radians(degrees))


def _show(
    motion: Motion, mark: Mark | None, named: list[PieceId], where: Mapping[PieceId, Point]
) -> None:
    if not named:
        return
    start, end = where[named[0]], where[named[-1]]
    if mark is Mark.SHOT:
        motion.volleys.append((start, end))
    elif mark is Mark.COMBAT:
        motion.clashes.append(between(start, end, 0.5))
        reach = _LUNGE / (math.dist(start, end) or 1)
        dx, dy = (end[0] - start[0]) * reach, (end[1] - start[1]) * reach
        motion.jolts |= {named[-1]: (dx / 2, dy / 2), named[0]: (dx, dy)}
    elif mark in _SIGNS:
        motion.signs[start] = _SIGNS[mark]
