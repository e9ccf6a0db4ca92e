"""Pieces that come on late, and pieces that wait for their moment."""

from collections.abc import Iterable, Iterator

from game.board import Hex
from game.common.plot.chronicle import has_come
from game.common.plot.room import Party, carried, nearest_room, put
from game.common.plot.script import script_of
from game.engine.battle import Battle
from game.engine.events import Event, Released
from game.engine.frozen import frozen, replace
from game.engine.ids import Audience, PieceId
from game.engine.parts import Absence, Part, Piece
from game.engine.scenario_model import Cue, Scenario
from game.engine.state import State


@frozen
class Arrived(Event):
    """`piece` comes on, with the people in its `company`."""

    piece: PieceId
    at: Hex
    company: tuple[PieceId, ...] = ()

    def apply(self, state: State) -> Iterator[Part]:
        party = [state.pieces[key] for key in (self.piece, *self.company)]
        there = carried(party, party[0].pose.at(self.at))
        return put(state, (replace(p, in_play=True, hidden=False, absence=None) for p in there))


def held_back(scenario: Scenario, parts: Iterable[Part]) -> Iterator[Part]:
    """A rule set's opening parts, with those that arrive off the map and those that wait marked."""
    script = script_of(scenario)
    secret = {placed.id for placed in script.pieces.all if placed.secret}
    for part in parts:
        if isinstance(part, Piece):
            host = scenario.rules.marshal.carrier(part)
            if host in script.arrivals or part.id in script.arrivals:
                hidden = part.id in secret or (host in secret and host in script.arrivals)
                part = replace(part, in_play=False, hidden=hidden, absence=Absence.EXPECTED)
            if part.id in script.sleepers:
                part = replace(part, waits=True)
        yield part


def expected(state: State) -> list[Piece]:
    return [piece for piece in state.pieces.values() if piece.absence is Absence.EXPECTED]


def cue_of(state: State, piece: Piece) -> Cue:
    """What an expected piece waits for: its own cue, or that of the unit that carries him."""
    arrivals, host = script_of(state.scenario).arrivals, state.scenario.rules.marshal.carrier(piece)
    return arrivals[piece.id if piece.id in arrivals or host is None else host]


async def bring_on(battle: Battle) -> bool:
    """Returns whether anyone came. One for whom the map has no room comes when it has."""
    if not script_of(battle.state.scenario).arrivals:
        return False
    due = [p for p in expected(battle.state) if has_come(battle.state, cue_of(battle.state, p))]
    came: list[PieceId] = []
    for party in _parties(due):
        if (pose := nearest_room(battle.state, party)) is not None:
            head, *company = (piece.id for piece in party)
            battle.emit(Arrived(head, pose.hex, tuple(company)), audience=Audience.ALL)
            came += [head, *company]
    if came:
        await battle.state.scenario.rules.marshal.settle(battle, came)
    return bool(came)


def release(battle: Battle) -> None:
    state = battle.state
    cues = script_of(state.scenario).sleepers.items()
    due = [state.pieces[key] for key, cue in cues if key in state.pieces and has_come(state, cue)]
    # A line that named a hidden piece among others would be kept from the enemy whole.
    groups: dict[object, list[PieceId]] = {}
    for piece in due:
        if piece.waits and piece.in_play:
            groups.setdefault((piece.side, piece.hidden), []).append(piece.id)
    for group in groups.values():
        battle.emit(Released(tuple(group), len(group)))


def _parties(due: list[Piece]) -> list[Party]:
    """A person comes with the first unit that the author put in his hex, or else after them all."""
    parties = [[piece] for piece in due if not piece.is_person]
    for person in (piece for piece in due if piece.is_person):
        hosts = (party for party in parties if _carries(party[0], person))
        if (host := next(hosts, None)) is None:
            parties.append([person])
        else:
            host.append(person)
    return list(parties)


def _carries(unit: Piece, person: Piece) -> bool:
    return not unit.is_person and unit.side is person.side and person.hex in unit.pose.hexes
