"""The strongest level: it rehearses a few plans before it follows one."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from random import Random
from typing import TYPE_CHECKING, Any

from game.engine.decisions import Decision
from game.engine.match import Match
from game.engine.ruleset import RuleSet
from game.engine.state import State
from game.engine.strategy import USUAL, Script
from game.engine.table_dice import Throw
from game.players.search import Search
from game.saves.parcels import Parcel

if TYPE_CHECKING:
    from game.players.workers import Pulse


def scripts_for(state: State, decision: Decision[Any] | None) -> Sequence[Script]:
    """The captain's play and its rivals; none if there is nothing to plan at this decision."""
    if decision is None or decision.side is None or isinstance(decision, Throw):
        return ()
    view, strategy = state.view(decision.side), state.scenario.rules.strategy
    rivals = strategy.scripts(view, decision) if strategy.is_due(view) else ()
    return (USUAL, *rivals) if rivals else ()


def best_script(
    match: Match, scripts: Sequence[Script], seed: int | str, pulse: Pulse = lambda _: False
) -> int:
    """Its dice and its guesses follow from `seed` and from what the side to act can see."""
    assert match.pending is not None and match.pending.side is not None
    side = match.pending.side
    view = match.state.view(side)
    places = sum(piece.hex.q + 7 * piece.hex.r for piece in view.pieces.values())
    dice = Random(f"general {seed} {view.turn} {places}").getrandbits(32)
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

    def look_ahead(self, match: Match) -> None:
        if scripts := scripts_for(match.state, match.pending):
            self.adopt(scripts[best_script(match, scripts, self.seed)], match.pending)

    def adopt(self, script: Script, decision: Decision[Any] | None) -> None:
        self.script, self._planned_for = script, decision

    def __call__(self, view: State, decision: Decision[Any]) -> object:
        if decision is self._planned_for and self.script.opening is not None:
            return self.script.opening
        return (self.script.tactic or self._captain)(view, decision)
