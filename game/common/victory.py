"""How a battle ends: an army is beaten, or the last turn is over."""

from abc import ABC, abstractmethod
from fractions import Fraction
from typing import NamedTuple

from game.engine.battle import Battle
from game.engine.events import BattleEnded
from game.engine.ids import Side
from game.engine.state import State
from game.engine.text import Text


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
    def nearness(self, state: State, side: Side) -> Nearness: ...

    @abstractmethod
    def one_beaten(self, state: State, loser: Side) -> Ending: ...

    @abstractmethod
    def both_beaten(self, state: State) -> Ending: ...

    @abstractmethod
    def out_of_time(self, state: State) -> Ending: ...

    def ending(self, state: State) -> Ending | None:
        """The first condition that holds as a turn ends, or None if the battle goes on."""
        beaten = self.beaten(state)
        if len(beaten) == 1:
            return self.one_beaten(state, beaten[0])
        if beaten:
            return self.both_beaten(state)
        return self.out_of_time(state) if turns_left(state) <= 0 else None

    def beaten(self, state: State) -> list[Side]:
        return [side for side in Side if self.nearness(state, side).margin <= 0]

    def judge(self, battle: Battle) -> None:
        if (ending := self.ending(battle.state)) is not None:
            battle.emit(BattleEnded(ending.winner, ending.reason), ending.rule)


def turns_left(state: State) -> int:
    """After this one."""
    return state.scenario.options.turn_limit - state.turn
