"""What the computer knows of one unit while it weighs the orders that it might give it."""

from functools import cached_property
from itertools import takewhile
from typing import NamedTuple

from game.engine.ids import PieceId
from game.engine.state import State
from game.rules.asoiaf.model.pieces import Order, Unit
from game.rules.asoiaf.model.records import Holdings
from game.rules.asoiaf.model.terms import Verb
from game.rules.asoiaf.orders.command import best_issuer
from game.rules.asoiaf.tactics.distances import NEAR, are_archers
from game.rules.asoiaf.tactics.overview import Overview
from game.rules.asoiaf.turn.objectives import points_for

# An attack goes on by itself, so it is worth more than its first blow.
LASTING = 2.0
# The worth of closing with the enemy, of not being idle, and of a point of score.
ADVANCE, READINESS, POINT = 0.12, 0.05, 0.14


class Candidate(NamedTuple):
    value: float
    order: Order
    # What is gained by giving it to a unit that has it already.
    again: float = 0


class UnitContext:
    def __init__(self, overview: Overview, unit: Unit) -> None:
        self.overview, self.unit = overview, unit
        self.view: State = overview.view
        self.foes = overview.reachable_enemies(unit)
        self.near = list(takewhile(lambda foe: unit.hex.distance(foe.hex) <= NEAR, self.foes))
        self.engaged = unit.id in overview.engaged
        self.archers = are_archers(self.view, unit)

    @cached_property
    def under_fire_from(self) -> list[Unit]:
        return [] if self.unit.hidden else self.overview.shooting_at(self.unit.hex)

    @cached_property
    def issuer(self) -> PieceId | None:
        return best_issuer(self.view, self.unit, Order(Verb.MOVE))

    @property
    def early(self) -> bool:
        """Whether it should wait for the line. Horse wait until the foot have closed."""
        overview = self.overview
        return overview.pressing and overview.opening and (self.unit.mounted or overview.forming)

    def holds_back_from(self, enemy: Unit) -> bool:
        """While it waits it charges only horse, archers, the shaken and those on its objective."""
        if not self.early or enemy.mounted or not enemy.steady or enemy in self.overview.bowmen:
            return False
        goal = self.overview.assignments.get(self.unit.id)
        contested = goal is not None and goal.hex.distance(enemy.hex) <= 1
        return not (contested or self.overview.in_contact(enemy))

    @cached_property
    def post(self) -> float:
        """What it would risk by leaving the objective that it guards."""
        goal = self.overview.assignments.get(self.unit.id)
        if goal is None or goal.hex != self.unit.hex:
            return 0
        held = self.view.record(Holdings).owner(goal.hex) is self.unit.side
        return POINT * points_for(self.view, goal) / 3 * held
