"""The tree of everything that has happened. Looking at it never runs a rule."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

from pydantic import JsonValue

from game.engine.frozen import frozen
from game.engine.ids import Side
from game.engine.log import Line, fold
from game.engine.scenario_model import Scenario
from game.engine.state import State
from game.engine.table_dice import RealDice
from game.engine.text import Text

# Entries between snapshots: a jump folds at most this many.
SNAPSHOT_EVERY = 32


@frozen
class Entry:
    """An answer and all that followed from it, up to the next decision.

    The first entry has no answer, and nor has an intervention, such as an agreed take-back.
    """

    lines: tuple[Line, ...]
    answer: JsonValue = None
    side: Side | None = None
    # Given by a standing Always or Never or by the side's pace, so an undo passes over it.
    habitual: bool = False
    # The dice from here on come from this seed.
    seed: int | None = None
    # Words for a button that asks this question after all, until play has moved on.
    second_thought: Text | None = None
    # Which rolls the players were throwing, if not as the battle's `table_dice` says.
    real_dice: RealDice | None = None

    def dice_in_force(self, table_dice: bool) -> RealDice:
        return self.real_dice or RealDice.of(table_dice)

    @property
    def sealed(self) -> bool:
        """Whether it is past undoing without the opponent's agreement."""
        return self.answer is None or any(line.reveals for line in self.lines)


@dataclass(slots=True, eq=False)
class Node:
    number: int
    parent: Node | None = field(repr=False)
    depth: int
    entry: Entry
    snapshot: State | None = field(default=None, repr=False)


class History:
    """`line` is the line of play in force, from the first entry to the head."""

    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        self.nodes: list[Node] = []
        self.line: list[Node] = []

    @property
    def head(self) -> Node:
        return self.line[-1]

    def add(self, entry: Entry) -> Node:
        """Grow the line of play by an entry."""
        node = Node(len(self.nodes), self.line[-1] if self.line else None, len(self.line), entry)
        self.nodes.append(node)
        self.line.append(node)
        return node

    def move_to(self, node: Node | None) -> None:
        """Make any node the head. The branch left behind stays in the tree."""
        branch: list[Node] = []
        while node is not None and self.line[node.depth : node.depth + 1] != [node]:
            branch.append(node)
            node = node.parent
        self.line[0 if node is None else node.depth + 1 :] = reversed(branch)

    def state_at(self, node: Node | None) -> State:
        """The state after an entry, or with None the empty board before the first."""
        since: list[Node] = []
        while node is not None and node.snapshot is None:
            since.append(node)
            node = node.parent
        state = State(self.scenario, self.scenario.board)
        if node is not None and node.snapshot is not None:
            # A copy, so that the answers to queries do not pile up on the snapshot.
            state = replace(node.snapshot)
        for later in reversed(since):
            state = fold(state, later.entry.lines)
            if later.depth % SNAPSHOT_EVERY == 0:
                later.snapshot = replace(state)
        return state
