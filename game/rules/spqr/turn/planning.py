"""As a turn opens, a great commander may tell leaders to stand ready to give ground (S20.1)."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from game.engine.battle import Battle
from game.engine.decisions import Option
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


def plans(state: State, side: Side) -> Iterator[Plan]:
    leaders = [leader for leader in state.all(Leader, side) if leader.waiting]
    taken = {key for leader in leaders for key in leader.drawing_back}
    for leader in (leader for leader in leaders if not leader.drawing_back):
        for line in lines_within_reach(state, leader):
            # The classes that are drilled enough for a column are those drilled enough for this.
            members = [u for u in units(state, line) if may_form_column(u) and not u.waits]
            free = len(members) > 1 and taken.isdisjoint(line)
            if free and any(_expects_attack(state, unit) for unit in members):
                yield Plan(leader.id, tuple(unit.id for unit in members))


def _expects_attack(state: State, unit: Unit) -> bool:
    near = units_within(state, unit.pose, THREATENING, unit.side.enemy)
    return not in_enemy_zone(state, unit) and any(enemy.foot and enemy.standing for enemy in near)


@frozen
class Planning(Task):
    async def run(self, battle: Battle) -> None:
        for side in Side:
            chief = commander(battle.state, side)
            if chief is not None and (chief.elite or chief.initiative >= LEAST_INITIATIVE):
                while (plan := await _ask(battle, chief)) is not None:
                    battle.emit(WithdrawalPlanned(chief.id, *plan))


async def _ask(battle: Battle, chief: Leader) -> Plan | None:
    options: list[Option[Plan | None]] = [Option("no", None, Text("spqr-no-plan"), passes=True)]
    for plan in plans(battle.state, chief.side):
        label = Text("spqr-plan-for", leader=plan.leader, unit=plan.line[0], members=len(plan.line))
        options.append(Option(f"{plan.leader}-{plan.line[0]}", plan, label))
    habit = Text("spqr-habit-plan")
    return await battle.choose(chief.side, PlanWithdrawal(chief.id), options, habit=habit)
