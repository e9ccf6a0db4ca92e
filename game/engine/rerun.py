"""Runs the rules again over recorded answers and faces: to resume a battle, or to verify one."""

from collections.abc import Sequence

from game.engine.battle import Battle
from game.engine.decisions import IllegalAnswer
from game.engine.dice_sources import ScriptedFaces, WrongFaces
from game.engine.events import Deployed, TaskBegun
from game.engine.frozen import name_of
from game.engine.history import History, Node
from game.engine.log import Line, fold
from game.engine.runner import Runner
from game.engine.state import State
from game.engine.table_dice import Typed


def open_procedure(history: History) -> tuple[Node, int]:
    """The entry, and the line within it, at which the latest procedure began."""
    for node in reversed(history.line):
        for index in reversed(range(len(node.entry.lines))):
            if node.entry.lines[index].text.key == name_of(TaskBegun):
                return node, index
    raise ValueError("the history begins no procedure")


def resume(history: History, table_dice: bool) -> Runner | None:
    """A runner paused at the head, or None if today's rules do not arrive there."""
    node, index = open_procedure(history)
    state = fold(history.state_at(node.parent), node.entry.lines[:index])
    runner = Runner(Battle(state, ScriptedFaces(()), node.entry.dice_in_force(table_dice)))
    if not _repeats(runner, None, node.entry.lines[index:], state):
        return None
    return runner if _follows(runner, history.line[node.depth + 1 :], table_dice) else None


def rules_agree(history: History, table_dice: bool) -> bool:
    """Whether today's rules, given the same answers and faces, fight the same battle."""
    blank = history.state_at(None)
    first, *rest = history.line
    runner = Runner(Battle(blank, ScriptedFaces(()), first.entry.dice_in_force(table_dice)))
    runner.battle.emit(Deployed())
    return _repeats(runner, None, first.entry.lines, blank) and _follows(runner, rest, table_dice)


def _follows(runner: Runner, nodes: Sequence[Node], table_dice: bool) -> bool:
    for node in nodes:
        entry = node.entry
        if entry.answer is None:
            if any(line.parts or line.thrown for line in entry.lines):
                return False
            continue
        if runner.pending is None:
            return False
        try:
            value = runner.pending.resolve(entry.answer)
        except IllegalAnswer:
            return False
        runner.battle.real_dice = entry.dice_in_force(table_dice)
        if not _repeats(runner, value, entry.lines, runner.battle.state):
            return False
    return True


def _repeats(runner: Runner, value: object, recorded: Sequence[Line], before: State) -> bool:
    faces = _faces(recorded)
    # Faces typed from real dice are in the answer, so the first roll draws none.
    drawn = faces[1:] if isinstance(value, Typed) and not value.is_empty else faces
    runner.battle.faces = ScriptedFaces(face for throw in drawn for face in throw)
    try:
        lines = runner.advance(value)
    except WrongFaces:
        return False
    return _faces(lines) == faces and runner.battle.state.agrees_with(fold(before, recorded))


def _faces(lines: Sequence[Line]) -> list[tuple[int, ...]]:
    return [line.thrown.faces for line in lines if line.thrown is not None]
