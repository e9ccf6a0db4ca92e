"""Draws the pictures of docs/rules/spqr.md from the bundled battles."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import pygame

from game.engine.decisions import Decision
from game.engine.match import Match
from game.engine.presentation import Arrow, Ghost, Sheet, Tone, Wash
from game.engine.state import State
from game.players.player import ask, player
from game.scenario.catalogue import load_scenario
from game.ui.export.picture import picture

FOLDER = Path(__file__).resolve().parent.parent / "docs" / "rules" / "pictures"
SIZE = (800, 450)


def save(name: str, state: State, sheet: Sheet) -> None:
    """Frames the sheet's arrows and ghosts, or with none of those every piece."""
    hexes = [at for each in sheet.overlays if isinstance(each, Arrow) for at in each.path]
    hexes += [each.pose.hex for each in sheet.overlays if isinstance(each, Ghost)]
    around = hexes or [piece.hex for piece in state.pieces.values()]
    pygame.image.save(picture(state, SIZE, sheet.overlays, around), FOLDER / f"spqr-{name}.jpg")


def play_until(match: Match, wanted: Callable[[Decision[Any]], bool]) -> tuple[Decision[Any], Any]:
    """The first such decision between two chargers, and their answer to it."""
    charger = player("charger", match.scenario.rules)
    while (decision := match.pending) is not None:
        answer = ask(charger, match.state, decision)
        if wanted(decision):
            return decision, answer
        match.answer(answer)
    raise LookupError("the battle ended first")


def asks(decision: Decision[Any], key: str, actors: int) -> bool:
    return decision.prompt.text().key == key and len(decision.actors()) >= actors


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    state = Match.start(load_scenario("foragers"), 1).state
    presenter = state.scenario.rules.presenter
    zones = [at for piece in state.pieces.values() for at in presenter.zones(state, piece.side)]
    save("zones", state, Sheet((), [Wash(set(zones), Tone.DANGER, hatched=True)]))

    for name, key, actors in (("line", "spqr-plan-line", 8), ("shock", "spqr-set-pairings", 4)):
        match = Match.start(load_scenario("bagradas"), 1)
        decision, draft = play_until(match, lambda d, k=key, n=actors: asks(d, k, n))
        save(name, match.state, presenter.preview(match.state, decision, draft))


if __name__ == "__main__":
    main()
