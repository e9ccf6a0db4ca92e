"""What the ground of a hex means to a piece, in a few words each."""

from collections.abc import Iterator

from game.board import Hex
from game.engine.ids import PieceId, Side
from game.engine.state import State
from game.engine.text import Text, signed
from game.rules.asoiaf.model.pieces import Character, Unit
from game.rules.asoiaf.movement.hexsides import cover_behind, toll
from game.rules.asoiaf.movement.terrain import bears, cover, ground, height
from game.rules.asoiaf.orders.advanced.legality import villages_to_burn
from game.rules.asoiaf.tables import tables


def effects(view: State, at: Hex, piece: PieceId | None) -> Iterator[Text]:
    """With no piece, the cost is that on foot."""
    mover = None if piece is None else view.pieces[piece]
    terrain, figures = ground(view, at), tables(view)
    mounted = isinstance(mover, Unit | Character) and mover.mounted
    if bears(terrain, mounted):
        yield Text("asoiaf-ground-cost", metres=terrain.cost_m, run=terrain.run)
    else:
        yield Text("engine-ground-closed")
    if shelter := cover(view, at):
        yield Text("asoiaf-ground-cover", by=signed(shelter), barrier=terrain.barrier)
    if height(view, at):
        dice = figures.situation.high_ground_bonus
        yield Text("asoiaf-ground-height", metres=figures.scale.uphill_m, dice=dice)
    if terrain.conceals:
        yield Text("asoiaf-ground-conceals")
    if terrain.blocks_sight:
        yield Text("engine-ground-blocks-sight")
    yield from dict.fromkeys(_hexsides(view, at, mounted))
    for side in Side:
        if at in villages_to_burn(view, side):
            yield Text("asoiaf-ground-burns", side=side, score=figures.advanced.burn_score)


def _hexsides(view: State, at: Hex, mounted: bool) -> Iterator[Text]:
    """What it takes to come in over each of its sides, and the cover that they give."""
    for crossing in filter(None, (view.board.crossing(beside, at) for beside in at.neighbours)):
        if (metres := toll(view, crossing, mounted)) is None:
            yield Text("asoiaf-side-closed", side=crossing.kind)
        else:
            yield Text("asoiaf-side-cost", side=crossing.kind, metres=metres)
        if shelter := cover_behind(view, crossing, shot=False):
            shots = cover_behind(view, crossing, shot=True) > 0
            yield Text("asoiaf-side-cover", side=crossing.kind, by=signed(shelter), shots=shots)
