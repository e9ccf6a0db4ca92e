"""The list of the player's armies and characters."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from random import Random
from typing import NamedTuple

from pygame import Rect

from game.engine.text import Text
from game.errors import BadInput
from game.files import cause, move, unused
from game.folders import home
from game.quick.battle import translated
from game.quick.encounter import encounter
from game.rules import RULE_SETS, rule_set
from game.scenario.fields import table_of
from game.scenario.muster.army import Army, Recruit, recruiter_of, standard_tables
from game.scenario.muster.buying import least_of
from game.scenario.muster.files import (
    ARMIES,
    CHARACTERS,
    keep,
    kept,
    read_army,
    read_character,
    title_of,
)
from game.scenario.muster.lists import USUAL_POINTS, ArmyList, lists_of, points_of
from game.scenario.muster.recruits import read_recruit
from game.scenario.toml_files import stem_of
from game.ui.screens.army_lists import halves
from game.ui.screens.muster.army_editor import ArmyEditor
from game.ui.screens.muster.sheet_editor import SheetEditor
from game.ui.toolkit.blocks import HEADING
from game.ui.toolkit.canvas import Canvas, Point, Said, ui
from game.ui.toolkit.dialog import Popup, confirm, tell
from game.ui.toolkit.page import Page
from game.ui.toolkit.screen import Window
from game.ui.toolkit.widgets import HEIGHT, SMALL, Button, flow, from_right, one_of


class Kept(NamedTuple):
    """A file, with what it holds or else why it cannot be read."""

    path: Path
    army: Army | None
    trouble: str = ""


class MusterRoll(Page):
    def __init__(self, app: Window) -> None:
        super().__init__(app, Text("muster-roll"))
        self._rules = app.settings.rule_set
        self.resumed()

    def resumed(self) -> None:
        self._kept = {
            ARMIES: _read(ARMIES, read_army),
            CHARACTERS: _read(CHARACTERS, read_character),
        }

    def body(self, canvas: Canvas, rect: Rect) -> int:
        names = [(each, Text(f"{each}-name")) for each in RULE_SETS]
        y = flow(canvas, one_of("rules", names, self._rules.id, self._choose_rules), rect) + 16
        left, right = halves(rect.move(0, y))
        meetings = [
            Button(name, Text(f"muster-start-{name}"), partial(self._pick_two, right.topleft, name))
            for name in self._rules.encounters
        ]
        new_army = Button(
            "new-army",
            Text("muster-new-army"),
            partial(self._list_lists, left.topleft),
            icon="plus",
        )
        new_one = Button(
            "new-character",
            Text("muster-new-character"),
            partial(self._list_types, right.topleft),
            icon="plus",
        )
        y += max(
            self._column(canvas, left, ARMIES, [new_army]),
            self._column(canvas, right, CHARACTERS, [new_one, *meetings]),
        )
        return (
            y
            + 16
            + canvas.paragraph(
                Text("muster-files", folder=str(home())), rect.move(0, y + 16), SMALL
            )
        )

    def _column(self, canvas: Canvas, rect: Rect, folder: str, tools: list[Button]) -> int:
        y = canvas.paragraph(Text(f"muster-{folder}"), rect, HEADING) + 4
        y += flow(canvas, tools, rect.move(0, y)) + 10
        shown = [k for k in self._kept[folder] if k.army is None or k.army.rules is self._rules]
        for each in shown:
            self._row(canvas, rect.move(0, y).move_to(height=HEIGHT), folder, each)
            y += HEIGHT + 4
        return (
            y
            if shown
            else y + canvas.paragraph(Text(f"muster-no-{folder}"), rect.move(0, y), SMALL)
        )

    def _row(self, canvas: Canvas, row: Rect, folder: str, each: Kept) -> None:
        name, army = stem_of(each.path.name), each.army
        tools = [
            Button(
                f"delete-{name}",
                press=partial(self._delete, each.path),
                icon="delete",
                tip=Text("muster-delete"),
            )
        ]
        if army is None:
            explain = partial(tell, self.app, ui("cannot-open"), each.trouble)
            main = Button(
                f"open-{name}", Said(name), explain, icon="alert", note=Text("muster-damaged")
            )
        else:
            points, icon = (
                Text("quick-points", points=points_of(army)),
                "eye_off" if army.private else "",
            )
            main = Button(
                f"open-{name}",
                Said(title_of(each.path, army)),
                partial(self._open, folder, each.path, army),
                icon=icon,
                note=points,
            )
            if folder == ARMIES:
                fight = partial(self.app.navigation.quick_battle, army)
                tools.insert(
                    0,
                    Button(
                        f"fight-{name}", press=fight, icon="sword_cross", tip=Text("muster-fight")
                    ),
                )
        main.draw(canvas, from_right(canvas, tools, row))

    def _choose_rules(self, name: str) -> None:
        self._rules = rule_set(name)
        self.app.change(rules=name)

    def _open(self, folder: str, path: Path, army: Army) -> None:
        if folder == CHARACTERS:
            self._write_character(army.recruits[0], path)
            return
        show = partial(self.app.push, ArmyEditor(self.app, army, path))
        if army.private:
            confirm(self.app, Said(army.name), Text("muster-look-away"), Text("muster-show"), show)
        else:
            show()

    def _list_lists(self, at: Point) -> None:
        def start(offered: ArmyList) -> None:
            army = translated(least_of(offered, Random(self.app.now)), self.app.canvas.words)
            self.app.push(ArmyEditor(self.app, army, None, USUAL_POINTS))

        lists = lists_of(self._rules).values()
        self._pop_up(
            at, [Button(f"list-{e.id}", e.name, partial(start, e), tip=e.about) for e in lists]
        )

    def _list_types(self, at: Point) -> None:
        rules, words, buttons = self._rules, self.app.canvas.words, []
        kind, tables = recruiter_of(rules).person, standard_tables(rules)
        for key in table_of(rules.placements[kind], "type", tables) or ():
            recruit = read_recruit(rules, kind, {"type": key}, tables).recruit
            assert recruit is not None
            start = partial(self._write_character, recruit.named(words(recruit.name)), None)
            buttons.append(Button(f"type-{key}", Text("muster-like", name=recruit.name), start))
        self._pop_up(at, buttons)

    def _write_character(self, recruit: Recruit, path: Path | None) -> None:
        rules = self._rules

        def store(written: Recruit) -> None:
            keep(Army(rules, written.name, (written,)), CHARACTERS, path)

        self.app.push(SheetEditor(self.app, rules, recruit, store))

    def _pick_two(self, at: Point, name: str, first: Kept | None = None) -> None:
        """The one who challenges or seeks the parley, and then the other."""
        files = [k for k in self._kept[CHARACTERS] if k.army and k.army.rules is self._rules]
        if len(files) < 2:
            self.app.notify(Text("muster-needs-two"))
            return
        if first is None or first.army is None:
            note = Text(f"muster-{name}-opens")
            choices = [(each, partial(self._pick_two, at, name, each)) for each in files]
        else:
            note = Text("muster-against", name=first.army.name)
            others = (each for each in files if each.path != first.path)
            choices = [(e, partial(self._meet, name, first.army, e.army)) for e in others if e.army]
        stems = ((stem_of(each.path.name), press) for each, press in choices)
        self._pop_up(at, [Button(f"pick-{s}", Said(s), press, note=note) for s, press in stems])

    def _meet(self, name: str, first: Army, second: Army) -> None:
        try:
            self.app.navigation.briefing(encounter(name, first, second, self.app.canvas.words))
        except BadInput as error:
            tell(self.app, ui("cannot-open"), str(error))

    def _delete(self, path: Path) -> None:
        """It is only renamed, so that it can be had back."""

        def put_aside() -> None:
            try:
                move(path, unused(path.parent, path.name, ".bak"))
            except OSError as error:
                self.app.notify(ui("not-written", cause=cause(error)))
            self.resumed()

        words = Said(stem_of(path.name)), Text("muster-delete-text"), Text("muster-delete")
        confirm(self.app, *words, put_aside)

    def _pop_up(self, at: Point, buttons: Sequence[Button]) -> None:
        self.app.push(Popup(self.app, (at[0], at[1] + 50), buttons))


def _read(folder: str, read: Callable[[Path], Army]) -> list[Kept]:
    found = []
    for path in kept(folder):
        try:
            found.append(Kept(path, read(path)))
        except BadInput as error:
            found.append(Kept(path, None, str(error)))
    return found
