"""Draws everything round the map and over it, and remembers how far each panel is scrolled."""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import replace

from game.session.session import Change
from game.ui.battle.actions import Actions
from game.ui.battle.frame import Frame, open_sheet
from game.ui.battle.panels import map_notes
from game.ui.battle.panels.banners import Banners
from game.ui.battle.panels.bottom_bar import bar_height, draw_bottom_bar
from game.ui.battle.panels.duel import draw_duel, draw_typing
from game.ui.battle.panels.hero_sheet import draw_hero_sheet
from game.ui.battle.panels.lesson import draw_lesson
from game.ui.battle.panels.log import Log
from game.ui.battle.panels.minimap import Minimap
from game.ui.battle.panels.order_buttons import Placed, placed_buttons
from game.ui.battle.panels.side_panel import SidePanel
from game.ui.battle.panels.tale_card import TaleCard
from game.ui.battle.panels.top_bar import draw_top_bar
from game.ui.battle.panels.ways import draw_ways
from game.ui.keys import Command
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.widgets import Scroll


class Panels:
    def __init__(self, actions: Actions) -> None:
        self._actions = actions
        self.log = Log(actions)
        self._side = SidePanel(actions, self.log)
        self.banners = Banners()
        self.tale_card = TaleCard()
        self._minimap = Minimap()
        self._stage_scroll = Scroll("stage")
        self._ways_scroll = Scroll("ways-list")
        self._placed: tuple[Hashable, Placed, int] | None = None

    def follow(self, change: Change, live: bool, in_play: bool) -> None:
        self._side.rewind()
        # In a replay the log stays where its reader left it.
        if live and change.before.node is not change.after.node:
            self.log.catch_up(close=in_play)

    def draw(self, canvas: Canvas, frame: Frame) -> None:
        buttons, bar = self._place(canvas, frame)
        frame = replace(frame, layout=frame.layout.with_bottom(bar))
        actions, layout, stage = self._actions, frame.layout, frame.situation.stage
        with canvas.clipped(layout.map):
            map_notes.draw_handles(canvas, frame, actions)
            if frame.lesson is not None:
                draw_lesson(canvas, layout.map, frame.lesson, actions)
            map_notes.draw_tools(canvas, frame, actions)
            if Command.MINIMAP in frame.showing:
                self._minimap.draw(canvas, layout.map, frame.view, frame.camera)
            self.tale_card.draw(canvas, frame, actions)
            if stage is None or stage.in_panel:
                map_notes.draw_ground_note(canvas, frame)
                draw_typing(canvas, frame, actions)
            else:
                draw_duel(canvas, frame, actions, stage, buttons.stage, self._stage_scroll)
            if stage is None:
                map_notes.draw_aside(canvas, frame)
            if not layout.panel.width:
                map_notes.draw_loose_buttons(canvas, frame, buttons)
            self.banners.draw(canvas, frame, self.tale_card.box(canvas, frame))
            if Command.WAYS in frame.showing:
                draw_ways(canvas, frame, actions, self._ways_scroll)
            if frame.trouble:
                map_notes.draw_warning(canvas, frame, actions)
        panels = (
            ("top", layout.top, lambda: draw_top_bar(canvas, frame, actions)),
            ("panel", layout.panel, lambda: self._draw_side(canvas, frame, buttons)),
            ("bottom", layout.bottom, lambda: draw_bottom_bar(canvas, frame, actions, buttons)),
        )
        for name, rect, draw in panels:
            if rect.width:
                canvas.remembered(name, rect, frame.key, draw)
        map_notes.draw_pointer_notes(canvas, frame)

    def _place(self, canvas: Canvas, frame: Frame) -> tuple[Placed, int]:
        """The buttons and the bottom bar's height. A pan or a march changes neither."""
        key = frame.key, canvas.rect.size, canvas.typing
        if self._placed is None or self._placed[0] != key:
            buttons = placed_buttons(canvas, frame, self._actions)
            self._placed = key, buttons, bar_height(canvas, frame, self._actions, buttons)
        return self._placed[1:]

    def _draw_side(self, canvas: Canvas, frame: Frame, buttons: Placed) -> None:
        if (sheet := open_sheet(frame.chooser)) is None:
            self._side.draw(canvas, frame, buttons)
        else:
            orders = [*buttons.card, *buttons.stage]
            draw_hero_sheet(canvas, frame, self._actions, sheet, orders, self._stage_scroll)
