"""A fault in a scenario, with where to find it."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from game.errors import BadInput


class Problem(NamedTuple):
    """`hex` is Tiled's column and row."""

    file: Path
    message: str
    layer: str | None = None
    object: int | None = None
    hex: tuple[int, int] | None = None
    warning: bool = False

    @property
    def located(self) -> str:
        """The message after its layer, object and hex."""
        place = [
            self.layer,
            None if self.object is None else f"object {self.object}",
            None if self.hex is None else "hex {},{}".format(*self.hex),
        ]
        return ": ".join(filter(None, (", ".join(filter(None, place)), self.message)))

    def __str__(self) -> str:
        return f"{self.file}: {'warning: ' if self.warning else ''}{self.located}"


class BadScenario(BadInput):
    def __init__(self, problems: Sequence[Problem]) -> None:
        super().__init__("\n".join(map(str, problems)))
        self.problems = problems
