"""Who acts next: initiative, trumps, momentum and the elite phase (S4)."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from enum import StrEnum
from fractions import Fraction
from functools import lru_cache
from operator import attrgetter

from game.common.plot.interlude import between_orders
from game.engine.battle import Battle
from game.engine.decisions import Option, pick
from game.engine.dice import Modifier, Roll
from game.engine.events import Event, Mark
from game.engine.frozen import frozen, replace
from game.engine.ids import PieceId, Side
from game.engine.parts import Part, Task
from game.engine.state import State
from game.engine.text import Note, Text
from game.rules.spqr.characters.leaders import Finished, commander
from game.rules.spqr.combat.artillery import Bombardment, batteries
from game.rules.spqr.combat.cohesion import D10
from game.rules.spqr.model.events import SegmentBegan
from game.rules.spqr.model.pieces import Alternation, Deeds, Ids, Leader, Occasion, Phase, Segment
from game.rules.spqr.orders.command import in_range
from game.rules.spqr.turn.orders_phase import NextOrder, Shock, is_pinned

MOST_PHASES = 3

# The sides that have used their one trump of an activation (S4.5).
Tried = tuple[Side, ...]


class Surge(StrEnum):
    """The outcome of a momentum roll."""

    GAINED = "gained"
    LOST = "lost"
    BLUNDER = "blunder"


class Aftermath(StrEnum):
    """The outcome of the roll that follows a blunder."""

    SEIZED = "seized"
    NOTHING = "nothing"
    LULL = "lull"


@frozen
class PhaseBegan(Event):
    rule = "S3.2"
    mark = Mark.ACTIVATION
    leader: PieceId
    occasion: Occasion

    def apply(self, state: State) -> Iterator[Part]:
        leader = state.get(Leader, self.leader)
        led_line = leader.led_line and self.occasion is Occasion.MOMENTUM
        yield replace(leader, phases=leader.phases + 1, finished=False, led_line=led_line)
        yield Phase(Segment.ORDERS, self.leader, self.occasion)
        yield Deeds()


@frozen
class Alternated(Event):
    quiet = True
    initiative: int
    side: Side

    def apply(self, state: State) -> Iterator[Part]:
        yield Alternation(self.initiative, self.side)


@frozen
class Bypassed(Event):
    rule = "S4.5"
    leaders: Ids

    def apply(self, state: State) -> Iterator[Part]:
        return (replace(state.get(Leader, key), bypassed=True) for key in self.leaders)


@frozen
class Passed(Finished):
    quiet = False
    rule = "S4.1"


@frozen
class Pinned(Event):
    rule = "S5.6"
    leader: PieceId


@frozen
class TieRoll(Note):
    rule = "S4.1"
    side: Side


@frozen
class ChooseDue(Note):
    rule = "S4.1"


@frozen
class AskMomentum(Note):
    rule = "S4.2"
    leader: PieceId
    chance: Fraction


@frozen
class MomentumRoll(Note):
    rule = "S4.2"
    leader: PieceId


@frozen
class BlunderRoll(MomentumRoll):
    rule = "S4.3"


@frozen
class ChooseWindfall(Note):
    rule = "S4.3"


@frozen
class AskTrump(Note):
    rule = "S4.4"
    due: Ids


@frozen
class AskCounterTrump(Note):
    rule = "S4.5"
    leader: PieceId


@frozen
class TrumpRoll(Note):
    rule = "S4.4"
    leader: PieceId


@frozen
class EliteRoll(Note):
    rule = "S4.6"
    leader: PieceId


@frozen
class ChooseElite(Note):
    rule = "S4.6"
    leader: PieceId


def waiting(state: State, side: Side | None = None) -> list[Leader]:
    """The unfinished leaders, in the order that they fall due."""
    found = [leader for leader in state.all(Leader, side) if leader.waiting]
    return sorted(found, key=attrgetter("initiative"))


def due(state: State) -> list[Leader]:
    """The unfinished leaders of lowest initiative (S4.1)."""
    queue = waiting(state)
    return [leader for leader in queue if leader.initiative == queue[0].initiative]


def initiative_roll(leader: Leader) -> Roll[bool]:
    return _at_most(leader.initiative)


_at_most = lru_cache(maxsize=16)(D10.at_most)


def most_phases(leader: Leader) -> int:
    """A commander who has planned a withdrawal has one fewer (S20.1)."""
    return MOST_PHASES - leader.planning


def may_roll_momentum(leader: Leader) -> bool:
    barred = leader.bypassed or leader.exposed
    return leader.waiting and not barred and leader.phases < most_phases(leader)


def _named(leaders: Sequence[Leader]) -> list[Option[PieceId | None]]:
    return [pick(leader.id) for leader in leaders]


@frozen
class ElitePhase(Task):
    """S4.6: an elite commander opens the turn with a free phase."""

    async def run(self, battle: Battle) -> None:
        state = battle.state
        elite = [chief for side in Side if (chief := commander(state, side)) and chief.elite]
        elite = [chief for chief in elite if chief.waiting]
        if len(elite) == 2:
            scores = [await battle.roll(EliteRoll(x.id), _elite_roll(x)) for x in elite]
            elite = [] if scores[0] == scores[1] else [elite[scores[1] > scores[0]]]
        for chief in elite:
            others = (x for x in state.all(Leader, chief.side) if x is not chief and x.waiting)
            at_hand = [x for x in others if state.turn == 1 or in_range(state, chief, x.pose)]
            decline: Option[PieceId | None] = Option("no", None, Text("spqr-decline"), passes=True)
            options = [*_named([chief, *at_hand]), decline]
            if (key := await battle.choose(chief.side, ChooseElite(chief.id), options)) is not None:
                begin_phase(battle, key, Occasion.ELITE)


def _elite_roll(chief: Leader) -> Roll[int]:
    return D10.modified(Modifier(Text("spqr-initiative"), chief.initiative, "S4.6")).valued(float)


@frozen
class NextLeader(Task):
    """Activate whoever is due, and come round again until all are finished (S4.1, S4.4)."""

    async def run(self, battle: Battle) -> None:
        battle.emit(SegmentBegan(Segment.ACTIVATION))
        if not (tied := due(battle.state)):
            return
        battle.do_next(NextLeader())
        initiative, side = tied[0].initiative, await _side_due(battle, tied)
        own = [leader for leader in tied if leader.side is side]
        tried: Tried = ()
        if betters := [x for x in waiting(battle.state, side) if x.initiative > initiative]:
            ask = AskTrump(tuple(leader.id for leader in own))
            if (trump := await _offer_trump(battle, side, ask, betters)) is not None:
                tried = (side,)
                if await _roll_trump(battle, trump):
                    await _contest(battle, trump, Occasion.FIRST, tried)
                    return
        key = await battle.choose(side, ChooseDue(), _named(own))
        if len(own) < len(tied):
            battle.emit(Alternated(initiative, side.enemy))
        assert key is not None
        begin_phase(battle, key, Occasion.FIRST, tried)


async def _side_due(battle: Battle, tied: list[Leader]) -> Side:
    if all(leader.side is tied[0].side for leader in tied):
        return tied[0].side
    while battle.state.record(Alternation).initiative != tied[0].initiative:
        first, second = [await battle.roll(TieRoll(side), D10.valued(float)) for side in Side]
        if first != second:
            battle.emit(Alternated(tied[0].initiative, Side(second > first)))
    return battle.state.record(Alternation).side


async def _offer_trump(
    battle: Battle, side: Side, ask: Note, able: Sequence[Leader]
) -> PieceId | None:
    options: list[Option[PieceId | None]] = [Option("no", None, Text("spqr-no-trump"), passes=True)]
    for leader in reversed(able):
        label = Text("spqr-trump-with", leader=leader.id, chance=initiative_roll(leader).chance())
        options.append(Option(str(leader.id), leader.id, label, leader.id, rolls=True))
    habit = Text("spqr-habit-trump", counter=isinstance(ask, AskCounterTrump))
    return await battle.choose(side, ask, options, habit=habit)


async def _roll_trump(battle: Battle, key: PieceId) -> bool:
    leader = battle.state.get(Leader, key)
    if not await battle.roll(TrumpRoll(key), initiative_roll(leader)):
        battle.emit(Finished(key))
        return False
    lower = (x for x in waiting(battle.state) if x.initiative < leader.initiative)
    if passed_over := tuple(x.id for x in lower if not x.bypassed):
        battle.emit(Bypassed(passed_over))
    return True


async def _contest(battle: Battle, key: PieceId, occasion: Occasion, tried: Tried) -> None:
    """A leader has won a phase by a roll, which the enemy may try to take from him (S4.5)."""
    leader = battle.state.get(Leader, key)
    enemy = leader.side.enemy
    able = [x for x in waiting(battle.state, enemy) if x.initiative >= leader.initiative]
    if enemy not in tried and able:
        trump = await _offer_trump(battle, enemy, AskCounterTrump(key), able)
        if trump is not None:
            tried = (*tried, enemy)
            if await _roll_trump(battle, trump):
                battle.emit(Finished(key))
                await _contest(battle, trump, Occasion.FIRST, tried)
                return
    begin_phase(battle, key, occasion, tried)


def begin_phase(battle: Battle, key: PieceId, occasion: Occasion, tried: Tried = ()) -> None:
    battle.emit(PhaseBegan(key, occasion))
    if is_pinned(battle.state, battle.state.get(Leader, key)):
        battle.emit(Pinned(key))
    battle.do_next(NextOrder(key), Shock(key), *between_orders(battle.state), Momentum(key, tried))
    if batteries(battle.state, side := battle.state.pieces[key].side):
        battle.do_next(Bombardment(side))


@frozen
class Momentum(Task):
    """After his phase a leader is finished, unless he earns another (S4.2)."""

    leader: PieceId
    tried: Tried = ()

    async def run(self, battle: Battle) -> None:
        leader, phase = battle.state.get(Leader, self.leader), battle.state.record(Phase)
        idle = not (phase.orders or phase.lines or battle.state.record(Deeds).fought)
        if phase.occasion is Occasion.ELITE or not leader.waiting:
            return
        if idle:
            battle.emit(Passed(leader.id))
            return
        surge = Surge.LOST
        if phase.occasion is not Occasion.WINDFALL and may_roll_momentum(leader):
            surge = await _try_momentum(battle, leader)
        if surge is Surge.GAINED:
            await _contest(battle, leader.id, Occasion.MOMENTUM, self.tried)
            return
        battle.emit(Finished(leader.id))
        if surge is Surge.BLUNDER:
            await _blunder(battle, leader)


@lru_cache(maxsize=16)
def _momentum_roll(initiative: int) -> Roll[Surge]:
    def read(die: int) -> Surge:
        if die == 9:
            return Surge.BLUNDER
        return Surge.GAINED if die <= initiative else Surge.LOST

    return D10.map(read).against(initiative).valued(lambda got: got is Surge.GAINED)


async def _try_momentum(battle: Battle, leader: Leader) -> Surge:
    roll = _momentum_roll(leader.initiative)
    ask = AskMomentum(leader.id, roll.chance(lambda got: got is Surge.GAINED))
    habit, labels = Text("spqr-habit-momentum"), (Text("spqr-press-on"), Text("spqr-stop-here"))
    if not await battle.confirm(leader.side, ask, habit=habit, rolls=True, labels=labels):
        return Surge.LOST
    return await battle.roll(MomentumRoll(leader.id), roll)


async def _blunder(battle: Battle, leader: Leader) -> None:
    """S4.3: after a 9 for momentum, the enemy may seize a phase or the turn may end."""
    results = {0: Aftermath.SEIZED, 1: Aftermath.SEIZED, 9: Aftermath.LULL}
    roll = D10.map(lambda die: results.get(die, Aftermath.NOTHING))
    aftermath = await battle.roll(BlunderRoll(leader.id), roll)
    ready = (x for x in battle.state.all(Leader, leader.side.enemy) if not x.waits)
    enemies = sorted(ready, key=lambda x: -x.initiative)
    if aftermath is Aftermath.LULL:
        for other in waiting(battle.state):
            battle.emit(Finished(other.id))
    elif aftermath is Aftermath.SEIZED and enemies:
        key = await battle.choose(leader.side.enemy, ChooseWindfall(), _named(enemies))
        assert key is not None
        finished = battle.state.get(Leader, key).finished
        begin_phase(battle, key, Occasion.WINDFALL if finished else Occasion.FIRST)
