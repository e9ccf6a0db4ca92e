"""The start and the end of a turn, which every rule set's own sequence passes through."""

from typing import Any

from game.common.objectives import Capture
from game.common.victory import Victory
from game.engine.battle import Battle
from game.engine.events import TurnBegan


def begin_turn(battle: Battle, rule: str) -> None:
    battle.emit(TurnBegan(battle.state.turn + 1), rule)


def end_turn(battle: Battle, victory: Victory, capture: Capture[Any] | None = None) -> None:
    """Objectives change hands, and then the battle is judged."""
    if capture is not None:
        capture.take_objectives(battle)
    victory.judge(battle)
