"""A recorded battle, and the notes that players keep beside its history."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path

from game.engine.history import History
from game.engine.ids import Side
from game.engine.match import Habits, Match
from game.engine.pace import Pace
from game.engine.strategy import CAPTAINS, Level
from game.engine.table_dice import RealDice
from game.engine.translation import joined, phrase
from game.errors import BadInput
from game.files import is_file
from game.saves.schema import Notes, StoredHabit
from game.scenario.artwork import map_behind


@dataclass
class Saved:
    history: History
    seed: int
    table_dice: bool = False
    habits: Habits = field(default_factory=dict)
    name: str = ""
    # Notes by entry number.
    bookmarks: dict[int, str] = field(default_factory=dict)
    computer: tuple[Side, ...] = ()
    # If the battle is a lesson, how many of its first goals are behind, besides `goals_met`.
    lesson: int | None = None
    # Where it was read from, if more may be appended there.
    source: Source | None = None
    # Set if the end of the file was cut off in mid-write and has been dropped.
    torn: bool = False
    format: int | None = None
    # By side.
    paces: tuple[Pace, Pace] = (Pace.EVERY_CHOICE, Pace.EVERY_CHOICE)
    # What the players have chosen in place of `table_dice`, if anything.
    real_dice: RealDice | None = None
    goals_met: tuple[str, ...] = ()
    # By side, whenever the computer has it.
    levels: tuple[Level, Level] = CAPTAINS

    @classmethod
    def of(cls, match: Match, computer: tuple[Side, ...] = ()) -> Saved:
        """It shares the match's history and habits, so it keeps up as play goes on."""
        return cls(
            match.history,
            match.seed,
            match.table_dice,
            match.habits,
            computer=computer,
            real_dice=match.switched_dice,
        )

    def resume(self) -> Match:
        match = Match(
            self.history,
            self.seed,
            table_dice=self.table_dice,
            real_dice=self.real_dice,
            habits=self.habits,
        )
        self.habits = match.habits
        return match

    @property
    def extent(self) -> Written:
        """What a file that is up to date holds."""
        habits = (StoredHabit(side=s, kind=kind, habit=h) for (s, kind), h in self.habits.items())
        marks = tuple(self.bookmarks.items())
        notes = Notes(
            name=self.name,
            habits=tuple(habits),
            bookmarks=marks,
            computer=self.computer,
            paces=self.paces,
            real_dice=self.real_dice,
            lesson=self.lesson,
            goals_met=self.goals_met,
            levels=self.levels,
        )
        return Written(len(self.history.nodes), self.history.head.number, notes)

    @property
    def notices(self) -> list[str]:
        """What to tell whoever opens it, as phrases. Asking reads its map again, if it has art."""
        try:
            tiled = map_behind(self.history.scenario)
        except BadInput as error:
            return [joined(" ", phrase("save-art-lost"), str(error))]
        images = tiled.artwork.images if tiled else ()
        return [phrase("save-image-lost", image=path) for path in images if not is_file(path)]

    @property
    def dice_in_force(self) -> RealDice:
        return self.real_dice or RealDice.of(self.table_dice)

    @property
    def title(self) -> str:
        return self.name or self.history.scenario.title


@dataclass(frozen=True)
class Written:
    """How much of a battle has been put into records."""

    entries: int = 0
    head: int | None = None
    notes: Notes = field(default_factory=Notes)


@dataclass(frozen=True)
class Source:
    """A file as we last knew it."""

    path: Path
    size: int
    checksum: int
    written: Written
