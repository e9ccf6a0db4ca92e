"""Draws the pictures of docs/rules/edad-oscura.md from a seeded battle."""

from pathlib import Path

import pygame

from game.engine.match import Match
from game.engine.parts import Piece
from game.engine.presentation import Wash
from game.players.player import fight, player
from game.rules.edad_oscura.model.pieces import Progress
from game.rules.edad_oscura.model.terms import Phase
from game.scenario.catalogue import load_scenario
from game.ui.export.picture import picture

FOLDER = Path(__file__).resolve().parent.parent / "docs" / "rules" / "pictures"
SIZE = (800, 450)
MELEE_SIZES = range(3, 9)


def main() -> None:
    pygame.font.init()
    match = Match.start(load_scenario("valcarce"), seed=1)
    rules = match.scenario.rules
    armies = [piece.hex for piece in match.state.all(Piece)]
    pygame.image.save(picture(match.state, SIZE, (), armies), FOLDER / "edad_oscura-valcarce.jpg")
    for _ in fight(match, [player("computer", rules)] * 2):
        view = match.state.view(None)
        if view.record(Progress).phase is not Phase.HEROES:
            continue
        for piece in view.all(Piece):
            outlines = rules.presenter.card(view, piece.id).overlays
            around = [at for each in outlines if isinstance(each, Wash) for at in each.hexes]
            if len(around) in MELEE_SIZES:
                drawn = picture(
                    view, SIZE, outlines, [at for each in around for at in each.within(1)]
                )
                pygame.image.save(drawn, FOLDER / "edad_oscura-melee.jpg")
                return


if __name__ == "__main__":
    main()
