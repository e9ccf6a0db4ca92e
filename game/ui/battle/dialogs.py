"""The battle's menu, and the questions that need more than a click."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.engine.history import Entry
from game.engine.ids import PieceId, Side
from game.engine.log import Line
from game.engine.match import branch
from game.engine.text import Text
from game.saves.saved import Saved
from game.ui.battle.chooser import Pick
from game.ui.battle.table import Table
from game.ui.export.save_as import export_report, export_save
from game.ui.toolkit.canvas import ui
from game.ui.toolkit.dialog import Dialog, Popup, ask_text, confirm
from game.ui.toolkit.widgets import DIE, Button, switch

if TYPE_CHECKING:
    from game.ui.battle.screen import BattleScreen


def open_menu(screen: BattleScreen) -> None:
    app, saved, scenario = screen.app, screen.saved, screen.view.scenario

    def buttons() -> list[Button]:
        rows = [Button("resume", ui("resume"), app.pop, primary=True)]
        if screen.table is not None and not screen.finished:
            rows += _table_buttons(screen, screen.table)
        return [
            *rows,
            Button(
                "export", ui("save-a-copy"), partial(export_save, app, saved), icon="content_save"
            ),
            Button(
                "report",
                ui("write-report"),
                partial(export_report, app, saved),
                icon="file_document",
            ),
            Button("settings", ui("settings"), app.navigation.settings, icon="cog"),
            Button("leave", ui("leave"), lambda: app.leave(app.go), icon="exit_to_app"),
        ]

    app.push(Dialog(app, saved.title, scenario.options.briefing, buttons, stacked=True))


def offer(screen: BattleScreen, picks: Sequence[Pick], also: Sequence[Button] = ()) -> None:
    """Ask which of several things a click meant."""
    buttons = list(also)
    for index, pick in enumerate(picks):
        aim, press = pick.option.target, partial(screen.chooser.take, pick)
        note = screen.view.pieces[aim].name if isinstance(aim, PieceId) else ""
        icon = DIE * pick.option.rolls
        buttons.append(Button(f"pick-{index}", pick.label, press, icon=icon, note=note, about=pick))
    screen.app.push(Popup(screen.app, screen.gestures.point, buttons))


def _table_buttons(screen: BattleScreen, table: Table) -> list[Button]:
    def forget(key: tuple[Side | None, Text]) -> None:
        del table.match.habits[key]
        table.autosave.save()

    def take_back() -> None:
        screen.app.pop()
        confirm(screen.app, ui("take-back"), ui("take-back-text"), ui("we-agree"), table.take_back)

    buttons = [
        switch(
            f"computer-{side}",
            ui("computer-plays", side=side),
            side in table.saved.computer,
            partial(table.hand_over, side),
        )
        for side in Side
    ]
    for index, (key, habit) in enumerate(table.match.habits.items()):
        label = ui("ask-again", side=key[0], kind=key[1], habit=ui(f"habit-{habit}"))
        buttons.append(
            Button(f"ask-{index}", label, partial(forget, key), icon="help_circle_outline")
        )
    press = take_back if table.match.can_take_back else None
    return [*buttons, Button("take-back", ui("take-back"), press, icon="undo_variant")]


def play_from_here(screen: BattleScreen) -> None:
    app, saved, playback = screen.app, screen.saved, screen.playback

    def start() -> None:
        history = branch(saved.history, playback.node)
        name = app.canvas.say(ui("branch-name", title=saved.title, turn=playback.state.turn))
        copy = Saved(
            history, saved.seed, saved.table_dice, dict(saved.habits), name, computer=saved.computer
        )
        app.leave(lambda: app.go(type(screen)(app, copy, live=True)))

    def agreed() -> None:
        # It is the battle left behind whose secrets may be spoilt, so that one says so too.
        playback.cursor = playback.depth
        saved.history.add(Entry((Line(Text("engine-branch-agreed")),)))
        screen.keep()
        start()

    if playback.had_secrets and not screen.finished:
        confirm(app, ui("play-from-here"), ui("branch-secrets-text"), ui("we-agree"), agreed)
    else:
        start()


def bookmark(screen: BattleScreen) -> None:
    marks, number = screen.saved.bookmarks, screen.playback.node.number

    def keep(note: str) -> None:
        marks[number] = note.strip()
        screen.keep()

    def remove() -> None:
        del marks[number]
        screen.keep()
        screen.app.pop()

    extra = [Button("remove", ui("remove"), remove)] if number in marks else []
    ask_text(screen.app, ui("bookmark"), ui("bookmark-text"), marks.get(number, ""), keep, extra)


def save_elsewhere(screen: BattleScreen, table: Table) -> None:
    def move(folder: str) -> None:
        table.autosave.move_to(Path(folder.strip()).expanduser())
        if not table.autosave.trouble:
            screen.app.notify(ui("written", path=str(table.autosave.path)))

    ask_text(screen.app, ui("save-elsewhere"), ui("folder-text"), str(Path.home()), move)
