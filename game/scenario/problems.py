"""A fault in a scenario, with where to find it."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from game.engine.translation import joined, phrase
from game.errors import BadInput


class Problem(NamedTuple):
    """`hex` is Tiled's column and row. Its words are phrases, for `Words` to translate."""

    file: Path
    message: str
    layer: str | None = None
    object: int | None = None
    hex: tuple[int, int] | None = None
    warning: bool = False

    @property
    def located(self) -> str:
        """The message after its layer, object and hex."""
        which = None if self.object is None else phrase("object", id=str(self.object))
        where = None if self.hex is None else phrase("hex", at="{},{}".format(*self.hex))
        return joined(": ", joined(", ", self.layer, which, where), self.message)

    def __str__(self) -> str:
        return joined(": ", self.file, phrase("warning") if self.warning else None, self.located)


class BadScenario(BadInput):
    def __init__(self, problems: Sequence[Problem]) -> None:
        super().__init__(joined("\n", *map(str, problems)))
        self.problems = problems
