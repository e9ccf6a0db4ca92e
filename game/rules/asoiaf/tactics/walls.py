"""The computer's orders for storming walls and for holding them."""

from collections.abc import Iterator

from game.board import Hex, Terrain
from game.rules.asoiaf.combat.siege import in_place, task_pool
from game.rules.asoiaf.model.pieces import Order, unit_at
from game.rules.asoiaf.model.terms import Kit, Verb
from game.rules.asoiaf.movement.terrain import can_stand, hexes_of, on_wall, within_walls
from game.rules.asoiaf.setup.placements import options
from game.rules.asoiaf.tables import tables
from game.rules.asoiaf.tactics.distances import LINE, NEAR, are_archers, stride
from game.rules.asoiaf.tactics.moves import sprint_to_best
from game.rules.asoiaf.tactics.unit_context import ADVANCE, Candidate, UnitContext


def storm(context: UnitContext) -> Iterator[Candidate]:
    """Rams go to the gate, and other foot each to its own stretch of wall, at a run."""
    view, unit = context.view, context.unit
    if unit.mounted or not unit.steady or (order := _breach(context)) is None:
        return
    assert order.hex is not None
    value = ADVANCE * (2.2 if unit.kit or order.verb is Verb.SAP else 1.4)
    if in_place(view, unit.hex, order):
        yield Candidate(2 * value + ADVANCE * unit.climbed, order)
        return
    yield Candidate(value, order)
    if unit.hex.distance(order.hex) > stride(view, unit) + 1:
        yield from sprint_to_best(
            context, 1.3 * value, _footing(context, order.hex), unit.hex.distance
        )


def man_the_walls(context: UnitContext) -> Iterator[Candidate]:
    """A defender with nobody to fight goes to the nearest bare stretch that has ladders on it."""
    view, unit = context.view, context.unit
    if context.archers or unit.mounted or context.post or not within_walls(view, unit.hex):
        return
    scaled = (e.order.hex for e in context.overview.enemies if e.order and e.under(Verb.SCALE))
    walls = [at for at in scaled if at is not None]
    bare = [
        at for at in walls if context.overview.is_free(at, unit) and at.distance(unit.hex) < NEAR
    ]
    if bare and unit.hex not in walls:
        yield Candidate(2.5 * ADVANCE, Order(Verb.MOVE, hex=min(bare, key=unit.hex.distance)))


def can_sap(context: UnitContext) -> bool:
    view, unit = context.view, context.unit
    digs = options(view).advanced_orders and unit.kind == tables(view).siege.crew
    return digs and float(task_pool(view, unit, Verb.SAP).chance()) > 0.4


def _breach(context: UnitContext) -> Order | None:
    view, unit, overview = context.view, context.unit, context.overview
    if unit.order is not None and unit.order.verb in (Verb.SCALE, Verb.BATTER, Verb.SAP):
        assert unit.order.hex is not None
        friend = unit_at(view, unit.order.hex)
        if (friend is None or friend.side is not unit.side) and _footing(context, unit.order.hex):
            return unit.order
    gates = [at for at in hexes_of(view.board, Terrain.GATE) if _footing(context, at)]
    if Kit.RAM in unit.kit and gates:
        return Order(Verb.BATTER, hex=min(gates, key=unit.hex.distance))
    guards = [e for e in overview.enemies if on_wall(view, e.hex) and not are_archers(view, e)]

    def cost(wall: Hex) -> float:
        guarded = sum(max(0, 3 - guard.hex.distance(wall)) for guard in guards)
        prey = min((enemy.hex.distance(wall) for enemy in overview.bowmen), default=0)
        steps = unit.hex.distance(wall)
        return steps - 4 * (steps == 1) + guarded + 0.4 * min(prey, LINE) + 3 * (wall in by_gate)

    by_gate = {at for gate in gates for at in gate.neighbours}
    walls = sorted(hexes_of(view.board, Terrain.WALL), key=cost)
    wall = next((at for at in walls if overview.is_free(at, unit) and _footing(context, at)), None)
    return None if wall is None else Order(Verb.SAP if can_sap(context) else Verb.SCALE, hex=wall)


def _footing(context: UnitContext, wall: Hex) -> list[Hex]:
    """The free hexes outside from which a wall or a gate can be worked at."""
    view, unit = context.view, context.unit
    outside = (at for at in wall.neighbours if can_stand(view, at, False))
    return [
        at for at in outside if not within_walls(view, at) and context.overview.is_free(at, unit)
    ]
