"""What the history keeps of each event and roll: enough to show it without running a rule."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from game.engine.dice import Die, Face, Modifier
from game.engine.events import Mark
from game.engine.frozen import frozen
from game.engine.ids import Audience, Side
from game.engine.parts import Part
from game.engine.state import State
from game.engine.text import Text


class Luck(NamedTuple):
    """What a roll was worth to the roller, beside its exact mean and variance."""

    worth: float
    mean: float
    variance: float


@frozen
class Thrown:
    key: str
    die: Die
    faces: tuple[int, ...]
    counted: tuple[Face, ...]
    total: int
    # The chance that the roll had of giving the outcome that it gave.
    chance: float
    difficulty: int | None = None
    luck: Luck | None = None


class Line(NamedTuple):
    """One event or roll. `parts` are the values that it set."""

    text: Text
    parts: tuple[Part, ...] = ()
    quiet: bool = False
    rule: str = ""
    side: Side | None = None
    audience: Audience = Audience.ALL
    mark: Mark | None = None
    modifiers: tuple[Modifier, ...] = ()
    thrown: Thrown | None = None
    reveals: bool = False


def fold(state: State, lines: Iterable[Line]) -> State:
    """The state after some recorded lines."""
    parts: list[Part] = []
    for line in lines:
        parts += line.parts
        if line.thrown is not None:
            state = state.with_parts(parts).after_draw(line.thrown.key)
            parts = []
    return state.with_parts(parts)
