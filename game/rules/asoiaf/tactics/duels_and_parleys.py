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
from game.rules.asoiaf.characters.parley.speech import Ploy, Voice, aims_against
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
            return _speak(Voice.of(view, who))
    return None


def _declare(view: State, who: PieceId, other: Character) -> str:
    """He lies if he is better at it, but for a company only if much better, as it may turn back."""
    wanted = {Aim.TURN: True, Aim.SECRETS: unseen_units(view, other.side) > 1, Aim.DISMAY: True}
    aim = next(aim for aim in wanted if wanted[aim] and aim in aims_against(view, other))

    def force(deceitful: bool) -> float:
        voice = Voice.of(after(view, Declared(who, aim, deceitful)), who)
        return max(mean_influence(voice, technique) for technique in voice.techniques)

    lies = force(True) > force(False) * (1.5 if aim is Aim.TURN else 1)
    return f"deceive/{aim}" if lies else aim.value


def _answer_challenge(view: State, decision: Listed[Any], challenger: Character) -> str:
    def appeal(champion: Any) -> float:
        if champion is None:
            return 0.9
        who = view.get(Character, champion)
        return duel_edge(view, who, challenger) * (0.7 if who.leads else 1)

    return max(decision.options(), key=lambda each: appeal(each[1].value))[0]


def _speak(voice: Voice) -> str | None:
    """Leverage is kept for winning or keeping a company. A bargain costs a point if it wins."""
    stakes = Aim.TURN in (voice.speaker.aim, voice.other.speaker.aim)
    if stakes and army(voice.state, voice.who.side).leverage:
        return "leverage/0"
    if voice.other.speaker.aim is Aim.TURN and (stall := _stall(voice)) is not None:
        return f"ploy/{stall}"

    def appeal(technique: Technique) -> float:
        return mean_influence(voice, technique) * (0.95 if technique is Technique.BARGAIN else 1)

    best = max(voice.techniques, key=appeal)
    return None if best is voice.techniques[0] else f"technique/{best}"


def _stall(voice: Voice) -> Ploy | None:
    """A captain who would lose the race plays for a draw."""

    def exchanges_to_win(each: Voice) -> float:
        return each.other.speaker.composure / (mean_influence(each, each.techniques[0]) + 0.01)

    if exchanges_to_win(voice) < exchanges_to_win(voice.other):
        return None
    if voice.speaker.withdrawn_until < voice.parley.exchange:
        return Ploy.WITHDRAW
    return Ploy.MOLLIFY if Ploy.MOLLIFY in voice.ploys else None
