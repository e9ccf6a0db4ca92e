"""The rules of thumb behind the computer's answers, as a hint tells them."""

from typing import Any

from game.engine.decisions import Decision
from game.engine.strategy import Maxims, maxim_for
from game.engine.text import Text
from game.rules.spqr.characters.leaders import Evade, GoAlong
from game.rules.spqr.combat.missiles import FireBack
from game.rules.spqr.combat.rout import ChooseFlight
from game.rules.spqr.combat.shock.declare import Pairings
from game.rules.spqr.combat.shock.lanes import OpenLanes
from game.rules.spqr.movement.charges import ChargeHome
from game.rules.spqr.movement.giving_ground import GiveGround
from game.rules.spqr.movement.halting import HaltOrGoOn
from game.rules.spqr.movement.reactions import Extend, TurnToMeet, Withdraw
from game.rules.spqr.turn.activation import (
    AskCounterTrump,
    AskMomentum,
    AskTrump,
    ChooseDue,
    ChooseElite,
    ChooseWindfall,
)

_MAXIMS: Maxims = {
    AskCounterTrump: ("trump", "no-trump"),
    AskMomentum: ("momentum", None),
    AskTrump: ("trump", "no-trump"),
    ChargeHome: ("charge", "no-charge"),
    ChooseDue: ("equals", None),
    ChooseElite: ("busiest", None),
    ChooseFlight: ("flight", None),
    ChooseWindfall: ("busiest", None),
    Evade: ("evade", None),
    Extend: ("extend", None),
    FireBack: ("fire-back", None),
    GiveGround: ("give-ground", None),
    GoAlong: (None, "stay-behind"),
    HaltOrGoOn: ("halt", "go-on"),
    OpenLanes: ("lanes", "no-lanes"),
    TurnToMeet: ("meet", None),
    Withdraw: ("back-away", None),
}


def maxim(decision: Decision[Any], answer: object) -> Text | None:
    if isinstance(decision, Pairings):
        return Text(
            "spqr-why-attacks" if decision.resolve(answer).attacks else "spqr-why-no-attack"
        )
    name = maxim_for(_MAXIMS, decision, answer)
    return None if name is None else Text(f"spqr-why-{name}")
