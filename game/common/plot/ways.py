"""The ways to win that an author has added, in words, with how near each is."""

from collections.abc import Iterator

from game.common import forces
from game.common.plot.chronicle import Chronicle, fired_in
from game.common.plot.exits import left_by, name_of_exit
from game.common.plot.placements import Exit, Trigger
from game.common.plot.script import script_of, unnumbered
from game.common.plot.triggers import title_of
from game.engine.ids import Side
from game.engine.reporting import Way
from game.engine.scenario_model import Cue
from game.engine.state import State, per_state
from game.engine.text import Text

_TURNS, _AWAY, _LOST = Text("ways-turns"), Text("ways-away"), Text("ways-lost")


@per_state
def ways_to_win(view: State) -> list[Way]:
    script, last = script_of(view.scenario), view.scenario.options.turn_limit
    ended = view.turn if view.over and view.turn == last else max(0, view.turn - 1)
    found = [
        Way(side, Text("plot-way-hold-out", side=side, turn=last), ended, last, _TURNS)
        for side in Side
        if view.scenario.sides[side].holds_out
    ]
    for exit in script.exits:
        if script.pooled_with(exit)[0] is exit:
            found += _by_exit(view, exit)
    for trigger in script.triggers.all:
        found += _by_event(view, trigger)
    return sorted(found, key=lambda way: way.side)


def when(view: State, cue: Cue) -> Text:
    """A piece's cue, as the end of a sentence."""
    if isinstance(cue, int):
        return Text("plot-in-turn", turn=cue)
    return Text("plot-upon", event=cue_in_words(view, cue))


def cue_in_words(view: State, cue: Cue) -> Text:
    if isinstance(cue, int):
        return Text("plot-cue-turn", turn=cue)
    named = script_of(view.scenario).triggers[cue]
    return title_of(named[0]) if named else Text("plot-event", name=cue, at=None)


def conditions_of(view: State, trigger: Trigger) -> tuple[Text, ...]:
    return tuple(_conditions(view, trigger)) or (Text("plot-if-turn", turn=1),)


def _by_exit(view: State, exit: Exit) -> Iterator[Way]:
    side, way, who = exit.side, name_of_exit(exit), _those(view, exit.only)
    count = left_by(view, exit)
    if exit.needed == 1 and (sole := script_of(view.scenario).sole(exit.only)) is not None:
        yield Way(side, Text("plot-way-escape", side=side, piece=sole, way=way), count)
    elif exit.needed is not None:
        words = Text("plot-way-exit", side=side, count=exit.needed, who=who, way=way)
        yield Way(side, words, count, exit.needed, _AWAY)
    if exit.penalty is not None:
        figures = {"enemy": side.enemy, "percent": exit.penalty}
        words = Text("plot-way-exit-penalty", side=side, who=who, way=way, **figures)
        yield Way(side, words, count, min(-(-100 // exit.penalty), _able(view, exit)), _AWAY)


def _able(view: State, exit: Exit) -> int:
    """How many could ever leave by it, as far as is known."""
    own = (view.pieces.get(key) for key in forces.roster(view, exit.side))
    named = script_of(view.scenario).chosen(exit.only)
    return max(1, sum(p is None or (p.id in named if exit.only else not p.is_person) for p in own))


def _by_event(view: State, trigger: Trigger) -> Iterator[Way]:
    fired = trigger.id in dict(view.record(Chronicle).fired)
    if not fired and fired_in(view, trigger.unless) is not None:
        return
    conditions = conditions_of(view, trigger)
    progress = (1, 1, None) if fired else _progress(view, trigger)
    if trigger.wins is not None:
        words = Text("plot-way-event", side=trigger.wins, conditions=conditions)
        yield Way(trigger.wins, words, *progress)
    elif trigger.penalty and (side := trigger.side) is not None:
        words = Text("plot-way-penalty", side=side, percent=trigger.penalty, conditions=conditions)
        yield Way(side.enemy, words, *progress)


def _conditions(view: State, trigger: Trigger) -> Iterator[Text]:
    script = script_of(view.scenario)
    if trigger.turn is not None:
        yield Text("plot-if-turn", turn=trigger.turn)
    if (sole := script.sole(trigger.only)) is not None:
        yield Text("plot-if-reaches", piece=sole, place=title_of(trigger))
    elif trigger.entered_by is not None:
        who = _those(view, trigger.only)
        yield Text("plot-if-entered", side=trigger.entered_by, who=who, place=title_of(trigger))
    for piece in script.pieces[trigger.lost][:1]:
        yield Text("plot-if-lost", piece=piece.id)
    if trigger.losses is not None:
        yield Text("plot-if-losses", side=trigger.side, percent=trigger.losses)
    for earlier in script.triggers[trigger.after][:1]:
        yield Text("plot-if-after", event=title_of(earlier), turns=trigger.delay or 0)
    # Events that share a name may each bar the rest, which goes without saying.
    rivals = script.triggers[trigger.unless]
    for rival in () if any(each is trigger for each in rivals) else rivals[:1]:
        yield Text("plot-if-unless", event=title_of(rival))
    if trigger.called_by is not None:
        yield Text("plot-if-called", side=trigger.called_by)
    if trigger.chance is not None:
        yield Text("plot-if-chance", percent=trigger.chance)


def _progress(view: State, trigger: Trigger) -> tuple[int, int, Text | None]:
    if trigger.losses is not None and trigger.side is not None:
        lost = int(100 * forces.share_lost(view, trigger.side))
        return min(lost, trigger.losses), trigger.losses, _LOST
    if trigger.delay and (since := fired_in(view, trigger.after)) is not None:
        return min(view.turn - since, trigger.delay), trigger.delay, _TURNS
    if trigger.turn is not None and view.turn < trigger.turn:
        return view.turn, trigger.turn, _TURNS
    return 0, 1, None


def _those(view: State, only: tuple[str, ...]) -> tuple[str, ...] | None:
    """The names of the pieces that count, without their numbers; None if every unit does."""
    script = script_of(view.scenario)
    chosen = (piece for piece in script.pieces.all if piece.id in script.chosen(only))
    known = (piece for piece in chosen if not piece.secret or piece.id in view.pieces)
    return tuple(dict.fromkeys(unnumbered(piece.name) for piece in known)) or None
