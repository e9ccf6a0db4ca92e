"""Ways off the map, and winning by them."""

from __future__ import annotations

from collections.abc import Iterator

from game.board import Hex
from game.common.plot.chronicle import Chronicle, Noted, Penalised
from game.common.plot.placements import Exit, covered
from game.common.plot.room import party_of, put
from game.common.plot.script import script_of
from game.common.plot.triggers import counts_toward
from game.engine.battle import Battle
from game.engine.decisions import Choice, Option
from game.engine.events import BattleEnded, Event
from game.engine.frozen import frozen, replace
from game.engine.ids import Audience, PieceId
from game.engine.parts import Absence, Part, Piece
from game.engine.state import State
from game.engine.text import Note, Text


@frozen
class AskToLeave(Note):
    piece: PieceId
    way: Text


@frozen
class Departed(Event):
    """`counted` are those of the party that the exit asks for."""

    party: tuple[PieceId, ...]
    size: int
    way: Text
    at: Hex
    exit: int
    counted: tuple[PieceId, ...]

    def apply(self, state: State) -> Iterator[Part]:
        party = (state.pieces[key] for key in self.party)
        gone = (replace(p, in_play=False, hidden=False, absence=Absence.EXITED) for p in party)
        yield from put(state, gone)
        chronicle = state.record(Chronicle)
        news = tuple((key, self.exit) for key in self.counted)
        yield replace(chronicle, departures=chronicle.departures + news)


class Leave(Choice[bool]):
    def __init__(self, piece: Piece, exit: Exit) -> None:
        self.exit = exit
        options = (
            Option("yes", True, Text("plot-leave")),
            Option("no", False, Text("plot-stay"), passes=True),
        )
        super().__init__(
            piece.side,
            AskToLeave(piece.id, name_of_exit(exit)),
            options,
            habit=Text("plot-habit-leave"),
            private=piece.hidden,
            focus=piece.id,
        )


def name_of_exit(exit: Exit) -> Text:
    return Text("plot-exit", name=exit.name or None, at=exit.hex)


def left_by(state: State, exit: Exit) -> int:
    pool = {each.id for each in script_of(state.scenario).pooled_with(exit)}
    return sum(way in pool for _, way in state.record(Chronicle).departures)


def bound_for(state: State, exit: Exit) -> list[Piece]:
    """The pieces on the map that would count if they left by an exit."""
    return [p for p in state.all(Piece, exit.side) if counts_toward(state, p, exit.only)]


async def offer_exits(battle: Battle) -> None:
    """Each piece that stands in an exit is asked once a turn."""
    for exit in script_of(battle.state.scenario).exits:
        stacks = battle.state.presence[exit.side]
        for key in sorted({key for at in covered(exit) for key in stacks.get(at, ())}):
            if not battle.state.over and _may_leave(battle.state, battle.state.pieces[key], exit):
                await _offer(battle, battle.state.pieces[key], exit)


def _may_leave(state: State, piece: Piece, exit: Exit) -> bool:
    asked = (piece.id, state.turn) in state.record(Chronicle).stayed
    ready = piece.in_play and not (piece.waits or asked)
    return ready and counts_toward(state, piece, exit.only)


async def _offer(battle: Battle, piece: Piece, exit: Exit) -> None:
    party = _leaving_with(battle.state, piece, exit)
    if not await battle.decide(Leave(piece, exit)):
        chronicle, turn = battle.state.record(Chronicle), battle.state.turn
        stayed = dict(chronicle.stayed) | {member.id: turn for member in party}
        battle.emit(Noted(replace(chronicle, stayed=tuple(stayed.items()))))
        return
    keys = tuple(member.id for member in party)
    counted = tuple(m.id for m in party if counts_toward(battle.state, m, exit.only))
    departure = Departed(keys, len(keys), name_of_exit(exit), piece.hex, int(exit.id), counted)
    battle.emit(departure, audience=Audience.ALL)
    await battle.state.scenario.rules.marshal.settle(battle, keys)
    if exit.penalty:
        battle.emit(Penalised(exit.side.enemy, exit.penalty * len(counted)))
    if exit.needed is not None and (count := left_by(battle.state, exit)) >= exit.needed:
        way, turn = name_of_exit(exit), battle.state.turn
        reason = Text("plot-won-by-exit", side=exit.side, count=count, way=way, turn=turn)
        if count == 1:
            reason = Text("plot-won-by-escape", piece=counted[0], way=way, turn=turn)
        battle.emit(BattleEnded(exit.side, reason))


def _leaving_with(state: State, piece: Piece, exit: Exit) -> list[Piece]:
    """People stay behind, unless the exit names them or they cannot do without their unit."""
    carrier = state.scenario.rules.marshal.carrier
    head = piece if (host := carrier(piece)) is None else state.pieces[host]
    return [
        member
        for member in party_of(state, head)
        if not member.is_person
        or carrier(member) is not None
        or counts_toward(state, member, exit.only)
    ]
