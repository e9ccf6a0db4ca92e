"""How the battle stands for one side: whether it must attack, and what each unit is for."""

from functools import cached_property

from game.board import Hex
from game.common.victory import turns_left
from game.engine.ids import PieceId, Side
from game.engine.state import State
from game.rules.asoiaf.model.pieces import Unit, enemies_of
from game.rules.asoiaf.model.ratings import shot_range
from game.rules.asoiaf.model.records import Holdings
from game.rules.asoiaf.movement.terrain import (
    on_wall,
    sees,
    within_walls,
    zones,
)
from game.rules.asoiaf.setup.placements import House, ObjectivePlacement
from game.rules.asoiaf.tactics.distances import (
    FAR,
    LINE,
    NEAR,
    Steps,
    are_archers,
    steps_from,
    stride,
    walled_off,
)
from game.rules.asoiaf.tactics.errands import Convoy
from game.rules.asoiaf.turn.objectives import points_for
from game.rules.asoiaf.turn.victory import score

# A way round friends that is this much longer is not worth taking: better to wait behind them.
DETOUR = 4
# With this few rounds left, the walls must be stormed whatever is still in the field.
LAST_CHANCE = 7
# A battle's attacker does not rest on a lead that the loss of two units would undo.
SLIM_LEAD = 4


class Overview:
    def __init__(self, view: State, side: Side, pressing: bool | None = None) -> None:
        """A script may say whether the army is to attack."""
        self.view, self.side, self._told = view, side, pressing
        self.units = [unit for unit in view.all(Unit, side) if not unit.routed]
        self.enemies = [unit for unit in view.all(Unit, side.enemy) if not unit.routed]
        # Its own runners, and the enemy's.
        self.convoy, self.quarry = Convoy(view, side), Convoy(view, side.enemy)
        troops = [u for u in self.units if not (u.engine or u.id in self.convoy.goals)]
        self.melee = [unit for unit in troops if not are_archers(view, unit)]
        self._archers = len(troops) - len(self.melee)
        self.rounds_left = turns_left(view)
        everyone = (*self.units, *self.enemies)
        self.engaged = {u.id for u in everyone if u.hex in zones(view, u.side.enemy)}
        self._rings: dict[int, list[Hex]] = {}
        self._walled = any(within_walls(view, unit.hex) for unit in view.all(Unit))
        self.bowmen = [e for e in self.enemies if are_archers(view, e) and e.id not in self.engaged]

    @cached_property
    def pressing(self) -> bool:
        """Whether it must attack: it is not ahead, or it would be shot to pieces by waiting."""
        if self._told is not None:
            return self._told
        view = self.view
        if self.convoy or (self._is_sprung() if self.quarry else self._is_behind()):
            return True
        exposed = [enemy for enemy in self.bowmen if not within_walls(view, enemy.hex)]
        outshot = len(exposed) > self._archers and self.rounds_left > 1
        return outshot and len(self.units) >= len(self.enemies)

    def _is_behind(self) -> bool:
        view, side = self.view, self.side
        own, theirs = (view.scenario.side_as(House, each) for each in (side, side.enemy))
        if own.holds_out or theirs.holds_out:
            return theirs.holds_out
        attacker = own.attacker and self.rounds_left > 1
        return score(view, side) - score(view, side.enemy) <= SLIM_LEAD * attacker

    def _is_sprung(self) -> bool:
        """Whether the enemy's runners have come level with those who lie in wait for them."""
        steps = self.quarry.to_goal
        lines = sorted(steps.get(unit.hex, FAR) for unit in self.units) or [0]
        level = steps[self.quarry.road[0]] <= lines[len(lines) // 2] + NEAR
        return level or any(unit.id in self.engaged for unit in self.units)

    def reachable_enemies(self, unit: Unit) -> list[Unit]:
        """The unrouted enemies that it could walk to, nearest first. An escort is not lured off."""
        foes = [enemy for enemy in enemies_of(self.view, unit) if not enemy.routed]
        if self.convoy:
            foes = [foe for foe in foes if self.threatens_convoy(foe, unit)]
        if not self._walled:
            return foes
        return [foe for foe in foes if not walled_off(self.view, unit.hex, foe.hex)]

    def threatens_convoy(self, foe: Unit, guard: Unit) -> bool:
        reach = max(LINE + 2, shot_range(self.view, foe))
        return foe.hex.distance(guard.hex) <= 3 or self.convoy.gap_to(foe.hex) <= reach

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
        early = early and not (self.convoy or self.quarry)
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
        if unit.engine or unit.id in self.convoy.goals:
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
