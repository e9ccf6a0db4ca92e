"""Hands each mouse and key event to a spot, or failing that to the screen."""

from __future__ import annotations

from typing import Any, Protocol

import pygame

from game.ui.keys import CURSORS, REPEATING, TWINS, Command
from game.ui.settings import Settings
from game.ui.toolkit.canvas import Canvas, Point, Spot

_LONGEST_TYPED = 200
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
        self._pressed: Spot | None = None
        self._on_screen = False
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
        return next((spot for spot in reversed(self.spots) if spot.shown.collidepoint(at)), None)

    @property
    def pointed(self) -> Spot | None:
        """The spot that the keyboard is on, or else the mouse."""
        focused = (spot for spot in self.spots if spot.id == self.focused)
        return next(focused, None) or self.hovered

    @property
    def box(self) -> Spot | None:
        boxes = [spot for spot in self.spots if spot.typing]
        return next((spot for spot in boxes if spot.id == self._box), boxes[0] if boxes else None)

    def holding(self, command: Command) -> bool:
        return self.app.settings.key(command) in self.held and self.box is None

    def modifier(self, name: str) -> bool:
        """`shift`, `ctrl`, `alt` or `meta`."""
        return not self.held.isdisjoint((f"left {name}", f"right {name}"))

    def handle(self, event: pygame.Event) -> bool:
        """Returns whether only the map has moved."""
        if event.type in _MOUSE:
            return self._mouse(event)
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            name = pygame.key.name(event.key)
            self._key_event(TWINS.get(name, name), event.type == pygame.KEYDOWN)
        elif event.type == pygame.TEXTINPUT and (box := self.box) and box.typing:
            text, change = box.typing
            if not self._commanding:
                change((text + event.text)[:_LONGEST_TYPED])
        elif event.type == pygame.WINDOWFOCUSLOST:
            self.held.clear()
        return False

    def _key_event(self, name: str, down: bool) -> None:
        if not down:
            self.held.discard(name)
            self._commanding = False
            return
        # A held Enter must not run through one question after another.
        repeats = name == "backspace" or self.app.settings.command(name) in REPEATING
        if repeats or name not in self.held:
            self.held.add(name)
            self.keyed = True
            self._key(name)

    def _mouse(self, event: pygame.Event) -> bool:
        if event.type == pygame.MOUSEWHEEL:
            return self._wheel(event)
        self.pixel = event.pos
        if event.type == pygame.MOUSEMOTION:
            if self._pressed and self._pressed.drag:
                self._pressed.drag(self.pointer)
                return False
            return self.app.screen.mouse(event)
        if event.button > pygame.BUTTON_RIGHT:
            return False
        spot = self.hovered
        if event.type == pygame.MOUSEBUTTONDOWN:
            self.focused, self.keyed = "", False
            self._on_screen = spot is None or event.button == pygame.BUTTON_RIGHT
            if spot and event.button == pygame.BUTTON_LEFT:
                self._press(spot)
            return self._on_screen and self.app.screen.mouse(event)
        pressed, self._pressed = self._pressed, None
        if self._on_screen:
            self._on_screen = False
            return self.app.screen.mouse(event)
        if spot and pressed and spot.id == pressed.id and spot.press:
            spot.press()
        return False

    def _press(self, spot: Spot) -> None:
        self._pressed = spot
        if spot.typing:
            self._box = spot.id
        if spot.drag:
            spot.drag(self.pointer)

    def _wheel(self, event: pygame.Event) -> bool:
        for spot in reversed(self.spots):
            if spot.wheel and spot.shown.collidepoint(self.pointer):
                spot.wheel(event.y)
                return False
        return self.hovered is None and self.app.screen.mouse(event)

    def _key(self, name: str) -> None:
        app, command = self.app, self.app.settings.command(name)
        self._commanding = self.box is None
        if app.screen.takes_key(name) or self._types(name) or self._navigates(command):
            return
        wanted = (name,) if command is None else (command,)
        for spot in reversed(self.spots):
            if spot.key in wanted and spot.press:
                spot.press()
                return
        if command is Command.FULL_SCREEN:
            app.change(full_screen=not app.settings.full_screen)
        elif command is not None:
            app.screen.command(command)
        elif name in ("page up", "page down"):
            wheels = [spot.wheel for spot in self.spots if spot.wheel]
            for wheel in wheels:
                wheel(4 if name == "page up" else -4)

    def _types(self, name: str) -> bool:
        box = self.box
        if box is None or box.typing is None or (self.focused and self.focused != box.id):
            return False
        text, change = box.typing
        command = self.modifier("ctrl") or self.modifier("meta")
        if name == "backspace":
            change("" if command else text[:-1])
        elif name == "v" and command:
            change((text + " ".join(pygame.scrap.get_text().splitlines()))[:_LONGEST_TYPED])
        return len(name) == 1 or name in ("space", "backspace")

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
            if here in spots:
                self._focus(spots[(spots.index(here) + way) % len(spots)])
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
        before = self.spots[: self.spots.index(spot)]
        area = next((each for each in reversed(before) if each.wheel), None)
        if area and area.wheel and spot.shown.height < spot.rect.height - 1:
            area.wheel(round((area.rect.centery - spot.rect.centery) / 48))


def _beside(here: Spot, spots: list[Spot], way: Point) -> Spot:
    """The nearest spot in a direction that can be pressed or has a tip; at an edge, the same."""

    def ahead(spot: Spot) -> int:
        (x, y), (hx, hy) = spot.rect.center, here.rect.center
        return (x - hx) * way[0] + (y - hy) * way[1]

    def distance(spot: Spot) -> int:
        a, b = here.rect, spot.rect
        gaps = max(a.left - b.right, b.left - a.right), max(a.top - b.bottom, b.top - a.bottom)
        return ahead(spot) + 4 * max(0, gaps[abs(way[0])])

    useful = (spot for spot in spots if spot.press or spot.typing or spot.tip)
    return min((spot for spot in useful if ahead(spot) > 4), key=distance, default=here)
