"""Events: when each is due, and what it does."""

from __future__ import annotations

from collections.abc import Iterator

from game.board import Hex, Terrain
from game.common import forces
from game.common.forces import Status
from game.common.plot.chronicle import Chronicle, Noted, Penalised, fired_in
from game.common.plot.placements import Trigger, covered
from game.common.plot.room import carried, nearest_room, party_of, put
from game.common.plot.script import script_of
from game.engine.battle import Battle
from game.engine.decisions import Choice, Option
from game.engine.dice import Die, total
from game.engine.events import BattleEnded, Event
from game.engine.frozen import frozen, replace
from game.engine.ids import PieceId, Side
from game.engine.parts import Earthworks, Part, Piece
from game.engine.state import State
from game.engine.text import Note, Text

_PERCENTILE = total(Die(1, 100))


@frozen
class Fired(Event):
    quiet = True
    trigger: int

    def apply(self, state: State) -> Iterator[Part]:
        chronicle = state.record(Chronicle)
        yield replace(chronicle, fired=(*chronicle.fired, (self.trigger, state.turn)))


@frozen
class Told(Event):
    """An event's card."""

    words: str
    title: str
    at: Hex


@frozen
class GroundChanged(Event):
    at: Hex
    terrain: Terrain
    trigger: int

    def apply(self, state: State) -> Iterator[Part]:
        (trigger,) = script_of(state.scenario).triggers[f"#{self.trigger}"]
        changed = dict(state.record(Earthworks).changed)
        yield Earthworks(tuple((changed | dict.fromkeys(covered(trigger), self.terrain)).items()))


@frozen
class ScrambledClear(Event):
    piece: PieceId
    to: Hex

    def apply(self, state: State) -> Iterator[Part]:
        piece = state.pieces[self.piece]
        return put(state, carried(party_of(state, piece), piece.pose.at(self.to)))


@frozen
class CallEvent(Note):
    side: Side
    event: Text


@frozen
class ChanceRoll(Note):
    event: Text


class Call(Choice[bool]):
    """Private if it would bring on pieces that the enemy does not know of."""

    def __init__(self, state: State, side: Side, trigger: Trigger) -> None:
        self.trigger = trigger
        options = (
            Option("no", False, Text("plot-not-yet"), passes=True),
            Option("yes", True, Text("plot-now"), rolls=trigger.chance is not None),
        )
        secret = any(piece.secret for piece in script_of(state.scenario).cued_by(trigger))
        super().__init__(side, CallEvent(side, title_of(trigger)), options, private=secret)


def title_of(trigger: Trigger) -> Text:
    return Text("plot-event", name=trigger.name or None, at=trigger.hex)


def counts_toward(state: State, piece: Piece, only: tuple[str, ...]) -> bool:
    """Whether an exit or an area takes note of a piece: one that it names, or else any unit."""
    named = piece.id in script_of(state.scenario).chosen(only) if only else not piece.is_person
    return named and (piece.is_person or state.scenario.rules.forces.strength(state, piece) > 0)


def is_due(state: State, trigger: Trigger) -> bool:
    """Whether it has yet to fire, and every condition holds that needs no roll and no choice."""
    return (
        trigger.id not in dict(state.record(Chronicle).fired)
        and state.turn >= (trigger.turn or 0)
        and _follows(state, trigger)
        and (not trigger.lost or _is_lost(state, trigger.lost))
        and (trigger.entered_by is None or _is_entered(state, trigger, trigger.entered_by))
        and _has_bled(state, trigger)
    )


async def try_to_fire(battle: Battle, trigger: Trigger) -> bool:
    if not (is_due(battle.state, trigger) and await _comes_about(battle, trigger)):
        return False
    battle.emit(Fired(trigger.id))
    if trigger.say:
        battle.emit(Told(trigger.say, trigger.name, _scene(battle.state, trigger)))
    if trigger.terrain is not None:
        battle.emit(GroundChanged(trigger.hex, trigger.terrain, int(trigger.id)))
        await _clear_the_ground(battle, trigger)
    if trigger.penalty and trigger.side is not None:
        battle.emit(Penalised(trigger.side, trigger.penalty))
    if trigger.wins is not None and not battle.state.over:
        reason = Text("plot-won-by-event", event=title_of(trigger), turn=battle.state.turn)
        battle.emit(BattleEnded(trigger.wins, reason))
    return True


def _scene(state: State, trigger: Trigger) -> Hex:
    """Where its card looks: at its own place, unless it is only about a piece that was lost."""
    if trigger.lost and trigger.entered_by is None and trigger.terrain is None:
        named = (state.pieces[each.id] for each in script_of(state.scenario).pieces[trigger.lost])
        fallen = (p.hex for p in named if not p.in_play and not p.hidden and p.hex in state.board)
        return next(fallen, trigger.hex)
    return trigger.hex


def _follows(state: State, trigger: Trigger) -> bool:
    if trigger.unless and fired_in(state, trigger.unless) is not None:
        return False
    if not trigger.after:
        return True
    turn = fired_in(state, trigger.after)
    return turn is not None and state.turn >= turn + (trigger.delay or 0)


def _is_lost(state: State, name: str) -> bool:
    named = script_of(state.scenario).pieces[name]
    return any(forces.roster(state, each.side).get(each.id) is Status.LOST for each in named)


def _is_entered(state: State, trigger: Trigger, side: Side) -> bool:
    """A hidden unit sets off nothing, which would give it away."""
    stacks = state.presence[side]
    there = (state.pieces[key] for at in covered(trigger) for key in stacks.get(at, ()))
    return any(not piece.hidden and counts_toward(state, piece, trigger.only) for piece in there)


def _has_bled(state: State, trigger: Trigger) -> bool:
    if trigger.losses is None or trigger.side is None:
        return True
    return forces.share_lost(state, trigger.side) * 100 >= trigger.losses


async def _comes_about(battle: Battle, trigger: Trigger) -> bool:
    """The call and the roll, each once a turn."""
    if trigger.called_by is None and trigger.chance is None:
        return True
    state = battle.state
    chronicle = state.record(Chronicle)
    tried = dict(chronicle.tried)
    if tried.get(trigger.id) == state.turn:
        return False
    battle.emit(Noted(replace(chronicle, tried=tuple((tried | {trigger.id: state.turn}).items()))))
    if (side := trigger.called_by) is not None and not await battle.decide(
        Call(state, side, trigger)
    ):
        return False
    if (chance := trigger.chance) is None:
        return True
    roll = _PERCENTILE.map(lambda die: die <= chance).against(chance)
    return await battle.roll(ChanceRoll(title_of(trigger)), roll)


async def _clear_the_ground(battle: Battle, trigger: Trigger) -> None:
    """Whoever stands on ground that no longer bears him goes to the nearest that does."""
    marshal, area = battle.state.scenario.rules.marshal, set(covered(trigger))
    there = [p for p in battle.state.all(Piece) if not area.isdisjoint(p.pose.hexes)]
    for key in [piece.id for piece in sorted(there, key=lambda piece: piece.is_person)]:
        piece = battle.state.pieces[key]
        if marshal.may_stand(battle.state, piece, piece.pose):
            continue
        refuge = nearest_room(battle.state, party_of(battle.state, piece))
        if refuge is not None:
            battle.emit(ScrambledClear(key, refuge.hex))
    await marshal.settle(battle, [piece.id for piece in there])
