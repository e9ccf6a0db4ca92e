"""The battle as the computer sums it up: who stands where, and how short of time its side is."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from operator import itemgetter
from typing import NamedTuple

from game.board import Arc, Hex, Pose
from game.common.victory import holding_out
from game.engine.ids import PieceId, Side
from game.engine.state import State
from game.rules.spqr.model.pieces import Deeds, Unit
from game.rules.spqr.model.terms import RUNAWAYS, Kind, Role
from game.rules.spqr.movement.reserve import stands_fast
from game.rules.spqr.movement.zones import units, zone
from game.rules.spqr.tables import tables
from game.rules.spqr.tactics.evaluation import Profile, profile, quick_value
from game.rules.spqr.tactics.ground import ground_shift
from game.rules.spqr.tactics.temper import EVEN, Temper
from game.rules.spqr.turn.victory import VICTORY

# What a hex nearer the enemy is worth.
URGENCY = 0.16
# The edge that a fight gains by being of our choosing and not the enemy's.
INITIATIVE = 0.8
# Both grow by this much by the last turn, for a side that would not win at nightfall, so that
# nobody waits for ever.
DESPERATION = 4.0
# The turn by which an army that has not come to grips gives up waiting.
PATIENCE = 4
# Nor does it wait once it is behind by this share of its withdrawal level.
BLEEDING = 0.2
# The share of its withdrawal level that an army loses before it comes to the triarii.
CRISIS = 0.5
# The share that the enemy loses before all are thrown in to finish him.
WAVERING = 0.8


class Opening(NamedTuple):
    """A place from which one hex of troops would face the enemy."""

    pose: Pose
    # The enemies that it would have to take on, the one that gives the angle first.
    foes: tuple[Unit, ...]
    arc: Arc
    # In an enemy's zone, where a move ends with no chance to turn.
    held: bool


def formed(unit: Unit) -> bool:
    """Foot that fights in the line of battle."""
    return unit.foot and unit.kind not in (Kind.LI, Kind.SK)


def is_shaken(unit: Unit) -> bool:
    """One more clash would be likely to rout it."""
    return unit.hits > 0 and unit.hits >= unit.tq - 2


def tires(unit: Unit) -> bool:
    """Whether another move this turn would cost it a hit."""
    return unit.moved and unit.kind is not Kind.SK


def by_hex(troops: Sequence[Unit]) -> dict[Hex, Unit]:
    return {at: unit for unit in troops for at in unit.pose.hexes}


class Overview:
    """A stack counts as its top unit throughout."""

    def __init__(self, view: State, side: Side, temper: Temper = EVEN) -> None:
        self.view, self.side, self.temper = view, side, temper
        tops = [unit for unit in view.all(Unit) if not unit.beneath]
        ours = [unit for unit in tops if unit.side is side]
        self.friends = [unit for unit in ours if not unit.routed]
        self.enemies = [unit for unit in tops if unit.side is not side]
        self.standing_enemies = [unit for unit in self.enemies if not unit.routed]
        self.friend_at, self.enemy_at = by_hex(ours), by_hex(self.enemies)
        self.held = {at for enemy in self.standing_enemies for at in zone(enemy)}
        self.touching = {at for enemy in self.standing_enemies for at in enemy.pose.adjacent}
        self.holding = {at for unit in self.friends if unit.shocks for at in unit.pose.front}
        chargers = units(view, view.record(Deeds).charging)
        self.charged = {
            foe.id for unit in chargers if unit.side is side for foe in self.faced(unit.pose)
        }

        mine, his = (float(VICTORY.nearness(view, each).share) for each in (side, side.enemy))
        lateness = min(1, max(0, view.turn - 1) / max(1, view.scenario.options.turn_limit - 1))
        if (defender := holding_out(view)) is None:
            need = lateness * (1 if mine >= his else 0.3)
            self.may_wait = view.turn < PATIENCE and mine < his + BLEEDING
        else:
            self.may_wait = defender is side
            need = 0 if self.may_wait else lateness
        self.urgency = URGENCY * (1 + DESPERATION * need**2) * temper.haste
        self.boldness = INITIATIVE + DESPERATION * need**2 + temper.daring
        self.caution = (1 - need) * temper.caution
        self.hard_pressed = mine >= CRISIS or need > 0.7
        self.scents_victory = his >= WAVERING

        self._profiles: dict[PieceId, Profile] = {}
        self._quick_values: dict[tuple[PieceId, tuple[PieceId, ...], Arc, int], float | None] = {}
        self._openings: dict[PieceId, list[Opening]] = {}
        self._gaps: dict[Hex, int] = {}
        self._ranged: dict[Hex, list[tuple[int, Unit]]] = {}
        self._enemy_hexes = [enemy.hex for enemy in self.enemies]
        self._standing_hexes = [enemy.hex for enemy in self.standing_enemies]

    def gap(self, at: Hex) -> int:
        """To the nearest enemy in good order."""
        if at not in self._gaps:
            self._gaps[at] = min(map(at.distance, self._standing_hexes), default=99)
        return self._gaps[at]

    def ranged(self, unit: Unit) -> list[tuple[int, Unit]]:
        """The enemies with their distances from a unit, the nearest first."""
        if (at := unit.hex) not in self._ranged:
            found = zip(map(at.distance, self._enemy_hexes), self.enemies, strict=True)
            self._ranged[at] = sorted(found, key=itemgetter(0))
        return self._ranged[at]

    def faced(self, pose: Pose) -> list[Unit]:
        found = (self.enemy_at[at] for at in pose.front if at in self.enemy_at)
        return list({foe.id: foe for foe in found}.values())

    def slips_away(self, enemy: Unit, attacker: Unit) -> bool:
        """Whether he would give ground as it came on, and leave it charging the air (S7.1)."""
        spare = enemy.movement - attacker.pace + (enemy.kind is Kind.SK)
        if spare <= 0 or enemy.routed or enemy.engaged or formed(enemy) or enemy.kind in RUNAWAYS:
            return False
        return enemy.hex not in self.holding and enemy.pose.distance(attacker.pose) > 1

    def holds_back(self, unit: Unit) -> bool:
        return unit.role is Role.TRIARII and not self.hard_pressed

    def is_free(self, unit: Unit) -> bool:
        """Whether a move is worth a thought: foot fights on, and marches only once a turn."""
        if unit.engaged or unit.waits or (unit.artillery and not unit.packed):
            return False
        if stands_fast(self.view, unit):
            return self.gap(unit.hex) <= unit.movement
        if formed(unit) and not self.held.isdisjoint(unit.pose.hexes) and self.faced(unit.pose):
            return is_shaken(unit)
        if unit.cavalry or not tires(unit):
            return True
        return any(distance <= unit.movement + 1 for distance, _ in self.ranged(unit)[:1])

    def is_clear(self, pose: Pose) -> bool:
        """With no enemy in good order beside it."""
        return self.touching.isdisjoint(pose.hexes)

    def is_vacant(self, at: Hex, but: Unit | None = None) -> bool:
        friend = self.friend_at.get(at)
        free = friend is None or (but is not None and friend.id == but.id)
        return free and at not in self.enemy_at and at in self.view.board.cells

    def charge_value(
        self, attacker: Unit, pose: Pose, defenders: Sequence[Unit], arc: Arc
    ) -> float | None:
        """As `quick_value`, over the ground that lies before a pose."""
        lead = defenders[0]
        if (shift := ground_shift(self.view, pose, lead.pose)) is None:
            return None
        if lead.kind is Kind.PH and arc is Arc.FRONT and attacker.kind is not Kind.PH:
            figures, beside = tables(self.view).shock, map(self.enemy_at.get, lead.pose.flank)
            covered = sum(each is not None and each.kind is Kind.PH for each in beside)
            if attacker.kind is Kind.HI:
                shift += covered * figures.phalanx_support_per_flank_vs_hi
            else:
                shift += covered * figures.phalanx_support_per_flank
        return self.quick_value(attacker, defenders, arc, shift)

    def quick_value(
        self, attacker: Unit, defenders: Sequence[Unit], arc: Arc, shift: int = 0
    ) -> float | None:
        key = (attacker.id, tuple([each.id for each in defenders]), arc, shift)
        if key not in self._quick_values:
            profiles = [self._profile(each) for each in defenders]
            ours = self._profile(attacker)
            self._quick_values[key] = quick_value(self.view, ours, profiles, arc, shift)
        return self._quick_values[key]

    def _profile(self, unit: Unit) -> Profile:
        if unit.id not in self._profiles:
            self._profiles[unit.id] = profile(self.view, unit)
        return self._profiles[unit.id]

    def openings(self, enemy: Unit) -> list[Opening]:
        if enemy.id not in self._openings:
            self._openings[enemy.id] = list(self._find_openings(enemy))
        return self._openings[enemy.id]

    def _find_openings(self, enemy: Unit) -> Iterator[Opening]:
        for at in filter(self.is_vacant, enemy.pose.adjacent):
            toward = at.neighbours.index(min(enemy.pose.hexes, key=at.distance))
            for pose in (Pose(at, toward), Pose(at, (toward + 1) % 6)):
                ways_in = pose.rear if at in self.held else at.neighbours
                if any(way not in self.held and way not in self.enemy_at for way in ways_in):
                    yield self.opening(pose, enemy)

    def opening(self, pose: Pose, enemy: Unit) -> Opening:
        others = (f for f in self.faced(pose) if f is not enemy and f.id not in self.charged)
        foes = (enemy, *others)
        # The defender leads with whichever of his units is met most nearly in front.
        arcs = [foe.pose.arc_of(*pose.hexes) or Arc.FRONT for foe in foes]
        return Opening(
            pose, foes, Arc.FRONT if Arc.FRONT in arcs else arcs[0], pose.hex in self.held
        )
