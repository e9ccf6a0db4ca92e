"""What a unit does to an enemy where it stands: an attack (A6.1) or a push (A5.9)."""

from game.board import Hex
from game.engine.battle import Battle
from game.engine.events import Event, Mark
from game.engine.frozen import frozen
from game.engine.ids import PieceId
from game.engine.state import State
from game.rules.asoiaf.combat.attacks import Blow
from game.rules.asoiaf.combat.morale import land_blow
from game.rules.asoiaf.model.pieces import Unit, unit_at
from game.rules.asoiaf.movement.hiding import reveal
from game.rules.asoiaf.movement.march import advance, turn_freely
from game.rules.asoiaf.movement.paths import marching
from game.rules.asoiaf.movement.terrain import on_wall, step_cost, zone_of


@frozen
class Pushed(Event):
    rule = "A5.9"
    mark = Mark.HIT
    unit: PieceId
    to: Hex


async def attack(battle: Battle, blow: Blow) -> None:
    """The attacker shows itself, turns to its target if it is free to, and rolls."""
    reveal(battle, blow.attacker)
    turn_freely(battle, blow.attacker, battle.state.pieces[blow.target].hex)
    await land_blow(battle, blow)


def push_hex(state: State, unit: Unit, target: Unit, anvil: Unit | None = None) -> Hex | None:
    """The cheapest free hex that adjoins the target and not the pusher, in front of any anvil."""
    if on_wall(state, unit.hex) or on_wall(state, target.hex):
        return None
    steps = marching(state, target).steps(target.hex)
    free = [(cost, to) for to, cost in steps if to.distance(unit.hex) > 1]
    if anvil is not None:
        free = [(cost, to) for cost, to in free if to in zone_of(state, anvil)]
    by_row = sorted(free, key=lambda step: (step[0], state.board.layout.offset(step[1])[::-1]))
    return by_row[0][1] if by_row else None


async def push(
    battle: Battle, unit: Unit, target: Unit, rule: str, anvil: Unit | None = None
) -> None:
    """The target gives ground, and the pusher follows."""
    to = push_hex(battle.state, unit, target, anvil)
    while to is not None and (hidden_friend := unit_at(battle.state, to)) is not None:
        reveal(battle, hidden_friend.id, "A8.4")
        to = push_hex(battle.state, unit, target, anvil)
    if to is None:
        return
    battle.emit(Pushed(target.id, to), rule)
    await advance(battle, target.id, (to,), rule, quiet=True, willing=False)
    follows = step_cost(battle.state, unit.hex, target.hex, unit.mounted) is not None
    if follows and battle.state.get(Unit, unit.id).fighting:
        await advance(battle, unit.id, (target.hex,), rule, quiet=True)
