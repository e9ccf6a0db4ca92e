"""A tiny rule set that uses every shape the engine has: two scouts, one of them hidden."""

from dataclasses import replace
from pathlib import Path

from game.board import Hex, Pose
from game.engine.decisions import Composed, Listed, Menu, Option, button
from game.engine.dice import Die, total
from game.engine.events import BattleEnded, Event, TurnBegan
from game.engine.frozen import frozen
from game.engine.ids import PieceId, Side
from game.engine.parts import Piece, Task
from game.engine.ruleset import RuleSet
from game.engine.scenario_model import Model, Options, SideSetup
from game.engine.text import Note, Text
from tests.bench import scenario_of

D6 = total(Die(1, 6))
ANN, BOB, SPY = PieceId(1), PieceId(2), PieceId(3)


@frozen
class Scout(Piece):
    wounds: int = 0


@frozen
class Walked(Event):
    scout: PieceId
    to: Hex

    def apply(self, state):
        yield replace(state.pieces[self.scout], pose=Pose(self.to))


@frozen
class Hurt(Event):
    scout: PieceId
    wounds: int

    def apply(self, state):
        scout = state.pieces[self.scout]
        yield replace(scout, wounds=scout.wounds + self.wounds)


@frozen
class Spotted(Event):
    scout: PieceId

    def apply(self, state):
        yield replace(state.pieces[self.scout], hidden=False)


@frozen
class Ask(Note):
    scout: PieceId


@frozen
class Shoot(Note):
    scout: PieceId


@frozen
class Volley:
    shots: int = 1


class PlanVolley(Composed):
    default = Volley()

    def menus(self, draft, piece=None):
        return [button(Option("more", Volley(draft.shots + 1), Text("engine-yes")))]

    def objection(self, draft):
        return None if 1 <= draft.shots <= 2 else Text("engine-no")


class Orders(Listed):
    default = "shoot"

    def __init__(self, view, side):
        super().__init__(side, Ask(PieceId(side + 1)))
        self.view = view

    def actors(self):
        return [scout.id for scout in self.view.all(Scout, self.side)]

    def offer(self, piece):
        if piece is None:
            return [button(Option(id, id, Text("engine-yes"))) for id in ("shoot", "search")]
        return [
            Menu(
                "walk",
                Text("engine-yes"),
                lambda: self.steps(piece, self.view.pieces[piece].hex),
                piece,
            ),
            Menu("fly", Text("engine-yes"), list, piece, refusal=Text("engine-no")),
        ]

    def steps(self, piece, start):
        return [
            Option(str(d), Walked(piece, to), target=to, onward=lambda to=to: self.steps(piece, to))
            for d, to in enumerate(start.neighbours)
        ]


async def shoot(battle, scout, target):
    if await battle.roll(Shoot(scout), D6.at_least(4)):
        battle.emit(Hurt(target, 1))


@frozen
class Act(Task):
    side: Side

    async def run(self, battle):
        scout, foe = PieceId(self.side + 1), PieceId(self.side.enemy + 1)
        order = await battle.decide(Orders(battle.state.view(self.side), self.side))
        if order == "search":
            battle.emit(Spotted(SPY))
        elif order == "shoot":
            for _ in range((await battle.decide(PlanVolley(self.side, Ask(scout)))).shots):
                await shoot(battle, scout, foe)
            if await battle.confirm(self.side.enemy, Ask(foe), habit=Text("engine-yes")):
                await shoot(battle, foe, scout)
        else:
            battle.emit(order)
        if battle.state.pieces[foe].wounds >= 3:
            battle.emit(BattleEnded(self.side, Text("engine-yes")))


@frozen
class Round(Task):
    async def run(self, battle):
        battle.emit(TurnBegan(battle.state.turn + 1))
        battle.do_next(Act(Side.FIRST), Act(Side.SECOND), Round())


def deploy(scenario):
    yield Scout(ANN, Side.FIRST, "Ann", Pose(Hex(0, 0)))
    yield Scout(BOB, Side.SECOND, "Bob", Pose(Hex(0, 4)))
    yield Scout(SPY, Side.SECOND, "Spy", Pose(Hex(2, 2)), hidden=True)


class NoTables(Model):
    spare: int = 0


TOY = RuleSet(
    "toy",
    Options,
    SideSetup,
    {},
    NoTables,
    Path(),
    list,
    deploy,
    Round(),
    None,
    {},
    (),
    list,
    stakes=None,
    reporter=None,
)
SKIRMISH = scenario_of(TOY, (), tables={"spare": 0})
