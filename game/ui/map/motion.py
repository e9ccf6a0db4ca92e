"""What has just happened, shown in motion. It is brief, and the game never waits for it."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from game.engine.events import Mark
from game.engine.ids import PieceId
from game.engine.log import Line
from game.engine.parts import Piece
from game.engine.state import State
from game.ui.map.camera import Point
from game.ui.map.scene import Token, middle, tokens

LONGEST_MS = 550
_BURSTS = {
    Mark.HIT: "flare",
    Mark.ROUT: "flag_variant",
    Mark.DEATH: "skull",
    Mark.DUEL: "sword_cross",
}


@dataclass
class Motion:
    started: int = 0
    length: int = 0
    glides: dict[PieceId, list[Point]] = field(default_factory=dict)
    fading: list[Token] = field(default_factory=list)
    missiles: list[tuple[Point, Point]] = field(default_factory=list)
    bursts: dict[Point, str] = field(default_factory=dict)

    def along(self, now: int) -> float:
        return min(1, (now - self.started) / self.length) if self.length else 1

    def place(self, token: Token, now: int) -> Point:
        path, along = self.glides.get(token.piece.id), self.along(now)
        if path is None or along >= 1:
            return token.point
        leg, share = divmod((1 - (1 - along) ** 2) * (len(path) - 1), 1)
        (x1, y1), (x2, y2) = path[int(leg)], path[min(int(leg) + 1, len(path) - 1)]
        return x1 + (x2 - x1) * share, y1 + (y2 - y1) * share


def motion_between(
    before: State, after: State, lines: Iterable[Line], now: int, speed: float = 1
) -> Motion:
    """Give two views, and only the lines that their viewer may know."""
    was, is_now, layout = tokens(before), tokens(after), after.board.layout
    motion = Motion(now, round(LONGEST_MS / max(1, speed)))
    motion.fading = [token for piece, token in was.items() if piece not in is_now]
    paths = {piece: [token.point] for piece, token in was.items() if piece in is_now}
    for line in lines:
        for part in line.parts:
            if isinstance(part, Piece) and part.id in paths and not part.hidden:
                point = middle(layout, part.pose)
                if point not in (paths[part.id][-1], middle(layout, was[part.id].piece.pose)):
                    paths[part.id].append(point)
        named = [was[n].point for n in line.text.mentions() if isinstance(n, PieceId) and n in was]
        if named and line.mark is Mark.SHOT:
            motion.missiles.append((named[0], named[-1]))
        elif named and line.mark is Mark.COMBAT:
            (x1, y1), (x2, y2) = named[0], named[-1]
            motion.bursts[(x1 + x2) / 2, (y1 + y2) / 2] = "sword_cross"
        elif named and line.mark in _BURSTS:
            motion.bursts[named[0]] = _BURSTS[line.mark]
    for piece, path in paths.items():
        if was[piece].point != is_now[piece].point:
            motion.glides[piece] = [*path[: max(1, len(path) - 1)], is_now[piece].point]
    still = not (motion.glides or motion.fading or motion.missiles or motion.bursts)
    return Motion() if still else motion
