"""What the players choose before a battle: each side's player and pace, the dice, the options."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from functools import partial

from pygame import Rect

from game.common.encounters import name_of
from game.engine.ids import Side
from game.engine.match import Match
from game.engine.pace import Pace
from game.engine.scenario_model import Scenario
from game.engine.strategy import Level
from game.engine.table_dice import RealDice
from game.engine.text import Text
from game.saves.saved import Saved
from game.ui.screens.rule_options import RuleOptions
from game.ui.toolkit.blocks import HEADING
from game.ui.toolkit.canvas import Canvas, ui
from game.ui.toolkit.dice_choice import dice_switches
from game.ui.toolkit.widgets import GAP, LABEL, Button, flow, one_of


@dataclass
class BattleSetup:
    """A lesson offers no choices, since its goals are written for its own."""

    scenario: Scenario
    computer: set[Side]
    table_dice: bool = False
    lesson: bool = False
    seed: int | None = None
    paces: dict[Side, Pace] = field(default_factory=lambda: dict.fromkeys(Side, Pace.QUICK))
    # What the players have chosen in place of `table_dice`, if anything.
    real_dice: RealDice | None = None
    levels: dict[Side, Level] = field(default_factory=lambda: dict.fromkeys(Side, Level.CAPTAIN))

    def __post_init__(self) -> None:
        self._rules = RuleOptions(self.scenario, partial(setattr, self, "scenario"))

    def start(self) -> Saved:
        match = Match.start(
            self.scenario, self.seed, table_dice=self.table_dice, real_dice=self.real_dice
        )
        saved = Saved.of(match, tuple(sorted(self.computer)))
        saved.lesson = 0 if self.lesson else None
        saved.paces = self.paces[Side.FIRST], self.paces[Side.SECOND]
        saved.levels = self.levels[Side.FIRST], self.levels[Side.SECOND]
        return saved

    def draw_seat(self, canvas: Canvas, rect: Rect, side: Side) -> int:
        by_computer = side in self.computer
        if self.lesson:
            who = Text("briefing-computer-plays" if by_computer else "briefing-you-play")
            return canvas.paragraph(who, rect, LABEL)
        players = [(False, ui("person")), (True, ui("computer"))]
        buttons = one_of(f"player-{side}", players, by_computer, partial(self._seat, side))
        y = flow(canvas, buttons, rect) + GAP
        manner = self._level(side) if by_computer else self._pace(side)
        return y + flow(canvas, manner, rect.move(0, y))

    def draw_options(self, canvas: Canvas, rect: Rect) -> int:
        if self.lesson:
            return 0
        y = canvas.paragraph(Text("briefing-options"), rect, HEADING) + 4
        if name_of(self.scenario) is None:
            y += self._rules.draw(canvas, rect.move(0, y))
        return y + flow(canvas, self._dice(), rect.move(0, y))

    def _pace(self, side: Side) -> list[Button]:
        paces = [(pace, ui(f"pace-{pace}")) for pace in Pace]
        choose = partial(self.paces.__setitem__, side)
        buttons = one_of(f"pace-{side}", paces, self.paces[side], choose)
        return [replace(b, tip=ui(f"pace-{p}-tip")) for b, p in zip(buttons, Pace, strict=True)]

    def _level(self, side: Side) -> list[Button]:
        levels = [(level, Text(f"review-level-{level}")) for level in Level]
        choose = partial(self.levels.__setitem__, side)
        buttons = one_of(f"level-{side}", levels, self.levels[side], choose)
        return [
            replace(b, tip=Text(f"review-level-{x}-tip"))
            for b, x in zip(buttons, Level, strict=True)
        ]

    def _dice(self) -> list[Button]:
        now = self.real_dice or RealDice.of(self.table_dice)
        return dice_switches(now, partial(setattr, self, "real_dice"))

    def _seat(self, side: Side, by_computer: bool) -> None:
        self.computer = self.computer | {side} if by_computer else self.computer - {side}
