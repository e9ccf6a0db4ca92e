"""Finds room on the map for pieces that the plot puts down, and puts them there."""

from collections.abc import Container, Iterable, Iterator, Sequence

from game.board import Hex, Hexside, Pose
from game.engine.frozen import replace
from game.engine.parts import Part, Piece
from game.engine.state import State

Party = Sequence[Piece]


def party_of(state: State, piece: Piece) -> Party:
    """A unit with all that shares its hexes, itself first; a person alone."""
    if piece.is_person:
        return [piece]
    keys = sorted({key for at in piece.pose.hexes for key in state.occupants.get(at, ())})
    others = (state.pieces[key] for key in keys if key != piece.id)
    return [piece, *(other for other in others if other.side is piece.side)]


def carried(party: Party, to: Pose) -> list[Piece]:
    """A party as it stands once its first member is at `to`."""
    head, hexes = party[0], party[0].pose.hexes

    def pose(piece: Piece) -> Pose:
        if not piece.is_person:
            return to
        return Pose(to.hexes[hexes.index(piece.hex)] if piece.hex in hexes else to.hex)

    return [replace(piece, pose=pose(piece)) for piece in (head, *party[1:])]


def fits(state: State, piece: Piece, pose: Pose, moving: Container[int] = ()) -> bool:
    """Whether the ground bears it and the hexes are free, once those `moving` have left them."""
    for at in pose.hexes:
        if at not in state.board:
            return False
        for key in state.occupants.get(at, ()):
            other = state.pieces[key]
            shares = other.side is piece.side and (piece.is_person or other.is_person)
            if not (shares or key == piece.id or key in moving):
                return False
    return state.scenario.rules.marshal.may_stand(state, piece, pose)


def nearest_room(state: State, party: Party) -> Pose | None:
    """The nearest place that fits a party and is in no enemy's zone of control."""
    head, members = party[0], {piece.id for piece in party}
    held = state.scenario.rules.presenter.zones(state, head.side.enemy)
    for pose in map(head.pose.at, _outward(state, head)):
        if fits(state, head, pose, members) and not any(at in held for at in pose.hexes):
            return pose
    return None


def put(state: State, pieces: Iterable[Piece]) -> Iterator[Part]:
    """The parts that change when pieces are set down or taken off, with who is now with whom."""
    moved = list(pieces)
    yield from moved
    yield from state.scenario.rules.marshal.regrouped(state.with_parts(moved), moved)


def _outward(state: State, piece: Piece) -> Iterator[Hex]:
    """The map, nearest first, and the piece's own bank of any river before the far one."""
    board, marshal = state.board, state.scenario.rules.marshal
    reached, seen = [piece.hex], {piece.hex}
    for here in reached:
        yield here
        for to in here.neighbours:
            if to in seen or to not in board or not marshal.may_stand(state, piece, Pose(to)):
                continue
            if (crossing := board.crossing(here, to)) is None or crossing.kind is not Hexside.RIVER:
                seen.add(to)
                reached.append(to)
    yield from sorted((at for at in board.cells if at not in seen), key=piece.hex.distance)
