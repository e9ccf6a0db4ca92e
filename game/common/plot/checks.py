"""The faults that a plot can have, each pinned to its object."""

from collections.abc import Iterator
from typing import Any

from game.board import Hex, Terrain, spread
from game.common.objectives import Objective
from game.common.plot.placements import Exit, Trigger, Zone, covered
from game.common.plot.script import Directory, Script, script_of
from game.engine.ids import PieceId, Side
from game.engine.match import opening_state
from game.engine.parts import Piece
from game.engine.scenario_model import Deployment, Fault, PiecePlacement, Scenario
from game.engine.spelling import quoted, suggestion
from game.engine.state import State
from game.engine.translation import joined, phrase

# A property, and the one that it means nothing without.
_NEEDS = (("losses", "side"), ("penalty", "side"), ("delay", "after"), ("only", "entered_by"))


def check(scenario: Scenario) -> Iterator[Fault]:
    script = script_of(scenario)
    if all(side.holds_out for side in scenario.sides):
        yield Fault(phrase("plot-both-hold-out"))
    for each in scenario.placed(Objective):
        if None not in (each.owner, each.holder) and each.owner is not each.holder:
            yield Fault(phrase("plot-owner-and-holder"), each.id)
    if scenario.options.deployment is Deployment.SECRET and not script.zones:
        yield Fault(phrase("plot-secret-without-zones"), warning=True)
    for piece in script.pieces.all:
        yield from _piece(scenario, piece)
    if not (script.has_plot or scenario.placed(Zone)):
        return
    state = opening_state(scenario)
    for trigger in script.triggers.all:
        yield from _trigger(state, trigger)
    yield from _chains(scenario)
    for exit in script.exits:
        yield from _exit(state, exit)
    yield from _zones(state)


def _nameless(setting: str, typed: str, among: Directory[Any], kind: str, key: PieceId) -> Fault:
    """`kind` is what the property should name."""
    if typed.startswith("#"):
        return Fault(phrase(f"plot-picked-no-{kind}", setting=setting, id=typed[1:]), key)
    complaint = phrase(f"plot-no-such-{kind}", setting=setting, typed=quoted(typed))
    return Fault(joined(" ", complaint, suggestion(typed, among.names[:30])), key)


def _piece(scenario: Scenario, piece: PiecePlacement) -> Iterator[Fault]:
    triggers, last = script_of(scenario).triggers, scenario.options.turn_limit
    for setting, cue in (("arrives", piece.arrives), ("waits_for", piece.waits_for)):
        if isinstance(cue, str) and not triggers[cue]:
            yield _nameless(setting, cue, triggers, "event", piece.id)
        elif isinstance(cue, int) and cue < 1:
            yield Fault(phrase("plot-before-turn-one", setting=setting), piece.id)
        elif isinstance(cue, int) and cue > last and setting == "arrives":
            yield Fault(phrase("plot-too-late", setting=setting, turn=cue, last=last), piece.id)
    if piece.secret and piece.arrives is None:
        yield Fault(phrase("plot-secret-but-present"), piece.id, warning=True)


def _trigger(state: State, trigger: Trigger) -> Iterator[Fault]:
    script, key = script_of(state.scenario), trigger.id
    for setting, needed in _NEEDS:
        if getattr(trigger, setting) and getattr(trigger, needed) in (None, ""):
            yield Fault(phrase("plot-needs", setting=setting, needed=needed), key)
    for setting, name in (("after", trigger.after), ("unless", trigger.unless)):
        if name and not script.triggers[name]:
            yield _nameless(setting, name, script.triggers, "event", key)
    if trigger.lost and not script.pieces[trigger.lost]:
        yield _nameless("lost", trigger.lost, script.pieces, "piece", key)
    if (side := trigger.entered_by) is not None:
        yield from _way_there(state, trigger, side)
    acts = trigger.say or trigger.penalty or trigger.terrain or trigger.wins is not None
    if not (acts or script.cued_by(trigger) or _is_named(script, trigger)):
        yield Fault(phrase("plot-idle-event"), key, warning=True)


def _is_named(script: Script, trigger: Trigger) -> bool:
    names = (name for other in script.triggers.all for name in (other.after, other.unless))
    return any(each is trigger for name in names for each in script.triggers[name])


def _chains(scenario: Scenario) -> Iterator[Fault]:
    """The events that come too late, that bar themselves, or that wait on one another."""
    triggers, last = script_of(scenario).triggers, scenario.options.turn_limit
    earliest = _earliest_turns(triggers)
    for trigger in triggers.all:
        earlier = triggers[trigger.after]
        if trigger.id in earliest and (turn := earliest[trigger.id]) > last:
            yield Fault(phrase("plot-never-in-time", turn=turn, last=last), trigger.id)
        elif earlier and all(each in triggers[trigger.unless] for each in earlier):
            yield Fault(phrase("plot-after-and-unless"), trigger.id)
        elif trigger.id not in earliest:
            circle = _circle(triggers, trigger)
            names = [each.name or f"#{each.id}" for each in circle]
            key = "plot-circle" if trigger in circle else "plot-after-a-circle"
            yield Fault(phrase(key, names=names), trigger.id)


def _earliest_turns(triggers: Directory[Trigger]) -> dict[PieceId, int]:
    """It lacks the events that no chain of `after` leads to."""
    followers: dict[PieceId, list[Trigger]] = {}
    for trigger in triggers.all:
        for earlier in triggers[trigger.after]:
            followers.setdefault(earlier.id, []).append(trigger)
    earliest = {each.id: each.turn or 1 for each in triggers.all if not triggers[each.after]}
    queue = list(earliest)
    for key in queue:
        for later in followers.get(key, ()):
            turn = max(later.turn or 1, earliest[key] + (later.delay or 0))
            if later.id not in earliest or turn < earliest[later.id]:
                earliest[later.id] = turn
                queue.append(later.id)
    return earliest


def _circle(triggers: Directory[Trigger], start: Trigger) -> list[Trigger]:
    trail, here = dict[PieceId, Trigger](), start
    while here.id not in trail:
        trail[here.id], here = here, triggers[here.after][0]
    return list(trail.values())[list(trail).index(here.id) :][:30]


def _exit(state: State, exit: Exit) -> Iterator[Fault]:
    if exit.needed is None and exit.penalty is None:
        yield Fault(phrase("plot-idle-exit"), exit.id)
    yield from (faults := list(_way_there(state, exit, exit.side)))
    able = len(_able(state, exit, exit.side))
    if not faults and exit.needed is not None and exit.needed > able:
        yield Fault(phrase("plot-too-many-needed", needed=exit.needed, able=able), exit.id)


def _able(state: State, place: Trigger | Exit, side: Side) -> list[Piece]:
    chosen = script_of(state.scenario).chosen(place.only)
    own = (piece for piece in state.pieces.values() if piece.side is side)
    return [p for p in own if (p.id in chosen if place.only else not p.is_person)]


def _way_there(state: State, place: Trigger | Exit, side: Side) -> Iterator[Fault]:
    script, army = script_of(state.scenario), state.scenario.sides[side].name
    if strangers := [name for name in place.only if not script.chosen((name,))]:
        yield _nameless("only", strangers[0], script.pieces, "piece", place.id)
    elif not (able := _able(state, place, side)):
        yield Fault(phrase("plot-none-of-that-side", army=army), place.id)
    elif not _may_change(state.scenario) and not _can_reach(state, able, covered(place)):
        yield Fault(phrase("plot-out-of-reach", army=army), place.id)


def _may_change(scenario: Scenario) -> bool:
    return any(each.terrain is not None for each in script_of(scenario).triggers.all)


def _can_reach(state: State, pieces: list[Piece], area: tuple[Hex, ...]) -> bool:
    """By the most lenient measure: only water and rivers bar the way, since walls can fall."""
    board, starts = state.board, {piece.hex for piece in pieces}

    def is_dry(at: Hex) -> bool:
        return at in board and board.terrain(at) is not Terrain.WATER

    reached = spread(filter(is_dry, area), is_dry, len(board.cells), board.joins)
    return not starts.isdisjoint(reached)


def _zones(state: State) -> Iterator[Fault]:
    scenario, zones = state.scenario, script_of(state.scenario).zones
    # A rule set may let a piece name a zone of its own.
    private = any(hasattr(piece, "zone") for piece in script_of(scenario).pieces.all)
    for zone in scenario.placed(Zone):
        if zone.side is None:
            if not private:
                yield Fault(phrase("plot-zone-without-side"), zone.id)
            continue
        hexes = [at for at in covered(zone) if at in zones[zone.side]]
        enemy = zone.side.enemy
        foes = (key for at in hexes for key in state.presence[enemy].get(at, ()))
        if not hexes:
            yield Fault(phrase("plot-empty-zone"), zone.id)
        elif any(at in zones.get(enemy, ()) for at in hexes):
            yield Fault(phrase("plot-zones-overlap"), zone.id)
        elif (foe := next(foes, None)) is not None:
            yield Fault(phrase("plot-enemy-in-zone", name=state.pieces[foe].name), zone.id)
