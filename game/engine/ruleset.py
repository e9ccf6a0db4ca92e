"""What a rule set hands to the rest of the game."""

from __future__ import annotations

import tomllib
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Any, Protocol

from game.board import Hex
from game.engine.decisions import Decision
from game.engine.ids import PieceId, Side
from game.engine.log import Line
from game.engine.marshal import Marshal
from game.engine.pace import Routine
from game.engine.parts import Part, Piece, Task
from game.engine.presentation import Counter, Later, Sheet, Situation, Wording
from game.engine.presets import BASIC, FULL, Preset
from game.engine.recruiting import Encounter, Recruiter
from game.engine.reporting import Reporter, Stakes
from game.engine.scenario_model import Fault, Model, Options, Placement, Scenario, SideSetup
from game.engine.state import State
from game.engine.strategy import Strategy, Tactic
from game.engine.teaching import Teaching
from game.engine.text import Text


class Presenter(Protocol):
    """Every method is given a view, and must cope with any moment of a replay, mid-rule too."""

    def situation(self, view: State) -> Situation: ...

    def counter(self, view: State, piece: PieceId) -> Counter: ...

    def card(self, view: State, piece: PieceId) -> Sheet:
        """A piece's ratings and state, without its name, and overlays such as command range."""

    def preview(self, view: State, decision: Decision[Any], value: Any) -> Sheet:
        """What would follow: odds, modifiers, paths and ghosts.

        `value` is that of the option pointed at. With none pointed at, it is the draft of a
        composed decision, or None for a listed one.
        """

    def odds(self, view: State, decision: Decision[Any], value: Any) -> Wording | Later:
        """A few words for the button of a short question's answer. Slow ones are a paragraph."""

    def warning(self, view: State, decision: Decision[Any], value: Any) -> Text | None:
        """Why a listed answer may be a slip, so that it must be given twice."""

    def exchange(self, view: State, attacker: PieceId, target: PieceId) -> Sheet:
        """The forecast of an attack between any two pieces as they stand; empty if none can be."""

    def zones(self, view: State, side: Side) -> Collection[Hex]:
        """The hexes that a side holds in its zones of control."""

    def threats(self, view: State, side: Side) -> Collection[Hex]:
        """The hexes that a side could attack or shoot at with its next orders."""

    def sight(self, view: State, origin: Hex) -> Collection[Hex]:
        """The hexes that can be seen from one."""

    def ground(self, view: State, at: Hex, piece: PieceId | None) -> Iterable[Text]:
        """What a hex's terrain costs a piece and does to a fight, each in a few words."""

    def headline(self, line: Line) -> Text | None:
        """A title, if a line changes the course of the turn. A leader's death needs none."""


class Forces:
    """What a rule set says of one piece. `game.common.forces` makes a side's roster from it."""

    def strength(self, state: State, piece: Piece) -> int:
        """What a piece in play adds to its side's fighting strength."""
        return 1

    def value(self, state: State, piece: Piece) -> int:
        """What its loss costs its side, in the points that the rule set counts."""
        return 1

    def has_left(self, piece: Piece) -> bool:
        """Whether a piece that is off the map marched or fled off it, and so survives."""
        return False


@dataclass(frozen=True, slots=True, eq=False)
class RuleSet:
    id: str
    # What authors write: the map's properties, a side's, and each class of object.
    options: type[Options]
    side: type[SideSetup]
    placements: Mapping[str, type[Placement]]
    # Every figure, in a TOML file that house rules may override.
    tables: type[Model]
    tables_file: Path
    # The faults of a scenario whose objects are each well formed and on the map.
    check: Callable[[Scenario], Iterable[Fault]]
    deploy: Callable[[Scenario], Iterable[Part]]
    # The first task. Each procedure sees to it that the agenda never runs dry.
    opening: Task
    presenter: Presenter
    # By player name. Every rule set has a "charger".
    tactics: Mapping[str, Tactic]
    # Every rule number, in rulebook order.
    numbers: tuple[str, ...]
    # What must never be so between two procedures, in words. Random play looks for these.
    breaches: Callable[[State], Iterable[str]]
    # The pieces and records that a side's view lacks, as they might be.
    guess_secrets: Callable[[State, Side, Random], Iterable[Part]] = lambda view, side, random: ()
    # Options that a new kit turns on. Each is off unless set, so that old battles play as they did.
    recommended: Mapping[str, bool] = field(default_factory=dict)
    forces: Forces = field(default_factory=Forces)
    marshal: Marshal = field(default_factory=Marshal)
    # Without one, it has no army lists and no quick battles.
    recruiter: Recruiter | None = None
    # By the value of its map's `encounter`.
    encounters: Mapping[str, Encounter] = field(default_factory=dict)
    stakes: Stakes = field(kw_only=True)
    reporter: Reporter = field(kw_only=True)
    strategy: Strategy = field(default_factory=Strategy)
    routine: Routine = field(default_factory=Routine)
    teaching: Teaching = field(default_factory=Teaching)
    # The true-or-false options that no preset touches. Every other is a special rule.
    preferences: Collection[str] = ()
    # What the briefing offers beside the author's own choice of special rules.
    presets: tuple[Preset, ...] = (BASIC, FULL)

    def default_tables(self) -> dict[str, Any]:
        return tomllib.loads(self.tables_file.read_text(encoding="utf-8"))


def rule_numbers(letter: str, rules_by_chapter: Iterable[int]) -> tuple[str, ...]:
    """Every rule's number, from how many rules each chapter has.

    >>> rule_numbers("S", (2, 1))
    ('S1.1', 'S1.2', 'S2.1')
    """
    return tuple(
        f"{letter}{chapter}.{rule}"
        for chapter, count in enumerate(rules_by_chapter, 1)
        for rule in range(1, count + 1)
    )
