"""Copies a battle at its pending decision.

A paused rule cannot be copied, so the open task is run again from its start, with the answers
and faces that it has had.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from game.engine.battle import Battle
from game.engine.dice_sources import ScriptedFaces, WrongFaces
from game.engine.events import Deployed
from game.engine.frozen import name_of
from game.engine.history import Entry, History
from game.engine.ids import Side
from game.engine.log import Line
from game.engine.rerun import open_procedure
from game.engine.runner import Runner
from game.engine.state import State
from game.engine.text import Text

_FORKED = Entry((Line(Text("engine-branched")),))
_DEPLOYED = Text(name_of(Deployed))
# A guess that would have changed what the side has just seen happen is thrown away.
_MOST_GUESSES = 200


def fork(
    runner: Runner, history: History, seed: int, side: Side | None, table_dice: bool
) -> tuple[Runner, History]:
    """A runner at the same decision, and a history that begins with its open task."""
    now = runner.battle.state
    start = runner.task_start if runner.pending is not None else now
    answered = _last_answered(history, len(runner.answers) if runner.pending is not None else 0)
    entries = [open_procedure(history)[0].entry if runner.pending else _FORKED, *answered]
    if side is None or runner.pending is None or start.view(side) is start:
        return _rerun(runner, start, entries, table_dice)
    seen = now.view(side)
    # Whoever has come into sight since the task began is no secret any more.
    known = start.view(side).with_parts(start.pieces[key] for key in seen.pieces)
    random = Random(seed)
    for _ in range(_MOST_GUESSES):
        guessed = known.with_parts(now.scenario.rules.guess_secrets(known, side, random))
        try:
            copy, copied_history = _rerun(runner, guessed, entries, table_dice)
        except (WrongFaces, _Diverged):
            continue
        if copy.battle.state.view(side).agrees_with(seen):
            return copy, copied_history
    raise RuntimeError(f"no guess of the secrets leads to {runner.pending.prompt}")


class _Diverged(Exception):
    """The task, run again, did not ask what it asked before."""


def _last_answered(history: History, count: int) -> list[Entry]:
    entries: list[Entry] = []
    for node in reversed(history.line):
        if len(entries) == count:
            break
        if node.entry.answer is not None:
            entries.insert(0, node.entry)
    return entries


def _rerun(
    runner: Runner, start: State, entries: Sequence[Entry], table_dice: bool
) -> tuple[Runner, History]:
    """`entries` are the one in which the open task began, and those that have answered it."""
    first, *answered = entries
    # The count of rolls so far keys the dice, and a history that starts here would not have it.
    start = replace(start, draws={})
    battle = Battle(start, ScriptedFaces(runner.battle.drawn), first.dice_in_force(table_dice))
    copy, history = Runner(battle), History(start.scenario)
    everything = Line(_DEPLOYED, (*start.pieces.values(), *start.records.values()), quiet=True)
    history.add(Entry((everything, *copy.advance()), real_dice=first.real_dice))
    for (prompt, value), entry in zip(runner.answers, answered, strict=False):
        if copy.pending is None or copy.pending.prompt != prompt:
            raise _Diverged
        battle.real_dice = entry.dice_in_force(table_dice)
        history.add(replace(entry, lines=copy.advance(value), second_thought=None))
    if runner.pending is not None and (
        not copy.pending or copy.pending.prompt != runner.pending.prompt
    ):
        raise _Diverged
    # Undo stops here.
    history.add(_FORKED)
    return copy, history
