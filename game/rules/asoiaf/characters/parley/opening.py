"""A12.1, A12.2, A12.9. Who may be approached, and how a parley of each kind begins."""

from collections.abc import Iterable

from game.engine.battle import Battle
from game.engine.decisions import Menu, Option, button
from game.engine.events import Event, Mark
from game.engine.frozen import frozen, replace
from game.engine.ids import PieceId
from game.engine.parts import Part
from game.engine.state import State
from game.engine.text import Note, Text
from game.rules.asoiaf.characters.parley.exchange import (
    Exchange,
    Lever,
    ParleyDrawn,
    choose_technique,
    levers,
    spend_leverage,
    try_influence,
    update,
)
from game.rules.asoiaf.characters.parley.results import win
from game.rules.asoiaf.characters.parley.speech import (
    aims_against,
    composure,
    current_parley,
    skill_for,
    social_pool,
    usual_aim,
)
from game.rules.asoiaf.model.dice import Pool, bonus, harder, pool_of
from game.rules.asoiaf.model.events import UnitLost
from game.rules.asoiaf.model.pieces import Character, Rated, Unit, attached_to
from game.rules.asoiaf.model.records import (
    Amended,
    Parley,
    Speaker,
    Talks,
    army,
    duelling,
    with_army,
)
from game.rules.asoiaf.model.terms import Ability, Aim, Fate, Specialty, Technique
from game.rules.asoiaf.movement.hiding import reveal
from game.rules.asoiaf.orders.buttons import Buttons
from game.rules.asoiaf.tables import tables


@frozen
class Intent:
    aim: Aim
    deceitful: bool = False


@frozen
class ParleyOpened(Event):
    rule = "A12.1"
    mark = Mark.DUEL
    reveals = True
    envoy: PieceId
    target: PieceId

    def apply(self, state: State) -> Iterable[Part]:
        envoy, target = state.get(Character, self.envoy), state.get(Character, self.target)
        first, second = (Speaker(who.id, composure(state, who)) for who in (envoy, target))
        yield replace(state.record(Talks), current=Parley(first, second))
        yield replace(target, approached=True)


@frozen
class WhatToSeek(Note):
    rule = "A12.5"
    who: PieceId
    other: PieceId


@frozen
class Declared(Event):
    rule = "A12.5"
    who: PieceId
    aim: Aim
    deceitful: bool

    def apply(self, state: State) -> Iterable[Part]:
        parley = current_parley(state)
        speaker = replace(
            parley.speaker(self.who), aim=self.aim, deceitful=self.deceitful, declared=True
        )
        yield replace(state.record(Talks), current=parley.having(speaker))


@frozen
class PrecedenceRoll(Note):
    rule = "A12.2"
    who: PieceId


@frozen
class SpeakFirst(Note):
    rule = "A12.2"
    who: PieceId
    other: PieceId


@frozen
class HowToDemand(Note):
    rule = "A12.9"
    who: PieceId
    unit: PieceId
    leverage: int


@frozen
class SurrenderDemand(Note):
    rule = "A12.9"
    who: PieceId
    unit: PieceId


def listeners(state: State, envoy: Character, any_range: bool = False) -> list[Rated]:
    """The enemy characters whom he may approach, and the routed units that he may call on."""
    enemy = envoy.side.enemy
    people = [c for c in state.all(Character, enemy) if not (c.approached or duelling(state, c))]
    mobs = [unit for unit in state.all(Unit, enemy) if unit.routed and not attached_to(state, unit)]
    earshot = tables(state).intrigue.range_hexes
    seen: Iterable[Rated] = (each for each in (*people, *mobs) if not each.hidden)
    return [each for each in seen if any_range or each.hex.distance(envoy.hex) <= earshot]


def speakers(state: State) -> tuple[Character, Character]:
    opened = current_parley(state)
    return state.get(Character, opened.envoy.id), state.get(Character, opened.target.id)


def is_simple(state: State, envoy: Character, target: Character) -> bool:
    gap = envoy.rank(Ability.STATUS) - target.rank(Ability.STATUS)
    return gap >= tables(state).intrigue.simple_status_gap


def demand_pool(state: State, envoy: Character, unit: Unit, leverage: int = 0) -> Pool:
    """A12.9. Neither technique nor deceit has any other result here, so he uses his best."""
    table = tables(state)
    defence = table.intrigue.routed_unit_defence + table.training[unit.training].will
    skills = dict.fromkeys(
        skill_for(state, envoy, technique, deceitful)
        for deceitful in (False, True)
        for technique in Technique
    )
    pools = (
        social_pool(state, envoy, envoy.disposition, *skill).plus(
            bonus("asoiaf-for-leverage", table.intrigue.leverage_bonus * leverage, "A12.7"),
            harder("asoiaf-for-intrigue-defence", defence, "A12.9"),
        )
        for skill in skills
    )
    return max(pools, key=Pool.chance)


async def parley(battle: Battle, who: PieceId, with_whom: PieceId) -> None:
    reveal(battle, who, "A12.1")
    state = battle.state
    envoy, target = state.get(Character, who), state.pieces[with_whom]
    battle.emit(Amended(with_army(state, replace(army(state, envoy.side), parleyed_in=state.turn))))
    if isinstance(target, Unit):
        await _demand_surrender(battle, envoy, target)
        return
    battle.emit(ParleyOpened(who, with_whom))
    await _declare(battle, who)
    await _begin_exchanges(battle)


async def _demand_surrender(battle: Battle, envoy: Character, unit: Unit) -> None:
    """A12.9. He is asked only while his side has leverage to bring up."""
    spent = 0
    while True:
        demand = Option[Lever | None]("demand", None, Text("asoiaf-demand"), rolls=True)
        choices = [demand, *levers(battle.state, envoy.side)]
        lever = await battle.choose(envoy.side, HowToDemand(envoy.id, unit.id, spent), choices)
        if lever is None:
            break
        spend_leverage(battle, envoy, lever)
        spent += 1
    pool = demand_pool(battle.state, envoy, unit, spent)
    if (await battle.roll(SurrenderDemand(envoy.id, unit.id), pool.test())).passed:
        battle.emit(UnitLost(unit.id, Fate.SURRENDERED), "A12.9")


async def _begin_exchanges(battle: Battle) -> None:
    """The envoy has said what he seeks. A simple intrigue is settled by one test."""
    state = battle.state
    envoy, target = speakers(state)
    if is_simple(state, envoy, target):
        technique = await choose_technique(battle, envoy.id)
        if (await try_influence(battle, envoy.id, technique)).passed:
            await win(battle, envoy.id, technique)
        else:
            battle.emit(ParleyDrawn(envoy.id, target.id), "A12.9")
    else:
        await _declare(battle, target.id)
        await settle_precedence(battle)
        battle.do_next(Exchange())


async def _declare(battle: Battle, who: PieceId) -> None:
    """A12.5. A speaker names what he seeks, honestly or not."""
    state = battle.state
    other = state.get(Character, current_parley(state).listener(who).id)
    aims = aims_against(state, other)
    wants = {aim: Text("asoiaf-want", aim=aim) for aim in aims}
    lies = [Option(aim.value, Intent(aim, deceitful=True), wants[aim]) for aim in aims]
    menus = [button(Option(aim.value, Intent(aim), wants[aim])) for aim in aims]
    menus.append(
        Menu("deceive", Text("asoiaf-deceive"), lambda: lies, tip=Text("asoiaf-deceit-help"))
    )
    usual = usual_aim(other) if usual_aim(other) in aims else aims[0]
    question = Buttons(other.side.enemy, WhatToSeek(who, other.id), menus, usual.value)
    intent = await battle.decide(question)
    battle.emit(Declared(who, intent.aim, intent.deceitful))


async def settle_precedence(battle: Battle) -> None:
    """A12.2. The winner of a Status roll chooses who speaks first."""
    envoy, target = speakers(battle.state)
    totals = []
    for who in (envoy, target):
        pool = pool_of(battle.state, who, Ability.STATUS, Specialty.REPUTATION)
        totals.append(await battle.roll(PrecedenceRoll(who.id), pool.total()))
    winner, other = (envoy, target) if totals[0] > totals[1] else (target, envoy)
    habit = Text("asoiaf-habit-speak-first")
    ways = [
        Option("yes", True, Text("asoiaf-speak")),
        Option("no", False, Text("asoiaf-listen"), passes=True),
    ]
    speaks = await battle.choose(winner.side, SpeakFirst(winner.id, other.id), ways, habit=habit)
    update(battle, replace(current_parley(battle.state), envoy_first=speaks == (winner is envoy)))
