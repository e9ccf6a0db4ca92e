"""The whole plot laid open, secrets and all, for its author: on the map, and in words."""

from collections.abc import Iterator, Sequence

from game.board import Hex, Hexside
from game.common.plot.placements import Trigger, covered
from game.common.plot.script import script_of, so_many
from game.common.plot.ways import conditions_of
from game.engine.frozen import replace
from game.engine.parts import Absence
from game.engine.presentation import Arrow, Overlay, Tag, Tone, Wash
from game.engine.scenario_model import Cue, PiecePlacement
from game.engine.state import State
from game.engine.text import Text

_LONGEST_NAME = 24


def with_everyone(state: State) -> State:
    """With those who arrive standing where they were put."""
    expected = (piece for piece in state.pieces.values() if piece.absence is Absence.EXPECTED)
    return state.with_parts(replace(p, in_play=True, hidden=False, absence=None) for p in expected)


def marks(state: State) -> Iterator[Overlay]:
    script = script_of(state.scenario)
    for side, hexes in script.zones.items():
        if hexes:
            yield Wash(hexes, Tone.MOVE)
            yield Tag(_middle(list(hexes)), Text("plot-deployment"), "flag", side=side)
    for (outer, inner), kind in state.board.hexsides.items():
        if kind in (Hexside.SLOPE, Hexside.RAMPART):
            yield Arrow((outer, inner), Tone.GOOD, dashed=True, neutral=True)
    for trigger in script.triggers.all:
        yield Wash(covered(trigger), Tone.FOCUS, outlined=True)
        yield Tag(place_of(trigger), _short(trigger.name), "flash", Tone.FOCUS)
        yield from _links(state, trigger)
    yield from _cued(state, arriving=True)
    yield from _cued(state, arriving=False)


def place_of(trigger: Trigger) -> Hex:
    return _middle(covered(trigger))


def in_words(state: State, trigger: Trigger) -> Text:
    """An event's conditions and its effects."""
    effects = tuple(_effects(state, trigger)) or None
    return Text("plot-when-then", conditions=conditions_of(state, trigger), effects=effects)


def _effects(state: State, trigger: Trigger) -> Iterator[Text]:
    script = script_of(state.scenario)
    if trigger.say:
        yield Text("plot-then-say")
    cued = script.cued_by(trigger)
    if coming := [each.name for each in cued if script.is_cue(each.arrives, trigger)]:
        yield Text("plot-then-arrive", pieces=so_many(coming))
    if freed := [each.name for each in cued if script.is_cue(each.waits_for, trigger)]:
        yield Text("plot-then-release", pieces=so_many(freed))
    if trigger.terrain is not None:
        yield Text("plot-then-terrain", terrain=trigger.terrain)
    if trigger.penalty and trigger.side is not None:
        yield Text("plot-then-penalty", side=trigger.side, percent=trigger.penalty)
    if trigger.wins is not None:
        yield Text("plot-then-wins", side=trigger.wins)


def _links(state: State, trigger: Trigger) -> Iterator[Arrow]:
    """From each cause to its effect. One that bars the event is dashed."""
    script, here = script_of(state.scenario), place_of(trigger)
    for earlier in script.triggers[trigger.after]:
        yield Arrow((place_of(earlier), here), Tone.FOCUS, neutral=True)
    for rival in script.triggers[trigger.unless]:
        yield Arrow((place_of(rival), here), Tone.DANGER, dashed=True, neutral=True)
    for piece in script.pieces[trigger.lost]:
        yield Arrow((piece.hex, here), Tone.FOCUS, neutral=True)
    for group in _groups(script.cued_by(trigger)):
        nearest = min((each.hex for each in group), key=here.distance)
        yield Arrow((here, nearest), Tone.FOCUS, neutral=True)


def _cued(state: State, arriving: bool) -> Iterator[Overlay]:
    script = script_of(state.scenario)
    cues = script.arrivals if arriving else script.sleepers
    waves: dict[tuple[object, Cue, bool], list[PiecePlacement]] = {}
    for piece in (each for each in script.pieces.all if each.id in cues):
        waves.setdefault((piece.side, cues[piece.id], piece.secret), []).append(piece)
    for (_, cue, secret), wave in waves.items():
        icon = "timer_sand" if not arriving else "eye_off" if secret else "login"
        for group in _groups(wave):
            hexes = [each.hex for each in group]
            label = Text("plot-turn", turn=cue) if isinstance(cue, int) else ""
            yield Wash(hexes, Tone.PLAIN, outlined=True)
            yield Tag(_middle(hexes), label, icon, side=group[0].side)


def _groups(pieces: list[PiecePlacement]) -> list[list[PiecePlacement]]:
    """Pieces that stand near one another share a tag and an arrow."""
    group_at: dict[object, list[PiecePlacement]] = {}
    groups: list[list[PiecePlacement]] = []
    for piece in pieces:
        near = (group_at[at] for at in piece.hex.within(2) if at in group_at)
        if (group := next(near, None)) is None:
            groups.append(group := [])
        group.append(piece)
        group_at[piece.hex] = group
    return groups


def _middle(hexes: Sequence[Hex]) -> Hex:
    centre = Hex(*(sum(axis) // len(hexes) for axis in zip(*hexes, strict=True)))
    return min(hexes, key=centre.distance)


def _short(name: str) -> str:
    return name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1]}…"
