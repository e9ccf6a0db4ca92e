"""Hands each mouse and key event to a spot, or failing that to the screen."""

from __future__ import annotations

from operator import attrgetter
from typing import Any, Protocol

import pygame
from pygame import Rect

from game.ui.keys import CURSORS, REPEATING, SIGNS, Command, character_of, key_of
from game.ui.settings import Settings
from game.ui.toolkit.canvas import NOTCH, Canvas, Point, Spot
from game.ui.toolkit.caret import ERASES, MOVES
from game.ui.toolkit.typist import Typist

_NOTCHES_A_PAGE = 4
_SHOWN = attrgetter("shown")
_MOUSE = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL)


class Listener(Protocol):
    """The screen on top, which has the events that no spot wants."""

    tabs_through_buttons: bool

    def command(self, command: Command) -> None: ...
    def takes_key(self, key: str) -> bool: ...
    def mouse(self, event: pygame.Event) -> bool: ...


class Source(Protocol):
    """The window that the events come from."""

    canvas: Canvas
    settings: Settings

    @property
    def screen(self) -> Listener: ...
    def change(self, **settings: Any) -> None: ...


class Inputs:
    def __init__(self, app: Source) -> None:
        self.app = app
        self.pixel: Point = (-1, -1)
        # Those of the last whole frame, which still answer while the next is being drawn.
        self.spots: list[Spot] = []
        self.held: set[str] = set()
        # The ids of the spot that has the keyboard, and of the text box chosen for typing.
        self.focused = self._box = ""
        self.typist = Typist()
        # What an input method has so far of the next word, as for Chinese.
        self.composing = ""
        self._pressed: Spot | None = None
        self._on_screen = False
        # Nothing has been pointed at since this page opened, so no tip is wanted.
        self.resting = False
        # Whether the latest press was of a key rather than a mouse button.
        self.keyed = False
        # A key that opens a text box must not also be typed into it.
        self._commanding = False

    @property
    def pointer(self) -> Point:
        return self.app.canvas.points(self.pixel)

    @property
    def hovered(self) -> Spot | None:
        if self._on_screen:
            return None
        at = self.pointer
        under = Rect(at, (1, 1)).collideobjectsall(self.spots, key=_SHOWN)
        return under[-1] if under else None

    @property
    def pointed(self) -> Spot | None:
        """The spot that the keyboard is on, or else the mouse."""
        focused = (spot for spot in self.spots if spot.id == self.focused)
        return next(focused, None) or self.hovered

    @property
    def box(self) -> Spot | None:
        boxes = [spot for spot in self.spots if spot.typing]
        return next((spot for spot in boxes if spot.id == self._box), boxes[0] if boxes else None)

    @property
    def writing(self) -> Spot | None:
        """The text box, unless the keyboard has moved on to a button."""
        box = self.box
        return box if box is not None and self.focused in ("", box.id) else None

    def holding(self, command: Command) -> bool:
        return self.app.settings.key(command) in self.held and self.box is None

    def modifier(self, name: str) -> bool:
        """`shift`, `ctrl`, `alt` or `meta`."""
        return not self.held.isdisjoint((f"left {name}", f"right {name}"))

    def handle(self, event: pygame.Event) -> bool:
        """Returns whether only the map has moved."""
        if event.type in _MOUSE:
            return self._mouse(event)
        if event.type == pygame.KEYDOWN and not self.composing:
            self._key_down(key_of(event), character_of(event))
        elif event.type == pygame.KEYUP:
            self.held.discard(key_of(event))
            self._commanding = False
        elif event.type == pygame.TEXTEDITING:
            self.composing = event.text if self.writing else ""
        elif event.type == pygame.TEXTINPUT:
            self.composing = ""
            if not self._commanding and (box := self.writing):
                self.typist.type(box, event.text)
        elif event.type == pygame.WINDOWFOCUSLOST:
            self.held.clear()
            self.composing = ""
        return False

    def _key_down(self, name: str, character: str) -> None:
        # A held Enter must not run through one question after another.
        command = self.app.settings.command(name) or SIGNS.get(character)
        edits = name in (*MOVES, *ERASES) and self.writing is not None
        repeats = edits or (command in REPEATING and not name.isdecimal())
        if repeats or name not in self.held:
            self.held.add(name)
            self.keyed = True
            self._key(name, character)

    def _mouse(self, event: pygame.Event) -> bool:
        if event.type == pygame.MOUSEWHEEL:
            return self._wheel(event)
        self.resting &= event.pos == self.pixel
        self.pixel = event.pos
        if event.type == pygame.MOUSEMOTION:
            return not self._drags() and self.app.screen.mouse(event)
        if event.button > pygame.BUTTON_RIGHT:
            return False
        spot = self.hovered
        if event.type == pygame.MOUSEBUTTONDOWN:
            self.focused = ""
            self.keyed = False
            self._on_screen = spot is None or event.button == pygame.BUTTON_RIGHT
            if spot and event.button == pygame.BUTTON_LEFT:
                self._press(spot, twice=getattr(event, "clicks", 1) > 1)
            return self._on_screen and self.app.screen.mouse(event)
        pressed = self._pressed
        self._pressed = None
        if self._on_screen:
            self._on_screen = False
            return self.app.screen.mouse(event)
        if spot and pressed and spot.id == pressed.id:
            self._release(spot)
        return False

    def _press(self, spot: Spot, twice: bool) -> None:
        self._pressed = spot
        if spot.typing:
            self._box = spot.id
            self.typist.press(spot, self.pointer, self.modifier("shift"), twice)
        else:
            self.typist.leave()
        if spot.drag:
            spot.drag(self.pointer)

    def _drags(self) -> bool:
        pressed = self._pressed
        if pressed and pressed.drag:
            pressed.drag(self.pointer)
        elif pressed and pressed.typing and (box := self.writing):
            self.typist.drag(box, self.pointer)
        else:
            return False
        return True

    def _release(self, spot: Spot) -> None:
        if spot.typing:
            self.typist.release(spot)
        elif spot.press:
            spot.press()

    def _wheel(self, event: pygame.Event) -> bool:
        for spot in reversed(self.spots):
            if spot.wheel and spot.shown.collidepoint(self.pointer):
                spot.wheel(event.precise_y)
                return False
        return self.hovered is None and self.app.screen.mouse(event)

    def _key(self, name: str, character: str) -> None:
        app = self.app
        command = app.settings.command(name)
        self._commanding = self.box is None
        if app.screen.takes_key(name) or self._types(name, character) or self._navigates(command):
            return
        for spot in reversed(self.spots):
            if spot.key == (command or name) and spot.press:
                spot.press()
                return
        if command is Command.FULL_SCREEN:
            app.change(full_screen=not app.settings.full_screen)
        elif command := command or SIGNS.get(character):
            app.screen.command(command)
        elif name in ("page up", "page down"):
            for wheel in [spot.wheel for spot in self.spots if spot.wheel]:
                wheel(_NOTCHES_A_PAGE if name == "page up" else -_NOTCHES_A_PAGE)

    def _types(self, name: str, character: str) -> bool:
        if (box := self.writing) is None:
            return False
        # Windows reports AltGr, which types letters, as Ctrl with Alt.
        control = (self.modifier("ctrl") and not self.modifier("alt")) or self.modifier("meta")
        # A layout with no V pastes with the key that is in its place.
        lettered = len(name) == 1 and len(character) == 1 and character.isascii()
        return self.typist.key(
            box, character if lettered else name, self.modifier("shift"), control
        )

    def _navigates(self, command: Command | None) -> bool:
        tabs = self.app.screen.tabs_through_buttons or self.box is not None
        spots = [spot for spot in self.spots if spot.press or spot.typing]
        here = next((spot for spot in self.spots if spot.id == self.focused), None)
        if here and command in CURSORS:
            self._focus(_beside(here, self.spots, CURSORS[command]))
            return True
        onward = command is Command.NEXT_PIECE or command in CURSORS
        if command is Command.BUTTONS or (onward and (tabs or here)):
            way = -1 if self.modifier("shift") else 1
            if (start := here or self.writing) in spots:
                self._focus(spots[(spots.index(start) + way) % len(spots)])
            elif spots:
                self._focus(spots[0 if way > 0 else -1])
            return True
        if here and here.press and command in (Command.ACT, Command.FINISH):
            here.press()
            return True
        if here and not tabs and command is Command.CANCEL:
            self.focused = ""
            return True
        return False

    def _focus(self, spot: Spot) -> None:
        self.focused = spot.id
        if spot.typing:
            self._box = spot.id
            self.typist.enter(spot)
        before = self.spots[: self.spots.index(spot)]
        area = next((each for each in reversed(before) if each.wheel), None)
        if area and area.wheel and spot.shown.height < spot.rect.height - 1:
            area.wheel((area.rect.centery - spot.rect.centery) / NOTCH)


def _beside(here: Spot, spots: list[Spot], way: Point) -> Spot:
    """The nearest spot in a direction that can be pressed or has a tip; at an edge, the same."""

    def ahead(spot: Spot) -> int:
        across = spot.rect.centerx - here.rect.centerx
        down = spot.rect.centery - here.rect.centery
        return across * way[0] + down * way[1]

    def distance(spot: Spot) -> int:
        a, b = here.rect, spot.rect
        gaps = max(a.left - b.right, b.left - a.right), max(a.top - b.bottom, b.top - a.bottom)
        return ahead(spot) + 4 * max(0, gaps[abs(way[0])])

    useful = (spot for spot in spots if spot.press or spot.typing or spot.tip)
    return min((spot for spot in useful if ahead(spot) > 4), key=distance, default=here)
