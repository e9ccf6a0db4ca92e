"""The painted ground, kept as a bounded cache of square chunks for each zoom."""

import time
from collections import OrderedDict, defaultdict
from collections.abc import Callable, Iterator

import pygame
from pygame import Rect, Surface

from game.board import Board, Hex
from game.engine.scenario_model import Label, Scenario
from game.ui.map.camera import Camera, sheet_of
from game.ui.map.terrain.light import by_moonlight
from game.ui.map.terrain.painter import paint
from game.ui.map.terrain.tiled_art import Art
from game.ui.toolkit import fonts
from game.ui.toolkit.fonts import Font
from game.ui.toolkit.theme import INK, PAPER, TABLE, mix

CHUNK = 256
# The most chunks across and down that are painted at once.
_BLOCK = (2, 3)
_BEYOND = (120, 122, 128)
_SECONDS_A_FRAME = 0.012

Key = tuple[int, int, int]


class Ground:
    def __init__(self, scenario: Scenario) -> None:
        self._labels = scenario.placed(Label)
        self._names = [label.name for label in self._labels]
        self._climate = scenario.options.climate
        self._art = Art.of(scenario)
        self._first_board = self._board = scenario.board
        self._night = False
        self._chunks: OrderedDict[Key, Surface] = OrderedDict()
        # Chunks are counted from the corner of the first view, so that it takes as few as it can.
        self._corner = 0, 0
        # The last zoom that was painted whole. It stands in, stretched, while another is painted.
        self._settled: int | None = None
        self.unfinished = False

    def show(self, board: Board, night: bool, say: Callable[[str], str]) -> None:
        names = [say(label.name) for label in self._labels]
        reshaped = board is not self._board and board.cells != self._board.cells
        if reshaped or (night, names) != (self._night, self._names):
            self._chunks.clear()
            self._settled = None
        self._board, self._night, self._names = board, night, names

    def draw(self, surface: Surface, camera: Camera, patient: bool = False) -> None:
        """Unless `patient`, a new zoom is painted over several frames, leaving `unfinished` set."""
        size, (x, y) = camera.size, camera.origin
        seen = camera.rect.move(-x, -y)
        if not self._chunks:
            self._corner = seen.topleft
        keys = list(_covering(seen.move(-self._corner[0], -self._corner[1]), size))
        deadline = time.perf_counter() + _SECONDS_A_FRAME
        if patient or self._settled is None:
            self._paint_blocks([key for key in keys if key not in self._chunks])
        for key in keys:
            if key in self._chunks:
                self._chunks.move_to_end(key)
            elif self._settled == size or time.perf_counter() < deadline:
                self._chunks[key] = self._paint(size, self._window(key))
        self.unfinished = any(key not in self._chunks for key in keys)
        if self.unfinished and self._settled is not None:
            self._stand_in(surface, camera, self._settled)
        else:
            self._settled = size
        ready = (key for key in keys if key in self._chunks)
        surface.fblits([(self._chunks[key], self._window(key).move(x, y).topleft) for key in ready])
        while len(self._chunks) > 2.5 * len(keys) + 8:
            self._chunks.popitem(last=False)

    def _window(self, key: Key) -> Rect:
        return Rect(key[1] * CHUNK, key[2] * CHUNK, CHUNK, CHUNK).move(self._corner)

    def _paint_blocks(self, keys: list[Key]) -> None:
        """Several chunks at a stroke, since each stroke also works through the hexes round it."""
        blocks: defaultdict[tuple[int, int], list[Key]] = defaultdict(list)
        left, top = (min((key[axis] for key in keys), default=0) for axis in (1, 2))
        for key in keys:
            blocks[(key[1] - left) // _BLOCK[0], (key[2] - top) // _BLOCK[1]].append(key)
        for first, *rest in blocks.values():
            window = self._window(first).unionall([self._window(key) for key in rest])
            painted = self._paint(first[0], window)
            for key in (first, *rest):
                self._chunks[key] = painted.subsurface(
                    self._window(key).move(-window.x, -window.y)
                ).copy()

    def _stand_in(self, surface: Surface, camera: Camera, size: int) -> None:
        surface.fill(TABLE, camera.rect)
        stretch, (x, y) = camera.size / size, camera.origin
        for key, chunk in self._chunks.items():
            left, top, side, _ = (length * stretch for length in self._window(key))
            place = Rect(x + left, y + top, side + 2, side + 2)
            if key[0] == size and place.colliderect(camera.rect):
                surface.blit(pygame.transform.scale(chunk, place.size), place)

    def _paint(self, size: int, window: Rect) -> Surface:
        left, top, right, bottom = (round(edge * size) for edge in sheet_of(self._board))
        sheet = Rect(left, top, right - left, bottom - top).move(-window.x, -window.y)
        chunk = paint(self._board, size, window, self._climate)
        self._blank_holes(chunk, size, window)
        if not sheet.contains(chunk.get_rect()):
            # The land goes on beyond the field's edge, in shadow.
            field = chunk.copy()
            chunk.fill(_BEYOND, special_flags=pygame.BLEND_RGB_MULT)
            chunk.blit(field, inside := sheet.clip(chunk.get_rect()), inside)
        pygame.draw.rect(chunk, mix(INK, PAPER, 0.45), sheet.inflate(4, 4), 2)
        if self._art is not None:
            self._lay_art(self._art, chunk, size, window)
        if self._night:
            by_moonlight(chunk)
        self._name_places(chunk, size, window)
        return chunk

    def _lay_art(self, art: Art, chunk: Surface, size: int, window: Rect) -> None:
        """The author drew the ground as it was, so what the battle has changed shows through."""
        layout, changed = self._board.layout, changed_ground(self._first_board, self._board)
        if not changed:
            art.draw(chunk, size, window)
            return
        patches, stencil = (Surface(chunk.size, pygame.SRCALPHA) for _ in range(2))
        patches.blit(chunk)
        for at in changed:
            corners = [(x * size - window.x, y * size - window.y) for x, y in layout.corners(at)]
            pygame.draw.polygon(stencil, "white", corners)
        patches.blit(stencil, special_flags=pygame.BLEND_RGBA_MULT)
        art.draw(chunk, size, window)
        chunk.blit(patches)

    def _blank_holes(self, chunk: Surface, size: int, window: Rect) -> None:
        board, layout = self._board, self._board.layout
        if len(board.cells) == len(board.columns) * len(board.rows):
            return
        for at in layout.hex_at(window.centerx / size, window.centery / size).within(
            max(window.size) // size + 2
        ):
            col, row = layout.offset(at)
            if at not in board and col in board.columns and row in board.rows:
                corners = [
                    (x * size - window.x, y * size - window.y) for x, y in layout.corners(at)
                ]
                pygame.draw.polygon(chunk, mix(PAPER, INK, 0.6), corners)

    def _name_places(self, chunk: Surface, size: int, window: Rect) -> None:
        left, _, right, _ = sheet_of(self._board)
        for label, words in zip(self._labels, self._names, strict=True) if size >= 16 else ():
            x, y = self._board.layout.point(label.hex)
            name = fonts.haloed(
                words, Font.ITALIC, max(14, round(size * 0.24)), mix(INK, PAPER, 0.15), PAPER
            )
            x = min(max(x * size - name.width / 2, left * size + 4), right * size - name.width - 4)
            chunk.blit(name, (round(x) - window.x, round(y * size - name.height / 2) - window.y))


def changed_ground(before: Board, after: Board) -> list[Hex]:
    if before is after:
        return []
    return [at for at, cell in after.cells.items() if cell != before.cells[at]]


def _covering(area: Rect, size: int) -> Iterator[Key]:
    for row in range(area.top // CHUNK, (area.bottom - 1) // CHUNK + 1):
        for col in range(area.left // CHUNK, (area.right - 1) // CHUNK + 1):
            yield size, col, row
