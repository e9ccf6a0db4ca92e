"""A10, A14.8. Scaling and sapping walls, battering gates and seizing prizes."""

from collections.abc import Iterable

from game.board import Hex
from game.engine.battle import Battle
from game.engine.events import Event
from game.engine.frozen import frozen, replace
from game.engine.ids import PieceId
from game.engine.parts import Part
from game.engine.state import State
from game.engine.text import Note
from game.rules.asoiaf.combat.assault import attack
from game.rules.asoiaf.combat.attacks import Blow, can_strike
from game.rules.asoiaf.combat.breaches import batter_to, crumble, stand_down
from game.rules.asoiaf.model.dice import Grade, Pool, best_of, dice, pool_of, progress_after
from game.rules.asoiaf.model.events import OrderSet
from game.rules.asoiaf.model.pieces import Order, Unit, attached_to, unit_at
from game.rules.asoiaf.model.ratings import move_m, roll_for, unit_pool
from game.rules.asoiaf.model.records import Holdings, under_truce
from game.rules.asoiaf.model.terms import Ability, Kit, Verb
from game.rules.asoiaf.movement.hiding import in_the_way, reveal
from game.rules.asoiaf.movement.march import can_walk, turn_freely, walk
from game.rules.asoiaf.movement.paths import marching
from game.rules.asoiaf.movement.search import Path
from game.rules.asoiaf.movement.terrain import on_wall
from game.rules.asoiaf.setup.placements import ObjectivePlacement
from game.rules.asoiaf.tables import tables
from game.rules.asoiaf.turn.objectives import ObjectiveTaken

AT_WALLS = (Verb.SCALE, Verb.SAP)


@frozen
class ScaleTest(Note):
    rule = "A10.2"
    unit: PieceId


@frozen
class Climbed(Event):
    rule = "A10.2"
    unit: PieceId
    progress: int
    needed: int

    def apply(self, state: State) -> Iterable[Part]:
        yield replace(state.get(Unit, self.unit), climbed=self.progress)


@frozen
class BatterTest(Note):
    rule = "A10.3"
    unit: PieceId


@frozen
class SapTest(Note):
    rule = "A14.8"
    who: PieceId
    wall: Hex


@frozen
class SeizeTest(Note):
    rule = "A10.4"
    unit: PieceId
    prize: str


@frozen
class PrizeUnclaimed(Event):
    rule = "A1.6"
    prize: str


def open_prizes(state: State) -> list[ObjectivePlacement]:
    prizes = (each for each in state.scenario.placed(ObjectivePlacement) if each.prize)
    return [prize for prize in prizes if state.record(Holdings).owner(prize.hex) is None]


def in_place(state: State, at: Hex, order: Order) -> bool:
    """Whether a unit in a hex could work at its task."""
    assert order.hex is not None
    return at.distance(order.hex) <= 1 and not (order.verb in AT_WALLS and on_wall(state, at))


def way_to_task(view: State, unit: Unit, order: Order) -> Path:
    assert order.hex is not None
    return marching(view, unit).toward(order.hex, lambda at: in_place(view, at, order))


def sapper(state: State, unit: Unit) -> tuple[PieceId, Pool]:
    """A14.8. The unit rolls, or a character with it who has the better chance."""
    pools = {unit.id: unit_pool(state, unit, Ability.WARFARE)}
    pools |= {who.id: pool_of(state, who, Ability.WARFARE) for who in attached_to(state, unit)}
    needed = tables(state).advanced.sap_difficulty
    tests = ((who, pool.against(needed, "A14.8")) for who, pool in pools.items())
    return max(tests, key=lambda test: test[1].chance())


def task_pool(state: State, unit: Unit, verb: Verb) -> Pool:
    if verb is Verb.SAP:
        return sapper(state, unit)[1]
    tasks = tables(state).task
    task, kit, rule = {
        Verb.SCALE: (tasks.scale, Kit.LADDERS, "A10.2"),
        Verb.BATTER: (tasks.batter, Kit.RAM, "A10.3"),
        Verb.SEIZE: (tasks.seize, None, "A10.4"),
    }[verb]
    pool = unit_pool(state, unit, Ability.ATHLETICS).against(task.difficulty, rule)
    return pool.plus(dice("asoiaf-for-kit", task.kit_dice * (kit in unit.kit), rule))


async def work(battle: Battle, unit: Unit, order: Order) -> None:
    """Walk up to the wall, gate or prize, or set to work if already there."""
    assert order.hex is not None
    state = battle.state
    if order.verb is not Verb.SEIZE and under_truce(state, unit.side):
        return
    if not in_place(state, unit.hex, order):
        if can_walk(state, unit):
            view = state.view(unit.side)
            path = marching(view, unit).within(way_to_task(view, unit, order), move_m(state, unit))
            await walk(battle, unit.id, path, "A10", order.hex)
    elif order.verb is not Verb.SEIZE:
        reveal(battle, unit.id)
        turn_freely(battle, unit.id, order.hex)
        labours = {Verb.SCALE: _scale, Verb.BATTER: _batter, Verb.SAP: _sap}
        await labours[order.verb](battle, unit.id, order.hex)


async def contest_prizes(battle: Battle) -> None:
    """A10.4. The units that are seizing a prize make a competitive test for it."""
    for prize in open_prizes(battle.state):
        order = Order(Verb.SEIZE, hex=prize.hex)
        outcomes: dict[PieceId, Grade] = {}
        for unit in battle.state.all(Unit):
            if unit.order == order and unit.steady and in_place(battle.state, unit.hex, order):
                reveal(battle, unit.id)
                pool = task_pool(battle.state, unit, Verb.SEIZE)
                outcomes[unit.id] = await roll_for(
                    battle, unit, SeizeTest(unit.id, prize.name), pool
                )
        if (winner := best_of(outcomes)) is not None:
            side = battle.state.pieces[winner].side
            battle.emit(ObjectiveTaken(side, prize.hex, prize.name), "A10.4")
            stand_down(battle, order)
        elif outcomes:
            battle.emit(PrizeUnclaimed(prize.name))


async def _scale(battle: Battle, who: PieceId, wall: Hex) -> None:
    """A10.2. Climb, and at the top step onto the wall or strike its defender."""
    unit, needed = battle.state.get(Unit, who), tables(battle.state).task.scale.progress
    if unit.climbed < needed:
        pool = task_pool(battle.state, unit, Verb.SCALE)
        outcome = await roll_for(battle, unit, ScaleTest(who), pool)
        progress = min(needed, progress_after(battle.state, unit.climbed, outcome))
        battle.emit(Climbed(who, progress, needed))
        if progress < needed:
            return
    defender, unit = unit_at(battle.state, wall), battle.state.get(Unit, who)
    if defender is None or not in_the_way(battle.state, unit.side, defender):
        battle.emit(OrderSet(who, None))
        await walk(battle, who, (wall,), "A10.2")
    elif defender.side is not unit.side and can_strike(battle.state, unit, defender):
        await attack(battle, Blow(who, defender.id))


async def _batter(battle: Battle, who: PieceId, gate: Hex) -> None:
    state = battle.state
    unit = state.get(Unit, who)
    outcome = await roll_for(battle, unit, BatterTest(who), task_pool(state, unit, Verb.BATTER))
    so_far = state.record(Holdings).battered(gate)
    batter_to(battle, gate, progress_after(state, so_far, outcome), "A10.3")


async def _sap(battle: Battle, who: PieceId, wall: Hex) -> None:
    """A14.8. Each degree takes 1 from the wall's cover."""
    unit = battle.state.get(Unit, who)
    roller, pool = sapper(battle.state, unit)
    if (outcome := await roll_for(battle, unit, SapTest(roller, wall), pool)).passed:
        await crumble(battle, wall, outcome.degrees, "A14.8")
