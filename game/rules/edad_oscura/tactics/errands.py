"""What the plot asks of the computer's hosts and heroes."""

from functools import lru_cache

from game.board import Hex
from game.common.plot.advice import goals, wards
from game.common.plot.errands import Errands
from game.common.plot.script import script_of
from game.common.terrain import points_to
from game.engine.ids import PieceId, Side
from game.engine.parts import Earthworks, Piece
from game.engine.scenario_model import Scenario
from game.engine.state import State, per_state
from game.rules.edad_oscura.model.hosts import fighting
from game.rules.edad_oscura.model.pieces import Hero, Host
from game.rules.edad_oscura.model.terms import Kind
from game.rules.edad_oscura.movement.march import move_points
from game.rules.edad_oscura.movement.terrain import costs

FURTHEST = 120
# Turning and rough ground take the rest of a host's points.
_HEXES_A_POINT = 0.8


@per_state
def errands(view: State, side: Side) -> Errands:
    def pace(piece: Piece) -> float:
        return _HEXES_A_POINT * move_points(view, view.get(Host, piece.id))

    return Errands(view, side, fighting(view, side), pace)


def way_costs(view: State, kind: Kind, hexes: tuple[Hex, ...]) -> dict[Hex, int]:
    return _way_costs(view.scenario, view.record(Earthworks), kind, hexes)


@lru_cache(maxsize=64)
def _way_costs(
    scenario: Scenario, changes: Earthworks, kind: Kind, hexes: tuple[Hex, ...]
) -> dict[Hex, int]:
    ground = State(scenario, scenario.board).with_parts([changes])
    return points_to(costs(ground, kind), hexes, FURTHEST)


@per_state
def indispensable(view: State, side: Side) -> set[PieceId]:
    """The heroes who must live, or must get somewhere, for a side to win."""
    if not script_of(view.scenario).has_plot:
        return set()
    decisive = (goal for goal in goals(view) if goal.side is side and goal.is_decisive)
    needed = (goal for goal in decisive if len(goal.runners) <= goal.wanted)
    keys = (*wards(view, side), *(key for goal in needed for key in goal.runners))
    return {key for key in keys if isinstance(view.pieces[key], Hero)}


def bound_for(view: State, hero: Hero) -> tuple[Hex, ...]:
    """Where a hero wins the battle by arriving. Empty if there is no such place."""
    return next((g.hexes for g in goals(view) if g.is_decisive and hero.id in g.runners), ())


def turns_away(view: State, host: Host, hexes: tuple[Hex, ...]) -> float:
    return way_costs(view, host.kind, hexes).get(host.hex, FURTHEST) / move_points(view, host)
