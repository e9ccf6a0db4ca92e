"""What has just happened, shown in motion. It is brief, and the game never waits for it."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field

import pygame
from pygame import Surface

from game.engine.events import Mark
from game.engine.ids import PieceId
from game.engine.log import Line
from game.engine.parts import Piece
from game.engine.state import State
from game.ui.map.camera import Camera, Point, between
from game.ui.map.looks.counter_layout import Token, middle, tokens
from game.ui.toolkit import fonts
from game.ui.toolkit.fonts import Font
from game.ui.toolkit.theme import DANGER, INK, LIGHT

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
        return between(path[int(leg)], path[min(int(leg) + 1, len(path) - 1)], share)

    def draw(self, surface: Surface, camera: Camera, now: int) -> None:
        """The missiles in flight and the bursts. The map draws the counters that glide and fade."""
        if (along := self.along(now)) >= 1:
            return
        for start, end in self.missiles:
            tail, head = (
                camera.pixel(_lobbed(start, end, t)) for t in (max(0, along - 0.12), along)
            )
            pygame.draw.aaline(surface, INK, tail, head, max(2, camera.size // 20))
        size = round(camera.size * 0.55)
        for (x, y), icon in self.bursts.items():
            picture = fonts.haloed(fonts.glyph(icon), Font.ICONS, size, DANGER, LIGHT).copy()
            picture.set_alpha(round(255 * min(1, 3 - 3 * along)))
            surface.blit(picture, picture.get_rect(center=camera.pixel((x, y - along * 0.3))))


def _lobbed(start: Point, end: Point, along: float) -> Point:
    x, y = between(start, end, along)
    return x, y - math.sin(along * math.pi) * 0.3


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
            motion.bursts[between(named[0], named[-1], 0.5)] = "sword_cross"
        elif named and line.mark in _BURSTS:
            motion.bursts[named[0]] = _BURSTS[line.mark]
    for piece, path in paths.items():
        if was[piece].point != is_now[piece].point:
            motion.glides[piece] = [*path[: max(1, len(path) - 1)], is_now[piece].point]
    still = not (motion.glides or motion.fading or motion.missiles or motion.bursts)
    return Motion() if still else motion
