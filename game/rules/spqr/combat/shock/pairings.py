"""Who may attack whom, and the groups that a set of attacks falls into (S9.1, S9.2)."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from game.board import Arc
from game.engine.frozen import frozen, replace
from game.engine.ids import PieceId
from game.engine.state import State
from game.rules.spqr.model.pieces import Deeds, Ids, Unit
from game.rules.spqr.movement.hexsides import attack_shifts
from game.rules.spqr.movement.zones import faces, units, units_in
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

    @property
    def everyone(self) -> Ids:
        return self.attackers + self.defenders


def angle(attacker: Unit, defender: Unit) -> Arc:
    """The defender's arc that holds the attacker, the more frontal of two (S10.2)."""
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
    return Pairing(attackers, defenders, chargers, any(u in deeds.entered for u in attackers))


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
