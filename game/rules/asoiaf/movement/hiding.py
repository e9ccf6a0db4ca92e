"""A8.3, A8.4. How hidden pieces are found, and what each piece may plan with."""

from collections.abc import Iterable

from game.board import Hex
from game.common.forces import Status, roster
from game.engine.battle import Battle
from game.engine.events import Event
from game.engine.frozen import frozen, replace
from game.engine.ids import Audience, PieceId, Side
from game.engine.parts import Part, Piece
from game.engine.state import State
from game.rules.asoiaf.model.pieces import Character, Unit, attached_to, host_of
from game.rules.asoiaf.movement.terrain import ground
from game.rules.asoiaf.setup.placements import UnitPlacement, options


@frozen
class Revealed(Event):
    rule = "A8.3"
    piece: PieceId

    def apply(self, state: State) -> Iterable[Part]:
        piece = state.pieces[self.piece]
        company = attached_to(state, piece) if isinstance(piece, Unit) else []
        for each in (piece, *company):
            yield replace(each, hidden=False)


def reveal(battle: Battle, who: PieceId, rule: str = "") -> None:
    """A unit and the characters with it come out of hiding together, and for good."""
    piece = battle.state.pieces[who]
    if piece.hidden:
        host = host_of(battle.state, piece) if isinstance(piece, Character) else None
        battle.emit(Revealed(who if host is None else host.id), rule, audience=Audience.ALL)


def reveal_all(battle: Battle, pieces: Iterable[PieceId], rule: str = "") -> None:
    for who in pieces:
        reveal(battle, who, rule)


def enemies_near(state: State, piece: Piece) -> list[Piece]:
    near = (each for at in (piece.hex, *piece.hex.neighbours) for each in state.at(Piece, at))
    return sorted((each for each in near if each.side is not piece.side), key=lambda p: p.id)


def break_cover(battle: Battle, who: PieceId, stalking: bool = False) -> list[PieceId]:
    """Reveal a piece if its position gives it away. Returns the hidden enemies beside it.

    A mover tells his move before he reveals those. A character who is `stalking` is not yet
    given away by the enemies beside him (A11.3).
    """
    piece = battle.state.pieces[who]
    near = enemies_near(battle.state, piece)
    if piece.hidden and ((near and not stalking) or not ground(battle.state, piece.hex).conceals):
        reveal(battle, who)
    return [enemy.id for enemy in near if enemy.hidden]


def reveal_around(battle: Battle, who: PieceId) -> None:
    """Reveal whoever a standing piece's position gives away: itself, and the enemies beside it."""
    reveal_all(battle, break_cover(battle, who))


def in_the_way(state: State, mover: Side, other: Unit) -> bool:
    """A8.4. Under strict secrecy a unit passes through hidden friends, with no telltale detour."""
    return not (other.hidden and other.side is mover and options(state).strict_secrecy)


def units_in(state: State, hexes: Iterable[Hex]) -> list[PieceId]:
    return [unit.id for at in hexes for unit in state.at(Unit, at)]


def unseen_units(view: State, side: Side) -> int:
    """Each army's list is public, so everyone can count the units that are missing from a view."""
    statuses = roster(view, side)
    return sum(
        statuses.get(unit.id) is Status.HIDDEN for unit in view.scenario.placed(UnitPlacement)
    )


def as_shown(view: State, piece: Piece) -> State:
    """What a piece's options may rest on.

    Those of a piece in plain sight appear on the shared screen, where a hole in its reach would
    betray a hidden friend.
    """
    return view if piece.hidden else view.view(None)
