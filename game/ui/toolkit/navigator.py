"""The screens that a screen may open. `game/ui/navigation.py` opens them."""

from __future__ import annotations

from collections.abc import Callable, Collection
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from game.engine.ids import PieceId, Side
from game.engine.scenario_model import Scenario
from game.engine.state import State
from game.engine.strategy import CAPTAINS, Level
from game.engine.table_dice import RealDice
from game.saves.saved import Saved
from game.scenario.muster.army import Army
from game.session.session import Session

if TYPE_CHECKING:
    from game.analysis.review import Moment

# Shows an entry on the battle screen beneath, and perhaps a piece as it then stood.
Revisit = Callable[[int, PieceId | None], None]


class Navigator(Protocol):
    def battle_list(self, lessons: bool = False) -> None: ...

    def quick_battle(self, own: Army | None = None) -> None:
        """With `own`, that army attacks."""

    def muster_roll(self) -> None: ...

    def briefing(
        self,
        scenario: Scenario,
        computer: Collection[Side] = (),
        table_dice: bool = False,
        lesson: bool = False,
        real_dice: RealDice | None = None,
        levels: tuple[Level, Level] = CAPTAINS,
    ) -> None:
        """Every new battle starts from here, with these choices made."""

    def reread_briefing(self, now: State, viewer: Side | None) -> None: ...

    def map_preview(self, path: Path) -> None: ...

    def library(self) -> None: ...

    def settings(self) -> None: ...

    def manual(self, rules: str, number: str = "") -> None: ...

    def aftermath(
        self, session: Session, revisit: Revisit, show: Callable[[Moment], None]
    ) -> None: ...

    def roster(self, view: State, go_to: Callable[[PieceId], None]) -> None:
        """`go_to` selects a piece on the battle screen beneath."""

    def battle(self, saved: Saved, live: bool | None = None) -> None:
        """Unless told which, play it on if it is unfinished and replay it if it is over.

        This and the next close every screen but the title.
        """

    def save_file(self, path: Path, live: bool | None = None) -> None: ...
