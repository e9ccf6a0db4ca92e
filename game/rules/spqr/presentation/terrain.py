"""What the ground of a hex means to a unit, in a few words each."""

from collections.abc import Iterator

from game.board import Hex, Pose
from game.engine.ids import PieceId
from game.engine.state import State
from game.engine.text import Text, signed
from game.rules.spqr.model.pieces import Unit
from game.rules.spqr.model.terms import Kind
from game.rules.spqr.movement.hexsides import barrier, toll_of
from game.rules.spqr.movement.terrain import (
    LEADERS_PAY_AS,
    Cost,
    ground,
    ground_kind,
    group,
    in_thicket,
    is_open,
    stride_cost,
)
from game.rules.spqr.tables import tables


def effects(view: State, at: Hex, piece: PieceId | None) -> Iterator[Text]:
    """With no piece, the cost is that for ordinary foot."""
    mover = None if piece is None else view.pieces[piece]
    payer = group(view, mover) if isinstance(mover, Unit) else LEADERS_PAY_AS if mover else "foot"
    figures, place = tables(view), Pose(at)
    if is_open(view, at, payer):
        cost = stride_cost(view, payer, place, place)
        yield Text("spqr-ground-cost", points=cost.points, hits=cost.hits if piece else 0)
    else:
        yield Text("engine-ground-closed")
    if in_thicket(view, place):
        yield Text("spqr-ground-shock", by=signed(figures.shock.all_defenders_in_woods_or_marsh))
    if ground_kind(view, at) == "woods":
        yield Text("spqr-ground-shots", by=signed(figures.missile_modifiers.target_in_woods))
    if view.board.elevation(at):
        points, by = figures.movement.up_first_level.mp, signed(figures.shock.all_defenders_higher)
        yield Text("spqr-ground-height", points=points, by=by)
    if ground(view, at).blocks_sight:
        yield Text("engine-ground-blocks-sight")
    yield from _sides(view, at, mover.kind if isinstance(mover, Unit) else None)


def _sides(view: State, at: Hex, kind: Kind | None) -> Iterator[Text]:
    """What it takes to come in over each kind of side that the hex has."""
    crossings = (view.board.crossing(beside, at) for beside in at.neighbours)
    sides = (each for each in crossings if each is not None)
    found: dict[Text, None] = {}
    for crossing in sides:
        side = barrier(view, crossing)
        toll = (
            toll_of(view, kind, crossing) if kind else None if side.impassable else Cost(side.mp, 0)
        )
        if toll is None:
            found[Text("spqr-side-closed", side=crossing.kind)] = None
        else:
            cost = Text("spqr-side-cost", side=crossing.kind, points=toll.points, hits=toll.hits)
            found[cost] = None
        if shift := side.shock_inward if crossing.inward else side.shock_outward:
            found[Text("spqr-side-shock", side=crossing.kind, by=signed(shift))] = None
    return iter(found)
