"""Positions and dice for the tests. Red's host faces Blue's from the origin."""

from dataclasses import replace

from game.board import Hex
from game.engine.events import after
from game.engine.ids import PieceId, Side
from game.engine.match import opening_state
from game.rules.edad_oscura import RULES
from game.rules.edad_oscura.characters.actions import perform
from game.rules.edad_oscura.characters.distance import DistanceSet
from game.rules.edad_oscura.model.pieces import Action, Plan
from game.rules.edad_oscura.model.terms import Arms, Verb
from game.rules.edad_oscura.setup.placements import HeroPlacement, HostPlacement
from game.rules.edad_oscura.turn.sequence import Contact, declare
from tests.bench import open_field, scenario_of, trial

RED, BLUE = Side
OURS, THEIRS, ALLY, OTHER = map(PieceId, (1, 2, 3, 4))
HERO, FRIEND, FOE, SECOND = map(PieceId, (11, 12, 21, 22))
HERE, FRONT = (0, 0), (0, -1)
# Where a Red host stands and faces to take Blue's in the flank, and in the rear.
FLANK, REAR = ((1, -1), 5), ((0, -2), 2)

ATTACK, SHOOT = Action(Verb.ATTACK, THEIRS), Action(Verb.ATTACK, THEIRS, Arms.BOW)
LEAD, FEED, DEFEND = Action(Verb.LEAD), Action(Verb.FEED), Action(Verb.DEFEND)


def host(id, side, at, facing, soldiers=1000, **more):
    where = {"hex": Hex(*at), "facing": facing}
    return HostPlacement(id=id, name=f"Host {id}", side=side, soldiers=soldiers, **where, **more)


def hero(id, type, side=RED, at=None, **more):
    at = at or (HERE if side is RED else FRONT)
    return HeroPlacement(id=id, name="", side=side, hex=Hex(*at), type=type, **more)


def scenario(*placements, ground=None, tables=None, **options):
    return scenario_of(RULES, placements, open_field(ground=ground), options, tables=tables)


def position(*placements, **more):
    return opening_state(scenario(*placements, **more))


def melee(*placements, ours=1000, theirs=1000, **more):
    """Two hosts face to face and linked, with any other pieces given."""
    hosts = host(OURS, RED, HERE, 0, ours), host(THEIRS, BLUE, FRONT, 3, theirs)
    return trial(position(*hosts, *placements, **more), Contact().run).state


def apart(*placements, hexes=3, **more):
    hosts = host(OURS, RED, HERE, 0), host(THEIRS, BLUE, (0, -hexes), 3)
    return position(*hosts, *placements, **more)


def changed(state, piece, **fields):
    return state.with_parts([replace(state.pieces[piece], **fields)])


def having(state, piece, **deeds):
    return changed(state, piece, deeds=replace(state.pieces[piece].deeds, **deeds))


def at_distance(state, one, other, distance):
    return after(state, DistanceSet(one, other, distance))


def d(dice, successes=0):
    """Faces that give so many successes at any difficulty from 3."""
    return [10] * successes + [2] * (dice - successes)


def botch(dice):
    return [1] + [2] * (dice - 1)


def power(key, target=THEIRS):
    return Action(Verb(RULES.default_tables()["powers"][key]["kind"]), target, power=key)


def act(state, *actions, dice=(), answers=None, **plan):
    """The hero's actions, without the tests before them or the counterattack after."""

    async def rule(battle):
        for step in await declare(battle, HERO, Plan(actions, **plan)):
            await perform(battle, HERO, step)

    return trial(state, rule, dice, answers)


def rolls(done):
    """The dice and difficulty of each roll made."""
    return [(len(x.thrown.faces), x.thrown.difficulty) for x in done.lines if x.thrown]


def key(text):
    """A refusal's name, or that of the reason within it."""
    if text is None:
        return None
    return key(text.arguments["why"]) if "why" in text.arguments else text.key.partition("-")[2]
