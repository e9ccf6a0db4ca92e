"""The battle screen. It joins a session, a controller and the panels; none of them imports it."""

from __future__ import annotations

import math
from collections.abc import Hashable
from pathlib import Path

import pygame

from game.saves.saved import Saved
from game.session.headlines import headlines
from game.session.live import Live
from game.session.replay import Replay
from game.session.session import Change, Session
from game.ui.battle.controller import Controller
from game.ui.battle.focus import Focus
from game.ui.battle.frame import Frame, Turn, open_sheet
from game.ui.battle.layout import BOTTOM, CHART, PANEL_WIDTH, SHEET_WIDTH, Layout
from game.ui.battle.panels.curtain import draw_curtain
from game.ui.battle.panels.lesson import lesson_height
from game.ui.battle.panels.panels import Panels
from game.ui.battle.shortcuts import HELD, press
from game.ui.keys import Command
from game.ui.map.view import COUNTERS, FORMATIONS
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.screen import Screen, Window

# How long the field stays in view once the battle is over.
_LAST_LOOK_MS = 4500


class BattleScreen(Screen):
    tabs_through_buttons = False

    def __init__(self, app: Window, saved: Saved, *, live: bool) -> None:
        super().__init__(app)
        self.session: Session = (
            Live(saved, app.in_background, keep=False) if live else Replay(saved)
        )
        self.controller = Controller(app, self.session, Layout.of(app.canvas.rect))
        self._size = (0, 0)
        self.panels = Panels(self.controller)
        self._focus: tuple[Hashable, Focus] | None = None
        self._aftermath_seen = self.session.finished
        # When the field gives way to the last page.
        self._aftermath_due: int | None = None
        # The first autosave waits until the battle has been drawn.
        self._drawn, self._kept = False, not live
        self.controller.update()
        self.prepare(app.canvas)

    def update(self) -> bool:
        controller, session = self.controller, self.session
        if self._drawn and not self._kept:
            self._kept = True
            session.keep()
        if self._drawn and self.app.reviews and session.reviewing is None and session.finished:
            controller.review()
        if (change := controller.update()) is not None:
            self.panels.follow(change, isinstance(session, Live), session.in_play)
            self._announce(change)
        if self.panels.banners.take_down(self.app.now):
            self.app.touch()
        moving = controller.gestures.keys.update() | controller.map.moving(self.app.now)
        if session.finished and not self._aftermath_seen:
            self._end_the_battle()
        return moving or session.busy

    def prepare(self, canvas: Canvas) -> None:
        controller, camera = self.controller, self.controller.map.camera
        controller.layout, controller.map.pieces.scale = self._layout(canvas), canvas.scale
        controller.map.pieces.look = COUNTERS if canvas.settings.counters else FORMATIONS
        camera.resize(canvas.pixels(controller.layout.map))
        if canvas.surface.size != self._size:
            self._size = canvas.surface.size
            controller.fit()
        self.frame = self._frame(key=(self.app.revision, canvas.hovered, canvas.focused))
        canvas.state = self.frame.view
        self.panels.tale_card.place(canvas, self.frame)

    def draw(self, canvas: Canvas) -> None:
        frame, self._drawn = self.frame, True
        canvas.state = frame.view
        if (curtain := self.session.curtain) is not None:
            draw_curtain(canvas, frame, self.controller, curtain)
            return
        marking = frame.focus.marking
        self.controller.map.draw(canvas.surface, frame.view, marking, canvas.say, frame.now)
        self.panels.draw(canvas, frame)

    def mouse(self, event: pygame.Event) -> bool:
        return self.session.curtain is None and self.controller.gestures.mouse(event)

    def command(self, command: Command) -> None:
        if self.session.curtain is None:
            press(self.controller, command)

    def resumed(self) -> None:
        self._aftermath_seen = self.session.finished
        self.controller.resumed()

    def unsaved(self) -> bool:
        return self.session.unsaved()

    def close(self) -> Path | None:
        session = self.session
        if session.lesson is not None and (not session.lesson.left or session.finished):
            done = {*self.app.settings.lessons_done, session.saved.history.scenario.id}
            self.app.change(lessons_done=sorted(done))
        return session.close()

    def _announce(self, change: Change) -> None:
        before, after = change.before, change.after
        # What one player has seen in his own view must not hang there for the other.
        if before.viewpoint != after.viewpoint or after.node.depth < before.node.depth:
            self.panels.banners.take_down(math.inf)
        news = list(headlines(change))
        if news or change.tales:
            self.panels.banners.raise_up(news, self.app.now)
            self.app.sounds.horn(self.app.settings.volume)
        places = [*(tale.place for tale in change.tales), *(each.place for each in news)]
        if hexes := [at for place in places for at in place]:
            self.controller.look_at(hexes)

    def _end_the_battle(self) -> None:
        """The last page waits until the verdict has been seen, and not for one who looks back."""
        playback, now = self.session.playback, self.app.now
        if self._aftermath_due is None:
            self._aftermath_due = now + _LAST_LOOK_MS
            self.controller.fit()
        elif playback.cursor is not None:
            self._aftermath_seen = True
        elif now >= max(self._aftermath_due, playback.held_until):
            self._aftermath_seen = True
            self.controller.open_aftermath()

    def _layout(self, canvas: Canvas) -> Layout:
        width = PANEL_WIDTH
        if Command.FOLD in self.controller.toggled:
            width = 0
        elif open_sheet(self.controller.chooser):
            width = SHEET_WIDTH
        layout, lesson = Layout.of(canvas.rect, width), self.session.current_lesson
        if self.session.reviewing is not None:
            layout = layout.with_bottom(BOTTOM + CHART)
        return layout._replace(headroom=lesson_height(canvas, layout.map, lesson))

    def _frame(self, key: Hashable) -> Frame:
        controller, session, gestures = self.controller, self.session, self.controller.gestures
        view, live = controller.chooser.view, session if isinstance(session, Live) else None
        showing = frozenset((*controller.toggled, *filter(self.app.inputs.holding, HELD)))
        if self._focus is None or self._focus[0] != key:
            gestures.look_again()
            arrows = () if controller.moment is None else controller.moment.overlays
            self._focus = key, controller.previews.focus(gestures.pointer, session, showing, arrows)
        return Frame(
            key=key,
            now=self.app.now,
            layout=controller.layout,
            camera=controller.map.camera,
            labels=lambda: controller.map.pieces.labels(view, self.app.canvas.say).taken,
            playback=session.playback,
            chooser=controller.chooser,
            focus=self._focus[1],
            pointer=gestures.pointer,
            side_to_act=session.side_to_act,
            finished=session.finished,
            live=live is not None,
            turn=None if live is None else Turn.of(live),
            lesson=session.current_lesson,
            tales=session.tales.shown,
            reviewing=session.reviewing,
            moment=controller.moment,
            bookmarks=session.saved.bookmarks,
            trouble="" if live is None else live.autosave.trouble,
            showing=showing,
            later=controller.previews.later,
        )
