"""Choosing a quick battle, with its field shown."""

from __future__ import annotations

import secrets
import shutil
import subprocess
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from enum import StrEnum
from functools import partial
from typing import Any, NamedTuple

from pygame import Rect, Surface

from game.common.plot.deployment import veiled
from game.common.plot.script import so_many
from game.engine.ids import Side
from game.engine.match import opening_state
from game.engine.presentation import Wording
from game.engine.scenario_model import Scenario
from game.engine.state import State
from game.engine.text import Text
from game.errors import BadInput
from game.files import cause, unused
from game.quick.battle import SEEDS, Choice, QuickBattle, Wishes, fair_points, quick_battle
from game.quick.choices import Country, Kind, Size
from game.rules import RULE_SETS, rule_set
from game.scenario.catalogue import users_folder
from game.scenario.kit import make_kit
from game.scenario.muster.army import Army
from game.scenario.muster.files import ARMIES, kept, read_army, title_of
from game.scenario.muster.lists import ArmyList, lists_of, points_of
from game.ui.export.picture import picture
from game.ui.keys import Command
from game.ui.toolkit.blocks import HEADING
from game.ui.toolkit.canvas import Canvas, Said, Style, ui
from game.ui.toolkit.dialog import Popup, tell
from game.ui.toolkit.lazy_list import LazyList
from game.ui.toolkit.page import Page
from game.ui.toolkit.screen import Window
from game.ui.toolkit.theme import FOCUS, PANEL
from game.ui.toolkit.widgets import SMALL, TITLE, Button, column, flow, one_of, switch

_CHOICES = 380
_GAP = 24


class Made(NamedTuple):
    battle: QuickBattle
    scenario: Scenario
    view: State


class QuickBattlePage(Page):
    widest = 1500

    def __init__(self, app: Window, own: Army | None = None) -> None:
        """With `own`, that army attacks."""
        super().__init__(app, Text("quick-battle"))
        self.wishes = Wishes(
            own.rules if own else app.settings.rule_set,
            size=Size.MEDIUM,
            kind=Kind.PITCHED,
            seed=secrets.randbelow(SEEDS) if app.seed is None else app.seed,
            language=app.canvas.words.language,
        )
        self._pictures: LazyList[Surface] = LazyList()
        self.made = _made(self.wishes)
        if own is not None:
            self._wish(armies=(own, None), size=None)

    def update(self) -> bool:
        return self._pictures.update()

    def tools(self) -> list[Button]:
        return [
            Button("roll", Text("quick-roll"), self._roll, "r", icon="dice_multiple"),
            Button("tiled", Text("quick-tiled"), self._open_in_tiled, tip=Text("quick-tiled-tip")),
            Button("begin", Text("quick-fight"), self._fight, Command.FINISH, primary=True),
        ]

    def body(self, canvas: Canvas, rect: Rect) -> int:
        left = rect.move_to(width=_CHOICES)
        right = Rect(left.right + _GAP, rect.y, rect.right - left.right - _GAP, 0)
        return max(self._choices(canvas, left), self._field(canvas, right))

    def _choices(self, canvas: Canvas, rect: Rect) -> int:
        wishes, battle, y = self.wishes, self.made.battle, 0

        def section(heading: str, buttons: Sequence[Button], lay_out: Any = flow) -> None:
            nonlocal y
            y += canvas.paragraph(Text(f"quick-{heading}"), rect.move(0, y), HEADING) + 3
            y += lay_out(canvas, buttons, rect.move(0, y)) + 10

        names = [(each, Text(f"{each}-name")) for each in RULE_SETS]
        section("rules", one_of("rules", names, wishes.rules.id, self._choose_rules))
        section("armies", [self._army(rect.move(0, y + 50), side) for side in Side], column)
        section("size", self._one_of("size", Size, wishes.size, battle.size))
        section("country", self._one_of("country", Country, wishes.country, battle.country))
        section("kind", self._one_of("kind", Kind, wishes.kind, battle.kind))
        y += flow(canvas, [self._secrecy()], rect.move(0, y)) + 10
        if (fair := fair_points(battle)) is not None:
            uneven = Text("quick-uneven", army=battle.armies[Side.SECOND].name, points=fair)
            y += canvas.paragraph(uneven, rect.move(0, y), SMALL.coloured(FOCUS)) + 6
        for army in battle.armies:
            y += canvas.paragraph(_summary(canvas, army), rect.move(0, y), SMALL) + 6
        return y

    def _secrecy(self) -> Button:
        forced = any(army.private for army in self.made.battle.armies)
        on = forced or self.wishes.secret
        hide = switch("secret", Text("quick-secret"), on, lambda on: self._wish(secret=on))
        return replace(hide, press=None, tip=Text("muster-private-tip")) if forced else hide

    def _one_of(
        self, what: str, choices: type[StrEnum], chosen: StrEnum | None, drawn: StrEnum
    ) -> list[Button]:
        """While the seed chooses, a die marks what it drew."""
        labels: list[tuple[StrEnum | None, Wording]] = [(None, Text("quick-any"))]
        labels += [(each, Text(f"quick-{what}-name-{each}")) for each in choices]
        buttons = one_of(what, labels, chosen, lambda value: self._wish(**{what: value}))
        return [
            replace(button, icon="dice_5") if chosen is None and value is drawn else button
            for button, (value, _) in zip(buttons, labels, strict=True)
        ]

    def _army(self, place: Rect, side: Side) -> Button:
        army, chosen = self.made.battle.armies[side], self.wishes.armies[side]
        role = ("attacks", "defends")[side]
        role = ("south", "north")[side] if self.made.battle.kind is Kind.PITCHED else role
        return Button(
            f"army-{side}",
            army.name,
            partial(self._list_armies, place.move(0, 34 * side).topleft, side),
            icon="dice_5" if chosen is None else "chevron_down",
            note=Text(f"quick-role-{role}", points=points_of(army)),
            tip=chosen.about if isinstance(chosen, ArmyList) else None,
        )

    def _list_armies(self, at: tuple[int, int], side: Side) -> None:
        def choose(choice: Choice) -> Callable[[], None]:
            armies = list(self.wishes.armies)
            armies[side] = choice
            return partial(self._wish, armies=tuple(armies))

        buttons = [Button("list-any", Text("quick-any"), choose(None), icon="dice_5")]
        for each in lists_of(self.wishes.rules).values():
            buttons.append(Button(f"list-{each.id}", each.name, choose(each), tip=each.about))
        for path in kept(ARMIES):
            # The muster roll tells what is wrong with a damaged one.
            with suppress(BadInput):
                if (own := read_army(path)).rules is self.wishes.rules:
                    note = Text("quick-points", points=points_of(own))
                    buttons.append(
                        Button(
                            f"own-{path.stem}",
                            Said(title_of(path, own)),
                            choose(own),
                            icon="account",
                            note=note,
                        )
                    )
        self.app.push(Popup(self.app, at, buttons))

    def _field(self, canvas: Canvas, rect: Rect) -> int:
        scenario = self.made.scenario
        view = self.made.view
        y = canvas.paragraph(scenario.title, rect, TITLE)
        seed = Text("quick-seed", seed=str(self.wishes.seed))
        canvas.text(seed, rect.move_to(height=y), SMALL, "right")
        # The same for every battle, so that the map keeps its place as they are rolled.
        frame = Rect(rect.x, rect.y + y + 6, rect.width, max(240, canvas.rect.height - 250))
        size = canvas.pixels(frame).size
        painted = self._pictures.get(
            size, partial(picture, view, size, words=canvas.words, plain=True)
        )
        if painted is None:
            canvas.fill(frame, PANEL)
        else:
            canvas.picture(painted, frame.center)
        y = frame.bottom - rect.y + 8
        return y + canvas.paragraph(scenario.options.briefing, rect.move(0, y), Style(size=15))

    def _wish(self, **changes: Any) -> None:
        try:
            self.made = _made(wishes := replace(self.wishes, **changes))
        except BadInput as error:
            self.app.notify(str(error))
        else:
            self.wishes = wishes
            self._pictures.forget()

    def _choose_rules(self, name: str) -> None:
        if name != self.wishes.rules.id:
            self._wish(rules=rule_set(name), armies=(None, None))
            self.app.change(rules=name)

    def _roll(self) -> None:
        self._wish(seed=self.wishes.random("another").randrange(SEEDS))

    def _fight(self) -> None:
        two_players = all(army.private for army in self.made.battle.armies)
        self.app.navigation.briefing(self.made.scenario, [] if two_players else [Side.SECOND])

    def _open_in_tiled(self) -> None:
        """The kit goes among the user's own scenarios, and its preview opens here."""
        folder = unused(users_folder(), self.made.scenario.title)
        try:
            map, project = make_kit(folder, self.wishes.rules.id, self.made.battle.draft.document())
        except (OSError, BadInput) as error:
            why = cause(error) if isinstance(error, OSError) else str(error)
            self.app.notify(ui("not-written", cause=why))
            return
        started = False
        if (tiled := shutil.which("tiled")) is not None:
            with suppress(OSError):
                # An old Tiled ignores the project, but opens the map.
                subprocess.Popen([tiled, project, map], start_new_session=True)
                started = True
        self.app.navigation.map_preview(map)
        tell(
            self.app, Text("quick-tiled"), Text("quick-kit", project=str(project), started=started)
        )


def _made(wishes: Wishes) -> Made:
    battle = quick_battle(wishes)
    scenario = battle.scenario()
    private = (side for side in Side if battle.armies[side].private)
    return Made(battle, scenario, veiled(opening_state(scenario), private))


def _summary(canvas: Canvas, army: Army) -> Wording:
    if army.private:
        return Text("quick-private", army=army.name)
    troops = Text("quick-troops", army=army.name, troops=so_many(unit.name for unit in army.units))
    offered = lists_of(army.rules).get(army.bought_from)
    return troops if offered is None else Said(f"{canvas.say(troops)} {canvas.say(offered.about)}")
