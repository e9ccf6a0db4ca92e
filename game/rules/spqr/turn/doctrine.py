"""When it comes to the triarii (S21.1)."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache

from game.board import Hex
from game.engine.battle import Battle
from game.engine.events import Event
from game.engine.frozen import frozen, replace
from game.engine.ids import Side
from game.engine.parts import Part
from game.engine.state import State
from game.rules.spqr.combat.missiles import sees
from game.rules.spqr.model.pieces import Doctrine, Unit
from game.rules.spqr.model.terms import Kind, Role
from game.rules.spqr.movement.zones import units_within
from game.rules.spqr.setup.placements import options
from game.rules.spqr.turn.victory import VICTORY

ENEMY_NEAR = 3
LEFT_BEHIND = 6


@frozen
class TriariiRise(Event):
    rule = "S21.1"

    side: Side

    def apply(self, state: State) -> Iterator[Part]:
        doctrine = state.record(Doctrine)
        yield replace(doctrine, may_move=(*doctrine.may_move, self.side))


@frozen
class TriariiLoosed(Event):
    rule = "S21.1"

    side: Side

    def apply(self, state: State) -> Iterator[Part]:
        doctrine = state.record(Doctrine)
        yield replace(doctrine, may_charge=(*doctrine.may_charge, self.side))


def review_doctrine(battle: Battle) -> None:
    """Before every order. Each release is for good, and the second brings the first."""
    state = battle.state
    if not options(state).triarii_doctrine:
        return
    doctrine = state.record(Doctrine)
    for side in (side for side in Side if side not in doctrine.may_charge):
        romans = [unit for unit in state.all(Unit, side) if unit.role and unit.standing]
        if not (triarii := [unit for unit in romans if unit.role is Role.TRIARII]):
            continue
        points, level = VICTORY.nearness(state, side)
        desperate = points >= level // 2
        if side not in doctrine.may_move and (desperate or _are_needed(state, triarii, romans)):
            battle.emit(TriariiRise(side))
        if desperate:
            battle.emit(TriariiLoosed(side))


def _are_needed(state: State, triarii: Sequence[Unit], romans: Sequence[Unit]) -> bool:
    posts = tuple([unit.hex for unit in triarii])
    ahead = (unit.hex for unit in reversed(romans) if unit.role is not Role.TRIARII)
    if _around(posts, LEFT_BEHIND - 1).isdisjoint(ahead):
        return True
    if _around(posts, ENEMY_NEAR).isdisjoint(state.presence[triarii[0].side.enemy]):
        return False
    return any(_sees_the_enemy(state, unit) for unit in triarii)


@lru_cache(maxsize=8)
def _around(posts: tuple[Hex, ...], radius: int) -> frozenset[Hex]:
    """Triarii that stand fast keep their posts, so this is seldom worked out again."""
    return frozenset(at for post in posts for at in post.within(radius))


def _sees_the_enemy(state: State, unit: Unit) -> bool:
    near = units_within(state, unit.pose, ENEMY_NEAR, unit.side.enemy)
    hexes = (at for enemy in near if enemy.kind is not Kind.EL for at in enemy.pose.hexes)
    return any(at.distance(unit.hex) <= ENEMY_NEAR and sees(state, unit.hex, at) for at in hexes)
