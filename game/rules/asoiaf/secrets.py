"""Guesses where the enemy's hidden pieces are, for a fork."""

from collections.abc import Iterable, Iterator
from random import Random

from game.board import Hex, Pose
from game.engine.frozen import replace
from game.engine.ids import Side
from game.engine.parts import Part, Piece
from game.engine.state import State
from game.rules.asoiaf.model.pieces import Character, Unit
from game.rules.asoiaf.model.records import Round
from game.rules.asoiaf.model.terms import Phase
from game.rules.asoiaf.movement.terrain import can_stand, ground
from game.rules.asoiaf.setup.deploy import deploy
from game.rules.asoiaf.setup.secret_deployment import secret_units, zone_hexes


def guess_secrets(view: State, side: Side, random: Random) -> Iterator[Part]:
    """A8. The army lists are public, so only the places are guessed: in cover, and out of reach."""
    unseen = (p for p in deploy(view.scenario) if isinstance(p, Piece) and p.hidden)
    missing = [piece for piece in unseen if piece.id not in view.pieces]
    placements = secret_units(view, side.enemy)
    # When all that can be seen have had their orders, the others may have had theirs too.
    ordered = _all_have_orders(view, side.enemy) and random.random() < 0.5
    state = view
    for unit in (piece for piece in missing if isinstance(piece, Unit)):
        zone = zone_hexes(view.scenario, placements[unit.id])
        at = _hiding_place(state, unit, zone, random)
        state = state.with_parts([replace(unit, pose=unit.pose.at(at), ordered=ordered)])
    for who in (piece for piece in missing if isinstance(piece, Character)):
        if who.host is not None and who.host not in view.pieces:
            placed = replace(who, pose=Pose(state.pieces[who.host].hex))
        else:
            at = _hiding_place(state, who, who.hex.within(2), random)
            placed = replace(who, pose=Pose(at), host=None)
        state = state.with_parts([placed])
    return (state.pieces[piece.id] for piece in missing)


def _all_have_orders(view: State, side: Side) -> bool:
    giving_orders = view.record(Round).phase is Phase.ORDERS
    return giving_orders and all(unit.ordered for unit in view.all(Unit, side))


def _hiding_place(
    state: State, piece: Unit | Character, likely: Iterable[Hex], random: Random
) -> Hex:
    def free(at: Hex) -> bool:
        near = (each for beside in at.neighbours for each in state.at(Piece, beside))
        watched = any(each.side is not piece.side for each in near)
        return at not in state.occupants and not watched and can_stand(state, at, piece.mounted)

    open_places = [at for at in likely if at in state.board and free(at)]
    cover = [at for at in open_places if ground(state, at).conceals]
    # Until the Stealth tests, a unit that deploys in secret is hidden wherever it stands.
    if places := cover or (open_places if state.turn == 0 else []):
        return random.choice(places)
    elsewhere = (at for at in state.board.cells if free(at))
    return min(
        elsewhere,
        key=lambda at: (not ground(state, at).conceals, at.distance(piece.hex)),
        default=piece.hex,
    )
