"""What makes an army or a map impossible, and what must never be so in play."""

from collections.abc import Iterator
from functools import partial

from game.board import Hex, Terrain
from game.common import checks
from game.common.plot.placements import Zone, covered
from game.engine.dice import MOST_DICE
from game.engine.ids import Side
from game.engine.match import opening_state
from game.engine.scenario_model import Fault, Scenario
from game.engine.state import State
from game.engine.translation import phrase
from game.rules.asoiaf.characters.wounds import is_down
from game.rules.asoiaf.model.pieces import BASE_RANK, Character, Unit, host_of, led_by, unit_at
from game.rules.asoiaf.model.records import Duels, army
from game.rules.asoiaf.model.terms import Ability, Role
from game.rules.asoiaf.movement.terrain import can_stand, ground
from game.rules.asoiaf.setup.deploy import character_named
from game.rules.asoiaf.setup.placements import (
    CharacterPlacement,
    Inside,
    Lands,
    ObjectivePlacement,
    UnitPlacement,
    options,
    read_feelings,
)
from game.rules.asoiaf.setup.pool_limit import largest_pool
from game.rules.asoiaf.setup.secret_deployment import zone_hexes
from game.rules.asoiaf.tables import BATTLE_FORMATION, tables


def check(scenario: Scenario) -> Iterator[Fault]:
    state = opening_state(scenario)
    for side in Side:
        yield from _army(checks.with_all_present(state), side)
    for placed in scenario.placed(UnitPlacement):
        yield from _abilities(state, state.get(Unit, placed.id))
        yield from _unit(state, placed)
        yield from _engine(state, placed)
    for person in scenario.placed(CharacterPlacement):
        yield from _character(state, person)
    yield from checks.shared_hexes(state.all(Unit), "A3.1")
    yield from _rival_zones(scenario)
    yield from _pools(checks.with_all_present(state))
    yield from _map(state)
    yield from _lands(state)


def breaches(state: State) -> Iterator[str]:
    for unit in state.all(Unit):
        if len(state.at(Unit, unit.hex)) > 1:
            yield f"{unit.name} shares a hex with another unit"
        if not can_stand(state, unit.hex, unit.mounted):
            yield f"{unit.name} stands on closed ground"
        if not 0 <= unit.health <= unit.full_health or unit.marks >= unit.rank(Ability.ENDURANCE):
            yield f"{unit.name} has Health {unit.health} and {unit.marks} marks"
        if not unit.steady and unit.formation != BATTLE_FORMATION:
            yield f"{unit.name} keeps a formation though it is not steady"
        if unit.routed and (unit.order is not None or unit.hidden):
            yield f"{unit.name} is routed, yet hidden or under orders"
        if unit.engine and (unit.routed or unit.engine_health <= 0):
            yield f"{unit.name} has an engine that it should have lost"
        leader = None if unit.leader is None else state.get(Character, unit.leader)
        if leader is not None and not (
            (leader.in_play or leader.absence) and leader.side is unit.side
        ):
            yield f"{unit.name} is led by {leader.name}, who is gone"
    yield from _character_breaches(state)


def _character_breaches(state: State) -> Iterator[str]:
    for who in state.all(Character):
        host = host_of(state, who)
        whereabouts = (who.hex, who.side, who.hidden)
        if host is not None and (host.hex, host.side, host.hidden) != whereabouts:
            yield f"{who.name} is parted from {host.name}"
        if host is not None and not host.in_play:
            yield f"{who.name} is with a unit that is gone"
        # The loser of a duel lies there while the victor decides his fate.
        if is_down(who) and state.record(Duels).current is None:
            yield f"{who.name} is down but still in play"
        if (who.role is Role.COMMANDER) != (army(state, who.side).commander == who.id):
            yield f"{who.name} and his army disagree on who commands"


def _army(state: State, side: Side) -> Iterator[Fault]:
    name, units = state.scenario.sides[side].name, state.all(Unit, side)
    commanders, subs, heroes = (
        [who for who in state.all(Character, side) if who.role is role] for role in Role
    )
    yield from checks.empty_army(name, units, "unit", "A13.1")
    yield from checks.no_commander(name, commanders, "A4.1", phrase("asoiaf-add-commander"))
    yield from checks.extra_commanders(name, commanders, "role", "A4.1")
    if not commanders:
        return
    per_sub = tables(state).command.units_per_sub
    for extra in subs[len(units) // per_sub :]:
        counts = {"subs": len(subs), "units": len(units), "per": per_sub}
        yield Fault(phrase("asoiaf-too-many-subs", army=name, **counts), extra.id)
    status = commanders[0].rank(Ability.STATUS)
    for extra in heroes[status:]:
        message = phrase("asoiaf-too-many-heroes", army=name, heroes=len(heroes), status=status)
        yield Fault(message, extra.id)


def _abilities(state: State, unit: Unit) -> Iterator[Fault]:
    """A2.1. Its kind says which abilities may be raised, and its training how far."""
    training, kind = tables(state).training[unit.training], tables(state).kind[unit.kind]
    for ability, rank in unit.ranks:
        about = partial(phrase, ability=ability, rank=rank, kind=unit.kind, training=unit.training)
        if rank > BASE_RANK and ability not in kind.raisable:
            message = about("asoiaf-not-raisable", raisable=kind.raisable, base=BASE_RANK)
            yield Fault(message, unit.id)
        elif rank > training.max_rank:
            yield Fault(about("asoiaf-rank-too-high", most=training.max_rank), unit.id)
    raises = sum(max(0, rank - BASE_RANK) for _, rank in unit.ranks)
    if raises > training.raises:
        spent = {"raises": raises, "training": unit.training, "most": training.raises}
        yield Fault(phrase("asoiaf-too-many-raises", **spent), unit.id)


def _closed_ground(state: State, piece: Unit | Character, rule: str) -> Iterator[Fault]:
    return checks.closed_ground(
        state.board, piece, [piece.hex], lambda at: can_stand(state, at, piece.mounted), rule
    )


def _unit(state: State, placed: UnitPlacement) -> Iterator[Fault]:
    scenario, unit = state.scenario, state.get(Unit, placed.id)
    yield from _closed_ground(state, unit, "A3.2")
    if not unit.health:
        yield Fault(phrase("asoiaf-no-health", name=unit.name, health=unit.full_health), unit.id)
    if placed.leader:
        leader = character_named(scenario, placed.leader, placed.side)
        if leader is None or not state.get(Character, leader).leads:
            known = [who.name for who in state.all(Character, unit.side) if who.leads]
            yield Fault(phrase("asoiaf-not-a-leader", name=placed.leader, known=known), unit.id)
    if placed.zone and not any(
        zone.name.casefold() == placed.zone.casefold() for zone in scenario.placed(Zone)
    ):
        yield Fault(phrase("asoiaf-no-zone", zone=placed.zone), unit.id)
    if placed.arrives is not None and (placed.may_hide or placed.zone):
        yield Fault(phrase("asoiaf-arrives-in-sight"), unit.id, warning=True)
    elif placed.may_hide and not any(
        ground(state, at).conceals for at in zone_hexes(scenario, placed)
    ):
        message = phrase("asoiaf-no-cover", terrain=state.board.terrain(unit.hex))
        yield Fault(message, unit.id, warning=True)


def _engine(state: State, placed: UnitPlacement) -> Iterator[Fault]:
    if not placed.engine:
        return
    crew, kind = tables(state).siege.crew, state.get(Unit, placed.id).kind
    if kind != crew:
        yield Fault(phrase("asoiaf-not-a-crew", kind=kind, crew=crew), placed.id)
    if placed.may_hide:
        yield Fault(phrase("asoiaf-hidden-engine"), placed.id)
    if not options(state).siege_engines:
        yield Fault(phrase("asoiaf-engines-off"), placed.id, warning=True)


def _lands(state: State) -> Iterator[Fault]:
    for lands in state.scenario.placed(Lands):
        if not any(state.board.terrain(at) is Terrain.VILLAGE for at in covered(lands)):
            yield Fault(phrase("asoiaf-no-village"), lands.id, warning=True)
        elif not options(state).advanced_orders:
            yield Fault(phrase("asoiaf-burning-off"), lands.id, warning=True)


def _rival_zones(scenario: Scenario) -> Iterator[Fault]:
    """A8.4. Units that deploy in secret must not be able to choose an enemy's hex."""
    claims: dict[Side, dict[Hex, str]] = {side: {} for side in Side}
    for placed in scenario.placed(UnitPlacement):
        if placed.deploys_unseen:
            hexes, rivals = zone_hexes(scenario, placed), claims[placed.side.enemy]
            if rival := next((rivals[at] for at in hexes if at in rivals), None):
                yield Fault(phrase("asoiaf-zones-meet", rival=rival), placed.id)
            claims[placed.side].update(dict.fromkeys(hexes, placed.name))


def _character(state: State, placed: CharacterPlacement) -> Iterator[Fault]:
    who, weapons = state.get(Character, placed.id), tables(state).weapon
    unit = unit_at(state, who.hex) if who.in_play else None
    if unit is None:
        yield from _closed_ground(state, who, "A9.3")
    elif unit.side is not who.side:
        yield Fault(phrase("asoiaf-on-the-enemy", unit=unit.name), who.id)
    if who.wounds >= (endurance := who.rank(Ability.ENDURANCE)) or who.injuries > endurance:
        yield Fault(phrase("asoiaf-too-hurt", name=who.name, endurance=endurance), who.id)
    if weapons[who.off].hands > 1:
        yield Fault(phrase("asoiaf-off-hand", weapon=who.off), who.id)
    if who.sellsword:
        with_company = any(
            each.id == who.host for each in led_by(checks.with_all_present(state), who.id)
        )
        if not (who.role is Role.SUB_COMMANDER and with_company):
            yield Fault(phrase("asoiaf-sellsword"), who.id)
    for name in read_feelings(placed.feelings):
        if character_named(state.scenario, name) is None:
            yield Fault(phrase("asoiaf-no-character", name=name), who.id)


def _pools(state: State) -> Iterator[Fault]:
    """Only house rules can make a pool too large, so the worst piece speaks for them all."""
    pieces: list[Unit | Character] = [*state.all(Unit), *state.all(Character)]
    worst = max(pieces, key=partial(largest_pool, state), default=None)
    if worst is not None and (dice := largest_pool(state, worst)) > MOST_DICE:
        yield Fault(phrase("asoiaf-pool", name=worst.name, dice=dice, most=MOST_DICE), worst.id)


def _map(state: State) -> Iterator[Fault]:
    def reachable(objective: ObjectivePlacement) -> bool:
        posts = objective.hex.within(1 if objective.prize else 0)
        gate = state.board.terrain(objective.hex) is Terrain.GATE
        return gate or any(can_stand(state, at, mounted=False) for at in posts)

    objectives = state.scenario.placed(ObjectivePlacement)
    yield from checks.crowded_objectives(objectives, "A13.2")
    yield from checks.unreachable_objectives(objectives, reachable, "unit", "A13.2")
    for each in objectives:
        if each.prize and each.first_holder is not None:
            yield Fault(phrase("asoiaf-owned-prize"), each.id)
    walled = any(cell.terrain is Terrain.WALL for cell in state.board.cells.values())
    if walled and not state.scenario.placed(Inside):
        yield Fault(phrase("asoiaf-no-inside"), warning=True)
