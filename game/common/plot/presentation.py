"""What the plot adds to the panels."""

from collections.abc import Iterator

from game.common.plot import places
from game.common.plot.arrivals import cue_of
from game.common.plot.deployment import Arrange, Mustering, Shift, shifted
from game.common.plot.exits import Leave
from game.common.plot.places import counted, waves
from game.common.plot.script import script_of
from game.common.plot.triggers import Call
from game.common.plot.ways import ways_to_win, when
from game.engine.frozen import replace
from game.engine.ids import Side
from game.engine.parts import Absence, Piece
from game.engine.presentation import (
    Block,
    Ghost,
    Heading,
    Paragraph,
    Sheet,
    Situation,
    Tone,
    Wash,
)
from game.engine.state import State
from game.engine.text import Text


def situation(view: State, usual: Situation) -> Situation:
    if view.record(Mustering).side is not None:
        help = Paragraph(Text("plot-deployment-help"), icon="flag")
        usual = replace(usual, phase=Text("plot-deployment"), blocks=[help], order_of_play=())
    elif not (script_of(view.scenario).has_plot or view.turn == 0):
        return usual
    return replace(
        usual,
        blocks=[*usual.blocks, *reinforcements(view)],
        overlays=[*places.marks(view), *usual.overlays],
    )


def remarks(view: State, piece: Piece) -> Iterator[Block]:
    """For the head of a piece's card."""
    if piece.absence is Absence.EXPECTED:
        yield Paragraph(
            Text("plot-card-expected", when=when(view, cue_of(view, piece))), Tone.FOCUS
        )
    elif piece.absence is Absence.EXITED:
        yield Paragraph(Text("plot-card-exited"), Tone.GOOD, "exit_run")
    elif piece.waits:
        cue = when(view, script_of(view.scenario).sleepers[piece.id])
        yield Paragraph(Text("plot-card-waits", when=cue), Tone.FOCUS, "timer_sand")


def preview(view: State, decision: Arrange | Call | Leave, value: object) -> Sheet:
    if isinstance(decision, Arrange):
        return _deployment(view, value) if isinstance(value, Shift) else Sheet()
    if isinstance(decision, Leave):
        ways = (way for way in ways_to_win(view) if way.side is decision.side)
        return Sheet([Paragraph(Text("plot-leave-help")), *(Paragraph(way.words) for way in ways)])
    cued = script_of(view.scenario).cued_by(decision.trigger)
    known = [view.pieces[each.id] for each in cued if each.id in view.pieces]
    coming = [piece for piece in known if piece.absence is Absence.EXPECTED]
    blocks = [Paragraph(Text("plot-call-help", pieces=counted(known)))] if known else []
    return Sheet(blocks, [Ghost(piece.id, piece.pose) for piece in coming])


def _deployment(view: State, shift: Shift) -> Sheet:
    group = [at for key in shift.group for at in view.pieces[key].pose.hexes]
    ghosts = (Ghost(piece.id, piece.pose) for piece in shifted(view, shift))
    return Sheet(overlays=[Wash(group, Tone.FOCUS, outlined=True), *ghosts])


def reinforcements(view: State, side: Side | None = None) -> Iterator[Block]:
    """Of one side, or of both."""
    coming = [wave for wave in waves(view) if side in (None, wave.side)]
    if coming:
        yield Heading(Text("plot-reinforcements"))
    for wave in coming:
        icon = "eye_off" if wave.secret else "timer_sand"
        yield Paragraph(wave.words(view), icon=icon, tip=wave.conditions(view))
