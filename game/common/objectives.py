"""Places that are worth holding."""

from game.engine.ids import Side
from game.engine.scenario_model import Placement


class Objective(Placement):
    """A hex worth holding. A rule set's subclass has the properties that its authors write."""

    @property
    def first_holder(self) -> Side | None:
        """The side that holds it at the start."""
        raise NotImplementedError
