"""The battle screen: it holds the parts together, and keeps them in step with the battle."""

from __future__ import annotations

from concurrent.futures import Future
from functools import partial
from pathlib import Path
from typing import Any

import pygame

from game.engine.decisions import Decision, Menu
from game.engine.events import Mark
from game.engine.ids import PieceId, Side
from game.engine.parts import Piece
from game.engine.state import State
from game.saves.saved import Saved
from game.ui.battle import dialogs
from game.ui.battle.animation import follow
from game.ui.battle.attention import Attention, Focus
from game.ui.battle.chooser import Chooser
from game.ui.battle.gestures import Gestures
from game.ui.battle.hint import show_hint
from game.ui.battle.layout import draw_battle, draw_curtain, map_rect
from game.ui.battle.panels.lesson import Lesson
from game.ui.battle.panels.log import Chronicle
from game.ui.battle.panels.minimap import Minimap
from game.ui.battle.panels.order_buttons import menu_button
from game.ui.battle.panels.side_panel import Panel
from game.ui.battle.playback import Playback, Viewpoint
from game.ui.battle.table import Table
from game.ui.export.save_as import keep_notes
from game.ui.keys import CURSORS, Command
from game.ui.map.camera_keys import CameraKeys
from game.ui.map.view import MapView, situation_of
from game.ui.toolkit.blocks import Blocks
from game.ui.toolkit.canvas import Action, Canvas, ui
from game.ui.toolkit.screen import Screen, Window
from game.ui.toolkit.widgets import Scroll

# A click meant for one question must not land on the next.
GUARD_MS = 250
_USUAL_HEX = 68
# How far a step goes while a key is held.
_STRIDES = (("shift", Mark.TURN), ("ctrl", Mark.ACTIVATION))


class BattleScreen(Screen):
    """With `live` it is played; without, it is a replay and has no `table`."""

    tabs_through_buttons = False

    def __init__(self, app: Window, saved: Saved, *, live: bool) -> None:
        super().__init__(app)
        self.saved = saved
        self.table = Table(app, saved) if live else None
        self.playback = Playback(saved.history)
        self.finished = self.playback.state.over
        self.playback.viewpoint = Viewpoint(all_seeing=self.finished)
        self.playback.seek(self.playback.last if live else 0)
        self.lesson = Lesson(saved) if live and saved.lesson is not None else None
        self.map = MapView(saved.history.scenario, app.canvas.pixels(map_rect(app.canvas)))
        self.gestures, self.steering = Gestures(self), CameraKeys(app, self.map.camera)
        self.panel, self.chronicle, self.minimap = Panel(self), Chronicle(self), Minimap()
        self.stage_scroll = Scroll("stage")
        self.chooser = Chooser(None, self.playback.view)
        self.attention = Attention(self, self.chooser)
        # Pixels at the top of the map that the order of play and the lesson cover.
        self.headroom = app.canvas.px(34 if self.lesson is None else 90)
        self._toggled: set[Command] = set()
        self._node = self.playback.node
        self._question: object = None
        self._guard_until = 0
        self._hint: Future[object] | None = None
        self._focus: tuple[object, Focus] | None = None
        self._ended_seen = self.finished
        self._keep_in_step()
        self.fit()

    @property
    def view(self) -> State:
        return self.chooser.view

    @property
    def in_play(self) -> bool:
        return self.table is not None and self.playback.cursor is None and not self.finished

    @property
    def side_to_act(self) -> Side | None:
        if self.table is not None and self.in_play and self.table.match.pending is not None:
            return self.table.match.pending.side
        following = self.playback.history.line[self.playback.depth + 1 : self.playback.depth + 2]
        return following[0].entry.side if following else self.playback.state.winner

    def update(self) -> bool:
        due = self.table is not None and self.in_play and self.table.update()
        self._keep_in_step()
        moving = self.steering.update() | self.map.moving(self.app.now)
        if self.finished and not self._ended_seen and not moving:
            self._ended_seen = True
            self.fit()
            self.open_aftermath()
        return moving or due or self.playback.playing

    def draw(self, canvas: Canvas) -> None:
        canvas.state = self.view
        if self.table is not None and self.table.curtained:
            draw_curtain(self.table, canvas)
            return
        rect = canvas.pixels(map_rect(canvas))
        if rect != self.map.camera.rect:
            self.map.camera.rect = rect
            self.fit()
        self.map.scale = canvas.scale
        key = self.app.revision, canvas.hovered, canvas.focused
        if self._focus is None or self._focus[0] != key:
            self.gestures.look_again()
            self._focus = key, self.attention.focus()
        draw_battle(self, canvas, self._focus[1])

    def mouse(self, event: pygame.Event) -> bool:
        return self.gestures.mouse(event)

    def command(self, command: Command) -> None:
        if self.table is not None and self.table.curtained:
            return
        gestures, playback = self.gestures, self.playback
        by = next((mark for key, mark in _STRIDES if self.app.inputs.modifier(key)), None)
        actions: dict[Command, Action] = {
            Command.CANCEL: lambda: None if self.chooser.cancel() else dialogs.open_menu(self),
            Command.ACT: lambda: gestures.click(gestures.cursor, gestures.pointed),
            Command.NEXT_PIECE: gestures.next_piece,
            Command.TURN_LEFT: partial(gestures.rotate, -1),
            Command.TURN_RIGHT: partial(gestures.rotate, 1),
            Command.FIT: self.fit,
            Command.MINIMAP: partial(self.toggle, Command.MINIMAP),
            Command.STEP_BACK: partial(playback.step, -1, by),
            Command.STEP_ON: partial(playback.step, 1, by),
            Command.PLAY: playback.toggle,
            Command.BOOKMARK: partial(dialogs.bookmark, self),
            Command.UNDO: lambda: self.app.notify(ui("undo-sealed")) if self.in_play else None,
        }
        if command in CURSORS:
            gestures.nudge(*CURSORS[command])
        elif command in actions:
            actions[command]()
        else:
            self.steering.command(command)

    def close(self) -> Path | None:
        if self.table is None:
            return None
        self.table.autosave.close()
        if self.lesson is not None and (not self.lesson.left or self.finished):
            done = {*self.app.settings.lessons_done, self.view.scenario.id}
            self.app.change(lessons_done=sorted(done))
        return None if self.table.autosave.trouble else self.table.autosave.path

    def unsaved(self) -> bool:
        if self.table is not None:
            self.table.autosave.save()
            self.table.autosave.flush()
        return self.table is not None and bool(self.table.autosave.trouble)

    def guarded(self, action: Action) -> None:
        if self.app.now >= self._guard_until or self.app.inputs.keyed:
            action()

    def blocks(self, canvas: Canvas, name: str) -> Blocks:
        return Blocks(canvas, name, self.attention.later, self._take_menu if self.in_play else None)

    def showing(self, command: Command) -> bool:
        held = command is not Command.MINIMAP and self.app.inputs.holding(command)
        return held or command in self._toggled

    def toggle(self, command: Command) -> None:
        self._toggled ^= {command}

    def fit(self) -> None:
        hexes = [at for piece in self.view.all(Piece) for at in piece.pose.hexes]
        camera = self.map.camera
        camera.fit_sheet()
        camera.fit(hexes, max(camera.size, self.app.canvas.px(_USUAL_HEX)), self.headroom)

    def go_to(self, piece: PieceId) -> None:
        self.chooser.select(piece)
        self.map.camera.show(self.view.pieces[piece].hex)

    def aim(self, menu: Menu[Any] | None) -> None:
        """Arm a menu, and give the keyboard back to the map, where its targets are."""
        self.chooser.arm(menu)
        self.app.inputs.focused = ""

    def seek(self, depth: int) -> None:
        self.playback.playing = False
        self.playback.seek(depth)

    def look_as(self, viewpoint: Viewpoint) -> None:
        self.playback.viewpoint = viewpoint

    def undo(self) -> None:
        if self.chooser.can_revert:
            self.chooser.revert()
        elif self.table is not None:
            self.table.undo()

    def skip(self) -> None:
        if self.table is not None:
            self.table.skipping = not self.table.skipping

    def ask_hint(self) -> None:
        if self.table is not None:
            self._hint = self.table.advice()

    def keep(self) -> None:
        """Save a change to the notes."""
        if self.table is not None:
            self.table.autosave.save()
        else:
            keep_notes(self.app, self.saved)

    def open_rules(self, number: str = "") -> None:
        self.app.navigation.manual(self.view.scenario.rules.id, number)

    def open_aftermath(self) -> None:
        self.app.navigation.aftermath(self.saved, self.seek)

    def _keep_in_step(self) -> None:
        """Follow the history: animate what is new, and start on the decision now in hand."""
        playback, table = self.playback, self.table
        if table is not None:
            ended = table.match.pending is None
            if not (ended and self.finished):
                playback.viewpoint = table.viewpoint
            self.finished = ended
        playback.update(self.app.now)
        asked = table.match.pending if table and self.in_play and not table.computers_turn else None
        if playback.view is not self.view or asked is not self.chooser.decision:
            appeared = len(playback.view.pieces.keys() ^ self.view.pieces.keys())
            follow(self, self._node, playback.node)
            self._ask(asked)
            # Where a player left the camera and the cursor in his own view is a secret too.
            if table is not None and (appeared > 2 or table.handing_back):
                self.fit()
                self.gestures.cursor, self.gestures.by_keyboard = None, False
            self._node = playback.node
            self.app.touch()
        if self._hint is not None and self._hint.done():
            advice, self._hint = self._hint.result(), None
            show_hint(self, advice)

    def _ask(self, decision: Decision[Any] | None) -> None:
        was, asked = self.chooser.selected, self.chooser.decision
        self.attention.drop()
        # The buttons last drawn were about another question, and must not be previewed for this.
        for spot in self.app.inputs.spots:
            spot.about = None
        self.chooser = chooser = Chooser(decision, self.playback.view, self._answer)
        self.attention, self._hint = Attention(self, chooser), None
        self.panel.scroll.offset = 0
        changed_hands = decision is not None and (asked is None or asked.side is not decision.side)
        self.gestures.resting = chooser.selected is not None or changed_hands
        if decision is not None:
            self._look_at(chooser.selected)
        elif was in self.view.pieces and self.table is None:
            chooser.select(was)
        question = decision and (decision.side, type(decision.prompt))
        if question != self._question:
            self._question, self._guard_until = question, self.app.now + GUARD_MS

    def _look_at(self, piece: PieceId | None) -> None:
        """Go back to where the player had the map, and see that the piece in question shows."""
        camera, staged = self.map.camera, situation_of(self.view).stage is not None
        camera.come_back()
        if piece is not None:
            # A stage covers the lower part of the map, and the lesson and the chips the top.
            clear = camera.rect.move(0, self.headroom)
            clear.height = (clear.height - self.headroom) * (2 if staged else 5) // 5
            show = camera.glance if staged else camera.show
            show(self.view.pieces[piece].hex, clear)

    def _answer(self, answer: object) -> None:
        if self.table is not None:
            self.app.inputs.focused = ""
            self.table.answer(answer)

    def _take_menu(self, name: str) -> None:
        for menu in self.chooser.menus(None):
            if menu.id == name and (press := menu_button(self, menu).press) is not None:
                press()
                return
