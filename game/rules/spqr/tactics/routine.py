"""What the Quick pace settles: reactions, and the small choices of a clash or a rout."""

from __future__ import annotations

from typing import Any

from game.board import Hex, Pose
from game.engine.decisions import Choice, Decision
from game.engine.ids import PieceId, Side
from game.engine.pace import Routine
from game.engine.state import State
from game.engine.text import Text
from game.rules.spqr.characters.leaders import Evade, GoAlong
from game.rules.spqr.combat.rout import ChooseFlight
from game.rules.spqr.combat.shock.advance import AdvanceOrHold
from game.rules.spqr.combat.shock.break_off import BreakOff
from game.rules.spqr.combat.shock.clash import ChooseApproach
from game.rules.spqr.combat.shock.declare import Pairings, would_be_attackers
from game.rules.spqr.combat.shock.modifiers import Clash
from game.rules.spqr.model.pieces import Leader
from game.rules.spqr.movement.halting import HaltOrGoOn
from game.rules.spqr.movement.zones import units_in, units_within
from game.rules.spqr.tactics.reactions import react
from game.rules.spqr.turn.activation import AskCounterTrump, AskTrump, ChooseDue
from game.rules.spqr.turn.orders_phase import is_pinned
from game.rules.spqr.turn.planning import PlanWithdrawal

# Enemies as near as this to a refuge may soon be upon it.
_NEAR = 3


class SpqrRoutine(Routine):
    def is_moot(self, view: State, decision: Decision[Any]) -> bool:
        if isinstance(decision, Pairings):
            faced = decision.faced.items()
            return all(unit in decision.obliged and len(foes) == 1 for unit, foes in faced)
        if not isinstance(decision, Choice):
            return False
        values = [option.value for _, option in decision.options()]
        match decision.prompt:
            case ChooseApproach():
                return len(set(map(_outcomes, values))) == 1
            case ChooseFlight():
                # Lost whichever way it runs, with no friend to run through.
                ends = {flight.end for flight in values}
                harmless = not any(flight.friends_met for flight in values)
                return harmless and len(ends) == 1 and None not in ends
        return False

    def answer(self, view: State, decision: Decision[Any]) -> str | None:
        if not isinstance(decision, Choice):
            return None
        match decision.prompt:
            case ChooseDue():
                return decision.default
            case AskTrump(due=leaders) if _fights_at_once(view, leaders[0]):
                return None
            case AskCounterTrump(leader=leader) if _fights_at_once(view, leader):
                return None
            case PlanWithdrawal():
                return None
            case GoAlong(safe=True):
                # The computer moves its leaders last. A person expects his to keep up.
                return "yes"
            case Evade(leader=leader):
                return _safest_refuge(view, decision, view.pieces[leader].side)
            case BreakOff() | AdvanceOrHold():
                return decision.default
            case HaltOrGoOn():
                # The computer would weigh the move afresh, and might overrule the player's plan.
                return decision.default
        return None if decision.habit is None else react(view, decision)

    def second_thought(self, view: State, decision: Decision[Any]) -> Text | None:
        match decision.prompt:
            case AskTrump():
                return Text("spqr-trump-own")
            case AskCounterTrump(leader=leader):
                return Text("spqr-trump-enemy", leader=leader)
            case ChooseDue():
                return Text("spqr-another-leader")
        return None


def _fights_at_once(view: State, key: PieceId) -> bool:
    """A pinned leader gives no orders, so there is no moment at which to offer a trump's button."""
    leader = view.get(Leader, key)
    return is_pinned(view, leader) and bool(would_be_attackers(view, leader))


def _safest_refuge(view: State, decision: Choice[Any], side: Side) -> str:
    ways = {key: option.value for key, option in decision.options() if not option.passes}
    return min(ways, key=lambda key: _peril(view, ways[key], side), default=decision.default)


def _peril(view: State, at: Hex, side: Side) -> tuple[int, ...]:
    """Least with a unit that has over half its cohesion, and then with the fewest enemies near."""
    hosts = [unit for unit in units_in(view, (at,), side) if unit.standing]
    sound = any(2 * unit.hits < unit.tq for unit in hosts)
    beside, near = (
        sum(enemy.standing for enemy in units_within(view, Pose(at), distance, side.enemy))
        for distance in (1, _NEAR)
    )
    return not sound, beside, near, -max((unit.tq - unit.hits for unit in hosts), default=0)


def _outcomes(clash: Clash) -> object:
    """The chances of the hits, and who is first to take an odd one."""
    superior = None if clash.superior is None else clash.superior.id
    return clash.lead.id, superior, frozenset(clash.roll.map(clash.hits).odds().items())
