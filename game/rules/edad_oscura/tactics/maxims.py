"""The rules of thumb behind the computer's answers, as a hint tells them."""

from typing import Any

from game.engine.decisions import Decision, Listed
from game.engine.state import State
from game.engine.text import Text
from game.rules.edad_oscura.characters.duel.menus import DeclareBout
from game.rules.edad_oscura.characters.duel.rounds import FinishOff, IssueChallenge, JoinDuel
from game.rules.edad_oscura.characters.frenzy_and_destiny import RideTheBeast
from game.rules.edad_oscura.movement.contact import PickTarget
from game.rules.edad_oscura.orders.menus import Planning

# By the question: why he acts, and why he lets it pass.
_MAXIMS: dict[type, tuple[str | None, str | None]] = {
    DeclareBout: ("bout", None),
    FinishOff: ("torpor", None),
    IssueChallenge: ("challenge", "no-challenge"),
    JoinDuel: ("join", None),
    PickTarget: ("target", None),
    RideTheBeast: (None, "calm"),
}


def maxim(view: State, decision: Decision[Any], answer: object) -> Text | None:
    if isinstance(decision, Planning) and not decision.resolve(answer).actions:
        return Text("edad_oscura-why-idle")
    passes = isinstance(decision, Listed) and decision.option(answer).passes
    name = _MAXIMS.get(type(decision.prompt), (None, None))[passes]
    return None if name is None else Text(f"edad_oscura-why-{name}")
