"""The plot's places, as they are marked on the map and named under the pointer."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import reduce
from typing import NamedTuple

from game.board import Hex
from game.common.objectives import Objective
from game.common.plot.advice import goals
from game.common.plot.arrivals import cue_of, expected
from game.common.plot.deployment import Mustering
from game.common.plot.exits import left_by, name_of_exit
from game.common.plot.placements import Trigger, covered
from game.common.plot.script import script_of, so_many
from game.common.plot.ways import conditions_of, cue_in_words, when
from game.engine.ids import Side
from game.engine.parts import Piece
from game.engine.presentation import Ghost, Overlay, Tag
from game.engine.scenario_model import Cue
from game.engine.state import State, per_state
from game.engine.text import Text


class Wave(NamedTuple):
    """The pieces of one side that come on together."""

    side: Side
    cue: Cue
    secret: bool
    pieces: list[Piece]

    def words(self, view: State) -> Text:
        names = counted(self.pieces)
        return Text("plot-wave", side=self.side, pieces=names, when=when(view, self.cue))

    def events(self, view: State) -> Sequence[Trigger]:
        return script_of(view.scenario).triggers[self.cue] if isinstance(self.cue, str) else ()

    def conditions(self, view: State) -> Text | None:
        """What brings about the event that it waits for."""
        said = [
            Text("plot-comes-when", conditions=conditions_of(view, e)) for e in self.events(view)
        ]
        return reduce(lambda a, b: Text("plot-or-else", one=a, other=b), said) if said else None


class _Place(NamedTuple):
    tag: Tag
    note: Text


def waves(view: State) -> list[Wave]:
    found: dict[tuple[Side, Cue, bool], list[Piece]] = {}
    for piece in expected(view):
        found.setdefault((piece.side, cue_of(view, piece), piece.hidden), []).append(piece)
    return [Wave(*key, pieces) for key, pieces in found.items()]


def counted(pieces: Iterable[Piece]) -> tuple[Text, ...]:
    return so_many(piece.name for piece in pieces)


def marks(view: State) -> Iterator[Overlay]:
    yield from (place.tag for place in _places(view))
    yield from _waiting(view)
    for piece in expected(view):
        if not any(at in view.occupants for at in piece.pose.hexes):
            yield Ghost(piece.id, piece.pose)


def notes(view: State, at: Hex) -> Iterator[Text]:
    yield from dict.fromkeys(place.note for place in _places(view) if at in place.tag.area)
    for each in view.scenario.placed(Objective):
        if at in covered(each):
            yield Text("plot-here-objective", name=each.name or None)


@per_state
def _places(view: State) -> list[_Place]:
    return [*_zones(view), *_exits(view), *_goals(view), *_entrances(view)]


def _zones(view: State) -> Iterator[_Place]:
    """Both sides' before the battle, and then that of the side that is deploying."""
    deploying = view.record(Mustering).side
    for side, zone in script_of(view.scenario).zones.items() if view.turn == 0 else ():
        if zone and deploying in (None, side):
            # Toward its western end, since the army stands in the middle.
            west = sorted(zone, key=view.board.layout.offset)[: 1 + len(zone) // 4]
            at, label = _clear_middle(view, west), Text("plot-deployment")
            tag = Tag(at, label, "flag", side=side, area=tuple(zone))
            yield _Place(tag, Text("plot-here-zone", side=side))


def _exits(view: State) -> Iterator[_Place]:
    for exit in script_of(view.scenario).exits:
        count = left_by(view, exit)
        figure = f"{count}/{exit.needed}" if exit.needed else f"({count})" if count else ""
        label = Text("plot-tag-exit", name=exit.name or None, figure=figure)
        tag = Tag(exit.hex, label, "exit_run", side=exit.side, area=covered(exit))
        yield _Place(tag, Text("plot-here-exit", side=exit.side, way=name_of_exit(exit)))


def _goals(view: State) -> Iterator[_Place]:
    """Where a side wins, wounds its enemy or calls up its own help. A trap is not marked."""
    script = script_of(view.scenario)
    wanted = {(goal.side, goal.hexes) for goal in goals(view)}
    calls = {(wave.side, each.id) for wave in waves(view) for each in wave.events(view)}
    for each in script.triggers.all:
        side, area = each.entered_by, covered(each)
        wins = (side, area) in wanted and (each.wins is side or each.penalty)
        if wins or (side, each.id) in calls:
            tag = Tag(each.hex, each.name, "target", side=side, area=area)
            yield _Place(tag, Text("plot-here-goal", side=side))


def _entrances(view: State) -> Iterator[_Place]:
    for wave in waves(view):
        hexes = [at for piece in wave.pieces for at in piece.pose.hexes]
        label = Text("plot-tag-arrives", cue=cue_in_words(view, wave.cue))
        icon = "eye_off" if wave.secret else "timer_sand"
        tag = Tag(_clear_middle(view, hexes), label, icon, side=wave.side, area=hexes)
        names, cue = counted(wave.pieces), when(view, wave.cue)
        yield _Place(tag, Text("plot-here-arrives", pieces=names, when=cue))


def _waiting(view: State) -> Iterator[Tag]:
    """One tag for all of a side that wait for the same thing."""
    groups: dict[tuple[Side, Cue], list[Hex]] = {}
    for key, cue in script_of(view.scenario).sleepers.items():
        if (piece := view.pieces.get(key)) is not None and piece.waits and piece.in_play:
            groups.setdefault((piece.side, cue), []).append(piece.hex)
    for (_, cue), hexes in groups.items():
        label = Text("plot-tag-waits", cue=cue_in_words(view, cue))
        yield Tag(_clear_middle(view, hexes), label, "timer_sand")


def _clear_middle(view: State, hexes: Collection[Hex]) -> Hex:
    """The hex nearest to the middle of some, and an empty one if there is any."""
    count = len(hexes)
    middle = Hex(round(sum(at.q for at in hexes) / count), round(sum(at.r for at in hexes) / count))
    return min(hexes, key=lambda at: (at in view.occupants, at.distance(middle)))
