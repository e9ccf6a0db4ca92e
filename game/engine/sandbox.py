"""A battle that keeps no log and asks nobody, for forecasts."""

from __future__ import annotations

from collections.abc import Awaitable, Iterable
from typing import TypeVar

from game.engine.battle import Battle
from game.engine.decisions import Decision
from game.engine.dice import Modifier
from game.engine.events import Event
from game.engine.ids import Audience, PieceId
from game.engine.parts import Part, Piece
from game.engine.state import State

T = TypeVar("T")

# The parts that differ from the start, pieces by their id and records by their class.
Changed = dict[PieceId | type, Part]


class Sandbox(Battle):
    """Decisions take their defaults. A subclass says how rolls come out."""

    def __init__(self, state: State, changed: Changed) -> None:
        self.state, self.changed = state, changed

    def emit(
        self,
        event: Event,
        rule: str = "",
        *,
        modifiers: Iterable[Modifier] = (),
        audience: Audience | None = None,
    ) -> None:
        if parts := tuple(event.apply(self.state)):
            self.state, self.changed = self.state.with_parts(parts), dict(self.changed)
            for part in parts:
                self.changed[part.id if isinstance(part, Piece) else type(part)] = part

    async def decide(self, decision: Decision[T]) -> T:
        return decision.resolve(decision.default)


def run_through(rule: Awaitable[T]) -> T:
    """Run a rule that never pauses."""
    try:
        decision = next(rule.__await__())
    except StopIteration as stop:
        result: T = stop.value
        return result
    raise RuntimeError(f"the rule stopped to ask {decision.prompt}")
