"""Draws the pictures of docs/rules/edad-oscura.md from a seeded battle."""

from pathlib import Path

import pygame

from game.engine.match import Match
from game.engine.parts import Piece
from game.engine.presentation import Arrow
from game.players.player import fight, player
from game.scenario.catalogue import load_scenario
from game.ui.picture import picture

FOLDER = Path(__file__).resolve().parent.parent / "docs" / "rules" / "pictures"
SIZE = (800, 450)
LINKS_WANTED = 4


def main() -> None:
    pygame.font.init()
    match = Match.start(load_scenario("valcarce"), seed=1)
    rules = match.scenario.rules
    armies = [piece.hex for piece in match.state.all(Piece)]
    pygame.image.save(picture(match.state, SIZE, (), armies), FOLDER / "edad_oscura-valcarce.jpg")
    for _ in fight(match, [player("computer", rules)] * 2):
        view = match.state.view(None)
        overlays = rules.presenter.situation(view).overlays
        links = [overlay for overlay in overlays if isinstance(overlay, Arrow)]
        if len(links) >= LINKS_WANTED:
            around = [at for link in links for at in link.path]
            pygame.image.save(picture(view, SIZE, (), around), FOLDER / "edad_oscura-melee.jpg")
            return


if __name__ == "__main__":
    main()
