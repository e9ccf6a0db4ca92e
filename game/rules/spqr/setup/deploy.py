"""Turns what an author placed into the pieces and records that a battle starts with."""

from __future__ import annotations

from collections.abc import Iterator

from game.board import Pose
from game.engine.frozen import replace
from game.engine.ids import Side
from game.engine.parts import Part
from game.engine.scenario_model import Scenario
from game.rules.spqr.model.pieces import Holdings, Unit
from game.rules.spqr.setup.placements import LeaderPlacement, ObjectivePlacement, UnitPlacement
from game.rules.spqr.tables import Tables


def deploy(scenario: Scenario) -> Iterator[Part]:
    """Of two units in one hex, the one placed first is on top."""
    tables = scenario.tables_as(Tables)
    stacks: dict[tuple[Side, Pose], list[Unit]] = {}
    for placement in sorted(scenario.placed(UnitPlacement), key=lambda placed: placed.id):
        unit = placement.piece(tables)
        if placement.arrives is None:
            stacks.setdefault((unit.side, unit.pose), []).append(unit)
        else:
            yield unit
    for stack in stacks.values():
        if len(stack) == 2 and all(unit.legionary for unit in stack):
            top, bottom = stack
            yield replace(top, partner=bottom.id)
            yield replace(bottom, partner=top.id, beneath=True)
        else:
            yield from stack
    yield from (placement.piece(tables) for placement in scenario.placed(LeaderPlacement))
    held = ((each.hex, each.first_holder) for each in scenario.placed(ObjectivePlacement))
    if holders := tuple((at, side) for at, side in held if side is not None):
        yield Holdings(holders)
