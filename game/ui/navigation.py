"""Opens the screens, so that none needs to import another.

Those off the way to a battle are imported when first opened, to keep the launch short.
"""

from __future__ import annotations

from collections.abc import Callable, Collection
from pathlib import Path
from typing import TYPE_CHECKING

from game.common.encounters import name_of
from game.engine.ids import PieceId, Side
from game.engine.pace import Pace
from game.engine.scenario_model import Scenario
from game.engine.state import State
from game.engine.strategy import CAPTAINS, Level
from game.engine.table_dice import RealDice
from game.saves.saved import Saved
from game.scenario.muster.army import Army
from game.session.session import Session
from game.ui.battle.screen import BattleScreen
from game.ui.screens.battle_setup import BattleSetup
from game.ui.screens.briefing import Briefing
from game.ui.screens.open_file import open_save
from game.ui.toolkit.navigator import Revisit
from game.ui.toolkit.screen import Window

if TYPE_CHECKING:
    from game.analysis.review import Moment


class Navigation:
    def __init__(self, app: Window) -> None:
        self._app = app

    def battle_list(self, lessons: bool = False) -> None:
        from game.ui.screens.battle_list import BattleList

        self._app.push(BattleList(self._app, lessons))

    def quick_battle(self, own: Army | None = None) -> None:
        from game.ui.screens.quick_battle import QuickBattlePage

        self._app.push(QuickBattlePage(self._app, own))

    def muster_roll(self) -> None:
        from game.ui.screens.muster.roll import MusterRoll

        self._app.push(MusterRoll(self._app))

    def briefing(
        self,
        scenario: Scenario,
        computer: Collection[Side] = (),
        table_dice: bool = False,
        lesson: bool = False,
        real_dice: RealDice | None = None,
        levels: tuple[Level, Level] = CAPTAINS,
    ) -> None:
        setup = BattleSetup(scenario, set(computer), table_dice, lesson, self._app.seed)
        # The small choices are all that there is to a bare duel.
        pace = Pace.EVERY_CHOICE if name_of(scenario) else self._app.pace
        setup.paces, setup.real_dice = dict.fromkeys(Side, pace), real_dice
        setup.levels = dict(zip(Side, levels, strict=True))
        self._app.push(Briefing(self._app, scenario, setup))

    def reread_briefing(self, now: State, viewer: Side | None) -> None:
        self._app.push(Briefing(self._app, now.scenario, None, viewer, now))

    def map_preview(self, path: Path) -> None:
        from game.ui.screens.map_preview import MapPreview

        self._app.push(MapPreview(self._app, path))

    def library(self) -> None:
        from game.ui.screens.library import Library

        self._app.push(Library(self._app))

    def settings(self) -> None:
        from game.ui.screens.settings import SettingsScreen

        self._app.push(SettingsScreen(self._app))

    def manual(self, rules: str, number: str = "") -> None:
        from game.ui.screens.manual import Manual

        self._app.push(Manual(self._app, rules, number))

    def aftermath(self, session: Session, revisit: Revisit, show: Callable[[Moment], None]) -> None:
        from game.ui.screens.aftermath import Aftermath

        self._app.push(Aftermath(self._app, session, revisit, show))

    def roster(self, view: State, go_to: Callable[[PieceId], None]) -> None:
        from game.ui.screens.roster import Roster

        self._app.push(Roster(self._app, view, go_to))

    def battle(self, saved: Saved, live: bool | None = None) -> None:
        if live is None:
            live = not saved.history.state_at(saved.history.head).over
        self._app.go(BattleScreen(self._app, saved, live=live))

    def save_file(self, path: Path, live: bool | None = None) -> None:
        open_save(self._app, path, live)
