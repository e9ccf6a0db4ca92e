"""Positions for the ASOIAF tests, in axial coordinates.

North's units face south and South's face north. So a northern unit at (0, 0) has (0, 1) and
(-1, 1) in front, (1, 0) and (-1, 0) on its flanks, and (0, -1) and (1, -1) behind it.
"""

from dataclasses import fields, is_dataclass, replace

from game.board import Board, Cell, Hex, Hexside, Terrain
from game.engine.events import Scheduled, TaskBegun, TurnBegan
from game.engine.ids import PieceId, Side
from game.engine.match import opening_state
from game.engine.parts import Clock
from game.engine.text import Text
from game.engine.translation import Words
from game.rules.asoiaf import RULES
from game.rules.asoiaf.characters.menus import CharacterStep
from game.rules.asoiaf.model.pieces import Order
from game.rules.asoiaf.model.records import army, with_army
from game.rules.asoiaf.orders.command import OrdersCounted
from game.rules.asoiaf.orders.execution import activate
from game.rules.asoiaf.orders.menus import GiveOrder
from game.rules.asoiaf.setup.placements import CharacterPlacement, UnitPlacement
from game.rules.asoiaf.turn.sequence import Refreshed, StandingOrder
from tests.bench import open_field, scenario_of, trial

N, S = Side.FIRST, Side.SECOND
A, B, C, D, E, F, G, H = map(PieceId, range(1, 9))
HERO, RIVAL, ALLY = map(PieceId, range(21, 24))
LORD_N, LORD_S = PieceId(90), PieceId(91)


def unit(id, side, type, q, r, facing=None, **more):
    facing = (3 if side is N else 0) if facing is None else facing
    place = {"id": id, "name": f"{type} {id}", "hex": Hex(q, r), "side": side}
    return UnitPlacement(**place, type=type, facing=facing, **more)


def person(id, side, type, q, r, role="hero", **more):
    place = {"id": id, "name": f"{type} {id}", "hex": Hex(q, r), "side": side}
    return CharacterPlacement(**place, type=type, role=role, **more)


def thing(kind, id, q, r, name="The place", **more):
    return kind(id=PieceId(id), name=name, hex=Hex(q, r), **more)


def scenario(*placed, ground=None, hexsides=None, sides=({}, {}), **options):
    """A side with no commander gets a lord, who stands well back.

    `hexsides` maps an outer and an inner (q, r) to what lies between them.
    """
    led = {each.side for each in placed if getattr(each, "role", None) == "commander"}
    lords = [
        person(LORD_N, N, "lord", 6, -6, "commander"),
        person(LORD_S, S, "lord", -6, 6, "commander"),
    ]
    cells = {
        at: kind if isinstance(kind, Cell) else Cell(Terrain(kind))
        for at, kind in (ground or {}).items()
    }
    everyone = [*placed, *(lord for lord in lords if lord.side not in led)]
    drawn = {(Hex(*a), Hex(*b)): Hexside(kind) for (a, b), kind in (hexsides or {}).items()}
    board = open_field(12, cells)
    return scenario_of(RULES, everyone, Board(board.layout, board.cells, drawn), options, sides)


def field(*placed, **more):
    """Round 1, with the orders counted."""
    return counted(opening_state(scenario(*placed, **more)).with_parts([Clock(1)]))


def counted(state):
    for side in Side:
        state = state.with_parts(OrdersCounted(side).apply(state))
    return state


def next_round(state):
    for event in (TurnBegan(state.turn + 1), Refreshed()):
        state = state.with_parts(event.apply(state))
    return counted(state)


def changed(state, piece, **fields):
    return state.with_parts([replace(state.pieces[piece], **fields)])


def army_changed(state, side, **fields):
    return state.with_parts([with_army(state, replace(army(state, side), **fields))])


def act(state, piece, verb=None, dice=(), answers=None, **order):
    """Activate a unit under a new order, or with no verb under the one that it has."""
    if verb is not None:
        state = changed(state, piece, order=Order(verb, **order))
    return trial(state, lambda battle: activate(battle, piece), dice, answers)


def drain(state, *tasks, dice=(), answers=None, until=()):
    """Run tasks and all that they put on the agenda, stopping before any of a class in `until`."""

    async def rule(battle):
        battle.emit(Scheduled(tasks))
        while battle.state.agenda and not isinstance(task := battle.state.agenda[0], until):
            battle.emit(TaskBegun())
            await task.run(battle)

    return trial(state, rule, dice, answers)


def step_four(state, dice=(), first=N):
    return drain(state, StandingOrder(first), dice=dice)


def menus(state, piece):
    side = state.pieces[piece].side
    kind = CharacterStep if piece >= HERO else GiveOrder
    return {menu.id: menu for menu in kind(state.view(side), side).menus(piece)}


def legal(state, piece):
    return {name for name, menu in menus(state, piece).items() if menu.options}


def targets(state, piece, menu):
    return {option.target for option in menus(state, piece)[menu].options}


def shape(pool):
    """Dice thrown, dice kept, and the difficulty."""
    return pool.test_dice + pool.bonus_dice, pool.kept, pool.difficulty


def rolls(result):
    return [line.thrown for line in result.lines if line.thrown is not None]


def said(thing, state):
    """Every sentence in a piece of presentation, with its slow blocks left unworked."""
    if isinstance(thing, Text):
        return [Words()(thing, state)]
    if is_dataclass(thing):
        thing = [getattr(thing, each.name) for each in fields(thing)]
    return [s for part in thing for s in said(part, state)] if type(thing) in (list, tuple) else []
