"""What the plot adds to the panels and the map."""

from collections.abc import Iterator

from game.common.plot.advice import goals
from game.common.plot.arrivals import cue_of, expected
from game.common.plot.chronicle import Chronicle
from game.common.plot.deployment import Arrange, Mustering, Shift, shifted
from game.common.plot.exits import Leave, left_by
from game.common.plot.placements import covered
from game.common.plot.script import script_of, so_many
from game.common.plot.triggers import Call
from game.common.plot.ways import ways_to_win, when
from game.engine.frozen import replace
from game.engine.ids import Side
from game.engine.parts import Absence, Piece
from game.engine.presentation import (
    Block,
    Ghost,
    Heading,
    Overlay,
    Paragraph,
    Sheet,
    Situation,
    Tag,
    Tone,
    Track,
    Wash,
)
from game.engine.scenario_model import Cue
from game.engine.state import State
from game.engine.text import Text


def situation(view: State, usual: Situation) -> Situation:
    mustering = view.record(Mustering).side
    if mustering is not None:
        zone = Wash(script_of(view.scenario).zones[mustering], Tone.GOOD, outlined=True)
        help = Paragraph(Text("plot-deployment-help"), icon="flag")
        usual = replace(
            usual, phase=Text("plot-deployment"), blocks=[help], overlays=[*usual.overlays, zone]
        )
    elif not (script_of(view.scenario).has_plot or ways_to_win(view)):
        return usual
    return replace(
        usual,
        blocks=[*usual.blocks, *_ways(view), *_reinforcements(view)],
        overlays=[*_places(view), *usual.overlays],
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
    blocks = [Paragraph(Text("plot-call-help", pieces=_names(known)))] if known else []
    return Sheet(blocks, [Ghost(piece.id, piece.pose) for piece in coming])


def _deployment(view: State, shift: Shift) -> Sheet:
    group = [at for key in shift.group for at in view.pieces[key].pose.hexes]
    ghosts = (Ghost(piece.id, piece.pose) for piece in shifted(view, shift))
    return Sheet(overlays=[Wash(group, Tone.FOCUS, outlined=True), *ghosts])


def _ways(view: State) -> Iterator[Block]:
    if ways := ways_to_win(view):
        yield Heading(Text("plot-ways-to-win"))
    for way in ways:
        yield Paragraph(way.words)
        if way.needed > 1 or way.reached:
            reached = min(way.reached, way.needed)
            yield Track(Text("plot-so-far"), reached, way.needed, Tone.FOCUS, tip=way.words)
    for side, percent in zip(Side, view.record(Chronicle).penalties, strict=True):
        if percent:
            yield Paragraph(Text("plot-penalty-so-far", side=side, percent=percent), Tone.DANGER)


def _waves(view: State) -> dict[tuple[Side, Cue], list[Piece]]:
    waves: dict[tuple[Side, Cue], list[Piece]] = {}
    for piece in expected(view):
        waves.setdefault((piece.side, cue_of(view, piece)), []).append(piece)
    return waves


def _reinforcements(view: State) -> Iterator[Block]:
    if waves := _waves(view):
        yield Heading(Text("plot-reinforcements"))
    for (side, cue), pieces in waves.items():
        wave = Text("plot-wave", side=side, pieces=_names(pieces), when=when(view, cue))
        yield Paragraph(wave, icon="eye_off" if pieces[0].hidden else "timer_sand")


def _places(view: State) -> Iterator[Overlay]:
    exits = script_of(view.scenario).exits
    for exit in exits:
        count = left_by(view, exit)
        label = str(count) if exit.needed is None else f"{count}/{exit.needed}"
        yield Wash(covered(exit), Tone.GOOD, outlined=True)
        yield Tag(exit.hex, label, "exit_run", side=exit.side)
    for goal in goals(view):
        if all(goal.hexes != covered(exit) for exit in exits):
            yield Wash(goal.hexes, Tone.FOCUS, outlined=True)
            yield Tag(goal.hexes[len(goal.hexes) // 2], icon="target", side=goal.side)
    for (side, cue), pieces in _waves(view).items():
        label = str(cue) if isinstance(cue, int) else ""
        yield Tag(pieces[0].hex, label, "timer_sand", side=side)


def _names(pieces: list[Piece]) -> tuple[Text, ...]:
    return so_many(piece.name for piece in pieces)
