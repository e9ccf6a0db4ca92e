"""The records of a save, with every key written out. Changing one needs a migration."""

from typing import Annotated, Any

from pydantic import Field, JsonValue

from game.board import Hex, Hexside, Terrain
from game.engine.dice import Modifier
from game.engine.events import Mark
from game.engine.ids import Audience, Side
from game.engine.log import Thrown
from game.engine.match import Habit
from game.engine.pace import Pace
from game.engine.scenario_model import Model
from game.engine.strategy import CAPTAINS, Level
from game.engine.table_dice import RealDice
from game.engine.text import Text
from game.scenario.tiled.reader import MOST_OBJECTS

FORMAT = 1

Fields = dict[str, Any]


class StoredBoard(Model):
    flat_top: bool
    stagger_even: bool
    left: int
    top: int
    # By row, then column; null where the map has no hex.
    terrain: list[list[Terrain | None]]
    elevation: list[list[Annotated[int, Field(ge=0, le=3)]]]
    # In axial coordinates; the hex that a slope or rampart protects comes second.
    hexsides: tuple[tuple[Hex, Hex, Hexside], ...] = ()


class StoredPlacement(Model):
    kind: str
    set: Fields


class StoredScenario(Model):
    id: str
    rules: str
    board: StoredBoard
    options: Fields
    sides: tuple[Fields, Fields]
    placements: list[StoredPlacement] = Field(max_length=MOST_OBJECTS)
    tables: Fields
    art: str | None = None
    art_sum: str = ""


class Header(Model):
    format: int
    seed: int
    table_dice: bool
    scenario: StoredScenario


class Change(Model):
    """The fields of a piece or record that a line set. `id` is a piece's."""

    kind: str
    id: int | None = None
    set: Fields


class StoredLine(Model):
    text: Text
    changes: tuple[Change, ...] = ()
    quiet: bool = False
    rule: str = ""
    side: Side | None = None
    audience: Audience = Audience.ALL
    mark: Mark | None = None
    modifiers: tuple[Modifier, ...] = ()
    thrown: Thrown | None = None
    reveals: bool = False


class StoredEntry(Model):
    """Entries are numbered from 0 in the order of the file. Each becomes the head."""

    parent: int | None
    lines: tuple[StoredLine, ...]
    answer: JsonValue = None
    side: Side | None = None
    habitual: bool = False
    seed: int | None = None
    second_thought: Text | None = None
    real_dice: RealDice | None = None


class StoredHabit(Model):
    side: Side | None
    kind: Text
    habit: Habit


class Notes(Model):
    """Each one replaces the last."""

    name: str = ""
    habits: tuple[StoredHabit, ...] = ()
    bookmarks: tuple[tuple[int, str], ...] = ()
    computer: tuple[Side, ...] = ()
    paces: tuple[Pace, Pace] = (Pace.EVERY_CHOICE, Pace.EVERY_CHOICE)
    real_dice: RealDice | None = None
    lesson: int | None = Field(default=None, ge=0)
    goals_met: tuple[str, ...] = ()
    levels: tuple[Level, Level] = CAPTAINS


class StoredRecord(Model):
    """Any line after the header. `head` moves the head to an earlier entry, as an undo does."""

    entry: StoredEntry | None = None
    head: int | None = None
    notes: Notes | None = None
