"""What the plot asks of a side: who runs for an exit, who is escorted, and whom to head off."""

from collections.abc import Mapping
from functools import cached_property

from game.board import Hex
from game.common.plot.advice import Goal, goals, wards
from game.common.plot.errands import Errands
from game.engine.ids import PieceId, Side
from game.engine.parts import Piece
from game.engine.state import State, per_state
from game.rules.asoiaf.model.pieces import Character, Unit, host_of
from game.rules.asoiaf.movement.paths import Walker
from game.rules.asoiaf.tactics.distances import FAR, steps_from, stride

# What a unit would be worth, in typical units, if the battle hung on it alone.
DECISIVE = 2.0
# And what one gains by being a piece whose loss an event punishes.
WARD = 0.6


@per_state
def errands(view: State, side: Side) -> Mapping[PieceId, Goal]:
    """The units that make for a goal."""
    own = {goal.hexes: goal for goal in goals(view) if goal.side is side}
    if not own:
        return {}

    def pace(piece: Piece) -> float:
        return stride(view, piece) if isinstance(piece, Unit) else 1

    sent = ((view.pieces[who], each.post) for who, each in Errands(view, side, (), pace).items())
    return {
        unit.id: own[post]
        for unit, post in sent
        if isinstance(unit, Unit) and not unit.routed and unit.hex in steps_from(view, *post)
    }


@per_state
def stakes(view: State) -> Mapping[PieceId, float]:
    """What the plot adds to the worth of each unit that it cares for."""
    added = {who: WARD for side in Side for who in _bearers(view, tuple(wards(view, side)))}
    for side in Side:
        added |= {who: DECISIVE * goal.worth for who, goal in errands(view, side).items()}
    return added


def _bearers(view: State, pieces: tuple[PieceId, ...]) -> list[PieceId]:
    """Those that are units, and the units that the others are with."""
    found = (view.pieces[key] for key in pieces)
    units = (host_of(view, each) if isinstance(each, Character) else each for each in found)
    return [unit.id for unit in units if unit is not None and unit.in_play]


class Convoy:
    """One side's runners, and the road that is still before them."""

    def __init__(self, view: State, side: Side) -> None:
        self.view, self.goals = view, errands(view, side)
        self.runners = sorted((view.get(Unit, who) for who in self.goals), key=self.steps_left)

    def __bool__(self) -> bool:
        """Whether the battle hangs on them."""
        return any(goal.is_decisive for goal in self.goals.values())

    def steps_left(self, runner: Unit) -> int:
        return steps_from(self.view, *self.goals[runner.id].hexes)[runner.hex]

    def gap_to(self, at: Hex) -> int:
        return min(runner.hex.distance(at) for runner in self.runners)

    @cached_property
    def to_goal(self) -> Mapping[Hex, int]:
        """The steps to where the foremost is bound."""
        return steps_from(self.view, *self.goals[self.runners[0].id].hexes)

    @cached_property
    def road(self) -> list[Hex]:
        """The way that the foremost would take over an empty field, from where it stands."""
        runner = self.runners[0]
        goal = min(self.goals[runner.id].hexes, key=runner.hex.distance)
        way = Walker(self.view, runner).toward(goal)
        return [runner.hex, *(at for at in way if at in self.to_goal)]

    @cached_property
    def rounds_to_go(self) -> float:
        """Until enough of them are there, if nothing more delays them."""
        rounds = sorted(self.steps_left(each) / stride(self.view, each) for each in self.runners)
        wanted = self.goals[self.runners[0].id].wanted
        return rounds[wanted - 1] if 0 < wanted <= len(rounds) else FAR
