"""The choice of real dice, which the briefing and the battle's menu both offer."""

from collections.abc import Callable
from dataclasses import replace

from game.engine.table_dice import RealDice
from game.ui.toolkit.canvas import ui
from game.ui.toolkit.widgets import Button, switch


def dice_switches(now: RealDice, choose: Callable[[RealDice], object]) -> list[Button]:
    """At most one of the two is on."""

    def one(name: str, dice: RealDice) -> Button:
        button = switch(
            name, ui(name), now is dice, lambda on: choose(dice if on else RealDice.OFF)
        )
        return replace(button, tip=ui(f"{name}-tip"))

    return [one("table-dice", RealDice.ALL), one("hero-dice", RealDice.HEROES)]
