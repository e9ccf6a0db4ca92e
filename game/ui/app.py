"""The window, its stack of screens, and a loop that draws only when something has changed."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

import pygame
from pygame import Rect, Surface

from game.engine.pace import Pace
from game.engine.presentation import Counter, Wording
from game.engine.scenario_model import Colour
from game.files import cause
from game.ui.desktop import DesktopWindow, Size
from game.ui.map.looks.counters import counter_picture
from game.ui.navigation import Navigation
from game.ui.settings_file import load_settings, save_settings
from game.ui.sounds import Sounds
from game.ui.toolkit.canvas import BODY, Canvas, ui
from game.ui.toolkit.dialog import confirm
from game.ui.toolkit.inputs import Inputs
from game.ui.toolkit.navigator import Navigator
from game.ui.toolkit.screen import Screen
from game.ui.toolkit.theme import FOCUS, INK, LIGHT, LIVERIES, TABLE

T = TypeVar("T")

# The least room, in points, that the screens are laid out for.
SMALLEST = (1000, 540)
# Left to itself, the interface grows a quarter at a time, as long as it keeps this much room.
_AMPLE = (1400, 787)
_SLOW_FRAME_MS = 50
_NOTICE_MS = 6000
_EMBLEM = Counter("shield_sword")
_WAKE = pygame.event.custom_type()
_PRESSES = (pygame.KEYDOWN, pygame.TEXTINPUT, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
_PLACING = (
    pygame.WINDOWMOVED,
    pygame.WINDOWSIZECHANGED,
    pygame.WINDOWMAXIMIZED,
    pygame.WINDOWRESTORED,
)


def emblem(size: int) -> Surface:
    """The game's icon: one of its own counters, filling a square."""
    counter = counter_picture(_EMBLEM, LIVERIES[Colour.RUST], 0, False, size * 2)
    ink = counter.get_bounding_rect()
    square = Surface((max(ink.size), max(ink.size)), pygame.SRCALPHA)
    square.blit(counter, ink.move_to(center=square.get_rect().center), ink)
    return pygame.transform.smoothscale(square, (size, size))


class App:
    """With no `size`, the window opens where it was last closed."""

    def __init__(self, size: Size | None = None) -> None:
        self.desktop = DesktopWindow(emblem(48), size)
        # Only now is the keyboard's layout known, by which the keys in the settings are read.
        self.loaded = load_settings()
        self.settings = self.loaded.settings
        self.screens: list[Screen] = []
        self.inputs = Inputs(self)
        self.sounds = Sounds()
        self.navigation: Navigator = Navigation(self)
        self.now = 0
        # The seed of each new battle; None draws one at random.
        self.seed: int | None = None
        # Each side's pace in a new battle, unless another is chosen.
        self.pace = Pace.QUICK
        # Whether a finished battle is reviewed without being asked.
        self.reviews = True
        # Goes up whenever anything but the map may need drawing again.
        self.revision = 0
        self.running = True
        self.on_drop: Callable[[Path], object] = lambda path: None
        self.notice: tuple[Wording, int] | None = None
        self._dirty = True
        self._worker = ThreadPoolExecutor(1, "thinking")
        # The text box that the system's input methods have been told of, in pixels.
        self._text_box: Rect | None = None
        self.desktop.take_text(None)
        pygame.key.set_repeat(350, 60)
        if self.settings.full_screen:
            self.desktop.set_full_screen(True)
        self._new_canvas()

    @property
    def screen(self) -> Screen:
        return self.screens[-1]

    def push(self, screen: Screen) -> None:
        self.screens.append(screen)
        self._turn_page()

    def pop(self) -> None:
        self.screens.pop().close()
        self.screen.resumed()
        self._turn_page()

    def go(self, screen: Screen | None = None) -> None:
        """Back to the first screen or the nearest base, and from there to another."""
        while len(self.screens) > 1 and not self.screen.is_a_base:
            self.screens.pop().close()
        if screen is None:
            self.screen.resumed()
        else:
            self.screens.append(screen)
        self._turn_page()

    def leave(self, onward: Callable[[], object]) -> None:
        """Leave the screens that are open, asking first if that would lose a battle."""
        if any(screen.unsaved() for screen in self.screens):
            confirm(self, ui("unsaved"), ui("unsaved-text"), ui("leave-anyway"), onward)
        else:
            onward()

    def stop(self) -> None:
        self.running = False

    def close(self) -> list[Path]:
        """Returns the files that the open battles are kept in."""
        self._worker.shutdown(wait=False, cancel_futures=True)
        kept = [screen.close() for screen in reversed(self.screens)]
        self.desktop.close()
        return [path for path in kept if path is not None]

    def notify(self, wording: Wording) -> None:
        self.notice = wording, self.now + _NOTICE_MS
        self.touch()

    def touch(self) -> None:
        self.revision += 1
        self._dirty = True

    def in_background(self, work: Callable[[], T]) -> Future[T]:
        """The screen is drawn again once the work is done."""

        def wake(_: object) -> None:
            with suppress(pygame.error):
                pygame.event.post(pygame.Event(_WAKE))

        future = self._worker.submit(work)
        future.add_done_callback(wake)
        return future

    def change(self, **settings: Any) -> None:
        """Apply and keep some settings."""
        self.settings = self.settings.model_copy(update=settings)
        try:
            save_settings(self.settings)
        except OSError as error:
            self.notify(ui("settings-not-saved", cause=cause(error)))
        if "full_screen" in settings:
            self.desktop.set_full_screen(self.settings.full_screen)
        self._new_canvas()

    def run(self) -> None:
        clock, lost = pygame.Clock(), 0
        while self.running:
            began = pygame.time.get_ticks()
            busy = self.tick(pygame.event.get(), began - lost)
            # The clock stands still through a slow frame, so that no motion is skipped, and a key
            # pressed meanwhile does not count as pressed after the player saw what it drew.
            lost += max(0, pygame.time.get_ticks() - began - _SLOW_FRAME_MS)
            if not busy:
                _doze()
            clock.tick(60)

    def tick(self, events: Iterable[pygame.Event], now: int) -> bool:
        """One turn of the loop. Returns whether another is due at once."""
        self.now = now
        self._fit_canvas()
        for event in events:
            # A click or a key must meet the spots of the screen as it now is.
            if self._dirty and event.type in _PRESSES:
                self.screen.update()
                self._draw()
            self._handle(self.desktop.in_pixels(event))
            self._fit_canvas()
        if self.notice is not None and now > self.notice[1]:
            self.notice = None
            self._dirty = True
        moving = self.screen.update()
        if moving or self._dirty:
            self._draw()
            self.desktop.show(self.canvas.surface)
            self._offer_text_input()
        self._dirty = moving
        return moving

    def _handle(self, event: pygame.Event) -> None:
        self._dirty = True
        if event.type == pygame.QUIT:
            self.leave(self.stop)
        elif event.type == pygame.DROPFILE:
            self.on_drop(Path(event.file))
        elif event.type in _PLACING:
            self.desktop.note_placement()
        elif self.inputs.handle(event):
            return
        self.revision += 1

    def _turn_page(self) -> None:
        self.inputs.focused = ""
        self.inputs.typist.leave()
        self.inputs.spots = []
        self.inputs.resting = True
        self.touch()

    def _fit_canvas(self) -> None:
        """The window changes size before its event says so, so this looks for itself."""
        if self._fitted != self._to_fit():
            self._new_canvas()

    def _to_fit(self) -> tuple[Surface, Size, float]:
        surface = self.desktop.surface()
        return surface, surface.size, self.desktop.density

    def _new_canvas(self) -> None:
        self._fitted = self._to_fit()
        surface, (width, height), density = self._fitted
        room = min(width / SMALLEST[0], height / SMALLEST[1])
        ample = min(width / _AMPLE[0], height / _AMPLE[1]) / density
        natural = min(2, max(1, int(ample * 4) / 4))
        wanted = natural if self.settings.scale is None else self.settings.scale / 100
        self.canvas = Canvas(surface, min(room, wanted * density), self.settings, density)
        self.touch()

    def _offer_text_input(self) -> None:
        """Only while a box has the focus, or an input method would swallow the game's keys."""
        box = self.inputs.writing
        pixels = None if box is None else self.canvas.pixels(box.rect)
        if pixels != self._text_box:
            self._text_box = pixels
            self.inputs.composing = ""
            self.desktop.take_text(pixels)

    def _draw(self) -> None:
        canvas, inputs = self.canvas, self.inputs
        attention = self._attention()
        self._draw_screens()
        if self._attention() != attention:
            # The new layout has put something else under the pointer.
            self.screen.update()
            self._draw_screens()
        spot = inputs.pointed
        if spot is not None and spot.id == inputs.focused:
            canvas.frame(spot.shown.inflate(4, 4), FOCUS, 6, 2)
        if self.notice is not None:
            self._bubble(
                self.notice[0],
                520,
                lambda box: box.move_to(
                    midbottom=(canvas.rect.centerx - 150, canvas.rect.bottom - 84)
                ),
            )
        if spot is not None and spot.tip is not None and (inputs.focused or not inputs.resting):
            above = spot.rect.bottom > canvas.rect.height - 120
            edge = (
                {"midbottom": spot.rect.move(0, -6).midtop}
                if above
                else {"midtop": spot.rect.move(0, 6).midbottom}
            )
            self._bubble(spot.tip, 300, lambda box: box.move_to(**edge))

    def _draw_screens(self) -> None:
        canvas = self.canvas
        canvas.hovered, canvas.focused, canvas.typing = self._attention()
        canvas.composing = self.inputs.composing
        canvas.caret = self.inputs.typist.caret_of(canvas.typing)
        canvas.state = None
        solid = max(index for index, screen in enumerate(self.screens) if not screen.floats)
        for screen in self.screens[solid:]:
            canvas.begin()
            screen.prepare(canvas)
            screen.draw(canvas)
        self.inputs.spots = canvas.spots

    def _attention(self) -> tuple[str, str, str]:
        hovered, box = self.inputs.hovered, self.inputs.writing
        return hovered.id if hovered else "", self.inputs.focused, box.id if box else ""

    def _bubble(self, wording: Wording, most: int, place: Callable[[Rect], Rect]) -> None:
        canvas, style = self.canvas, BODY.coloured(INK)
        lines = canvas.wrap(wording, most, style)[:12]
        box = Rect(
            0,
            0,
            max(canvas.width(line, style) for line in lines) + 22,
            len(lines) * style.height + 12,
        )
        box = place(box).clamp(canvas.rect.inflate(-8, -8))
        canvas.backing(box, LIGHT, 5)
        canvas.frame(box, TABLE, 5)
        canvas.paragraph("\n".join(lines), box.inflate(-18, -12), style)


def _doze() -> None:
    """Until an event comes, or a quarter of a second has passed, looking once a frame.

    `pygame.event.wait` would look every millisecond, which keeps a core three per cent busy.
    """
    for _ in range(16):
        if pygame.event.peek():
            return
        pygame.time.wait(16)
