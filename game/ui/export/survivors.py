"""Keeps a side's survivors, and writes the Narrator's one-page account of the cost."""

from __future__ import annotations

import webbrowser
from functools import partial
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from game.common import forces
from game.common.encounters import name_of
from game.common.forces import Status
from game.engine.ids import Side
from game.engine.parts import Piece
from game.engine.presentation import Track
from game.engine.state import State
from game.engine.text import Text
from game.engine.translation import Words
from game.errors import BadInput
from game.files import cause, unused, write_whole
from game.folders import ASSETS, home
from game.scenario.muster.army import Army
from game.scenario.muster.files import ARMIES, CHARACTERS, keep
from game.scenario.muster.survivors import fate_of, survivors
from game.ui.export.stories import capital
from game.ui.keys import Command
from game.ui.toolkit.canvas import Said, ui
from game.ui.toolkit.dialog import Dialog, tell
from game.ui.toolkit.screen import Window
from game.ui.toolkit.widgets import Button


def offer_survivors(app: Window, final: State) -> None:
    def chosen(*sides: Side) -> None:
        app.pop()
        try:
            told = [line for side in sides for line in _keep(final, side, app.canvas.words)]
            page = _write_sheet(final, app.canvas.words)
        except (OSError, BadInput) as error:
            why = cause(error) if isinstance(error, OSError) else str(error)
            tell(app, Text("muster-not-kept"), ui("not-written", cause=why))
        else:
            app.change(rules=final.scenario.rules.id)
            _say_what_was_kept(app, told, page)

    names = [app.canvas.words(each.name, final) for each in final.scenario.sides]
    buttons = [Button(f"keep-{side}", Said(names[side]), partial(chosen, side)) for side in Side]
    buttons.append(Button("keep-both", Text("muster-both"), partial(chosen, *Side)))
    buttons.append(Button("cancel", ui("cancel"), app.pop, Command.CANCEL))
    app.push(
        Dialog(app, Text("muster-keep-survivors"), Text("muster-survivors-text"), lambda: buttons)
    )


def _say_what_was_kept(app: Window, told: list[Text], page: Path) -> None:
    def to_the_roll() -> None:
        app.pop()
        app.navigation.muster_roll()

    buttons = [
        Button("roll", Text("muster-roll"), to_the_roll, primary=True),
        Button("page", Text("muster-read-page"), partial(webbrowser.open, page.resolve().as_uri())),
        Button("cancel", ui("close"), app.pop, Command.CANCEL),
    ]
    lines = map(app.canvas.say, [*told, Text("muster-sheet-written", path=str(page))])
    app.push(Dialog(app, Text("muster-keep-survivors"), Said("\n\n".join(lines)), lambda: buttons))


def _keep(final: State, side: Side, words: Words) -> list[Text]:
    """Returns what was done. Always to new files, so that the army as it was is still there."""
    (army, left_out), battle = survivors(final, side, words), words(final.scenario.title, final)

    def stored(one: Army, folder: str) -> Text:
        called = words(Text("muster-after", name=one.name, battle=battle), final)
        return Text(f"muster-kept-in-{folder}", name=keep(one, folder, called=called).stem)

    if army.units:
        told = [stored(army, ARMIES)]
    else:
        told = [stored(Army(army.rules, each.name, (each,)), CHARACTERS) for each in army.people]
    told += [Text("muster-left-out", names=left_out)] if left_out else []
    return told or [Text("muster-none-left", name=army.name)]


def _write_sheet(final: State, words: Words) -> Path:
    path = unused(home() / "chronicles", words(final.scenario.title, final), ".html")
    write_whole(path, narrators_sheet(final, words).encode())
    return path


def narrators_sheet(final: State, words: Words) -> str:
    pages = Environment(loader=FileSystemLoader(ASSETS), autoescape=True, undefined=StrictUndefined)
    say = partial(words, state=final)
    return pages.get_template("survivors.html").render(
        language=words.language,
        title=say(final.scenario.title),
        verdict=say(final.scenario.rules.stakes.verdict(final)),
        heading=lambda key: say(Text(f"muster-{key}")),
        sides=[_side(final, side, words) for side in Side],
    )


def condition_of(final: State, piece: Piece, side: Side, words: Words) -> str:
    """Its fate, or else its wounds and blood. `side` is the one that it began on."""
    rules, say = final.scenario.rules, partial(words, state=final)
    if forces.roster(final, side)[piece.id] is Status.LOST:
        return capital(say(fate_of(final, piece, side)))
    tracks = (b for b in rules.presenter.card(final, piece.id).blocks if isinstance(b, Track))
    about = [f"{say(each.label)} {each.filled}/{each.total}" for each in tracks]
    about += map(say, filter(None, [rules.reporter.fate(piece)]))
    about = about or [say(each) for each in rules.reporter.conditions(final, piece)]
    return capital(" · ".join(about) or say(Text("muster-unhurt")))


def _side(final: State, side: Side, words: Words) -> dict[str, Any]:
    say = partial(words, state=final)
    rows: dict[str, list[tuple[str, str]]] = {
        "living": [],
        "lost": [],
        "troops": [],
        "troops-lost": [],
    }
    for key, status in forces.roster(final, side).items():
        piece = final.pieces[key]
        if name_of(final.scenario) and not piece.is_person:
            continue
        group = (("troops", "troops-lost"), ("living", "lost"))[piece.is_person][
            status is Status.LOST
        ]
        rows[group].append((say(piece.name), condition_of(final, piece, side, words)))
    return {"name": say(final.scenario.sides[side].name), "groups": rows}
