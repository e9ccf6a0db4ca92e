"""Triarii for scripts. `docs/commands.md` has the whole of this small API.

>>> import game
>>> battle = game.start("foragers", seed=1)
>>> while battle.pending is not None:
...     battle.answer(battle.pending.default)
>>> battle.state.over
True
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from game.api import BadInput, IllegalAnswer, Match, load, load_scenario, save, say, start

__all__ = ["BadInput", "IllegalAnswer", "Match", "load", "load_scenario", "save", "say", "start"]


def __getattr__(name: str) -> Any:
    if name not in __all__:
        raise AttributeError(f"module 'game' has no attribute {name!r}")
    return getattr(import_module("game.api"), name)
