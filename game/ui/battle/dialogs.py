"""The battle's menu, and the questions that need more than a click."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from game.engine.decisions import Decision
from game.engine.ids import PieceId, Side
from game.engine.match import Habit
from game.engine.pace import Pace
from game.engine.presentation import Later
from game.engine.strategy import Level
from game.engine.text import Text
from game.files import typed_path
from game.session.live import Live
from game.session.session import Session
from game.ui.battle.chooser import Chooser, Pick
from game.ui.export.save_as import export_report, export_save
from game.ui.toolkit.canvas import Point, ui
from game.ui.toolkit.dialog import Dialog, Popup, ask_text, confirm
from game.ui.toolkit.dice_choice import dice_switches
from game.ui.toolkit.screen import Window
from game.ui.toolkit.widgets import DIE, Button, switch


def open_menu(app: Window, session: Session) -> None:
    saved = session.saved
    copy = partial(export_save, app, saved)
    report = partial(export_report, app, saved, session.reviewing)
    viewer, view = session.playback.viewpoint.side, session.playback.view
    briefing = partial(app.navigation.reread_briefing, view, viewer)

    def buttons() -> list[Button]:
        rows = [Button("resume", ui("resume"), app.pop, primary=True)]
        if isinstance(session, Live) and not session.finished:
            rows += _play_buttons(app, session)
        return [
            *rows,
            Button("briefing", Text("briefing-title"), briefing, icon="script_text"),
            Button("export", ui("save-a-copy"), copy, icon="content_save"),
            Button("report", ui("write-report"), report, icon="file_document"),
            Button("settings", ui("settings"), app.navigation.settings, icon="cog"),
            Button("leave", ui("leave"), lambda: app.leave(app.go), icon="exit_to_app"),
        ]

    app.push(Dialog(app, saved.title, "", buttons, stacked=True))


def _play_buttons(app: Window, live: Live) -> list[Button]:
    def hand_over(side: Side, to_computer: bool) -> None:
        others = tuple(each for each in live.saved.computer if each is not side)
        computer = (*others, side) if to_computer else others
        if live.seating_shows_secrets(computer):
            app.pop()
        change_seats(app, live, computer)

    def hurry(side: Side, quick: bool) -> None:
        live.set_pace(side, Pace.QUICK if quick else Pace.EVERY_CHOICE)

    def take_back() -> None:
        app.pop()
        confirm(app, ui("take-back"), ui("take-back-text"), ui("we-agree"), live.take_back)

    buttons = []
    for side in Side:
        label, on = ui("computer-plays", side=side), side in live.saved.computer
        buttons.append(switch(f"computer-{side}", label, on, partial(hand_over, side)))
    for side in sorted(live.saved.computer):
        level, levels = live.saved.levels[side], list(Level)
        label = Text("review-level-for", side=side, level=Text(f"review-level-{level}"))
        promote = partial(live.set_level, side, levels[(levels.index(level) + 1) % len(levels)])
        tip = Text(f"review-level-{level}-tip")
        buttons.append(Button(f"level-{side}", label, promote, icon="robot", tip=tip))
    for side in live.seats.people:
        quick = live.saved.paces[side] is Pace.QUICK
        button = switch(f"quick-{side}", ui("quick-for", side=side), quick, partial(hurry, side))
        button.tip = ui("pace-quick-tip")
        buttons.append(button)
    buttons += dice_switches(live.match.real_dice, live.switch_dice)
    for index, ((asked, kind), habit) in enumerate(live.match.habits.items()):
        label = ui("ask-again", side=asked, kind=kind, habit=ui(f"habit-{habit}"))
        if habit is Habit.ASK:
            label = ui("stop-asking", side=asked, kind=kind)
        forget = partial(live.forget_habit, asked, kind)
        buttons.append(Button(f"ask-{index}", label, forget, icon="help_circle_outline"))
    press = take_back if live.match.can_take_back else None
    return [*buttons, Button("take-back", ui("take-back"), press, icon="undo_variant")]


def change_seats(app: Window, live: Live, computer: tuple[Side, ...]) -> None:
    change = partial(live.seat, computer)
    if live.seating_shows_secrets(computer):
        confirm(app, ui("change-seats"), ui("change-seats-text"), ui("we-agree"), change)
    else:
        change()


def offer(
    app: Window, chooser: Chooser, at: Point, picks: Sequence[Pick], instead: PieceId | None
) -> None:
    """Ask which of several things a click meant. `instead` is a piece that it may have selected."""
    buttons = []
    if instead is not None:
        select = partial(chooser.select, instead)
        buttons.append(Button("select", ui("select", piece=instead), select))
    for index, pick in enumerate(picks):
        aim, press = pick.option.target, partial(chooser.take, pick)
        odds = chooser.odds(pick)
        note = "" if isinstance(odds, Later) else odds
        if isinstance(aim, PieceId):
            note = chooser.view.pieces[aim].name
        icon = DIE if pick.option.rolls else ""
        buttons.append(Button(f"pick-{index}", pick.label, press, icon=icon, note=note, about=pick))
    app.push(Popup(app, at, buttons))


def habit_button(
    decision: Decision[Any], habit: Habit, set_habit: Callable[[Habit], None]
) -> Button:
    tip = ui(f"habit-{habit}-tip", kind=decision.habit)
    return Button(f"habit-{habit}", ui(f"habit-{habit}"), partial(set_habit, habit), tip=tip)


def offer_habits(app: Window, live: Live, at: Point) -> None:
    if (decision := live.decision) is not None:
        buttons = [habit_button(decision, each, live.set_habit) for each in live.habits_on_offer]
        app.push(Popup(app, at, buttons))


def play_from_here(app: Window, session: Session, computer: tuple[Side, ...] | None = None) -> None:
    """`computer` is the sides that it is to have, if not those that it had."""

    def start() -> None:
        name = ui("branch-name", title=session.saved.title, turn=session.playback.state.turn)
        copy = session.branch(app.canvas.say(name))
        copy.computer = copy.computer if computer is None else computer
        app.leave(partial(app.navigation.battle, copy, live=True))

    if session.branching_spoils_secrets:
        confirm(app, ui("play-from-here"), ui("branch-secrets-text"), ui("we-agree"), start)
    else:
        start()


def bookmark(app: Window, session: Session) -> None:
    def remove() -> None:
        session.bookmark(None)
        app.pop()

    note = session.saved.bookmarks.get(session.playback.node.number)
    extra = [] if note is None else [Button("remove", ui("remove"), remove)]
    ask_text(app, ui("bookmark"), ui("bookmark-text"), note or "", session.bookmark, extra)


def save_elsewhere(app: Window, live: Live) -> None:
    def move(folder: str) -> None:
        live.autosave.move_to(typed_path(folder))
        if not live.autosave.trouble:
            app.notify(ui("written", path=str(live.autosave.path)))

    ask_text(app, ui("save-elsewhere"), ui("folder-text"), str(Path.home()), move)
