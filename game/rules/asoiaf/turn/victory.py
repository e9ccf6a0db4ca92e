"""A13. Losses, objectives, score and the end of the battle."""

from collections.abc import Iterable
from functools import partial

from game.board import Hex
from game.engine.battle import Battle
from game.engine.events import BattleEnded, Event
from game.engine.frozen import frozen
from game.engine.ids import Side
from game.engine.parts import Part
from game.engine.state import State
from game.engine.text import Text
from game.rules.asoiaf.model.pieces import Character, Unit, unit_at
from game.rules.asoiaf.model.records import Holdings, army
from game.rules.asoiaf.model.terms import Fate, Role
from game.rules.asoiaf.movement.hiding import reveal
from game.rules.asoiaf.setup.placements import Objective, UnitPlacement
from game.rules.asoiaf.tables import tables


@frozen
class ObjectiveTaken(Event):
    rule = "A13.2"
    side: Side
    at: Hex
    name: str

    def apply(self, state: State) -> Iterable[Part]:
        yield state.record(Holdings).owned(self.at, self.side)


def starting_units(state: State, side: Side) -> int:
    return sum(placed.side is side for placed in state.scenario.placed(UnitPlacement))


def losses(state: State, side: Side) -> list[Unit]:
    """A13.1."""
    raised = (u for u in state.pieces.values() if isinstance(u, Unit) and u.raised_by is side)
    return [unit for unit in raised if not unit.fighting or unit.side is not side]


def breaking_point(state: State, side: Side) -> int:
    return starting_units(state, side) // 2 + 1


def points_for(state: State, objective: Objective) -> int:
    return tables(state).score.default_objective if objective.value is None else objective.value


def score(state: State, side: Side) -> int:
    """A13.2."""
    points, holdings = tables(state).score, state.record(Holdings)
    units = sum(
        points.retreated_unit if unit.fate is Fate.RETREATED else points.unit
        for unit in losses(state, side.enemy)
    )
    fallen = sum(
        points.commander if who.role is Role.COMMANDER else points.other_character
        for who in state.pieces.values()
        if isinstance(who, Character) and who.side is not side
        if who.fate in (Fate.KILLED, Fate.CAPTURED)
    )
    held = (each for each in state.scenario.placed(Objective) if holdings.owner(each.hex) is side)
    return (
        units + fallen + army(state, side).payments + sum(points_for(state, each) for each in held)
    )


def hold_ground(battle: Battle) -> None:
    """An objective goes to the steady unit in it, unless that would betray a hidden one."""
    for objective in battle.state.scenario.placed(Objective):
        unit = unit_at(battle.state, objective.hex)
        if unit is None or objective.prize or unit.hidden or not unit.steady:
            continue
        if battle.state.record(Holdings).owner(objective.hex) is not unit.side:
            battle.emit(ObjectiveTaken(unit.side, objective.hex, objective.name))


def judge(battle: Battle) -> None:
    state = battle.state
    beaten = [side for side in Side if len(losses(state, side)) >= breaking_point(state, side)]
    if len(beaten) == 1:
        (loser,) = beaten
        lost, of = len(losses(state, loser)), starting_units(state, loser)
        reason = Text("asoiaf-won-by-breaking", side=loser, lost=lost, of=of)
        battle.emit(BattleEnded(loser.enemy, reason), "A13.1")
    elif beaten or state.turn >= state.scenario.options.turn_limit:
        _declare_holders(battle)
        state = battle.state
        points = partial(score, state)
        low, high = sorted(map(points, Side))
        reason = Text("asoiaf-won-on-score", both=bool(beaten), high=high, low=low)
        battle.emit(BattleEnded(Side.with_more(points), reason), "A13.2")


def _declare_holders(battle: Battle) -> None:
    """When the score is counted, a unit that hides on an objective stands up to claim it."""
    for objective in battle.state.scenario.placed(Objective):
        if (unit := unit_at(battle.state, objective.hex)) is not None:
            reveal(battle, unit.id, "A13.2")
    hold_ground(battle)
