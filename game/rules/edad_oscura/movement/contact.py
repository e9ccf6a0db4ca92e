"""E4.5 and E4.6: hosts in contact turn to face, pick targets and form melees."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache

from game.board import Hex, Pose
from game.engine.battle import Battle
from game.engine.decisions import Choice, pick
from game.engine.events import Event
from game.engine.frozen import frozen, replace
from game.engine.ids import PieceId, Side
from game.engine.parts import Part
from game.engine.state import State, per_state
from game.engine.text import Note
from game.rules.edad_oscura.model.hosts import fighting, soldiers
from game.rules.edad_oscura.model.pieces import Host, Links
from game.rules.edad_oscura.movement.terrain import passes

Melee = tuple[PieceId, ...]


def front(state: State, pose: Pose) -> tuple[Hex, ...]:
    """E4.7: nobody controls or fights across a hexside that no host can cross."""
    if (is_open := passes(state.scenario, state.board)) is None:
        return pose.front
    return tuple(at for at in pose.front if at in state.board and is_open(pose.hex, at))


def zone(state: State, host: Host) -> tuple[Hex, ...]:
    """E4.3: a host controls its two front hexes."""
    return front(state, host.pose) if host.soldiers else ()


def controllers(state: State, at: Hex, side: Side) -> list[Host]:
    return state.holding(Host, at, side, lambda host: zone(state, host))


def enemies_before(state: State, pose: Pose, side: Side) -> list[Host]:
    hexes = front(state, pose)
    found = [host for at in hexes if at in state.occupants for host in state.at(Host, at)]
    return [host for host in found if host.side is not side and host.soldiers]


def engaged(state: State, host: PieceId) -> bool:
    return bool(melee_of(state, host))


def linked(state: State, host: PieceId) -> list[Host]:
    """The enemies linked to a host that still have soldiers, in scenario order."""
    others = {a if b == host else b for a, b in state.record(Links).pairs if host in (a, b)}
    return [enemy for key in sorted(others) if (enemy := state.get(Host, key)).soldiers]


def melees(state: State) -> tuple[Melee, ...]:
    return tuple(sorted(set(_melee_by_host(state.record(Links).pairs).values())))


def melee_of(state: State, host: PieceId) -> Melee:
    """Empty if the host is not engaged."""
    return _melee_by_host(state.record(Links).pairs).get(host, ())


def hosts_in(state: State, melee: Melee, side: Side) -> list[Host]:
    hosts = (state.get(Host, key) for key in melee)
    return [host for host in hosts if host.side is side and host.soldiers]


@per_state
def numbers(state: State, melee: Melee, side: Side) -> int:
    return soldiers(hosts_in(state, melee, side))


@lru_cache(maxsize=256)
def _melee_by_host(pairs: tuple[tuple[PieceId, PieceId], ...]) -> dict[PieceId, Melee]:
    groups: dict[PieceId, Melee] = {}
    for a, b in pairs:
        joined = tuple(sorted({*groups.get(a, (a,)), *groups.get(b, (b,))}))
        groups.update(dict.fromkeys(joined, joined))
    return groups


@frozen
class TurnedToFace(Event):
    rule = "E4.5"
    host: PieceId
    enemy: PieceId
    sixths: int

    def apply(self, state: State) -> Iterator[Part]:
        host = state.get(Host, self.host)
        yield replace(host, pose=host.pose.turned(self.sixths))


def face_threats(battle: Battle) -> None:
    """E4.5. One host's turn may put another in a zone of control, so look again after each."""
    while (turn := next(_turns_due(battle.state), None)) is not None:
        battle.emit(turn)


def _turns_due(state: State) -> Iterator[TurnedToFace]:
    for host in fighting(state):
        if enemies_before(state, host.pose, host.side):
            continue
        threats = controllers(state, host.hex, host.side.enemy)
        for sixths in (1, -1, 2, -2):
            ahead = host.pose.turned(sixths).front
            yield from (TurnedToFace(host.id, e.id, sixths) for e in threats if e.hex in ahead)


@frozen
class PickTarget(Note):
    rule = "E4.6"
    host: PieceId


@frozen
class Engaged(Event):
    rule = "E4.6"
    host: PieceId
    target: PieceId

    def apply(self, state: State) -> Iterator[Part]:
        yield Links((*state.record(Links).pairs, (self.host, self.target)))


async def pick_targets(battle: Battle) -> None:
    """E4.6: by default an enemy that faces the host, and then the smallest."""
    decided = dict(battle.state.record(Links).pairs)
    for host in (host for host in fighting(battle.state) if host.id not in decided):
        enemies = enemies_before(battle.state, host.pose, host.side)
        enemies.sort(key=lambda enemy: (host.hex not in enemy.pose.front, enemy.soldiers, enemy.id))
        if targets := [pick(enemy.id) for enemy in enemies]:
            question = Choice(host.side, PickTarget(host.id), targets, focus=host.id)
            battle.emit(Engaged(host.id, await battle.decide(question)))
