"""What the Quick pace settles: a pool, a host's target, and standing by a friend in a duel."""

from typing import Any

from game.engine.decisions import Decision
from game.engine.pace import Routine
from game.engine.state import State
from game.rules.edad_oscura.characters.duel.rounds import JoinDuel
from game.rules.edad_oscura.movement.contact import PickTarget
from game.rules.edad_oscura.tactics.computer import computer
from game.rules.edad_oscura.turn.narrated_rolls import PickPool

_ROUTINE = (PickPool, PickTarget, JoinDuel)


class EdadOscuraRoutine(Routine):
    def answer(self, view: State, decision: Decision[Any]) -> str | None:
        return str(computer(view, decision)) if isinstance(decision.prompt, _ROUTINE) else None
