"""The events that several chapters share: steps, hits, stacking and losses."""

from __future__ import annotations

from collections.abc import Iterator
from enum import StrEnum
from typing import Any

from game.board import Hex, Pose
from game.engine.events import Event, Mark
from game.engine.frozen import frozen, replace
from game.engine.ids import PieceId
from game.engine.parts import Part
from game.engine.state import State
from game.rules.spqr.model.pieces import Deeds, Ids, Leader, Losses, Phase, Segment, Unit
from game.rules.spqr.model.terms import Ammo
from game.rules.spqr.tables import tables


def deeds_with(state: State, **more: Ids) -> Deeds:
    """The phase's deeds, with more units added to some of them."""
    deeds = state.record(Deeds)
    added: dict[str, Any] = {}
    for deed in more:
        added[deed] = getattr(deeds, deed) + more[deed]
    return replace(deeds, **added)


def unstacked(state: State, unit: Unit) -> Iterator[Part]:
    """A unit, and its partner if it has one, as they are once parted."""
    yield replace(unit, partner=None, beneath=False)
    if unit.partner is not None:
        yield replace(state.get(Unit, unit.partner), partner=None, beneath=False)


def losses_with(state: State, piece: Unit | Leader) -> Losses:
    points = list(state.record(Losses).points)
    points[piece.side] += piece.worth(tables(state).rout_points)
    return Losses((points[0], points[1]))


@frozen
class SegmentBegan(Event):
    quiet = True
    segment: Segment

    def apply(self, state: State) -> Iterator[Part]:
        if self.segment is Segment.SHOCK:
            yield replace(state.record(Phase), segment=self.segment)
        else:
            yield Phase(self.segment)
            yield Deeds()


@frozen
class Stepped(Event):
    """A unit or a stack turns or enters a hex, with the leaders who go along."""

    quiet = True
    party: Ids
    to: Pose
    escort: Ids = ()

    def apply(self, state: State) -> Iterator[Part]:
        before, after = state.pieces[self.party[0]].pose.hexes, self.to.hexes
        for unit in self.party:
            yield replace(state.pieces[unit], pose=self.to)
        if before == after:
            return
        for key in self.escort:
            leader = state.pieces[key]
            if leader.in_play and leader.hex in before and leader.hex not in after:
                yield replace(leader, pose=Pose(after[before.index(leader.hex)]))
        cells = state.board.cells
        rise = cells[after[0]].elevation - cells[before[0]].elevation
        if self.to.wide:
            rise = max(rise, cells[after[1]].elevation - cells[before[1]].elevation)
        if rise > 0:
            yield deeds_with(state, climbed=self.party * rise)


@frozen
class LeaderPlaced(Event):
    leader: PieceId
    to: Hex

    def apply(self, state: State) -> Iterator[Part]:
        yield replace(state.pieces[self.leader], pose=Pose(self.to))


class Cause(StrEnum):
    """Why a unit takes hits without a roll. The value is the rule."""

    TERRAIN = "S6.1"
    TURNING = "S6.2"
    FATIGUE = "S6.3"
    PIVOT = "S6.4"
    HASTE = "S6.5"
    CROWDING = "S6.6"
    WITHDRAWAL = "S7.2"
    FUGITIVES = "S12.3"
    ELEPHANTS = "S13.1"
    TRAMPLED = "S13.2"
    CAUGHT_IN_COLUMN = "S18.1"
    RUN_OVER = "S24.2"
    CROSSING = "S26.1"


@frozen
class HitsTaken(Event):
    """Hits that the line of a roll has already told of."""

    quiet = True
    mark = Mark.HIT
    unit: PieceId
    hits: int

    def apply(self, state: State) -> Iterator[Part]:
        unit = state.get(Unit, self.unit)
        yield replace(unit, hits=unit.hits + self.hits)


@frozen
class Disordered(HitsTaken):
    quiet = False
    cause: Cause


@frozen
class HitsShed(Event):
    quiet = True
    unit: PieceId
    hits: int

    def apply(self, state: State) -> Iterator[Part]:
        unit = state.get(Unit, self.unit)
        yield replace(unit, hits=max(0, unit.hits - self.hits))


@frozen
class AmmoChanged(Event):
    rule = "S8.4"
    unit: PieceId
    ammo: Ammo

    def apply(self, state: State) -> Iterator[Part]:
        yield replace(state.get(Unit, self.unit), ammo=self.ammo)


@frozen
class Stacked(Event):
    rule = "S6.7"
    top: PieceId
    bottom: PieceId

    def apply(self, state: State) -> Iterator[Part]:
        top, bottom = state.get(Unit, self.top), state.get(Unit, self.bottom)
        engaged = top.engaged or bottom.engaged
        yield replace(top, partner=self.bottom, beneath=False, engaged=engaged)
        yield replace(bottom, partner=self.top, beneath=True, engaged=engaged)


@frozen
class Unstacked(Event):
    quiet = True
    unit: PieceId

    def apply(self, state: State) -> Iterator[Part]:
        return unstacked(state, state.get(Unit, self.unit))


class End(StrEnum):
    """How a unit came to be eliminated."""

    SCATTERED = "scattered"
    CAUGHT = "caught"
    TRAPPED = "trapped"
    FLED = "fled"
    DESERTED = "deserted"
    DISSOLVED = "dissolved"
    RAMPAGED = "rampaged"


@frozen
class Eliminated(Event):
    mark = Mark.DEATH
    unit: PieceId
    end: End
    points: int

    def apply(self, state: State) -> Iterator[Part]:
        unit = state.get(Unit, self.unit)
        yield from unstacked(state, replace(unit, in_play=False))
        yield losses_with(state, unit)
