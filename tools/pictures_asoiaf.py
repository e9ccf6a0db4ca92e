"""Draws the pictures of docs/rules/asoiaf.md from seeded battles."""

import os
from pathlib import Path

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")

import pygame

from game.engine.ids import Side
from game.engine.match import Match
from game.engine.parts import Piece
from game.players.player import fight, player
from game.scenario.catalogue import load_scenario
from game.ui.export.picture import picture

FOLDER = Path(__file__).resolve().parent.parent / "docs" / "rules" / "pictures"
SIZE = 800, 450
# The battle, the turn at whose start it is drawn, and whose view it is.
PICTURES = {
    "orders": ("millers-bell", 2, None),
    "ambush": ("heron-ford", 1, Side.FIRST),
    "walls": ("sarnholt", 10, None),
}


def main() -> None:
    pygame.font.init()
    FOLDER.mkdir(parents=True, exist_ok=True)
    for name, (battle, turn, viewer) in PICTURES.items():
        match = Match.start(load_scenario(battle), seed=1)
        rules = match.scenario.rules
        for _ in fight(match, [player("computer", rules)] * 2):
            if match.state.turn >= turn:
                break
        view = match.state.view(viewer)
        armies = [piece.hex for piece in view.all(Piece)]
        drawn = picture(view, SIZE, around=armies)
        pygame.image.save(drawn, FOLDER / f"asoiaf-{name}.jpg")


if __name__ == "__main__":
    main()
