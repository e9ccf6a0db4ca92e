"""What can be wrong with a scenario, and what must never be so in a battle."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import partial

from game.board import Hex, spread
from game.common import checks
from game.engine.dice import MOST_DICE
from game.engine.ids import Side
from game.engine.scenario_model import Fault, Scenario
from game.engine.state import State
from game.engine.translation import phrase
from game.rules.edad_oscura.model.heroes import capacity, incapacitated
from game.rules.edad_oscura.model.pieces import Hero, Host
from game.rules.edad_oscura.model.terms import Condition, Kind
from game.rules.edad_oscura.movement.terrain import ground_of, passes
from game.rules.edad_oscura.setup.placements import (
    Dawn,
    EdadOscuraOptions,
    HeroPlacement,
    HostPlacement,
    ObjectivePlacement,
    options,
)
from game.rules.edad_oscura.tables import Tables, tables


def check(scenario: Scenario) -> Iterator[Fault]:
    yield from _hosts(scenario)
    yield from _heroes(scenario)
    yield from _armies(scenario)
    yield from _objectives(scenario)
    yield from _counterattacks(scenario)


def _open(scenario: Scenario, at: Hex, kinds: Iterable[Kind] = Kind) -> bool:
    figures = scenario.tables_as(Tables)
    if at not in scenario.board:
        return False
    going = figures.ground[ground_of(figures, scenario.board.cells[at])]
    return any(going.cost(kind) for kind in kinds)


def _hosts(scenario: Scenario) -> Iterator[Fault]:
    types = scenario.tables_as(Tables).hosts
    hosts = scenario.placed(HostPlacement)
    for host in hosts:
        is_open = partial(_open, scenario, kinds=[host.kind or types[host.type].kind])
        yield from checks.closed_ground(scenario.board, host, [host.hex], is_open, "E4.2")
    yield from checks.shared_hexes((host for host in hosts if host.arrives is None), "E2.2")


def _heroes(scenario: Scenario) -> Iterator[Fault]:
    figures = scenario.tables_as(Tables)
    hosted = {(host.side, host.hex) for host in scenario.placed(HostPlacement)}
    for hero in scenario.placed(HeroPlacement):
        name, sheet = hero.called(figures), hero.sheet(figures)
        faults = list(figures.faults_of(sheet, name))
        if (hero.side, hero.hex) not in hosted:
            faults.append(phrase("edad-no-host", name=name))
        if len(sheet.virtue) > 1:
            faults.append(phrase("edad-two-virtues", name=name))
        generation = None if sheet.mortal else figures.generation.get(sheet.generation)
        full = generation.blood if generation else 0
        if (hero.blood or 0) > full:
            faults.append(phrase("edad-too-much-blood", name=name, blood=hero.blood, full=full))
        if hero.lethal + hero.aggravated >= figures.health.boxes:
            faults.append(phrase("edad-too-hurt", name=name, most=figures.health.boxes - 1))
        yield from (Fault(fault, hero.id) for fault in faults)


def _armies(scenario: Scenario) -> Iterator[Fault]:
    figures = scenario.tables_as(Tables)
    for side in Side:
        army = scenario.sides[side].name
        hosts = [host for host in scenario.placed(HostPlacement) if host.side is side]
        heroes = [hero for hero in scenario.placed(HeroPlacement) if hero.side is side]
        leaders = [h.model_copy(update={"name": h.called(figures)}) for h in heroes if h.leader]
        yield from checks.empty_army(army, hosts, "host", "E2.2")
        yield from checks.extra_commanders(army, leaders, "leader", "E2.1")
        if heroes and not leaders:
            yield Fault(phrase("edad-unled", army=army), heroes[0].id, warning=True)


def _objectives(scenario: Scenario) -> Iterator[Fault]:
    objectives = scenario.placed(ObjectivePlacement)
    if scenario.options_as(EdadOscuraOptions).dawn is not Dawn.OBJECTIVES:
        if objectives:
            yield Fault(phrase("edad-idle-objectives"), objectives[0].id, warning=True)
        return
    if not objectives:
        yield Fault(phrase("edad-no-objectives"))
    starts = [host.hex for host in scenario.placed(HostPlacement)]
    board = scenario.board
    reached = spread(starts, partial(_open, scenario), len(board.cells), passes(scenario, board))
    yield from checks.unreachable_objectives(objectives, lambda o: o.hex in reached, "host", "E4.2")
    yield from checks.crowded_objectives(objectives, "E13.3")


def _counterattacks(scenario: Scenario) -> Iterator[Fault]:
    """E9.1. A host throws its level in dice, and only the least level can be set high enough."""
    figures = scenario.tables_as(Tables)
    if (dice := figures.host.min_level + figures.counterattack.provoker_dice) > MOST_DICE:
        yield Fault(phrase("edad-counterattack-dice", dice=dice, most=MOST_DICE))


def breaches(state: State) -> Iterator[str]:
    for host in state.all(Host):
        # Only a Narrator can bring reinforcements.
        if host.soldiers < 0 or (host.soldiers > host.mustered and not options(state).narrator):
            yield f"{host.name} has {host.soldiers} soldiers of {host.mustered}"
        if len(state.at(Host, host.hex)) > 1:
            yield f"{host.name} shares a hex"
    for hero in state.all(Hero):
        yield from (f"{hero.name} {breach}" for breach in _hero_breaches(state, hero))
    for side in Side:
        if sum(hero.leads for hero in state.all(Hero, side)) > 1:
            yield f"{state.scenario.sides[side].name} has two leaders"


def _hero_breaches(state: State, hero: Hero) -> Iterator[str]:
    host = state.get(Host, hero.host)
    if not (host.in_play and host.side is hero.side and host.hex == hero.hex):
        yield "is not with a friendly host"
    if not 0 <= hero.blood <= capacity(state, hero):
        yield f"has {hero.blood} blood"
    if min(hero.lethal, hero.aggravated) < 0 or hero.wounds > tables(state).health.boxes:
        yield f"has {hero.lethal} lethal and {hero.aggravated} aggravated wounds"
    if hero.condition not in (Condition.ACTIVE, Condition.STAKED):
        yield f"is in play though {hero.condition}"
    if incapacitated(state, hero) and not hero.blood:
        yield "is Incapacitated without blood, yet in play"
