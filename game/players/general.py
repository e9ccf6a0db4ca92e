"""The strongest level: it rehearses a few plans before it follows one."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from game.engine.decisions import Decision
from game.engine.match import Match
from game.engine.ruleset import RuleSet
from game.engine.state import State
from game.engine.strategy import USUAL, Script
from game.engine.table_dice import Throw
from game.players.search import Search
from game.players.tactics import mood
from game.saves.parcels import Parcel

if TYPE_CHECKING:
    from game.players.workers import Pulse


def scripts_for(state: State, decision: Decision[Any] | None) -> Sequence[Script]:
    """The captain's play and its rivals; none if there is nothing to plan at this decision."""
    if decision is None or decision.side is None or isinstance(decision, Throw):
        return ()
    rivals = state.scenario.rules.strategy.scripts(state.view(decision.side), decision)
    return (USUAL, *rivals) if rivals else ()


def best_script(
    match: Match, scripts: Sequence[Script], seed: int | str, pulse: Pulse = lambda _: False
) -> int:
    """Its dice and its guesses follow from `seed` and from what the side to act can see."""
    assert match.pending is not None and match.pending.side is not None
    side = match.pending.side
    dice = mood(match.state.view(side), f"general {seed}").getrandbits(32)
    effort = match.scenario.rules.strategy.effort
    search = Search(partial(match.rehearsal, side, dice), side, scripts, effort)
    for _ in search.run():
        if pulse(search.progress):
            break
    return search.best


def best_script_in(parcel: Parcel, seed: int | str, pulse: Pulse) -> int:
    """The same for a fork that has been sent to another process."""
    match = Match(parcel.opened(), 0)
    return best_script(match, scripts_for(match.state, match.pending), seed, pulse)


class General:
    """A tactic that follows a script. Let it `look_ahead` before each question."""

    def __init__(self, rules: RuleSet, seed: int | str) -> None:
        self._captain, self.seed = rules.tactics["computer"], seed
        self.script = USUAL
        self._planned_for: Decision[Any] | None = None
        self._occasion: Hashable = None

    def look_ahead(self, match: Match) -> None:
        self.plan(match.state, match.pending, partial(best_script, match, seed=self.seed))

    def plan(
        self, state: State, decision: Decision[Any] | None, pick: Callable[[Sequence[Script]], int]
    ) -> None:
        """Take the script that `pick` finds best, unless the last one still holds."""
        if decision is None or decision.side is None:
            return
        occasion = state.scenario.rules.strategy.occasion(state.view(decision.side), decision.side)
        due = occasion is None or occasion != self._occasion
        if due and (scripts := scripts_for(state, decision)):
            self.script = scripts[pick(scripts)]
            self._planned_for, self._occasion = decision, occasion

    def __call__(self, view: State, decision: Decision[Any]) -> object:
        if decision is self._planned_for and self.script.opening is not None:
            return self.script.opening
        return (self.script.tactic or self._captain)(view, decision)
