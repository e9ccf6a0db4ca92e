"""What a program answers to the plot's questions, and where the plot wants each army."""

from collections.abc import Iterator
from statistics import fmean
from typing import Any, NamedTuple

from game.board import Hex
from game.common import forces
from game.common.objectives import Objective
from game.common.plot.chronicle import Chronicle, fired_in
from game.common.plot.deployment import Arrange, Shift, shifted
from game.common.plot.exits import Leave, bound_for, left_by
from game.common.plot.placements import covered
from game.common.plot.script import script_of
from game.common.plot.triggers import Call, counts_toward
from game.engine.decisions import Decision
from game.engine.ids import PieceId, Side
from game.engine.parts import Piece
from game.engine.state import State, per_state

# What a hex nearer to its aim is worth to each unit, beside the ground that it stands on.
_NEARNESS = 0.15
_STRAY = 3
_WORTH_MOVING = 0.5
# An army with no other aim draws up opposite the enemy, about this far off.
_BATTLE_DISTANCE = 8


class Goal(NamedTuple):
    """A place that `side` gains by reaching, and so one that its enemy should bar."""

    side: Side
    hexes: tuple[Hex, ...]
    # The pieces on the map that can gain it.
    runners: tuple[PieceId, ...]
    # The share of the way to victory that each of them gains; 1 wins outright.
    worth: float
    # How many more must get there.
    wanted: int

    @property
    def is_decisive(self) -> bool:
        """Whether those who can still gain it would win by it."""
        return self.worth * min(self.wanted, len(self.runners)) > 0.99


@per_state
def goals(view: State) -> list[Goal]:
    """The exits, and the areas whose events win or wound, that still matter."""
    script, found = script_of(view.scenario), []
    for exit in script.exits:
        runners = tuple(piece.id for piece in bound_for(view, exit))
        wanted = len(runners) if exit.needed is None else exit.needed - left_by(view, exit)
        worth = max(0 if exit.needed is None else 1 / max(1, wanted), (exit.penalty or 0) / 100)
        found.append(Goal(exit.side, covered(exit), runners, worth, wanted))
    fired = dict(view.record(Chronicle).fired)
    for each in script.triggers.all:
        side = each.entered_by
        if side is None or each.id in fired or fired_in(view, each.unless) is not None:
            continue
        wounds = (each.penalty or 0) / 100 if each.side is side.enemy else 0
        able = (p.id for p in view.all(Piece, side) if counts_toward(view, p, each.only))
        found.append(Goal(side, covered(each), tuple(able), 1 if each.wins is side else wounds, 1))
    return [goal for goal in found if goal.worth and goal.runners]


def wards(view: State, side: Side) -> list[PieceId]:
    """The pieces of a side whose loss an event punishes."""
    script = script_of(view.scenario)
    grave = (
        trigger
        for trigger in script.triggers.all
        if trigger.wins is side.enemy or (trigger.penalty and trigger.side is side)
    )
    named = (piece for trigger in grave for piece in script.pieces[trigger.lost])
    return [piece.id for piece in named if piece.side is side and piece.id in view.pieces]


def plain_answer(decision: Decision[Any]) -> object | None:
    """The author's layout, and yes to every call and exit. None if it is a rule set's question."""
    if isinstance(decision, Arrange):
        return Shift()
    return "yes" if isinstance(decision, Call | Leave) else None


def is_needed_here(view: State, decision: Leave) -> bool:
    """An exit that cannot win the battle may have half an army, and no more."""
    exit = decision.exit
    if exit.only or any(goal.is_decisive and goal.hexes == covered(exit) for goal in goals(view)):
        return False
    units = sum(not piece.is_person for piece in forces.enlisted(view, exit.side))
    return 2 * (left_by(view, exit) + 1) > units


def best_shift(decision: Arrange) -> Shift:
    """The whole army to its best ground, then each line, then each unit that stands badly.

    Every move raises one score, so a side that is asked again and again comes to an end.
    """
    view = decision.view
    units = [view.pieces[key] for key in decision.actors() if not view.pieces[key].is_person]
    if not units:
        return Shift()
    army = tuple(decision.actors())
    steps = [_moves(decision, army, units[0], None)]
    lines = dict.fromkeys(decision.line_of(unit) for unit in units)
    likes = view.scenario.rules.marshal.likes
    for line in lines:
        members = [view.pieces[key] for key in line]
        if any(likes(view, unit, unit.hex) < 0 for unit in members):
            steps.append(_moves(decision, line, members[0], _STRAY))
    for moves in steps:
        gains = ((_gain(view, shift), index, shift) for index, shift in enumerate(moves))
        for gain, _, shift in sorted(gains, key=lambda found: (-found[0], found[1])):
            if gain < _WORTH_MOVING:
                break
            if decision.objection(shift) is None:
                return shift
    return Shift()


def _moves(
    decision: Arrange, group: tuple[PieceId, ...], head: Piece, reach: int | None
) -> Iterator[Shift]:
    members = [decision.view.pieces[key].hex for key in group]
    for at in decision.zone if reach is None else head.hex.within(reach):
        step = at.minus(head.hex)
        if all(member.plus(step) in decision.zone for member in members):
            yield Shift(group, head.id, head.pose.at(at))


def _gain(view: State, shift: Shift) -> float:
    moved = (piece for piece in shifted(view, shift) if not piece.is_person)
    return sum(_merit(view, p.id, p.hex) - _merit(view, p.id, view.pieces[p.id].hex) for p in moved)


@per_state
def _merit(view: State, key: PieceId, at: Hex) -> float:
    piece = view.pieces[key]
    ground = view.scenario.rules.marshal.likes(view, piece, at) if at in view.board else 0
    aim, distance = _aim(view, piece.side)
    return ground - (0 if aim is None else _NEARNESS * max(distance, at.distance(aim)))


@per_state
def _aim(view: State, side: Side) -> tuple[Hex | None, int]:
    """Where an army wants to be near, and how near is near enough."""
    places = [at for goal in goals(view) for at in goal.hexes]
    places = places or [each.hex for each in view.scenario.placed(Objective)]
    foes = [piece.hex for piece in view.all(Piece, side.enemy)]
    if not (hexes := places or foes):
        return None, 0
    centre = Hex(round(fmean(at.q for at in hexes)), round(fmean(at.r for at in hexes)))
    return centre, 0 if places else _BATTLE_DISTANCE
