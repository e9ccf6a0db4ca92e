"""Turns what an author placed into the pieces and records that a battle starts with."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from game.board import Hex, Pose
from game.engine.frozen import replace
from game.engine.ids import PieceId, Side
from game.engine.parts import Part
from game.engine.scenario_model import Scenario
from game.rules.edad_oscura.model.pieces import Hero, Host, Objectives, Traits
from game.rules.edad_oscura.model.terms import Mount
from game.rules.edad_oscura.setup.placements import HeroPlacement, HostPlacement, ObjectivePlacement
from game.rules.edad_oscura.tables import Tables


def deploy(scenario: Scenario) -> Iterator[Part]:
    tables = scenario.tables_as(Tables)
    hosts = scenario.placed(HostPlacement)
    for placed in hosts:
        kind = tables.hosts[placed.type]
        yield Host(
            placed.id,
            placed.side,
            placed.name,
            Pose(placed.hex, placed.facing),
            kind=placed.kind or kind.kind,
            level=placed.level or kind.level,
            soldiers=placed.soldiers,
            mustered=placed.soldiers,
        )
    hosts_at: dict[tuple[Side, Hex], list[HostPlacement]] = {}
    for placed in hosts:
        hosts_at.setdefault((placed.side, placed.hex), []).append(placed)
    for hero in scenario.placed(HeroPlacement):
        # A map that is still being drawn is shown with its faults, so leave out what cannot stand.
        host = _host_among(hosts_at.get((hero.side, hero.hex), []), hero)
        if host is not None and not any(tables.faults_of(hero.sheet(tables))):
            yield _hero(hero, host, tables)
    yield Objectives(
        tuple((each.hex, each.first_holder) for each in scenario.placed(ObjectivePlacement))
    )


def _host_among(hosts: list[HostPlacement], hero: HeroPlacement) -> PieceId | None:
    """Hosts that arrive may share a hex. He is with the one that comes when he does, if any."""
    ranked = sorted(
        hosts, key=lambda host: (host.arrives != hero.arrives, host.arrives is not None)
    )
    return ranked[0].id if ranked else None


def _hero(placed: HeroPlacement, host: PieceId, tables: Tables) -> Hero:
    sheet = placed.sheet(tables)
    virtue, dots = next(iter(sheet.virtue.items()))
    ratings: dict[str, Any] = dict((*sheet.attributes.items(), *sheet.abilities.items()))
    traits = Traits(
        None if sheet.mortal else sheet.generation,
        virtue,
        dots,
        disciplines=tuple((key, dots) for key, dots in sheet.disciplines.items() if dots),
        weapons=sheet.weapons,
        armour=sheet.armour,
    )
    full = 0 if sheet.mortal else tables.generation[sheet.generation].blood
    return Hero(
        placed.id,
        placed.side,
        placed.called(tables),
        Pose(placed.hex),
        traits=replace(traits, **ratings),
        host=host,
        leads=placed.leader,
        mount=Mount.RIDING if sheet.mounted else Mount.AFOOT,
        blood=full if placed.blood is None else min(placed.blood, full),
        lethal=placed.lethal,
        aggravated=placed.aggravated,
    )
