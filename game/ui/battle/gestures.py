"""What the mouse and the hex cursor do on the map."""

from __future__ import annotations

import math
from collections.abc import Sequence

import pygame
from pygame import Rect

from game.board import Hex
from game.engine.ids import PieceId
from game.ui.battle.actions import Actions
from game.ui.battle.chooser import Chooser, Pick
from game.ui.battle.pointer import Drag, Pointer
from game.ui.map.camera import Point
from game.ui.map.camera_keys import CameraKeys
from game.ui.map.looks.tokens import counters, stack_at
from game.ui.map.view import MapView
from game.ui.toolkit.canvas import ui
from game.ui.toolkit.screen import Window

_DRAG_PIXELS = 10


class Gestures:
    def __init__(self, app: Window, map_view: MapView, actions: Actions, chooser: Chooser) -> None:
        self.app, self.actions, self.chooser = app, actions, chooser
        self.camera, self.pieces = map_view.camera, map_view.pieces
        self.keys = CameraKeys(app, self.camera)
        self.cursor: Hex | None = None
        self.pointed: PieceId | None = None
        self.by_keyboard = False
        self.resting = False
        self.drag: Drag | None = None
        self._down: tuple[Point, int] | None = None

    def begin(self, chooser: Chooser) -> None:
        """Start on another decision."""
        earlier, decision = self.chooser.decision, chooser.decision
        changed_hands = decision is not None and (not earlier or earlier.side is not decision.side)
        self.chooser, self.resting = chooser, chooser.selected is not None or changed_hands
        # A click that was begun for the last question must not end on this one.
        if decision is not None and self.drag is not Drag.PAN:
            self._down = self.drag = None

    def forget(self) -> None:
        self.cursor, self.by_keyboard = None, False

    @property
    def pointer(self) -> Pointer:
        inputs = self.app.inputs
        return Pointer(
            self.point,
            self.cursor,
            self.pointed,
            inputs.pointed,
            self.by_keyboard,
            self.resting,
            self.drag,
            self.box,
            reversed=inputs.modifier("alt"),
            typing=inputs.box is not None,
        )

    @property
    def box(self) -> Rect | None:
        if self.drag is not Drag.BOX or self._down is None:
            return None
        (x1, y1), (x2, y2) = self._down[0], self.app.inputs.pixel
        return Rect(min(x1, x2), min(y1, y2), abs(x2 - x1), abs(y2 - y1))

    @property
    def point(self) -> tuple[int, int]:
        """Where the player is pointing, with the mouse or the keyboard."""
        if self.by_keyboard and self.cursor is not None:
            return self.app.canvas.points(self.camera.at(self.cursor))
        return self.app.inputs.pointer

    def mouse(self, event: pygame.Event) -> bool:
        """Returns whether only the map has moved."""
        if event.type == pygame.MOUSEWHEEL:
            self.keys.wheel(event)
        elif event.type == pygame.MOUSEBUTTONDOWN:
            self._down, self.drag, self.resting = (event.pos, event.button), None, False
        elif event.type == pygame.MOUSEBUTTONUP:
            self._release(event.pos)
        else:
            return self._move(event.pos, event.rel)
        return False

    def look_again(self) -> None:
        """Find what is under the pointer, after the map or the pieces have moved."""
        inputs = self.app.inputs
        if self.resting:
            self.pointed = None
        elif self.by_keyboard:
            stack = stack_at(self.chooser.view, self.cursor) if self.cursor is not None else []
            self.pointed = stack[0] if stack else None
        elif self.drag not in (Drag.AIM, Drag.PAN):
            camera = self.camera
            at = camera.hex_at(inputs.pixel)
            on_map = inputs.hovered is None and camera.rect.collidepoint(inputs.pixel)
            self._point(at if on_map and at in self.chooser.view.board else None)
            self.pointed = self._piece_at(inputs.pixel) if on_map else None

    def nudge(self, columns: int, rows: int) -> None:
        board, camera = self.chooser.view.board, self.camera
        col, row = board.layout.offset(self.cursor or board.layout.hex_at(*camera.centre))
        self.jump(board.layout.hex(col + columns, row + rows))

    def jump(self, at: Hex) -> None:
        """Put the keyboard's cursor on a hex."""
        if at in self.chooser.view.board:
            self.by_keyboard, self.resting = True, False
            self._point(at)
            self.camera.show(at)

    def rotate(self, way: int) -> None:
        chooser = self.chooser
        if chooser.selected is not None and self.cursor not in chooser.targets:
            self.jump(chooser.view.pieces[chooser.selected].hex)
        if self.cursor is not None:
            chooser.rotate(self.cursor, way)

    def next_piece(self) -> None:
        chooser, back = self.chooser, self.app.inputs.modifier("shift")
        if pieces := chooser.actors or list(counters(chooser.view)):
            here = pieces.index(chooser.selected) if chooser.selected in pieces else -1 + back
            chooser.select(piece := pieces[(here + (-1 if back else 1)) % len(pieces)])
            self.jump(chooser.view.pieces[piece].hex)

    def click(self, at: Hex | None, piece: PieceId | None) -> None:
        chooser = self.chooser
        if self.app.inputs.modifier("shift") and piece is not None:
            group = chooser.selection
            if chooser.gather([p for p in (*group, piece) if (p == piece) != (p in group)]):
                return
        if piece is not None and at not in chooser.view.pieces[piece].pose.hexes:
            at = chooser.view.pieces[piece].hex
        picks = chooser.picks(at) if at is not None else []
        stack = stack_at(chooser.view, at) if at is not None else []
        if chooser.selected in stack and chooser.armed is None and chooser.facing is None:
            # Turning on the spot has its own handles, so this click is about the stack.
            picks = [
                pick for pick in picks if pick.option.facing is None and pick.menu.piece is None
            ]
        if picks:
            rival = piece in chooser.actors and piece != chooser.selected and chooser.armed is None
            self._take(picks, piece if rival and isinstance(picks[0].option.target, Hex) else None)
        elif piece is not None:
            if chooser.selected in stack and piece in (chooser.selected, stack[0]):
                piece = stack[(stack.index(chooser.selected) + 1) % len(stack)]
            chooser.select(piece)
        elif at is None or chooser.why_not(at) is None:
            chooser.select(None)

    def _take(self, picks: Sequence[Pick], instead: PieceId | None = None) -> None:
        """`instead` is a piece that the same click may have been meant to select."""
        if self.app.inputs.modifier("ctrl") and picks[0].option.onward is not None:
            self.chooser.go_by_way_of(picks[0])
        elif len(picks) == 1 and instead is None:
            self.actions.take(picks[0])
        else:
            self.actions.offer(picks, instead)

    def _piece_at(self, pixel: Point) -> PieceId | None:
        """A standard that flies over a target or another piece does not take the click from it."""
        at, view = self.camera.hex_at(pixel), self.chooser.view
        free = at not in self.chooser.targets and at not in view.occupants
        return self.pieces.piece_at(view, pixel, flags=free)

    def _point(self, at: Hex | None) -> None:
        if at != self.cursor:
            self.cursor, self.chooser.facing = at, None

    def _move(self, pixel: Point, moved: Point) -> bool:
        self.by_keyboard = self.resting = False
        if self._down is None:
            return False
        start, button = self._down
        if self.drag is None and math.dist(start, pixel) > _DRAG_PIXELS:
            self.drag = self._begin_drag(start) if button == pygame.BUTTON_LEFT else Drag.PAN
        camera = self.camera
        if self.drag is Drag.PAN:
            camera.pan(-moved[0], -moved[1])
        elif self.drag is Drag.AIM:
            angle = math.degrees(math.atan2(pixel[0] - start[0], start[1] - pixel[1]))
            self.chooser.facing = camera.layout.facing(angle)
        return self.drag is Drag.PAN

    def _begin_drag(self, start: Point) -> Drag:
        chooser, camera = self.chooser, self.camera
        at, piece = camera.hex_at(start), self._piece_at(start)
        if piece is not None and piece in chooser.actors:
            if chooser.selected not in stack_at(chooser.view, at):
                group = chooser.group
                chooser.select(piece)
                chooser.group = group if piece in group else []
            return Drag.CARRY
        if any(pick.option.facing is not None for pick in chooser.targets.get(at, ())):
            self._point(at)
            return Drag.AIM
        return Drag.BOX if self.app.inputs.modifier("shift") else Drag.PAN

    def _release(self, pixel: Point) -> None:
        if self._down is None:
            return
        chooser, camera = self.chooser, self.camera
        (start, button), drag, box = self._down, self.drag, self.box
        self._down = self.drag = None
        at = camera.hex_at(start if drag is Drag.AIM else pixel)
        if drag is None and button == pygame.BUTTON_RIGHT:
            chooser.cancel()
        elif box is not None:
            laid = self.pieces.look.tokens(chooser.view).items()
            if not chooser.gather(
                [p for p, token in laid if box.collidepoint(camera.pixel(token.point))]
            ):
                self.app.notify(ui("no-groups"))
        elif drag is Drag.AIM or (drag is Drag.CARRY and at != camera.hex_at(start)):
            if picks := chooser.picks(at) or chooser.dropped_on(at):
                self._take(picks)
        elif drag is None and button == pygame.BUTTON_LEFT:
            self.click(
                at if at in chooser.view.board else None,
                self._piece_at(pixel),
            )
