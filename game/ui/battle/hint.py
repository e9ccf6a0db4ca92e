"""Shows what the computer would do in the player's place."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.engine.decisions import Listed, Menu, parts_of
from game.ui.battle.chooser import Pick
from game.ui.toolkit.canvas import ui

if TYPE_CHECKING:
    from game.ui.battle.screen import BattleScreen


def show_hint(screen: BattleScreen, answer: object) -> None:
    app, decision = screen.app, screen.chooser.decision
    if not isinstance(decision, Listed):
        screen.chooser.redraft(answer)
        app.notify(ui("hint-draft"))
        return
    piece, name, _ = parts_of(answer)
    option = decision.option(answer)
    if piece is not None and piece not in screen.view.pieces:
        app.notify(ui("hint-private"))
        return
    named = (menu for menu in decision.menus(piece) if menu.id == name)
    if piece is not None:
        screen.go_to(piece)
    pick = Pick(next(named, Menu("", ui("suggested"), tuple)), option)
    screen.attention.suggest(pick)
    for at in screen.chooser.hexes_of(option.target):
        screen.map.camera.show(at)
    app.notify(app.canvas.say(ui("hint-is", piece=piece, order=pick.label, target=option.target)))
