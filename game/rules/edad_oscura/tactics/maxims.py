"""The rules of thumb behind the computer's answers, as a hint tells them."""

from typing import Any

from game.engine.decisions import Decision
from game.engine.strategy import Maxims, maxim_for
from game.engine.text import Text
from game.rules.edad_oscura.characters.duel.menus import DeclareBout
from game.rules.edad_oscura.characters.duel.rounds import FinishOff, IssueChallenge, JoinDuel
from game.rules.edad_oscura.characters.frenzy_and_destiny import RideTheBeast
from game.rules.edad_oscura.movement.contact import PickTarget
from game.rules.edad_oscura.orders.menus import Planning

_MAXIMS: Maxims = {
    DeclareBout: ("bout", None),
    FinishOff: ("torpor", None),
    IssueChallenge: ("challenge", "no-challenge"),
    JoinDuel: ("join", None),
    PickTarget: ("target", None),
    RideTheBeast: (None, "calm"),
}


def maxim(decision: Decision[Any], answer: object) -> Text | None:
    if isinstance(decision, Planning) and not decision.resolve(answer).actions:
        return Text("edad_oscura-why-idle")
    name = maxim_for(_MAXIMS, decision, answer)
    return None if name is None else Text(f"edad_oscura-why-{name}")
