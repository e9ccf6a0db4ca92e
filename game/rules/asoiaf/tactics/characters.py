"""The computer's characters: where they stand, what they do, and how they duel and talk."""

from collections.abc import Iterator
from typing import Any

from game.engine.decisions import Decision, Listed
from game.engine.state import State
from game.rules.asoiaf.buttons import LET_IT_RUN
from game.rules.asoiaf.characters.choosing import CharacterStep, OpeningParley
from game.rules.asoiaf.characters.deeds import Act, Deed, rally_command
from game.rules.asoiaf.command import order_pool
from game.rules.asoiaf.duel.challenge import HowToAnswer
from game.rules.asoiaf.duel.fighting import WhichMove
from game.rules.asoiaf.ground import engaged
from game.rules.asoiaf.parley.exchange import WhatToSay
from game.rules.asoiaf.parley.opening import WhatToSeek, demand_pool, listeners
from game.rules.asoiaf.parley.speech import Ploy, Voice, aims_against, can_be_turned
from game.rules.asoiaf.pieces import Character, Unit, attached_to, enemies_of, host_of, unit_at
from game.rules.asoiaf.records import army
from game.rules.asoiaf.setup import options
from game.rules.asoiaf.tables import tables
from game.rules.asoiaf.tactics.appraisal import duel_edge, mean_influence, parley_pace, worth
from game.rules.asoiaf.terms import Ability, Aim, Technique
from game.rules.asoiaf.units import discipline

# What a hero's action must be worth for his unit to lose his help this round.
WORTH_DOING = 0.1
# How much better a place must be for a character to move there.
WORTH_MOVING = 0.1


def answer(view: State, decision: Decision[Any]) -> str | None:
    """None leaves the decision to its default."""
    match decision.prompt:
        case HowToAnswer(_, challenger) if isinstance(decision, Listed):
            return _answer_challenge(view, decision, view.get(Character, challenger))
        case WhichMove():
            return LET_IT_RUN
        case WhatToSeek(_, other):
            aims = aims_against(view, view.get(Character, other))
            return Aim.TURN.value if Aim.TURN in aims else None
        case WhatToSay(who):
            return _speak(Voice.of(view, who))
    if isinstance(decision, CharacterStep | OpeningParley):
        value, best = max(_deeds(view, decision), key=lambda deed: deed[0], default=(0, None))
        return best if value > 0 else None
    return None


def _deeds(view: State, decision: Listed[Deed | None]) -> Iterator[tuple[float, str]]:
    for piece in decision.actors():
        who = view.get(Character, piece)
        for menu in decision.menus(piece):
            if menu.id == Act.MOVE and (who.hidden or not menu.options):
                continue
            staying = _post_worth(view, who, host_of(view, who)) if menu.id == Act.MOVE else 0
            for option in menu.options:
                if (deed := option.value) is None:
                    continue
                if deed.to is None:
                    yield _action_worth(view, who, deed) - WORTH_DOING, menu.answer(option)
                elif (host := unit_at(view, deed.to)) is not None and not host.hidden:
                    yield _post_worth(view, who, host) - staying - WORTH_MOVING, menu.answer(option)


def _post_worth(view: State, who: Character, host: Unit | None) -> float:
    """A leader wants safety near his troops, and a hero the unit that he can help most."""
    if host is None:
        return -0.3
    enemies = [enemy for enemy in enemies_of(view, host) if not enemy.routed]
    gap = enemies[0].hex.distance(host.hex) if enemies else 10
    peril = (1 - host.health / host.full_health) + (not host.steady) + 2 * host.routed
    peril = (peril + 0.5 * engaged(view, host)) * (1 if gap <= 4 else 0.5)
    if who.leads:
        units, reach = view.all(Unit, who.side), tables(view).command.range_hexes
        near = sum(unit.hex.distance(host.hex) <= reach for unit in units) / len(units)
        crowd = sum(each.leads and each.id != who.id for each in attached_to(view, host))
        return 0.5 * near - 0.25 * peril - 0.12 * crowd
    others = [each for each in attached_to(view, host) if not each.leads and each.id != who.id]
    help = 0 if others else 0.15 * worth(view, host) + 0.2 / max(1, gap - 1) ** 0.5
    shaken = not (host.steady or host.ordered) and who.rank(Ability.WARFARE) > 2
    rally = 0.6 * shaken * (discipline(view, host) <= 12)
    frailty = 0.05 if who.health > 6 else 0.3
    return help + rally + 0.6 * _has_a_mark(view, who, host) - frailty * peril


def _has_a_mark(view: State, who: Character, host: Unit) -> bool:
    """Whether a sellsword captain whom he could talk round is within earshot of a unit."""
    if not options(view).parley or who.rank(Ability.PERSUASION) < 4:
        return False
    earshot = tables(view).intrigue.range_hexes
    return any(
        isinstance(other, Character) and can_be_turned(other)
        for other in listeners(view, who, any_range=True)
        if other.hex.distance(host.hex) <= earshot
    )


def _action_worth(view: State, who: Character, deed: Deed) -> float:
    cost = 0.15 * who.leads * (view.turn > 0)
    match deed.act, None if deed.target is None else view.pieces[deed.target]:
        case Act.ASSUME_COMMAND, _:
            return 1 + 0.2 * who.rank(Ability.WARFARE) + 0.1 * who.rank(Ability.STATUS)
        case Act.RALLY, Unit() as unit:
            return 0.7 * float(order_pool(view, rally_command(view, who.id, unit.id)).chance())
        case Act.CHALLENGE, Character() as rival:
            return _challenge_worth(view, who, rival) - cost
        case Act.PARLEY, Unit() as unit:
            return 0.5 * float(demand_pool(view, who, unit).chance()) - cost
        case Act.PARLEY, Character() as listener:
            ours, theirs = parley_pace(view, who, listener)
            prize = 1.5 if can_be_turned(listener) else 0.25
            return prize * min(1, 3 * ours) - cost if ours > max(theirs, 0.1) else 0
        case Act.REST, _:
            host = host_of(view, who)
            idle = host is None or not engaged(view, host)
            return 0.3 - 2 * cost if who.health <= 5 or (idle and who.health < 8) else 0
    return 0


def _challenge_worth(view: State, who: Character, rival: Character) -> float:
    """One who has just refused would only refuse again."""
    host = host_of(view, rival)
    if (host is not None and host.shamed_until >= view.turn) or duel_edge(view, who, rival) < 1.6:
        return 0
    return 0.6 if rival.leads else 0.3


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
