"""What a rule set gives to the search: plans to try, and the features that judge them."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Any, NamedTuple, TypeAlias

from game.board import Arc
from game.engine.decisions import Decision, Listed
from game.engine.ids import PieceId, Side
from game.engine.state import State
from game.engine.text import Text

# Answers a decision from the chooser's own view. The same question gets the same answer.
Tactic: TypeAlias = Callable[[State, Decision[Any]], object]


class Level(StrEnum):
    """How well the computer plays."""

    RECRUIT = auto()
    CAPTAIN = auto()
    GENERAL = auto()


CAPTAINS = Level.CAPTAIN, Level.CAPTAIN


class Script(NamedTuple):
    """One way to play on."""

    name: str
    # Without one, the captain's.
    tactic: Tactic | None = None
    # The answer to the decision in hand, if not the tactic's.
    opening: object = None


USUAL = Script("usual")


class Peril(NamedTuple):
    """A blow that hangs over a piece. `cost` is in any measure, the same for all of a rule set."""

    cost: float
    piece: PieceId
    enemy: PieceId
    arc: Arc


# By the kind of question: the names of why the captain acts, and of why he lets it pass.
Maxims: TypeAlias = Mapping[type, tuple[str | None, str | None]]


def maxim_for(maxims: Maxims, decision: Decision[Any], answer: object) -> str | None:
    if (both := maxims.get(type(decision.prompt))) is None:
        return None
    return both[isinstance(decision, Listed) and decision.option(answer).passes]


@dataclass(frozen=True)
class Strategy:
    # Figures about one side of a whole state. The win chance weighs them against the enemy's.
    features: Callable[[State, Side], Mapping[str, float]] = lambda state, side: {}
    perils: Callable[[State, Side], Iterable[Peril]] = lambda state, side: ()
    # Why the captain gives an answer, where he goes by a rule that no rehearsal would show.
    maxim: Callable[[Decision[Any], object], Text | None] = lambda decision, answer: None
    # What is worth trying beside the captain's play, the likeliest first.
    scripts: Callable[[State, Decision[Any]], Sequence[Script]] = lambda view, decision: ()
    # The general keeps to his script while this stays the same; with None, for one decision.
    occasion: Callable[[State, Side], Hashable] = lambda view, side: None
    # The stretch of play that a state belongs to; None between two.
    spell: Callable[[State], Hashable] = lambda state: state.turn
    # How many spells a rehearsal plays, so that it takes in the enemy's reply.
    reach: int = 2
    # How many answers the rehearsals for one decision may give in all.
    effort: int = 400
