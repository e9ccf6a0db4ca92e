"""As a turn opens, a great commander may tell leaders to stand ready to give ground (S20.1)."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from game.engine.battle import Battle
from game.engine.decisions import Choice, Option
from game.engine.events import Event
from game.engine.frozen import frozen, replace
from game.engine.ids import PieceId, Side
from game.engine.parts import Part, Task
from game.engine.state import State
from game.engine.text import Note, Text
from game.rules.spqr.characters.leaders import commander
from game.rules.spqr.model.pieces import Ids, Leader, Unit
from game.rules.spqr.movement.column import may_form_column
from game.rules.spqr.movement.zones import in_enemy_zone, units, units_within
from game.rules.spqr.orders.command import lines_within_reach

LEAST_INITIATIVE = 6
# Foot from further off than this is unlikely to arrive in the turn, so nobody is asked.
THREATENING = 12


class Plan(NamedTuple):
    leader: PieceId
    line: Ids


@frozen
class PlanWithdrawal(Note):
    rule = "S20.1"

    chief: PieceId


@frozen
class WithdrawalPlanned(Event):
    rule = "S20.1"

    chief: PieceId
    leader: PieceId
    line: Ids

    def apply(self, state: State) -> Iterator[Part]:
        chief = replace(state.get(Leader, self.chief), planning=True)
        leader = chief if self.leader == self.chief else state.get(Leader, self.leader)
        yield from {chief.id: chief, leader.id: replace(leader, drawing_back=self.line)}.values()


def lines_held_ready(state: State, side: Side | None = None) -> list[Leader]:
    """The leaders who may yet draw a line back in this turn."""
    return [leader for leader in state.all(Leader, side) if leader.drawing_back]


def _thinkable(state: State, side: Side) -> list[tuple[Plan, Ids]]:
    """Each with the whole of its line."""
    found = []
    for leader in (leader for leader in state.all(Leader, side) if leader.waiting):
        for line in () if leader.drawing_back else lines_within_reach(state, leader):
            # The classes that are drilled enough for a column are those drilled enough for this.
            members = [u for u in units(state, line) if may_form_column(u) and not u.waits]
            if len(members) > 1 and any(_expects_attack(state, unit) for unit in members):
                found.append((Plan(leader.id, tuple(unit.id for unit in members)), line))
    return found


def _still_open(state: State, side: Side, thinkable: list[tuple[Plan, Ids]]) -> Iterator[Plan]:
    busy = lines_held_ready(state, side)
    taken = {key for leader in busy for key in (leader.id, *leader.drawing_back)}
    return (plan for plan, line in thinkable if taken.isdisjoint((plan.leader, *line)))


def _expects_attack(state: State, unit: Unit) -> bool:
    near = units_within(state, unit.pose, THREATENING, unit.side.enemy)
    return not in_enemy_zone(state, unit) and any(enemy.foot and enemy.standing for enemy in near)


@frozen
class Planning(Task):
    async def run(self, battle: Battle) -> None:
        for side in Side:
            chief = commander(battle.state, side)
            if chief is not None and (chief.elite or chief.initiative >= LEAST_INITIATIVE):
                thinkable = _thinkable(battle.state, side)
                while (plan := await _ask(battle, chief, thinkable)) is not None:
                    battle.emit(WithdrawalPlanned(chief.id, *plan))


async def _ask(battle: Battle, chief: Leader, thinkable: list[tuple[Plan, Ids]]) -> Plan | None:
    enough = Text(
        "spqr-no-other-plan" if lines_held_ready(battle.state, chief.side) else "spqr-no-plan"
    )
    options: list[Option[Plan | None]] = [Option("no", None, enough, passes=True)]
    for plan in _still_open(battle.state, chief.side, thinkable):
        label = Text("spqr-plan-for", leader=plan.leader, unit=plan.line[0], members=len(plan.line))
        options.append(Option(f"{plan.leader}-{plan.line[0]}", plan, label))
    question = Choice(chief.side, PlanWithdrawal(chief.id), options, habit=Text("spqr-habit-plan"))
    # Always would hold every line ready, and leave no leader free to move.
    question.may_be_always = False
    return await battle.decide(question)
