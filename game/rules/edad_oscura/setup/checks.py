"""What can be wrong with a scenario, and what must never be so in a battle."""

from __future__ import annotations

from collections.abc import Iterator

from game.board import Hex, spread
from game.engine.ids import Side
from game.engine.scenario_model import Fault, Scenario
from game.engine.state import State
from game.rules.edad_oscura.model.heroes import capacity, incapacitated
from game.rules.edad_oscura.model.pieces import Hero, Host
from game.rules.edad_oscura.model.terms import Condition, Kind
from game.rules.edad_oscura.movement.terrain import ground_of
from game.rules.edad_oscura.setup.placements import (
    Dawn,
    HeroPlacement,
    HostPlacement,
    NightOptions,
    ObjectivePlacement,
    options,
)
from game.rules.edad_oscura.tables import Tables, tables


def check(scenario: Scenario) -> Iterator[Fault]:
    yield from _hosts(scenario)
    yield from _heroes(scenario)
    yield from _armies(scenario)
    yield from _objectives(scenario)


def _open(scenario: Scenario, at: Hex, *kinds: Kind) -> bool:
    figures = scenario.tables_as(Tables)
    if at not in scenario.board:
        return False
    going = figures.ground[ground_of(figures, scenario.board.cells[at])]
    return any(going.cost(kind) for kind in kinds or Kind)


def _hosts(scenario: Scenario) -> Iterator[Fault]:
    types = scenario.tables_as(Tables).hosts
    taken: dict[Hex, HostPlacement] = {}
    for host in scenario.placed(HostPlacement):
        if not _open(scenario, host.hex, host.kind or types[host.type].kind):
            terrain = scenario.board.terrain(host.hex)
            yield Fault(f"{host.name} cannot stand on {terrain} (E4.2). Move it off.", host.id)
        if (first := taken.setdefault(host.hex, host)) is not host:
            yield Fault(
                f"{host.name} shares a hex with {first.name}, and a hex holds one host (E2.2). "
                "Move one of them.",
                host.id,
            )


def _heroes(scenario: Scenario) -> Iterator[Fault]:
    figures = scenario.tables_as(Tables)
    hosted = {(host.side, host.hex) for host in scenario.placed(HostPlacement)}
    for hero in scenario.placed(HeroPlacement):
        name, sheet = hero.called(figures), hero.sheet(figures)
        faults = [f"{name} has {fault}" for fault in figures.faults_of(sheet)]
        if (hero.side, hero.hex) not in hosted:
            faults.append(f"{name} is not with a friendly host (E2.2). Put the hero in its hex.")
        if len(sheet.virtue) > 1:
            faults.append(f"{name} has both Self-Control and Instinct (E6.3). Keep one.")
        generation = None if sheet.mortal else figures.generation.get(sheet.generation)
        full = generation.blood if generation else 0
        if (hero.blood or 0) > full:
            faults.append(f"{name} has {hero.blood} blood but holds only {full} (E3.3). Lower it.")
        yield from (Fault(fault, hero.id) for fault in faults)


def _armies(scenario: Scenario) -> Iterator[Fault]:
    figures = scenario.tables_as(Tables)
    for side in Side:
        army = scenario.sides[side].name
        if not any(host.side is side for host in scenario.placed(HostPlacement)):
            yield Fault(f"{army} has no host (E2.2). Add an object of class host.")
        heroes = [hero for hero in scenario.placed(HeroPlacement) if hero.side is side]
        leaders = [hero for hero in heroes if hero.leader]
        for extra in leaders[1:]:
            yield Fault(
                f"{army} is already led by {leaders[0].called(figures)} (E2.1). "
                f"Untick leader on {extra.called(figures)}.",
                extra.id,
            )
        if heroes and not leaders:
            yield Fault(
                f"No hero leads {army}, so nobody may Lead (E2.1). Tick leader on one of them.",
                heroes[0].id,
                warning=True,
            )


def _objectives(scenario: Scenario) -> Iterator[Fault]:
    objectives = scenario.placed(ObjectivePlacement)
    if scenario.options_as(NightOptions).dawn is not Dawn.OBJECTIVES:
        if objectives:
            message = 'Objectives count only if the map\'s dawn is "objectives" (E13.3). Set it.'
            yield Fault(message, objectives[0].id, warning=True)
        return
    if not objectives:
        yield Fault("Dawn goes by objectives, but there is none (E13.3). Add an objective.")
    starts = [host.hex for host in scenario.placed(HostPlacement)]
    reached = spread(starts, lambda at: _open(scenario, at), len(scenario.board.cells))
    marked: set[Hex] = set()
    for objective in objectives:
        if objective.hex not in reached:
            message = "No host can reach this objective (E4.2). Move it, or open a way to it."
            yield Fault(message, objective.id)
        if objective.hex in marked:
            yield Fault("This hex is already an objective (E13.3). Remove one.", objective.id)
        marked.add(objective.hex)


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
