"""How the computer answers a challenge, fights a duel and talks at a parley."""

from typing import Any

from game.engine.decisions import Decision, Listed
from game.engine.events import after
from game.engine.ids import PieceId
from game.engine.state import State
from game.rules.asoiaf.characters.duel.challenge import HowToAnswer
from game.rules.asoiaf.characters.duel.fighting import WhichMove
from game.rules.asoiaf.characters.parley.exchange import WhatToSay
from game.rules.asoiaf.characters.parley.opening import Declared, WhatToSeek
from game.rules.asoiaf.characters.parley.speech import Negotiator, Ploy, aims_against
from game.rules.asoiaf.model.pieces import Character
from game.rules.asoiaf.model.records import army
from game.rules.asoiaf.model.terms import Aim, Technique
from game.rules.asoiaf.movement.hiding import unseen_units
from game.rules.asoiaf.orders.buttons import LET_IT_RUN
from game.rules.asoiaf.tactics.evaluation import duel_edge, mean_influence


def answer(view: State, decision: Decision[Any]) -> str | None:
    """None leaves the decision to its default."""
    match decision.prompt:
        case HowToAnswer(_, challenger) if isinstance(decision, Listed):
            return _answer_challenge(view, decision, view.get(Character, challenger))
        case WhichMove():
            return LET_IT_RUN
        case WhatToSeek(who, other):
            return _declare(view, who, view.get(Character, other))
        case WhatToSay(who):
            return _speak(Negotiator.of(view, who))
    return None


def _declare(view: State, who: PieceId, other: Character) -> str:
    """He lies if he is better at it, but for a company only if much better, as it may turn back."""
    wanted = {Aim.TURN: True, Aim.SECRETS: unseen_units(view, other.side) > 1, Aim.DISMAY: True}
    aims = aims_against(view, other)
    aim = next((aim for aim in wanted if wanted[aim] and aim in aims), aims[0])

    def force(deceitful: bool) -> float:
        negotiator = Negotiator.of(after(view, Declared(who, aim, deceitful)), who)
        return max(mean_influence(negotiator, technique) for technique in negotiator.techniques)

    lies = force(True) > force(False) * (1.5 if aim is Aim.TURN else 1)
    return f"deceive/{aim}" if lies else aim.value


def _answer_challenge(view: State, decision: Listed[Any], challenger: Character) -> str:
    def appeal(champion: Any) -> float:
        if champion is None:
            return 0.9
        who = view.get(Character, champion)
        return duel_edge(view, who, challenger) * (0.7 if who.leads else 1)

    return max(decision.options(), key=lambda each: appeal(each[1].value))[0]


def _speak(negotiator: Negotiator) -> str | None:
    """Leverage is kept for winning or keeping a company. A bargain costs a point if it wins."""
    stakes = Aim.TURN in (negotiator.speaker.aim, negotiator.other.speaker.aim)
    if stakes and army(negotiator.state, negotiator.who.side).leverage:
        return "leverage/0"
    if negotiator.other.speaker.aim is Aim.TURN and (stall := _stall(negotiator)) is not None:
        return f"ploy/{stall}"

    def appeal(technique: Technique) -> float:
        return mean_influence(negotiator, technique) * (
            0.95 if technique is Technique.BARGAIN else 1
        )

    best = max(negotiator.techniques, key=appeal)
    return None if best is negotiator.techniques[0] else f"technique/{best}"


def _stall(negotiator: Negotiator) -> Ploy | None:
    """A captain who would lose the race plays for a draw."""

    def exchanges_to_win(each: Negotiator) -> float:
        return each.other.speaker.composure / (mean_influence(each, each.techniques[0]) + 0.01)

    if exchanges_to_win(negotiator) < exchanges_to_win(negotiator.other):
        return None
    if negotiator.speaker.withdrawn_until < negotiator.parley.exchange:
        return Ploy.WITHDRAW
    return Ploy.MOLLIFY if Ploy.MOLLIFY in negotiator.ploys else None
