"""Turns what an author placed into the pieces and records that a battle starts with."""

from __future__ import annotations

from collections.abc import Container, Iterator

from game.board import Pose
from game.engine.frozen import replace
from game.engine.ids import Side
from game.engine.parts import Part
from game.engine.scenario_model import Scenario
from game.rules.spqr.model.pieces import Holdings, Leader, Unit
from game.rules.spqr.model.terms import Kind, Missile
from game.rules.spqr.setup.placements import (
    LeaderPlacement,
    ObjectivePlacement,
    SpqrOptions,
    UnitPlacement,
)
from game.rules.spqr.tables import Tables


def deploy(scenario: Scenario) -> Iterator[Part]:
    """Of two units in one hex, the one placed first is on top."""
    tables, chosen = scenario.tables_as(Tables), scenario.options_as(SpqrOptions)
    stacks: dict[tuple[Side, Pose], list[Unit]] = {}
    placements = sorted(scenario.placed(UnitPlacement), key=lambda placed: placed.id)
    troops = [_as_the_options_allow(each.piece(tables), chosen) for each in placements]
    for placement, unit in zip(placements, troops, strict=True):
        if placement.arrives is None:
            stacks.setdefault((unit.side, unit.pose), []).append(unit)
        else:
            yield unit
    if chosen.double_depth:
        _double_up(stacks, {each.id for each in placements if each.doubled})
    for stack in stacks.values():
        if len(stack) == 2 and all(unit.legionary or unit.deep for unit in stack):
            top, bottom = stack
            yield replace(top, partner=bottom.id)
            yield replace(bottom, partner=top.id, beneath=True)
        else:
            yield from stack
    for leader in (each.piece(tables) for each in scenario.placed(LeaderPlacement)):
        yield leader if any(unit.kind is Kind.CH for unit in troops) else _without_chariots(leader)
    held = ((each.hex, each.first_holder) for each in scenario.placed(ObjectivePlacement))
    if holders := tuple((at, side) for at, side in held if side is not None):
        yield Holdings(holders)


def _as_the_options_allow(unit: Unit, chosen: SpqrOptions) -> Unit:
    """Without its special rule, a unit is the nearest thing that the basic rules have."""
    if unit.kind is Kind.CH and not chosen.chariots:
        unit = replace(unit, kind=Kind.LN)
    if unit.artillery and not chosen.artillery:
        unit = replace(unit, kind=Kind.SK, missile=Missile.BOW, packed=False)
    column, cataphract = unit.column and chosen.column, unit.cataphract and chosen.cataphracts
    return replace(unit, column=column, cataphract=cataphract)


def _without_chariots(leader: Leader) -> Leader:
    """In a battle that has none, or whose chariots fight as lancers."""
    kinds = {Kind.LN if kind is Kind.CH else kind for kind in leader.commands}
    return replace(leader, commands=tuple(kind for kind in Kind if kind in kinds))


def _double_up(stacks: dict[tuple[Side, Pose], list[Unit]], doubled: Container[int]) -> None:
    for (side, pose), stack in stacks.items():
        if pose.wide and len(stack) == 1 and stack[0].id in doubled:
            ahead = (stacks.get((side, step), []) for step in pose.ahead)
            if host := next((each for each in ahead if len(each) == 1), None):
                top, bottom = host.pop(), stack.pop()
                host.append(replace(top, partner=bottom.id))
                host.append(replace(bottom, pose=top.pose, partner=top.id))
