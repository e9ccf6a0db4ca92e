"""How the battle stands for one side: whether it must attack, and what each unit is for."""

from collections.abc import Mapping
from functools import cached_property, lru_cache

from game.board import Hex
from game.common.victory import turns_left
from game.engine.ids import PieceId, Side
from game.engine.state import State
from game.rules.asoiaf.model.pieces import Unit, enemies_of
from game.rules.asoiaf.model.ratings import move_m, shot_range
from game.rules.asoiaf.model.records import Holdings
from game.rules.asoiaf.movement.terrain import (
    costs,
    on_wall,
    sees,
    terrain_of,
    within_walls,
    zones,
)
from game.rules.asoiaf.setup.placements import House, ObjectivePlacement
from game.rules.asoiaf.tables import tables
from game.rules.asoiaf.turn.objectives import points_for
from game.rules.asoiaf.turn.victory import score

# Enemies this many hexes off are a unit's present concern. It is also the reach of a foot charge.
NEAR = 5
# An attacker forms its line this far from the enemy.
LINE = NEAR + 1
# No way is traced further than this.
FAR = 45
# A way round friends that is this much longer is not worth taking: better to wait behind them.
DETOUR = 4
# With this few rounds left, the walls must be stormed whatever is still in the field.
LAST_CHANCE = 7
# A battle's attacker does not rest on a lead that the loss of two units would undo.
SLIM_LEAD = 4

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


class Overview:
    def __init__(self, view: State, side: Side) -> None:
        self.view, self.side = view, side
        self.units = [unit for unit in view.all(Unit, side) if not unit.routed]
        self.enemies = [unit for unit in view.all(Unit, side.enemy) if not unit.routed]
        self.melee = [unit for unit in self.units if not are_archers(view, unit)]
        self.rounds_left = turns_left(view)
        everyone = (*self.units, *self.enemies)
        self.engaged = {u.id for u in everyone if u.hex in zones(view, u.side.enemy)}
        self._rings: dict[int, list[Hex]] = {}
        self._walled = any(within_walls(view, unit.hex) for unit in view.all(Unit))
        self.bowmen = [e for e in self.enemies if are_archers(view, e) and e.id not in self.engaged]

    @cached_property
    def pressing(self) -> bool:
        """Whether it must attack: it is not ahead, or it would be shot to pieces by waiting."""
        view, side = self.view, self.side
        attacker = view.scenario.side_as(House, side).attacker and self.rounds_left > 1
        if score(view, side) - score(view, side.enemy) <= SLIM_LEAD * attacker:
            return True
        exposed = [enemy for enemy in self.bowmen if not within_walls(view, enemy.hex)]
        outshot = len(exposed) > len(self.units) - len(self.melee) and self.rounds_left > 1
        return outshot and len(self.units) >= len(self.enemies)

    def reachable_enemies(self, unit: Unit) -> list[Unit]:
        """The unrouted enemies that it could walk to, nearest first."""
        foes = [enemy for enemy in enemies_of(self.view, unit) if not enemy.routed]
        if not self._walled:
            return foes
        return [foe for foe in foes if not walled_off(self.view, unit.hex, foe.hex)]

    def shooting_at(self, at: Hex) -> list[Unit]:
        near = (e for e in self.bowmen if e.hex.distance(at) <= shot_range(self.view, e))
        return [enemy for enemy in near if sees(self.view, enemy.hex, at)]

    def in_contact(self, enemy: Unit) -> int:
        return sum(unit.hex.distance(enemy.hex) == 1 for unit in self.units)

    def is_free(self, at: Hex, unit: Unit) -> bool:
        """Whether no other unit stands in a hex, and no friend is on its way there."""
        return self._claims.get(at, unit.id) == unit.id

    @cached_property
    def _claims(self) -> dict[Hex, PieceId]:
        goals = {u.order.hex: u.id for u in self.units if u.order and u.order.hex is not None}
        return goals | {unit.hex: unit.id for unit in self.view.all(Unit)}

    @cached_property
    def gaps(self) -> Steps:
        """The steps to the nearest enemy."""
        return steps_from(self.view, *(enemy.hex for enemy in self.enemies))

    def ring(self, gap: int) -> list[Hex]:
        """The hexes that are so many steps from the nearest enemy."""
        if gap not in self._rings:
            self._rings[gap] = [at for at, steps in self.gaps.items() if steps == gap]
        return self._rings[gap]

    def is_blocked(self, unit: Unit, foe: Unit) -> bool:
        """Whether other units so block its way to an enemy that it would wander far round."""
        direct = steps_from(self.view, foe.hex, limit=NEAR + DETOUR).get(unit.hex, FAR)
        if direct > NEAR:
            return False
        round_about = steps_from(self.view, foe.hex, limit=NEAR + DETOUR, barred=self._crowd(foe))
        return round_about.get(unit.hex, FAR) > direct + DETOUR

    def _crowd(self, foe: Unit) -> frozenset[Hex]:
        held = zones(self.view, foe.side).difference(foe.hex.neighbours)
        return held.union(unit.hex for unit in self.view.all(Unit))

    @cached_property
    def opening(self) -> bool:
        """Whether it is early yet, and its foot have still to meet the enemy."""
        early = self.view.turn <= self.view.scenario.options.turn_limit // 4
        return early and bool(self._foot) and not any(u.id in self.engaged for u in self._foot)

    @cached_property
    def forming(self) -> bool:
        """Whether over a third of its foot have still to reach the line."""
        behind = sum(self.gaps[unit.hex] > LINE + 1 for unit in self._foot)
        return self.opening and 3 * behind > len(self._foot)

    @cached_property
    def _foot(self) -> list[Unit]:
        return [u for u in self.melee if u.hex in self.gaps and not (u.hidden or u.mounted)]

    @cached_property
    def stormers(self) -> set[PieceId]:
        """Who goes for the walls: once the field is nearly won, all but two for each enemy left."""
        view = self.view
        outside = [enemy for enemy in self.enemies if not within_walls(view, enemy.hex)]
        if not self.pressing or len(outside) == len(self.enemies):
            return set()
        if len(outside) > 2 and self.rounds_left > LAST_CHANCE:
            return set()
        spare = [unit for unit in self.melee if not within_walls(view, unit.hex)]
        for enemy in outside:
            spare.sort(key=lambda unit: unit.hex.distance(enemy.hex) + 2 * bool(unit.kit))
            del spare[:2]
        return {unit.id for unit in spare}

    @cached_property
    def assignments(self) -> dict[PieceId, ObjectivePlacement]:
        """Each objective that is there for the taking, or in danger, goes to the handiest unit."""
        view, assignments = self.view, dict[PieceId, ObjectivePlacement]()
        for goal in sorted(
            view.scenario.placed(ObjectivePlacement), key=lambda o: -points_for(view, o)
        ):
            owner, steps = view.record(Holdings).owner(goal.hex), steps_from(view, goal.hex)
            if goal.prize and owner is not None:
                continue
            rivals = (steps.get(e.hex, FAR) + NEAR * (e.id in self.engaged) for e in self.enemies)
            rival = min(rivals, default=FAR)
            delays = {
                unit.id: self._delay(unit, goal, steps[unit.hex])
                for unit in self.units
                if unit.steady and unit.id not in assignments and unit.hex in steps
                if self._may_go(unit, goal, steps[unit.hex], rival)
            }
            if delays:
                assignments[min(delays, key=delays.__getitem__)] = goal
        return assignments

    def _may_go(self, unit: Unit, goal: ObjectivePlacement, steps: int, rival: int) -> bool:
        """`rival` is the nearest enemy's distance. Nobody is sent alone through his lines."""
        view = self.view
        if unit.id in self.engaged or (unit.hidden and not self.pressing):
            return False
        posted = on_wall(view, unit.hex) or are_archers(view, unit)
        if view.record(Holdings).owner(goal.hex) is self.side:
            guards = steps == 0 or (steps < NEAR and rival <= LINE + 1)
            return guards and not (self.pressing or posted)
        if steps > 4 * stride(view, unit) * (self.rounds_left + 1):
            return False
        if self.pressing and self.rounds_left <= 1 and rival > 0:
            return True
        reach = FAR if are_archers(view, unit) else 2 * (steps > 3)
        busy = any(enemy.hex.distance(unit.hex) <= reach for enemy in self.enemies)
        return steps <= rival + 3 and not (busy or (posted and not self.pressing))

    def _delay(self, unit: Unit, goal: ObjectivePlacement, steps: int) -> float:
        sent = unit.order is not None and unit.order.hex == goal.hex
        return steps / stride(self.view, unit) + 3 * are_archers(self.view, unit) - 1.5 * sent
