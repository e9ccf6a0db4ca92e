"""A8.3, A8.4. How hidden pieces are found, and what each piece may plan with."""

from collections.abc import Iterable
from dataclasses import replace

from game.common.forces import Status, roster
from game.engine.battle import Battle
from game.engine.events import Event
from game.engine.frozen import frozen
from game.engine.ids import Audience, PieceId, Side
from game.engine.parts import Part, Piece
from game.engine.state import State
from game.rules.asoiaf.model.pieces import Character, Unit, attached_to, host_of
from game.rules.asoiaf.movement.terrain import ground
from game.rules.asoiaf.setup.placements import UnitPlacement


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


def enemies_near(state: State, piece: Piece) -> list[Piece]:
    near = (each for at in (piece.hex, *piece.hex.neighbours) for each in state.at(Piece, at))
    return sorted((each for each in near if each.side is not piece.side), key=lambda p: p.id)


def look_about(battle: Battle, who: PieceId, stalking: bool = False) -> list[PieceId]:
    """Reveal whoever a piece's position gives away. Returns the enemies that it has found.

    A character who is `stalking` is not yet given away by the enemies beside him (A11.3).
    """
    piece = battle.state.pieces[who]
    near = enemies_near(battle.state, piece)
    if piece.hidden and ((near and not stalking) or not ground(battle.state, piece.hex).conceals):
        reveal(battle, who)
    found = [enemy.id for enemy in near if enemy.hidden]
    for enemy in found:
        reveal(battle, enemy)
    return found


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
