"""The window as the desktop sees it: its size and place, and how dense its pixels are.

The desktop's lengths are in its own units. On a scaled or Retina screen each is several pixels.
"""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import pygame
from pydantic import BaseModel, Field, ValidationError
from pygame import Rect, Surface

from game.errors import BadInput
from game.files import read_text, write_whole
from game.folders import home
from game.ui import sdl

Size = tuple[int, int]
_Length = Annotated[int, Field(gt=-100_000, lt=100_000)]

# A smaller window shows the corner of a picture of this size, which every screen can lay out.
_LEAST_PICTURE = (500, 270)
_LEAST_REOPENED = (640, 360)


class Placement(BaseModel):
    """Where the window was left. If it was maximised, `rect` is where it goes back to."""

    rect: tuple[_Length, _Length, _Length, _Length]
    maximised: bool = False


class DesktopWindow:
    """With no `size` it opens where it was last closed."""

    def __init__(self, icon: Surface, size: Size | None = None) -> None:
        self._remembers = size is None
        last = _last_placement() if self._remembers else None
        wanted = Rect(last.rect) if last else None
        desktops = sdl.usable_desktops()
        rect = Rect((0, 0), size) if size else placed(wanted, desktops, sdl.Borders())
        self.window = pygame.Window(
            "Triarii", rect.size, rect.topleft, resizable=True, allow_high_dpi=True, hidden=True
        )
        # SDL may make the window anew to give it a surface, which would lose its place.
        self.window.get_surface()
        self.window.set_icon(icon)
        self.window.show()
        if size is None:
            # The borders can be measured only once the window is up.
            rect = placed(wanted, desktops, sdl.borders(self.window))
            self.window.size = rect.size
            self.window.position = rect.topleft
        self._placement = Placement(rect=(*rect.topleft, *rect.size))
        if last and last.maximised:
            self.window.maximize()
            self._placement.maximised = True
        self._stand_in = Surface((0, 0))
        self._shown: Size = (0, 0)

    @property
    def density(self) -> float:
        """Pixels to each of the desktop's units."""
        return round(self.window.get_surface().width / self.window.size[0], 2)

    def surface(self) -> Surface:
        """What to draw on now. Whenever events are fetched, its size may change."""
        real = self.window.get_surface()
        size = max(real.width, _LEAST_PICTURE[0]), max(real.height, _LEAST_PICTURE[1])
        if size == real.size:
            return real
        if self._stand_in.size != size:
            self._stand_in = Surface(size)
        return self._stand_in

    def show(self, drawn: Surface) -> None:
        real = self.window.get_surface()
        if drawn is not real:
            real.blit(drawn)
        # OpenGL may take two flips to catch up with a new size, and they show the picture askew.
        for _ in range(1 if real.size == self._shown else 3):
            self.window.flip()
        self._shown = real.size

    def in_pixels(self, event: pygame.Event) -> pygame.Event:
        """A mouse event, measured as the surface is."""
        if not hasattr(event, "pos") or (density := self.density) == 1:
            return event
        x, y = event.pos
        dx, dy = getattr(event, "rel", (0, 0))
        pos = round(x * density), round(y * density)
        rel = pos[0] - round((x - dx) * density), pos[1] - round((y - dy) * density)
        return pygame.Event(event.type, event.dict | {"pos": pos, "rel": rel})

    def set_full_screen(self, full: bool) -> None:
        if full:
            self.window.set_fullscreen(desktop=True)
        else:
            self.window.set_windowed()

    def take_text(self, box: Rect | None) -> None:
        """Let the system's input methods work at a box, in pixels, or with None stay away."""
        if box is None:
            pygame.key.stop_text_input()
        else:
            pygame.key.start_text_input()
            pygame.key.set_text_input_rect(Rect([length / self.density for length in box]))

    def note_placement(self) -> None:
        if sdl.is_full_screen_or_minimised(self.window):
            return
        self._placement.maximised = sdl.is_maximised(self.window)
        if not self._placement.maximised:
            self._placement.rect = (*self.window.position, *self.window.size)

    def close(self) -> None:
        if self._remembers:
            with suppress(OSError):
                write_whole(_path(), self._placement.model_dump_json().encode())
        self.window.destroy()


def placed(wanted: Rect | None, desktops: Sequence[Rect], borders: sdl.Borders) -> Rect:
    """As near to `wanted` as leaves the whole window, borders and all, on one desktop."""

    def overlap(desktop: Rect) -> int:
        shared = desktop.clip(wanted or desktop)
        return shared.width * shared.height

    desktop = desktops[0] if wanted is None else max(desktops, key=overlap)
    room = Rect(
        desktop.x + borders.left,
        desktop.y + borders.top,
        desktop.width - borders.left - borders.right,
        desktop.height - borders.top - borders.bottom,
    )
    if wanted is None:
        width = max(1280, int(min(desktop.width, desktop.height * 16 / 9) * 0.85))
        wanted = Rect(0, 0, width, width * 9 // 16).move_to(center=room.center)
    width = min(max(wanted.width, _LEAST_REOPENED[0]), room.width)
    height = min(max(wanted.height, _LEAST_REOPENED[1]), room.height)
    return Rect(wanted.topleft, (width, height)).clamp(room)


def _last_placement() -> Placement | None:
    try:
        return Placement.model_validate_json(read_text(_path()))
    except (BadInput, ValidationError):
        return None


def _path() -> Path:
    """Apart from the settings, so that closing the window never rewrites those."""
    return home() / "window.json"
