"""The briefing before a battle, and the choice of players and dice."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import replace
from functools import partial

from pygame import Rect, Surface

from game.engine.ids import Side
from game.engine.match import opening_state
from game.engine.scenario_model import Scenario
from game.engine.text import Text
from game.ui.export.picture import picture
from game.ui.keys import Command
from game.ui.toolkit.canvas import Canvas, Style, ui
from game.ui.toolkit.page import Page
from game.ui.toolkit.screen import Window
from game.ui.toolkit.theme import livery
from game.ui.toolkit.widgets import HEIGHT, LABEL, Button, flow, one_of, switch


class Briefing(Page):
    def __init__(self, app: Window, scenario: Scenario, computer: Collection[Side] = ()) -> None:
        super().__init__(app, scenario.title)
        self._scenario = scenario
        self._computer = {side: side in computer for side in Side}
        self._table_dice = False
        self._picture = Surface((0, 0))

    def tools(self) -> list[Button]:
        return [Button("begin", ui("begin"), self._begin, Command.FINISH, primary=True)]

    def body(self, canvas: Canvas, rect: Rect) -> int:
        scenario = self._scenario
        width = rect.width * 56 // 100
        frame = Rect(rect.x, rect.y, width, min(width * 4 // 5, canvas.rect.height - 110))
        if self._picture.size != (size := canvas.pixels(frame).size):
            self._picture = picture(opening_state(scenario).view(None), size, words=canvas.words)
        canvas.picture(self._picture, frame.center)
        column = Rect(frame.right + 24, rect.y, rect.width - width - 24, 0)
        y = rect.y + canvas.paragraph(scenario.options.briefing, column, Style(size=17)) + 16
        players = [(False, ui("person")), (True, ui("computer"))]
        for side in Side:
            name = Rect(column.x, y, column.width - 220, HEIGHT)
            canvas.text(
                scenario.sides[side].name,
                name,
                LABEL._replace(size=17, colour=livery(scenario, side).bright),
            )
            buttons = one_of(
                f"player-{side}",
                players,
                self._computer[side],
                partial(self._computer.__setitem__, side),
            )
            y += flow(canvas, buttons, Rect(name.right + 4, y, 216, 0)) + 8
        y += 10 + flow(canvas, self._switches(canvas), column.move_to(y=y + 10))
        return max(y - rect.y, frame.height)

    def _switches(self, canvas: Canvas) -> list[Button]:
        dice = switch(
            "table-dice", ui("table-dice"), self._table_dice, partial(setattr, self, "_table_dice")
        )
        buttons = [replace(dice, tip=ui("table-dice-tip"))]
        options = self._scenario.options
        for name, field in type(options).model_fields.items():
            if field.annotation is bool:
                label = Text(f"{self._scenario.rules.id}-option-{name}")
                button = switch(
                    f"option-{name}", label, getattr(options, name), partial(self._set, name)
                )
                buttons.append(replace(button, tip=Text(f"{label.key}-tip")))
        return buttons

    def _set(self, name: str, value: bool) -> None:
        self._scenario = replace(
            self._scenario, options=self._scenario.options.model_copy(update={name: value})
        )

    def _begin(self) -> None:
        self.app.navigation.new_battle(
            self._scenario,
            tuple(side for side in Side if self._computer[side]),
            self._table_dice,
        )
