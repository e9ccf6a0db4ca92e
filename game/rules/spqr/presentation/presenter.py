"""What is always on screen, and the map's overlays."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from typing import Any

from game.board import Hex
from game.engine.decisions import Decision
from game.engine.ids import PieceId, Side
from game.engine.presentation import (
    Block,
    Chip,
    Counter,
    Figure,
    Gauge,
    Heading,
    Overlay,
    Sheet,
    Situation,
    Tag,
    Tone,
    Track,
    Wash,
)
from game.engine.state import State
from game.engine.text import Text
from game.rules.spqr.combat.missiles import sees, weapon
from game.rules.spqr.model.pieces import Leader, Losses, Phase, Segment, Unit
from game.rules.spqr.movement.steps import Mover, why_not_act
from game.rules.spqr.movement.zones import controls, zone
from game.rules.spqr.orders.command import command_area
from game.rules.spqr.orders.menus import lines_left, orders_left
from game.rules.spqr.presentation import cards, combat, previews
from game.rules.spqr.setup.placements import army
from game.rules.spqr.tables import tables
from game.rules.spqr.turn.activation import MOST_PHASES, due

SIGHT_SHOWN = 12


class SpqrPresenter:
    def situation(self, view: State) -> Situation:
        phase = view.record(Phase)
        leader = None if phase.leader is None else view.get(Leader, phase.leader)
        return Situation(
            Text("spqr-phase", segment=phase.segment, leader=phase.leader),
            (_gauge(view, Side.FIRST), _gauge(view, Side.SECOND)),
            Text("spqr-rout-points"),
            list(_order_of_play(view, phase)),
            [] if leader is None else list(_command(view, leader)),
            [] if leader is None else list(_reach(view, leader, phase)),
        )

    def counter(self, view: State, piece: PieceId) -> Counter:
        return cards.counter(view, piece)

    def card(self, view: State, piece: PieceId) -> Sheet:
        return cards.card(view, piece)

    def preview(self, view: State, decision: Decision[Any], value: Any) -> Sheet:
        return previews.preview(view, decision, value)

    def exchange(self, view: State, attacker: PieceId, target: PieceId) -> Sheet:
        return combat.exchange(view, attacker, target)

    def zones(self, view: State, side: Side) -> Collection[Hex]:
        return {at for u in view.all(Unit, side) for at in zone(u) if controls(view, u, at)}

    def threats(self, view: State, side: Side) -> Collection[Hex]:
        found: set[Hex] = set()
        for unit in view.all(Unit, side):
            if unit.beneath or why_not_act(unit) is not None:
                continue
            poses = [unit.pose, *(route.pose for route in Mover(view, unit.stack).destinations)]
            if unit.shocks:
                found.update(at for pose in poses for at in pose.front)
            if unit.armed:
                carry = len(weapon(view, unit).value)
                found.update(at for post in {p.hex for p in poses} for at in post.within(carry))
        return {at for at in found if at in view.board}

    def sight(self, view: State, origin: Hex) -> Collection[Hex]:
        near = (at for at in view.board.within(origin, SIGHT_SHOWN) if at != origin)
        return [at for at in near if sees(view, origin, at)] if origin in view.board else []

    def strength(self, view: State, side: Side) -> int:
        """The rout points of the units that still stand."""
        points = tables(view).rout_points
        return sum(unit.worth(points) for unit in view.all(Unit, side) if unit.standing)


def _gauge(view: State, side: Side) -> Gauge:
    points, level = view.record(Losses).points[side], army(view, side).withdrawal_level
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
        yield Chip(leader.id, str(leader.initiative), leader.id in acting, leader.finished, tip)


def _command(view: State, leader: Leader) -> Iterator[Block]:
    yield Heading(leader.name, leader.side)
    orders, tip = orders_left(view, leader), Text("spqr-orders-or-lines")
    yield Track(Text("spqr-orders-left"), orders, leader.initiative, Tone.MOVE, tip=tip)
    if leader.lines and leader.in_play:
        lines = lines_left(view, leader)
        yield Track(Text("spqr-lines-left"), lines, leader.lines, Tone.MOVE, tip=tip)
    yield Figure(Text("spqr-phases"), f"{leader.phases} / {MOST_PHASES}", Text("spqr-phases-tip"))


def _reach(view: State, leader: Leader, phase: Phase) -> Iterator[Overlay]:
    if leader.in_play and phase.segment is Segment.ORDERS:
        yield Wash(command_area(view, leader), Tone.FOCUS, outlined=True)
        if left := orders_left(view, leader):
            yield Tag(leader.hex, str(left), "bullhorn", Tone.FOCUS)
