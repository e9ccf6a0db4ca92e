"""The screens that a screen may open. `game/ui/navigation.py` opens them."""

from collections.abc import Callable, Collection
from pathlib import Path
from typing import Protocol

from game.engine.ids import Side
from game.engine.scenario_model import Scenario
from game.saves.saved import Saved


class Navigator(Protocol):
    def battle_list(self, lessons: bool = False) -> None: ...

    def briefing(self, scenario: Scenario, computer: Collection[Side] = ()) -> None: ...

    def map_preview(self, path: Path) -> None: ...

    def library(self) -> None: ...

    def settings(self) -> None: ...

    def manual(self, rules: str, number: str = "") -> None: ...

    def aftermath(self, saved: Saved, seek: Callable[[int], None]) -> None:
        """`seek` shows an entry on the battle screen beneath."""

    def new_battle(
        self,
        scenario: Scenario,
        computer: tuple[Side, ...] = (),
        table_dice: bool = False,
        lesson: bool = False,
    ) -> None:
        """This and the next two close every screen but the title."""

    def battle(self, saved: Saved, live: bool | None = None) -> None:
        """Unless told which, play it on if it is unfinished and replay it if it is over."""

    def save_file(self, path: Path, live: bool | None = None) -> None: ...
