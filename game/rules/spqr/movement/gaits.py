"""How each class turns and steps on open ground (S6.2, S6.4)."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from game.board import Pose, Route, Step
from game.engine.scenario_model import Scenario
from game.rules.spqr.model.terms import RUNAWAYS, Kind
from game.rules.spqr.movement.paths import OpenField
from game.rules.spqr.tables import Group, Movement, Tables

EVERY_TURN = (-1, 1, -2, 2, 3)
_POSES_KEPT = 2048

# Turns, in vertices clockwise, each with its cost in points.
Prices = tuple[tuple[int, int], ...]


def turning_points(table: Movement, kind: Kind, roman: bool, vertices: int) -> int:
    """S6.2: Roman foot pays once for any turn, and everyone else by the vertex."""
    if roman:
        return table.turn_mp_roman_foot
    if kind is Kind.SK:
        return table.turn_mp_sk * vertices
    if kind in RUNAWAYS:
        return table.turn_mp_per_vertex_el * vertices
    return table.turn_mp_per_vertex * vertices


class Gait(NamedTuple):
    """What follows from the classes of a party alone."""

    payers: tuple[Group, ...]
    nimble: bool
    # The turns that a search tries. Those who pay by the vertex need only the single ones.
    turn_prices: Prices


@lru_cache(maxsize=64)
def gait(scenario: Scenario, kinds: tuple[Kind, ...], roman: bool, column: bool) -> Gait:
    figures, top = scenario.tables_as(Tables), kinds[0]
    turns = EVERY_TURN if roman else EVERY_TURN[:2]
    prices = tuple((n, turning_points(figures.movement, top, roman, abs(n))) for n in turns)
    if column:
        prices = tuple((n, 0) for n in turns)
    return Gait(tuple(map(figures.group_of, kinds)), top is Kind.SK, prices)


# Searches go over the same poses again and again, so their geometry is remembered.
@lru_cache(maxsize=_POSES_KEPT)
def manoeuvres(phalanx: Pose) -> tuple[Pose, ...]:
    """Its two steps, its two pivots and its about-face (S6.4)."""
    return (*phalanx.ahead, *pivots(phalanx), phalanx.reversed())


def pivots(phalanx: Pose) -> tuple[Pose, Pose]:
    """With its left half swung forward, and with its right."""
    return phalanx.stepped(phalanx.facing).turned(1), phalanx.turned(-1)


@lru_cache(maxsize=64)
def open_field(prices: Prices) -> OpenField:
    def steps(route: Route) -> list[Step]:
        """In the order of `Mover.steps`, so that equal routes are chosen between alike."""
        left, right = (pose := route.last.pose).ahead
        turns = [Step(pose.turned(vertices), points) for vertices, points in prices]
        return [Step(left, 1), Step(right, 1), *turns]

    return OpenField(steps, False)


@lru_cache(maxsize=64)
def phalanx_field(about_face_points: int) -> OpenField:
    def steps(route: Route) -> list[Step]:
        *strides, about_face = manoeuvres(route.pose)
        return [*(Step(pose, 1) for pose in strides), Step(about_face, about_face_points)]

    return OpenField(steps, True)
