"""A mover may halt when the enemy's reactions have changed what his move was for (S7.5)."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from game.board import Arc, Hex, Pose
from game.engine.battle import Battle
from game.engine.decisions import Option
from game.engine.events import Event
from game.engine.frozen import frozen, replace
from game.engine.ids import PieceId
from game.engine.state import State
from game.engine.text import Note, Text
from game.rules.spqr.combat.missiles import shots
from game.rules.spqr.combat.shock.pairings import angle, targets
from game.rules.spqr.model.pieces import Deeds, Ids, Unit
from game.rules.spqr.movement.reactions import Answers
from game.rules.spqr.movement.steps import may_stop
from game.rules.spqr.movement.zones import units_within
from game.rules.spqr.setup.placements import options

CLOSE_BY = 3

# An enemy, with the arc that he would be attacked from; with None he could only be shot at.
Aim = tuple[PieceId, Arc | None]


@frozen
class HaltOrGoOn(Note):
    rule = "S7.5"
    unit: PieceId
    # Those whom it would now meet differently, or newly, or not at all.
    enemies: Ids


@frozen
class Halted(Event):
    rule = "S7.5"
    party: Ids
    at: Hex
    whole_line: bool


@frozen
class WentOn(Event):
    rule = "S7.5"
    party: Ids


class Course(NamedTuple):
    """An answer: the poses still to be passed through, or none to halt."""

    party: Ids
    poses: tuple[Pose, ...]
    # It also stands for the members of the line that have yet to move.
    whole_line: bool = False


class LineAdvance:
    """What the members of a line share as they move one after another."""

    def __init__(self, planned_in: State) -> None:
        self.planned_in = planned_in
        self.answers = Answers()
        # Set once its owner has answered for the whole line.
        self.halted = self.goes_on = False


def aims(state: State, unit: Unit, end: Pose) -> set[Aim]:
    """Whom a unit could attack from a pose, or failing that shoot at."""
    there = replace(unit, pose=end)
    if faced := targets(state, there):
        return {(enemy.id, angle(there, enemy)) for enemy in faced}
    return {(shot.target, None) for shot in shots(state, there, moving=True)}


def behind(state: State, unit: Unit, pose: Pose) -> list[Unit]:
    """The enemies close by who could attack, and to whom a pose would show its flank or rear."""
    near = units_within(state, pose, CLOSE_BY, unit.side.enemy)
    able = (enemy for enemy in near if enemy.standing and enemy.shocks and not enemy.beneath)
    return [enemy for enemy in able if pose.arc_toward(enemy.hex) is not Arc.FRONT]


class Purpose:
    """What awaits one move at its end, watched for change."""

    def __init__(
        self, battle: Battle, party: Ids, end: Pose, answers: Answers, line: LineAdvance | None
    ) -> None:
        self._battle, self._party, self._end = battle, party, end
        self._answers, self._line = answers, line
        # The state that the owner last saw as he chose to make this move.
        self._chosen_in = battle.state if line is None else line.planned_in
        self._reactions_weighed = 0

    def is_in_doubt(self) -> bool:
        """Whether to ask now. The question waits for a hex where the unit may stop."""
        if self._answers.reactions == self._reactions_weighed:
            return False
        state, line = self._battle.state, self._line
        if not options(state).may_halt or (line is not None and line.goes_on):
            return False
        if not may_stop(state, self._party, self._unit.pose):
            return False
        self._reactions_weighed = self._answers.reactions
        return bool(self._changed())

    @property
    def _unit(self) -> Unit:
        return self._battle.state.get(Unit, self._party[0])

    def _changed(self) -> Ids:
        state, unit = self._battle.state, self._unit
        changed = aims(self._chosen_in, unit, self._end) ^ aims(state, unit, self._end)
        has_shot = unit.id in state.record(Deeds).fired
        return tuple(sorted({enemy for enemy, arc in changed if arc is not None or not has_shot}))

    async def is_given_up(self, remaining: Sequence[Pose]) -> bool:
        """Ask its owner, and log the answer."""
        battle, line, unit = self._battle, self._line, self._unit
        prompt = HaltOrGoOn(unit.id, self._changed())
        self._chosen_in = battle.state
        # A member of a line has its station to keep, even with nobody left to attack.
        default = "go-on" if line is not None or aims(battle.state, unit, self._end) else "halt"
        habit = Text("spqr-habit-halt", in_line=line is not None)
        choices = self._courses(tuple(remaining))
        course = await battle.choose(unit.side, prompt, choices, default, habit=habit)
        if line is not None and course.whole_line:
            line.halted, line.goes_on = not course.poses, bool(course.poses)
        if course.poses:
            battle.emit(WentOn(self._party))
        else:
            battle.emit(Halted(self._party, unit.hex, course.whole_line))
        return not course.poses

    def _courses(self, remaining: tuple[Pose, ...]) -> list[Option[Course]]:
        party = self._party
        found = [
            Option("halt", Course(party, ()), Text("spqr-halt")),
            Option("go-on", Course(party, remaining), Text("spqr-go-on"), passes=True),
        ]
        if self._line is not None:
            all_go_on = Course(party, remaining, whole_line=True)
            found += [
                Option("halt-line", Course(party, (), whole_line=True), Text("spqr-halt-line")),
                Option("all-go-on", all_go_on, Text("spqr-all-go-on"), passes=True),
            ]
        return found
