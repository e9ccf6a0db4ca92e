"""How much a person at the window is asked. A program is always asked everything."""

from enum import StrEnum
from typing import Any

from game.engine.decisions import Decision
from game.engine.state import State
from game.engine.text import Text

# How the key begins of a line that notes an answer given by the Quick pace.
SETTLED = "engine-settled"


class Pace(StrEnum):
    QUICK = "quick"
    EVERY_CHOICE = "every_choice"


class Routine:
    """Which of a rule set's questions need no thought. Each method is given the chooser's view.

    Both players see whether a question is asked, so that must rest only on what both know.
    """

    def is_moot(self, view: State, decision: Decision[Any]) -> bool:
        """Whether every answer comes to the same thing, so that neither pace asks."""
        return False

    def answer(self, view: State, decision: Decision[Any]) -> str | None:
        """What a sensible player answers to a routine listed question; None for a real choice."""
        return None

    def second_thought(self, view: State, decision: Decision[Any]) -> Text | None:
        """Words for a button that asks a settled question after all, if it deserves one."""
        return None
