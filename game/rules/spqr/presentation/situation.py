"""What is always on screen: the phase, the rout points, the order of play and the orders left."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from game.engine.ids import Side
from game.engine.presentation import (
    Block,
    Chip,
    Figure,
    Gauge,
    Heading,
    Overlay,
    Paragraph,
    Situation,
    Tag,
    Tone,
    Track,
    Wash,
)
from game.engine.state import State
from game.engine.text import Text
from game.rules.spqr.model.pieces import Leader, Phase, Pursuers, Segment, Unit
from game.rules.spqr.movement.zones import units
from game.rules.spqr.orders.command import command_area
from game.rules.spqr.orders.menus import lines_left, orders_left
from game.rules.spqr.presentation import cards
from game.rules.spqr.setup.placements import ObjectivePlacement
from game.rules.spqr.tables import tables
from game.rules.spqr.turn.activation import due, most_phases
from game.rules.spqr.turn.objectives import CAPTURE
from game.rules.spqr.turn.planning import lines_held_ready
from game.rules.spqr.turn.victory import VICTORY


def situation(view: State) -> Situation:
    phase = view.record(Phase)
    leader = None if phase.leader is None else view.get(Leader, phase.leader)
    return Situation(
        Text("spqr-phase", segment=phase.segment, leader=phase.leader),
        (_gauge(view, Side.FIRST), _gauge(view, Side.SECOND)),
        Text("spqr-rout-points"),
        list(_order_of_play(view, phase)),
        [*([] if leader is None else _command(view, leader)), *_pursuing(view)],
        [*_objectives(view), *_exits(view), *_held_ready(view)],
        guides=None if leader is None else partial(_reach, leader=leader, phase=phase),
    )


def _gauge(view: State, side: Side) -> Gauge:
    points, level = VICTORY.nearness(view, side)
    fleeing = sum(u.worth(tables(view).rout_points) for u in view.all(Unit, side) if u.routed)
    tip = Text("spqr-gauge-tip", side=side, points=points, level=level, fleeing=fleeing)
    return Gauge(points, level, tip)


def _order_of_play(view: State, phase: Phase) -> Iterator[Chip]:
    acting = [leader.id for leader in due(view)] if phase.leader is None else [phase.leader]
    for leader in sorted(view.all(Leader), key=lambda leader: leader.initiative):
        tip = Text(
            "spqr-chip-tip",
            leader=leader.id,
            initiative=leader.initiative,
            state=cards.standing_of(leader),
        )
        acts = leader.id in acting and not view.over
        yield Chip(leader.id, str(leader.initiative), acts, leader.finished, tip)


def _command(view: State, leader: Leader) -> Iterator[Block]:
    yield Heading(leader.name, leader.side)
    orders, tip = orders_left(view, leader), Text("spqr-orders-or-lines")
    yield Track(Text("spqr-orders-left"), orders, leader.initiative, Tone.FOCUS, tip=tip)
    if leader.lines and leader.in_play:
        lines = lines_left(view, leader)
        yield Track(Text("spqr-lines-left"), lines, leader.lines, Tone.FOCUS, tip=tip)
    phases = f"{leader.phases} / {most_phases(leader)}"
    yield Figure(Text("spqr-phases"), phases, Text("spqr-phases-tip"))


def _reach(view: State, leader: Leader, phase: Phase) -> Iterator[Overlay]:
    if leader.in_play and phase.segment is Segment.ORDERS:
        yield Wash(command_area(view, leader), Tone.PLAIN, outlined=True)
        if left := orders_left(view, leader):
            yield Tag(leader.hex, str(left), "bullhorn", Tone.FOCUS)


def _objectives(view: State) -> Iterator[Overlay]:
    for each in view.scenario.placed(ObjectivePlacement):
        holder = CAPTURE.holder(view, each.hex)
        yield Tag(each.hex, str(each.value), "star", side=holder, area=each.area or [each.hex])


def _held_ready(view: State) -> Iterator[Overlay]:
    for leader in lines_held_ready(view):
        line = (unit for unit in units(view, leader.drawing_back) if unit.standing)
        yield Wash([at for unit in line for at in unit.pose.hexes], Tone.GOOD, outlined=True)


def _pursuing(view: State) -> Iterator[Block]:
    if away := tuple(each.unit for each in view.record(Pursuers).away):
        yield Paragraph(Text("spqr-off-in-pursuit", units=away), icon="exit_run")


def _exits(view: State) -> Iterator[Overlay]:
    for horse in (view.pieces[each.unit] for each in view.record(Pursuers).away):
        yield Tag(horse.hex, icon="exit_run", side=horse.side)
