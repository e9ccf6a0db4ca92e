"""How the computer measures the field: in steps and in rounds."""

from collections.abc import Mapping
from functools import lru_cache

from game.board import Hex
from game.engine.state import State
from game.rules.asoiaf.model.pieces import Unit
from game.rules.asoiaf.model.ratings import move_m, shot_range
from game.rules.asoiaf.movement.terrain import costs, terrain_of, within_walls
from game.rules.asoiaf.tables import tables

# Enemies this many hexes off are a unit's present concern. It is also the reach of a foot charge.
NEAR = 5
# An attacker forms its line this far from the enemy.
LINE = NEAR + 1
# No way is traced further than this.
FAR = 45

Steps = Mapping[Hex, int]


def steps_from(
    view: State, *sources: Hex, limit: int = FAR, barred: frozenset[Hex] = frozenset()
) -> Steps:
    """How many steps on foot each hex is from the nearest source, round rivers and walls."""
    return _steps(terrain_of(view), sources, limit, barred)


@lru_cache(maxsize=48)
def _steps(
    terrain: State,
    sources: tuple[Hex, ...],
    limit: int,
    barred: frozenset[Hex],
) -> Steps:
    out = costs(terrain, mounted=False)
    steps, queue = dict.fromkeys(sources, 0), list(sources)
    for at in queue:
        if (further := steps[at] + 1) <= limit:
            for to in out[at]:
                if to not in steps:
                    steps[to] = further
                    if to not in barred:
                        queue.append(to)
    return steps


def walled_off(view: State, one: Hex, other: Hex) -> bool:
    if within_walls(view, one) == within_walls(view, other):
        return False
    inner, outer = (one, other) if within_walls(view, one) else (other, one)
    return outer not in steps_from(view, inner)


def are_archers(view: State, unit: Unit) -> bool:
    return shot_range(view, unit) > 1


def stride(view: State, unit: Unit) -> int:
    """The hexes that it walks in a round."""
    return max(1, move_m(view, unit) // tables(view).scale.hex_m)
