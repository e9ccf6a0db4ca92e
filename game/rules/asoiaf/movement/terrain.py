"""A3. The ground: what a step costs, zones of control, and sight. A10.1 adds the walls."""

from functools import lru_cache

from game.board import Board, Hex, Pose, Terrain, in_sight, turns_between
from game.common.plot.placements import covered
from game.common.terrain import StepCosts, step_costs
from game.engine.ids import Side
from game.engine.parts import Earthworks, Piece
from game.engine.scenario_model import Scenario
from game.engine.state import State, per_state
from game.rules.asoiaf.model.pieces import Unit, enemies_of, units_beside
from game.rules.asoiaf.model.records import Holdings
from game.rules.asoiaf.movement import hexsides
from game.rules.asoiaf.setup.placements import Inside
from game.rules.asoiaf.tables import Ground, Tables, tables


def ground(state: State, at: Hex) -> Ground:
    return tables(state).terrain[state.board.terrain(at)]


def on_wall(state: State, at: Hex) -> bool:
    return state.board.terrain(at) is Terrain.WALL


def cover(state: State, at: Hex) -> int:
    """A6.3. Less what sappers and stones have taken from a wall (A14.8, A15.3)."""
    lost = state.record(Holdings).crumbled(at) if on_wall(state, at) else 0
    return ground(state, at).cover - lost


def height(state: State, at: Hex) -> int:
    return state.board.elevation(at) + on_wall(state, at)


def within_walls(state: State, at: Hex) -> bool:
    return at in _walled_area(state.scenario, state.board)


def wall_between(state: State, one: Hex, other: Hex) -> bool:
    """A10.1. Whether one of two adjacent hexes is a wall and the other lies outside it."""
    if on_wall(state, one):
        return not within_walls(state, other)
    return on_wall(state, other) and not within_walls(state, one)


def parted(state: State, one: Hex, other: Hex) -> bool:
    """Whether a wall or a river keeps two adjacent hexes from each other's blows."""
    return wall_between(state, one, other) or hexsides.river_between(state, one, other)


def can_stand(state: State, at: Hex, mounted: bool) -> bool:
    return at in state.board and bears(ground(state, at), mounted)


def bears(terrain: Ground, mounted: bool) -> bool:
    return terrain.cost_m > 0 and (terrain.horse or not mounted)


def step_cost(state: State, start: Hex, to: Hex, mounted: bool) -> int | None:
    """A3.2. In metres, or None if the ground forbids the step."""
    if not can_stand(state, to, mounted) or wall_between(state, start, to):
        return None
    if (toll := hexsides.toll(state, state.board.crossing(start, to), mounted)) is None:
        return None
    uphill = height(state, to) > height(state, start)
    return ground(state, to).cost_m + tables(state).scale.uphill_m * uphill + toll


def _run_cost(state: State, start: Hex, to: Hex, mounted: bool) -> int | None:
    is_open = ground(state, to).run and not hexsides.breaks_a_run(state, start, to)
    return step_cost(state, start, to, mounted) if is_open else None


def cheapest_step(state: State) -> int:
    return _cheapest_step(state.scenario)


@lru_cache(maxsize=8)
def _cheapest_step(scenario: Scenario) -> int:
    grounds = scenario.tables_as(Tables).terrain.values()
    return min((each.cost_m for each in grounds if each.cost_m), default=1)


def costs(state: State, mounted: bool) -> StepCosts[int]:
    return step_costs(state, step_cost, mounted)


def run_costs(state: State, mounted: bool) -> StepCosts[int]:
    """A3.3. Only the steps that can be taken at a run."""
    return step_costs(state, _run_cost, mounted)


def terrain_of(state: State) -> State:
    """The ground with no pieces: one object for as long as it lasts, so that it can key a cache."""
    return _terrain_of(state.scenario, state.records.get(Earthworks))


@lru_cache(maxsize=8)
def _terrain_of(scenario: Scenario, changes: Earthworks | None) -> State:
    return State(scenario, scenario.board).with_parts([changes] if changes else [])


@lru_cache(maxsize=16)
def hexes_of(board: Board, terrain: Terrain) -> tuple[Hex, ...]:
    return tuple(at for at, cell in board.cells.items() if cell.terrain is terrain)


def zone_of(state: State, unit: Unit) -> tuple[Hex, ...]:
    """A3.4. A steady unit in plain sight controls its front hexes."""
    if not unit.steady or unit.hidden:
        return ()
    return _open_front(terrain_of(state), unit.pose)


@lru_cache(maxsize=2048)
def _open_front(terrain: State, pose: Pose) -> tuple[Hex, ...]:
    front = (at for at in pose.front if at in terrain.board and not parted(terrain, pose.hex, at))
    return tuple(at for at in front if not hexsides.is_below(terrain, pose.hex, at))


@per_state
def zones(state: State, side: Side) -> frozenset[Hex]:
    return frozenset(at for unit in state.all(Unit, side) for at in zone_of(state, unit))


def engaging(state: State, unit: Unit) -> list[Unit]:
    beside = units_beside(state, unit.hex, unit.side.enemy)
    return [enemy for enemy in beside if unit.hex in zone_of(state, enemy)]


def engaged(state: State, unit: Unit) -> bool:
    return bool(engaging(state, unit))


def sees(state: State, one: Hex, other: Hex) -> bool:
    """A3.5. A wall sees and is seen over everything, and other ground blocks up to its height."""
    return _sees(terrain_of(state), one, other)


@lru_cache(maxsize=4096)
def _sees(state: State, one: Hex, other: Hex) -> bool:
    if on_wall(state, one) or on_wall(state, other):
        return True
    eye = max(height(state, one), height(state, other))

    def blocks(at: Hex) -> bool:
        return at in state.board and ground(state, at).blocks_sight and height(state, at) >= eye

    return in_sight(one, other, blocks) and not hexsides.is_screened(state, one, other)


def facings_from(first: int) -> list[int]:
    return [(first + turn) % 6 for turn in range(6)]


@lru_cache(maxsize=4096)
def turned_to(pose: Pose, target: Hex) -> Pose:
    """The least turn that brings a hex to the front."""
    if pose.hex.distance(target) != 1:
        return pose if target == pose.hex else Pose(pose.hex, pose.hex.facing_to(target))
    facings = (Pose(pose.hex, facing) for facing in range(6))
    return min(
        (turned for turned in facings if target in turned.front),
        key=lambda turned: abs(turns_between(pose.facing, turned.facing)),
    )


def after_free_turn(state: State, unit: Unit, target: Hex) -> Pose:
    """A3.4. Its pose after the free turn toward a hex, which an engaged unit does not get."""
    return unit.pose if engaged(state, unit) else turned_to(unit.pose, target)


def facing_the_enemy(state: State, piece: Piece) -> int:
    """A3.3. The default facing."""
    enemies = enemies_of(state, piece)
    return turned_to(piece.pose, enemies[0].hex).facing if enemies else piece.pose.facing


@lru_cache(maxsize=8)
def _walled_area(scenario: Scenario, board: Board) -> frozenset[Hex]:
    """A breach still counts, so that the walls beside it can be reached and fought from it."""
    inside = (at for area in scenario.placed(Inside) for at in covered(area))
    walls = (at for each in (scenario.board, board) for at in hexes_of(each, Terrain.WALL))
    return frozenset((*inside, *walls))
