"""Who may attack whom, and the groups that a set of attacks falls into (S9.1, S9.2)."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from game.board import Arc, Hex, Pose
from game.engine.frozen import frozen, replace
from game.engine.ids import PieceId
from game.engine.state import State
from game.rules.spqr.model.pieces import Deeds, Ids, Unit
from game.rules.spqr.model.terms import RUNAWAYS
from game.rules.spqr.movement.hexsides import attack_shifts, may_cross
from game.rules.spqr.movement.reserve import has_moved_instead
from game.rules.spqr.movement.terrain import group, is_open
from game.rules.spqr.movement.zones import faces, units, units_in
from game.rules.spqr.setup.placements import options
from game.rules.spqr.tables import tables

# The top units of an attacking and a defending stack.
Attack = tuple[PieceId, PieceId]


@frozen
class Pairing:
    """One fight. A stack's top unit comes before its bottom one."""

    attackers: Ids
    defenders: Ids
    chargers: Ids = ()
    # Some attacker has entered a hex in this phase (S10.4).
    moved: bool = False
    # Leaders killed just before the clash (S10.5).
    fallen: Ids = ()
    # The defenders open their ranks, as they do unless their owner says not (S22.2).
    lanes: bool = False

    @property
    def everyone(self) -> Ids:
        return self.attackers + self.defenders


def angle(attacker: Unit, defender: Unit) -> Arc:
    """The defender's arc that holds the attacker, the more frontal of two (S10.2)."""
    if defender.artillery:
        return Arc.FRONT
    return defender.pose.arc_of(*attacker.pose.hexes) or Arc.FRONT


def may_attack(state: State, attacker: Unit, defender: Unit) -> bool:
    if not (defender.in_play and faces(attacker, defender)):
        return False
    if state.board.hexsides and not attack_shifts(state, attacker.pose, defender.pose):
        return False
    return tables(state).column(attacker.kind, defender.kind, angle(attacker, defender)) > 0


def targets(state: State, attacker: Unit) -> list[Unit]:
    """The top units that it faces and could attack."""
    ahead = units_in(state, attacker.pose.front, attacker.side.enemy)
    if not (ahead and attacker.shocks):
        return []
    return [enemy for enemy in ahead if not enemy.beneath and may_attack(state, attacker, enemy)]


def is_fit(state: State, attacker: Unit) -> bool:
    stack = units(state, attacker.stack)
    if any(has_moved_instead(state, unit) for unit in stack):
        return False
    return all(unit.standing and not (unit.spent or unit.rallied) for unit in stack)


def completed(state: State, attacks: Iterable[Attack]) -> tuple[Attack, ...]:
    """Enemies that an attacker faces but nobody attacks join the first attacker facing them."""
    whole = list(attacks)
    for attacker in units(state, sorted({attacker for attacker, _ in whole})):
        for enemy in targets(state, attacker):
            if all(enemy.id != defender for _, defender in whole):
                whole.append((attacker.id, enemy.id))
    return tuple(sorted(whole))


def pairings_of(state: State, attacks: Sequence[Attack]) -> list[Pairing]:
    """Attacks that share a unit are one pairing. They keep the order of their first attacks."""
    groups: list[list[Attack]] = []
    for attacker, defender in attacks:
        linked = [g for g in groups if any(a == attacker or d == defender for a, d in g)]
        if not linked:
            groups.append([(attacker, defender)])
            continue
        linked[0] += [*(attack for other in linked[1:] for attack in other), (attacker, defender)]
        groups = [group for group in groups if group not in linked[1:]]
    return [_pairing(state, group) for group in groups]


def _pairing(state: State, attacks: Sequence[Attack]) -> Pairing:
    attackers, defenders = (
        tuple(key for top in units(state, sorted(set(tops))) for key in top.stack)
        for tops in zip(*attacks, strict=True)
    )
    deeds = state.record(Deeds)
    chargers = tuple(unit for unit in attackers if unit in deeds.charging)
    moved = any(unit in deeds.entered for unit in attackers)
    lone = len(attackers) == len(chargers) == 1
    lanes = lone and may_open_lanes(state, state.get(Unit, attackers[0]))
    return Pairing(attackers, defenders, chargers, moved, lanes=lanes)


def may_open_lanes(state: State, charger: Unit) -> bool:
    """S22.2: its one target is foot, met in front, with room behind."""
    if charger.kind not in RUNAWAYS or not options(state).pass_through:
        return False
    if len(faced := targets(state, charger)) != 1 or angle(charger, faced[0]) is not Arc.FRONT:
        return False
    foot = faced[0]
    able = foot.foot and foot.standing and not (foot.solid or foot.artillery)
    return able and bool(lane_ends(state, charger, foot))


def lane_ends(state: State, charger: Unit, foot: Unit) -> list[Pose]:
    """Where a charger could come out behind the foot."""
    return [
        charger.pose.at(at)
        for at in foot.pose.rear
        if at not in state.occupants and is_open(state, at, group(state, charger))
        if may_cross(state, charger.kind, charger.pose, Pose(_nearest_half(foot, charger.hex)))
        if may_cross(state, charger.kind, Pose(_nearest_half(foot, at)), Pose(at))
    ]


def _nearest_half(unit: Unit, to: Hex) -> Hex:
    return min(unit.pose.hexes, key=to.distance)


def remaining(state: State, pairing: Pairing, without: Ids = ()) -> Pairing | None:
    """The pairing less those who are gone or have nobody left to fight (S9.5)."""
    attackers = [u for u in units(state, pairing.attackers) if u.standing and u.id not in without]
    defenders = [u for u in units(state, pairing.defenders) if u.id not in without]
    fights = [(a.id, d.id) for a in attackers for d in defenders if may_attack(state, a, d)]
    if not fights:
        return None
    attacking, defending = (tuple(dict.fromkeys(side)) for side in zip(*fights, strict=True))
    return replace(
        pairing,
        attackers=attacking,
        moved=any(u in pairing.chargers + state.record(Deeds).entered for u in attacking),
        defenders=tuple(unit for unit in pairing.defenders if unit in defending),
        chargers=tuple(unit for unit in pairing.chargers if unit in attacking),
    )
