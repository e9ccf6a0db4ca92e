"""How a battle ends: an army is beaten, or the last turn is over."""

from abc import ABC, abstractmethod
from fractions import Fraction
from typing import NamedTuple

from game.common import forces
from game.common.forces import Status
from game.common.plot.chronicle import Chronicle
from game.engine.battle import Battle
from game.engine.events import BattleEnded
from game.engine.ids import Side
from game.engine.parts import Piece
from game.engine.state import State
from game.engine.text import Text

_TO_BE_RECKONED_WITH = Status.IN_PLAY, Status.WAITING, Status.UNANNOUNCED


class Ending(NamedTuple):
    """`winner` is None for a draw."""

    winner: Side | None
    reason: Text
    rule: str


class Nearness(NamedTuple):
    """How near a side is to defeat, in whatever its rule set counts."""

    lost: int
    limit: int

    @property
    def margin(self) -> int:
        """The further loss that would beat it."""
        return self.limit - self.lost

    @property
    def share(self) -> Fraction:
        return Fraction(self.lost, self.limit)


class Victory(ABC):
    """A rule set says how near a side is to defeat, and who wins by each ending."""

    @abstractmethod
    def losses(self, state: State, side: Side) -> Nearness:
        """By the rule set's own measure, before any penalty of the scenario's."""

    @abstractmethod
    def one_beaten(self, state: State, loser: Side) -> Ending: ...

    @abstractmethod
    def both_beaten(self, state: State) -> Ending: ...

    @abstractmethod
    def out_of_time(self, state: State) -> Ending: ...

    def nearness(self, state: State, side: Side) -> Nearness:
        lost, limit = self.losses(state, side)
        return Nearness(lost + state.record(Chronicle).toll(side, limit), limit)

    def ending(self, state: State) -> Ending | None:
        """The first condition that holds as a turn ends, or None if the battle goes on."""
        beaten = self.beaten(state)
        if len(beaten) == 1:
            return self._by_penalty(state, beaten[0]) or self.one_beaten(state, beaten[0])
        if beaten:
            return self.both_beaten(state)
        if (gone := _has_quit(state)) is not None:
            return Ending(gone.enemy, Text("plot-quit-the-field", side=gone, turn=state.turn), "")
        if turns_left(state) > 0:
            return None
        if (side := holding_out(state)) is not None:
            return Ending(side, Text("plot-held-out", side=side, turn=state.turn), "")
        return self.out_of_time(state)

    def _by_penalty(self, state: State, loser: Side) -> Ending | None:
        """The ending, if its losses alone would not have beaten a side."""
        losses = self.losses(state, loser)
        if losses.margin <= 0:
            return None
        percent = state.record(Chronicle).penalties[loser]
        figures = {"turn": state.turn, "share": losses.share, "percent": percent}
        return Ending(loser.enemy, Text("plot-beaten", side=loser, **figures), "")

    def beaten(self, state: State) -> list[Side]:
        return [side for side in Side if self.nearness(state, side).margin <= 0]

    def judge(self, battle: Battle) -> None:
        if (ending := self.ending(battle.state)) is not None:
            battle.emit(BattleEnded(ending.winner, ending.reason), ending.rule)


def turns_left(state: State) -> int:
    """After this one."""
    return state.scenario.options.turn_limit - state.turn


def holding_out(state: State) -> Side | None:
    """The side that wins when time runs out, if the scenario names one."""
    return next((side for side in Side if state.scenario.sides[side].holds_out), None)


def _has_quit(state: State) -> Side | None:
    """A side that has left by its exits without winning, and has no unit here or to come."""
    for side in Side if state.record(Chronicle).departures else ():
        present = forces.listed(state, side, Piece, *_TO_BE_RECKONED_WITH)
        if forces.listed(state, side, Piece, Status.EXITED) and all(p.is_person for p in present):
            return side
    return None
