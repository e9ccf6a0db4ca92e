"""What makes an army or a map impossible, and what must never be so in play."""

from collections import Counter
from collections.abc import Iterator

from game.board import Terrain
from game.engine.ids import Side
from game.engine.match import opening_state
from game.engine.scenario_model import Fault, Scenario
from game.engine.state import State
from game.rules.asoiaf.characters.wounds import is_down
from game.rules.asoiaf.model.pieces import BASE_RANK, Character, Unit, host_of, led_by, unit_at
from game.rules.asoiaf.model.records import Duels, army
from game.rules.asoiaf.model.terms import Ability, Role
from game.rules.asoiaf.movement.terrain import can_stand, ground
from game.rules.asoiaf.setup.deploy import character_named
from game.rules.asoiaf.setup.placements import (
    CharacterPlacement,
    Inside,
    Objective,
    UnitPlacement,
    Zone,
    read_feelings,
)
from game.rules.asoiaf.setup.secret_deployment import zone_hexes
from game.rules.asoiaf.tables import BATTLE_FORMATION, tables


def check(scenario: Scenario) -> Iterator[Fault]:
    state = opening_state(scenario)
    for side in Side:
        yield from _army(state, side)
    for placed in scenario.placed(UnitPlacement):
        yield from _abilities(state, state.get(Unit, placed.id))
        yield from _unit(state, placed)
    for person in scenario.placed(CharacterPlacement):
        yield from _character(state, person)
    yield from _map(state)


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
        leader = None if unit.leader is None else state.get(Character, unit.leader)
        if leader is not None and not (leader.in_play and leader.side is unit.side):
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
    if not units:
        yield Fault(f"{name} has no units (A13.1). Add an object of class unit.")
    if not commanders:
        yield Fault(f"{name} has no commander (A4.1). Add a character whose role is commander.")
        return
    for extra in commanders[1:]:
        message = f"{name} is already commanded by {commanders[0].name} (A4.1). Change one's role."
        yield Fault(message, extra.id)
    per_sub = tables(state).command.units_per_sub
    for extra in subs[len(units) // per_sub :]:
        yield Fault(
            f"{name} has {len(subs)} sub-commanders for {len(units)} units, but may have only one "
            f"for every {per_sub} (A4.1). Add units, or remove a sub-commander.",
            extra.id,
        )
    status = commanders[0].rank(Ability.STATUS)
    for extra in heroes[status:]:
        yield Fault(
            f"{name} has {len(heroes)} heroes, but its commander's Status allows {status} (A9.1). "
            "Raise his status, or remove a hero.",
            extra.id,
        )


def _abilities(state: State, unit: Unit) -> Iterator[Fault]:
    """A2.1."""
    training, kind = tables(state).training[unit.training], tables(state).kind[unit.kind]
    for ability, rank in unit.ranks:
        if rank > BASE_RANK and ability not in kind.raisable:
            yield Fault(
                f"{ability} is {rank}, but {unit.kind} may raise only {', '.join(kind.raisable)} "
                f"(A2.1). Set it to {BASE_RANK}, or change the kind.",
                unit.id,
            )
        elif rank > training.max_rank:
            yield Fault(
                f"{ability} is {rank}, but {unit.training} troops reach {training.max_rank} "
                "at most (A2.1). Lower it, or raise the training.",
                unit.id,
            )
    raises = sum(max(0, rank - BASE_RANK) for _, rank in unit.ranks)
    if raises > training.raises:
        yield Fault(
            f"Its abilities are raised by {raises} ranks in all, but {unit.training} troops have "
            f"{training.raises} to spend (A2.1). Lower some, or raise the training.",
            unit.id,
        )


def _unit(state: State, placed: UnitPlacement) -> Iterator[Fault]:
    scenario, unit = state.scenario, state.get(Unit, placed.id)
    terrain = state.board.terrain(unit.hex)
    if not can_stand(state, unit.hex, unit.mounted):
        yield Fault(f"It cannot stand on {terrain} (A3.2). Move it to open ground.", unit.id)
    if (first := unit_at(state, unit.hex)) is not None and first.id != unit.id:
        yield Fault(f"{first.name} is in this hex, which holds one unit (A3.1). Move one.", unit.id)
    leader = character_named(scenario, placed.leader, placed.side)
    if placed.leader and (leader is None or not state.get(Character, leader).leads):
        known = ", ".join(who.name for who in state.all(Character, unit.side) if who.leads)
        yield Fault(f'"{placed.leader}" is not a leader of its side (A4.1). Use {known}.', unit.id)
    zones = [zone.name for zone in scenario.placed(Zone)]
    if placed.zone and placed.zone.casefold() not in map(str.casefold, zones):
        message = f'No zone is named "{placed.zone}" (A8.4). Draw one with that name, or clear it.'
        yield Fault(message, unit.id)
    hexes = zone_hexes(scenario, placed)
    if placed.may_hide and not any(ground(state, at).conceals for at in hexes):
        message = f"It may hide, but {terrain} gives no concealment (A8.1). Move it into cover."
        yield Fault(message, unit.id, warning=True)
    for rival in scenario.placed(UnitPlacement) if placed.secret else ():
        later = rival.secret and rival.side is not placed.side and rival.id < placed.id
        if later and set(hexes) & set(zone_hexes(scenario, rival)):
            message = f"It could deploy in the same hex as {rival.name} (A8.4). Part their zones."
            yield Fault(message, unit.id)
            break


def _character(state: State, placed: CharacterPlacement) -> Iterator[Fault]:
    who, weapons = state.get(Character, placed.id), tables(state).weapon
    unit = unit_at(state, who.hex)
    if unit is not None and unit.side is not who.side:
        yield Fault(f"He stands on the enemy's {unit.name} (A9.3). Move him.", who.id)
    if unit is None and not can_stand(state, who.hex, who.mounted):
        terrain = state.board.terrain(who.hex)
        yield Fault(f"He cannot stand on {terrain} (A9.3). Move him to open ground.", who.id)
    if weapons[who.off].hands > 1:
        yield Fault(f"A {who.off} is too big for the off hand (A11.4). Make it the spare.", who.id)
    with_company = any(each.id == who.host for each in led_by(state, who.id))
    if who.sellsword and not (who.role is Role.SUB_COMMANDER and with_company):
        yield Fault(
            "A sellsword captain is a sub-commander who stands with a unit that he leads (A12.5). "
            "Set his role, and name him as that unit's leader.",
            who.id,
        )
    for name in read_feelings(placed.feelings):
        if character_named(state.scenario, name) is None:
            yield Fault(f'No character is named "{name}" (A12.4). Mend his feelings.', who.id)


def _map(state: State) -> Iterator[Fault]:
    objectives = state.scenario.placed(Objective)
    crowded = Counter(objective.hex for objective in objectives)
    for each in objectives:
        if crowded[each.hex] > 1:
            yield Fault("Another objective is in this hex (A13.2). Merge them.", each.id)
        if each.prize and each.owner is not None:
            yield Fault("A prize starts with no owner (A10.4). Clear `owner` or `prize`.", each.id)
        posts = each.hex.within(1 if each.prize else 0)
        gate = state.board.terrain(each.hex) is Terrain.GATE
        if not (gate or any(can_stand(state, at, mounted=False) for at in posts)):
            yield Fault("No unit can get to it (A13.2). Move it to open ground.", each.id)
    walled = any(cell.terrain is Terrain.WALL for cell in state.board.cells.values())
    if walled and not state.scenario.placed(Inside):
        message = (
            "Walls can only be scaled (A10.1), unless an `inside` area marks their inner side."
        )
        yield Fault(message, warning=True)
