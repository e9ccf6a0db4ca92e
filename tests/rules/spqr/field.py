"""Positions in a line or two. Pieces get the ids 1, 2, 3... in the order given."""

from dataclasses import replace

from game.board import Board, Cell, Hex, Hexside, Pose, Terrain
from game.engine.ids import PieceId, Side
from game.engine.parts import Clock
from game.engine.state import State
from game.rules.spqr import RULES
from game.rules.spqr.combat.missiles import FireBack
from game.rules.spqr.combat.shock.modifiers import likely_clash
from game.rules.spqr.combat.shock.pairings import Pairing
from game.rules.spqr.combat.shock.segment import fight
from game.rules.spqr.model.pieces import Deeds, Leader, Phase, Segment, Unit
from game.rules.spqr.model.terms import Kind, Missile, Role
from game.rules.spqr.orders.menus import Orders
from game.rules.spqr.turn.orders_phase import Shock
from tests.bench import open_field, scenario_of, trial

N, S = Side
WOODS, BROKEN, WATER = Cell(Terrain.WOODS), Cell(Terrain.BROKEN), Cell(Terrain.WATER)
HILL = Cell(elevation=1)
NO_FIRE = {FireBack: "no"}
TABLES = RULES.tables(**RULES.default_tables())
BLANK = scenario_of(RULES, (), sides=({"withdrawal_level": 10}, {"withdrawal_level": 20}))


def unit(side, kind, q, r, f=None, size=5, tq=6, ma=None, missile=None, **more):
    """North faces south and South faces north, unless `f` is given."""
    usual = {"PH": 4, "SK": 6, "EL": 7, "HC": 8, "RC": 8, "LN": 8, "LC": 9}.get(kind, 5)
    pose = Pose(Hex(q, r), (3 if side is N else 0) if f is None else f, kind == "PH")
    ratings = {"kind": Kind(kind), "size": size, "quality": tq, "movement": ma or usual}
    return Unit(0, side, kind, pose, missile=missile and Missile(missile), **ratings, **more)


def roman(q, r, role="hastati", legion="I", **more):
    kind = "LI" if role == "velites" else "LG"
    return unit(S, kind, q, r, **{"size": 3, "role": Role(role), "legion": legion} | more)


def stack(top, q, r, **more):
    """`top` is the id that the first of the two will get."""
    upper = roman(q, r, partner=PieceId(top + 1), **more)
    return upper, replace(upper, partner=PieceId(top), beneath=True)


def leader(side, q, r, initiative=4, **more):
    usual = {"range": 6, "commands": tuple(Kind), "initiative": initiative}
    return Leader(0, side, "Leader", Pose(Hex(q, r)), **usual | more)


def field(*pieces, ground=None, sides=None, turn=2, records=(), **options):
    """`sides` maps an outer and an inner (q, r) to what lies between them."""
    board = open_field(12, ground) if ground else open_field(12)
    if sides:
        drawn = {(Hex(*a), Hex(*b)): Hexside(kind) for (a, b), kind in sides.items()}
        on_map = {side: kind for side, kind in drawn.items() if all(at in board for at in side)}
        board = Board(board.layout, board.cells, on_map)
    scenario = replace(BLANK, board=board, options=RULES.options(**options))
    numbered = [replace(piece, id=PieceId(n)) for n, piece in enumerate(pieces, 1)]
    return State(scenario, board).with_parts([*numbered, Clock(turn), *records])


def ids(*numbers):
    return tuple(map(PieceId, numbers))


def pairing(attackers, defenders, charging=True):
    return Pairing(ids(*attackers), ids(*defenders), ids(*attackers) * charging, charging)


def terms(state, attackers=(1,), defenders=(2,), charging=False):
    return likely_clash(state, pairing(attackers, defenders, charging))


def melee(state, dice, attackers=(1,), defenders=(2,), charging=False, answers=NO_FIRE):
    fought = [pairing(attackers, defenders, charging)]
    return trial(state, lambda battle: fight(battle, fought), dice, answers).state


def shock(state, dice, by, charging=(), answers=NO_FIRE):
    state = state.with_parts(
        [Deeds(ids(*charging), entered=ids(*charging), charging=ids(*charging))]
    )
    return trial(state, Shock(PieceId(by)).run, dice, answers)


def orders(state, by=None):
    """The decision of a leader: the last piece, unless `by` says another."""
    return Orders(state, state.pieces[by or len(state.pieces)])


def give(state, answer, dice=(), answers=NO_FIRE, by=None):
    decision = orders(state, by)
    if state.record(Phase).leader is None:
        state = state.with_parts([replace(state.record(Phase), segment=Segment.ORDERS)])
    order = decision.resolve(answer)
    return trial(state, lambda battle: order.give(battle, decision.leader.id), dice, answers)


def menu(state, piece, name, by=None):
    return next(each for each in orders(state, by).menus(PieceId(piece)) if each.id == name)


def refusal(state, piece, name, by=None):
    found = menu(state, piece, name, by).refusal
    return None if found is None else found.key.removeprefix("spqr-")


def moves(state, piece=1, name="move"):
    """The points and hits of the way to each `q,r,facing`."""
    routes = ((option.id, option.value.route) for option in menu(state, piece, name).options)
    return {key: (route.points, route.hits) for key, route in routes}


def hits(state, *pieces):
    return [state.pieces[piece].hits for piece in pieces]


def where(state, piece):
    return tuple(state.pieces[piece].hex)
