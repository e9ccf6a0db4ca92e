"""What the Quick pace settles: soaking, free turns, parting blows and a parley's formalities."""

from typing import Any

from game.engine.decisions import Decision
from game.engine.pace import Routine
from game.engine.state import State
from game.rules.asoiaf.characters.parley.exchange import WhichTechnique
from game.rules.asoiaf.characters.parley.opening import SpeakFirst
from game.rules.asoiaf.characters.wounds import HowToSoak
from game.rules.asoiaf.movement.hiding import unseen_units
from game.rules.asoiaf.orders.follow_ups import WhichWay, WhomToStrike
from game.rules.asoiaf.orders.menus import GiveOrder
from game.rules.asoiaf.tactics.computer import computer

_ROUTINE = (HowToSoak, WhichWay, WhomToStrike, SpeakFirst, WhichTechnique)


class AsoiafRoutine(Routine):
    def is_moot(self, view: State, decision: Decision[Any]) -> bool:
        """No unit is left to order. A side with any in hiding is asked even so (A8.4)."""
        if not isinstance(decision, GiveOrder):
            return False
        return not decision.actors() and not unseen_units(view.view(None), decision.own)

    def answer(self, view: State, decision: Decision[Any]) -> str | None:
        return str(computer(view, decision)) if isinstance(decision.prompt, _ROUTINE) else None
