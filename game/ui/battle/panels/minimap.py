"""The whole field in a corner, with the part in view framed. Drag it to look elsewhere."""

import pygame
from pygame import Rect, Surface

from game.engine.parts import Earthworks
from game.engine.state import State
from game.ui.map.camera import Camera
from game.ui.map.terrain.chunks import Ground
from game.ui.map.view import FORMATIONS
from game.ui.toolkit.canvas import Canvas, Point, Spot
from game.ui.toolkit.theme import INK, LIGHT


class Minimap:
    def __init__(self) -> None:
        self._ground: Surface | None = None
        self._painted = Earthworks()

    def draw(self, canvas: Canvas, area: Rect, view: State, main: Camera) -> None:
        left, top, right, bottom = main.sheet
        size = max(1, int(min(canvas.px(220) / (right - left), canvas.px(150) / (bottom - top))))
        pixels = Rect(0, 0, (right - left) * size, (bottom - top) * size)
        rect = Rect((0, 0), canvas.points(pixels.size)).move_to(
            bottomleft=(area.x + 8, area.bottom - 8)
        )
        camera = Camera(view.board, pixels)
        camera.size, camera.centre = size, ((left + right) / 2, (top + bottom) / 2)
        earthworks = view.record(Earthworks)
        if self._ground is None or (self._ground.size, self._painted) != (pixels.size, earthworks):
            self._ground, self._painted = Surface(pixels.size), earthworks
            ground = Ground(view.scenario)
            ground.show(view.board, False, canvas.say)
            ground.draw(self._ground, camera, patient=True)
        camera.rect = pixels.move(canvas.pixels(rect).topleft)

        def look(pointer: Point) -> None:
            main.look_at(camera.point((canvas.px(pointer[0]), canvas.px(pointer[1]))))

        canvas.spot(Spot("minimap", rect, drag=look))
        canvas.surface.blit(self._ground, camera.rect)
        with canvas.clipped(rect):
            for token in FORMATIONS.tokens(view).values():
                centre, radius = camera.pixel(token.point), max(2, size * 0.42)
                pygame.draw.circle(canvas.surface, INK, centre, radius + 1)
                pygame.draw.circle(canvas.surface, token.livery.field, centre, radius)
            (x1, y1), (x2, y2) = (
                camera.pixel(main.point(p)) for p in (main.rect.topleft, main.rect.bottomright)
            )
            pygame.draw.rect(canvas.surface, INK, (x1, y1, x2 - x1, y2 - y1), 2)
        canvas.frame(rect.inflate(4, 4), LIGHT, 2, 2)
