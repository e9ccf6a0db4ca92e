"""E8: how far heroes are from one another in a melee, and from other hosts."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache

from game.board import Board, Hex, Pose, spread
from game.engine.events import Event, Mark
from game.engine.frozen import frozen, replace
from game.engine.ids import PieceId, Side
from game.engine.parts import Part
from game.engine.scenario_model import Scenario
from game.engine.state import State, per_state
from game.rules.edad_oscura.model.hosts import heroes_with
from game.rules.edad_oscura.model.pieces import Distances, Hero, Host
from game.rules.edad_oscura.movement.contact import melee_of, numbers
from game.rules.edad_oscura.movement.terrain import open_ground, passes
from game.rules.edad_oscura.tables import tables

# Further than any plan's Moves could carry a hero.
_FURTHEST_RIDE = 40


def _starting_distance(state: State, hero: Hero, other: Hero) -> int | None:
    if hero.id == other.id or not (hero.in_play and other.in_play):
        return None
    if hero.side is other.side:
        return tables(state).hero.friend_distance if hero.host == other.host else None
    melee = melee_of(state, hero.host)
    if other.host not in melee:
        return None
    return sum(len(str(numbers(state, melee, side))) for side in Side)


def distance(state: State, hero: Hero, other: Hero) -> int | None:
    """E8.1: None unless they are friends in one host, or enemies in one melee."""
    start = _starting_distance(state, hero, other)
    if start is None:
        return None
    pair = sorted((hero.id, other.id))
    shifts = (shift for *whose, shift in state.record(Distances).shifts if whose == pair)
    return max(0, start + next(shifts, 0))


def distances_from(state: State, hero: Hero) -> list[tuple[Hero, int]]:
    """The heroes that he has a distance to, with that distance."""
    measured = ((other, distance(state, hero, other)) for other in state.all(Hero))
    return [(other, apart) for other, apart in measured if apart is not None]


def friends_beside(state: State, hero: Hero) -> list[Hero]:
    """E8.3: the friends at distance 0, whom he can cover or unstake."""
    company = heroes_with(state, state.get(Host, hero.host))
    return [friend for friend in company if distance(state, hero, friend) == 0]


@frozen
class DistanceSet(Event):
    rule = "E8.2"
    hero: PieceId
    other: PieceId
    distance: int

    def apply(self, state: State) -> Iterator[Part]:
        start = _starting_distance(state, state.get(Hero, self.hero), state.get(Hero, self.other))
        if start is not None:
            a, b = sorted((self.hero, self.other))
            rest = (entry for entry in state.record(Distances).shifts if entry[:2] != (a, b))
            yield Distances(tuple(sorted((*rest, (a, b, self.distance - start)))))


@frozen
class DistancesForgotten(Event):
    """E8.1: heroes who have parted start afresh when they meet again."""

    quiet = True

    def apply(self, state: State) -> Iterator[Part]:
        shifts = state.record(Distances).shifts
        kept = tuple(
            (a, b, shift)
            for a, b, shift in shifts
            if _starting_distance(state, state.get(Hero, a), state.get(Hero, b)) is not None
        )
        if kept != shifts:
            yield Distances(kept)


@per_state
def hexes_from(state: State, origin: PieceId) -> dict[Hex, int]:
    """E8.2: how far a hero of this host has to go, by passable hexes free of enemies."""
    host = state.get(Host, origin)
    friends, enemies = (
        frozenset([each.hex for each in state.all(Host, side)])
        for side in (host.side, host.side.enemy)
    )
    return _hexes_from(state.scenario, state.board, host.hex, friends, enemies)


@lru_cache(maxsize=32)
def _hexes_from(
    scenario: Scenario, board: Board, start: Hex, friends: frozenset[Hex], enemies: frozenset[Hex]
) -> dict[Hex, int]:
    """The search goes no further than it must to find every friend."""
    is_open, joined = open_ground(scenario, board), passes(scenario, board)

    def passable(at: Hex) -> bool:
        return at not in enemies and is_open(at)

    furthest = max(map(start.distance, friends), default=0)
    near = spread([start], passable, min(furthest, _FURTHEST_RIDE), joined)
    return near if friends <= near.keys() else spread([start], passable, _FURTHEST_RIDE, joined)


def pace(state: State, hero: Hero) -> int:
    rules = tables(state).hero
    return rules.hexes_per_move_mounted if hero.mounted else rules.hexes_per_move


@frozen
class MadeWay(Event):
    rule = "E8.2"
    hero: PieceId
    host: PieceId
    covered: int
    hexes: int

    def apply(self, state: State) -> Iterator[Part]:
        hero = state.get(Hero, self.hero)
        yield replace(hero, deeds=replace(hero.deeds, heading=self.host, covered=self.covered))


@frozen
class Joined(Event):
    rule = "E8.2"
    mark = Mark.MOVE
    hero: PieceId
    host: PieceId

    def apply(self, state: State) -> Iterator[Part]:
        hero = state.get(Hero, self.hero)
        deeds = replace(hero.deeds, left=hero.been_with, heading=None, covered=0)
        yield replace(hero, host=self.host, pose=Pose(state.pieces[self.host].hex), deeds=deeds)


def stride(state: State, hero: Hero, goal: PieceId, away: bool) -> Iterator[Event]:
    """E8.2: what one successful Move does, toward a hero or a friendly host."""
    other = state.pieces[goal]
    if isinstance(other, Hero):
        if (apart := distance(state, hero, other)) is not None:
            yield DistanceSet(hero.id, goal, apart + 1 if away else max(0, apart - 1))
        return
    covered = pace(state, hero) + (hero.deeds.covered if hero.deeds.heading == goal else 0)
    hexes = hexes_from(state, hero.host)[other.hex]
    if covered < hexes:
        yield MadeWay(hero.id, goal, covered, hexes)
    else:
        yield Joined(hero.id, goal)
        yield DistancesForgotten()
